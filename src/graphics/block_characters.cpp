#include "graphics/block_characters.hpp"

#include "graphics/canvas_access.hpp"

#include <array>
#include <cmath>
#include <string_view>

namespace tama {
namespace {

bool draw_block(Canvas& canvas, char32_t code, Rect cell, Color color) {
    const auto part = [&](float left, float top, float right, float bottom, float shade = 1) {
        canvas.rect({cell.x + cell.w * left, cell.y + cell.h * top, cell.w * (right - left),
                     cell.h * (bottom - top)},
                    color.faded(shade));
        return true;
    };
    const auto from = [code](char32_t base) { return static_cast<float>(code - base); };
    if (code == U'▀') return part(0, 0, 1, 0.5F);
    if (code >= U'▁' && code <= U'█') return part(0, 1 - from(U'▀') / 8, 1, 1);
    if (code >= U'▉' && code <= U'▏') return part(0, 0, 1 - from(U'█') / 8, 1);
    if (code == U'▐') return part(0.5F, 0, 1, 1);
    if (code >= U'░' && code <= U'▓') return part(0, 0, 1, 1, from(U'▐') / 4);
    if (code == U'▔') return part(0, 0, 1, 0.125F);
    if (code == U'▕') return part(0.875F, 0, 1, 1);
    return false;
}

bool draw_box_lines(Canvas& canvas, char32_t code, Rect cell, Color color) {
    // Light, rounded, heavy and double lines, each in the order of `arms`.
    constexpr std::u32string_view lines = U"─│┌┐└┘├┤┬┴┼"
                                          U"─│╭╮╰╯├┤┬┴┼"
                                          U"━┃┏┓┗┛┣┫┳┻╋"
                                          U"═║╔╗╚╝╠╣╦╩╬";
    constexpr std::array<std::string_view, 11> arms{"lr",  "ud",  "rd",  "ld",  "ru",  "lu",
                                                    "rud", "lud", "lrd", "lru", "lrud"};
    const std::size_t index = lines.find(code);
    if (index == std::u32string_view::npos) return false;
    const auto has = [&](char arm) {
        return arms[index % arms.size()].find(arm) != std::string_view::npos;
    };

    const Vec2 scale = CanvasAccess{canvas}.scale();
    const float pixels =
        max(std::round(cell.w * scale.x / 8), 1) * (index < 2 * arms.size() ? 1.0F : 2.0F);
    const Rect joint = Rect::around(cell.center(), {pixels / scale.x, pixels / scale.y});
    const float left = has('l') ? cell.x : joint.x;
    canvas.rect({left, joint.y, (has('r') ? cell.right() : joint.right()) - left, joint.h}, color);
    if (has('u')) canvas.rect({joint.x, cell.y, joint.w, joint.y - cell.y}, color);
    if (has('d'))
        canvas.rect({joint.x, joint.bottom(), joint.w, cell.bottom() - joint.bottom()}, color);
    return true;
}

} // namespace

bool draw_block_character(Canvas& canvas, char32_t code, Rect cell, Color color) {
    if (!may_be_block_character(code)) return false;
    return draw_block(canvas, code, cell, color) || draw_box_lines(canvas, code, cell, color);
}

} // namespace tama

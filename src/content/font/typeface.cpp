#include "content/font/typeface.hpp"

#include "base/bytes.hpp"
#include "content/font/shaper.hpp"

#include <tama/error.hpp>

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <xxhash.h>

#include <cmath>
#include <mutex>
#include <optional>

namespace tama {

struct Typeface::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        shaper.reset();
        FT_Done_FreeType(library); // and with it the face
    }

    std::string bytes; // FreeType reads them for as long as the face lives
    std::mutex mutex;
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    float line = 0; // its height in the font's units
    std::optional<Shaper> shaper;
};

Typeface::Typeface(File file)
    : state_(std::make_unique<State>()), key_(XXH3_64bits(file.bytes.data(), file.bytes.size())) {
    State& state = *state_;
    const Place place{std::string{file.name}};
    if (file.bytes.empty()) throw Error(place, "the file is empty");
    // FreeType takes as much memory as a packed font says that it needs.
    if (file.bytes.starts_with("wOF") && big_endian(file.bytes, 16, 4) > 64 << 20)
        throw Error(place, "the font unpacks to more than 64 MiB");
    if (FT_Init_FreeType(&state.library) != 0) throw Error(place, "FreeType could not start");
    state.bytes = file.bytes;
    const FT_Error fault =
        FT_New_Memory_Face(state.library, reinterpret_cast<const FT_Byte*>(state.bytes.data()),
                           static_cast<FT_Long>(state.bytes.size()), 0, &state.face);
    if (fault != 0)
        throw Error(place, "not a TTF or OTF font, or one that is damaged or cut short");
    state.line = static_cast<float>(state.face->ascender - state.face->descender);
    if (!FT_IS_SCALABLE(state.face) || state.line <= 0) {
        throw Error(place, "the font has no outlines to scale");
    }
    // FreeType chooses a table by itself only if it is Unicode.
    if (state.face->charmap == nullptr && FT_Select_Charmap(state.face, FT_ENCODING_MS_SYMBOL) != 0)
        throw Error(place, "the font has neither Unicode nor symbol characters");
    state.shaper.emplace(state.face, state.line);
}

Typeface::Typeface(Typeface&&) noexcept = default;
Typeface::~Typeface() = default;

float Typeface::shape(std::string_view line, std::string_view paragraph,
                      std::vector<PlacedGlyph>* glyphs) const {
    const std::lock_guard lock{state_->mutex};
    return state_->shaper->shape(line, paragraph, glyphs);
}

Glyph Typeface::glyph(const GlyphRequest& request) const {
    const std::lock_guard lock{state_->mutex};
    FT_Face face = state_->face;
    const auto sixty_fourths = [](float pixels) { return std::lround(pixels * 64); };
    const Vec2 em = request.size * (static_cast<float>(face->units_per_EM) / state_->line);
    if (FT_Set_Char_Size(face, sixty_fourths(em.x), sixty_fourths(em.y), 72, 72) != 0 ||
        FT_Load_Glyph(face, request.code, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0) {
        return {};
    }
    FT_GlyphSlot slot = face->glyph;
    if (request.weight != Weight::regular) {
        const FT_Pos thicker =
            sixty_fourths(em.x * (request.weight == Weight::bold ? 0.045F : -0.02F));
        FT_Outline_EmboldenXY(&slot->outline, thicker, thicker / 2);
        FT_Outline_Translate(&slot->outline, -thicker / 2, 0);
    }
    // A damaged outline can reach anywhere.
    FT_BBox box{};
    FT_Outline_Get_CBox(&slot->outline, &box);
    const FT_Pos widest = sixty_fourths(4 * max(request.size.x, request.size.y) + 4);
    if (max(box.xMax - box.xMin, box.yMax - box.yMin) > widest ||
        FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) {
        return {};
    }

    const FT_Bitmap& bitmap = slot->bitmap;
    const Vec2i size{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)};
    if (size.x == 0 || size.y == 0) return {};
    // A clear border lets a turned glyph fade out at its edges.
    const Vec2i framed = size + Vec2i{2, 2};
    PixelRows pixels(static_cast<std::size_t>(framed.x * framed.y));
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            pixels[(y + 1) * framed.x + x + 1] =
                white_with_coverage(bitmap.buffer[y * bitmap.pitch + x]);
        }
    }
    const float baseline =
        (static_cast<float>(face->ascender) / state_->line - 0.5F) * request.size.y;
    return {
        {framed, std::move(pixels)},
        {slot->bitmap_left - 1, static_cast<int>(std::lround(baseline)) - slot->bitmap_top - 1}};
}

} // namespace tama

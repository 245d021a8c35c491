#include "shell/screens/poster.hpp"

#include "shell/shell.hpp"

namespace tama {
namespace {

constexpr float poster_margin = 20;
constexpr float poster_column = 270;

/// The column's left edge, for something of this width.
float poster_left(Side side, Vec2 sheet, float width) {
    const float reach = sheet.x / 2 - poster_margin;
    return side == Side::left ? -reach : side == Side::right ? reach - width : -width / 2;
}

Choices poster_places(int count, Medium medium, Side side, Vec2 sheet) {
    if (medium == Medium::touch)
        return button_grid(count, medium, Page::middle.y + sheet.y / 2 - 12);
    constexpr float width = 190;
    const float x = poster_left(side, sheet, width);
    if (medium == Medium::terminal) return {count, {x, 200, width, Page::row_height}};
    return {count, {x, 184, width, 32}, 4};
}

/// Covers `area`, and fades out over `reach` beyond its edge that lies this `way`.
void fade_beyond(Canvas& canvas, Rect area, Vec2 way, float reach, Color color) {
    constexpr int steps = 40;
    const float step = reach / steps;
    const Vec2 size{way.x != 0 ? step : area.w, way.y != 0 ? step : area.h};
    const Vec2 start = area.center() + Vec2{way.x * (area.w + step), way.y * (area.h + step)} / 2;
    for (int done = 0; done < steps; ++done) {
        const float left = 1 - (static_cast<float>(done) + 0.5F) / steps;
        canvas.rect(Rect::around(start + way * (step * static_cast<float>(done)), size),
                    color.faded(left * left * (3 - 2 * left)));
    }
}

/// Lines of words, one under another.
struct WordColumn {
    /// A wide gap or a comma, as between two hints, is the best place to break.
    std::string_view next_line(std::string_view& words) const {
        const std::string_view all = words;
        std::string_view line = take_line(page.canvas, words, width, {.size = size});
        const bool broken = line.size() < all.size() && all[line.size()] != '\n';
        const std::string_view fitting = all.substr(0, line.size() + 2);
        std::size_t gap = fitting.rfind("  ");
        if (gap == std::string_view::npos) gap = line.rfind(", ");
        if (!broken || gap == std::string_view::npos || line.ends_with(',')) return line;
        gap = all.find(' ', gap);
        line = all.substr(0, all.find_last_not_of(' ', gap) + 1);
        words = all.substr(min(all.find_first_not_of(' ', gap), all.size()));
        return line;
    }

    int lines_of(std::string_view words) const {
        int count = 0;
        for (; !words.empty() && count < Page::rows; ++count) next_line(words);
        return count;
    }

    void write(std::string_view words, Color color) {
        for (int left = lines_of(words); left > 0; --left, y += Page::row_height)
            page.canvas.text(next_line(words), {x, y}, {size, color, align});
    }

    Page& page;
    float x;
    float y;
    float width;
    float size;
    Align align;
};

} // namespace

bool Poster::update(Buttons& buttons, const Input& input, Shell& shell, bool confirmed) {
    return buttons.update(poster_places(buttons.count(), shell.medium(),
                                        shell.game().info.look.side, Page::size_for(shell.field())),
                          input, shell, confirmed);
}

void Poster::draw(Canvas& canvas, const Info& game, const Buttons& buttons) const {
    Page page{canvas, game};
    const bool touch = page.medium == Medium::touch;
    const Side side = touch ? Side::middle : game.look.side;
    const Vec2 sheet = page.canvas.bounds().size();
    const Rect all = Rect::around(Page::middle, sheet);
    const Choices places = poster_places(buttons.count(), page.medium, side, sheet);
    const Align align = side == Side::left    ? Align::left
                        : side == Side::right ? Align::right
                                              : Align::center;

    // Help that would not fit under the buttons widens the column.
    WordColumn words{page, 0, 0, poster_column, touch ? 17.0F : 14.0F, align};
    const auto help_height = [&] {
        return static_cast<float>(words.lines_of(help) + words.lines_of(note)) * Page::row_height;
    };
    const float below_buttons = places.area(buttons.count() - 1).bottom();
    const float foot = touch ? places.first.y - 8 : page.medium == Medium::terminal ? 480 : 466;
    if (touch || below_buttons + help_height() > foot) words.width = 2 * Page::edge + 20;
    const float left = poster_left(side, sheet, words.width);
    words.x = side == Side::left ? left : side == Side::right ? left + words.width : 0;
    const float help_top = touch ? foot - help_height() : max(foot - help_height(), below_buttons);
    const float head = touch ? all.y + 34 : 70;

    const Color veil = game.look.ink.faded(game.look.veil);
    const Rect band{left - poster_margin, all.y, words.width + 2 * poster_margin, all.h};
    const float lines = static_cast<float>(words.lines_of(tagline) + words.lines_of(record));
    if (page.medium == Medium::terminal) {
        page.canvas.rect(band, game.look.ink);
    } else if (touch) {
        const Rect above{all.x, all.y, all.w,
                         heading.empty() && lines == 0 ? 0 : 60 + lines * Page::row_height};
        const Rect below{all.x, help_top, all.w, all.bottom() - help_top};
        page.canvas.rect(above, veil);
        page.canvas.rect(below, veil);
        if (above.h > 0) fade_beyond(page.canvas, above, {0, 1}, 50, veil);
        fade_beyond(page.canvas, below, {0, -1}, 50, veil);
    } else {
        constexpr float soft = 80; // of the band, at an edge that fades
        const float from = band.x + (side == Side::left ? 0 : soft);
        const Rect solid{from, all.y, band.right() - (side == Side::right ? 0 : soft) - from,
                         all.h};
        page.canvas.rect(solid, veil);
        if (side != Side::left) fade_beyond(page.canvas, solid, {-1, 0}, 2.2F * soft, veil);
        if (side != Side::right) fade_beyond(page.canvas, solid, {1, 0}, 2.2F * soft, veil);
    }

    if (!heading.empty()) {
        draw_within(page.canvas, heading, {words.x, head}, words.width,
                    {touch ? 44.0F : 56.0F, game.accent, align, game.look.weight});
    }
    words.y = head + (page.medium == Medium::window ? 46 : 40);
    words.write(tagline, game.look.text);
    words.write(record, game.accent);
    buttons.draw(places, page, align);
    words.y = help_top + Page::row_height / 2;
    words.write(help, page.quiet);
    words.write(note, game.accent);
}

} // namespace tama

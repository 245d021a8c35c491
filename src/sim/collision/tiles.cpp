#include <tama/inspector.hpp>
#include <tama/tiles.hpp>

#include <cmath>

namespace tama {
namespace {

/// Some columns, or rows, from `first` to `last`.
struct Lines {
    int first = 0;
    int last = 0;
};

/// The columns, or the rows, of some tiles.
struct TileAxis {
    float size = 0;
    int count = 0;

    float edge(int index) const { return static_cast<float>(index) * size; }

    /// The tile in which a span that starts at `place` begins, from -1 to `count`.
    int first(float place) const {
        if (!(place >= 0)) return -1;
        if (place >= edge(count)) return count;
        // Dividing can round across an edge, and it is the edges that bodies rest against.
        const int near = static_cast<int>(place / size);
        return near + (edge(near + 1) <= place ? 1 : 0) - (edge(near) > place ? 1 : 0);
    }

    /// The tile in which a span that ends at `place` ends.
    int last(float place) const {
        const int index = first(place);
        return index >= 0 && edge(index) == place ? index - 1 : index;
    }

    /// How deep rounding alone may have put a span into a tile that it should only touch.
    float slack(float start, float length) const {
        return min((abs(start) + length) * 0x1p-20F, size / 8);
    }

    /// The tiles that a span overlaps, less one at either end that `stops` it and that it only
    /// grazes. Else a body would catch on the seams of the floor that it stands on.
    template <class Stops>
    Lines clear_of(float start, float length, const Stops& stops) const {
        const float end = start + length;
        Lines lines{first(start), last(end)};
        const float depth = slack(start, length);
        if (lines.first < lines.last && last(end - depth) < lines.last && stops(lines.last, true))
            --lines.last;
        if (lines.first < lines.last && first(start + depth) > lines.first &&
            stops(lines.first, false))
            ++lines.first;
        return lines;
    }

    /// Moves a span up to the first tile that `stops(index, forward)` it, and says whether one did.
    template <class Stops>
    bool advance(float& start, float length, float move, const Stops& stops) const {
        const float goal = start + move;
        const float depth = slack(start, length);
        if (move > 0) {
            const int end = last(goal + length);
            for (int index = last(start + length - depth) + 1; index <= end; ++index) {
                if (!stops(index, true)) continue;
                start = edge(index) - length;
                while (start + length > edge(index)) start = std::nextafter(start, -INFINITY);
                return true;
            }
        } else if (move < 0) {
            const int end = first(goal);
            for (int index = first(start + depth) - 1; index >= end; --index) {
                if (!stops(index, false)) continue;
                start = edge(index + 1);
                return true;
            }
        }
        start = goal;
        return false;
    }
};

} // namespace

Vec2i Tiles::cell_at(Vec2 point) const {
    return {TileAxis{size, grid.columns}.first(point.x), TileAxis{size, grid.rows}.first(point.y)};
}

Cells Tiles::cells(Rect area) const {
    const TileAxis across{size, grid.columns};
    const TileAxis down{size, grid.rows};
    const Vec2i first{max(across.first(area.x), 0), max(down.first(area.y), 0)};
    const Vec2i last{min(across.last(area.right()), grid.columns - 1),
                     min(down.last(area.bottom()), grid.rows - 1)};
    return {first, {max(last.x - first.x + 1, 0), max(last.y - first.y + 1, 0)}};
}

Blocked Tiles::slide(Rect& body, Vec2& velocity, const Solids& solids) const {
    const TileAxis across{size, grid.columns};
    const TileAxis down{size, grid.rows};
    const auto any_solid = [&](Lines columns, Lines rows, bool from_above) {
        for (int row = max(rows.first, 0); row <= min(rows.last, grid.rows - 1); ++row) {
            for (int column = max(columns.first, 0); column <= min(columns.last, grid.columns - 1);
                 ++column) {
                const int code = grid.at(column, row);
                if (solids.walls.contains(code)) return true;
                if (from_above && solids.platforms.contains(code)) return true;
            }
        }
        return false;
    };
    Lines columns{across.first(body.x), across.last(body.right())};
    Lines rows;
    const auto column_stops = [&](int column, bool /*rightward*/) {
        return any_solid({column, column}, rows, false);
    };
    const auto row_stops = [&](int row, bool downward) {
        return any_solid(columns, {row, row}, downward);
    };
    Blocked blocked;

    rows = down.clear_of(body.y, body.h, row_stops);
    if (across.advance(body.x, body.w, velocity.x, column_stops)) {
        (velocity.x > 0 ? blocked.right : blocked.left) = true;
        velocity.x = 0;
    }

    columns = across.clear_of(body.x, body.w, column_stops);
    if (down.advance(body.y, body.h, velocity.y, row_stops)) {
        (velocity.y > 0 ? blocked.down : blocked.up) = true;
        velocity.y = 0;
    }
    return blocked;
}

void Tiles::inspect(Inspector& out) const { out.bulk("codes", grid.codes); }

} // namespace tama

#include <tama/inspector.hpp>
#include <tama/tiles.hpp>

#include <cmath>

namespace tama {
namespace {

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

    /// Moves a span up to the first tile that `stops` it, and says whether one did.
    template <class Stops>
    bool advance(float& start, float length, float move, const Stops& stops) const {
        const float goal = start + move;
        if (move > 0) {
            const int end = last(goal + length);
            for (int index = last(start + length) + 1; index <= end; ++index) {
                if (!stops(index)) continue;
                start = edge(index) - length;
                while (start + length > edge(index)) start = std::nextafter(start, -INFINITY);
                return true;
            }
        } else if (move < 0) {
            const int end = first(goal);
            for (int index = first(start) - 1; index >= end; --index) {
                if (!stops(index)) continue;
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
    const auto any_solid = [&](Cells line, bool from_above) {
        for (const Vec2i cell : line) {
            if (!grid.contains(cell.x, cell.y)) continue;
            if (solids.walls.contains(at(cell))) return true;
            if (from_above && solids.platforms.contains(at(cell))) return true;
        }
        return false;
    };
    Blocked blocked;

    const Cells rows = cells(body);
    if (TileAxis{size, grid.columns}.advance(body.x, body.w, velocity.x, [&](int column) {
            return any_solid({{column, rows.first.y}, {1, rows.size.y}}, false);
        })) {
        (velocity.x > 0 ? blocked.right : blocked.left) = true;
        velocity.x = 0;
    }

    const Cells columns = cells(body);
    if (TileAxis{size, grid.rows}.advance(body.y, body.h, velocity.y, [&](int row) {
            return any_solid({{columns.first.x, row}, {columns.size.x, 1}}, velocity.y > 0);
        })) {
        (velocity.y > 0 ? blocked.down : blocked.up) = true;
        velocity.y = 0;
    }
    return blocked;
}

void Tiles::inspect(Inspector& out) const { out.bulk("codes", grid.codes); }

} // namespace tama

#include "wall.hpp"

#include <algorithm>
#include <bit>

namespace breakout {

Wall::Wall(std::span<const Level> levels)
    : bits_(std::ranges::max_element(levels, {}, &Level::cells)->cells() / 64 + 1) {
    build(levels.front());
}

void Wall::build(const Level& level) {
    level_ = tama::Handle<Level>{&level};
    left_ = level.breakable;
    std::ranges::fill(bits_, 0);
    for (int cell = 0; cell < level.cells(); ++cell) {
        if (level.code(cell) > solid_brick) bits_[cell / 64] |= std::uint64_t{1} << (cell % 64);
    }
}

int Wall::next_breakable(int cell) const {
    while (true) {
        const std::uint64_t ahead = bits_[cell / 64] >> (cell % 64);
        if (ahead != 0) return cell + std::countr_zero(ahead);
        cell = (cell / 64 + 1) * 64;
        if (cell >= level_->cells()) cell = 0;
    }
}

void Wall::remove(int cell) {
    bits_[cell / 64] &= ~(std::uint64_t{1} << (cell % 64));
    --left_;
}

Wall::Block Wall::cells_near(tama::Disc disc, Vec2 move) const {
    const Rect path = Rect::around(disc.center + move / 2, {tama::abs(move.x), tama::abs(move.y)});
    const Rect reach = path.grown(disc.radius + 0.5F);
    const Vec2 size = level_->cell_size;
    const auto first = Vec2{reach.x / size.x, reach.y / size.y}.as<int>();
    const auto last = Vec2{reach.right() / size.x, reach.bottom() / size.y}.as<int>();
    return {
        {tama::max(first.x, 0), tama::max(first.y, 0)},
        {tama::min(last.x, level_->grid.columns - 1), tama::min(last.y, level_->grid.rows - 1)}};
}

} // namespace breakout

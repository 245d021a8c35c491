#include "wall.hpp"

#include <algorithm>
#include <array>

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

void Wall::remove(int cell) {
    bits_[cell / 64] &= ~(std::uint64_t{1} << (cell % 64));
    --left_;
}

Obstacle Wall::first_obstacle(tama::Disc disc, Vec2 move, Bricks counted) const {
    using Kind = Obstacle::Kind;
    static constexpr std::array<Rect, 3> left_right_and_top{
        {{-100, -100, 100, 900}, {field.w, -100, 100, 900}, {-100, -100, field.w + 200, 100}}};

    Obstacle first;
    if (const auto hit = tama::sweep(disc, move, left_right_and_top)) first = {Kind::edge, *hit};
    sweep(disc, move, [&](int cell, const tama::Hit& hit) {
        if (is_solid(cell)) {
            first.keep_nearer({Kind::solid, hit, cell});
        } else if (counted == Bricks::all) {
            first.keep_nearer({Kind::breakable, hit, cell});
        }
    });
    return first;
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

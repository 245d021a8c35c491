#include "court.hpp"

namespace squash {
namespace {

std::uint32_t brick_bit(int column) { return 1U << (column / Court::brick_width); }

} // namespace

bool Court::has_brick(tama::Vec2i cell) const {
    const int row = cell.y - first_brick_row;
    return row >= 0 && row < std::ssize(bricks) && (bricks[row] & brick_bit(cell.x)) != 0;
}

void Court::remove_brick(tama::Vec2i cell) {
    bricks[cell.y - first_brick_row] &= ~brick_bit(cell.x);
}

Court court_at(int level) {
    constexpr int middle = grid.x / 2;
    Court court{.level = level};
    const Room& room = court.room();
    court.first_column = middle - room.width / 2;
    court.last_column = middle + room.width / 2 - 1;
    for (std::size_t row = 0; row < room.bricks.size(); ++row) {
        const std::string_view pattern = room.bricks[row];
        for (int place = 0; !pattern.empty() && place < room.width / 2 / Court::brick_width;
             ++place) {
            if (pattern[static_cast<std::size_t>(place) % pattern.size()] != '#') continue;
            const int out = place * Court::brick_width;
            court.bricks[row] |= brick_bit(middle + out) | brick_bit(middle - 1 - out);
        }
    }
    return court;
}

} // namespace squash

#include <tama/flow_field.hpp>

#include <algorithm>
#include <utility>

namespace tama {
namespace {

constexpr std::uint32_t straight_cost = 29;
constexpr std::uint32_t diagonal_cost = 41; // 29√2 is 41.01
constexpr std::uint32_t wall_cost = 0xffffffff;
constexpr std::uint32_t unreached_cost = wall_cost - 1;

constexpr std::array<Vec2i, 8> flow_steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// Cells and their costs, first in and first out. A cell joins each queue at most once.
struct CostQueue {
    std::uint32_t* front;
    std::uint32_t* back = front;

    void push(std::size_t place, std::uint32_t cost) {
        *back++ = cost;
        *back++ = static_cast<std::uint32_t>(place);
    }
    std::uint32_t next_cost() const { return front == back ? wall_cost : *front; }
    std::size_t pop() { return std::exchange(front, front + 2)[1]; }
};

/// Dijkstra's search. With only two lengths of step, a plain queue for each stays in order.
void spread_costs(std::uint32_t* costs, std::size_t width, std::uint32_t limit, CostQueue straight,
                  CostQueue diagonal) {
    const auto offer = [&](CostQueue& queue, std::size_t place, std::uint32_t cost) {
        if (costs[place] == wall_cost) return false;
        if (cost < costs[place] && cost <= limit) queue.push(place, costs[place] = cost);
        return true;
    };
    for (;;) {
        const std::uint32_t cost = min(straight.next_cost(), diagonal.next_cost());
        if (cost == wall_cost) return;
        const std::size_t place = cost == straight.next_cost() ? straight.pop() : diagonal.pop();
        if (costs[place] != cost) continue;
        const bool left = offer(straight, place - 1, cost + straight_cost);
        const bool right = offer(straight, place + 1, cost + straight_cost);
        for (const std::size_t row : {place - width, place + width}) {
            if (!offer(straight, row, cost + straight_cost)) continue;
            if (left) offer(diagonal, row - 1, cost + diagonal_cost);
            if (right) offer(diagonal, row + 1, cost + diagonal_cost);
        }
    }
}

} // namespace

void FlowField::lead_to(std::span<const Vec2> goals, const Tiles& tiles, const Codes& walls,
                        float range) {
    layout_.size = tiles.size;
    layout_.grid.columns = tiles.grid.columns;
    layout_.grid.rows = tiles.grid.rows;
    area_ = {};
    goals_.clear();
    goals_.reserve(goals.size());
    Vec2i low{tiles.grid.columns, tiles.grid.rows};
    Vec2i high;
    for (const Vec2 goal : goals) {
        const Vec2i cell = tiles.cell_at(goal);
        if (!tiles.grid.contains(cell.x, cell.y)) continue;
        goals_.push_back({goal, 0, static_cast<std::uint32_t>(goals_.size())});
        low = {min(low.x, cell.x), min(low.y, cell.y)};
        high = {max(high.x, cell.x), max(high.y, cell.y)};
    }
    if (goals_.empty() || !(range >= 0)) return;

    const double steps = min(double{range} / tiles.size, 1e8);
    const auto reach = static_cast<int>(steps);
    low = {max(low.x - reach, 0), max(low.y - reach, 0)};
    high = {min(high.x + reach, tiles.grid.columns - 1), min(high.y + reach, tiles.grid.rows - 1)};
    area_ = {low - Vec2i{1, 1}, high - low + Vec2i{3, 3}};
    const auto width = static_cast<std::size_t>(area_.size.x);
    costs_.assign(width * area_.size.y, wall_cost);
    for (int row = low.y; row <= high.y; ++row) {
        std::uint32_t* cost = &costs_[(row - area_.first.y) * width + 1];
        for (int column = low.x; column <= high.x; ++column)
            *cost++ = walls.contains(tiles.at({column, row})) ? wall_cost : unreached_cost;
    }

    std::uint32_t* const queues = queues_.room_for(4 * costs_.size());
    CostQueue straight{queues};
    for (Goal& goal : goals_) {
        goal.place = static_cast<std::uint32_t>(*place_of(goal.at));
        if (std::exchange(costs_[goal.place], 0) != 0) straight.push(goal.place, 0);
    }
    std::ranges::sort(goals_, {},
                      [](const Goal& goal) { return std::pair{goal.place, goal.number}; });
    spread_costs(costs_.data(), width, static_cast<std::uint32_t>(steps * straight_cost), straight,
                 {queues + 2 * costs_.size()});
}

std::optional<std::size_t> FlowField::place_of(Vec2 point) const {
    const Vec2i cell = layout_.cell_at(point) - area_.first;
    if (cell.x < 1 || cell.y < 1 || cell.x > area_.size.x - 2 || cell.y > area_.size.y - 2)
        return std::nullopt;
    return static_cast<std::size_t>(cell.y) * area_.size.x + cell.x;
}

std::optional<Vec2> FlowField::next(Vec2 from) const {
    const std::optional<std::size_t> place = place_of(from);
    if (!place || costs_[*place] == unreached_cost) return std::nullopt;
    std::optional<Vec2> best;
    if (costs_[*place] == 0) {
        for (const Goal& goal : std::ranges::equal_range(goals_, *place, {}, &Goal::place)) {
            if (!best || (goal.at - from).length() < (*best - from).length()) best = goal.at;
        }
        return best;
    }

    const auto cost_at = [&](Vec2i step) {
        return costs_[*place + (step.y * area_.size.x + step.x)];
    };
    const Vec2i cell = layout_.cell_at(from);
    std::uint32_t least = unreached_cost;
    for (const Vec2i step : flow_steps) {
        const bool diagonal = step.x != 0 && step.y != 0;
        if (cost_at(step) >= unreached_cost) continue;
        if (diagonal && (cost_at({step.x, 0}) == wall_cost || cost_at({0, step.y}) == wall_cost))
            continue;
        const std::uint32_t cost = cost_at(step) + (diagonal ? diagonal_cost : straight_cost);
        // Of two equal ways the one that starts aslant is taken, so that a chaser closes in early.
        if (cost > least || (cost == least && !diagonal)) continue;
        least = cost;
        best = layout_.box(cell + step).center();
    }
    return best;
}

std::optional<float> FlowField::distance(Vec2 from) const {
    const std::optional<std::size_t> place = place_of(from);
    if (!place || costs_[*place] >= unreached_cost) return std::nullopt;
    return static_cast<float>(costs_[*place]) / straight_cost * layout_.size;
}

} // namespace tama

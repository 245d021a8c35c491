#include "sim/collision/counting_sort.hpp"
#include "sim/collision/crowd_index.hpp"
#include "sim/collision/first_hit.hpp"
#include "sim/collision/overlap.hpp"

#include <tama/error.hpp>

#include <algorithm>
#include <cfloat>
#include <utility>

namespace tama {
namespace {

Disc as_disc(Rect stored) { return {{stored.x, stored.y}, stored.w}; }

bool is_finite(Rect shape) {
    return abs(shape.x) <= FLT_MAX && abs(shape.y) <= FLT_MAX && abs(shape.w) <= FLT_MAX &&
           abs(shape.h) <= FLT_MAX;
}

crowd_index::Bounds bounds_between(Vec2d one, Vec2d other, double margin = 0) {
    const auto held = [](double value) {
        return static_cast<float>(clamp(value, -FLT_MAX, FLT_MAX));
    };
    return {held(min(one.x, other.x) - margin), held(min(one.y, other.y) - margin),
            held(max(one.x, other.x) + margin), held(max(one.y, other.y) + margin)};
}

bool touches(const detail::CrowdBodies& bodies, std::size_t index, Rect shape, bool disc) {
    const Rect body = bodies.shapes[index];
    if (bodies.discs)
        return disc ? discs_overlap(as_disc(body), as_disc(shape)) : overlaps(as_disc(body), shape);
    return disc ? overlaps(as_disc(shape), body) : boxes_overlap(body, shape);
}

/// Sorts pairs of numbers below `kinds`. Needs `kinds + 3 * count` words to work in.
void put_in_order(const std::uint32_t* ones, const std::uint32_t* others, std::size_t count,
                  std::size_t kinds, std::uint32_t* words, Crowd::Pair* pairs) {
    std::uint32_t* const tally = words;
    std::uint32_t* const ranks = tally + kinds;
    const auto rank = [=](const std::uint32_t* keys) {
        return counting_sort::rank(keys, count, tally, kinds, ranks);
    };
    const auto deal_pairs = [=](const std::uint32_t* firsts, const std::uint32_t* seconds) {
        counting_sort::sum_up(tally, kinds);
        counting_sort::deal(firsts, count, tally, ranks,
                            [=](std::size_t index, std::uint32_t place) {
                                pairs[place] = {firsts[index], seconds[index]};
                            });
    };

    // Where few pairs share their first, those few are put right afterwards.
    if (2 * count < kinds && rank(ones) <= count) {
        deal_pairs(ones, others);
        for (std::size_t next = 1; next < count; ++next) {
            for (Crowd::Pair* at = pairs + next;
                 at != pairs && at[-1].first == at->first && at[-1].second > at->second; --at) {
                std::swap(at[-1], *at);
            }
        }
        return;
    }

    std::uint32_t* const firsts = ranks + count;
    std::uint32_t* const seconds = firsts + count;
    rank(others);
    counting_sort::sum_up(tally, kinds);
    counting_sort::deal(others, count, tally, ranks, [=](std::size_t index, std::uint32_t place) {
        firsts[place] = ones[index];
        seconds[place] = others[index];
    });
    rank(firsts);
    deal_pairs(firsts, seconds);
}

} // namespace

void Crowd::sort() {
    const std::size_t length = crowd_index::column_length(bodies_.shapes.size());
    crowd_index::kernels().sort(bodies_, index_, shapes_.room_for(length),
                                words_.room_for(3 * length));
}

std::span<const Crowd::Pair> Crowd::pairs() {
    const std::size_t size = bodies_.shapes.size();
    std::uint32_t* ones = nullptr;
    std::uint32_t* others = nullptr;
    std::size_t found = 0;
    std::size_t room = 0;
    for (std::size_t wanted = size + 64; found >= room; wanted = 2 * room) {
        ones = candidates_.room_for(2 * (min(wanted, max_pairs + 1) + crowd_index::overrun));
        others = ones + candidates_.size() / 2;
        room = candidates_.size() / 2 - crowd_index::overrun;
        found = crowd_index::kernels().pairs(index_, ones, others, room);
        if (found > max_pairs) throw Error("over 16,777,216 pairs of a crowd's bodies meet");
    }

    std::uint32_t* const words = words_.room_for(size + 3 * room);

    // Dropping those that do not overlap is a loop of its own, so that no test waits for the last.
    std::uint32_t* const kept = words;
    const auto check = [=, shapes = bodies_.shapes.data()](const auto& overlap) {
        for (std::size_t index = 0; index < found; ++index)
            kept[index] = overlap(shapes[ones[index]], shapes[others[index]]) ? 1 : 0;
    };
    if (bodies_.discs) {
        check([](const Rect& a, const Rect& b) { return discs_overlap(as_disc(a), as_disc(b)); });
    } else {
        check([](const Rect& a, const Rect& b) { return boxes_overlap(a, b); });
    }

    std::size_t count = 0;
    for (std::size_t index = 0; index < found; ++index) {
        const std::uint32_t one = ones[index];
        const std::uint32_t other = others[index];
        const std::size_t place = std::exchange(count, count + kept[index]);
        ones[place] = min(one, other);
        others[place] = max(one, other);
    }

    Pair* const pairs = pairs_.room_for(room);
    put_in_order(ones, others, count, size, words, pairs);
    return {pairs, count};
}

Crowd::Found::Found(const Crowd& crowd, Rect shape, bool disc)
    : bodies_(&crowd.bodies_), shape_(shape), disc_(disc), untried_(SIZE_MAX) {
    if (!is_finite(shape)) return;
    const Vec2d at = shape.top_left().as<double>();
    const crowd_index::Bounds bounds = disc ? bounds_between(at, at, abs(shape.w))
                                            : bounds_between(at, {shape.right(), shape.bottom()});
    const std::size_t room = batch_.size() - crowd_index::overrun;
    const std::size_t found =
        crowd_index::kernels().near(crowd.index_, bounds, batch_.data(), room);
    if (found >= room) { // trying all in order costs little more than sorting so many
        untried_ = 0;
        refill();
        return;
    }
    for (const std::uint32_t index : std::span{batch_}.first(found)) {
        batch_[count_] = index;
        count_ += touches(*bodies_, index, shape, disc) ? 1 : 0;
    }
    std::sort(batch_.data(), batch_.data() + count_);
}

void Crowd::Found::refill() {
    at_ = count_ = 0;
    for (; untried_ < bodies_->shapes.size() && count_ < batch_.size(); ++untried_) {
        if (touches(*bodies_, untried_, shape_, disc_) && is_finite(bodies_->shapes[untried_]))
            batch_[count_++] = static_cast<std::uint32_t>(untried_);
    }
}

std::optional<BoxHit> sweep(Disc moving, Vec2 move, const Crowd& crowd) {
    std::optional<BoxHit> first;
    if (crowd.index_.levels.empty() || !is_finite(Crowd::stored(moving)) ||
        !is_finite({move.x, move.y})) {
        return first;
    }
    const auto meet = [&](std::size_t index) {
        const Rect body = crowd.bodies_.shapes[index];
        if (!is_finite(body)) return;
        keep_first(first,
                   crowd.bodies_.discs ? sweep(moving, move, as_disc(body))
                                       : sweep(moving, move, body),
                   index);
    };

    // A long move is searched piece by piece, up to the first that holds a hit.
    const Vec2d from = moving.center.as<double>();
    const Vec2d way = move.as<double>();
    const double length = max(abs(way.x), abs(way.y));
    const double margin = abs(moving.radius) + length * 0x1p-20; // for the rounding of `time`
    const int pieces =
        1 + static_cast<int>(min(length * crowd.index_.levels.back().columns_a_unit / 4, 255));
    std::array<std::uint32_t, 1024> batch;
    const std::size_t room = batch.size() - crowd_index::overrun;
    for (int piece = 0; piece < pieces; ++piece) {
        const double begin = static_cast<double>(piece) / pieces;
        const double end = static_cast<double>(piece + 1) / pieces;
        const std::size_t found = crowd_index::kernels().near(
            crowd.index_, bounds_between(from + way * begin, from + way * end, margin),
            batch.data(), room);
        if (found >= room) {
            for (std::size_t index = 0; index < crowd.bodies_.shapes.size(); ++index) meet(index);
            break;
        }
        for (const std::uint32_t index : std::span{batch}.first(found)) meet(index);
        if (first && first->time <= end) break;
    }
    return first;
}

Bounces bounce(Disc& disc, Vec2& velocity, const Crowd& crowd) {
    return bounce_among(disc, velocity, crowd);
}

} // namespace tama

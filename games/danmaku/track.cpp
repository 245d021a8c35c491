#include "track.hpp"

namespace danmaku {
namespace {

/// The Catmull-Rom curve from `from` to `to`.
Vec2 curve_point(Vec2 before, Vec2 from, Vec2 to, Vec2 after, float t) {
    const Vec2 square = before * 2 - from * 5 + to * 4 - after;
    const Vec2 cube = (from - to) * 3 + after - before;
    return from + (to - before + (square + cube * t) * t) * (t / 2);
}

/// Flies from one end of `leg` to the other; it has no stay in between.
void fly_leg(std::span<const Waypoint> leg, float speed, std::size_t limit, Track& track) {
    constexpr int pieces = 24;
    std::vector<Vec2> line{leg.front().at};
    std::vector<float> reached{0};
    for (std::size_t i = 0; i + 1 < leg.size(); ++i) {
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec2 at =
                curve_point(leg[i == 0 ? 0 : i - 1].at, leg[i].at, leg[i + 1].at,
                            leg[tama::min(i + 2, leg.size() - 1)].at, progress(piece, pieces));
            reached.push_back(reached.back() + distance(line.back(), at));
            line.push_back(at);
        }
    }

    constexpr float braking_distance = 60;
    const float length = reached.back();
    std::size_t piece = 1;
    for (float flown = 0; flown < length && track.size() < limit;) {
        while (reached[piece] <= flown) ++piece;
        const float along = (flown - reached[piece - 1]) / (reached[piece] - reached[piece - 1]);
        track.push_back(tama::lerp(line[piece - 1], line[piece], along));

        float room = braking_distance;
        if (leg.front().stay > 0) room = tama::min(room, flown + 1);
        if (leg.back().stay > 0) room = tama::min(room, length - flown);
        flown += speed * tama::max(tama::sqrt(room / braking_distance), 0.1F);
    }
}

} // namespace

Track plot_track(std::span<const Waypoint> points, float speed, int longest) {
    const auto limit = static_cast<std::size_t>(longest) + 1;
    Track track;
    std::size_t leg_start = 0;
    for (std::size_t i = 0; i < points.size() && track.size() < limit; ++i) {
        if (points[i].stay == 0 && i + 1 < points.size()) continue;
        fly_leg(points.subspan(leg_start, i - leg_start + 1), speed, limit, track);
        track.insert(track.end(), tama::max(points[i].stay, 1), points[i].at);
        leg_start = i;
    }
    track.resize(tama::min(track.size(), limit));
    return track;
}

} // namespace danmaku

#pragma once

#include "rules.hpp"

#include <tama/tama.hpp>
#include <tama/trail.hpp>

namespace squash {

/// Writes in the middle of a row. The words must be ASCII.
void draw_centred(tama::Canvas& canvas, int row, std::string_view words, tama::Color color);

/// Shows the court, in play and on the title. Nothing here reaches the rules.
class View {
public:
    explicit View(const State& start);

    /// Takes in the tick that has just led to `state`.
    void follow(const State& state, const tama::Tick& tick);

    void draw(tama::Canvas& canvas, const State& state) const;

    /// Ticks for which the court has had its size.
    int room_age() const { return since_growth_; }

private:
    static constexpr int long_ago = 1000;

    /// Crumbs that fly apart.
    struct Burst {
        tama::Vec2i at{};
        tama::Color color{};
        int age = long_ago;
    };

    void burst(tama::Vec2i at, tama::Color color);
    void draw_room(tama::Canvas& canvas, const State& state) const;
    void draw_bursts(tama::Canvas& canvas, const Court& court) const;
    void draw_tail(tama::Canvas& canvas, const State& state) const;
    void draw_ball(tama::Canvas& canvas, const State& state) const;

    tama::Moving<tama::Vec2i> ball_;
    tama::Moving<tama::Vec2i> paddle_;
    tama::Trail<longest_tail + 5, tama::Vec2i> trail_;
    tama::Popups popups_{4};
    std::array<Burst, 4> bursts_{}; ///< the latest
    std::size_t burst_count_ = 0;
    tama::Vec2i last_bounce_;
    int since_bounce_ = long_ago; ///< ticks
    int since_return_ = long_ago;
    int since_growth_ = long_ago;
};

} // namespace squash

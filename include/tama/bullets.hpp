// A pool of bullets, fired from C++ or by BulletML patterns. A game's update goes:
//
//     bullets.aim_at(ship);
//     bullets.update(tick.random);
//     if (bullets.touch({.at = ship, .radius = 2}).hits > 0) lose_a_life();
//
// Headings are in degrees, 0 up and 90 right; speeds are in field units a tick.
#pragma once

#include <tama/math.hpp>
#include <tama/pattern.hpp>
#include <tama/random.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace tama {

class Canvas;
class Inspector;

/// One live bullet, as the pool reports it.
struct Bullet {
    Vec2 at{};
    Vec2 velocity{}; ///< of its last move, or at its birth if it has not moved yet
    float hit_radius = 0;
    StyleIndex style = 0;
    bool grazed = false;
    std::uint32_t id = 0; ///< counts from 0 in the order of birth
};

/// Any function of a `const Bullet&`, borrowed for one call. It must not change the pool.
class BulletVisitor {
public:
    BulletVisitor() = default;

    template <class Function>
        requires requires(const Function& function) { function(Bullet{}); }
    BulletVisitor(const Function& function)
        : function_(&function), call_([](const void* borrowed, const Bullet& bullet) {
              (*static_cast<const Function*>(borrowed))(bullet);
          }) {}

    explicit operator bool() const { return call_ != nullptr; }
    void operator()(const Bullet& bullet) const { call_(function_, bullet); }

private:
    const void* function_ = nullptr;
    void (*call_)(const void*, const Bullet&) = nullptr;
};

/// A bullet to fire from C++.
struct Shot {
    Vec2 at{};
    float heading = 180;
    float speed = 1;
    StyleIndex style = 0;

    /// The same shot, heading for `target`.
    [[nodiscard]] Shot aimed_at(Vec2 target) const {
        return {at, (target - at).heading(), speed, style};
    }
};

/// How a pattern starts.
struct Launch {
    Vec2 at{};
    float heading = 180;                  ///< what `relative` directions start from
    StyleIndex style = 0;                 ///< of bullets whose label chooses none
    bool loop = false;                    ///< start again whenever the pattern ends or vanishes
    int rest = 0;                         ///< ticks of quiet before each new round of a loop
    std::span<const double> parameters{}; ///< `$1` to `$9` of the top actions; they are copied
};

/// A running pattern. Calls with one that has ended, or with an empty one, do nothing.
struct Emitter {
    std::uint32_t id = 0;
    friend constexpr bool operator==(Emitter, Emitter) = default;
};

/// A circle to test against the bullets.
struct Probe {
    Vec2 at{};
    float radius = 0;
    float graze_radius = 0; ///< zero for no grazing
    Vec2 moved{};           ///< how far it has come in this tick
    bool absorbs = false;   ///< bullets that hit it are removed
};

/// What a probe met.
struct Contact {
    int hits = 0;
    int grazes = 0; ///< bullets that came within the graze radius for the first time, with no hit
};

namespace bullet_engine {
struct World;
}

/// A copy goes on exactly as the original; assigning one reuses memory.
class Bullets {
public:
    /// The most live bullets that a pool can hold.
    static constexpr int max_bullets = 2'000'000;

    struct Options {
        /// Up to 256, copied; none gives one plain style. A larger index means the last style.
        std::span<const BulletStyle> styles{};

        /// A bullet that ends a tick outside is removed in the next: leave a margin round the
        /// field.
        Rect bounds{-1e9F, -1e9F, 2e9F, 2e9F};

        int limit = max_bullets; ///< on live bullets; see `faults`
        int reserve = 0;         ///< room for this many scripted bullets is made at once
    };

    Bullets();
    explicit Bullets(const Options& options);
    Bullets(const Bullets& other);
    Bullets(Bullets&& other) noexcept;
    Bullets& operator=(const Bullets& other);
    Bullets& operator=(Bullets&& other) noexcept;
    ~Bullets();

    double rank = 0.5;                  ///< `$rank`, 0 to 1
    Vec2d target{};                     ///< what patterns aim at
    std::optional<double> fixed_rand{}; ///< if set, the value of every `$rand`

    /// Sets `target`.
    void aim_at(Vec2 point) { target = point.as<double>(); }

    /// One tick: emitters and bullets run their scripts, then all but the newborn move.
    void update(Random& random);

    /// Fires one bullet. At the pool's limit, or with a number that is not finite, it fires none.
    void fire(const Shot& shot) { fan(shot, 1, 0); }

    /// `count` bullets evenly round a circle, the first along the shot's heading.
    void ring(const Shot& shot, int count);

    /// `count` bullets centred on the shot's heading, with `spread` degrees from first to last.
    void fan(const Shot& shot, int count, float spread);

    /// Starts a pattern, which first runs in the next `update`.
    Emitter start(Pattern pattern, const Launch& launch);

    /// Carries an emitter along with its enemy. What its own script has moved it by is added.
    void move(Emitter emitter, Vec2 at);

    /// Begins a running emitter's pattern again.
    void restart(Emitter emitter);

    /// Ends an emitter. Its bullets fly on and keep their scripts.
    void stop(Emitter emitter);
    void stop_all();

    /// False once the pattern has ended (unless it loops), was stopped or has met a fault.
    bool running(Emitter emitter) const;

    /// Where a running emitter is.
    std::optional<Vec2> position(Emitter emitter) const;

    /// Tests the whole of each bullet's last move against the probe's, so that none skips it.
    Contact touch(const Probe& probe, BulletVisitor on_hit = {}, BulletVisitor on_graze = {});

    /// Removes all bullets and says how many. Emitters go on.
    int cancel(BulletVisitor on_each = {});

    /// Removes the bullets whose centres lie within a circle, and says how many.
    int cancel_within(Vec2 center, float radius, BulletVisitor on_each = {});

    /// Removes all bullets, emitters and faults, and counts ids from 0 again.
    void clear();

    /// Live bullets.
    int size() const;

    /// Script steps since the pool was made or cleared: a measure of its patterns' cost.
    std::int64_t steps() const;

    /// Visits every bullet, oldest first.
    void each(BulletVisitor visit) const;

    /// Visits the bullets whose centres lie within a circle, oldest first. Others cost very little.
    void each_within(Vec2 center, float radius, BulletVisitor visit) const;

    /// One `file:line: cause` for each pattern that passed a limit or divided by zero. Its emitters
    /// and bullets were removed, and it does not start again until `clear`.
    std::span<const std::string> faults() const;

    /// Draws style by style, so that later styles lie on top.
    void draw(Canvas& canvas) const;
    void draw(Canvas&& canvas) const { draw(canvas); }

    /// Names `count`, `fired` and `emitters`, and adds every bullet to the checksum.
    void inspect(Inspector& out) const;

private:
    std::unique_ptr<bullet_engine::World> world_;
};

} // namespace tama

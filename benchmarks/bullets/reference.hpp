// Patterns run by libBulletML: the peer of the benchmarks, and the oracle of the tests.
#pragma once

#include <tama/bullets.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tama::reference {

struct Setting {
    double rank = 0.4371;
    std::optional<double> rand = 0.6137; ///< every `$rand`; with none, each is drawn
    Vec2d target{187.3, 471.9};
    Vec2 emitter{240, 100};
    Rect bounds = Bullets::Options{}.bounds;
    bool float_sines = false; ///< makes libBulletML's host faster, and no less precise than tama
};

/// The 226 patterns of Debian's noiz2sa-data, parsec47-data and rrootage-data.
std::vector<std::string> corpus();

/// Our engine, with a pattern started in a setting.
Bullets started(Pattern pattern, const Setting& setting);

/// libBulletML's engine, likewise.
class Engine {
public:
    Engine(const std::string& path, const Setting& setting);
    ~Engine();

    void update();

    /// Live bullets.
    std::size_t size() const;

    /// The largest distance on either axis between a bullet and ours; infinite if the ids differ.
    double distance_to(const Bullets& ours) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tama::reference

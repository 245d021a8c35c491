// The host is written for speed: bullets lie in one array, keep their velocity until a script
// changes it, and are removed as soon as they die.
#include "reference.hpp"

#include <bulletml/bulletmlparser.h> // must come before the TinyXML parser

#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <limits>

namespace tama::reference {
namespace {

constexpr double radians_per_degree = pi / 180;

template <class Number>
Vec2d unit_vector(double heading) {
    const auto radians = static_cast<Number>(heading * radians_per_degree);
    return {std::sin(radians), -std::cos(radians)};
}

class Driver;

struct Body {
    Vec2d at;
    Vec2d velocity;
    std::int64_t id = 0; ///< the emitter's is -1
    std::unique_ptr<Driver> driver;
};

struct Scene {
    Setting setting;
    Random random;
    int tick = 0;
    std::int64_t next_id = 0;
    std::vector<Body> bodies;
    std::vector<Body> newborn;

    Vec2d along(double heading) const {
        return setting.float_sines ? unit_vector<float>(heading) : unit_vector<double>(heading);
    }
};

class Driver final : public BulletMLRunner {
public:
    template <class Source>
    Driver(Source* source, Scene& scene, double heading, double speed)
        : BulletMLRunner(source), scene_(scene), heading_(heading), speed_(speed) {}

    /// False if the body has vanished.
    bool drive(Body& body) {
        at_ = body.at;
        run(); // isEnd() is no guide: it turns true as soon as any one top action is over
        if (turned_) along_ = scene_.along(heading_);
        turned_ = false;
        body.velocity = drift_ + along_ * speed_;
        return alive_;
    }

    int getTurn() override { return scene_.tick; }
    double getRank() override { return scene_.setting.rank; }
    double getRand() override {
        return scene_.setting.rand ? *scene_.setting.rand : scene_.random.unit();
    }
    double getDefaultSpeed() override { return 1; }
    double getBulletDirection() override { return heading_; }
    double getBulletSpeed() override { return speed_; }
    double getBulletSpeedX() override { return drift_.x; }
    double getBulletSpeedY() override { return drift_.y; }

    double getAimDirection() override {
        const Vec2d target = scene_.setting.target;
        return wrap(std::atan2(target.x - at_.x, at_.y - target.y) / radians_per_degree, 360.0);
    }

    void doChangeDirection(double heading) override {
        heading_ = wrap(heading, 360.0);
        turned_ = true;
    }

    void doChangeSpeed(double speed) override { speed_ = speed; }
    void doAccelX(double x) override { drift_.x = x; }
    void doAccelY(double y) override { drift_.y = y; }
    void doVanish() override { alive_ = false; }

    void createSimpleBullet(double heading, double speed) override {
        scene_.newborn.push_back({at_, scene_.along(heading) * speed, scene_.next_id++, nullptr});
    }

    void createBullet(BulletMLState* state, double heading, double speed) override {
        scene_.newborn.push_back(
            {at_,
             {},
             scene_.next_id++, // the library frees the state
             std::make_unique<Driver>(state, scene_, wrap(heading, 360.0), speed)});
    }

private:
    Scene& scene_;
    Vec2d at_;
    Vec2d along_;
    Vec2d drift_;
    double heading_;
    double speed_;
    bool turned_ = true;
    bool alive_ = true;
};

} // namespace

struct Engine::State {
    explicit State(std::string file) : path(std::move(file)), parser(path.c_str()) {}

    std::string path;
    BulletMLParserTinyXML parser;
    Scene scene;
};

Engine::Engine(const std::string& path, const Setting& setting)
    : state_(std::make_unique<State>(path)) {
    state_->parser.build();
    Scene& scene = state_->scene;
    scene.setting = setting;
    scene.bodies.push_back({setting.emitter.as<double>(),
                            {},
                            -1,
                            std::make_unique<Driver>(&state_->parser, scene, 180, 0)});
}

Engine::~Engine() = default;

void Engine::update() {
    Scene& scene = state_->scene;
    ++scene.tick;
    const Rect bounds = scene.setting.bounds;
    auto kept = scene.bodies.begin();
    for (Body& body : scene.bodies) {
        if (!bounds.contains(body.at.as<float>()) && body.id >= 0) continue;
        if (body.driver && !body.driver->drive(body)) continue;
        body.at += body.velocity;
        if (&*kept != &body) *kept = std::move(body);
        ++kept;
    }
    scene.bodies.erase(kept, scene.bodies.end());
    std::move(scene.newborn.begin(), scene.newborn.end(), std::back_inserter(scene.bodies));
    scene.newborn.clear();
}

std::size_t Engine::size() const {
    const std::vector<Body>& bodies = state_->scene.bodies;
    return bodies.size() - (!bodies.empty() && bodies.front().id < 0);
}

double Engine::distance_to(const Bullets& ours) const {
    constexpr double infinite = std::numeric_limits<double>::infinity();
    if (size() != static_cast<std::size_t>(ours.size())) return infinite;
    auto body = state_->scene.bodies.end() - ours.size();
    double worst = 0;
    ours.each([&](const Bullet& bullet) {
        const Vec2d gap = bullet.at.as<double>() - body->at;
        worst = std::max({worst, std::abs(gap.x), std::abs(gap.y)});
        if (bullet.id != body->id || std::isnan(gap.x + gap.y)) worst = infinite;
        ++body;
    });
    return worst;
}

std::vector<std::string> corpus() {
    std::vector<std::string> paths;
    for (const char* game : {"noiz2sa", "parsec47", "rrootage"}) {
        const auto folder = std::filesystem::path{"/usr/share/games"} / game;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
            if (entry.path().extension() == ".xml") paths.push_back(entry.path());
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

Bullets started(Pattern pattern, const Setting& setting) {
    Bullets bullets{{.bounds = setting.bounds}};
    bullets.rank = setting.rank;
    bullets.fixed_rand = setting.rand;
    bullets.target = setting.target;
    bullets.start(pattern, {.at = setting.emitter});
    return bullets;
}

} // namespace tama::reference

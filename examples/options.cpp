// Options and content. Try --help, then --speed 3 --planets examples/assets/planets.toml, and edit
// that file while it runs.
#include "assets.hpp"

#include <tama/tama.hpp>

struct Planet {
    std::string name;
    float orbit = 100;
    float year = 5;
    tama::Color color = tama::white;
};

struct Orrery {
    static constexpr tama::Info info{.assets = &assets};

    struct Options {
        double speed = 1;
        tama::Path planets;

        void declare(tama::OptionList& list) {
            list.number("speed", speed, 0, 100, "How fast time passes");
            list.path("planets", planets, "A TOML file of your own");
        }
    };

    std::vector<Planet> planets;
    float speed;
    float seconds = 0;

    Orrery(tama::Setup& setup, const Options& options) : speed(static_cast<float>(options.speed)) {
        const tama::Data file =
            setup.content.data(options.planets.given() ? options.planets.name : "planets.toml");
        for (const tama::Data& entry : file["planet"].items()) {
            entry.allow({"name", "orbit", "year", "color"}); // a typo is an error
            Planet planet{.name = entry["name"].text()};     // this key must be there
            entry.read("orbit", planet.orbit, 30, 400);      // these keep their defaults
            entry.read("year", planet.year, 0.1, 1000);
            entry.read("color", planet.color);
            planets.push_back(planet);
        }
    }

    void update(tama::Tick& /*tick*/) { seconds += speed / tama::ticks_per_second; }
    void reloaded(const Orrery& before) { seconds = before.seconds; }
    void inspect(tama::Inspector& out) const { out("seconds", seconds); }

    void draw(tama::Canvas& canvas) const {
        const tama::Vec2 sun = canvas.bounds().center();
        canvas.disc(sun, 26, tama::yellow);
        for (const Planet& planet : planets) {
            const tama::Vec2 at = sun + tama::toward(360 * seconds / planet.year, planet.orbit);
            canvas.ring(sun, planet.orbit, tama::grey.faded(0.5F));
            canvas.disc(at, 12, planet.color);
            canvas.text(planet.name, at + tama::Vec2{20, 0});
        }
    }
};

int main(int argc, char** argv) { return tama::run<Orrery>(argc, argv); }

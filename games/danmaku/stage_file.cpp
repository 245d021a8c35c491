// Reads the format that docs/stages.md describes.
#include "lasers.hpp"
#include "trial.hpp"

#include <tama/setup.hpp>

#include <algorithm>
#include <map>

namespace danmaku {
namespace {

using tama::Data;

constexpr std::size_t most_entries = 500; // of each list and table
constexpr std::size_t most_enemies = 20'000;
constexpr int longest_flight_seconds = 120;
constexpr std::size_t longest_name_bytes = 100;
constexpr Rect airspace = field.grown(400);

std::span<const Data> limited(const Data& list) {
    if (list.items().size() > most_entries) {
        list.fail("'" + list.key() + "' has more than " + std::to_string(most_entries) +
                  " entries");
    }
    return list.items();
}

/// The tables written as `[[key]]`, or the one written as `[key]`.
std::span<const Data> tables(const Data& parent, std::string_view key) {
    const Data* found = parent.find(key);
    if (!found) return {};
    return found->kind() == Data::Kind::table ? std::span{found, 1} : limited(*found);
}

/// The tables written as `[key.NAME]`.
std::span<const Data> named_tables(const Data& parent, const std::string& key) {
    const Data* found = parent.find(key);
    if (!found) return {};
    if (found->kind() != Data::Kind::table) {
        found->fail("each " + key + " needs a name, as in [" + key + ".NAME]");
    }
    return limited(*found);
}

/// Which of the tables `[key.NAME]` a wave's `key` names.
std::size_t index_of_named(const Data& file, const Data& wave, const std::string& key) {
    const Data& name = wave[key];
    const auto all = named_tables(file, key);
    const Data* found = all.empty() ? nullptr : file[key].find(name.text());
    if (!found) name.fail("there is no [" + key + "." + name.text().substr(0, 40) + "]");
    return static_cast<std::size_t>(found - all.data());
}

void read_time(const Data& table, std::string_view key, int& ticks, double least, double most) {
    if (const Data* seconds = table.find(key)) ticks = ticks_in(seconds->number(least, most));
}

std::string read_name(const Data& table) {
    const Data& name = table["name"];
    if (name.text().size() > longest_name_bytes) {
        name.fail("a name can have up to " + std::to_string(longest_name_bytes) + " bytes");
    }
    return tama::printable(name.text());
}

void read_shape(const Data& table, Shape& shape) {
    if (const Data* word = table.find("shape")) {
        shape =
            static_cast<Shape>(word->choice({"dart", "wheel", "hulk", "bloom", "gear", "star"}));
    }
}

Mirror read_mirror(const Data& table) {
    const Data* word = table.find("mirror");
    if (!word) return Mirror::no;
    if (word->kind() == Data::Kind::flag) return word->flag() ? Mirror::yes : Mirror::no;
    return static_cast<Mirror>(word->choice({"no", "yes", "both", "alternate"}));
}

void read_curve(const Data& table, LaserPlan& plan) {
    table.allow({"speed", "length", "bend", "wave", "wavelength"});
    float bend = 0;
    float wave = 0;
    float wavelength = 240;
    table.read("speed", plan.speed, 1, 8);
    table.read("length", plan.length, 40, 400);
    table.read("bend", bend, -120, 120);
    table.read("wave", wave, -60, 60);
    table.read("wavelength", wavelength, 150, 2000);
    plan.curve = plot_curve(bend, wave, wavelength);
}

tama::Color read_laser_color(const Data& table, const Rules& rules) {
    const Data* word = table.find("color");
    std::string names;
    for (const auto& [name, color] : rules.colors) {
        if (!word || word->text() == name) return color;
        names += (names.empty() ? "" : ", ") + name;
    }
    table["color"].fail("'color' must be one of " + names);
}

Vec2 read_nearby(const Data& table, std::string_view key) {
    Vec2 point;
    table.read(key, point);
    if (tama::max(tama::abs(point.x), tama::abs(point.y)) > field.h) {
        table[key].fail("'" + std::string{key} + "' can be up to 480 units each way");
    }
    return point;
}

LaserPlan read_laser(const Data& table, const Rules& rules) {
    table.allow({"first", "every", "count", "more", "heading", "apart", "shift", "offset", "step",
                 "mirror", "warn", "width", "color", "lasts", "turn", "curve"});
    LaserPlan plan{.offset = read_nearby(table, "offset"),
                   .step = read_nearby(table, "step"),
                   .mirror = read_mirror(table),
                   .color = read_laser_color(table, rules)};
    read_time(table, "first", plan.first, 0.1, 999);
    read_time(table, "every", plan.every, 0.1, 999);
    table.read("count", plan.count, 0, 32);
    table.read("more", plan.more, 0, 32);
    if (table.find("heading")) table.read("heading", plan.heading.emplace(), -360, 360);
    if (table.find("apart")) table.read("apart", plan.apart.emplace(), -360, 360);
    table.read("shift", plan.shift, -360, 360);
    read_time(table, "warn", plan.warn, 0.5, 10);
    table.read("width", plan.width, 6, 60);
    read_time(table, "lasts", plan.lasts, 0.2, 60);
    table.read("turn", plan.turn, -90, 90);
    plan.turn /= tama::ticks_per_second;
    if (const Data* curve = table.find("curve")) {
        if (table.find("lasts") || table.find("turn")) {
            curve->fail("'lasts' and 'turn' are for a beam, which has no 'curve'");
        }
        read_curve(*curve, plan);
    }
    return plan;
}

std::vector<LaserPlan> read_lasers(const Data& owner, const Rules& rules) {
    std::vector<LaserPlan> plans;
    for (const Data& table : tables(owner, "lasers")) plans.push_back(read_laser(table, rules));
    return plans;
}

void read_route(const Data& table, Phase& phase) {
    if (const Data* route = table.find("route")) {
        phase.route.clear();
        for (const Data& point : limited(*route)) {
            phase.route.push_back(point.point());
            if (!field.contains(phase.route.back())) {
                point.fail("a boss must stay in the field, which is 400 wide and 480 high");
            }
        }
        if (phase.route.empty()) route->fail("a route needs at least one point");
    }
    phase.sway = read_nearby(table, "sway");
    for (const Vec2 point : phase.route) {
        if (!field.contains(point - phase.sway) || !field.contains(point + phase.sway)) {
            table["sway"].fail("this sway takes the boss out of the field");
        }
    }
}

Track read_path(const Data& table) {
    table.allow({"speed", "points"});
    float speed = 2;
    table.read("speed", speed, 0.2, 20);

    std::vector<Waypoint> points;
    for (const Data& point : limited(table["points"])) {
        const bool is_list = point.kind() == Data::Kind::list;
        const auto parts = is_list ? point.items() : std::span<const Data>{};
        if (parts.size() != 2 && parts.size() != 3) {
            point.fail("a point is [x, y], or [x, y, seconds to stay there]");
        }
        const tama::Vec2d at{parts[0].number(airspace.x, airspace.right()),
                             parts[1].number(airspace.y, airspace.bottom())};
        const double stay = parts.size() == 3 ? parts[2].number(0, longest_flight_seconds) : 0;
        points.push_back({at.as<float>(), ticks_in(stay)});
    }
    if (points.size() < 2) table["points"].fail("a path needs at least two points");

    Track track = plot_track(points, speed, ticks_in(longest_flight_seconds));
    if (std::ssize(track) > ticks_in(longest_flight_seconds)) {
        table.fail("this path takes more than " + std::to_string(longest_flight_seconds) +
                   " seconds to fly");
    }
    return track;
}

class StageReader {
public:
    StageReader(tama::Setup& setup, const Rules& rules, const std::string& name, Trial trial)
        : setup_(setup), rules_(rules), name_(name), trial_(trial),
          file_(setup.content.data(name)) {}

    Stage read() {
        file_.allow({"name", "music", "backdrop", "color", "enemy", "path", "part"});
        Stage stage{.name = read_name(file_)};
        // Words, not file names, so that a stage cannot reach for media outside the game.
        if (const Data* music = file_.find("music")) {
            stage.tune = static_cast<int>(music->choice({"stage1", "stage2", "stage3"}));
        }
        if (const Data* backdrop = file_.find("backdrop")) {
            stage.backdrop = static_cast<Backdrop>(backdrop->choice({"tide", "works", "stars"}));
        }
        file_.read("color", stage.color);
        stage.color.a = 255;
        for (const Data& kind : named_tables(file_, "enemy")) stage.kinds.push_back(enemy(kind));
        for (const Data& path : named_tables(file_, "path"))
            stage.tracks.push_back(read_path(path));
        for (const Data& table : tables(file_, "part")) stage.parts.push_back(part(table));
        if (stage.parts.empty()) file_.fail("a stage needs at least one [[part]]");
        stage.phase_count = phases_;
        return stage;
    }

private:
    tama::Pattern pattern(const Data& entry) {
        std::string written = entry.text();
        std::ranges::replace(written, '\\', '/');
        tama::Pattern& known = patterns_[written];
        if (known) return known;

        const std::string beside = tama::Content::beside(name_, written);
        const std::string built_in = "patterns/" + written;
        const bool is_beside = setup_.content.has(beside);
        if (!is_beside && !setup_.content.has(built_in)) {
            entry.fail("there is no pattern " + setup_.content.shown(beside) +
                       ", and no built-in one of that name");
        }
        known = load_pattern(setup_, is_beside ? beside : built_in, rules_.style_choice());
        if (trial_ == Trial::run) {
            for (const double rank : rules_.ranks) try_pattern(known, rank, {.enough = 0});
        }
        return known;
    }

    EnemyKind enemy(const Data& table) {
        table.allow({"shape", "radius", "health", "score", "gems", "power", "pattern", "first",
                     "every", "lasers"});
        EnemyKind kind;
        read_shape(table, kind.shape);
        table.read("radius", kind.radius, 4, 100);
        table.read("health", kind.health, 1, 1'000'000);
        table.read("score", kind.score, 0, 10'000'000);
        table.read("gems", kind.gems, 0, 100);
        table.read("power", kind.power, 0, 100);
        if (const Data* name = table.find("pattern")) kind.pattern = pattern(*name);
        read_time(table, "first", kind.first, 0, longest_flight_seconds);
        read_time(table, "every", kind.every, 0.1, longest_flight_seconds);
        kind.lasers = read_lasers(table, rules_);
        return kind;
    }

    void add_wave(const Data& wave, std::multimap<int, Spawn>& spawns) {
        wave.allow({"at", "enemy", "path", "count", "every", "offset", "step", "mirror"});
        const double at = wave["at"].number(0, 3600);
        const std::size_t kind = index_of_named(file_, wave, "enemy");
        const std::size_t track = index_of_named(file_, wave, "path");
        int count = 1;
        double every = 0.3;
        Vec2 offset;
        Vec2 step;
        wave.read("count", count, 1, 1000);
        wave.read("every", every, 0, 60);
        wave.read("offset", offset);
        wave.read("step", step);
        const Mirror mirror = read_mirror(wave);

        enemies_ += static_cast<std::size_t>(mirror == Mirror::both ? 2 * count : count);
        if (enemies_ > most_enemies) {
            wave.fail("the stage has more than " + std::to_string(most_enemies) + " enemies");
        }
        for (int i = 0; i < count; ++i) {
            Spawn spawn{ticks_in(at + every * i), kind, track,
                        offset + step * static_cast<float>(i), is_mirrored(mirror, i)};
            spawns.emplace(spawn.tick, spawn);
            spawn.mirrored = true;
            if (mirror == Mirror::both) spawns.emplace(spawn.tick, spawn);
        }
    }

    Phase phase(const Data& table) {
        table.allow({"name", "pattern", "health", "time", "bonus", "route", "stay", "glide", "sway",
                     "lasers"});
        Phase phase{.name = read_name(table),
                    .pattern = pattern(table["pattern"]),
                    .health = table["health"].integer(0, 1'000'000),
                    .time = ticks_in(table["time"].number(1, 999)),
                    .lasers = read_lasers(table, rules_),
                    .number = ++phases_};
        table.read("bonus", phase.bonus, 0, 100'000'000);
        read_time(table, "stay", phase.stay, 0, 999);
        read_time(table, "glide", phase.glide, 0.1, 999);
        read_route(table, phase);
        return phase;
    }

    BossPlan boss(const Data& table) {
        table.allow({"name", "shape", "radius", "bombs", "phase"});
        BossPlan plan{.name = read_name(table)};
        read_shape(table, plan.shape);
        table.read("radius", plan.radius, 4, 100);
        table.read("bombs", plan.bombs, 0, 8);
        for (const Data& entry : tables(table, "phase")) plan.phases.push_back(phase(entry));
        if (plan.phases.empty()) table.fail("a boss needs at least one [[part.boss.phase]]");
        return plan;
    }

    Part part(const Data& table) {
        table.allow({"waves", "boss"});
        Part part;
        std::multimap<int, Spawn> by_tick;
        for (const Data& wave : tables(table, "waves")) add_wave(wave, by_tick);
        for (const auto& [tick, spawn] : by_tick) part.spawns.push_back(spawn);
        if (const Data* plan = table.find("boss")) part.boss = boss(*plan);
        if (part.spawns.empty() && !part.boss) table.fail("a part needs waves or a boss");
        return part;
    }

    tama::Setup& setup_;
    const Rules& rules_;
    const std::string& name_;
    Trial trial_;
    Data file_;
    std::map<std::string, tama::Pattern> patterns_;
    std::size_t enemies_ = 0;
    int phases_ = 0;
};

} // namespace

Stage read_stage(tama::Setup& setup, const Rules& rules, const std::string& name, Trial trial) {
    return StageReader{setup, rules, name, trial}.read();
}

Stage built_in_stage(tama::Setup& setup, const Rules& rules, int number) {
    return read_stage(setup, rules, "stages/" + std::to_string(number) + ".toml", Trial::skip);
}

} // namespace danmaku

#include "pattern_viewer/tools.hpp"

#include "pattern_viewer/pattern_viewer.hpp"

#include <tama/run.hpp>

#include <charconv>

namespace pattern_viewer {
namespace {

void print_row(int tick, const tama::Bullet& bullet, std::FILE* out) {
    std::array<char, 128> row;
    char* next = row.data();
    const auto cell = [&](char separator, auto... number) {
        next = std::to_chars(next, &row.back(), number...).ptr;
        *next++ = separator;
    };
    cell(',', tick);
    cell(',', bullet.id);
    cell(',', bullet.at.x, std::chars_format::fixed, 4);
    cell('\n', bullet.at.y, std::chars_format::fixed, 4);
    std::fwrite(row.data(), 1, next - row.data(), out);
}

/// The viewer's run reads the file, so that the tools accept exactly what it does.
tama::Run open(const std::string& path) {
    return tama::Run{tama::game_type<Game>, {.options = {{"file", path}}}};
}

tama::Vec2d last_point(const std::vector<std::array<double, 2>>& points) {
    return {points.back()[0], points.back()[1]};
}

} // namespace

void Trace::declare(tama::OptionList& list) {
    constexpr int most = 1'000'000'000;
    list.number("ticks", ticks, 1, most, "How many ticks to run (300)");
    list.number("every", every, 1, most, "Print only every Nth tick");
    list.number("rank", rank, -most, most, "The value of $rank (0.5)");
    list.tuples("rand", rand, "V", "The value of every $rand; without it they are random");
    list.number("seed", seed, 0, most, "The seed of a random $rand (1)");
    list.tuples("emitter", emitter, "X,Y", "Where the pattern starts (240,100)");
    list.tuples("target", target, "X,Y", "What it aims at (240,420)");
}

void print_csv(const std::string& path, const Trace& trace, std::FILE* out) {
    const tama::Run run = open(path);
    tama::Bullets bullets;
    bullets.rank = trace.rank;
    if (!trace.rand.empty()) bullets.fixed_rand = trace.rand.back()[0];
    bullets.target = last_point(trace.target);
    bullets.start(run.game<Game>().pattern, {.at = last_point(trace.emitter).as<float>()});
    tama::Random random{static_cast<std::uint64_t>(trace.seed)};
    std::fputs("tick,id,x,y\n", out);
    for (int done = 0; done < trace.ticks && std::ferror(out) == 0;) {
        bullets.update(random);
        if (!bullets.faults().empty()) throw tama::Error{bullets.faults().front()};
        if (++done % trace.every != 0) continue;
        bullets.each([&](const tama::Bullet& bullet) { print_row(done, bullet, out); });
    }
}

int check(const std::string& path) {
    // About half a second's work at each rank. Moving a bullet costs less than half a step.
    constexpr std::int64_t most_steps = 100'000'000;
    int fewest_ticks = checked_ticks;
    const tama::Run run = open(path);
    const tama::Pattern pattern = run.game<Game>().pattern;
    if (const auto& warnings = tama::pattern_warnings(pattern); !warnings.empty())
        throw tama::Error{warnings.front()};
    for (const double rank : {0.5, 0.0, 1.0}) {
        tama::Bullets bullets{{.bounds = bounds}};
        bullets.rank = rank;
        bullets.aim_at(target_start);
        bullets.start(pattern, {.at = emitter_start});
        tama::Random random{1};
        int ticks = 0;
        for (std::int64_t moves = 0;
             ticks < checked_ticks && bullets.steps() + moves / 2 < most_steps; ++ticks) {
            bullets.update(random);
            moves += bullets.size();
        }
        fewest_ticks = tama::min(fewest_ticks, ticks);
        if (bullets.faults().empty()) continue;
        const tama::Text setting{" (at rank ", tama::Fixed{rank, 1}, ")"};
        throw tama::Error{bullets.faults().front() + std::string{setting}};
    }
    return fewest_ticks;
}

} // namespace pattern_viewer

#include "pattern_viewer/tools.hpp"

#include "pattern_viewer/pattern_viewer.hpp"

#include <charconv>
#include <ostream>

namespace pattern_viewer {
namespace {

void print_row(int tick, const tama::Bullet& bullet, std::ostream& out) {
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
    out.write(row.data(), next - row.data());
}

std::optional<std::string> first_fault(tama::Pattern pattern, double rank) {
    tama::Bullets bullets{{.bounds = bounds}};
    bullets.rank = rank;
    bullets.aim_at(target_start);
    bullets.start(pattern, {.at = emitter_start});
    tama::Random random{1};
    for (int tick = 0; tick < 10 * tama::ticks_per_second; ++tick) bullets.update(random);
    if (bullets.faults().empty()) return std::nullopt;
    return bullets.faults().front() +
           std::string{tama::Text{" (at rank ", tama::Fixed{rank, 1}, ")"}};
}

} // namespace

void print_csv(tama::File file, const Trace& trace, std::ostream& out) {
    const auto program = tama::compile_pattern(file);
    tama::Bullets bullets;
    bullets.rank = trace.rank;
    bullets.fixed_rand = trace.rand;
    bullets.target = trace.target;
    bullets.start(tama::Pattern{program.get()}, {.at = trace.emitter.as<float>()});
    tama::Random random{trace.seed};
    out << "tick,id,x,y\n";
    for (int done = 0; done < trace.ticks && out;) {
        bullets.update(random);
        if (!bullets.faults().empty()) throw tama::Error{bullets.faults().front()};
        if (++done % trace.every != 0) continue;
        bullets.each([&](const tama::Bullet& bullet) { print_row(done, bullet, out); });
    }
}

std::vector<std::string> check(tama::File file) try {
    const auto program = tama::compile_pattern(file);
    const tama::Pattern pattern{program.get()};
    std::vector<std::string> problems = tama::pattern_warnings(pattern);
    for (const double rank : {0.5, 0.0, 1.0}) {
        if (auto fault = first_fault(pattern, rank)) {
            problems.push_back(std::move(*fault));
            break;
        }
    }
    return problems;
} catch (const tama::Error& error) {
    return {error.what()};
}

} // namespace pattern_viewer

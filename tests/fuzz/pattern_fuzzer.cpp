// Any bytes are either refused with an `Error` or run, finitely, just as their copy does, and
// as they do with no shared scripts.
#include "sim/bullets/random_pattern.hpp"
#include "sim/bullets/unshared.hpp"

#include <tama/bullets.hpp>

#include <cmath>
#include <cstdlib>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

void require(bool condition) {
    if (!condition) std::abort();
}

/// Checks every bullet, and returns a sum that any change would alter.
double survey(const tama::Bullets& bullets) {
    int count = 0;
    double sum = 0;
    bullets.each([&](const tama::Bullet& bullet) {
        ++count;
        sum +=
            double{bullet.at.x} + bullet.at.y + bullet.velocity.x + bullet.velocity.y + bullet.id;
    });
    require(count == bullets.size() && std::isfinite(sum));
    return sum;
}

void play(tama::Bullets& bullets, tama::Random random, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        bullets.update(random);
        bullets.touch({.at = {240, 130}, .radius = 4, .graze_radius = 20, .absorbs = true});
    }
}

} // namespace

/// Random bytes are hardly ever BulletML, so now and then a mutation starts from a whole pattern.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
    if (size < 100 || seed % 16 == 0) {
        tama::test::RandomPattern pattern{seed};
        const std::string xml = seed % 3 == 0 ? pattern.volleys_xml() : pattern.xml();
        if (xml.size() <= max_size) size = xml.copy(reinterpret_cast<char*>(data), max_size);
    }
    return LLVMFuzzerMutate(data, size, max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::shared_ptr<const tama::PatternProgram> program;
    try {
        program = tama::compile_pattern({"fuzz.xml", {reinterpret_cast<const char*>(data), size}});
    } catch (const tama::Error& error) {
        require(std::string_view{error.what()}.starts_with("fuzz.xml:"));
        return 0;
    }
    const auto begun = [&](const tama::PatternProgram& pattern) {
        tama::Bullets pool{{.bounds = {200, 60, 80, 80}, .limit = 300}};
        pool.rank = static_cast<double>(size % 3) / 2;
        pool.start(tama::Pattern{&pattern}, {.at = {240, 100}, .loop = true});
        play(pool, tama::Random{1}, 40);
        return pool;
    };
    tama::Bullets bullets = begun(*program);
    const tama::PatternProgram unshared = tama::test::unshared(*program);
    // Sharing saves steps and memory, so without it a limit may be met sooner.
    if (const tama::Bullets apart = begun(unshared); apart.faults().empty())
        require(bullets.faults().empty() && survey(bullets) == survey(apart));

    tama::Bullets copy = bullets;
    play(bullets, tama::Random{2}, 40);
    play(copy, tama::Random{2}, 40);
    require(bullets.size() <= 300 && survey(bullets) == survey(copy));
    return 0;
}

#pragma once

#include <tama/bullets.hpp>

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace tama::test {

/// A file with a top action of `commands`, and `rest` beside it.
inline std::string pattern_with(const std::string& commands, const std::string& rest = {}) {
    return "<bulletml><action label='top'>" + commands + "</action>" + rest + "</bulletml>";
}

inline std::string repeated(const std::string& text, int count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

inline std::string loop(const std::string& times, const std::string& commands) {
    return "<repeat><times>" + times + "</times><action>" + commands + "</action></repeat>";
}

inline std::vector<Bullet> listed(const Bullets& bullets) {
    std::vector<Bullet> all;
    bullets.each([&](const Bullet& bullet) { all.push_back(bullet); });
    return all;
}

/// A pool in which one pattern has started at the origin, with its target to the right.
struct Range {
    explicit Range(const std::string& xml, const Bullets::Options& options = {},
                   const Launch& launch = {})
        : bullets(options), emitter(start(xml, launch, options.styles)) {
        bullets.target = {100, 0};
    }

    Emitter start(const std::string& xml, const Launch& launch = {},
                  std::span<const BulletStyle> styles = {}) {
        programs.push_back(compile_pattern({"test.xml", xml}, {styles}));
        return bullets.start(Pattern{programs.back().get()}, launch);
    }

    std::vector<Bullet> play(int ticks) {
        run(ticks);
        return listed(bullets);
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) bullets.update(random);
    }

    std::string fault() const {
        return bullets.faults().empty() ? "no fault" : bullets.faults().back();
    }

    std::vector<std::shared_ptr<const PatternProgram>> programs;
    Bullets bullets;
    Emitter emitter;
    Random random{1};
};

inline testing::AssertionResult close_to(Vec2 actual, Vec2 expected) {
    if (distance(actual, expected) < 1e-3F) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "(" << actual.x << ", " << actual.y << ") is not ("
                                       << expected.x << ", " << expected.y << ")";
}

} // namespace tama::test

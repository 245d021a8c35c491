#pragma once

#include <tama/tama.hpp>

namespace tama::test {

/// Keeps all that matters in `Scenes::shared`, and earns `Wage` coins a tick.
template <int Wage>
struct Purse {
    static constexpr Info info{.name = "purse"};

    struct Coins {
        int count = 0;
        void inspect(Inspector& out) const { out("count", count); }
    };

    struct Earning {
        int age = 0;
        void update(Tick& /*tick*/, Scenes<Coins>& stack) {
            ++age;
            stack.shared.count += Wage;
        }
        static void draw(Canvas& /*canvas*/) {}
        void inspect(Inspector& out) const { out("age", age); }
    };

    Purse() { scenes.push(Earning{}); }
    void update(Tick& tick) { scenes.update(tick); }
    void draw(Canvas& canvas) const { scenes.draw(canvas); }
    void inspect(Inspector& out) const { scenes.inspect(out); }

    Scenes<Coins> scenes;
};

} // namespace tama::test

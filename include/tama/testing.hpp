// Tests of a game, with no display and in any test framework:
//
//     tama::Playtest<Dot> test;
//     test.play(20, "1 +right\n11 -right");
//     assert(test.game().at.x == 360);
//     assert(test.picture().at(360, 240) == tama::white);
#pragma once

#include <tama/picture.hpp>
#include <tama/run.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace tama {

/// A `Playtest` of a game whose type is known only at run time. Every failure throws `Error`.
class AnyPlaytest {
public:
    explicit AnyPlaytest(const GameType& type, const Start& start = {}) : run(type, start) {}

    /// Plays `ticks` updates from an input script, whose update 1 is the next. Nothing is held at
    /// its start. Like every way of playing here, it stops early when the game is over.
    void play(std::int64_t ticks, std::string_view script = {});

    /// Lets the game's bot play.
    void play_bot(std::int64_t ticks);

    /// The value that `inspect` names at a path such as `balls[0].x`, as JSON.
    std::string field(std::string_view path) const;

    /// The number at such a path.
    double number(std::string_view path) const;

    /// What the game shows now; a `size` of zero is one pixel for each field unit.
    Picture picture(Vec2i size = {}) const { return tama::picture(run, size); }

    /// From now on, each update is also made on copies, and throws if they come out otherwise.
    void check_determinism() { checks_determinism_ = true; }

    Run run;

protected:
    /// With no `script`, the bot plays. True if `done` came to hold.
    bool advance(std::int64_t ticks, std::optional<std::string_view> script,
                 const std::function<bool()>& done = {});

private:
    bool checks_determinism_ = false;
};

/// One run of a game under test. A copy goes on independently.
template <class Game>
class Playtest : public AnyPlaytest {
public:
    explicit Playtest(const Start& start = {}) : AnyPlaytest(game_type<Game>, start) {}

    /// To read, or to arrange a situation.
    Game& game() { return run.template game<Game>(); }
    const Game& game() const { return run.template game<Game>(); }

    /// Plays a script until `condition(game)` holds; false if it does not within `ticks`.
    template <class Condition>
    [[nodiscard]] bool play_until(Condition condition, std::int64_t ticks,
                                  std::string_view script = {}) {
        return advance(ticks, script, [&] { return condition(game()); });
    }

    /// The same, with the bot playing.
    template <class Condition>
    [[nodiscard]] bool play_bot_until(Condition condition, std::int64_t ticks) {
        return advance(ticks, std::nullopt, [&] { return condition(game()); });
    }
};

/// How many pixels have this colour, within `tolerance` (0 to 255) in each channel. An empty
/// `area`, in pixels, is the whole picture.
int count_pixels(const Picture& picture, Color color, Rect area = {}, int tolerance = 0);

/// Compares with a PNG file, within `tolerance` in each channel. If they differ, or there is no
/// such file, it says how, and saves the picture beside it as `NAME.new.png`.
std::optional<std::string> picture_difference(const Picture& picture, const std::string& png_path,
                                              int tolerance = 0);

} // namespace tama

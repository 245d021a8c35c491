#pragma once

#include <tama/error.hpp>
#include <tama/options.hpp>
#include <tama/text.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace danmaku {

enum class Difficulty : std::uint8_t { easy, normal, hard, lunatic };

inline constexpr std::array<std::string_view, 4> difficulty_names{"easy", "normal", "hard",
                                                                  "lunatic"};
inline constexpr int stage_count = 3;

struct Options {
    Difficulty difficulty = Difficulty::normal;
    int practice = 0; ///< the one stage to play; 0 is the whole game
    int phase = 0;    ///< the boss phase to start at, counted from 1; 0 is the stage's start
    tama::Path stage;
    bool endless = false;
    tama::Path patterns;
    bool drill = false; ///< only `phase`, which starts again after each hit
    int players = 1;

    bool is_endless() const { return endless || patterns.given(); }

    void declare(tama::OptionList& list) {
        const auto& names = difficulty_names;
        list.choice("difficulty", difficulty, {names[0], names[1], names[2], names[3]},
                    "How dense and fast the patterns are");
        list.number("practice", practice, 0, stage_count, "Play only this stage");
        list.path("stage", stage, "Play a stage file");
        list.number("phase", phase, 0, 1000,
                    "With --practice or --stage: start at this boss phase");
        list.flag("endless", endless, "Play waves until the last life is lost");
        list.path("patterns", patterns, "Endless mode with a folder of BulletML files");
        list.flag("drill", drill, "With --phase: only that phase, again after each hit");
        list.number("players", players, 1, 2, "Ships, which share their lives, bombs and score");

        const int single_stages = int{practice > 0} + int{stage.given()};
        if (single_stages + int{is_endless()} > 1) {
            throw tama::Error("choose only one of --practice, --stage and endless mode");
        }
        if (phase > 0 && single_stages == 0)
            throw tama::Error("--phase needs --practice or --stage");
        if (drill && phase == 0) throw tama::Error("--drill needs --phase");
        if (drill && players > 1) throw tama::Error("--drill is for one player");
        list.name_mode(mode_name());
    }

    tama::Text mode_name() const {
        tama::Text name{is_endless() ? "Endless" : "Full game"};
        if (practice > 0) name = tama::Text{"Stage ", practice};
        if (phase > 0) name.add(drill ? " drill " : " from phase ").add(phase);
        name.add(", ").add(difficulty_names[static_cast<std::size_t>(difficulty)]);
        return players > 1 ? name.add(", two ships") : name;
    }
};

} // namespace danmaku

// What is chosen before a run, and what is kept after it.
#pragma once

#include "rivals.hpp"

#include <tama/options.hpp>
#include <tama/saved.hpp>
#include <tama/text.hpp>

namespace tennis {

struct Options {
    int rival = 0; ///< counted from 1
    bool versus = false;
    int sets = 1;

    bool is_match() const { return versus || rival > 0; }

    void declare(tama::OptionList& list) {
        list.number("rival", rival, 0, static_cast<int>(rivals.size()),
                    "Play a match against the computer, of strength 1 to 5");
        list.flag("versus", versus, "Play a match against a friend");
        list.number("sets", sets, 1, 3, "The sets that win a match");
        const std::string_view against = versus ? "a friend" : rivals[tama::max(rival - 1, 0)].name;
        tama::Text match{"Against ", against};
        if (sets > 1) match.add(", best of ").add(2 * sets - 1);
        list.name_mode(is_match() ? match.view() : "Solo");
    }
};

struct Progress {
    std::array<int, rivals.size()> wins{};
    int longest_rally = 0;

    void declare(tama::SavedFields& fields) {
        fields.total("wins", wins);
        fields.highest("longest_rally", longest_rally);
    }
};

} // namespace tennis

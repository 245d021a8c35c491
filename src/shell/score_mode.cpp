#include "shell/score_mode.hpp"

#include "base/strings.hpp"

#include <tama/error.hpp>

#include <algorithm>

namespace tama {
namespace {

/// One option's part of a table's name.
struct ModeWord {
    std::string text;
    std::string_view choices; ///< if it is a choice's default, all of that choice's words
};

/// Takes `word` off the front of `name`, if it stands there.
bool take_word(std::string_view& name, std::string_view word) {
    if (!name.starts_with(word) || (name.size() > word.size() && name[word.size()] != ' '))
        return false;
    name.remove_prefix(min(word.size() + 1, name.size()));
    return true;
}

/// Whether `name` is these words, less some defaults of choices.
bool names_mode(std::string_view name, const std::vector<ModeWord>& words) {
    for (const ModeWord& word : words) {
        if (take_word(name, printable(word.text))) continue;
        if (word.choices.empty()) return false;
        // Two choices may share words, as "on" and "off"; then the first has them.
        for (const std::string_view other : split(word.choices, "|"))
            if (take_word(name, other)) return false;
    }
    return name.empty();
}

/// Out of line, so that the page of a game with no choice need not fetch it.
[[gnu::noinline]] void take_older_name(std::string& mode, const std::vector<ModeWord>& words,
                                       const Scores& scores) {
    bool found = false;
    for (const std::string& name : scores.modes()) {
        // Of several, the longest name is the latest.
        if (!names_mode(name, words) || (found && name.size() <= mode.size())) continue;
        mode = name;
        found = true;
    }
}

} // namespace

std::optional<std::string> score_mode(const Run& run, const Scores& scores) {
    if (!run.type().has_score || !run.type().has_end) return std::nullopt;
    OptionList defaults;
    run.type().declare(defaults);
    std::vector<ModeWord> words;
    std::string mode;
    bool has_default_choice = false;
    for (const OptionValue& value : run.options()) {
        const bool is_default = std::ranges::count(defaults.values(), value) > 0;
        const OptionSpec& spec =
            *std::ranges::find(defaults.specs(), value.name, &OptionSpec::name);
        ModeWord word;
        if (spec.kind == OptionSpec::Kind::choice) {
            word.text = value.text; // also the default, which a later version may change
            if (is_default) word.choices = spec.form;
            has_default_choice = has_default_choice || is_default;
        } else if (is_default) {
            continue;
        } else if (spec.kind == OptionSpec::Kind::flag) {
            word.text = value.text == "true" ? value.name : "no " + value.name;
        } else if (spec.kind == OptionSpec::Kind::single) {
            word.text = value.name + ' ' + value.text;
        } else {
            return std::nullopt;
        }
        mode.append(words.empty() ? "" : " ").append(word.text);
        words.push_back(std::move(word));
    }
    if (has_default_choice) take_older_name(mode, words, scores);
    return mode;
}

} // namespace tama

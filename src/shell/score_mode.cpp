#include "shell/score_mode.hpp"

#include "base/strings.hpp"

#include <tama/error.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace tama {
namespace {

/// The name that a new table for these options gets. None if they name files.
std::optional<std::string> spelt_mode(const OptionValues& values, const OptionList& defaults) {
    std::string mode;
    bool first = true;
    for (const OptionValue& value : values) {
        const auto kind = std::ranges::find(defaults.specs(), value.name, &OptionSpec::name)->kind;
        // A choice is spelt out at its default too, which a later version may change.
        if (kind != OptionSpec::Kind::choice && std::ranges::count(defaults.values(), value) > 0)
            continue;
        if (kind == OptionSpec::Kind::path || kind == OptionSpec::Kind::repeated)
            return std::nullopt;
        if (!std::exchange(first, false)) mode += ' ';
        if (kind == OptionSpec::Kind::flag) {
            mode.append(value.text == "true" ? "" : "no ").append(value.name);
        } else {
            mode.append(kind == OptionSpec::Kind::single ? value.name + ' ' : "")
                .append(value.text);
        }
    }
    return printable(mode); // as the file holds it
}

/// Reads the words of a table's name back into options, of which any may be missing. Where two
/// could have a word, as "on", the first has it.
struct ModeReader {
    static constexpr std::size_t longest = 200;

    bool read(std::string_view words, std::span<const OptionSpec> specs) {
        if (words.empty()) return true;
        if (specs.size() <= too_few[words.size()]) return false;
        if (read_first(words, specs) || read(words, specs.subspan(1))) return true;
        too_few[words.size()] = specs.size();
        return false;
    }

    /// The same, where the words start with the first of `specs`.
    bool read_first(std::string_view words, std::span<const OptionSpec> specs) {
        const OptionSpec& spec = specs.front();
        const auto reads = [&](std::string_view spelt, std::string_view text) {
            if (!words.starts_with(spelt)) return false;
            const std::string_view rest = words.substr(spelt.size());
            const bool goes_on = rest.size() > 1 && rest.front() == ' ';
            if (!rest.empty() && !(goes_on && read(rest.substr(1), specs.subspan(1)))) return false;
            values.push_back({spec.name, std::string{text}});
            return true;
        };
        if (spec.kind == OptionSpec::Kind::flag)
            return reads(spec.name, "true") || reads("no " + spec.name, "false");
        if (spec.kind == OptionSpec::Kind::choice) {
            return std::ranges::any_of(split(spec.form, "|"),
                                       [&](std::string_view word) { return reads(word, word); });
        }
        const std::string head = spec.name + ' ';
        if (spec.kind != OptionSpec::Kind::single || !words.starts_with(head)) return false;
        // A text may have spaces of its own.
        for (std::size_t end = head.size(); end <= words.size(); ++end) {
            if (reads(words.substr(0, end), words.substr(0, end).substr(head.size()))) return true;
        }
        return false;
    }

    OptionValues values;

    /// By the length of the words that are left: how many of the last options are known not to read
    /// them. Without it, each way to deal the words to the options would be tried.
    std::array<std::size_t, longest + 1> too_few{};
};

/// The options of the runs in a table, if today's game can have such runs.
std::optional<OptionList> options_of_mode(const GameType& game, const OptionList& defaults,
                                          std::string_view mode) {
    ModeReader reader;
    if (mode.size() > ModeReader::longest || !reader.read(mode, defaults.specs()))
        return std::nullopt;
    try {
        OptionList list{std::move(reader.values)};
        game.declare(list);
        return list;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<std::string> score_mode(const Run& run, const Scores& scores) {
    if (!run.type().has_score || !run.type().has_end) return std::nullopt;
    if (run.options().empty()) return "";
    OptionList defaults;
    run.type().declare(defaults);
    auto mode = spelt_mode(run.options(), defaults);
    if (!mode || !scores.table(*mode).empty()) return mode;

    std::optional<std::string> older; // of several, the longest is the latest
    for (const std::string& name : scores.modes()) {
        const auto options = options_of_mode(run.type(), defaults, name);
        if (options && spelt_mode(options->values(), defaults) == mode &&
            (!older || name.size() > older->size()))
            older = name;
    }
    return older ? older : mode;
}

std::string mode_title(const GameType& game, const std::string& mode) {
    OptionList defaults;
    game.declare(defaults);
    if (defaults.specs().empty()) return mode;
    const auto options = options_of_mode(game, defaults, mode);
    return options && !options->mode_name().empty() ? options->mode_name() : mode;
}

} // namespace tama

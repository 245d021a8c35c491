#include "shell/score_mode.hpp"

#include "base/strings.hpp"

#include <tama/error.hpp>

#include <algorithm>
#include <utility>

namespace tama {
namespace {

/// The name that a new table for these options gets. None if they name files.
[[gnu::noinline]] std::optional<std::string> spelt_mode(const OptionValues& values,
                                                        const OptionList& defaults) {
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
    return mode;
}

/// Reads the words of a table's name back into options, of which any may be missing. Where two
/// could have a word, as "on", the first has it.
bool read_mode(std::string_view words, std::span<const OptionSpec> specs, OptionValues& values) {
    if (words.empty() || specs.empty()) return words.empty();
    const OptionSpec& spec = specs.front();
    const auto reads = [&](const std::string& spelt, std::string_view text) {
        const std::string_view rest = words.substr(min(spelt.size(), words.size()));
        if (!words.starts_with(spelt) || (!rest.empty() && rest.front() != ' ') ||
            !read_mode(rest.substr(rest.empty() ? 0 : 1), specs.subspan(1), values)) {
            return false;
        }
        values.push_back({spec.name, std::string{text}});
        return true;
    };
    if (spec.kind == OptionSpec::Kind::choice) {
        for (const std::string_view word : split(spec.form, "|"))
            if (reads(std::string{word}, word)) return true;
    } else if (spec.kind == OptionSpec::Kind::flag) {
        if (reads(spec.name, "true") || reads("no " + spec.name, "false")) return true;
    } else if (const std::string head = spec.name + ' ';
               spec.kind == OptionSpec::Kind::single && words.starts_with(head)) {
        // A text may have spaces of its own.
        for (std::size_t end = head.size(); end <= words.size(); ++end) {
            if (reads(std::string{words.substr(0, end)}, words.substr(0, end).substr(head.size())))
                return true;
        }
    }
    return read_mode(words, specs.subspan(1), values);
}

/// The options of the runs in a table, if today's game can have such runs.
[[gnu::noinline]] std::optional<OptionList>
options_of_mode(const GameType& game, const OptionList& defaults, std::string_view mode) {
    constexpr std::size_t longest = 200; // bounds the time of reading
    OptionValues values;
    if (mode.size() > longest || !read_mode(mode, defaults.specs(), values)) return std::nullopt;
    try {
        OptionList list{std::move(values)};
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
        if (options && options->values() == run.options() &&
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

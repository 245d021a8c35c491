#include "base/strings.hpp"

#include <tama/error.hpp>
#include <tama/options.hpp>

#include <fmt/format.h>

#include <cmath>

namespace tama {
namespace {

[[noreturn]] void refuse_option(std::string_view name, std::string_view wanted,
                                std::string_view given) {
    throw Error(fmt::format("--{} needs {}, not '{}'", name, wanted, given));
}

template <class Number>
Number option_number(std::string_view name, std::string_view given, Number low, Number high) {
    const auto value = parse_number<Number>(given);
    if (value && *value >= low && *value <= high) return *value;
    const auto* kind = std::is_integral_v<Number> ? "a whole number" : "a number";
    refuse_option(name, fmt::format("{} from {} to {}", kind, low, high), given);
}

} // namespace

OptionList::OptionList(OptionValues given) : given_(std::move(given)) {}

/// Notes the option, and returns the last text given for it, or null.
const std::string* OptionList::declare(OptionSpec::Kind kind, std::string_view name,
                                       std::string_view form, std::string_view help) {
    specs_.push_back({kind, std::string{name}, std::string{form}, std::string{help}});
    const std::string* last = nullptr;
    for (const OptionValue& value : given_) {
        if (value.name == name) last = &value.text;
    }
    return last;
}

void OptionList::flag(std::string_view name, bool& value, std::string_view help) {
    if (const auto* given = declare(OptionSpec::Kind::flag, name, "", help)) {
        value = same_word(*given, "true");
        if (!value && !same_word(*given, "false")) refuse_option(name, "true or false", *given);
    }
    values_.push_back({std::string{name}, value ? "true" : "false"});
}

void OptionList::number(std::string_view name, int& value, int low, int high,
                        std::string_view help) {
    const auto* given = declare(OptionSpec::Kind::single, name, "N", help);
    // A default outside the range means "not chosen", and comes back in a replay's header.
    if (given && *given != fmt::to_string(value)) value = option_number(name, *given, low, high);
    values_.push_back({std::string{name}, fmt::to_string(value)});
}

void OptionList::number(std::string_view name, double& value, double low, double high,
                        std::string_view help) {
    const auto* given = declare(OptionSpec::Kind::single, name, "X", help);
    if (given && *given != fmt::to_string(value)) value = option_number(name, *given, low, high);
    values_.push_back({std::string{name}, fmt::to_string(value)});
}

void OptionList::text(std::string_view name, std::string& value, std::string_view help) {
    if (const auto* given = declare(OptionSpec::Kind::single, name, "TEXT", help)) value = *given;
    values_.push_back({std::string{name}, value});
}

void OptionList::path(std::string_view name, Path& value, std::string_view help) {
    if (const auto* given = declare(OptionSpec::Kind::path, name, "PATH", help)) {
        if (given->empty()) refuse_option(name, "a path", *given);
        value.name = *given;
    }
    if (value.given()) values_.push_back({std::string{name}, value.name});
}

// cmake/page/split.py looks for it.
[[gnu::noinline]] std::size_t OptionList::choose(std::string_view name, std::size_t index,
                                                 std::span<const std::string_view> words,
                                                 std::string_view help) {
    const std::string form = fmt::to_string(fmt::join(words, "|"));
    if (const auto* given = declare(OptionSpec::Kind::choice, name, form, help)) {
        for (index = 0; index < words.size() && !same_word(words[index], *given);) ++index;
        if (index == words.size()) refuse_option(name, "one of " + form, *given);
    }
    if (index >= words.size()) throw Error(fmt::format("--{} has no word for {}", name, index));
    values_.push_back({std::string{name}, std::string{words[index]}});
    return index;
}

void OptionList::flat_tuples(std::string_view name, std::vector<double>& flat, std::size_t count,
                             std::string_view form, std::string_view help) {
    if (declare(OptionSpec::Kind::repeated, name, form, help)) flat.clear();
    for (const OptionValue& given : given_) {
        if (given.name != name) continue;
        const auto parts = split(given.text, ",");
        for (const std::string_view part : parts) {
            const auto number = parse_number<double>(part);
            if (parts.size() != count || !number || !std::isfinite(*number)) {
                refuse_option(name, fmt::format("{} finite numbers, {}", count, form), given.text);
            }
            flat.push_back(*number);
        }
    }
    for (std::size_t first = 0; first < flat.size(); first += count) {
        const std::span tuple{&flat[first], count};
        values_.push_back({std::string{name}, fmt::to_string(fmt::join(tuple, ","))});
    }
}

} // namespace tama

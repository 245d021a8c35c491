#include "shell/option_table.hpp"

#include <algorithm>
#include <utility>

namespace tama {

void OptionTable::add(std::string name, std::string form, std::string help, Take take) {
    if (name == names_[0].name) names_[0].name = "tama-help";
    while (std::ranges::count(names_, name, &OptionName::name) > 0) name.insert(0, "tama-");
    names_.push_back({std::move(name), !form.empty()});
    entries_.push_back({group_, std::move(form), std::move(help), std::move(take)});
}

void OptionTable::flag(const std::string& name, bool& value, std::string help) {
    add(name, "", std::move(help), [&value, name](const std::string& given) {
        value = given == "true";
        if (!value && given != "false") {
            throw Error(fmt::format("--{} needs true or false, not '{}'", name, given));
        }
    });
}

void OptionTable::file(const std::string& name, std::string& path, std::string help) {
    add(name, "FILE", std::move(help), [&path, name](const std::string& given) {
        if (given.empty()) throw Error(fmt::format("--{} needs the name of a file", name));
        path = given;
    });
}

void OptionTable::choice(const std::string& name, const std::string& words, std::string help,
                         std::function<void(std::size_t)> take) {
    add(name, words, std::move(help),
        [name, words, take = std::move(take)](const std::string& given) {
            const auto choices = split(words, "|");
            for (std::size_t index = 0; index < choices.size(); ++index) {
                if (same_word(choices[index], given)) return take(index);
            }
            throw Error(fmt::format("--{} needs one of {}, not '{}'", name, words, given));
        });
}

std::optional<std::vector<std::string>> OptionTable::parse(CommandLine words) const {
    const std::vector<Argument> arguments = split_arguments(words, names_);
    if (std::ranges::count(arguments, std::size_t{0}, &Argument::option) > 0) return std::nullopt;
    std::vector<std::string> others;
    for (const auto& [option, given] : arguments) {
        std::string value = given.value_or("true");
        if (!option) {
            others.push_back(std::move(value));
            continue;
        }
        if (!names_[*option].takes_value) {
            const std::string word = lower_case(value);
            if (word == "true" || word == "yes" || word == "on" || word == "1") value = "true";
            if (word == "false" || word == "no" || word == "off" || word == "0") value = "false";
        }
        entries_[*option].take(value);
    }
    return others;
}

std::string OptionTable::help() const {
    std::string text;
    std::string_view group;
    // Help itself comes last.
    for (std::size_t count = 1; count <= entries_.size(); ++count) {
        const std::size_t index = count % entries_.size();
        const Entry& entry = entries_[index];
        if (std::exchange(group, entry.group) != entry.group) text += fmt::format("\n{}:\n", group);
        const auto synopsis =
            fmt::format("{}--{} {}", index == 0 ? "-h, " : "", names_[index].name, entry.form);
        text += fmt::format("  {:<33} {}\n", synopsis, entry.help);
    }
    return text;
}

} // namespace tama

#pragma once

#include "base/strings.hpp"
#include "platform/arguments.hpp"

#include <fmt/core.h>

#include <functional>
#include <limits>

namespace tama {

/// A program's options: what each does when it is given, and their help. Mistakes throw `Error`.
class OptionTable {
public:
    using Take = std::function<void(const std::string& value)>;

    /// The heading in the help of the options that are added next.
    void group(std::string_view heading) { group_ = heading; }

    /// With no `form` it is a flag, whose value is "true" unless it was given one. If the name is
    /// taken, as by a game's own option, this one becomes `--tama-NAME`.
    void add(std::string name, std::string form, std::string help, Take take);

    void flag(const std::string& name, bool& value, std::string help);
    void file(const std::string& name, std::string& path, std::string help);

    /// Gives `take` the place of the chosen one among `words`, which has bars between them.
    void choice(const std::string& name, const std::string& words, std::string help,
                std::function<void(std::size_t)> take);

    /// A whole number that is not negative.
    template <class Number>
    void count(const std::string& name, std::optional<Number>& value, std::string help) {
        add(name, "N", std::move(help), [&value, name](const std::string& given) {
            value = parse_number<Number>(given);
            if (value && !trimmed(given).starts_with('-')) return;
            throw Error(fmt::format("--{} needs a whole number from 0 to {}, not '{}'", name,
                                    std::numeric_limits<Number>::max(), given));
        });
    }

    /// Acts on the options among `words`, and gives the other words. Nothing if help was asked for.
    std::optional<std::vector<std::string>> parse(CommandLine words) const;

    std::string help() const;

private:
    struct Entry {
        std::string_view group;
        std::string form;
        std::string help;
        Take take;
    };

    std::string_view group_;
    std::vector<OptionName> names_{{"help"}};
    std::vector<Entry> entries_{{"Options", "", "Print this help"}};
};

} // namespace tama

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace tama {

/// A file or folder that the player named. Read it from `Content` by this name.
struct Path {
    std::string name; ///< empty if none was given

    bool given() const { return !name.empty(); }
};

/// One option as the command line and a replay's header hold it.
struct OptionValue {
    std::string name;
    std::string text;
    friend bool operator==(const OptionValue&, const OptionValue&) = default;
};

using OptionValues = std::vector<OptionValue>;

/// What was declared about one option.
struct OptionSpec {
    enum class Kind : std::uint8_t { flag, single, choice, repeated, path };

    Kind kind = Kind::single;
    std::string name;
    std::string form; ///< what a value looks like, such as `N` or `easy|hard`
    std::string help;
};

/// What a game's `Options::declare` names its members to. Each becomes `--name` on the command
/// line, and a member's initial value is its default.
class OptionList {
public:
    /// `given` values replace the defaults; one that does not fit throws `Error`.
    explicit OptionList(OptionValues given = {});

    void flag(std::string_view name, bool& value, std::string_view help);
    void number(std::string_view name, int& value, int low, int high, std::string_view help);
    void number(std::string_view name, double& value, double low, double high,
                std::string_view help);
    void text(std::string_view name, std::string& value, std::string_view help);
    void path(std::string_view name, Path& value, std::string_view help);

    /// An enum whose values count from 0, with a word for each.
    template <class Enum>
        requires std::is_enum_v<Enum>
    void choice(std::string_view name, Enum& value, std::initializer_list<std::string_view> words,
                std::string_view help) {
        value = static_cast<Enum>(choose(name, static_cast<std::size_t>(value), words, help));
    }

    /// An option that may be repeated, each time with `Count` finite numbers between commas.
    template <std::size_t Count>
    void tuples(std::string_view name, std::vector<std::array<double, Count>>& value,
                std::string_view form, std::string_view help) {
        std::vector<double> flat;
        for (const auto& tuple : value) flat.insert(flat.end(), tuple.begin(), tuple.end());
        flat_tuples(name, flat, Count, form, help);
        value.resize(flat.size() / Count);
        for (std::size_t i = 0; i < flat.size(); ++i) value[i / Count][i % Count] = flat[i];
    }

    /// What players see in place of the options' own words, such as "rival 5", beside a score.
    /// Call it after the options that it depends on.
    void name_mode(std::string_view name) { mode_name_ = name; }
    const std::string& mode_name() const { return mode_name_; }

    const std::vector<OptionSpec>& specs() const { return specs_; }

    /// The value of every declared option, given or not, in its standard spelling.
    const OptionValues& values() const { return values_; }

private:
    const std::string* declare(OptionSpec::Kind kind, std::string_view name, std::string_view form,
                               std::string_view help);
    std::size_t choose(std::string_view name, std::size_t index,
                       std::span<const std::string_view> words, std::string_view help);
    void flat_tuples(std::string_view name, std::vector<double>& flat, std::size_t count,
                     std::string_view form, std::string_view help);

    OptionValues given_;
    OptionValues values_;
    std::vector<OptionSpec> specs_;
    std::string mode_name_;
};

} // namespace tama

#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tama {

/// A TOML file that a person also edits. It is read one statement at a time, so a syntax error
/// costs only its own statement, and it is changed in place, so all else keeps its every byte.
class TomlText {
public:
    /// Tables, then a key. Names match in any letter case.
    using Path = std::vector<std::string>;

    /// Anything else, such as a date or a list of numbers, is `monostate`.
    using Content =
        std::variant<std::monostate, bool, double, std::string, std::vector<std::string>>;

    struct Value {
        Path path;
        Content content;
        int line = 0;
        std::size_t begin = 0; ///< of its text, in bytes
        std::size_t end = 0;
        std::size_t statement = 0; ///< where the statement that holds it begins
    };

    struct Fault {
        int line = 0;
        std::string cause;
    };

    static constexpr int most_broken_lines = 200;

    explicit TomlText(std::string text);

    /// False if reading gave up after `most_broken_lines`; then use nothing else.
    bool whole() const { return whole_; }

    const std::string& text() const { return text_; }

    /// In the order of their statements.
    const std::vector<Value>& values() const { return values_; }
    const std::vector<Fault>& faults() const { return faults_; }

    /// The last value with this path, or null.
    const Value* find(const Path& path) const;

    /// Changes or adds a value, given as TOML. False, with nothing changed, if something that is
    /// there stands in its way, as `keys = 5` does for `keys.a`.
    [[nodiscard]] bool set(const Path& path, std::string_view literal);

    /// `text` as a TOML string.
    static std::string quoted(std::string_view text);

private:
    friend class TomlTextReader;

    /// Stands in a path for one of the tables under a `[[heading]]`.
    static constexpr std::string_view list_member = "[]";

    /// Somewhere that a new key can go.
    struct Opening {
        Path table;              ///< keys of this table belong here
        std::size_t implied = 0; ///< how much of their path goes without saying
        std::size_t at = 0;
        enum class Kind : char { line, first_in_braces, next_in_braces } kind = Kind::line;
    };

    bool has_room_for(const Path& path) const;
    std::string replaced(const Value& old, std::string_view literal) const;
    std::string extended(const Path& path, std::string_view literal) const;

    std::string text_;
    std::string line_end_ = "\n";
    bool whole_ = true;
    std::vector<Value> values_;
    std::vector<Fault> faults_;
    std::vector<Opening> openings_;
};

} // namespace tama

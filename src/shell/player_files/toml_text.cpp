#include "shell/player_files/toml_text.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"

#include <algorithm>

namespace tama {
namespace {

constexpr std::size_t absent = std::string_view::npos;

/// Empty if `text` is TOML.
std::string syntax_fault(std::string_view text) try {
    parse_data({"", trimmed(text)});
    return {};
} catch (const Error& error) {
    return cause_of(error);
}

/// The fewest whole lines that are TOML, or else the first line.
std::string_view first_statement(std::string_view text) {
    constexpr std::size_t longest = 4096; // bounds the time of trying again
    const auto through = [text](std::size_t at) {
        const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size() - 1);
        return text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    };
    const std::string_view line = through(0);
    if (line.find('=') == absent || trimmed(line).starts_with('#')) return line;
    for (std::size_t end = 0; end < longest; end = text.find_first_of("]}\"'", through(end).size()))
        if (syntax_fault(through(end)).empty()) return through(end);
    return line;
}

/// Adds an entry for each value under `entry.path`.
void add_values(const Data& data, TomlEntry entry, std::vector<TomlEntry>& entries) {
    if (data.kind() != Data::Kind::table) {
        entry.value = data;
        return entries.push_back(std::move(entry));
    }
    entry.path.emplace_back();
    for (const Data& member : data.items()) {
        entry.path.back() = member.key();
        add_values(member, entry, entries);
    }
}

TomlPath heading_path(const Data& data) {
    if (data.kind() == Data::Kind::list) return {"[]"}; // a [[heading]], which nothing of ours is
    if (data.items().empty()) return {};
    TomlPath path = heading_path(data.items().front());
    path.insert(path.begin(), data.items().front().key());
    return path;
}

/// `statement` with another value and the same key and comments. Empty for a table in braces.
std::string with_value(std::string_view statement, std::string_view literal) {
    // Quotes can hold any sign, so the parser says which `=` and `#` count.
    std::size_t from = statement.find('=') + 1;
    while (!syntax_fault(std::string{statement.substr(0, from)} + "0").empty())
        from = statement.find('=', from) + 1;
    from = statement.find_first_not_of(" \t", from);
    if (statement[from] == '{') return {};
    std::size_t to = statement.find('#', from);
    while (to != absent && !syntax_fault(statement.substr(0, to)).empty())
        to = statement.find('#', to + 1);
    const std::string_view old = trimmed(statement.substr(from, to - from));

    std::string text;
    if (old.find('#') != absent && old.find('\n') != absent) { // there may be comments inside it
        for (const std::string_view line : split(statement.substr(0, from + old.size()), "\n"))
            text.append("# ").append(line).append("\n");
        if (old.find('\r') != absent) text.insert(text.size() - 1, "\r");
    }
    return text.append(statement.substr(0, from))
        .append(literal)
        .append(statement.substr(from + old.size()));
}

} // namespace

std::vector<TomlEntry> toml_entries(File file) {
    constexpr int most_broken_lines = 200;
    require_text(file);
    std::string_view text = without_bom(file.bytes);
    std::vector<TomlEntry> entries;
    TomlPath heading;
    for (int line = 1, broken = 0; !text.empty();) {
        TomlEntry entry{heading, {}, {}, {}, line, first_statement(text)};
        text.remove_prefix(entry.statement.size());
        line += std::max(static_cast<int>(std::ranges::count(entry.statement, '\n')), 1);
        const std::string_view start = trimmed(entry.statement);
        if (start.empty() || start.starts_with('#')) continue;
        try {
            const Data data = parse_data({"", start});
            if (!start.starts_with('[')) {
                entry.path = heading;
                add_values(data, entry, entries);
                continue;
            }
            heading = heading_path(data);
        } catch (const Error& error) {
            if (++broken > most_broken_lines)
                throw Error({std::string{file.name}, line}, "more than 200 lines are not TOML");
            entry.fault = "this line is ignored: " + cause_of(error);
            // What follows must not count for the heading before.
            if (start.starts_with('[')) heading = {"[?]"};
        }
        entry.heading = heading;
        entries.push_back(std::move(entry));
    }
    return entries;
}

bool set_toml_value(std::string& text, const TomlPath& path, std::string_view literal) {
    const std::string line_end = text.find("\r\n") == absent ? "\n" : "\r\n";
    const std::span table{path.begin(), path.end() - 1};
    std::string changed = text.empty() || text.ends_with('\n') ? text : text + line_end;
    std::string_view old;
    std::string_view last_in_table;
    if (table.empty()) last_in_table = without_bom(changed).substr(0, 0);
    for (const TomlEntry& entry : toml_entries({"", changed})) {
        if (std::ranges::equal(entry.path, path, same_word)) old = entry.statement;
        if (std::ranges::equal(entry.heading, table, same_word)) last_in_table = entry.statement;
    }

    const std::string line = toml_key({&path.back(), 1}).append(" = ").append(literal) + line_end;
    if (!old.empty()) {
        const std::string statement = with_value(old, literal);
        if (statement.empty()) return false;
        changed.replace(old.data() - changed.data(), old.size(), statement);
    } else if (last_in_table.data() != nullptr) {
        changed.insert(last_in_table.data() + last_in_table.size() - changed.data(), line);
    } else {
        changed += line_end + "[" + toml_key(table) + "]" + line_end + line;
    }
    if (!syntax_fault(changed).empty() && syntax_fault(text).empty()) return false;
    text = std::move(changed);
    return true;
}

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text)
        quoted.append(letter == '"' || letter == '\\' ? "\\" : "") += letter;
    return quoted + '"';
}

std::string toml_key(std::span<const std::string> path) {
    constexpr std::string_view bare =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    std::string key;
    for (const std::string& name : path) {
        if (!key.empty()) key += '.';
        key += !name.empty() && name.find_first_not_of(bare) == absent ? name : toml_string(name);
    }
    return key;
}

std::string cause_of(const Error& error) {
    const std::string_view message = error.what();
    return std::string{message.substr(message.find(": ") + 2)};
}

} // namespace tama

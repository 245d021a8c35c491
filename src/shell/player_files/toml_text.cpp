#include "shell/player_files/toml_text.hpp"

#include "base/strings.hpp"

#include <tama/error.hpp>

#include <algorithm>
#include <span>

namespace tama {
namespace {

using PathView = std::span<const std::string>;

bool begins_with(PathView path, PathView start) {
    return start.size() <= path.size() &&
           std::ranges::equal(path.first(start.size()), start, same_word);
}

bool same_path(PathView a, PathView b) { return std::ranges::equal(a, b, same_word); }

std::string dotted_key(PathView path) {
    constexpr std::string_view bare =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    std::string key;
    for (const std::string& name : path) {
        if (!key.empty()) key += '.';
        const bool plain = !name.empty() && name.find_first_not_of(bare) == std::string::npos;
        key += plain ? name : TomlText::quoted(name);
    }
    return key;
}

/// The comments inside a list that runs over several lines.
std::vector<std::string_view> comments_in(std::string_view value) {
    std::vector<std::string_view> comments;
    for (const std::string_view line : lines_of(value)) {
        char quote = 0;
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (quote == 0 && line[at] == '#') {
                comments.push_back(line.substr(at));
                break;
            }
            if (quote == '"' && line[at] == '\\') {
                ++at;
            } else if (quote == 0 && (line[at] == '"' || line[at] == '\'')) {
                quote = line[at];
            } else if (line[at] == quote) {
                quote = 0;
            }
        }
    }
    return comments;
}

} // namespace

std::string TomlText::quoted(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : printable(text)) {
        if (letter == '"' || letter == '\\') literal += '\\';
        literal += letter;
    }
    return literal + '"';
}

const TomlText::Value* TomlText::find(const Path& path) const {
    const auto found = std::find_if(values_.rbegin(), values_.rend(), [&](const Value& value) {
        return same_path(value.path, path);
    });
    return found == values_.rend() ? nullptr : &*found;
}

bool TomlText::set(const Path& path, std::string_view literal) {
    const Value* old = find(path);
    if (old == nullptr && !has_room_for(path)) return false;

    // The new text must prove itself: one more value at most, no new fault, and ours reads back.
    TomlText next{old != nullptr ? replaced(*old, literal) : extended(path, literal)};
    const Value* now = next.find(path);
    if (now == nullptr || next.text_.substr(now->begin, now->end - now->begin) != literal ||
        next.faults_.size() > faults_.size() ||
        next.values_.size() != values_.size() + (old == nullptr ? 1 : 0))
        return false;
    *this = std::move(next);
    return true;
}

bool TomlText::has_room_for(const Path& path) const {
    const auto value_clashes = [&](const Value& value) {
        return begins_with(path, value.path) || begins_with(value.path, path);
    };
    const auto table_clashes = [&](const Opening& opening) {
        const PathView table = opening.table;
        const bool listed = !table.empty() && table.back() == list_member;
        return begins_with(table, path) ||
               (listed && begins_with(path, table.first(table.size() - 1)));
    };
    return std::ranges::none_of(values_, value_clashes) &&
           std::ranges::none_of(openings_, table_clashes);
}

std::string TomlText::replaced(const Value& old, std::string_view literal) const {
    std::string comments;
    for (const auto comment :
         comments_in(std::string_view{text_}.substr(old.begin, old.end - old.begin)))
        comments.append(comment).append(line_end_);
    std::string text = text_;
    return text.replace(old.begin, old.end - old.begin, literal).insert(old.statement, comments);
}

std::string TomlText::extended(const Path& path, std::string_view literal) const {
    const PathView table = PathView{path}.first(path.size() - 1);
    // The last place in the key's own table, or else the innermost braces around that table.
    const Opening* best = nullptr;
    for (const Opening& opening : openings_) {
        const bool fits = opening.kind == Opening::Kind::line ? same_path(table, opening.table)
                                                              : begins_with(table, opening.table);
        if (fits && (best == nullptr || opening.table.size() >= best->table.size()))
            best = &opening;
    }

    const std::size_t at = best != nullptr ? best->at : text_.size();
    std::string added =
        dotted_key(PathView{path}.subspan(best != nullptr ? best->implied : table.size()));
    added.append(" = ").append(literal);
    if (best == nullptr) added = line_end_ + "[" + dotted_key(table) + "]" + line_end_ + added;
    if (best == nullptr || best->kind == Opening::Kind::line) {
        const bool starts_line =
            at == openings_.front().at || text_[at - 1] == '\n' || text_[at - 1] == '\r';
        added = (starts_line ? "" : line_end_) + added + line_end_;
    } else if (best->kind == Opening::Kind::next_in_braces) {
        added.insert(0, ", ");
    }
    return std::string{text_}.insert(at, added);
}

} // namespace tama

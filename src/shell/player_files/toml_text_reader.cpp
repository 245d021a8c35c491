#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "shell/player_files/toml_text.hpp"

#include <toml++/toml.h>

#include <optional>

namespace tama {

class TomlTextReader {
public:
    explicit TomlTextReader(TomlText& into) : into_(into), lines_(lines_of(into.text_)) {}

    void read() {
        const std::size_t top = lines_.empty() ? into_.text_.size() : offset_of(lines_.front());
        into_.openings_.push_back({.at = top});
        if (!lines_.empty() && line_start(1) > top + lines_.front().size()) {
            const std::size_t end = top + lines_.front().size();
            into_.line_end_ = into_.text_.substr(end, line_start(1) - end);
        }
        for (; first_ < lines_.size(); first_ = last_ + 1) {
            last_ = first_;
            const auto line = trimmed(lines_[first_]);
            if (line.empty() || line.starts_with('#')) continue;
            const bool heading = line.starts_with('[');
            try {
                const toml::table statement = parse_statement();
                if (heading) {
                    enter(statement);
                } else if (section_) {
                    Path path = *section_;
                    collect(statement, path);
                }
                after_fault_ = false;
            } catch (const toml::parse_error& error) {
                if (++broken_lines_ > TomlText::most_broken_lines) {
                    into_.whole_ = false;
                    return;
                }
                last_ = first_;
                skip(line, error.description());
            }
        }
    }

private:
    using Path = TomlText::Path;
    using Opening = TomlText::Opening;

    /// Takes in further lines while brackets or quotes are still open.
    toml::table parse_statement() {
        // These bound both the time of trying again and toml++'s recursion into dotted keys.
        constexpr std::size_t most_lines = 200;
        constexpr std::size_t most_bytes = 4096;
        for (std::string source;; ++last_) {
            source.append(lines_[last_]).push_back('\n');
            if (source.size() > most_bytes)
                throw toml::parse_error{"it is longer than 4096 bytes", toml::source_region{}};
            const bool at_end = last_ + 1 == lines_.size() || last_ + 1 - first_ == most_lines;
            const bool may_close = lines_[last_].find(']') != std::string_view::npos ||
                                   lines_[last_].find("'''") != std::string_view::npos ||
                                   lines_[last_].find(R"(""")") != std::string_view::npos;
            if (last_ != first_ && !may_close && !at_end) continue;
            try {
                return toml::parse(source);
            } catch (const toml::parse_error& error) {
                const bool open = error.description().find("end-of-file") != std::string_view::npos;
                if (!open || at_end) throw;
            }
        }
    }

    void skip(std::string_view line, std::string_view description) {
        const bool heading = line.starts_with('[');
        const bool rest_of_list = after_fault_ && !heading && line.find('=') == line.npos;
        after_fault_ = true;
        if (rest_of_list) return;
        // What stands under a broken heading must not be taken for part of the table above.
        if (heading) section_.reset();
        into_.faults_.push_back({static_cast<int>(first_ + 1),
                                 (heading ? "this heading and what is under it are ignored: "
                                          : "this line is ignored: ") +
                                     std::string{description}});
    }

    void enter(const toml::table& heading) {
        section_.emplace();
        const toml::table* table = &heading;
        while (table != nullptr && !table->empty()) {
            section_->emplace_back(table->cbegin()->first.str());
            table = table->cbegin()->second.as_table();
        }
        if (table == nullptr) section_->emplace_back(TomlText::list_member);
        into_.openings_.push_back({*section_, section_->size(), line_start(last_ + 1)});
    }

    void collect(const toml::table& table, Path& path, bool in_braces = false) {
        in_braces = in_braces || table.is_inline();
        if (!in_braces) into_.openings_.push_back({path, section_->size(), line_start(last_ + 1)});
        if (table.is_inline()) {
            const std::size_t brace = offset_of(table.source().end) - 1;
            const std::size_t at = into_.text_.find_last_not_of(" \t", brace - 1) + 1;
            into_.openings_.push_back(
                {path, path.size(), at,
                 table.empty() ? Opening::Kind::first_in_braces : Opening::Kind::next_in_braces});
        }
        for (const auto& [key, node] : table) {
            const toml::table* inner = node.as_table();
            path.emplace_back(key.str());
            if (inner != nullptr) {
                collect(*inner, path, in_braces);
            } else {
                into_.values_.push_back({path, content_of(node),
                                         static_cast<int>(first_ + node.source().begin.line),
                                         offset_of(node.source().begin),
                                         offset_of(node.source().end), line_start(first_)});
            }
            path.pop_back();
        }
    }

    static TomlText::Content content_of(const toml::node& node) {
        if (const auto* flag = node.as_boolean()) return flag->get();
        if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
        if (const auto* real = node.as_floating_point()) return real->get();
        if (const auto* text = node.as_string()) return text->get();
        const auto* list = node.as_array();
        if (list == nullptr) return {};
        std::vector<std::string> texts;
        for (const toml::node& item : *list) {
            if (!item.is_string()) return {};
            texts.push_back(item.as_string()->get());
        }
        return texts;
    }

    std::size_t offset_of(std::string_view piece) const {
        return piece.data() - into_.text_.data();
    }

    std::size_t line_start(std::size_t line) const {
        return line < lines_.size() ? offset_of(lines_[line]) : into_.text_.size();
    }

    /// toml++ counts columns in characters.
    std::size_t offset_of(toml::source_position position) const {
        const std::string& text = into_.text_;
        std::size_t offset = line_start(first_ + position.line - 1);
        for (auto column = position.column; column > 1 && offset < text.size(); --column) {
            ++offset;
            while (offset < text.size() && continues_character(text[offset])) ++offset;
        }
        return offset;
    }

    TomlText& into_;
    std::vector<std::string_view> lines_;
    std::size_t first_ = 0; ///< the lines of the statement in hand
    std::size_t last_ = 0;
    std::optional<Path> section_{std::in_place}; ///< nothing under a broken heading
    int broken_lines_ = 0;
    bool after_fault_ = false;
};

TomlText::TomlText(std::string text) : text_(std::move(text)) { TomlTextReader{*this}.read(); }

} // namespace tama

#include "content/json/json_reader.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "content/data_builder.hpp"
#include "content/json/jansson.hpp"

#include <tama/file.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace tama {
namespace {

/// Jansson parses, but keeps no lines. It does keep the values in the file's order, so a first pass
/// notes where each starts, and refuses too many before they take memory.
class JsonReader {
public:
    JsonReader(File file, bool from_tiled)
        : builder_{std::string{file.name}, from_tiled}, text_(without_bom(file.bytes)),
          from_tiled_(from_tiled) {
        require_text(file);
    }

    Data read() {
        survey();
        json_error_t error;
        const jansson::Json root{
            json_loadb(parsed_.data(), parsed_.size(),
                       JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, &error)};
        if (!root) fail(error.line, fmt::format("bad JSON: {}", error.text));
        return build(root.get(), "");
    }

private:
    struct Start {
        int line = 0;
        bool is_real = false;
        std::string_view cells{};
    };

    [[noreturn]] void fail(int line, std::string_view cause) const {
        throw Error({builder_.file, line}, cause);
    }

    /// Where the first character from `at` on that fails `test` is.
    template <class Test>
    std::size_t past(std::size_t at, Test test) const {
        while (at < text_.size() && test(text_[at])) ++at;
        return at;
    }

    static bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
    static bool in_cells(char c) { return (c >= '0' && c <= '9') || c == ',' || is_blank(c); }
    static bool in_word(char c) { return !is_blank(c) && c != ',' && c != ']' && c != '}'; }
    bool has_at(std::size_t at, char c) const { return at < text_.size() && text_[at] == c; }

    std::size_t past_string(std::size_t at) const {
        for (++at; at < text_.size() && text_[at] != '"'; ++at) at += text_[at] == '\\' ? 1 : 0;
        return std::min(at + 1, text_.size());
    }

    /// The numbers of the list that opens at `at`, if it has nothing else.
    std::string_view cells_at(std::size_t at) const {
        const std::size_t end = past(at + 1, in_cells);
        const std::string_view cells = text_.substr(at + 1, end - at - 1);
        return has_at(end, ']') && !trimmed(cells).empty() ? cells : std::string_view{};
    }

    void survey() {
        int line = 1;
        int depth = 0;
        std::string_view key;
        std::size_t copied = 0;
        const auto note = [&](Start start) {
            if (std::ssize(starts_) == DataBuilder::most_values)
                fail(line, "a JSON file has at most 2,000,000 values");
            starts_.push_back(start);
            key = {};
        };
        for (std::size_t at = 0, end = 0; at < text_.size(); at = end) {
            const char first = text_[at];
            end = at + 1;
            if (first == '\n') {
                ++line;
            } else if (first == '"') {
                end = past_string(at);
                if (has_at(past(end, is_blank), ':')) {
                    key = text_.substr(at, end - at);
                } else {
                    note({line});
                }
            } else if (first == '[' || first == '{') {
                if (++depth > DataBuilder::deepest) fail(line, "nested more than 64 deep");
                const bool is_layer = from_tiled_ && first == '[' && key == "\"data\"";
                const std::string_view cells = is_layer ? cells_at(at) : std::string_view{};
                note({line, false, cells});
                if (cells.empty()) continue;
                // Jansson gets an empty list, with as many lines.
                const auto lines = std::ranges::count(cells, '\n');
                parsed_.append(text_.substr(copied, end - copied)).append(lines, '\n');
                line += static_cast<int>(lines);
                copied = end += cells.size();
            } else if (first == ']' || first == '}') {
                --depth;
            } else if (first != ':' && in_word(first)) {
                end = past(at, in_word);
                note({line, text_.substr(at, end - at).find_first_of(".eE") != text_.npos});
            }
        }
        parsed_ += text_.substr(copied);
    }

    Data build(json_t* value, std::string_view key) {
        using enum Data::Kind;
        const auto [line, is_real, cells] = starts_.at(built_++);
        if (!cells.empty()) return builder_.text(key, line, cells);
        if (json_is_string(value)) return builder_.text(key, line, json_string_value(value));
        if (json_is_real(value))
            return builder_.make(is_real ? real : integer, key, line, json_real_value(value));
        if (json_is_boolean(value))
            return builder_.make(flag, key, line, json_is_true(value) ? 1 : 0);
        if (json_is_null(value)) return builder_.make(nothing, key, line);

        Data data = builder_.make(json_is_array(value) ? list : table, key, line);
        std::vector<Data>& items = DataBuilder::items(data);
        items.reserve(json_array_size(value) + json_object_size(value));
        for (std::size_t index = 0; index < json_array_size(value); ++index)
            items.push_back(build(json_array_get(value, index), key));
        jansson::for_each_member(value, [&](const char* name, json_t* member) {
            items.push_back(build(member, name));
            if (items.back().kind() == nothing) items.pop_back();
        });
        return data;
    }

    DataBuilder builder_;
    std::string_view text_;
    bool from_tiled_;
    std::string parsed_; ///< the text without its cells
    std::vector<Start> starts_;
    std::size_t built_ = 0;
};

} // namespace

Data parse_json(File file) { return JsonReader{file, false}.read(); }
Data parse_tiled_json(File file) { return JsonReader{file, true}.read(); }

} // namespace tama

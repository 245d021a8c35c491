#include "content/grid/grid_line.hpp"

#include "base/utf8.hpp"
#include "platform/unicode.hpp"

#include <tama/content.hpp>
#include <tama/grid.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace tama {
namespace {

constexpr std::string_view grid_blanks = " \t\f\v";
constexpr std::string_view grid_gaps = " \t\f\v,;";
constexpr std::size_t nowhere = std::string_view::npos;

bool is_grid_digit(char c) { return c >= '0' && c <= '9'; }
bool is_beyond_ascii(char c) { return static_cast<unsigned char>(c) >= 0x80; }
bool is_grid_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool is_numeral(std::string_view cell) { return std::ranges::all_of(cell, is_grid_digit); }

std::string_view without_ends(std::string_view text, std::string_view ends) {
    const std::size_t first = text.find_first_not_of(ends);
    if (first == nowhere) return {};
    return text.substr(first, text.find_last_not_of(ends) + 1 - first);
}

/// What a spreadsheet writes for a formula that failed, which must not pass for a comment.
bool starts_with_error_value(std::string_view text) {
    constexpr std::array<std::string_view, 7> values{"#N/A",   "#REF!", "#DIV/0!", "#VALUE!",
                                                     "#NAME?", "#NUM!", "#NULL!"};
    return std::ranges::any_of(values, [&](auto value) { return text.starts_with(value); });
}

std::string_view before_comment(std::string_view text) {
    // A spreadsheet puts quotes round a comment that has a comma in it.
    if (text.starts_with("\"#") && !starts_with_error_value(text.substr(1))) return {};
    const std::size_t mark = std::min(text.find('#'), text.size());
    return starts_with_error_value(text.substr(mark)) ? text : text.substr(0, mark);
}

/// Tabs mark cells, which may be empty, unless spaces alone part some codes too.
bool has_tabbed_cells(std::string_view body) {
    for (std::size_t at = body.find(' '); at != nowhere; at = body.find(' ', at)) {
        const std::size_t end = body.find_first_not_of(' ', at);
        if (body[at - 1] != '\t' && body[end] != '\t') return false;
        at = end;
    }
    return true;
}

char separator_of(std::string_view text) {
    const std::string_view body = without_ends(text, grid_gaps);
    const bool one_cell = body.find_first_of(grid_gaps) == nowhere;
    for (const char mark : {';', ',', '\t'}) {
        if ((one_cell ? text : body).find(mark) == nowhere) continue;
        if (mark != '\t' || has_tabbed_cells(body)) return mark;
    }
    return ' ';
}

std::string_view cell_content(std::string_view cell) {
    cell = without_ends(cell, grid_blanks);
    const bool quoted = cell.size() >= 2 && cell.front() == '"' && cell.back() == '"';
    return quoted ? without_ends(cell.substr(1, cell.size() - 2), grid_blanks) : cell;
}

/// Three letters that are not all alike, or writing beyond ASCII: more than a slip of the finger.
bool is_word(std::string_view cell) {
    const auto first = std::ranges::find_if(cell, is_grid_letter);
    const auto differs = [&](char c) { return is_grid_letter(c) && c != *first; };
    const auto foreign = std::ranges::count_if(cell, is_beyond_ascii);
    const auto letters = std::ranges::count_if(cell, is_grid_letter);
    return (letters >= 3 && std::ranges::any_of(cell, differs)) ||
           (foreign >= 3 && foreign > std::ranges::count_if(cell, is_grid_digit));
}

std::string excerpt(std::string_view cell) {
    constexpr std::size_t most = 24;
    return cell.size() <= most ? std::string{cell} : std::string{cell.substr(0, most)} + "...";
}

} // namespace

std::string plain_characters(std::string_view text) {
    if (std::ranges::none_of(text, is_beyond_ascii)) return std::string{text};
    const auto room = normalise(text, NormalForm::plain, {});
    if (!room) return std::string{text};
    std::vector<std::int32_t> codes(*room);
    codes.resize(normalise(text, NormalForm::plain, codes).value_or(0));
    std::string plain;
    for (const std::int32_t code : codes) append_character(plain, code);
    return plain;
}

void check_grid_bytes(const File& file, std::size_t mebibytes, std::string_view limit) {
    const std::string name{file.name};
    if (file.bytes.size() > mebibytes << 20)
        throw Error{{name}, fmt::format("over {} MiB; {}", mebibytes, limit)};
    if (file.bytes.find('\0') != nowhere) {
        throw Error{{name, 1}, "this is UTF-16 or not a text file; save it as UTF-8 text or CSV"};
    }
}

std::string ragged_rows(std::size_t length, int usual_line, std::size_t usual_length) {
    return fmt::format("rows differ in length: this one has {}, and line {} has {}", length,
                       usual_line, usual_length);
}

std::optional<FlippedCode> grid_code(std::string_view cell, GridLimits limits) {
    // Table tools write 5 as 5.0 in a column that has an empty cell.
    if (cell.size() > 2 && cell.ends_with(".0")) cell.remove_suffix(2);
    if (cell.size() > 2 && cell.starts_with('0')) return std::nullopt;
    std::int64_t number = 0;
    const char* first = cell.data();
    const char* end = first + cell.size();
    if (const auto [stop, error] = std::from_chars(first, end, number);
        !cell.empty() && (stop != end || error != std::errc{})) {
        return std::nullopt;
    }
    FlippedCode read{static_cast<int>(number)};
    if (number < Grid::min_code || number > Grid::max_code) {
        // Tiled's flips make a word negative or huge, but no tileset has a million tiles.
        read = FlippedCode::of(static_cast<std::uint32_t>(number));
        if (number < INT32_MIN || number > UINT32_MAX || read.code >= 1 << 20) return std::nullopt;
    }
    if (read.code < limits.min_code || read.code > limits.max_code) return std::nullopt;
    return read;
}

GridLine::GridLine(int line_number, std::string_view text) : number(line_number) {
    const std::string plain = plain_characters(text);
    const std::string_view whole = before_comment(plain);
    separator = separator_of(whole);

    // A line may end in any separator, but only its own ones count as cells.
    const std::size_t tail = whole.find_last_not_of(grid_gaps) + 1;
    const std::string_view marks = separator == ' ' ? grid_blanks : std::string_view{&separator, 1};
    for (std::size_t start = 0; start < tail;) {
        const std::size_t end = std::min(whole.find_first_of(marks, start), tail);
        if (separator != ' ' || end > start) {
            cells.emplace_back(cell_content(whole.substr(start, end - start)));
            // Else a first row with typographic minus signs would pass for a title.
            if (cells.back() == "\u22121") cells.back() = "-1";
        }
        start = end + 1;
    }
    if (separator == ' ') return;
    spare = static_cast<std::size_t>(std::ranges::count(whole.substr(tail), separator));
    if (cells.empty()) ++spare;
    for (; !cells.empty() && cells.back().empty(); cells.pop_back()) ++spare;
}

std::optional<std::string> GridLine::fault(GridLimits limits) const {
    // A long number alone on its line is more likely a row with no spaces than a grid one wide.
    if (cells.size() == 1 && separator == ' ') limits.max_code = std::min(limits.max_code, 99);
    const auto bad = std::ranges::find_if(
        cells, [&](const std::string& cell) { return !grid_code(cell, limits); });
    if (bad == cells.end()) return std::nullopt;
    const std::string cell =
        fmt::format("\"{}\" in column {}", excerpt(*bad), bad - cells.begin() + 1);
    if (is_numeral(*bad) && bad->size() > 2) {
        return fmt::format("{} {}; if these are codes run together, put spaces between them", cell,
                           bad->starts_with('0') ? "starts with 0"
                                                 : fmt::format("is above {}", limits.max_code));
    }
    return fmt::format("{} is not a code from {} to {}", cell, limits.min_code, limits.max_code);
}

bool GridLine::is_title(std::size_t columns, GridLimits limits) const {
    std::size_t words = 0;
    std::size_t numerals = 0;
    std::size_t characters = 0;
    for (const std::string& cell : cells) {
        if (cell.empty()) continue;
        words += is_word(cell) ? 1 : 0;
        numerals += is_numeral(cell) || grid_code(cell, limits) ? 1 : 0;
        characters += cell.size();
    }
    // With no word, as in "1-1" or "L2", it must be far too short for a row.
    if (words == 0) {
        const bool one_cell = cells.size() == 1 && separator == ' ';
        return one_cell && numerals == 0 && characters * 2 <= columns;
    }
    const bool starts_as_row =
        numerals > 0 && (is_numeral(cells.front()) || grid_code(cells.front(), limits));
    if (starts_as_row && cells.size() >= columns && numerals >= words) return false;
    return numerals <= words || numerals * 2 <= columns;
}

} // namespace tama

#include "base/sorting.hpp"
#include "base/utf8.hpp"
#include "content/data_builder.hpp"

#include <tama/content.hpp>

#include <toml++/toml.h>

#include <utility>

namespace tama {
namespace {

Data from_toml(const DataBuilder& builder, const toml::node& node, std::string_view key,
               int depth) {
    using Kind = Data::Kind;
    const int line = depth == 0 ? 0 : static_cast<int>(node.source().begin.line);
    if (depth > DataBuilder::deepest) throw Error({builder.file, line}, "nested more than 64 deep");
    if (const auto* text = node.as_string()) return builder.text(key, line, text->get());
    if (const auto* integer = node.as_integer())
        return builder.make(Kind::integer, key, line, static_cast<double>(integer->get()));
    if (const auto* real = node.as_floating_point())
        return builder.make(Kind::real, key, line, real->get());
    if (const auto* flag = node.as_boolean())
        return builder.make(Kind::flag, key, line, flag->get() ? 1 : 0);

    Data data = builder.make(node.is_array() ? Kind::list : Kind::table, key, line);
    std::vector<Data>& items = DataBuilder::items(data);
    if (const auto* table = node.as_table()) {
        std::vector<std::pair<const toml::key*, const toml::node*>> members;
        for (const auto& [name, value] : *table) members.emplace_back(&name, &value);
        heap_sort(members, [](const auto& a, const auto& b) {
            return a.first->source().begin < b.first->source().begin;
        });
        items.reserve(members.size());
        for (const auto& [name, value] : members)
            items.push_back(from_toml(builder, *value, name->str(), depth + 1));
    } else if (const auto* list = node.as_array()) {
        items.reserve(list->size());
        for (const auto& value : *list) items.push_back(from_toml(builder, value, key, depth + 1));
    } else {
        data.fail("dates and times are not supported; put it in quotes");
    }
    return data;
}

/// toml++ limits the nesting of brackets, but recurses once for each dot of a key.
void refuse_too_large(File file, bool limited) {
    constexpr std::size_t most_bytes = 8 << 20;
    constexpr int most_dots = 256;
    Place place{std::string{file.name}};
    if (limited && file.bytes.size() > most_bytes)
        throw Error(place, "a TOML file is at most 8 MiB");
    place.line = 1;
    int dots = 0;
    int values = 0;
    for (const char letter : file.bytes) {
        if (letter == '\n') ++place.line;
        if (letter == ',' || letter == '[' || letter == '=') ++values;
        if (letter == '=' || letter == ']') values += std::exchange(dots, 0); // each makes a table
        if (letter == '\n' || letter == ',') dots = 0;
        if (letter == '.' && ++dots > most_dots)
            throw Error(place, "more than 256 dots in one key or value");
        if (limited && values > DataBuilder::most_values)
            throw Error(place, "a TOML file has at most 2,000,000 values");
    }
}

Data parse_toml(File file, bool limited) {
    const std::string name{file.name};
    require_text(file);
    refuse_too_large(file, limited);
    try {
        return from_toml({name}, toml::parse(file.bytes), "", 0);
    } catch (const toml::parse_error& error) {
        throw Error({name, static_cast<int>(error.source().begin.line)}, error.description());
    }
}

} // namespace

Data parse_data(File file) { return parse_toml(file, true); }
Data detail::parse_replayed_data(File file) { return parse_toml(file, false); }

} // namespace tama

#include "base/utf8.hpp"

#include <tama/content.hpp>

#include <toml++/toml.h>

#include <algorithm>
#include <utility>

namespace tama {

struct DataBuilder {
    static constexpr int deepest = 64;

    static Data build(const toml::node& node, std::string_view key, const std::string& file,
                      int depth) {
        Data data;
        data.key_ = key;
        data.place_ = {file, depth == 0 ? 0 : static_cast<int>(node.source().begin.line)};
        if (depth > deepest) data.fail("nested more than 64 deep");
        if (const auto* table = node.as_table()) {
            std::vector<std::pair<const toml::key*, const toml::node*>> members;
            for (const auto& [name, value] : *table) members.emplace_back(&name, &value);
            std::ranges::sort(members, [](const auto& a, const auto& b) {
                return a.first->source().begin < b.first->source().begin;
            });
            data.items_.reserve(members.size());
            for (const auto& [name, value] : members) {
                data.items_.push_back(build(*value, name->str(), file, depth + 1));
            }
        } else if (const auto* list = node.as_array()) {
            data.kind_ = Data::Kind::list;
            // Each member holds a copy of the key.
            if (key.size() > 256) data.fail("the key of a list is at most 256 bytes");
            data.items_.reserve(list->size());
            for (const auto& value : *list)
                data.items_.push_back(build(value, key, file, depth + 1));
        } else if (const auto* text = node.as_string()) {
            data.kind_ = Data::Kind::text;
            data.text_ = text->get();
        } else if (const auto* integer = node.as_integer()) {
            data.kind_ = Data::Kind::integer;
            data.number_ = static_cast<double>(integer->get());
        } else if (const auto* real = node.as_floating_point()) {
            data.kind_ = Data::Kind::real;
            data.number_ = real->get();
        } else if (const auto* flag = node.as_boolean()) {
            data.kind_ = Data::Kind::flag;
            data.number_ = flag->get() ? 1 : 0;
        } else {
            data.fail("dates and times are not supported; put it in quotes");
        }
        return data;
    }
};

namespace {

/// A value takes up to 500 bytes while it is read, so their number is bounded before parsing. And
/// toml++ limits the nesting of brackets, but recurses once for each dot of a key.
void refuse_too_large(File file) {
    constexpr std::size_t most_bytes = 8 << 20;
    constexpr int most_values = 2'000'000;
    constexpr int most_dots = 256;
    Place place{std::string{file.name}};
    if (file.bytes.size() > most_bytes) throw Error(place, "a TOML file is at most 8 MiB");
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
        if (values > most_values) throw Error(place, "a TOML file has at most 2,000,000 values");
    }
}

} // namespace

Data parse_data(File file) {
    const std::string name{file.name};
    require_text(file);
    refuse_too_large(file);
    try {
        return DataBuilder::build(toml::parse(file.bytes), "", name, 0);
    } catch (const toml::parse_error& error) {
        throw Error({name, static_cast<int>(error.source().begin.line)}, error.description());
    }
}

} // namespace tama

#include "base/strings.hpp"

#include <tama/data.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace tama {

void Data::fail(std::string_view cause) const { throw Error(place_, cause); }

void Data::fail_expecting(std::string_view wanted) const {
    std::string found;
    switch (kind_) {
    case Kind::table: found = "a table"; break;
    case Kind::list: found = fmt::format("a list of {}", items_.size()); break;
    case Kind::text: found = fmt::format("\"{:.40}\"", text_); break;
    case Kind::flag: found = number_ != 0 ? "true" : "false"; break;
    case Kind::nothing: found = "null"; break;
    case Kind::integer:
    case Kind::real: found = fmt::format("{}", number_); break;
    }
    fail(fmt::format("'{}' must be {}, not {}", key_, wanted, found));
}

const Data* Data::find(std::string_view key) const& {
    if (kind_ != Kind::table) fail_expecting("a table");
    const Data* found = nullptr;
    for (const Data& item : items_) {
        if (!same_word(item.key_, key)) continue;
        if (found) item.fail(fmt::format("'{}' is given twice, in different letter case", key));
        found = &item;
    }
    return found;
}

const Data& Data::operator[](std::string_view key) const& {
    if (const Data* found = find(key)) return *found;
    fail(key_.empty() ? fmt::format("'{}' is missing", key)
                      : fmt::format("'{}' is missing from '{}'", key, key_));
}

std::span<const Data> Data::items() const& {
    if (kind_ != Kind::list && kind_ != Kind::table) fail_expecting("a list");
    return items_;
}

std::span<const Data> Data::items(std::string_view key) const& {
    const Data* found = find(key);
    return found ? found->items() : std::span<const Data>{};
}

Data Data::operator[](std::string_view key) const&& { return (*this)[key]; }
std::vector<Data> Data::items() const&& { return {items().begin(), items().end()}; }
std::string Data::text() const&& { return text(); }

std::vector<Data> Data::items(std::string_view key) const&& {
    const std::span<const Data> found = items(key);
    return {found.begin(), found.end()};
}

double Data::number(double low, double high) const {
    if ((kind_ == Kind::integer || kind_ == Kind::real) && number_ >= low && number_ <= high) {
        return number_;
    }
    fail_expecting(fmt::format("a number from {} to {}", low, high));
}

int Data::integer(int low, int high) const {
    if ((kind_ == Kind::integer || kind_ == Kind::real) && number_ == floor(number_) &&
        number_ >= low && number_ <= high) {
        return static_cast<int>(number_);
    }
    fail_expecting(fmt::format("a whole number from {} to {}", low, high));
}

bool Data::flag() const {
    if (kind_ != Kind::flag) fail_expecting("true or false");
    return number_ != 0;
}

const std::string& Data::text() const& {
    if (kind_ != Kind::text) fail_expecting("text in quotes");
    return text_;
}

Vec2 Data::point() const {
    if (kind_ != Kind::list || items_.size() != 2) fail_expecting("[x, y]");
    return Vec2d{items_[0].number(), items_[1].number()}.as<float>();
}

Color Data::color() const {
    if (text_.starts_with('#') && (text_.size() == 7 || text_.size() == 9)) {
        std::uint32_t code = 0;
        const char* end = text_.data() + text_.size();
        if (std::from_chars(text_.data() + 1, end, code, 16).ptr == end) {
            if (text_.size() == 7) return hex(code);
            if (alpha_first_) code = code << 8 | code >> 24;
            Color color = pixel_color(code >> 8);
            color.a = static_cast<std::uint8_t>(code);
            return color;
        }
    }
    fail_expecting("a colour such as \"#ff8800\"");
}

std::size_t Data::choice(std::span<const std::string_view> words) const {
    for (std::size_t index = 0; kind_ == Kind::text && index < words.size(); ++index) {
        if (same_word(words[index], trimmed(text_))) return index;
    }
    fail_expecting(fmt::format("one of {}", fmt::join(words, ", ")));
}

void Data::read(std::string_view key, float& value, double low, double high) const {
    if (const Data* found = find(key)) value = static_cast<float>(found->number(low, high));
}

void Data::read(std::string_view key, double& value, double low, double high) const {
    if (const Data* found = find(key)) value = found->number(low, high);
}

void Data::read(std::string_view key, int& value, int low, int high) const {
    if (const Data* found = find(key)) value = found->integer(low, high);
}

void Data::read(std::string_view key, bool& value) const {
    if (const Data* found = find(key)) value = found->flag();
}

void Data::read(std::string_view key, std::string& value) const {
    if (const Data* found = find(key)) value = found->text();
}

void Data::read(std::string_view key, Vec2& value) const {
    if (const Data* found = find(key)) value = found->point();
}

void Data::read(std::string_view key, Color& value) const {
    if (const Data* found = find(key)) value = found->color();
}

void Data::allow(std::initializer_list<std::string_view> keys) const {
    if (kind_ != Kind::table) fail_expecting("a table");
    for (const Data& item : items_) {
        if (std::ranges::any_of(keys, [&](auto key) { return same_word(key, item.key_); }))
            continue;
        item.fail(fmt::format("unknown key '{:.40}'; expected one of {}", item.key_,
                              fmt::join(keys, ", ")));
    }
}

} // namespace tama

#include "sim/saved/json.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "sim/resources.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>
#include <xxhash.h>

#include <cmath>
#include <new>

namespace tama::saved {
namespace {

constexpr std::string_view bytes_mark = "bytes:";
constexpr std::string_view hex_digits = "0123456789abcdef";

/// JSON holds only UTF-8, and no zero in a key, so other text is stored as a mark and hex digits.
std::string stored_form(std::string_view text) {
    bool plain = !text.starts_with(bytes_mark);
    for (std::string_view rest = text; plain && !rest.empty();) {
        const Character next = take_character(rest);
        plain = next.valid && next.code != 0;
    }
    std::string stored{plain ? text : bytes_mark};
    if (plain) return stored;
    for (const unsigned char byte : text) stored += {hex_digits[byte / 16], hex_digits[byte % 16]};
    return stored;
}

std::string from_stored_form(std::string_view stored) {
    if (!stored.starts_with(bytes_mark) || stored.size() % 2 != 0 ||
        stored.find_first_not_of(hex_digits, bytes_mark.size()) != std::string_view::npos) {
        return std::string{stored};
    }
    std::string text;
    for (std::size_t at = bytes_mark.size(); at < stored.size(); at += 2)
        text +=
            static_cast<char>(hex_digits.find(stored[at]) * 16 + hex_digits.find(stored[at + 1]));
    return text;
}

std::string_view text_of(const json_t* value) {
    return json_is_string(value)
               ? std::string_view{json_string_value(value), json_string_length(value)}
               : "";
}

class Writer final : public SavedFields {
public:
    Snapshot snapshot(detail::AnySaved& value) {
        path_.emplace_back();
        object();
        value.declare(*this);
        made_.json = std::move(path_.back().value);
        return std::move(made_);
    }

private:
    struct Step {
        std::string name; ///< unless it is in a list
        Json value;
    };

    void enter(std::string_view name) override { path_.push_back({stored_form(name), nullptr}); }
    void enter(std::size_t /*index*/) override { path_.emplace_back(); }

    void leave() override {
        Step step = std::move(path_.back());
        path_.pop_back();
        json_t* parent = path_.back().value.get();
        if (json_object_get(parent, step.name.c_str()))
            throw Error(fmt::format("two saved fields are named '{}'", step.name));
        const int failed = json_is_array(parent)
                               ? json_array_append(parent, step.value.get())
                               : json_object_set(parent, step.name.c_str(), step.value.get());
        if (failed != 0) throw std::bad_alloc{};
    }

    void put(json_t* value, bool has_rule = false) {
        path_.back().value.reset(value);
        if (has_rule) made_.rules[value] = rule();
    }

    void flag(bool& value) override { put(json_boolean(value)); }

    void integer(std::int64_t& value, std::int64_t /*low*/, std::int64_t /*high*/) override {
        put(json_integer(value), rule() != Rule::latest);
    }

    void real(double& value) override {
        if (std::isfinite(value)) return put(json_real(value), rule() != Rule::latest);
        put(json_string(std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf"));
    }

    void text(std::string& value) override { put(json_string(stored_form(value).c_str())); }
    void optional(bool& /*has_value*/) override { put(json_null()); }
    void object() override { put(json_object()); }

    void list(std::size_t& /*count*/, bool by_place) override {
        put(json_array(), by_place || rule() != Rule::latest);
    }

    std::vector<Step> path_;
    Snapshot made_;
};

class Reader final : public SavedFields {
public:
    explicit Reader(const json_t* json) : path_{{json}} {}

    std::vector<std::string> faults;

private:
    struct Step {
        const json_t* value = nullptr; ///< null if it was never saved
        std::string_view name{};
        std::size_t index = 0;
    };

    const json_t* here() const { return path_.back().value; }

    bool expect(bool fits, std::string_view kind) {
        if (fits || !here()) return fits;
        std::string place;
        for (std::size_t i = 1; i < path_.size(); ++i) {
            place += json_is_array(path_[i - 1].value)
                         ? fmt::format("[{}]", path_[i].index)
                         : fmt::format("{}{}", i > 1 ? "." : "", path_[i].name);
        }
        faults.push_back(fmt::format("'{}' should be {}", place, kind));
        return false;
    }

    void enter(std::string_view name) override {
        path_.push_back({json_object_get(here(), stored_form(name).c_str()), name});
    }

    void enter(std::size_t index) override {
        path_.push_back({json_array_get(here(), index), {}, index});
    }

    void leave() override { path_.pop_back(); }

    void flag(bool& value) override {
        if (expect(json_is_boolean(here()), "true or false")) value = json_is_true(here());
    }

    void integer(std::int64_t& value, std::int64_t low, std::int64_t high) override {
        // An earlier version may have kept it as a fraction, or in a larger type.
        if (!expect(json_is_number(here()), "a whole number")) return;
        const double number = json_number_value(here());
        const std::int64_t whole = json_is_integer(here())
                                       ? json_integer_value(here())
                                       : static_cast<std::int64_t>(clamp(number, -0x1p62, 0x1p62));
        value = clamp(whole, low, high);
        if (static_cast<double>(value) != number)
            expect(false, fmt::format("a whole number from {} to {}", low, high));
    }

    void real(double& value) override {
        const std::string_view word = text_of(here());
        if (word == "inf" || word == "-inf") {
            value = word == "inf" ? HUGE_VAL : -HUGE_VAL;
        } else if (word == "nan") {
            value = std::numeric_limits<double>::quiet_NaN();
        } else if (expect(json_is_number(here()), "a number")) {
            value = json_number_value(here());
        }
    }

    void text(std::string& value) override {
        if (expect(json_is_string(here()), "text")) value = from_stored_form(text_of(here()));
    }

    void optional(bool& has_value) override {
        if (here()) has_value = !json_is_null(here());
    }

    void object() override { expect(json_is_object(here()), "an object"); }

    void list(std::size_t& count, bool /*by_place*/) override {
        if (expect(json_is_array(here()), "a list")) count = json_array_size(here());
    }

    bool stored_keys(std::vector<std::string>& keys) override {
        for_each_member(here(), [&keys](const char* key, const json_t* /*value*/) {
            keys.push_back(from_stored_form(key));
        });
        return json_is_object(here());
    }

    std::vector<Step> path_;
};

class Digest final : public SavedFields {
public:
    std::uint64_t sum = 0;

private:
    void add(const void* bytes, std::size_t size) { sum = XXH3_64bits_withSeed(bytes, size, sum); }

    void enter(std::string_view name) override { add(name.data(), name.size()); }
    void enter(std::size_t /*index*/) override {}
    void leave() override {}
    void flag(bool& value) override { add(&value, sizeof value); }

    void integer(std::int64_t& value, std::int64_t /*low*/, std::int64_t /*high*/) override {
        add(&value, sizeof value);
    }

    void real(double& value) override { add(&value, sizeof value); }
    void text(std::string& value) override { add(value.data(), value.size()); }
    void optional(bool& has_value) override { flag(has_value); }
    void object() override {}
    void list(std::size_t& count, bool /*by_place*/) override { add(&count, sizeof count); }
};

} // namespace

Json parse(std::string_view text, json_error_t* error) {
    text = without_bom(text);
    return Json{json_loadb(text.empty() ? "" : text.data(), text.size(), JSON_ALLOW_NUL, error)};
}

Snapshot write(detail::AnySaved& value) { return Writer{}.snapshot(value); }

std::vector<std::string> read(const json_t* json, detail::AnySaved& value) {
    Reader reader{json};
    value.declare(reader);
    return std::move(reader.faults);
}

std::uint64_t digest(detail::AnySaved& value) {
    Digest fields;
    value.declare(fields);
    return fields.sum;
}

} // namespace tama::saved

void tama::detail::AnySaved::load(const Setup& setup) {
    const Resources& run = *setup.resources_;
    if (!run.type.new_saved_file) {
        throw Error(
            "nothing would save this tama::Saved: make it the game's public member `saved`, "
            "or return a reference to it from `saved() const`");
    }
    if (!run.saved.empty()) {
        json_error_t error{};
        const saved::Json json = saved::parse(run.saved, &error);
        if (!json_is_object(json.get()))
            throw Error(fmt::format("the saved progress is not a JSON object: {}",
                                    json ? "it is a list" : error.text));
        saved::read(json.get(), *this);
    }
    saved::write(*this); // a name that is used twice shows now, and not at the first save
}

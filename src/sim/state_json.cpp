#include "sim/state_json.hpp"

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "content/json/jansson.hpp"

#include <tama/inspector.hpp>

#include <fmt/format.h>

#include <cmath>

namespace tama {
namespace {

/// Bytes that are not UTF-8 become U+FFFD. `flags` are Jansson's.
std::string quoted_for_json(std::string_view text, std::size_t flags) {
    std::string valid;
    while (!text.empty()) {
        const Character next = take_character(text);
        valid += next.valid ? next.bytes : "\xef\xbf\xbd";
    }
    const jansson::Json value{json_stringn(valid.data(), valid.size())};
    std::string quoted = jansson::print(value.get(), flags | JSON_ENCODE_ANY);
    // Traces are compared as text, and have always had small digits in their escapes.
    for (std::size_t at = 0; (at = quoted.find('\\', at)) != std::string::npos; at += 2)
        if (quoted[at + 1] == 'u') quoted.replace(at, 6, lower_case(quoted.substr(at, 6)));
    return quoted;
}

class JsonWriter : public Inspector {
public:
    std::string json;

protected:
    virtual std::string quoted(std::string_view text) const { return json_string(text); }

    void nothing() final { write("null"); }
    void boolean(bool value) final { write(value ? "true" : "false"); }
    void integer(std::int64_t value) final { write(fmt::format_int(value).c_str()); }
    void text(std::string_view value) final { write(quoted(value)); }

    void real(double value, bool single_precision) final {
        if (!std::isfinite(value)) return nothing();
        value += 0.0; // no "-0"
        // The shortest digits that read back as the same number: 0.1, not 0.10000000149.
        write(single_precision ? fmt::format("{}", static_cast<float>(value))
                               : fmt::format("{}", value));
    }

    void separate() {
        if (!json.empty() && !json.ends_with('{') && !json.ends_with('[') && !json.ends_with(':')) {
            json += ',';
        }
    }

    virtual void write(std::string_view value) {
        separate();
        json += value;
    }

    void key(std::string_view name) override { write(quoted(name) + ':'); }
    void bytes(std::string_view /*name*/, std::span<const std::byte> /*data*/) override {}
    void begin(Group group) override { write(group == Group::object ? "{" : "["); }
    void end(Group group) override { json += group == Group::object ? '}' : ']'; }
};

/// Writes only the value at one path, and with its text as it is.
class FieldFinder final : public JsonWriter {
public:
    explicit FieldFinder(std::string_view path) : wanted_(split(path, ".[]")) {
        std::erase(wanted_, "");
    }

private:
    struct Level {
        bool on_path = true; ///< whether the path leads to this group, or ends at or above it
        bool list = false;
        std::size_t elements = 0;
    };

    /// Whether the next value lies along the path or within its end.
    bool enter_value() {
        Level& level = levels_.back();
        const std::size_t depth = levels_.size();
        if (!level.on_path || depth > wanted_.size()) return level.on_path;
        const std::string_view step = wanted_[depth - 1];
        if (level.list ? parse_number<std::size_t>(step) != level.elements++ : step != key_)
            return false;
        if (depth == wanted_.size()) json.clear(); // of two with one name, the last counts
        return true;
    }

    bool inside() const { return levels_.back().on_path && levels_.size() > wanted_.size(); }
    std::string quoted(std::string_view text) const override { return quoted_for_json(text, 0); }

    void write(std::string_view value) override {
        if (enter_value() && levels_.size() >= wanted_.size()) JsonWriter::write(value);
    }

    void key(std::string_view name) override {
        key_ = name;
        if (inside()) JsonWriter::key(name);
    }

    void begin(Group group) override {
        levels_.push_back({enter_value(), group == Group::list});
        if (inside()) JsonWriter::begin(group);
    }

    void end(Group group) override {
        if (inside()) JsonWriter::end(group);
        levels_.pop_back();
    }

    std::vector<std::string_view> wanted_;
    std::vector<Level> levels_{1};
    std::string key_;
};

} // namespace

std::string state_json(const Inspection& state) {
    JsonWriter writer;
    state(writer);
    return '{' + writer.json + '}';
}

std::optional<std::string> field_json(const Inspection& state, std::string_view path) {
    FieldFinder finder{path};
    state(finder);
    if (path.find_first_not_of(".[]") == std::string_view::npos) return '{' + finder.json + '}';
    if (finder.json.empty()) return std::nullopt;
    return finder.json;
}

std::string json_string(std::string_view text) { return quoted_for_json(text, JSON_ENSURE_ASCII); }

} // namespace tama

#include "sim/state_json.hpp"

#include <tama/inspector.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <xxhash.h>

#include <cmath>

namespace tama {
namespace {

/// Turns each plain value into its JSON text.
class ValueWriter : public Inspector {
protected:
    virtual void write(std::string_view value) = 0;

private:
    void nothing() final { write("null"); }
    void boolean(bool value) final { write(value ? "true" : "false"); }
    void integer(std::int64_t value) final { write(fmt::format_int(value).c_str()); }
    void text(std::string_view value) final { write(json_string(value)); }

    void real(double value, bool single_precision) final {
        if (!std::isfinite(value)) return nothing();
        value += 0.0; // no "-0"
        // The shortest digits that read back as the same number: 0.1, not 0.10000000149.
        write(single_precision ? fmt::to_string(static_cast<float>(value)) : fmt::to_string(value));
    }
};

class JsonWriter final : public ValueWriter {
public:
    std::string json;

private:
    void separate() {
        if (!json.empty() && !json.ends_with('{') && !json.ends_with('[') && !json.ends_with(':')) {
            json += ',';
        }
    }

    void write(std::string_view value) override {
        separate();
        json += value;
    }

    void key(std::string_view name) override { write(json_string(name) + ':'); }
    void bytes(std::string_view /*name*/, std::span<const std::byte> /*data*/) override {}
    void begin(Group group) override { write(group == Group::object ? "{" : "["); }
    void end(Group group) override { json += group == Group::object ? '}' : ']'; }
};

class FieldLister final : public ValueWriter {
public:
    struct Field {
        std::string path;
        std::string value;
    };
    std::vector<Field> fields;

private:
    struct Level {
        std::string path;
        Group group = Group::object;
        int elements = 0;
    };

    std::string next_path() {
        Level& level = levels_.back();
        if (level.group == Group::list) return fmt::format("{}[{}]", level.path, level.elements++);
        return level.path.empty() ? key_ : level.path + '.' + key_;
    }

    void write(std::string_view value) override {
        fields.push_back({next_path(), std::string{value}});
    }

    void key(std::string_view name) override { key_ = name; }

    void bytes(std::string_view name, std::span<const std::byte> data) override {
        key(name);
        write(fmt::format("{} bytes with hash {:016x}", data.size(),
                          XXH3_64bits(data.data(), data.size())));
    }

    void begin(Group group) override { levels_.push_back({next_path(), group}); }
    void end(Group /*group*/) override { levels_.pop_back(); }

    std::vector<Level> levels_{1};
    std::string key_;
};

} // namespace

std::string state_json(const Inspection& state) {
    JsonWriter writer;
    state(writer);
    return '{' + writer.json + '}';
}

std::optional<std::string> first_difference(const Inspection& one, const Inspection& other) {
    FieldLister left;
    FieldLister right;
    one(left);
    other(right);
    const bool left_longer = left.fields.size() > right.fields.size();
    const auto& longer = left_longer ? left.fields : right.fields;
    for (std::size_t i = 0; i < longer.size(); ++i) {
        if (i >= min(left.fields.size(), right.fields.size()) ||
            left.fields[i].path != right.fields[i].path) {
            return fmt::format("{} is only in one", longer[i].path);
        }
        if (left.fields[i].value != right.fields[i].value) {
            return fmt::format("{} is {} in one and {} in the other", longer[i].path,
                               left.fields[i].value, right.fields[i].value);
        }
    }
    return std::nullopt;
}

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

} // namespace tama

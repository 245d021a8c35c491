#include "sim/recorded_state.hpp"

#include "content/json/jansson.hpp"

#include <tama/run.hpp>

#include <fmt/core.h>
#include <xxhash.h>

#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace tama {

class RecordedState::Writer final : public Inspector {
public:
    explicit Writer(RecordedState& state) : fields_(state.fields_), letters_(state.letters_) {
        fields_.assign(1, {});
        letters_.clear();
    }

    /// Also after an `inspect` that threw, so that the tree is whole.
    ~Writer() override {
        while (open_ != root) end(Group::object);
        fields_[root].end = count();
    }

    void add_members(json_t* object) {
        jansson::for_each_member(object, [this](const char* name, json_t* value) {
            key(name);
            add_json(value);
        });
    }

private:
    void add_json(json_t* value) {
        switch (json_typeof(value)) {
        case JSON_NULL: return nothing();
        case JSON_TRUE:
        case JSON_FALSE: return boolean(json_is_true(value));
        case JSON_INTEGER: return integer(json_integer_value(value));
        case JSON_REAL: return real(json_real_value(value), false);
        case JSON_STRING: return text({json_string_value(value), json_string_length(value)});
        case JSON_OBJECT:
            begin(Group::object);
            add_members(value);
            return end(Group::object);
        case JSON_ARRAY:
            begin(Group::list);
            for (std::size_t item = 0; item < json_array_size(value); ++item)
                add_json(json_array_get(value, item));
            return end(Group::list);
        }
    }

    Index count() const { return static_cast<Index>(fields_.size()); }

    void add(Kind kind, std::uint64_t bits = 0, std::size_t size = 0) {
        ++fields_[open_].size;
        fields_.push_back({bits, count() + 1, static_cast<std::uint32_t>(size), name_start_,
                           std::exchange(name_size_, 0), kind});
    }

    void key(std::string_view name) override {
        name = name.substr(0, UINT16_MAX);
        name_start_ = static_cast<std::uint32_t>(letters_.size());
        name_size_ = static_cast<std::uint16_t>(name.size());
        letters_ += name;
    }

    void nothing() override { add(Kind::nothing); }
    void boolean(bool value) override { add(Kind::boolean, value ? 1 : 0); }

    void integer(std::int64_t value) override {
        add(Kind::integer, static_cast<std::uint64_t>(value));
    }

    void real(double value, bool single_precision) override {
        // As in the checksum, there is one zero and one NaN.
        value = std::isnan(value) ? std::numeric_limits<double>::quiet_NaN() : value + 0.0;
        add(single_precision ? Kind::single : Kind::real, std::bit_cast<std::uint64_t>(value));
    }

    void text(std::string_view value) override {
        add(Kind::text, letters_.size(), value.size());
        letters_ += value;
    }

    void bytes(std::string_view name, std::span<const std::byte> data) override {
        key(name);
        add(Kind::bulk, XXH3_64bits(data.data(), data.size()), data.size());
    }

    // While a group is open, its `bits` lead back to the one around it.
    void begin(Group group) override {
        add(group == Group::list ? Kind::list : Kind::object, open_);
        open_ = count() - 1;
    }

    void end(Group /*group*/) override {
        Field& group = fields_[open_];
        group.end = count();
        open_ = static_cast<Index>(std::exchange(group.bits, 0));
    }

    std::vector<Field>& fields_;
    std::string& letters_;
    Index open_ = root;
    std::uint32_t name_start_ = 0;
    std::uint16_t name_size_ = 0;
};

void RecordedState::record(const Inspection& state) {
    Writer writer{*this};
    state(writer);
}

void RecordedState::record(json_t& object) { Writer{*this}.add_members(&object); }

void RecordedState::record(const Run& run) {
    record([&run](Inspector& out) { run.inspect_all(out); });
}

std::string_view RecordedState::name(Index field) const {
    return std::string_view{letters_}.substr(fields_[field].name_start, fields_[field].name_size);
}

std::string_view RecordedState::text(Index field) const {
    return std::string_view{letters_}.substr(static_cast<std::size_t>(fields_[field].bits),
                                             fields_[field].size);
}

Text RecordedState::value(Index field) const {
    Text words;
    describe(words, field);
    return words;
}

void RecordedState::describe(Text& words, Index field) const {
    const Field& shown = fields_[field];
    const auto add = [&words](fmt::string_view format, auto number) {
        std::array<char, 32> digits{};
        fmt::vformat_to_n(digits.data(), digits.size() - 1, format, fmt::make_format_args(number));
        words.add(std::string_view{digits.data()});
    };
    switch (shown.kind) {
    case Kind::nothing: words.add("null"); break;
    case Kind::boolean: words.add(shown.bits != 0 ? "true" : "false"); break;
    case Kind::integer: words.add(static_cast<std::int64_t>(shown.bits)); break;
    case Kind::single: add("{}", static_cast<float>(std::bit_cast<double>(shown.bits))); break;
    case Kind::real: add("{}", std::bit_cast<double>(shown.bits)); break;
    case Kind::text: words.add('"').add(text(field)).add('"'); break;
    case Kind::bulk:
        words.add(shown.size).add(" bytes with hash ");
        add("{:016x}", shown.bits);
        break;
    case Kind::list:
        words.add('[').add(shown.size).add(shown.size == 1 ? " item]" : " items]");
        break;
    case Kind::object:
        constexpr std::size_t enough = 80;
        words.add('{');
        for (Index member = field + 1; member < shown.end; member = fields_[member].end) {
            if (member > field + 1) words.add(", ");
            if (words.view().size() > enough) {
                words.add("...");
                break;
            }
            describe(words.add(name(member)).add(' '), member);
        }
        words.add('}');
    }
}

bool RecordedState::same_value(Index field, const RecordedState& other, Index other_field) const {
    const Field& one = fields_[field];
    const Field& two = other[other_field];
    if (one.kind != two.kind) return value(field).view() == other.value(other_field).view();
    if (one.kind == Kind::text) return text(field) == other.text(other_field);
    return one.bits == two.bits && one.size == two.size;
}

} // namespace tama

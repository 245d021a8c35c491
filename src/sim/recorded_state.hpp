// A game's state as plain data, which outlives the game and its code.
#pragma once

#include "sim/state_json.hpp"

#include <tama/text.hpp>

#include <cstdint>
#include <vector>

struct json_t;

namespace tama {

class Run;

/// All that an `inspect` names, as a tree. Recording into one again reuses its memory.
class RecordedState {
public:
    using Index = std::uint32_t;
    static constexpr Index root = 0; ///< an object

    enum class Kind : std::uint8_t {
        nothing,
        boolean,
        integer,
        single,
        real,
        text,
        bulk,
        object,
        list
    };

    /// A group's members follow it: the first is next, and each other is at the last one's `end`.
    struct Field {
        std::uint64_t bits = 0; ///< a number, a hash of bulk data, or where a text starts
        Index end = 0;          ///< the first field that is no part of this one
        std::uint32_t size = 0; ///< a group's members, or the bytes of a text or of bulk data
        std::uint32_t name_start = 0;
        std::uint16_t name_size = 0;
        Kind kind = Kind::object;

        bool is_group() const { return kind >= Kind::object; }
        friend bool operator==(const Field&, const Field&) = default;
    };

    RecordedState() = default;
    explicit RecordedState(const Run& run) { record(run); }

    /// What the run's checksum covers.
    void record(const Run& run);
    void record(const Inspection& state);

    /// The members of a JSON object, as a trace has them.
    void record(json_t& object);

    const Field& operator[](Index field) const { return fields_[field]; }

    /// Empty in a list.
    std::string_view name(Index field) const;

    /// Of a field of that kind.
    std::string_view text(Index field) const;

    /// For people, and cut short if it is long: `310.5`, `"boss"`, `{x 3, y 4}`, `[42 items]`.
    Text value(Index field) const;

    /// Whether two fields that are no groups read alike, as 3 and 3.0 do.
    bool same_value(Index field, const RecordedState& other, Index other_field) const;

    friend bool operator==(const RecordedState&, const RecordedState&) = default;

private:
    class Writer;

    void describe(Text& words, Index field) const;

    std::vector<Field> fields_ = std::vector(1, Field{.end = 1});
    std::string letters_; ///< of names and texts
};

/// The field that `Run::inspect_all` adds for it.
inline constexpr std::string_view generator_field = "the random generator";

} // namespace tama

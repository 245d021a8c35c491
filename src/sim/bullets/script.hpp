// The state of running scripts. Each is a header and a stack, side by side in one array in the
// order of birth, so that a tick reads them in sequence and a copy is one `memcpy`.
#pragma once

#include "sim/bullets/pool.hpp"

#include <span>
#include <utility>

namespace tama::bullet_engine {

/// Where a script's parameters lie on its stack. A nested scope's return link follows them.
struct Scope {
    std::uint16_t start = 0;
    std::uint8_t count = 0;
    bool nested = false;
};

/// A parameter, a counter or a return link.
using Cell = std::uint64_t;

inline constexpr std::uint32_t nobody = 0xffffffff;

struct Script {
    double shot_direction = 0;
    double shot_speed = 0;
    std::uint32_t next = 0;       ///< the instruction to go on with
    std::uint32_t owner = nobody; ///< set only while garbage is collected
    Scope scope;
    std::uint16_t top = 0;
    std::uint16_t capacity = 0; ///< of the stack
    PatternIndex pattern = 0;
    StyleIndex style = 0; ///< the emitter's
    bool has_shot_direction = false;
    bool has_shot_speed = false;

    bool shared = false;      ///< by a volley; see volley.hpp
    Time ordered = 0;         ///< when a shared script last ran
    std::uint32_t orders = 0; ///< the place of what it did then among that tick's orders

    Cell* stack() { return reinterpret_cast<Cell*>(this + 1); }
    const Cell* stack() const { return reinterpret_cast<const Cell*>(this + 1); }
    std::size_t bytes() const { return sizeof(Script) + capacity * sizeof(Cell); }
};

class ScriptArena {
public:
    Script& operator[](std::uint32_t address) {
        return *reinterpret_cast<Script*>(&bytes_[address]);
    }
    const Script& operator[](std::uint32_t address) const {
        return *reinterpret_cast<const Script*>(&bytes_[address]);
    }
    std::uint32_t size() const { return static_cast<std::uint32_t>(bytes_.size()); }

    std::uint32_t address_of(const Script& script) const {
        return static_cast<std::uint32_t>(reinterpret_cast<const std::byte*>(&script) -
                                          bytes_.data());
    }

    /// A new script at the address `size()`. References to the others no longer hold.
    Script& add(std::size_t capacity) {
        return *new (bytes_.extend(sizeof(Script) + capacity * sizeof(Cell)))
            Script{.capacity = static_cast<std::uint16_t>(capacity)};
    }

    void release(std::uint32_t address) { garbage_ += (*this)[address].bytes(); }

    bool worth_collecting() const { return garbage_ > 2048 + bytes_.size() / 3; }

    /// Saves a script from the next `collect`. Until then, the `address` that its owner holds links
    /// to the script's other owners.
    void claim(std::uint32_t owner, std::uint32_t& address) {
        address = std::exchange((*this)[address].owner, owner);
    }

    /// Keeps the scripts that are claimed, and sets `address_of(owner)` for each claim.
    template <class AddressOf>
    void collect(const AddressOf& address_of) {
        std::uint32_t kept = 0;
        for (std::uint32_t address = 0; address < size();) {
            Script& script = (*this)[address];
            const auto bytes = static_cast<std::uint32_t>(script.bytes());
            if (script.owner != nobody) {
                while (script.owner != nobody)
                    script.owner = std::exchange(address_of(script.owner), kept);
                if (kept != address) std::memmove(&bytes_[kept], &script, bytes);
                kept += bytes;
            }
            address += bytes;
        }
        bytes_.shrink(kept);
        garbage_ = 0;
    }

    void clear() {
        bytes_.shrink(0);
        garbage_ = 0;
    }

    void reserve(std::size_t scripts) {
        bytes_.reserve(scripts * (sizeof(Script) + 4 * sizeof(Cell)));
    }

private:
    Buffer<std::byte> bytes_;
    std::size_t garbage_ = 0;
};

} // namespace tama::bullet_engine

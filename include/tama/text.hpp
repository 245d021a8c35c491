#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace tama {

/// A whole number with zeros in front, up to this many digits.
struct Padded {
    std::int64_t value = 0;
    int digits = 0;
};

/// A number with this many decimals.
struct Fixed {
    double value = 0;
    int decimals = 0;
};

/// A line put together from words and numbers without allocating: `Text{"Score ", score}`.
/// It holds 255 bytes; more is cut off between characters.
class Text {
public:
    Text() = default;

    template <class... Parts>
    explicit Text(const Parts&... parts) {
        (add(parts), ...);
    }

    Text& add(std::string_view words) &;
    Text& add(Padded number) &;
    Text& add(Fixed number) &;

    template <class Number>
        requires std::is_arithmetic_v<Number>
    Text& add(Number value) & {
        if constexpr (std::is_same_v<Number, char>) {
            return add(std::string_view{&value, 1});
        } else if constexpr (std::is_unsigned_v<Number>) {
            return add_unsigned(value);
        } else if constexpr (std::is_integral_v<Number>) {
            return add(Padded{value});
        } else {
            return add(Fixed{value, 2});
        }
    }

    template <class Part>
    Text add(const Part& part) && {
        return add(part);
    }

    std::string_view view() const& { return {bytes_.data(), size_}; }
    operator std::string_view() const& { return view(); }

    /// The words of a temporary outlive it, in a ring that holds the thread's latest 16 KiB of such
    /// words. That serves a local view; to keep words from tick to tick, keep the `Text`.
    std::string_view view() const&&;
    operator std::string_view() const&& { return static_cast<const Text&&>(*this).view(); }

private:
    Text& add_unsigned(std::uint64_t number);

    std::array<char, 255> bytes_{};
    std::uint8_t size_ = 0;
};

} // namespace tama

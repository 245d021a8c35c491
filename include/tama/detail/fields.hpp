// What can be told about a type's fields, which C++20 cannot list. A game is copied for every
// snapshot, so two kinds are refused: references, and containers of what cannot be copied.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace tama::detail {

// An aggregate's fields are felt out by what each can be initialised from.
struct AnyLvalue {
    template <class Field>
    operator Field&() const;
};

struct AnyRvalue {
    template <class Field>
    operator Field() const;
};

struct NoField {};

template <class Type, int Depth>
constexpr bool copies();

template <int Depth>
struct Uncopyable {
    template <class Field>
        requires(!copies<Field, Depth>())
    operator Field() const;
};

template <std::size_t>
using Passed = AnyRvalue;

template <class Type, class Probe, std::size_t... Before>
concept Takes = requires { Type{std::declval<Passed<Before>>()..., std::declval<Probe>()}; };

/// Whether one of the first 64 fields takes `Probe` and does not take `Control`.
template <class Type, class Probe, class Control, std::size_t... Before>
constexpr bool some_field() {
    if constexpr (Takes<Type, Probe, Before...> && !Takes<Type, Control, Before...>) {
        return true;
    } else if constexpr (sizeof...(Before) < 64 && Takes<Type, AnyRvalue, Before...>) {
        return some_field<Type, Probe, Control, Before..., sizeof...(Before)>();
    } else {
        return false;
    }
}

/// A container claims to be copyable whatever it holds, so this looks `Depth` levels inside.
template <class Type, int Depth = 4>
constexpr bool copies() {
    if constexpr (Depth == 0 || !std::is_copy_constructible_v<Type> ||
                  std::is_trivially_copyable_v<Type>) {
        return std::is_copy_constructible_v<Type>;
    } else if constexpr (requires {
                             typename Type::allocator_type;
                             typename Type::value_type;
                         }) {
        return copies<typename Type::value_type, Depth - 1>();
    } else if constexpr (std::is_aggregate_v<Type>) {
        return !some_field<Type, Uncopyable<Depth - 1>, NoField>();
    } else {
        return true;
    }
}

template <std::size_t Size>
struct Zeros {
    unsigned char bytes[Size]{};
};

/// Only what holds no address can be made from bytes at compile time.
template <class Type>
concept HoldsNoAddress = requires {
    typename std::bool_constant<(static_cast<void>(__builtin_bit_cast(Type, Zeros<sizeof(Type)>{})),
                                 true)>;
};

/// A reference forbids assignment, as a const field does, but also rules out a standard layout.
template <class Type>
constexpr bool has_reference() {
    if constexpr (!std::is_copy_assignable_v<Type> && !std::is_standard_layout_v<Type>) {
        if constexpr (std::is_trivially_copyable_v<Type>) {
            return !HoldsNoAddress<Type>;
        } else if constexpr (std::is_aggregate_v<Type>) {
            return some_field<Type, AnyLvalue, AnyRvalue>();
        } else {
            return true; // it may be a const field, but a dangling reference is the greater harm
        }
    }
    return false;
}

} // namespace tama::detail

// What a signal function is, and how small ones are wired into larger ones.
#pragma once

#include <tama/signal/callable.hpp>

namespace tama::signal {

/// A copyable value whose `step` turns one tick's `Input` into that tick's `Output`. The first
/// step is its first sample, at time 0; each later one comes 1/60 s after the last.
template <class Function>
concept SignalFunction = requires(Function function, const typename Function::Input& input) {
    typename Function::Output;
    function.step(input);
};

/// A signal function that learns its input type when it is connected, such as `once()`.
template <class Builder>
struct Open {
    Builder build; ///< takes `std::type_identity<Input>`

    template <class Input = Any>
    void step(const Input& /*input*/) {
        static_assert(sizeof(Input) == 0,
                      "this signal function has no input type: begin it with `input<Type>() >>`");
    }
};

template <class Builder>
Open(Builder) -> Open<Builder>;

template <class In, class Function>
struct Lifted {
    using Input = In;
    using Output = detail::CallResult<Function, In>;

    Output step(const Input& input) { return detail::call(detail::unwrap(function), input); }

    [[no_unique_address]] detail::Held<Function> function;
};

template <class Value>
struct Constant {
    using Input = Any;
    using Output = Value;

    Output step(Any /*input*/) const { return value; }

    Value value;
};

template <class First, class Second>
struct Chain {
    using Input = typename First::Input;
    using Output = typename Second::Output;

    // A collection's outputs pass through by reference.
    decltype(auto) step(const Input& input) { return second.step(first.step(input)); }

    [[no_unique_address]] First first;
    [[no_unique_address]] Second second;
};

template <class In, class Out, class... Branches>
struct FanOut {
    using Input = In;
    using Output = Out;

    Output step(const Input& input) {
        return std::apply([&](Branches&... branch) { return Output{branch.step(input)...}; },
                          branches);
    }

    std::tuple<Branches...> branches;
};

namespace detail {

template <class Part>
inline constexpr bool is_open = false;
template <class Builder>
inline constexpr bool is_open<Open<Builder>> = true;

/// The input type that a signal function or a plain function names; void if it names none.
template <class Part>
struct NamedInput : std::type_identity<void> {};
template <SignalFunction Part>
struct NamedInput<Part> : std::type_identity<typename Part::Input> {};
template <Typed Part>
    requires(!SignalFunction<Part>)
struct NamedInput<Part> : std::type_identity<ParametersOf<Part>> {};

template <class Part>
using InputOf = typename NamedInput<Part>::type;

/// The input of parts that run side by side: the first that one of them names and reads.
template <class First, class... Rest>
constexpr auto shared_input() {
    if constexpr (sizeof...(Rest) == 0) {
        return std::type_identity<First>{};
    } else {
        using Later = typename decltype(shared_input<Rest...>())::type;
        constexpr bool yields =
            std::is_same_v<First, Any> || (std::is_void_v<First> && !std::is_same_v<Later, Any>);
        return std::type_identity<std::conditional_t<yields, Later, First>>{};
    }
}

template <class... Parts>
using SharedInput = typename decltype(shared_input<InputOf<Parts>...>())::type;

/// What a wrong connection gives. It fits everywhere, so that one mistake makes one error.
struct Mistake {
    template <class Value>
        requires(!std::is_same_v<Value, Any>)
    operator Value() const;
};

template <class Input, class Part>
constexpr bool takes() {
    if constexpr (std::is_void_v<InputOf<Part>>) {
        return is_open<Part> || Callable<Part, Input>;
    } else {
        return fits<Input, InputOf<Part>>;
    }
}

/// `part` as a signal function that is fed with `Input`.
template <class Input, class Part>
auto fed_with([[maybe_unused]] Part part) {
    if constexpr (std::is_same_v<Input, Mistake>) {
        return Constant<Mistake>{};
    } else if constexpr (constexpr bool connects = takes<Input, Part>(); !connects) {
        static_assert(connects, "wrong connection: this Part does not take this Input");
        return Constant<Mistake>{};
    } else if constexpr (SignalFunction<Part>) {
        return part;
    } else if constexpr (is_open<Part>) {
        return part.build(std::type_identity<Input>{});
    } else {
        return Lifted<std::conditional_t<Typed<Part>, InputOf<Part>, Input>, Part>{std::move(part)};
    }
}

/// Calls `build` with the input type now if it is known, and else when it is connected.
template <class Input, class Builder>
auto once_typed(const Builder& build) {
    if constexpr (std::is_void_v<Input>) {
        return Open{build};
    } else {
        return build(std::type_identity<Input>{});
    }
}

} // namespace detail

/// Applies a function, or reads a member, in every tick. Several parameters take a tuple's parts.
/// Beside `>>` and inside other combinators, plain functions are lifted by themselves.
template <class Function>
auto lift(Function function) {
    return detail::once_typed<detail::InputOf<Function>>(
        [function]<class Input>(std::type_identity<Input>) {
            return detail::fed_with<Input>(function);
        });
}

/// The same value in every tick.
template <class Value>
Constant<Value> constant(Value value) {
    return {std::move(value)};
}

/// Passes its input on.
inline auto identity() {
    return lift([](const auto& value) { return value; });
}

/// `identity()` for one type, to name the input of a chain that would leave it open.
template <class Value>
auto input() {
    return detail::fed_with<Value>(identity());
}

/// Feeds the output of `first` to `second`, within the same tick.
template <class First, class Second>
    requires SignalFunction<First> || SignalFunction<Second> || detail::is_open<First> ||
             detail::is_open<Second>
auto operator>>(First first, Second second) {
    if constexpr (SignalFunction<First>) {
        auto fed = detail::fed_with<typename First::Output>(std::move(second));
        return Chain<First, decltype(fed)>{std::move(first), std::move(fed)};
    } else {
        return detail::once_typed<detail::InputOf<First>>(
            [first, second]<class Input>(std::type_identity<Input>) {
                return detail::fed_with<Input>(first) >> second;
            });
    }
}

/// Feeds one input to every branch. The output is a tuple, or `Result{outputs...}`.
template <class Result = void, class... Branches>
auto fan_out(Branches... branches) {
    return detail::once_typed<detail::SharedInput<Branches...>>(
        [branches...]<class Input>(std::type_identity<Input>) {
            return []<class... Fed>(Fed... fed) {
                using Output = std::conditional_t<std::is_void_v<Result>,
                                                  std::tuple<typename Fed::Output...>, Result>;
                return FanOut<Input, Output, Fed...>{{std::move(fed)...}};
            }(detail::fed_with<Input>(branches)...);
        });
}

} // namespace tama::signal

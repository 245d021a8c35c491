// How signal functions keep, read and call the functions that users hand them.
#pragma once

#include <new>
#include <tuple>
#include <type_traits>
#include <utility>

namespace tama::signal {

/// The input of a signal function that ignores its input. Everything converts to it.
struct Any {
    Any() = default;
    template <class Value>
    constexpr Any(const Value& /*ignored*/) {}
};

namespace detail {

/// Makes a lambda with captures assignable, as rewinding assigns whole games.
template <class Function>
struct Reassignable {
    Reassignable(Function from) : function(std::move(from)) {}
    Reassignable(const Reassignable&) = default;
    Reassignable(Reassignable&&) noexcept = default;
    ~Reassignable() = default;

    Reassignable& operator=(Reassignable other) noexcept {
        function.~Function();
        ::new (static_cast<void*>(&function)) Function(std::move(other.function));
        return *this;
    }

    Function function;
};

template <class Function>
using Held =
    std::conditional_t<std::is_copy_assignable_v<Function>, Function, Reassignable<Function>>;

template <class Function>
Function& unwrap(Function& function) {
    return function;
}

template <class Function>
Function& unwrap(Reassignable<Function>& held) {
    return held.function;
}

// The input that a function's parameters name: none is `Any`, and several are a tuple.
template <class... Parameters>
struct Packed : std::type_identity<std::tuple<std::decay_t<Parameters>...>> {};
template <class Parameter>
struct Packed<Parameter> : std::decay<Parameter> {};
template <>
struct Packed<> : std::type_identity<Any> {};

template <class Result, class Lambda, class... Parameters>
Packed<Parameters...> lambda_parameters(Result (Lambda::*)(Parameters...) const);
template <class Result, class Lambda, class... Parameters>
Packed<Parameters...> lambda_parameters(Result (Lambda::*)(Parameters...));

template <class Result, class... Parameters>
Packed<Parameters...> parameters(Result (*)(Parameters...));
template <class Member, class Object>
Packed<Object> parameters(Member Object::*);
template <class Lambda>
auto parameters(const Lambda&) -> decltype(lambda_parameters(&Lambda::operator()));

template <class Function>
using ParametersOf = typename decltype(parameters(std::declval<Function>()))::type;

/// A function whose parameters name their types, unlike those of `[](auto x) {...}`.
template <class Function>
concept Typed = requires { typename ParametersOf<Function>; };

template <class Function, class Input>
inline constexpr bool unpacks = false;
template <class Function, class... Parts>
inline constexpr bool unpacks<Function, std::tuple<Parts...>> =
    std::is_invocable_v<Function&, const Parts&...>;

/// Whether an output may be plugged into an input. C++ would also turn 0.5 into 0 or `true`.
template <class From, class To>
inline constexpr bool fits = std::is_convertible_v<const From&, To> &&
                             !(std::is_floating_point_v<From> && std::is_integral_v<To>);

template <class From>
inline constexpr bool fits<From, bool> = std::is_same_v<From, bool>;

template <class... From, class... To>
    requires(sizeof...(From) == sizeof...(To))
inline constexpr bool fits<std::tuple<From...>, std::tuple<To...>> =
    std::conjunction_v<std::bool_constant<fits<From, To>>...>;

template <class Function, class Input>
concept Callable = (std::is_invocable_v<Function&, const Input&> || unpacks<Function, Input> ||
                    std::is_invocable_v<Function&>) &&
                   (!Typed<Function> || fits<Input, ParametersOf<Function>>);

/// Calls `function` with the input, with its parts or with nothing, whichever it takes.
template <class Function, class Input>
auto call(Function& function, [[maybe_unused]] const Input& input) {
    if constexpr (std::is_member_object_pointer_v<Function>) {
        return input.*function;
    } else if constexpr (std::is_member_function_pointer_v<Function>) {
        return (input.*function)();
    } else if constexpr (std::is_invocable_v<Function&, const Input&>) {
        return function(input);
    } else if constexpr (unpacks<Function, Input>) {
        return std::apply(function, input);
    } else {
        return function();
    }
}

template <class Function, class Input>
using CallResult = decltype(call(std::declval<Function&>(), std::declval<const Input&>()));

} // namespace detail
} // namespace tama::signal

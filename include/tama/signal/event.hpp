// Things that happen in one tick, and signal functions that make and thin them out.
#pragma once

#include <tama/signal/function.hpp>

#include <optional>

namespace tama::signal {

/// What an event carries when it only says that something happened.
struct Nothing {
    friend constexpr bool operator==(Nothing, Nothing) = default;
};

/// Something that happens in this tick, with a value, or does not: `Event{3}` or `Event<int>{}`.
template <class Carried = Nothing>
class Event {
public:
    using Value = Carried;

    constexpr Event() = default;
    constexpr explicit Event(Carried value) : value_(std::move(value)) {}

    constexpr bool has_value() const { return value_.has_value(); }
    constexpr explicit operator bool() const { return has_value(); }
    constexpr const Value& operator*() const { return *value_; }
    constexpr const Value* operator->() const { return &*value_; }
    friend constexpr bool operator==(const Event&, const Event&) = default;

    /// The same event, carrying `function(value)`.
    template <class Function>
    [[nodiscard]] auto map(Function function) const {
        static_assert(detail::Callable<Function, Value>,
                      "this function does not take the event's value");
        using Mapped = Event<detail::CallResult<Function, Value>>;
        return value_ ? Mapped{detail::call(function, *value_)} : Mapped{};
    }

    /// The same event, carrying `other`.
    template <class Other>
    [[nodiscard]] Event<Other> tag(const Other& other) const {
        return value_ ? Event<Other>{other} : Event<Other>{};
    }

    /// The same event if its value passes the test, and else none.
    template <class Test>
    [[nodiscard]] Event filter(Test test) const {
        static_assert(detail::Callable<Test, Value>, "this test does not take the event's value");
        return value_ && detail::call(test, *value_) ? *this : Event{};
    }

private:
    std::optional<Value> value_;
};

/// An event that happens if `condition` holds.
template <class Value = Nothing>
constexpr Event<Value> event_if(bool condition, const Value& value = {}) {
    return condition ? Event<Value>{value} : Event<Value>{};
}

/// Either event; `first` if both happen.
template <class Value>
Event<Value> merge(const Event<Value>& first, const Event<Value>& second) {
    return first ? first : second;
}

/// Either event; `combine(first, second)` if both happen.
template <class Value, class Combine>
Event<Value> merge(const Event<Value>& first, const Event<Value>& second, Combine combine) {
    return first && second ? Event<Value>{combine(*first, *second)} : merge(first, second);
}

/// `merge` as a signal function, for the two events of a `fan_out`.
inline auto merge() {
    return lift([]<class Value>(const Event<Value>& first, const Event<Value>& second) {
        return merge(first, second);
    });
}

/// `Event::map` as a signal function.
template <class Function>
auto map(Function function) {
    return lift([function]<class Value>(const Event<Value>& event)
                    requires detail::Callable<Function, Value>
                { return event.map(function); });
}

/// `Event::tag` as a signal function.
template <class Other>
auto tag(Other other) {
    return lift([other]<class Value>(const Event<Value>& event) { return event.tag(other); });
}

/// `Event::filter` as a signal function.
template <class Test>
auto filter(Test test) {
    return lift([test]<class Value>(const Event<Value>& event)
                    requires detail::Callable<Test, Value>
                { return event.filter(test); });
}

/// Lets the first `count` events through.
inline auto take(int count) {
    return lift([count]<class Value>(const Event<Value>& event) mutable {
        if (!event || count <= 0) return Event<Value>{};
        --count;
        return event;
    });
}

/// Lets the first event through.
inline auto once() { return take(1); }

/// Drops an event in the first sample, so that a fresh behaviour does not switch at once.
inline auto not_yet() {
    return lift([started = false]<class Value>(const Event<Value>& event) mutable {
        return std::exchange(started, true) ? event : Event<Value>{};
    });
}

struct Edge {
    using Input = bool;
    using Output = Event<>;

    Output step(bool now) { return event_if(!std::exchange(before, now) && now); }

    bool before;
};

/// An event when the input turns true, as if it had been `before` until the first sample.
inline Edge edge_from(bool before) { return {before}; }

/// An event when the input turns true. Being true in the first sample does not count.
inline Edge edge() { return edge_from(true); }

/// An event that carries the input when it starts to pass `test`, in the first sample too.
template <class Test>
auto when(Test test) {
    return fan_out(lift(std::move(test)) >> edge_from(false), identity()) >>
           [](const Event<>& turned, const auto& value) { return turned.tag(value); };
}

/// An event that carries the input whenever it differs from the last tick's, at first `before`.
template <class Value>
auto changes(Value before) {
    return lift([before](const Value& now) mutable {
        return event_if(std::exchange(before, now) != now, now);
    });
}

} // namespace tama::signal

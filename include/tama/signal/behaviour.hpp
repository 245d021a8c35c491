// One type for all signal functions with the same input and output.
#pragma once

#include <tama/error.hpp>
#include <tama/signal/member.hpp>
#include <tama/signal/switch.hpp>

#include <array>
#include <cstddef>

namespace tama::signal {

template <class In, SignalFunction Actor, class Route, class Review>
class Collection;

/// A behaviour that switches more often than this within one tick throws `Error`.
inline constexpr int max_switches_per_tick = 1000;

/// Holds any signal function from `In` to `Out` of up to `Bytes` bytes, in place. Use it to name
/// a member's type, to mix kinds of actor, and for a behaviour that switches to itself: a switch
/// that it holds is replaced by its successor, so memory and time per tick stay the same for ever.
template <class In, class Out, std::size_t Bytes = 120>
class Behaviour {
public:
    using Input = In;
    using Output = Out;

    template <class Function>
        requires(!std::is_same_v<Function, Behaviour> &&
                 (SignalFunction<Function> || detail::is_open<Function>))
    Behaviour(Function function) {
        adopt(detail::fed_with<Input>(std::move(function)));
    }

    Behaviour(const Behaviour& other) { other.kind_->copy(other, *this); }
    Behaviour(Behaviour&& other) noexcept { other.kind_->move(other, *this); }
    ~Behaviour() { kind_->destroy(*this); }

    Behaviour& operator=(const Behaviour& other) {
        if (this != &other) *this = Behaviour{other};
        return *this;
    }

    Behaviour& operator=(Behaviour&& other) noexcept {
        if (this == &other) return *this;
        kind_->destroy(*this);
        other.kind_->move(other, *this);
        return *this;
    }

    Output step(const Input& input) { return kind_->step(*this, input, 0); }

private:
    template <class, SignalFunction, class, class>
    friend class Collection;

    /// A small behaviour's step costs little more than the call that reaches it.
    static constexpr bool steps_in_rows =
        Bytes <= 128 && std::is_object_v<Output> && std::is_trivially_destructible_v<Output>;

    /// A derived class may have another size, and a step of its own.
    template <class Actor>
    static constexpr bool steps_rows_of = steps_in_rows && std::is_same_v<Actor, Behaviour>;

    using Row = Behaviour* (*)(Behaviour* first, Behaviour* end, const Input& input,
                               Member<Output>* shown);

    struct Kind {
        Output (*step)(Behaviour& self, const Input& input, int switches);
        Row row;
        void (*copy)(const Behaviour& from, Behaviour& to);
        void (*move)(Behaviour& from, Behaviour& to);
        void (*destroy)(Behaviour& self);
    };

    template <class Function>
    void adopt(Function function) {
        constexpr bool shows_output = detail::fits<typename Function::Output, Output>;
        static_assert(shows_output, "wrong connection: this Function does not give the "
                                    "Behaviour's output");
        if constexpr (shows_output) place(std::move(function));
    }

    template <class Given, class Shown, class Armed, class Successor>
        requires detail::fits<Shown, Output>
    void adopt(Switch<Given, Shown, Armed, Successor> switching) {
        if (switching.phase.index() == 0) {
            place(std::get<0>(std::move(switching.phase)));
        } else if constexpr (std::is_same_v<Successor, Behaviour>) {
            Behaviour& successor = std::get<1>(switching.phase);
            successor.kind_->move(successor, *this);
        } else {
            adopt(std::get<1>(std::move(switching.phase)));
        }
    }

    template <class Stored>
    void place(Stored stored) {
        constexpr bool has_room = sizeof(Stored) <= Bytes && alignof(Stored) <= alignof(Behaviour);
        static_assert(has_room, "too large for this Behaviour: raise its third template argument");
        if constexpr (has_room) {
            static constexpr Kind kind{
                &step_as<Stored>, row_of<Stored>(),
                [](const Behaviour& from, Behaviour& to) { to.place(from.as<Stored>()); },
                [](Behaviour& from, Behaviour& to) { to.place(std::move(from.as<Stored>())); },
                [](Behaviour& self) { self.as<Stored>().~Stored(); }};
            ::new (static_cast<void*>(storage_.data())) Stored(std::move(stored));
            kind_ = &kind;
        }
    }

    template <class Stored>
    static Output step_as(Behaviour& self, const Input& input, [[maybe_unused]] int switches) {
        if constexpr (SignalFunction<Stored>) {
            return self.as<Stored>().step(input);
        } else {
            return self.as<Stored>().template step<Output>(input, [&](auto value) {
                return self.switch_over<Stored>(std::move(value), input, switches + 1);
            });
        }
    }

    /// Steps them all with one input. Neighbours of one kind share a call.
    static void step_rows(Behaviour* next, Behaviour* end, const Input& input,
                          Member<Output>* shown) {
        for (Behaviour* const first = next; next != end;)
            next = next->kind_->row(next, end, input, shown + (next - first));
    }

    template <class Stored>
    static constexpr Row row_of() {
        if constexpr (steps_in_rows) return &row_as<Stored>;
        return nullptr;
    }

    /// Returns the first that is of another kind.
    template <class Stored>
    [[gnu::flatten]] static Behaviour* row_as(Behaviour* next, Behaviour* end, const Input& input,
                                              Member<Output>* shown) {
        const Kind* const kind = next->kind_;
        do {
            detail::sample_into(shown++->output, [&] { return step_as<Stored>(*next, input, 0); });
            ++next;
        } while (next != end && next->kind_ == kind);
        return next;
    }

    // Out of line, so that the common tick saves no registers for it.
    template <class Armed>
    [[gnu::noinline]] Output switch_over(typename Armed::Trigger::Value value, const Input& input,
                                         int switches) {
        as<Armed>().hand_over(
            value, [this](auto next) { *this = detail::fed_with<Input>(std::move(next)); });
        if (switches > max_switches_per_tick) {
            throw Error("a behaviour switches without end within one tick: its trigger fires in "
                        "its first sample, which not_yet() prevents");
        }
        return kind_->step(*this, input, switches);
    }

    template <class Stored>
    Stored& as() {
        return *std::launder(reinterpret_cast<Stored*>(storage_.data()));
    }

    template <class Stored>
    const Stored& as() const {
        return *std::launder(reinterpret_cast<const Stored*>(storage_.data()));
    }

    const Kind* kind_ = nullptr;
    alignas(double) std::array<std::byte, Bytes> storage_;
};

} // namespace tama::signal

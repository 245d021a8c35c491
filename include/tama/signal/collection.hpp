// Actors that come and go, each a signal function.
#pragma once

#include <tama/signal/function.hpp>
#include <tama/signal/member.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace tama::signal {

namespace detail {

/// A vector whose copies keep its spare room, so that snapshots do not allocate later either.
template <class Element>
struct RoomyVector : std::vector<Element> {
    RoomyVector() = default;
    RoomyVector(const RoomyVector& other) : std::vector<Element>() { *this = other; }
    RoomyVector(RoomyVector&&) noexcept = default;
    RoomyVector& operator=(RoomyVector&&) noexcept = default;
    ~RoomyVector() = default;

    RoomyVector& operator=(const RoomyVector& other) {
        this->reserve(other.capacity());
        std::vector<Element>::operator=(other);
        return *this;
    }
};

/// The element with this `id` in a list that is sorted by it, or null.
template <class List>
auto* find_id(List& list, Id id) {
    const auto found = std::partition_point(list.begin(), list.end(),
                                            [id](const auto& element) { return element.id < id; });
    return found != list.end() && found->id == id ? &*found : nullptr;
}

} // namespace detail

/// What the actors of a collection showed in one tick, in order of arrival.
template <class Output>
class Outputs {
public:
    auto begin() const { return members_.begin(); }
    auto end() const { return members_.end(); }
    std::size_t size() const { return members_.size(); }
    bool empty() const { return members_.empty(); }

    /// That actor's output; null if it did not show in this tick.
    const Output* find(Id id) const {
        const auto* member = detail::find_id(members_, id);
        return member ? &member->output : nullptr;
    }

private:
    template <class, SignalFunction, class, class>
    friend class Collection;

    detail::RoomyVector<Member<Output>> members_;
};

/// The living actors of a collection.
template <class Actor>
class Population {
public:
    Population() = default;
    Population(const Population&) = default;
    Population(Population&& other) noexcept { *this = std::move(other); }
    Population& operator=(const Population&) = default;
    ~Population() = default;

    /// Leaves `other` empty, as its collection may go on.
    Population& operator=(Population&& other) noexcept {
        actors_ = std::exchange(other.actors_, {});
        tags_ = std::exchange(other.tags_, {});
        named_.count = other.named_.count = 0;
        killed_ = std::exchange(other.killed_, 0);
        last_id_ = other.last_id_;
        return *this;
    }

    /// Adds an actor, which shows from the next step on.
    Id spawn(Actor actor) {
        actors_.push_back(std::move(actor));
        tags_.push_back({++last_id_});
        return last_id_;
    }

    /// Removes an actor from the next step on. One that is already gone is ignored.
    void kill(Id id) {
        Tag* tag = detail::find_id(tags_, id);
        if (tag && !std::exchange(tag->killed, true)) ++killed_;
    }

    /// How many actors the next step will show.
    std::size_t size() const { return tags_.size() - killed_; }

private:
    template <class, SignalFunction, class, class>
    friend class Collection;

    struct Tag {
        Id id = 0;
        bool killed = false;
    };

    /// How many actors, from the first on, have their ids in the collection's outputs already. A
    /// copy may be bound for another collection, so it has none.
    struct Named {
        Named() = default;
        Named(const Named& /*other*/) noexcept {}
        Named& operator=(const Named& other) noexcept {
            if (this != &other) count = 0;
            return *this;
        }
        ~Named() = default;

        std::size_t count = 0;
    };

    void sweep() {
        if (std::exchange(killed_, 0) == 0) return;
        std::size_t kept = 0;
        while (!tags_[kept].killed) ++kept;
        named_.count = std::min(named_.count, kept);
        for (std::size_t index = kept; index < tags_.size(); ++index) {
            if (tags_[index].killed) continue;
            actors_[kept] = std::move(actors_[index]);
            tags_[kept++] = tags_[index];
        }
        actors_.erase(actors_.begin() + static_cast<std::ptrdiff_t>(kept), actors_.end());
        tags_.resize(kept);
    }

    detail::RoomyVector<Actor> actors_;
    detail::RoomyVector<Tag> tags_; ///< one for each actor
    Named named_;
    std::size_t killed_ = 0;
    Id last_id_ = 0;
};

/// A route that gives every actor the collection's own input.
inline constexpr auto broadcast = [](const auto& input, Id /*id*/, const auto& /*before*/) {
    return input;
};

/// A changing set of actors as one signal function; a `Behaviour` as `Actor` mixes kinds.
/// In each tick, `route(input, id, last tick's outputs)` gives every actor its input. Then
/// `review(input, outputs, population)` may kill and spawn. Those that it kills still show in this
/// tick; those that it spawns take their first sample in it, and show from the next.
template <
    class In, SignalFunction Actor,
    class Route = typename Actor::Input (*)(const In&, Id, const Outputs<typename Actor::Output>&),
    class Review = void (*)(const In&, const Outputs<typename Actor::Output>&, Population<Actor>&)>
class Collection {
public:
    using Input = In;
    using Output = Outputs<typename Actor::Output>;

    /// Steps allocate nothing until there are more than `room` actors, the dying included.
    Collection(Route route, Review review, std::size_t room = 64)
        : route_(std::move(route)), review_(std::move(review)) {
        population_.actors_.reserve(room);
        population_.tags_.reserve(room);
        shown_.members_.reserve(room);
        before_.members_.reserve(room);
    }

    const Output& step(const Input& input) {
        auto& actors = population_.actors_;
        auto& members = shown_.members_;
        population_.sweep();
        std::size_t& named = population_.named_.count;
        // With no use for the last tick's outputs, writing over them spares the cache.
        if constexpr (!broadcasts) {
            members.swap(before_.members_);
            named = 0;
        }
        members.resize(actors.size());
        for (; named < members.size(); ++named) members[named].id = population_.tags_[named].id;

        Member<Shown>* member = members.data();
        if constexpr (broadcasts && requires { requires Actor::template steps_rows_of<Actor>; }) {
            Actor::step_rows(actors.data(), actors.data() + actors.size(), input, member);
        } else {
            for (Actor& actor : actors) {
                detail::sample_into(member->output,
                                    [&] { return sample(actor, member->id, input); });
                ++member;
            }
        }

        detail::unwrap(review_)(input, outputs(), population_);
        for (std::size_t index = shown_.size(); index < actors.size(); ++index) {
            sample(actors[index], population_.tags_[index].id, input);
        }
        return shown_;
    }

    /// What the last step showed.
    const Output& outputs() const { return shown_; }

    /// For changes between steps. An actor spawned here shows its first sample in the next step.
    Population<Actor>& population() { return population_; }
    const Population<Actor>& population() const { return population_; }

private:
    using Shown = typename Actor::Output;

    static constexpr bool broadcasts = std::is_same_v<const Route, decltype(broadcast)>;

    Shown sample(Actor& actor, Id id, const Input& input) {
        return actor.step(detail::unwrap(route_)(input, id, std::as_const(before_)));
    }

    Population<Actor> population_;
    Output shown_;
    Output before_;
    [[no_unique_address]] detail::Held<Route> route_;
    [[no_unique_address]] detail::Held<Review> review_;
};

/// A `Collection` whose `route` and `review` are lambdas.
template <class Input, class Actor, class Route, class Review>
auto collection(Route route, Review review, std::size_t room = 64) {
    using Shown = const Outputs<typename Actor::Output>&;
    static_assert(
        requires {
            requires detail::fits<
                std::decay_t<std::invoke_result_t<Route&, const Input&, Id, Shown>>,
                typename Actor::Input>;
        }, "route takes (input, Id, const Outputs&) and returns an actor's input");
    static_assert(std::is_invocable_v<Review&, const Input&, Shown, Population<Actor>&>,
                  "review takes (input, const Outputs&, Population&)");
    return Collection<Input, Actor, Route, Review>{std::move(route), std::move(review), room};
}

/// A review that removes each actor whose output has a true `kill`.
inline constexpr auto grant_kill_requests = [](const auto& /*input*/, const auto& outputs,
                                               auto& population) {
    for (const auto& [id, output] : outputs) {
        if (output.kill) population.kill(id);
    }
};

} // namespace tama::signal

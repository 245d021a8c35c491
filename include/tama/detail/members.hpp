// What a game and its title must have and may have. Each mistake gets one readable line.
#pragma once

#include <tama/canvas.hpp>
#include <tama/detail/fields.hpp>
#include <tama/go.hpp>
#include <tama/info.hpp>
#include <tama/inspector.hpp>
#include <tama/options.hpp>
#include <tama/setup.hpp>
#include <tama/tick.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace tama::detail {

// Optional members are found by name, so that none is passed over for being private, overloaded or
// of a wrong signature: beside `OptionalNames`, any member of such a name is ambiguous.
struct OptionalNames {
    int info, score, over, music, inspect, bot, reloaded;
};

template <class Type>
struct BesideNames : Type, OptionalNames {};

template <class Type>
using Beside = std::conditional_t<std::is_final_v<Type>, OptionalNames, BesideNames<Type>>;

template <class Type>
struct Names {
    static constexpr bool info = requires { &Type::info; } || !requires { &Beside<Type>::info; };
    static constexpr bool score = requires { &Type::score; } || !requires { &Beside<Type>::score; };
    static constexpr bool over = requires { &Type::over; } || !requires { &Beside<Type>::over; };
    static constexpr bool music = requires { &Type::music; } || !requires { &Beside<Type>::music; };
    static constexpr bool inspect =
        requires { &Type::inspect; } || !requires { &Beside<Type>::inspect; };
    static constexpr bool bot = requires { &Type::bot; } || !requires { &Beside<Type>::bot; };
    static constexpr bool reloaded =
        requires { &Type::reloaded; } || !requires { &Beside<Type>::reloaded; };
};

/// What stands for a member that cannot be read.
struct Unreadable {};

// `score`, `over` and `music` may each be a function or a field.
template <class Type>
auto score_of([[maybe_unused]] const Type& value) {
    if constexpr (requires { static_cast<std::int64_t>(value.score()); }) {
        return static_cast<std::int64_t>(value.score());
    } else if constexpr (requires {
                             static_cast<std::int64_t>(
                                 std::declval<const decltype(Type::score)&>());
                         }) {
        return static_cast<std::int64_t>(value.score);
    } else {
        return Unreadable{};
    }
}

template <class Type>
auto over_of([[maybe_unused]] const Type& value) {
    if constexpr (requires { static_cast<bool>(value.over()); }) {
        return static_cast<bool>(value.over());
    } else if constexpr (requires {
                             requires std::is_convertible_v<decltype(Type::over), bool> &&
                                          !std::is_array_v<decltype(Type::over)>;
                         }) {
        return static_cast<bool>(value.over);
    } else {
        return Unreadable{};
    }
}

template <class Type>
auto music_of([[maybe_unused]] const Type& value) {
    if constexpr (requires {
                      { value.music() } -> std::convertible_to<Music>;
                  }) {
        return static_cast<Music>(value.music());
    } else if constexpr (requires { requires std::convertible_to<decltype(Type::music), Music>; }) {
        return static_cast<Music>(value.music);
    } else {
        return Unreadable{};
    }
}

struct AnySaved;

/// Unlike the members above, one of another type is passed over: older games have such names.
template <class Type>
constexpr auto saved_of([[maybe_unused]] const Type& value) {
    if constexpr (requires {
                      { &value.saved() } -> std::convertible_to<const AnySaved*>;
                  }) {
        return static_cast<const AnySaved*>(&value.saved());
    } else if constexpr (requires {
                             requires std::convertible_to<decltype(Type::saved)*, const AnySaved*>;
                         }) {
        return static_cast<const AnySaved*>(&value.saved);
    } else {
        return nullptr;
    }
}

template <class Value>
concept Readable = !std::is_same_v<Value, Unreadable>;

template <class Game>
struct Has {
    static constexpr bool score = requires(const Game& game) {
        { detail::score_of(game) } -> Readable;
    };
    static constexpr bool over = requires(const Game& game) {
        { detail::over_of(game) } -> Readable;
    };
    static constexpr bool music = requires(const Game& game) {
        { detail::music_of(game) } -> Readable;
    };
    static constexpr bool saved =
        !std::is_null_pointer_v<decltype(detail::saved_of(std::declval<const Game&>()))>;
    static constexpr bool loops = requires(const Game& game, Loops& out) { game.loops(out); };
    static constexpr bool outcome = requires(const Game& game) {
        { game.outcome() } -> std::convertible_to<std::string_view>;
    };
    static constexpr bool go_back = requires(Game& title) {
        { title.go_back() } -> std::same_as<bool>;
    };
    static constexpr bool inspect =
        requires(const Game& game, Inspector& out) { game.inspect(out); };
    static constexpr bool reloaded =
        requires(Game& game, const Game& before) { game.reloaded(before); };

    // One that took its controller by value would steer a copy.
    static constexpr bool bot = requires(const Game& game, Controller& hands) {
        game.bot(hands);
    } && !requires(const Game& game) { game.bot({std::declval<Controller>()}); };
};

struct NoOptions {
    static void declare(OptionList& /*list*/) {}
};

template <class Game>
struct OptionsType : std::type_identity<NoOptions> {};

template <class Game>
    requires requires { typename Game::Options; }
struct OptionsType<Game> : std::type_identity<typename Game::Options> {};

template <class Game>
using OptionsOf = typename OptionsType<Game>::type;

// The ways in which a type takes its options. An aggregate has no constructor, but may have a
// field.
template <class Type, class... Arguments>
concept BuiltFrom = !std::is_aggregate_v<Type> && std::is_constructible_v<Type, Arguments...>;

template <class Type, class Options>
concept HasOptionsField =
    std::is_aggregate_v<Type> && std::same_as<const decltype(Type::options), const Options>;

template <class Type, class Options>
concept TakesOptions = BuiltFrom<Type, Setup&, const Options&> || BuiltFrom<Type, const Options&> ||
                       HasOptionsField<Type, Options>;

template <class Type, class Options>
concept Buildable =
    TakesOptions<Type, Options> || BuiltFrom<Type, Setup&> || std::is_default_constructible_v<Type>;

/// What a game and a title have in common. Like the checks below, it says whether all is well, so
/// that nothing more is compiled after a mistake.
template <class Type, class Options>
constexpr bool check_value() {
    constexpr bool draws = requires(const Type& value, Canvas& canvas) { value.draw(canvas); };
    static_assert(draws, "a game needs `void draw(tama::Canvas&) const`, and so does its Title");
    constexpr bool copyable = copies<Type>();
    static_assert(copyable,
                  "a game must be copyable: hold values and handles, not owning pointers");
    constexpr bool no_reference = !copyable || !has_reference<Type>();
    static_assert(no_reference, "a game cannot have a reference member, which would dangle: hold a "
                                "value or an index (if it has none, make its const members plain)");
    constexpr bool builds = !copyable || !no_reference || Buildable<Type, Options>;
    static_assert(builds,
                  "a constructor takes (), (tama::Setup&) or (tama::Setup&, const Options&)");
    constexpr bool music = Has<Type>::music || !Names<Type>::music;
    static_assert(music,
                  "write `tama::Music music() const` or a `tama::Music music` field, in public");
    constexpr bool loops = Has<Type>::loops ? !requires(const Type& value) {
        value.loops({std::declval<Loops>()});
    } : !requires(Type& value, Loops& out) { value.loops(out); };
    static_assert(loops, "write `void loops(tama::Loops&) const`");
    return draws && copyable && no_reference && builds && music && loops;
}

template <class Game>
constexpr bool check_info() {
    if constexpr (requires { requires std::same_as<decltype(&Game::info), const Info*>; }) {
        constexpr Info info = Game::info;
        constexpr bool field =
            info.field.x > 0 && info.field.y > 0 && max(info.field.x, info.field.y) <= 1e9F;
        constexpr bool sized = info.grid == Vec2i{} ? field : info.grid.x > 0 && info.grid.y > 0;
        static_assert(sized, "Info's field, or its grid, needs a width and a height above 0");
        return sized;
    } else {
        static_assert(!Names<Game>::info,
                      "write `static constexpr tama::Info info{...}`, in public");
        return !Names<Game>::info;
    }
}

template <class Game>
constexpr bool check_options() {
    using Options = OptionsOf<Game>;
    constexpr bool declares = requires(Options options, OptionList& list) {
        options.declare(list);
    } && !requires(Options options) { options.declare({std::declval<OptionList>()}); };
    static_assert(declares, "Options needs `void declare(tama::OptionList&)`");
    constexpr bool taken = std::is_same_v<Options, NoOptions> || TakesOptions<Game, Options>;
    static_assert(
        taken, "nothing takes the Options: write a constructor `(tama::Setup&, const Options&)`");
    return declares && taken;
}

template <class Game>
constexpr bool check_title() {
    if constexpr (requires { typename Game::Title; }) {
        using Title = typename Game::Title;
        constexpr bool starts = requires(Title& title, Tick& tick) {
            { title.update(tick) } -> std::same_as<bool>;
        } || requires(Title& title, Tick& tick) {
            { title.update(tick) } -> std::convertible_to<Go>;
        } || requires(Title& title, Tick& tick) {
            { title.update(tick) } -> std::same_as<GoOr<OptionsOf<Game>>>;
        } || requires(Title& title, Tick& tick, OptionList& list) {
            !title.update(tick);
            title.update(tick)->declare(list);
        };
        static_assert(
            starts,
            "a Title needs `bool update(tama::Tick&)`, true to start play, or "
            "one that returns `tama::Go`, `tama::GoOr<Options>` or `std::optional<Options>`");
        return starts && check_value<Title, OptionsOf<Game>>();
    } else {
        return true;
    }
}

template <class Game>
constexpr bool check_game() {
    constexpr bool updates = requires(Game& game, Tick& tick) { game.update(tick); };
    static_assert(updates, "a game needs `void update(tama::Tick&)`");
    constexpr bool score = Has<Game>::score || !Names<Game>::score;
    static_assert(score, "write `int score() const` or an `int score` field, in public");
    constexpr bool over = Has<Game>::over || !Names<Game>::over;
    static_assert(over, "write `bool over() const` or a `bool over` field, in public");
    constexpr bool inspect = Has<Game>::inspect || !Names<Game>::inspect;
    static_assert(inspect, "write `void inspect(tama::Inspector&) const`, in public");
    constexpr bool bot = Has<Game>::bot || !Names<Game>::bot;
    static_assert(bot, "write `void bot(tama::Controller&) const`, in public");
    constexpr bool reloaded = Has<Game>::reloaded || !Names<Game>::reloaded;
    static_assert(reloaded, "write `void reloaded(const Game& before)`, in public");
    return updates && score && over && inspect && bot && reloaded &&
           check_value<Game, OptionsOf<Game>>() && check_info<Game>() && check_options<Game>() &&
           check_title<Game>();
}

} // namespace tama::detail

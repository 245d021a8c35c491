// Wraps a user's game and title in interfaces, filling in whatever they leave out.
#pragma once

#include <tama/canvas.hpp>
#include <tama/detail/boxed.hpp>
#include <tama/inspector.hpp>
#include <tama/options.hpp>
#include <tama/setup.hpp>
#include <tama/tick.hpp>

#include <cstdint>
#include <optional>
#include <type_traits>

namespace tama::detail {

struct AnyGame : Copyable<AnyGame> {
    virtual void update(Tick& tick) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    virtual std::int64_t score() const = 0;
    virtual bool over() const = 0;
    virtual Music music() const = 0;
    virtual void inspect(Inspector& out) const = 0;
    virtual void bot(Controller& controller) const = 0;
    virtual void reloaded(const AnyGame& before) = 0;
};

struct AnyTitle : Copyable<AnyTitle> {
    /// The options to play with, once the player has chosen.
    virtual std::optional<OptionValues> update(Tick& tick) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    virtual Music music() const = 0;
};

struct NoOptions {
    static void declare(OptionList& /*list*/) {}
};

template <class Game>
auto read_options(OptionList& list) {
    if constexpr (requires { typename Game::Options; }) {
        typename Game::Options options{};
        static_assert(
            requires { options.declare(list); }, "Options needs `void declare(tama::OptionList&)`");
        options.declare(list);
        return options;
    } else {
        return NoOptions{};
    }
}

template <class Type, class Options>
Type construct(Setup& setup, const Options& options) {
    if constexpr (std::is_aggregate_v<Type>) {
        return Type{};
    } else if constexpr (std::is_constructible_v<Type, Setup&, const Options&>) {
        return Type(setup, options);
    } else if constexpr (std::is_constructible_v<Type, Setup&>) {
        return Type(setup);
    } else {
        static_assert(std::is_default_constructible_v<Type>,
                      "a constructor takes (), (tama::Setup&) or (tama::Setup&, const Options&)");
        return Type();
    }
}

template <class Type>
Music music_of([[maybe_unused]] const Type& value) {
    if constexpr (requires {
                      requires std::is_member_function_pointer_v<decltype(&Type::music)>;
                  }) {
        static_assert(requires { value.music(); }, "write `tama::Music music() const`");
        return value.music();
    } else {
        return {};
    }
}

// Members are found by name and then called, so that one with a wrong signature is a compile
// error instead of being silently ignored. `score` and `over` may be plain fields.
template <class Game>
struct GameAdapter final : CopyableAs<GameAdapter<Game>, AnyGame> {
    static constexpr bool has_score = requires { &Game::score; };
    static constexpr bool has_end = requires { &Game::over; };
    static constexpr bool has_bot = requires { &Game::bot; };
    static constexpr bool has_inspect = requires { &Game::inspect; };

    GameAdapter(Setup& setup, OptionList& list)
        : game(construct<Game>(setup, read_options<Game>(list))) {}

    static Boxed<AnyGame> create(Setup& setup, OptionList& list) {
        return Boxed<AnyGame>{new GameAdapter(setup, list)};
    }

    void update(Tick& tick) override { game.update(tick); }
    void draw(Canvas& canvas) const override { game.draw(canvas); }
    Music music() const override { return music_of(game); }

    std::int64_t score() const override {
        if constexpr (has_score) return static_cast<std::int64_t>(value_of(&Game::score));
        return 0;
    }

    bool over() const override {
        if constexpr (has_end) return value_of(&Game::over);
        return false;
    }

    void inspect([[maybe_unused]] Inspector& out) const override {
        if constexpr (has_inspect) {
            static_assert(
                requires { game.inspect(out); }, "write `void inspect(tama::Inspector&) const`");
            game.inspect(out);
        }
    }

    void bot([[maybe_unused]] Controller& controller) const override {
        if constexpr (has_bot) {
            static_assert(
                requires { game.bot(controller); }, "write `void bot(tama::Controller&) const`");
            game.bot(controller);
        }
    }

    void reloaded([[maybe_unused]] const AnyGame& before) override {
        if constexpr (requires { &Game::reloaded; }) {
            game.reloaded(dynamic_cast<const GameAdapter&>(before).game);
        }
    }

    template <class Member>
    auto value_of(Member member) const {
        if constexpr (std::is_member_function_pointer_v<Member>) {
            static_assert(std::is_invocable_v<Member, const Game&>,
                          "write `int score() const` and `bool over() const`, or plain fields");
            return (game.*member)();
        } else {
            return game.*member;
        }
    }

    Game game;
};

template <class Game>
struct TitleAdapter final : CopyableAs<TitleAdapter<Game>, AnyTitle> {
    using Title = typename Game::Title;

    TitleAdapter(Setup& setup, OptionList& list)
        : title(construct<Title>(setup, read_options<Game>(list))) {}

    static Boxed<AnyTitle> create(Setup& setup, OptionList& list) {
        return Boxed<AnyTitle>{new TitleAdapter(setup, list)};
    }

    std::optional<OptionValues> update(Tick& tick) override {
        auto chosen = title.update(tick);
        if (!chosen) return std::nullopt;
        OptionList list;
        if constexpr (!std::is_same_v<decltype(chosen), bool>) chosen->declare(list);
        return list.values();
    }

    void draw(Canvas& canvas) const override { title.draw(canvas); }
    Music music() const override { return music_of(title); }

    Title title;
};

} // namespace tama::detail

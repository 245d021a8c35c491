// Wraps a user's game and title in interfaces, filling in whatever they leave out.
#pragma once

#include <tama/detail/boxed.hpp>
#include <tama/detail/members.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

namespace tama::detail {

/// A game, or a game's own title, which is run in the same way.
struct AnyGame : Copyable<AnyGame> {
    virtual void update(Tick& tick) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    virtual Music music() const = 0;
    virtual void loops(Loops& out) const = 0;
    virtual const AnySaved* saved() const = 0;
    virtual std::int64_t score() const { return 0; }
    virtual bool over() const { return false; }
    virtual std::string outcome() const { return {}; }
    virtual void inspect(Inspector& /*out*/) const {}
    virtual void bot(Controller& /*controller*/) const {}
    virtual void reloaded(const AnyGame& /*before*/) {}

    /// A title's last answer. With no options, play has those of the command line.
    virtual Go going() const { return Go::nowhere; }
    virtual const OptionValues* chosen() const { return nullptr; }
    virtual bool go_back() { return false; }
};

template <class Game>
OptionsOf<Game> read_options(OptionList& list) {
    OptionsOf<Game> options{};
    options.declare(list);
    return options;
}

template <class Type, class Options>
Type construct([[maybe_unused]] Setup& setup, [[maybe_unused]] const Options& options) {
    if constexpr (BuiltFrom<Type, Setup&, const Options&>) {
        return Type(setup, options);
    } else if constexpr (BuiltFrom<Type, const Options&> && !std::is_same_v<Options, NoOptions>) {
        return Type(options);
    } else if constexpr (BuiltFrom<Type, Setup&>) {
        return Type(setup);
    } else if constexpr (HasOptionsField<Type, Options>) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
        return Type{.options = options};
#pragma GCC diagnostic pop
    } else {
        return Type();
    }
}

template <class Type>
Music music_or_silence([[maybe_unused]] const Type& value) {
    if constexpr (Has<Type>::music) return detail::music_of(value);
    return {};
}

template <class Game>
concept PixelArt = requires { requires Game::info.pixel_art; };

/// Draws a game, or its title, as the game's `Info` asks.
template <class Game, class Type>
void draw_as(const Type& value, Canvas& canvas) {
    if constexpr (PixelArt<Game>) {
        draw_as_pixel_art(canvas, &value, [](const void* erased, Canvas& field) {
            static_cast<const Type*>(erased)->draw(field);
        });
    } else {
        value.draw(canvas);
    }
}

template <class Game>
struct GameAdapter final : CopyableAs<GameAdapter<Game>, AnyGame> {
    GameAdapter(Setup& setup, OptionList& list)
        : game(construct<Game>(setup, read_options<Game>(list))) {}

    static Boxed<AnyGame> create(Setup& setup, OptionList& list) {
        return Boxed<AnyGame>{new GameAdapter(setup, list)};
    }

    void update(Tick& tick) override { game.update(tick); }
    void draw(Canvas& canvas) const override { detail::draw_as<Game>(game, canvas); }
    Music music() const override { return detail::music_or_silence(game); }
    const AnySaved* saved() const override { return detail::saved_of(game); }

    void loops([[maybe_unused]] Loops& out) const override {
        if constexpr (Has<Game>::loops) game.loops(out);
    }

    std::int64_t score() const override {
        if constexpr (Has<Game>::score) return detail::score_of(game);
        return 0;
    }

    bool over() const override {
        if constexpr (Has<Game>::over) return detail::over_of(game);
        return false;
    }

    std::string outcome() const override {
        if constexpr (Has<Game>::outcome) return std::string{std::string_view{game.outcome()}};
        return {};
    }

    void inspect([[maybe_unused]] Inspector& out) const override {
        if constexpr (Has<Game>::inspect) game.inspect(out);
    }

    void bot([[maybe_unused]] Controller& controller) const override {
        if constexpr (Has<Game>::bot) game.bot(controller);
    }

    void reloaded([[maybe_unused]] const AnyGame& before) override {
        if constexpr (Has<Game>::reloaded)
            game.reloaded(dynamic_cast<const GameAdapter&>(before).game);
    }

    Game game;
};

template <class Game>
struct TitleAdapter final : CopyableAs<TitleAdapter<Game>, AnyGame> {
    using Title = typename Game::Title;

    TitleAdapter(Setup& setup, OptionList& list)
        : title(construct<Title>(setup, read_options<Game>(list))) {}

    static Boxed<AnyGame> create(Setup& setup, OptionList& list) {
        return Boxed<AnyGame>{new TitleAdapter(setup, list)};
    }

    void update(Tick& tick) override {
        choice.reset();
        auto answer = title.update(tick);
        using Answer = decltype(answer);
        if constexpr (std::is_same_v<Answer, Go>) {
            go = answer;
        } else if constexpr (std::is_same_v<Answer, GoOr<OptionsOf<Game>>>) {
            go = answer.go;
            choose(answer.options);
        } else {
            go = !answer ? Go::nowhere : Go::play;
            if constexpr (!std::is_same_v<Answer, bool>) choose(answer);
        }
    }

    template <class MaybeOptions>
    void choose(MaybeOptions& options) {
        if (!options) return;
        OptionList list;
        options->declare(list);
        choice = list.values();
    }

    bool go_back() override {
        if constexpr (Has<Title>::go_back) return title.go_back();
        return false;
    }

    Go going() const override { return go; }
    const OptionValues* chosen() const override { return choice ? &*choice : nullptr; }
    void draw(Canvas& canvas) const override { detail::draw_as<Game>(title, canvas); }
    Music music() const override { return detail::music_or_silence(title); }
    const AnySaved* saved() const override { return detail::saved_of(title); }

    void loops([[maybe_unused]] Loops& out) const override {
        if constexpr (Has<Title>::loops) title.loops(out);
    }

    Title title;
    Go go = Go::nowhere;
    std::optional<OptionValues> choice;
};

} // namespace tama::detail

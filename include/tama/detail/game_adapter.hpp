// Wraps a user's game and title in interfaces, filling in whatever they leave out.
#pragma once

#include <tama/detail/boxed.hpp>
#include <tama/detail/members.hpp>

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
struct GameAdapter final : CopyableAs<GameAdapter<Game>, AnyGame> {
    GameAdapter(Setup& setup, OptionList& list)
        : game(construct<Game>(setup, read_options<Game>(list))) {}

    static Boxed<AnyGame> create(Setup& setup, OptionList& list) {
        return Boxed<AnyGame>{new GameAdapter(setup, list)};
    }

    void update(Tick& tick) override { game.update(tick); }
    void draw(Canvas& canvas) const override { game.draw(canvas); }
    Music music() const override { return detail::music_or_silence(game); }

    std::int64_t score() const override {
        if constexpr (Has<Game>::score) return detail::score_of(game);
        return 0;
    }

    bool over() const override {
        if constexpr (Has<Game>::over) return detail::over_of(game);
        return false;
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
    Music music() const override { return detail::music_or_silence(title); }

    Title title;
};

} // namespace tama::detail

// A game is a copyable value with `update` and `draw`. Each of these members is optional:
//
//     static constexpr tama::Info info{...};
//     struct Options { ...; void declare(tama::OptionList&); };
//     Game(tama::Setup&);  or  Game(tama::Setup&, const Options&);
//     std::int64_t score() const;
//     bool over() const;
//     tama::Music music() const;
//     void inspect(tama::Inspector&) const;
//     void bot(tama::Controller&) const;
//     void reloaded(const Game& before);   // a content file was saved; carry plain values over
//     using Title = ...;                   // built like the game; its `update` returns
//                                          // std::optional<Options> (or bool) to start play
#pragma once

#include <tama/detail/game_adapter.hpp>
#include <tama/info.hpp>

#include <type_traits>

namespace tama {

/// A kind of game with its C++ type erased, so that runs, menus and tools can take any.
struct GameType {
    Info info;
    bool has_score = false;
    bool has_end = false;
    bool has_bot = false;
    bool has_inspect = false;
    void (*declare)(OptionList&) = nullptr;
    detail::Boxed<detail::AnyGame> (*create)(Setup&, OptionList&) = nullptr;
    detail::Boxed<detail::AnyTitle> (*create_title)(Setup&, OptionList&) = nullptr;
};

template <class Game>
constexpr GameType describe() {
    static_assert(
        requires(Game game, Tick& tick) { game.update(tick); },
        "a game needs `void update(tama::Tick&)`");
    static_assert(
        requires(const Game game, Canvas& canvas) { game.draw(canvas); },
        "a game needs `void draw(tama::Canvas&) const`");
    static_assert(std::is_copy_constructible_v<Game>,
                  "a game must be copyable: hold values and handles, not owning pointers");

    using Adapter = detail::GameAdapter<Game>;
    GameType type;
    if constexpr (requires { requires std::is_member_pointer_v<decltype(&Game::info)>; }) {
        static_assert(sizeof(Game) == 0, "write `static constexpr tama::Info info{...}`");
    } else if constexpr (requires { Game::info; }) {
        type.info = Game::info;
    }
    if (const Vec2 grid = type.info.grid.as<float>(); grid.x > 0) {
        type.info.field = {grid.x * Canvas::cell_size.x, grid.y * Canvas::cell_size.y};
    }
    type.has_score = Adapter::has_score;
    type.has_end = Adapter::has_end;
    type.has_bot = Adapter::has_bot;
    type.has_inspect = Adapter::has_inspect;
    type.declare = [](OptionList& list) { detail::read_options<Game>(list); };
    type.create = &Adapter::create;
    if constexpr (requires { typename Game::Title; }) {
        type.create_title = &detail::TitleAdapter<Game>::create;
    }
    return type;
}

/// The `GameType` of a game.
template <class Game>
inline constexpr GameType game_type = describe<Game>();

/// Plays a game as the command line says, and returns the exit status.
int run(const GameType& type, int argc, const char* const* argv);

template <class Game>
int run(int argc, const char* const* argv) {
    return run(game_type<Game>, argc, argv);
}

} // namespace tama

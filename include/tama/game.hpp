// A game is a copyable value with `update` and `draw`. Each of these members is optional:
//
//     static constexpr tama::Info info{...};
//     struct Options { ...; void declare(tama::OptionList&); };
//     Game(tama::Setup&);  or  Game(tama::Setup&, const Options&);
//     Options options;                     // set for a game with no constructor
//     std::int64_t score() const;          // these three may be fields
//     bool over() const;
//     tama::Music music() const;
//     std::string_view outcome() const;    // or `tama::Text`: in place of "Game over"
//     void loops(tama::Loops&) const;
//     tama::Saved<Progress> saved;         // see <tama/saved.hpp>
//     void inspect(tama::Inspector&) const;
//     void bot(tama::Controller&) const;
//     void reloaded(const Game& before);   // a content file was saved; carry plain values over
//     using Title = ...;                   // built like the game; its `update` returns
//                                          // tama::Go or tama::GoOr<Options>, and its optional
//                                          // `bool go_back()` is true if Esc closed a sub-menu
#pragma once

#include <tama/detail/game_adapter.hpp>
#include <tama/info.hpp>
#ifdef TAMA_SHIPPING
#include <tama/detail/label.hpp>
#endif

#include <type_traits>

namespace tama {

namespace detail {

/// Only a game with saved progress refers to this, so only it links what reads and writes the file.
struct SavedFile;
SavedFile* new_saved_file(const std::string& folder);

} // namespace detail

/// A kind of game with its C++ type erased, so that runs, menus and tools can take any.
struct GameType {
    Info info;
    bool has_score = false;
    bool has_end = false;
    bool has_bot = false;
    bool has_inspect = false;
    void (*declare)(OptionList&) = nullptr;
    detail::Boxed<detail::AnyGame> (*create)(Setup&, OptionList&) = nullptr;
    detail::Boxed<detail::AnyGame> (*create_title)(Setup&, OptionList&) = nullptr;
    detail::SavedFile* (*new_saved_file)(const std::string& folder) = nullptr;
};

template <class Game>
constexpr GameType describe() {
    GameType type;
    if constexpr (detail::check_game<Game>()) {
        if constexpr (detail::Names<Game>::info) type.info = Game::info;
        if (const Vec2 grid = type.info.grid.as<float>(); grid.x > 0) {
            type.info.field = {grid.x * Canvas::cell_size.x, grid.y * Canvas::cell_size.y};
        }
        type.has_score = detail::Has<Game>::score;
        type.has_end = detail::Has<Game>::over;
        type.has_bot = detail::Has<Game>::bot;
        type.has_inspect = detail::Has<Game>::inspect;
        type.declare = [](OptionList& list) { detail::read_options<Game>(list); };
        type.create = &detail::GameAdapter<Game>::create;
        if constexpr (detail::Has<Game>::saved) type.new_saved_file = &detail::new_saved_file;
        if constexpr (requires { typename Game::Title; }) {
            type.create_title = &detail::TitleAdapter<Game>::create;
        }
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
#ifdef TAMA_SHIPPING
    static_cast<void>(&detail::label<Game>);
#endif
    return run(game_type<Game>, argc, argv);
}

} // namespace tama

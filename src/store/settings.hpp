#pragma once

#include "store/folders.hpp"

#include <tama/key.hpp>

#include <map>
#include <string>
#include <vector>

namespace tama {

/// One action of one player in one game.
struct BoundAction {
    std::string game;
    int player = 0; ///< counted from 0
    std::string action;

    friend auto operator<=>(const BoundAction&, const BoundAction&) = default;
};

/// What a player has chosen.
struct Preferences {
    bool full_screen = false;
    bool screen_shake = true;
    int sound_volume = 80; ///< per cent
    int music_volume = 70; ///< per cent
    bool mute = false;
    int dead_zone = 20; ///< per cent of a stick's reach, up to 90
    std::string initials = "AAA";

    /// All keys and buttons of each action that the player has changed. Erase one to go back to
    /// the game's own.
    std::map<BoundAction, std::vector<Key>> keys;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// settings.toml: change `values`, then `save`. Nothing here throws or prints; see `take_problems`.
class Settings {
public:
    /// Reads the file. Whatever is missing or bad keeps its default.
    explicit Settings(const PlayerFolders& folders);

    Preferences values;

    /// Writes the values changed since the last save into the file as it now is on disk, and
    /// touches nothing else in it. With no file yet, it writes one with comments. After a failure
    /// the next call tries the same changes again.
    bool save();

    /// Messages for the player since the last call, safe to print.
    std::vector<std::string> take_problems();

    const std::string& path() const { return path_; }

private:
    std::string folder_;
    std::string path_;
    Preferences saved_;
    std::vector<std::string> problems_;
};

} // namespace tama

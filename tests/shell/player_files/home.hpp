#pragma once

#include "shell/player_files/folders.hpp"
#include "support/files.hpp"

namespace tama::test {

/// A player's folders with nothing in them yet. Their names are not ASCII, and the tests run in the
/// C locale, as with LANG=C.
struct Home {
    static constexpr const char* settings = "ゲーム é/config/settings.toml";
    static constexpr const char* scores = "ゲーム é/data/game/scores.json";

    TempFolder disk;
    PlayerFolders folders{disk.path("ゲーム é/config"), disk.path("ゲーム é/data")};
};

} // namespace tama::test

#pragma once

#include "audio/device/mixer.hpp"
#include "display/display.hpp"
#include "shell/errand.hpp"
#include "shell/feedback.hpp"
#include "shell/inputs.hpp"
#include "shell/player_files/settings.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/screen.hpp"
#include "shell/sessions.hpp"

namespace tama {

/// The parts that the screens around a run share, and the game in hand.
class Shell {
public:
    Shell(Display& shown_on, Clock& time, const PlayOptions& given);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// Makes this the game whose controls, scores and field are in use.
    void choose(const GameType& type);
    const GameType& game() const { return game_; }
    Scores& scores() { return *scores_; }
    const Scores& scores() const { return *scores_; }

    /// Puts `settings.values` into effect, and saves them.
    void settings_changed();

    /// Works out the key labels again, after a change of bindings, layout or device.
    void refresh_labels();

    /// `Info::help` with the player's keys.
    const std::string& help() const { return help_; }

    /// What the display last offered to draw on.
    void drawn_on(const Surface& surface) { surface_ = surface; }
    Medium medium() const;
    bool upright() const { return surface_.cell == Vec2i{} && surface_.size.y > surface_.size.x; }

    /// What the top screen is laid over: the game's field, or all of the display for a finger or
    /// where that would leave most of it empty.
    Vec2 field() const;

    /// The one that suits what the player has in hand.
    std::string_view hint(std::string_view keys, std::string_view pad,
                          std::string_view touch) const;

    /// What a game's `draw` may know.
    Host host(float frame_rate) const;

    /// Saves again what another copy, with no lock to wait for, has written over.
    void restore_lost_saves();

    /// Passes on what the parts have to report.
    void collect_problems();

    Display& display;
    Clock& clock;
    const PlayOptions& options;
    const PlayerFolders folders = PlayerFolders::from_environment();
    Settings settings{folders};
    Mixer mixer;
    Notices notices;
    Inputs inputs;
    Sessions sessions{options, folders, inputs.game, notices};
    ScreenStack screens;
    Errand errand{screens, notices};
    Feedback feedback{*this};

private:
    void apply_settings();

    GameType game_;
    std::optional<Scores> scores_;
    std::string help_;
    std::array<std::string, std::tuple_size_v<decltype(Host::key_labels)>> labels_;
    Surface surface_;
    bool touched_ = false;
    bool full_screen_ = false;
};

} // namespace tama

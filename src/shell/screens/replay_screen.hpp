#pragma once

#include "shell/screens/inspector_panel.hpp"
#include "shell/screens/page.hpp"
#include "shell/shell.hpp"
#include "sim/replay/player.hpp"

#include <memory>
#include <utility>

namespace tama {

/// Shows a replay of the shell's game, with a bar to pause, step, speed up and seek, and an
/// inspector.
class ReplayScreen final : public Screen {
public:
    explicit ReplayScreen(std::shared_ptr<ReplayPlayer> player) : player_(std::move(player)) {}

    void update(const ScreenTick& now, Shell& shell) override;
    void draw(Canvas& canvas, const Shell& shell) const override;
    bool is_panel() const override { return false; }
    bool fills_display() const override { return true; }
    Focus focus() const override { return Focus::viewer; }
    bool moving() const override { return moving_; }

private:
    /// Parts of a tick, so that slow speeds are whole numbers too.
    static constexpr int normal_speed = 8;

    void steer_by_keys(const Input& input, Key key);
    void steer_by_pointer(const Input& input, Vec2 field);
    void step(int way);
    void toggle_pause();
    void go_to(std::int64_t tick);
    void draw_status(Page& page) const;
    void draw_bar(Page& page) const;

    std::shared_ptr<ReplayPlayer> player_;
    InspectorPanel inspector_;
    std::int64_t target_ = 0; ///< where the player is, or is on its way to
    int speed_ = normal_speed;
    int tick_parts_ = 0;
    int idle_ticks_ = 0;
    bool moving_ = true;
    bool stepped_ = false; ///< by one tick, at the speed of play
    bool paused_ = false;
    bool dragging_ = false;
    bool hidden_ = false;
};

/// Opens a `ReplayScreen` for the replay that `open` gives, or tells the player why not. On a page
/// that may be some frames later.
template <class Open>
void watch_replay(Shell& shell, Open open) {
    shell.errand.start([&shell, open = std::move(open)] {
        try {
            shell.screens.open<ReplayScreen>(std::make_shared<ReplayPlayer>(open(), shell.game()));
        } catch (const Error& error) {
            shell.notices.add(error.what());
        }
    });
}

} // namespace tama

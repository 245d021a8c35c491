#pragma once

#include "display/display.hpp"
#include "graphics/draw_list.hpp"
#include "support/fake_clock.hpp"

#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace tama::test {

/// A display that is handed its events, and remembers the text of the last frame.
class FakeDisplay final : public Display {
public:
    explicit FakeDisplay(FakeClock& clock) : clock_(clock) {
        text.reserve(4096);
        centers.reserve(3);
    }

    void poll(std::vector<Event>& events) override {
        events.insert(events.end(), waiting.begin(), waiting.end());
        waiting.clear();
    }

    void wait(std::chrono::milliseconds longest) override {
        if (waiting.empty()) clock_.time += longest;
    }

    /// One pixel to a field unit, with character cells so that text stays readable.
    Surface surface(const Info& game) override {
        if (minimised) return {};
        if (phone) return Surface::letterboxed(*phone, game.field);
        if (window) return Surface::letterboxed(*window, game.field);
        return {game.field.as<int>(), {0, 0, game.field.x, game.field.y}, {10, 20}};
    }

    bool present(const DrawList& picture) override {
        ++frames_shown;
        text.clear();
        for (const Label& label : picture.labels()) text.append(picture.text(label)).append("|");
        centers.clear();
        for (const Shape& shape :
             picture.shapes().first(min(picture.shapes().size(), std::size_t{3})))
            centers.push_back(shape.center);
        if (refresh_rate > 0 && !self_paced) wait_for_refresh();
        return true;
    }

    void wait_for_refresh() {
        const double reached = static_cast<double>(clock_.time.count() + 1) * refresh_rate / 1e9;
        clock_.time = Nanoseconds{std::llround((std::floor(reached) + 1) / refresh_rate * 1e9)};
    }

    bool synchronised() const override { return refresh_rate > 0; }
    bool paces_itself() const override { return self_paced; }

    bool reports_key_releases() const override { return key_releases; }
    bool touched() const override { return phone.has_value(); }
    void set_full_screen(bool on) override { full_screen = on; }
    void set_typing(bool on) override { typing = on; }
    void rumble(int pad, float strength, float /*seconds*/) override {
        rumbles.emplace_back(pad, strength);
    }
    std::string description() const override { return "fake"; }

    std::vector<Event> waiting;
    std::string text;            ///< each label, and a bar after it
    std::vector<Vec2> centers;   ///< of the first three shapes
    double refresh_rate = 0;     ///< of a screen that frames wait for
    bool self_paced = false;     ///< as a browser is
    std::optional<Vec2i> phone;  ///< the size of a touch screen, on which text is pixels
    std::optional<Vec2i> window; ///< the same with no finger
    std::vector<std::pair<int, float>> rumbles;
    bool typing = false;
    int frames_shown = 0;
    bool minimised = false;
    bool full_screen = false;
    bool key_releases = true;

private:
    FakeClock& clock_;
};

} // namespace tama::test

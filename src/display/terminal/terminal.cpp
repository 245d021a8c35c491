#include "display/terminal/terminal.hpp"

#include "display/terminal/composer.hpp"
#include "display/terminal/flow.hpp"
#include "display/terminal/keyboard.hpp"
#include "display/terminal/line.hpp"
#include "display/terminal/modes.hpp"
#include "display/terminal/watch.hpp"
#include "display/terminal/writer.hpp"

#include <tama/text.hpp>

#include <csignal>

namespace tama::terminal {
namespace {

using namespace std::chrono_literals;
using SteadyClock = std::chrono::steady_clock;

/// How long an ESC waits for the rest of a sequence before it counts as the key.
constexpr auto escape_patience = 50ms;

/// A larger terminal is used in part.
constexpr Vec2i largest_size{1000, 500};

constexpr std::size_t most_waiting_reports = 10'000;

std::string enter_codes(const Capabilities& capabilities) {
    return capabilities.enter +
           "\x1b[?7l"                          // no wrap at the last column
           "\x1b[?1000h\x1b[?1003h\x1b[?1006h" // mouse, moves, in SGR form
           "\x1b[?1004h"                       // focus
           "\x1b[>15u\x1b[?u" +                // kitty keys, if it has them
           std::string{Flow::question} +
           "\x1b[c";
}

std::string leave_codes(const Capabilities& capabilities) {
    // An empty frame ends one that was cut off. Kitty keeps keyboard flags for each screen.
    return "\x1b[?2026h\x1b[?2026l\x1b[<u"
           "\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[m" +
           capabilities.leave;
}

class Terminal final : public Display {
public:
    explicit Terminal(Capabilities capabilities)
        : capabilities_(std::move(capabilities)), composer_(capabilities_), writer_(capabilities_),
          modes_(line_.descriptor(), enter_codes(capabilities_), leave_codes(capabilities_)),
          flow_(SteadyClock::now()), size_(measure()) {}

    void poll(std::vector<Event>& events) override {
        const auto alone = watch_.attend();
        if (!follow_signals(events) || !read_input(events) || !follow_signals(events)) {
            events.emplace_back(QuitRequest{});
            return;
        }
        if (const Vec2i size = measure(); size != size_) {
            size_ = size;
            start_over(events);
        }
        if (dropped_ && can_send()) {
            dropped_ = false;
            events.emplace_back(Exposed{});
        }
        send_rest();
    }

    void wait(std::chrono::milliseconds longest) override {
        const auto alone = watch_.attend();
        line_.wait(decoder_.undecided() ? min(longest, escape_patience) : longest,
                   !unsent_.empty());
    }

    Surface surface(const Info& game) override {
        const Surface surface = surface_for(game, size_);
        dot_ = static_cast<float>(surface.cell.x);
        if (surface.empty()) ask_for_room(surface, least_size(game));
        return surface;
    }

    bool present(const DrawList& picture) override {
        dropped_ = !can_send();
        if (dropped_) return false;
        const std::string_view bytes = writer_.update(composer_.compose(picture));
        if (bytes.empty()) return true;
        frame_.assign(bytes);
        if (flow_.asks()) frame_ += Flow::question;
        flow_.sent(frame_.size(), SteadyClock::now());
        unsent_ = frame_;
        send_rest();
        return true;
    }

    void set_typing(bool on) override {
        const auto alone = watch_.attend();
        decoder_.typing = on;
    }

    bool reports_key_releases() const override { return keyboard_.reports_releases(); }
    std::string key_label(Key key) const override { return keyboard_.label(key); }

    std::string description() const override {
        constexpr std::array colors{"no colour", "16 colours", "256 colours", "true colour"};
        return std::string{Text{"terminal, ", size_.x, "x", size_.y, ", ",
                                colors[static_cast<std::size_t>(capabilities_.colors)],
                                capabilities_.unicode ? "" : ", ASCII"}};
    }

private:
    Vec2i measure() const {
        const Vec2i size = line_.size().value_or(capabilities_.usual_size);
        return {min(size.x, largest_size.x), min(size.y, largest_size.y)};
    }

    void send_rest() {
        if (modes_.active()) unsent_ = line_.write(unsent_);
    }

    bool can_send() {
        send_rest();
        return modes_.active() && unsent_.empty() && flow_.ready(SteadyClock::now());
    }

    void start_over(std::vector<Event>& events) {
        writer_.forget();
        events.emplace_back(Exposed{});
    }

    void lose_focus(std::vector<Event>& events) {
        keyboard_.forget();
        events.emplace_back(FocusLost{});
    }

    /// False if the program should end.
    bool follow_signals(std::vector<Event>& events) {
        const Modes::Change change = modes_.check();
        if (change == Modes::Change::resumed) {
            unsent_ = {};
            flow_ = Flow{SteadyClock::now()};
            const bool typing = decoder_.typing;
            decoder_ = {};
            decoder_.typing = typing;
            lose_focus(events);
            start_over(events);
        }
        if (change == Modes::Change::resized) start_over(events);
        return change != Modes::Change::ended;
    }

    /// False if the terminal is gone.
    bool decode_input() {
        std::array<char, 4096> buffer; // a longer paste takes several frames
        const std::optional<std::string_view> bytes = line_.read(buffer);
        if (!bytes) return false;

        decoder_.feed(*bytes, reports_);
        const auto now = SteadyClock::now();
        if (!bytes->empty()) {
            last_input_ = now;
        } else if (decoder_.undecided() && now - last_input_ >= escape_patience) {
            decoder_.time_out(reports_);
        }
        return true;
    }

    /// False if the terminal is gone.
    bool read_input(std::vector<Event>& events) {
        if (!decode_input()) return false;
        for (const Report& report : reports_) {
            std::visit([&](auto what) { act_on(what, events); }, report);
        }
        reports_.clear();
        return true;
    }

    /// Under the kitty protocol Ctrl-C is a report and no signal, so someone must read on while a
    /// game is stuck. The other reports wait for it.
    void read_for_stuck_game() {
        if (!modes_.active()) return;
        decode_input();
        if (std::erase(reports_, Report{Notice::interrupt}) > 0) modes_.signal_from_key(SIGINT);
        if (std::erase(reports_, Report{Notice::quit}) > 0) modes_.signal_from_key(SIGQUIT);
        if (reports_.size() > most_waiting_reports) reports_ = {Notice::focus_lost};
    }

    void act_on(KeyReport key, std::vector<Event>& events) { keyboard_.add(key, events); }

    void act_on(MouseReport mouse, std::vector<Event>& events) const {
        const Vec2 cell = mouse.cell.as<float>();
        events.emplace_back(PointerMove{Vec2{cell.x + 0.5F, 2 * cell.y + 1} * dot_});
        if (mouse.button != Key::none) events.emplace_back(KeyChange{mouse.button, mouse.down});
        if (mouse.wheel != Vec2i{}) events.emplace_back(WheelTurn{mouse.wheel.as<float>()});
    }

    static void act_on(TextReport text, std::vector<Event>& events) {
        events.emplace_back(Typed{text.character});
    }

    void act_on(Notice notice, std::vector<Event>& events) {
        switch (notice) {
        case Notice::interrupt: return modes_.signal_from_key(SIGINT);
        case Notice::quit: return modes_.signal_from_key(SIGQUIT);
        case Notice::suspend: return modes_.signal_from_key(SIGTSTP);
        case Notice::redraw: return start_over(events);
        case Notice::focus_lost: return lose_focus(events);
        case Notice::status: return flow_.answered(SteadyClock::now());
        case Notice::identity: return modes_.identified();
        }
    }

    void ask_for_room(Surface surface, Vec2i needed) {
        const Vec2 size = surface.size.as<float>();
        surface.viewport = {0, 0, size.x, size.y};
        message_.begin(surface);
        const Host host;
        Canvas canvas{message_, size_.as<float>(), host};
        canvas.text(Text{"Terminal too small\nneeds ", needed.x, "x", needed.y, ", has ", size_.x,
                         "x", size_.y},
                    size_.as<float>() / 2 - Vec2{0, 0.5F}, {.size = 1, .align = Align::center});
        present(message_);
    }

    Capabilities capabilities_;
    Composer composer_;
    Writer writer_;
    Line line_;
    Modes modes_;
    Flow flow_;
    Vec2i size_;
    float dot_ = 1; ///< pixels to half a cell on the latest surface
    DrawList message_;

    std::string frame_;
    std::string_view unsent_; ///< the end of `frame_`
    bool dropped_ = false;    ///< the latest picture was not sent

    Decoder decoder_;
    Keyboard keyboard_;
    std::vector<Report> reports_;
    SteadyClock::time_point last_input_;
    Watch watch_{[this] { read_for_stuck_game(); }};
};

} // namespace
} // namespace tama::terminal

namespace tama {

std::unique_ptr<Display> open_terminal(TerminalOptions options) {
    return std::make_unique<terminal::Terminal>(terminal::find_capabilities(options.ascii));
}

} // namespace tama

// Shows what the terminal display reports, and ends in whichever way a key asks for.
#include "display/terminal/terminal.hpp"
#include "graphics/draw_list.hpp"
#include "platform/signals.hpp"
#include "sim/input/key_names.hpp"

#include <tama/tama.hpp>

#include <sys/mman.h>
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <thread>

namespace {

using namespace tama;
using namespace std::chrono_literals;

void crash() {
    *static_cast<volatile char*>(mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) =
        1;
}

[[noreturn]] void hang() {
    for (;;) std::this_thread::sleep_for(1s);
}

int overflow_stack(int depth) {
    std::array<volatile char, 1024> frame{};
    return depth == 0 ? 0 : overflow_stack(depth - 1) + frame[depth % frame.size()];
}

std::string name_of(Key key) {
    std::string name = key_name(key);
    for (char& letter : name)
        letter = letter == ' ' ? '_' : static_cast<char>(std::tolower(letter));
    return name;
}

class Probe {
public:
    /// With `done_file`, it shows 120 different frames and then writes that file.
    Probe(TerminalOptions options, const char* done_file)
        : display_(open_terminal(options)), done_file_(done_file) {}

    int run() {
        std::vector<Event> events;
        while (!finished_) {
            events.clear();
            display_->poll(events);
            for (const Event& event : events)
                std::visit([this](const auto& what) { note(what); }, event);
            surface_ = display_->surface(info_);
            if (!surface_.empty()) show();
            std::this_thread::sleep_for(8ms);
        }
        return 7;
    }

private:
    void show() {
        const Host host;
        list_.begin(surface_);
        Canvas canvas{list_, info_.field, host};
        const bool animating = done_file_ != nullptr && tick_ < 120;
        if (animating && ++tick_ == 120) std::ofstream{done_file_} << "done";
        for (Random random{static_cast<std::uint64_t>(tick_)}; tick_ > 0 && random.chance(0.99);) {
            canvas.disc(random.point_in({0, 200, 800, 280}), 4, red);
        }
        canvas.rect({700, 0, 100, 40}, hex(0x4080ff));
        canvas.text(Text{"tick ", tick_, " of ", display_->description()}, {0, 10});
        canvas.text(Text{"[", log_, "]"}, {0, 70});
        canvas.text("ゲーム|\nab[]cd|", {0, 110});
        canvas.text(Text{"Z is ", display_->key_label(Key::z), "."}, {0, 170});
        display_->present(list_);
    }

    void add(std::string_view word) { log_ += std::string{log_.empty() ? "" : " "}.append(word); }

    void note(KeyTap tap) {
        switch (tap.key) {
        case Key::digit_1: finished_ = true; break;
        case Key::digit_2: throw std::runtime_error{"nobody caught this"};
        case Key::digit_3: std::abort();
        case Key::digit_4: return crash();
        case Key::digit_5: std::exit(overflow_stack(1 << 30));
        case Key::digit_6: std::exit(5);
        case Key::digit_7: return std::thread{crash}.join();
        case Key::digit_0: std::this_thread::sleep_for(1s); break;
        case Key::digit_8: std::puts("printed during play"); break;
        case Key::digit_9: return hang();
        default: break;
        }
        add(name_of(tap.key));
    }

    void note(KeyChange change) { add(Text{change.down ? "+" : "-", name_of(change.key)}); }

    void note(PointerMove move) {
        const Vec2i at = surface_.to_field(move.pixel, info_.field).as<int>();
        add(Text{at.x, ",", at.y});
    }

    void note(FocusLost) { add("unfocused"); }
    void note(QuitRequest) { finished_ = true; }
    void note(const auto&) {}

    std::unique_ptr<Display> display_;
    const char* done_file_;
    Info info_{.field = {800, 480}};
    Surface surface_;
    DrawList list_;
    std::string log_;
    int tick_ = 0;
    bool finished_ = false;
};

} // namespace

int main(int argc, char** argv) {
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    const SignalWatch signals{false};
    const std::string_view option = argc > 1 ? argv[1] : "";
    try {
        return Probe{{.ascii = option == "--ascii"}, option == "--animate" ? argv[2] : nullptr}
            .run();
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

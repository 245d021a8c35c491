// `soak SECONDS` lets each game's bot play for that long, one game after another, with drawing,
// threaded rasterising and rewinding. It fails if the heap grows. For an hour under the sanitizers:
//   build-sanitize/tests/soak/soak 3600
#include "base/strings.hpp"
#include "games.hpp"
#include "graphics/raster/rasteriser.hpp"
#include "sim/replay/rewinder.hpp"
#include "support/heap.hpp"

#include <fmt/format.h>

#include <vector>

namespace tama {
namespace {

class Soak {
public:
    explicit Soak(const GameType& type)
        : type_(type), size_(type.info.field.as<int>()),
          pixels_(static_cast<std::size_t>(size_.x * size_.y)) {}

    /// Plays new runs for this many ticks, and frees them.
    void play(std::int64_t ticks) {
        while (ticks > 0) {
            Run run{type_, {.seed = ++seed_}};
            InputLog log;
            Rewinder rewinder{run, log};
            for (; ticks > 0 && !run.over(); --ticks) {
                run.step(run.bot_input());
                log.add(run.last_input());
                rewinder.stepped(run);
                if (ticks % 1000 == 0 && rewinder.rewind(run, 100) > 0) log.cut(run.ticks());
                draw(run, ticks % 60 == 0);
            }
        }
    }

private:
    void draw(const Run& run, bool rasterise) {
        list_.begin(Surface::letterboxed(size_, type_.info.field));
        Canvas canvas{list_, type_.info.field, host_};
        run.draw(canvas);
        if (rasterise) rasteriser_.draw(list_, {pixels_.data(), size_.x, size_.y, size_.x});
    }

    const GameType& type_;
    Vec2i size_;
    std::vector<std::uint32_t> pixels_;
    Host host_;
    DrawList list_;
    Rasteriser rasteriser_{4};
    std::uint64_t seed_ = 0;
};

} // namespace
} // namespace tama

int main(int argc, char** argv) {
    const auto seconds = argc == 2 ? tama::parse_number<std::int64_t>(argv[1]) : std::nullopt;
    if (!seconds) return 2;
    constexpr int parts = 4;
    constexpr std::int64_t room_for_caches = 1024; // new glyphs, and a busier frame's shapes
    bool flat = true;
    for (const tama::GameType* game : arcade::games) {
        tama::Soak soak{*game};
        std::vector<std::int64_t> heap;
        for (int part = 0; part < parts; ++part) {
            soak.play(*seconds * tama::ticks_per_second / parts);
            heap.push_back(tama::heap_in_use() / 1024);
        }
        fmt::print("{}: heap after each quarter, kB: {}\n", game->info.name, fmt::join(heap, " "));
        flat = flat && heap.back() <= heap.front() + room_for_caches;
    }
    return flat ? 0 : 1;
}

#include "shell/statistics.hpp"

#include "platform/streams.hpp"
#include "shell/screens/page.hpp"

#include <tama/error.hpp>
#include <tama/text.hpp>

#include <fmt/core.h>

namespace tama {

double CpuShare::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - wall_start_).count();
}

double CpuShare::per_cent() const {
    return 100 * std::chrono::duration<double>(cpu_time() - cpu_start_).count() / seconds();
}

void print_statistics(const FrameMeter& meter, double tick_rate, std::int64_t ticks_lost,
                      const CpuShare& cpu, std::string_view renderer) {
    const auto print_times = [](std::string_view name, const TimeHistogram& times) {
        print_message(fmt::format("{}: p50 {:.2f} ms, p95 {:.2f} ms, p99 {:.2f} ms, max {:.2f} ms",
                                  name, times.percentile(0.5), times.percentile(0.95),
                                  times.percentile(0.99), times.percentile(1)));
    };
    print_message(fmt::format("tick rate: {:.2f} Hz", tick_rate));
    if (meter.frames() > 0) {
        print_times("frame time", meter.gaps());
        print_times("frame work", meter.work());
    }
    print_message(fmt::format(
        "dropped frames: {}\nticks lost in stalls: {}\nCPU share: {:.1f}%\nrenderer: {}",
        meter.dropped(), ticks_lost, cpu.per_cent(), printable(renderer)));
}

void draw_statistics(Canvas& canvas, const FrameMeter& meter, std::size_t shapes,
                     std::string_view renderer) {
    // In a terminal a line of text needs a whole row; elsewhere it can keep out of the way.
    const float smaller = !canvas.in_terminal() ? 1.5F : 1;
    Canvas page = canvas.fitted(Page::size_for(canvas.bounds().size()) * smaller, canvas.bounds());
    page.rect({0, 0, 270, 140}, style::ink.faded(0.85F));
    auto line = [&page, y = 10.0F](const Text& text) mutable {
        page.text(text, {10, y}, {.size = 16, .color = style::text});
        y += Page::row_height;
    };
    line(Text{Fixed{meter.frame_rate(), 1}, " fps, ", meter.dropped(), " dropped"});
    line(Text{"work p50 ", Fixed{meter.work().percentile(0.5), 1}, " p99 ",
              Fixed{meter.work().percentile(0.99), 1}, " ms"});
    line(Text{shapes, " shapes"});
    line(Text{renderer.substr(0, 24)});

    // The graph's full height is one tick's time.
    for (int age = 0; age < FrameMeter::window; ++age) {
        const float share =
            std::chrono::duration<float>(meter.recent_work(age)).count() * ticks_per_second;
        const float height = clamp(share * 50, 1, 50);
        page.rect({248 - 2 * static_cast<float>(age), 135 - height, 2, height},
                  share < 1 ? green : red);
    }
}

} // namespace tama

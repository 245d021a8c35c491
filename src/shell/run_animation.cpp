#include "shell/run_animation.hpp"

#include "platform/threads.hpp"
#include "sim/unattended_host.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tama {
namespace {

Surface gif_surface(Vec2 field, int width) {
    const float wanted = width > 0 ? static_cast<float>(width) / field.x : 1;
    const float scale = min(wanted, GifOptions::widest / max(field.x, field.y));
    const Vec2 size{max(std::round(field.x * scale), 1), max(std::round(field.y * scale), 1)};
    return {size.as<int>(), {0, 0, size.x, size.y}};
}

} // namespace

RunAnimation::RunAnimation(const std::string& path, Vec2 field, GifOptions options)
    : path_(path), options_(options), surface_(gif_surface(field, options.width)),
      writer_(path, surface_.size), pixels_(surface_.size.x * surface_.size.y),
      packed_pixels_(pixels_) {}

void RunAnimation::observe(const Run& run) {
    ++latest_;
    if (latest_ < options_.from || latest_ > options_.to || (latest_ - options_.from) % 2 != 0)
        return;
    list_.begin(surface_);
    const UnattendedHost host{run.type().info};
    Canvas canvas{list_, run.type().info.field, host};
    run.draw(canvas);
    rasteriser_.draw(list_, {pixels_.data(), surface_.size.x, surface_.size.y, surface_.size.x});
    finish_packing();
    std::swap(pixels_, packed_pixels_);
    packing_ =
        in_background([this, time = hundredths(latest_)] { writer_.add(packed_pixels_, time); });
}

void RunAnimation::finish_packing() {
    if (packing_.valid()) packing_.get();
}

void RunAnimation::save() {
    finish_packing();
    if (latest_ < options_.from) {
        throw Error({path_},
                    fmt::format("not written: it starts at tick {}, but the run ends at tick {}",
                                options_.from, latest_));
    }
    writer_.finish(hundredths(std::min(latest_, options_.to) + 1));
}

// Each time is rounded, not each delay, so errors do not add up.
std::int64_t RunAnimation::hundredths(std::int64_t tick) const {
    return ((tick - options_.from) * 100 + 30) / 60;
}

} // namespace tama

#pragma once

#include "graphics/draw_list.hpp"
#include "graphics/gif/gif_writer.hpp"
#include "graphics/raster/rasteriser.hpp"
#include "platform/threads.hpp"
#include "sim/observer.hpp"

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace tama {

struct GifOptions {
    static constexpr int widest = 4096;

    std::int64_t from = 0;                                      ///< the first tick shown
    std::int64_t to = std::numeric_limits<std::int64_t>::max(); ///< the last
    int width = 0; ///< in pixels; zero is one pixel for each field unit
};

/// A run as a GIF at its true speed: every second tick, with delays of 3, 4 and 3 hundredths.
class RunAnimation final : public Observer {
public:
    /// Throws `Error` if `path` cannot be written.
    RunAnimation(const std::string& path, Vec2 field, GifOptions options = {});

    /// The calls count the ticks, so what a player took back by rewinding stays in.
    void observe(const Run& run) override;

    /// Throws `Error` if the run ended before the range began.
    void save() override;

private:
    void finish_packing();
    std::int64_t hundredths(std::int64_t tick) const;

    std::string path_;
    GifOptions options_;
    Surface surface_;
    GifWriter writer_;
    DrawList list_;
    Rasteriser rasteriser_;
    std::vector<std::uint32_t> pixels_;
    std::vector<std::uint32_t> packed_pixels_; ///< the picture before, while the next is drawn
    std::int64_t latest_ = -1;
    BackgroundWork packing_; ///< last, so that it ends before what it uses
};

} // namespace tama

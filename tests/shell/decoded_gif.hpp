#pragma once

#include <tama/error.hpp>
#include <tama/math.hpp>

#include <gif_lib.h>

#include <cstdint>
#include <vector>

namespace tama::test {

/// A GIF file as a viewer shows it.
struct DecodedGif {
    struct Frame {
        int delay = 0;
        Vec2i stored_size;
        std::vector<std::uint32_t> pixels; ///< the whole picture
    };

    explicit DecodedGif(const std::string& path) {
        GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
        if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw Error({path}, "not a GIF");
        size = {gif->SWidth, gif->SHeight};
        std::vector<std::uint32_t> pixels(size.x * size.y);
        for (int number = 0; number < gif->ImageCount; ++number) {
            GraphicsControlBlock control{};
            DGifSavedExtensionToGCB(gif, number, &control);
            const GifImageDesc& area = gif->SavedImages[number].ImageDesc;
            for (int at = 0; at < area.Width * area.Height; ++at) {
                const int index = gif->SavedImages[number].RasterBits[at];
                if (index == control.TransparentColor) continue;
                const auto [red, green, blue] = area.ColorMap->Colors[index];
                pixels[(area.Top + at / area.Width) * size.x + area.Left + at % area.Width] =
                    0xff000000 | red << 16 | green << 8 | blue;
            }
            frames.push_back({control.DelayTime, {area.Width, area.Height}, pixels});
            duration += control.DelayTime;
        }
        DGifCloseFile(gif, nullptr);
    }

    Vec2i size;
    std::vector<Frame> frames;
    int duration = 0; ///< hundredths of a second
};

} // namespace tama::test

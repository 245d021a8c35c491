#include "graphics/gif/gif_writer.hpp"

#include <tama/color.hpp>
#include <tama/error.hpp>

#include <gif_lib.h>

#include <algorithm>
#include <array>

namespace tama {
namespace {

int append_gif_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

GifWriter::GifWriter(const std::string& path, Vec2i size)
    : file_(path, ".part"), gif_(EGifOpen(&buffer_, append_gif_bytes, nullptr),
                                 [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }),
      maker_(size) {
    if (!gif_) throw std::bad_alloc{};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), size.x, size.y, 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(gif_.get(), loop_for_ever.size(), loop_for_ever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::add(std::span<const std::uint32_t> pixels, std::int64_t time) {
    if (!maker_.find_changes(pixels)) return;
    if (!frame_.packed.empty()) write_frame(time);
    maker_.make(frame_);
    frame_time_ = time;
}

void GifWriter::finish(std::int64_t time) {
    if (!frame_.packed.empty()) write_frame(time);
    gif_.reset();
    file_.write(buffer_);
    file_.commit();
}

void GifWriter::write_frame(std::int64_t until) {
    // Browsers play a delay under two hundredths as ten. One too long for its field is repeated.
    constexpr std::int64_t shortest = 2;
    constexpr std::int64_t longest = 60'000;
    for (std::int64_t left = until - frame_time_;; left -= longest) {
        const bool last = left < longest + shortest;
        put_image(static_cast<int>(last ? std::max(left, shortest) : longest));
        file_.write(buffer_);
        buffer_.clear();
        if (last) return;
    }
}

void GifWriter::put_image(int delay) {
    const int bits = frame_.index_bits;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, (1 << bits) - 1};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    std::array<GifColorType, 256> colors{};
    std::ranges::transform(frame_.colors, colors.begin(), [](std::uint32_t code) {
        const Color color = pixel_color(code);
        return GifColorType{color.r, color.g, color.b};
    });
    const ColorMapObject map{1 << bits, bits, false, colors.data()};
    check(EGifPutImageDesc(gif_.get(), frame_.corner.x, frame_.corner.y, frame_.size.x,
                           frame_.size.y, false, &map));
    std::array<GifByteType, 256> block{};
    for (std::span rest{frame_.packed}; !rest.empty(); rest = rest.subspan(block[0])) {
        block[0] = static_cast<GifByteType>(min(rest.size(), block.size() - 1));
        std::copy_n(rest.begin(), block[0], &block[1]);
        check(EGifPutCodeNext(gif_.get(), block.data()));
    }
    check(EGifPutCodeNext(gif_.get(), nullptr));
}

void GifWriter::check(int status) const {
    if (status == GIF_OK) return;
    throw Error({file_.path()}, std::string{"cannot write: "} + GifErrorString(gif_->Error));
}

} // namespace tama

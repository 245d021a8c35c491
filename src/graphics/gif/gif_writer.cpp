#include "graphics/gif/gif_writer.hpp"

#include <tama/color.hpp>
#include <tama/error.hpp>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tama {
namespace {

bool visibly_differ(std::uint32_t one, std::uint32_t other) {
    const Color a = pixel_color(one);
    const Color b = pixel_color(other);
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 2;
}

int append_gif_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

} // namespace

GifWriter::GifWriter(const std::string& path, Vec2i size)
    : file_(path, ".part"), gif_(EGifOpen(&buffer_, append_gif_bytes, nullptr),
                                 [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }),
      size_(size), wanted_(size.x * size.y), shown_(wanted_), row_is_settled_(size.y),
      palette_(wanted_.size()) {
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
    find_changes(pixels);
    if (changes_.empty()) return;
    if (!frame_.indices.empty()) write_frame(time);
    make_frame(pixels);
    frame_.time = time;
}

void GifWriter::finish(std::int64_t time) {
    if (!frame_.indices.empty()) write_frame(time);
    gif_.reset();
    file_.write(buffer_);
    file_.commit();
}

void GifWriter::find_changes(std::span<const std::uint32_t> pixels) {
    changes_.clear();
    for (int y = 0; y < size_.y; ++y) {
        const auto row = pixels.subspan(y * size_.x, size_.x);
        std::uint32_t* const wanted = &wanted_[y * size_.x];
        const std::uint32_t* const shown = &shown_[y * size_.x];
        if (row_is_settled_[y] && std::equal(row.begin(), row.end(), wanted)) continue;

        const auto needs_sending = [&](int x) {
            return row[x] != shown[x] && (row[x] != wanted[x] || visibly_differ(row[x], shown[x]));
        };
        for (int x = 0; x < size_.x; ++x) {
            const int start = x;
            while (x < size_.x && needs_sending(x)) ++x;
            if (x > start) changes_.push_back({{start, y}, x - start});
        }
        std::ranges::copy(row, wanted);
        row_is_settled_[y] = true;
    }
}

void GifWriter::make_frame(std::span<const std::uint32_t> pixels) {
    palette_.clear();
    tickets_.clear();
    int left = size_.x;
    int right = 0;
    for (const auto& [start, length] : changes_) {
        left = min(left, start.x);
        right = max(right, start.x + length);
        for (const std::uint32_t color : pixels.subspan(start.y * size_.x + start.x, length)) {
            tickets_.push_back(palette_.add(color));
        }
    }
    const auto colors = palette_.choose(255);
    frame_.colors.assign(colors.begin(), colors.end());
    frame_.corner = {left, changes_.front().start.y};
    frame_.size = Vec2i{right, changes_.back().start.y + 1} - frame_.corner;
    frame_.indices.assign(frame_.size.x * frame_.size.y, static_cast<std::uint8_t>(colors.size()));

    auto ticket = tickets_.begin();
    for (const auto& [start, length] : changes_) {
        const Vec2i in_frame = start - frame_.corner;
        std::uint8_t* index = &frame_.indices[in_frame.y * frame_.size.x + in_frame.x];
        const int first = start.y * size_.x + start.x;
        for (int at = first; at < first + length; ++at, ++index) {
            *index = palette_.index(*ticket++);
            shown_[at] = colors[*index];
            if (shown_[at] != pixels[at]) row_is_settled_[start.y] = false;
        }
    }
}

void GifWriter::write_frame(std::int64_t until) {
    // Browsers play a delay under two hundredths as ten. One too long for its field is repeated.
    constexpr std::int64_t shortest = 2;
    constexpr std::int64_t longest = 60'000;
    for (std::int64_t left = until - frame_.time;; left -= longest) {
        const bool last = left < longest + shortest;
        put_image(static_cast<int>(last ? std::max(left, shortest) : longest));
        file_.write(buffer_);
        buffer_.clear();
        if (last) return;
    }
}

void GifWriter::put_image(int delay) {
    const auto count = static_cast<int>(frame_.colors.size());
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, count};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    std::array<GifColorType, 256> colors{};
    std::ranges::transform(frame_.colors, colors.begin(), [](std::uint32_t code) {
        const Color color = pixel_color(code);
        return GifColorType{color.r, color.g, color.b};
    });
    const int bits = GifBitSize(count + 1);
    const ColorMapObject map{1 << bits, bits, false, colors.data()};
    check(EGifPutImageDesc(gif_.get(), frame_.corner.x, frame_.corner.y, frame_.size.x,
                           frame_.size.y, false, &map));
    check(EGifPutLine(gif_.get(), frame_.indices.data(), static_cast<int>(frame_.indices.size())));
}

void GifWriter::check(int status) const {
    if (status == GIF_OK) return;
    throw Error({file_.path()}, std::string{"cannot write: "} + GifErrorString(gif_->Error));
}

} // namespace tama

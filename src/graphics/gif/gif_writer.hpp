#pragma once

#include "graphics/gif/palette.hpp"
#include "platform/replacing_file.hpp"

#include <tama/math.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct GifFileType;

namespace tama {

/// Streams a looping GIF. A frame holds only the pixels that changed, in colours of its own; a
/// pixel whose colour came out wrong is sent again, so what stands still soon has its true colour.
/// It grows as FILE.part. Failures throw `Error`, and leave a file that was there as it was.
class GifWriter {
public:
    GifWriter(const std::string& path, Vec2i size);
    ~GifWriter() { file_.discard(); }

    /// Shows `pixels` (opaque 0xAARRGGBB, row by row) from `time` on, in hundredths of a second.
    void add(std::span<const std::uint32_t> pixels, std::int64_t time);

    /// Ends the last frame at `time`, and puts the file in its place.
    void finish(std::int64_t time);

private:
    /// Changed pixels next to each other in a row.
    struct Stretch {
        Vec2i start;
        int length = 0;
    };

    void find_changes(std::span<const std::uint32_t> pixels);
    void make_frame(std::span<const std::uint32_t> pixels);
    void write_frame(std::int64_t until);
    void put_image(int delay);
    void check(int status) const;

    ReplacingFile file_;
    std::string buffer_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_; // closing it writes to `buffer_`
    Vec2i size_;
    std::vector<std::uint32_t> wanted_; ///< the last picture
    std::vector<std::uint32_t> shown_;  ///< what a viewer has made of it
    std::vector<char> row_is_settled_;  ///< no pixel of the row was sent in the wrong colour
    std::vector<Stretch> changes_;
    std::vector<std::uint32_t> tickets_;
    Palette palette_;

    /// A frame waits here until its duration is known.
    struct {
        Vec2i corner;
        Vec2i size;
        std::vector<std::uint32_t> colors; ///< the next index is transparent
        std::vector<std::uint8_t> indices;
        std::int64_t time = 0;
    } frame_;
};

} // namespace tama

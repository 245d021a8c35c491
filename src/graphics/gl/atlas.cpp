#include "graphics/gl/atlas.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace tama {

Atlas::Atlas(int largest_side) : largest_side_(min(largest_side, gl_limit(GL_MAX_TEXTURE_SIZE))) {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    restart(0, 0);
}

void Atlas::restart(std::int64_t pixels, int longest_side) {
    const int framed = longest_side + 2;
    int side = max(side_, min(512, largest_side_));
    while (side < largest_side_ && (side < framed || std::int64_t{side} * side < 2 * pixels)) {
        side = min(2 * side, largest_side_);
    }
    side = max(side, framed);
    if (side != side_) {
        glGetError();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        if (glGetError() != GL_NO_ERROR) {
            throw Error(
                fmt::format("OpenGL cannot hold a {0}x{0} texture; try --renderer cpu", side));
        }
        side_ = side;
        skyline_.resize(static_cast<std::size_t>(side));
    }
    places_.clear();
    stbrp_init_target(&packer_, side, side, skyline_.data(), side);
}

std::optional<Vec2i> Atlas::place(const Image& image) {
    if (const auto found = places_.find(image.key); found != places_.end()) return found->second;
    stbrp_rect space{.w = image.size.x + 2, .h = image.size.y + 2};
    if (stbrp_pack_rects(&packer_, &space, 1) == 0) return {};
    upload(image, {space.x, space.y});
    return places_[image.key] = {space.x + 1, space.y + 1};
}

void Atlas::upload(const Image& image, Vec2i corner) {
    constexpr int rows_at_once = 256;
    const auto [width, height] = image.size;
    for (int top = 0; top < height + 2; top += rows_at_once) {
        const int rows = min(rows_at_once, height + 2 - top);
        staging_.clear();
        for (int y = top; y < top + rows; ++y) {
            const Pixel* row = image.row((y + height - 1) % height);
            staging_.push_back(row[width - 1]);
            staging_.insert(staging_.end(), row, row + width);
            staging_.push_back(row[0]);
        }
        glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y + top, width + 2, rows, GL_BGRA,
                        GL_UNSIGNED_INT_8_8_8_8_REV, staging_.data());
    }
}

} // namespace tama

#pragma once

#include "content/image/image.hpp"
#include "graphics/gl/object.hpp"

#include <stb_rect_pack.h>

#include <optional>
#include <unordered_map>
#include <vector>

namespace tama {

/// One texture that holds every image in use, so that they can share a batch. It works on the
/// active texture unit.
class Atlas {
public:
    /// It grows to `largest_side` pixels, and further only for one image that is larger.
    explicit Atlas(int largest_side);

    /// Where the image's corner is, after uploading it if need be; nothing if there is no room.
    /// Around it is a border of one pixel from its opposite edges, for sampling across a repeat.
    std::optional<Vec2i> place(const Image& image);

    /// Forgets every image, and grows if it may until `pixels` would fill no more than half.
    void restart(std::int64_t pixels, int longest_side);

    int side() const { return side_; }
    bool can_grow() const { return side_ < largest_side_; }
    GLuint texture() const { return texture_; }

private:
    void upload(const Image& image, Vec2i corner);

    GlObject texture_{glGenTextures, glDeleteTextures};
    int largest_side_;
    int side_ = 0;
    stbrp_context packer_{};
    std::vector<stbrp_node> skyline_;
    std::unordered_map<std::uint64_t, Vec2i> places_;
    std::vector<Pixel> staging_;
};

} // namespace tama

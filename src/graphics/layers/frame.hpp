// The pictures that a frame needs before it can itself be drawn.
#pragma once

#include "content/image/image.hpp"
#include "graphics/draw_list.hpp"
#include "graphics/layers/filter.hpp"

#include <tama/effects.hpp>

#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace tama {

struct Filtering {
    const FilterKind* kind = nullptr;
    FilterNumbers numbers{};
    Image* result = nullptr;
};

/// A chain of filters that starts from an area of what a list has drawn so far. The shape that
/// follows in the list shows the last result.
struct Effect {
    static constexpr std::size_t most_filters = 12;

    std::span<const Filtering> chain() const { return std::span{filters}.first(filter_count); }

    std::size_t shapes_before = 0;
    PixelBox area;
    PixelBox emptied; ///< the area again, unless the result is added to it
    std::array<Filtering, most_filters> filters{};
    std::size_t filter_count = 0;
    Shader shader; ///< in place of the one filter's kind
    std::size_t first_uniform = 0;
    std::size_t uniform_count = 0;
};

/// Some of a list's shapes, with the effects among them, on a plain ground.
struct Drawing {
    std::span<const Effect> effects() const;

    const DrawList* list = nullptr;
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t effect_count = 0;
    Pixel ground = 0;
    Image* result = nullptr;
    std::optional<PixelBox> wanted{}; ///< if it has no effects: all that is read of the result
};

/// Keeps its memory from frame to frame.
class Frame {
public:
    static constexpr std::size_t most_pictures = 256;
    static constexpr std::int64_t most_pixels = std::int64_t{1} << 27;

    void begin();

    /// An empty list for a layer that is made from `parent`. Past the limit, one that nothing
    /// shows.
    DrawList& new_list(DrawList& parent, const Surface& surface);

    /// A picture for a renderer to fill; null past the limits.
    TextureData* new_picture(Vec2i size, TextureOptions options);

    /// The texture that `drawing` will become, when those added before it are done.
    Texture add(Drawing drawing, TextureOptions options);

    /// Tells of its mistake, once. It is not tried again until its file has changed.
    void refuse(const ShaderData& shader, const std::string& mistake);
    bool may_try(const ShaderData& shader);

    std::vector<DrawList*> lists;
    std::vector<Drawing> drawings;
    std::vector<Uniform> uniforms; ///< whose names are in `uniform_names`
    std::set<std::string, std::less<>> uniform_names;
    std::vector<std::string> problems;

private:
    struct Picture {
        TextureData texture{{}, {.min_filter = Filter::nearest}};
        int idle_frames = 0;
    };

    void report_limit();

    std::list<DrawList> all_lists_;
    std::list<DrawList>::iterator next_list_ = all_lists_.end();
    std::list<Picture> pictures_;
    std::size_t picture_count_ = 0;
    std::int64_t pixel_count_ = 0;
    bool limit_reported_ = false;
    std::map<std::string, std::uint64_t> refused_shaders_; ///< their keys, by name
};

} // namespace tama

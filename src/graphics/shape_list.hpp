#pragma once

#include "base/prefetch.hpp"
#include "graphics/axes.hpp"
#include "graphics/shape.hpp"
#include "graphics/sprite_looks.hpp"

#include <tama/canvas.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace tama {

/// Four sprites that are alike but for these. One that is out of sight is far to the left.
struct FourSprites {
    FourFloats xs;
    FourFloats ys;
    FourWords tints; ///< as `Color`s
};

/// Many sprites in a row, for which one shape stands. Its colour is the mask of theirs.
struct SpriteSwarm {
    std::uint32_t shape = 0;
    std::uint32_t first = 0; ///< of its `FourSprites`
    std::uint32_t last = 0;
};

/// A frame's shapes in painter's order, and their brushes. The latest shapes may still be waiting
/// in the sprite queue. Other threads have read the last frame's, so their memory is asked for
/// early.
class ShapeList {
public:
    /// Empties the list, keeping its memory. Only one that is `for_gpu` has swarms.
    void begin(Rect viewport, bool for_gpu);

    std::span<Shape> all() {
        settle();
        if (!unpacked_) [[unlikely]]
            unpack();
        return {shapes_.data(), count_};
    }

    struct Packed {
        std::span<const Shape> shapes;
        std::span<const SpriteSwarm> swarms{};
        std::span<const FourSprites> sprites{};
    };

    /// The same in fewer bytes, for a GPU.
    Packed packed() {
        settle();
        return {{shapes_.data(), count_}, swarms_, {packed_.data(), packed_count_}};
    }

    /// Prepares many shapes that differ only in centre and colour.
    [[gnu::always_inline]] Stamp stamp(const Shape& shape) const {
        const Vec2 extent = shape.extent();
        return {shape.x_axis, shape.y_axis, shape.brush,
                extent.x + extent.y < largest_extent ? view_extent_ + extent : Vec2{}};
    }

    [[gnu::always_inline]] void add(const Stamp& stamp, Vec2 center, Pixel color) {
        if (!within(as_pair(center) - as_pair(view_center_), as_pair(stamp.range))) return;
        prefetch_to_write(&shapes_[count_]);
        stamp.print(shapes_[count_], as_pair(center), color);
        // Last, so that no caller has to save its registers for the call.
        if (++count_ == room_ || queue_.count != 0) [[unlikely]]
            after_adding();
    }

    /// Not if the shape is outside the viewport, not finite or too large.
    [[gnu::always_inline]] bool shows(FloatPair center, FloatPair extent) const {
        return extent[0] + extent[1] < largest_extent &&
               within(center - as_pair(view_center_), as_pair(view_extent_) + extent);
    }

    [[gnu::always_inline]] void add(FloatPair center, Axes axes, Pixel color, std::uint32_t brush) {
        if (shows(center, axes.extent())) add_shown(center, axes, color, brush);
    }

    [[gnu::always_inline]] void add_shown(FloatPair center, Axes axes, Pixel color,
                                          std::uint32_t brush) {
        Shape& shape = shapes_[count_];
        prefetch_to_write(&shape);
        shape.center = as_vector(center);
        shape.x_axis = as_vector(axes.x());
        shape.y_axis = as_vector(axes.y());
        shape.color = color;
        shape.brush = brush;
        if (++count_ == room_ || queue_.count != 0) [[unlikely]]
            after_adding();
    }

    /// Returns its index.
    std::uint32_t add(const Brush& brush);

    /// The same for a caller that goes on to change it.
    Brush& append(const Brush& brush) {
        Brush& added = brushes_.emplace_back(brush);
        prefetch_to_write<2>(&added);
        return added;
    }

    std::span<Brush> brushes() { return brushes_; }

    /// For the sprite just past the queue's count, which is on `canvas`. Returns its new index.
    std::uint32_t turn_to(const Canvas& canvas);

    detail::SpriteQueue& queue() { return queue_; }

    /// Turns the sprites that are waiting into shapes.
    void settle() {
        if (queue_.count != 0) [[unlikely]]
            empty_queue();
    }

private:
    static constexpr std::uint32_t batch = detail::SpriteQueue::capacity;

    /// What four sprites' layout and brushes follow from.
    struct Asked {
        std::array<FourInts, 4> poses{};
        std::array<FourInts, 4> measures{}; ///< of their looks
    };

    /// What four sprites do not share with the four before, besides places and tints.
    enum class News : std::uint8_t { none, brushes, layout };
    using BatchNews = std::array<News, batch / 4>;

    struct Layout {
        std::array<FourFloats, 2> x_axes{}; ///< two in each
        std::array<FourFloats, 2> y_axes{};
        FourFloats shift_x{}, shift_y{}; ///< from the pivots to the centres
        FourFloats range_x{}, range_y{}; ///< as a stamp's
        FourInts shrinking{};
        FourWords paint_masks{};
    };

    struct Places {
        FourFloats xs, ys;
        FourInts shown;
    };

    void keep_room();
    void after_adding(); // moves the latest shape behind the sprites that are waiting
    void leave_gap();    // queues a sprite that does not show
    void empty_queue();
    void hand_down_poses(std::uint32_t count);
    SpriteLook& look_of(std::uint32_t sprite);
    BatchNews lay_out(std::uint32_t count);
    void measure_out(Layout& layout) const;
    FourWords brushes_of(std::uint32_t first, const Layout& layout);
    void add_brush(SpriteLook& look, int shrinking); // unless it has one
    Places places(const Canvas& canvas, const Layout& layout, std::uint32_t first) const;
    void print(std::uint32_t count, const BatchNews& news);
    void pack();
    void unpack();

    Vec2 view_center_;
    Vec2 view_extent_;
    std::vector<Shape> shapes_;
    std::size_t count_ = 0;
    std::size_t room_ = 0; // a whole queue short of the size of `shapes_`, and above the count
    std::vector<Brush> brushes_;

    bool packs_ = false;
    bool unpacked_ = false;
    int alike_batches_ = 0; // full ones in a row
    std::vector<SpriteSwarm> swarms_;
    std::vector<FourSprites> packed_;
    std::uint32_t packed_count_ = 0;
    std::vector<Shape> unpacking_;

    FourInts latest_pose_{}; // of the sprites that have left the queue
    Asked latest_asked_;
    FourWords latest_brushes_{};
    std::array<Layout, 1 + batch / 4> layouts_; // the latest before this batch, then its new ones
    std::optional<Canvas> queue_canvas_;        // maps to pixels as all of the queue's canvases do
    bool has_guests_ = false;                   // which are other shapes, in gaps among the sprites
    std::array<bool, batch> is_guest_{};
    std::array<Shape, batch> guests_;
    SpriteIntake queue_;
};

} // namespace tama

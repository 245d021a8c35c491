#pragma once

#include "graphics/compositor.hpp"
#include "graphics/layers/frame.hpp"
#include "graphics/layers/pixel_field.hpp"

#include <memory>

namespace tama {

/// All that layers and effects add to one list.
class Composition final : public Compositor {
public:
    /// For the list that is shown, which owns the frame.
    Composition() : own_frame_(std::make_unique<Frame>()), frame(*own_frame_) {}

    /// For a layer's list.
    explicit Composition(Frame& shared) : frame(shared) {}

    /// The list's own, which is made if it has none.
    static Composition& on(DrawList& list);

    /// Of a list that has one.
    static Composition& of(const DrawList& list) {
        return static_cast<Composition&>(*list.compositor());
    }

    void begin() override;
    void draw(const DrawList& list, Rasteriser& rasteriser, PixelView target) override;
    void draw(const DrawList& list, GlRenderer& renderer) override;
    std::optional<std::uint32_t> gliding(const Canvas& canvas, Vec2 rest) override;
    std::span<DrawList* const> layers() const override { return frame.lists; }
    std::vector<std::string> take_problems() override;

    /// All that `list`, which is its own, holds now.
    Drawing so_far(const DrawList& list, Pixel ground) const {
        return {&list, 0, list.shapes().size(), effects.size(), ground};
    }

private:
    std::unique_ptr<Frame> own_frame_;
    PixelRows before_effects_; ///< on the CPU, the shown list's picture until its last one

public:
    Frame& frame;
    std::vector<Effect> effects;
    PixelField pixel_field;
    Rect covered;   ///< the pixels that a layer lies over, on the list that it was made from
    Texture latest; ///< of a layer
    std::size_t latest_drawing = 0; ///< the frame's that makes it
};

} // namespace tama

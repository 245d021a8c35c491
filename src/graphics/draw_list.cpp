#include "graphics/draw_list.hpp"

#include "content/font/composition.hpp"
#include "content/font/glyph_cache.hpp"

namespace tama {

DrawList::DrawList() { begin({}); }

void DrawList::begin(const Surface& surface) {
    surface_ = surface;
    shapes_.begin(surface.viewport, surface.shaders);
    views_ = 0; // or in time it would wrap round to the view that the sprite queue starts with
    figure_data_.clear();
    labels_.clear();
    label_text_.clear();
    glyph_lender_ = nullptr;
    if (glyphs_) glyphs_->next_frame();
    if (compositor_) compositor_->begin();

    const Rect view = surface.viewport;
    const PixelBox viewport{static_cast<int>(view.x), static_cast<int>(view.y),
                            static_cast<int>(view.right()), static_cast<int>(view.bottom())};
    add_clip(intersection(viewport, {0, 0, surface.size.x, surface.size.y}));
}

std::uint32_t DrawList::add_clip(PixelBox clip, Finish finish) {
    static constexpr Brush blank;
    const auto first = static_cast<std::uint32_t>(brushes().size());
    for (const ShapeKind kind : {ShapeKind::box, ShapeKind::ellipse}) {
        // In place: one that was put together on the stack would stall the CPU as it is copied.
        Brush& brush = shapes_.append(blank);
        brush.kind = kind;
        brush.clip = clip;
        brush.finish = finish;
    }
    return first;
}

void DrawList::add(Label label, std::string_view text) {
    const bool placed = abs(label.anchor.x) < largest_extent &&
                        abs(label.anchor.y) < largest_extent && label.size < largest_extent;
    if (!placed || text.empty() || label.clip.empty()) return;
    if (label.color.a == 0 && !label.unseen) return;
    label.shapes_before = shapes().size();
    label.text_start = label_text_.size();
    compose(text, label_text_);
    label.text_size = label_text_.size() - label.text_start;
    labels_.push_back(label);
}

GlyphCache& DrawList::glyphs() {
    DrawList* owner = this;
    while (owner->glyph_lender_ != nullptr) owner = owner->glyph_lender_;
    if (!owner->glyphs_) owner->glyphs_ = std::make_shared<GlyphCache>();
    return *owner->glyphs_;
}

} // namespace tama

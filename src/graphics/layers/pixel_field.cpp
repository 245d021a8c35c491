#include "graphics/layers/pixel_field.hpp"

#include "graphics/canvas_access.hpp"
#include "graphics/layers/composition.hpp"

#include <cmath>
#include <utility>

namespace tama {
namespace {

/// A camera that glides brings up to half a pixel from beyond the field into view.
constexpr Vec2 glide_margin{1, 1};

PixelBox with_margin(PixelBox box) {
    return {box.left - 1, box.top - 1, box.right + 1, box.bottom + 1};
}

Blend blend_of_run(const Brush& brush) {
    return brush.finish.blend == Blend::additive ? Blend::normal : brush.finish.blend;
}

} // namespace

Canvas PixelField::open_on(const Canvas& display) {
    DrawList& outer = CanvasAccess{display}.list();
    const Rect field = display.bounds();
    const Vec2 size = Vec2{std::ceil(field.w), std::ceil(field.h)} + glide_margin * 2;
    DrawList& list =
        Composition::on(outer).frame.new_list(outer, {.size = size.as<int>(),
                                                      .viewport = {0, 0, size.x, size.y},
                                                      .shaders = outer.surface().shaders,
                                                      .pixel_art = true});
    const Canvas whole = CanvasAccess{display}.same_moment({list, size, display.host()});
    const Canvas canvas = whole.fitted(field.size(), field.moved(glide_margin));
    PixelField& self = Composition::of(list).pixel_field;
    self.display_ = display;
    self.list_ = &list;
    self.glides_.assign(1, {{}, CanvasAccess{canvas}.clip()});
    self.shown_ = 0;
    self.runs_ = 0;
    return canvas;
}

std::optional<std::uint32_t> PixelField::gliding(const Canvas& canvas, Vec2 rest) {
    PixelBox clip = CanvasAccess{canvas}.clip();
    Finish finish = CanvasAccess{canvas}.finish();
    const bool short_by_some = rest != Vec2{} && abs(rest.x) <= 1 && abs(rest.y) <= 1;
    if (!display_ || !short_by_some || clip.empty() || glides_.size() > UINT16_MAX) return {};
    Glide wanted = glides_[finish.glide];
    // Cameras within cameras, such as a shake, must stay inside the margin too.
    wanted.rest = {clamp(wanted.rest.x + rest.x, -1, 1), clamp(wanted.rest.y + rest.y, -1, 1)};
    if (finish.glide == 0) {
        wanted.window = clip;
        clip = with_margin(clip);
    }
    // A game may make the same camera anew for each thing that it draws.
    if (glides_.back() != wanted) glides_.push_back(wanted);
    finish.glide = static_cast<std::uint16_t>(glides_.size() - 1);
    return list_->add_clip(clip, finish);
}

Canvas PixelField::on_display(const Canvas& canvas) {
    if (!display_) return canvas;
    show_runs();
    const CanvasAccess access{canvas};
    const Glide& glide = glides_[access.finish().glide];
    const Canvas shown = access.drawn_on(window_of(glide), glide.rest - glide_margin);
    // The display may be pixel art too. Past the frame's limit, all share one list.
    PixelField& outer = Composition::of(CanvasAccess{shown}.list()).pixel_field;
    return &outer == this ? shown : outer.on_display(shown);
}

Canvas PixelField::window_of(const Glide& glide) const {
    return display_->clipped(as_rect(glide.window).moved(-glide_margin));
}

const PixelField::Glide& PixelField::glide_of(const Shape& shape) const {
    return glides_[list_->brush(shape).finish.glide];
}

bool PixelField::clears_field(const Shape& shape) const {
    const Brush& brush = list_->brush(shape);
    const PixelBox field = glides_.front().window;
    // One that glides must fill the margin too.
    const PixelBox needed = brush.finish.glide == 0 ? field : with_margin(field);
    return brush.kind == ShapeKind::box && brush.hole == Vec2{} &&
           brush.finish.technique == nullptr && shape.color >= opaque_black &&
           glide_of(shape).window == field && intersection(brush.clip, needed) == needed &&
           shape.fills(needed);
}

PixelField::Run PixelField::next_run() const {
    const std::span<const Shape> shapes = list_->shapes();
    Run run{.first = shown_};
    // One colour looks the same however it glides, so it can be the ground of what follows.
    while (shown_ == 0 && run.first + 1 < shapes.size() && clears_field(shapes[run.first]) &&
           glide_of(shapes[run.first + 1]).window == glides_.front().window) {
        run.backdrop = shapes[run.first++].color;
    }
    run.glide = glide_of(shapes[run.first]);
    run.last = shapes.size();
    if (runs_ >= most_runs) return run;
    if (run.backdrop == 0) run.blend = blend_of_run(list_->brush(shapes[run.first]));
    for (run.last = run.first + 1; run.last < shapes.size(); ++run.last) {
        const Shape& shape = shapes[run.last];
        if (shape.brush == shapes[run.last - 1].brush) continue;
        if (glide_of(shape) != run.glide ||
            (run.backdrop == 0 && blend_of_run(list_->brush(shape)) != run.blend))
            break;
    }
    return run;
}

void PixelField::show_runs() {
    for (; shown_ < list_->shapes().size(); ++runs_) {
        const Run run = next_run();
        if (run.blend == Blend::erase || run.blend == Blend::subtract) gather(run);
        show(run);
        shown_ = run.last;
    }
}

/// What is to be taken away from the display is first added up in its run's picture.
void PixelField::gather(const Run& run) {
    std::uint32_t taking = UINT32_MAX;
    std::uint32_t adding = 0;
    for (Shape& shape : list_->shapes().subspan(run.first, run.last - run.first)) {
        if (std::exchange(taking, shape.brush) != shape.brush) {
            Brush brush = list_->brush(shape);
            brush.finish.blend = run.blend == Blend::erase ? Blend::normal : Blend::additive;
            adding = list_->add(brush);
        }
        shape.brush = adding;
    }
}

void PixelField::show(const Run& run) {
    const bool keeps_white =
        run.blend == Blend::multiply || run.blend == Blend::darken || run.blend == Blend::mask;
    const Texture texture = Composition::of(*list_).frame.add(
        {.list = list_,
         .first = run.first,
         .last = run.last,
         .ground = keeps_white ? 0xffffffff : run.backdrop},
        {.wrap_x = Wrap::clamp, .wrap_y = Wrap::clamp, .mag_filter = Filter::nearest});

    // Most runs but the world's are small, and enlarging is the dear part.
    Vec2 low = texture.size();
    Vec2 high;
    if (run.backdrop != 0) std::swap(low, high);
    for (const Shape& shape : list_->shapes().subspan(run.first, run.last - run.first)) {
        const Vec2 reach = shape.extent();
        low = {min(low.x, shape.center.x - reach.x), min(low.y, shape.center.y - reach.y)};
        high = {max(high.x, shape.center.x + reach.x), max(high.y, shape.center.y + reach.y)};
    }
    const Vec2i size = list_->surface().size;
    const PixelBox used = snapped(low - Vec2{1, 1}, high + Vec2{1, 1}, {0, 0, size.x, size.y});
    if (used.empty()) return;
    const Rect part = as_rect(used);
    window_of(run.glide).blended(run.blend).sprite(
        texture, part.center() + run.glide.rest - glide_margin, {.part = part});
}

void detail::draw_as_pixel_art(Canvas& canvas, const void* game,
                               void (*draw)(const void* game, Canvas& canvas)) {
    // A terminal's dots are coarser still, and it has its own ways to keep small things in sight.
    if (canvas.terminal_cell() != Vec2{}) return draw(game, canvas);
    Canvas field = PixelField::open_on(canvas);
    PixelField& pixels = Composition::of(CanvasAccess{field}.list()).pixel_field;
    draw(game, field);
    pixels.show_runs();
}

} // namespace tama

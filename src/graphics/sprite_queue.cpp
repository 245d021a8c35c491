// The sprites that wait in a list's queue become shapes, four at a time.
#include "graphics/canvas_sprites.hpp"

#include <utility>

namespace tama {
namespace {

using Queue = detail::SpriteQueue;

// A pose's flags are the two flips, this bit, the index of a `SpriteLook`, and then a bit that is
// set until the sprites that follow it have been given the pose too.
constexpr std::uint32_t adds_light = 4;
constexpr int look_shift = 3;
constexpr std::uint32_t fresh = 1U << 31;

/// A swarm takes a draw call of its own, so it starts only after this many batches that are alike.
constexpr int batches_before_swarm = 4;

Rect part_of(const Queue::Source& source) {
    const auto corner = std::bit_cast<Vec2>(source.corner);
    const auto size = std::bit_cast<Vec2>(source.size);
    return size.x > 0 && size.y > 0 ? Rect{corner.x, corner.y, size.x, size.y}
                                    : source.texture->bounds;
}

std::uint32_t flags_of(const Queue::Pose& pose) {
    return static_cast<std::uint32_t>(pose.angle_and_flags >> 32);
}

bool is_fresh(const Queue::Pose& pose) { return flags_of(pose) >= fresh; }

/// What `premultiplied` gives for each of four colours.
FourWords four_premultiplied(FourWords colors) {
    using Halves [[gnu::vector_size(16)]] = std::uint16_t;
    const auto opacity = std::bit_cast<Halves>(colors >> 24 | colors >> 24 << 16);
    const auto two_channels = [opacity](FourWords words) {
        const Halves product = std::bit_cast<Halves>(words & 0x00ff00ff) * opacity + 128;
        return std::bit_cast<FourWords>((product + (product >> 8)) >> 8);
    };
    const FourWords red_blue = two_channels(colors);
    return red_blue << 16 | two_channels(colors >> 8 | 0x00ff0000) << 8 | red_blue >> 16;
}

/// Negated where the highest bit of `signs` is set.
FourFloats flipped(FourFloats values, FourWords signs) {
    return std::bit_cast<FourFloats>(std::bit_cast<FourWords>(values) ^ (signs & 0x80000000));
}

} // namespace

[[gnu::noinline]] std::uint32_t SpriteLooks::add(const Queue::Source& source, std::uint32_t clip,
                                                 std::uint32_t& latest) {
    const std::uint32_t earlier = std::exchange(latest, static_cast<std::uint32_t>(looks_.size()));
    SpriteLook& look = looks_.emplace_back(SpriteLook{source, clip, earlier});
    if (source.texture != nullptr) {
        const Rect part = part_of(source);
        const auto pivot = std::bit_cast<Vec2>(source.pivot);
        look.measures = {part.w, part.h, 0.5F - pivot.x, 0.5F - pivot.y};
    } else {
        look.measures[2] = __builtin_nanf(""); // so that its sprites are nowhere
        look.brushes.fill(1);
    }
    return latest;
}

std::uint32_t Canvas::admit_sprite(Queue& queue, std::uint32_t index) const {
    const std::uint32_t look = static_cast<SpriteIntake&>(queue).looks.find(queue.source, clip_);
    const std::uint64_t flags =
        fresh | look << look_shift | (blend_ == Blend::additive ? adds_light : 0);
    const bool other_look = std::exchange(queue.look, flags << 32) != flags << 32;
    queue.plain_address = queue.source.address() + (queue.source.plain() ? 0 : 1);
    if (other_look) queue.change_pose(index, queue.pose);
    if (index != Queue::capacity && view_ == queue.view) [[likely]]
        return index;
    return list_->shape_list().turn_to(*this);
}

[[gnu::noinline]] std::uint32_t ShapeList::turn_to(const Canvas& canvas) {
    const CanvasAccess access{canvas};
    const bool keeps_layout = queue_canvas_ && access.turns_like(*queue_canvas_);
    const std::uint32_t index = queue_.count;
    if (index == batch || (index != 0 && !(keeps_layout && access.starts_like(*queue_canvas_)))) {
        const std::uint64_t center = queue_.centers[index];
        const bool changes = is_fresh(queue_.poses[index]);
        queue_.poses[index].angle_and_flags &= ~(std::uint64_t{fresh} << 32);
        empty_queue();
        queue_.centers[0] = center;
        queue_.tints[0] = queue_.tints[index];
        if (changes) queue_.change_pose(0, queue_.pose);
    }
    if (!keeps_layout) {
        latest_asked_.poses[0] = ~FourInts{}; // which no sprite has
        alike_batches_ = 0;
    }
    queue_canvas_ = canvas;
    queue_.view = access.view();
    return queue_.count;
}

void ShapeList::after_adding() {
    if (queue_.count == 0) return keep_room();
    const Shape latest = shapes_[--count_];
    if (queue_.count == batch) {
        empty_queue();
        shapes_[count_++] = latest;
        return keep_room();
    }
    guests_[queue_.count] = latest;
    has_guests_ = is_guest_[queue_.count] = true;
    leave_gap();
}

inline void ShapeList::leave_gap() {
    queue_.centers[queue_.count++] = Queue::pair(__builtin_inff(), 0);
}

inline void ShapeList::hand_down_poses(std::uint32_t count) {
    // Each step waits for the choice before it, and an address is chosen sooner than a vector.
    const void* latest = &latest_pose_;
    for (Queue::Pose& pose : std::span{queue_.poses, count}) {
        latest = is_fresh(pose) ? &pose : latest;
        put_four(&pose, four_at<FourInts>(latest) & FourInts{-1, -1, -1, ~fresh});
    }
    latest_pose_ = four_at<FourInts>(latest);
}

void ShapeList::empty_queue() {
    const bool alike = queue_.count == batch && !queue_.changed && !has_guests_;
    while (queue_.count % 4 != 0) leave_gap();
    const std::uint32_t count = std::exchange(queue_.count, 0);
    queue_.changed = false;
    alike_batches_ = alike ? alike_batches_ + 1 : 0;
    if (alike_batches_ < 2) hand_down_poses(count); // else the batch before has left them
    if (packs_ && alike_batches_ >= batches_before_swarm) {
        pack();
    } else {
        print(count, alike_batches_ < 2 ? lay_out(count) : BatchNews{});
    }
    has_guests_ = false;
    keep_room();
}

[[gnu::noinline]] void ShapeList::add_brush(SpriteLook& look, int shrinking) {
    if (look.brushes[shrinking] != 0) return;
    look.brushes[shrinking] =
        add(image_brush(*look.source.texture, part_of(look.source), shrinking, false,
                        brushes_[look.clip], CanvasAccess{*queue_canvas_}.list().surface()));
}

[[gnu::always_inline]] inline SpriteLook& ShapeList::look_of(std::uint32_t sprite) {
    return queue_.looks[flags_of(queue_.poses[sprite]) >> look_shift];
}

/// A layout is one long chain of steps. In a loop of their own, the CPU works on several at once.
inline ShapeList::BatchNews ShapeList::lay_out(std::uint32_t count) {
    BatchNews news{};
    Layout* latest = layouts_.data();
    auto& [poses, measures] = latest_asked_;
    for (std::uint32_t first = 0; first < count; first += 4) {
        const auto pose = [&](int lane) { return four_at<FourInts>(queue_.poses + first + lane); };
        const auto as_before = [&](int lane) { return pose(lane) == poses[lane]; };
        if (all_four(as_before(0) & as_before(1) & as_before(2) & as_before(3))) continue;
        // The frames of a sheet, or the tiles of a map, mostly differ only in their brushes.
        FourInts unlike{};
#pragma GCC unroll 4
        for (int lane = 0; lane < 4; ++lane) {
            const auto own = std::bit_cast<FourInts>(look_of(first + lane).measures);
            unlike |= (pose(lane) ^ poses[lane]) & FourInts{-1, -1, -1, (1 << look_shift) - 1};
            unlike |= own ^ measures[lane];
            poses[lane] = pose(lane);
            measures[lane] = own;
        }
        const bool same_layout = all_four(unlike == 0);
        news[first / 4] = same_layout ? News::brushes : News::layout;
        if (!same_layout) measure_out(*++latest);
    }
    return news;
}

[[gnu::always_inline]] inline FourWords ShapeList::brushes_of(std::uint32_t first,
                                                              const Layout& layout) {
    const auto brush = [&](int lane) {
        return look_of(first + lane).brushes[layout.shrinking[lane]];
    };
    for (;;) {
        const FourWords brushes{brush(0), brush(1), brush(2), brush(3)};
        if (all_four(brushes != 0)) [[likely]]
            return brushes;
        for (int lane = 0; lane < 4; ++lane)
            add_brush(look_of(first + lane), layout.shrinking[lane]);
    }
}

[[gnu::always_inline]] inline void ShapeList::measure_out(Layout& layout) const {
    const CanvasAccess access{*queue_canvas_};
    using Rows = std::array<FourFloats, 4>;
    const auto [asked_w, asked_h, angles, looks] =
        transposed(std::bit_cast<Rows>(latest_asked_.poses));
    const auto [part_w, part_h, lean_x, lean_y] =
        transposed(std::bit_cast<Rows>(latest_asked_.measures));
    const auto flags = std::bit_cast<FourWords>(looks);
    const FourInts unset = (asked_w == 0) & (asked_h == 0);
    const FourFloats w = flipped(unset ? part_w : asked_w, flags << 31);
    const FourFloats h = flipped(unset ? part_h : asked_h, flags << 30);

    FourFloats cos{1, 1, 1, 1};
    FourFloats sin{};
    if (!all_four(angles == 0)) {
        Rows turns;
        for (int lane = 0; lane < 4; ++lane) turns[lane] = Axes::turned(angles[lane]).both;
        turns = transposed(turns);
        cos = turns[0];
        sin = turns[1];
    }
    auto [xx, xy] = access.offsets(cos * (w * 0.5F), sin * (w * 0.5F));
    auto [yx, yy] = access.offsets(-sin * (h * 0.5F), cos * (h * 0.5F));
    if (access.hides_seams()) [[unlikely]] {
        Rows axes;
        for (int lane = 0; lane < 4; ++lane)
            axes[lane] = access.axes(FloatPair{w[lane], h[lane]}, angles[lane]).both;
        axes = transposed(axes);
        xx = axes[0];
        xy = axes[1];
        yx = axes[2];
        yy = axes[3];
    }
    layout.x_axes = as_points(xx, xy);
    layout.y_axes = as_points(yx, yy);

    const FourFloats way_x = lean_x * w;
    const FourFloats way_y = lean_y * h;
    const auto shift = access.offsets(way_x * cos - way_y * sin, way_x * sin + way_y * cos);
    layout.shift_x = shift[0];
    layout.shift_y = shift[1];

    const FourFloats extent_x = magnitudes(xx) + magnitudes(yx);
    const FourFloats extent_y = magnitudes(xy) + magnitudes(yy);
    layout.range_x = extent_x + extent_y < largest_extent ? view_extent_.x + extent_x : 0;
    layout.range_y = view_extent_.y + extent_y;
    layout.paint_masks = (flags & adds_light) != 0 ? 0x00ffffff : ~FourWords{};
    layout.shrinking = shrinking(xx * xx + xy * xy, yx * yx + yy * yy, part_w, part_h);
}

[[gnu::always_inline]] inline ShapeList::Places
ShapeList::places(const Canvas& canvas, const Layout& layout, std::uint32_t first) const {
    const auto early = four_at<FourFloats>(queue_.centers + first);
    const auto late = four_at<FourFloats>(queue_.centers + first + 2);
    auto [x, y] = CanvasAccess{canvas}.pixels(__builtin_shufflevector(early, late, 0, 2, 4, 6),
                                              __builtin_shufflevector(early, late, 1, 3, 5, 7));
    x += layout.shift_x;
    y += layout.shift_y;
    return {x, y,
            (magnitudes(x - view_center_.x) < layout.range_x) &
                (magnitudes(y - view_center_.y) < layout.range_y)};
}

inline void ShapeList::print(std::uint32_t count, const BatchNews& news) {
    const Canvas canvas = *queue_canvas_; // which the stores cannot alias
    const Layout* layout = layouts_.data();
    Shape* next = shapes_.data() + count_;
    for (std::uint32_t first = 0; first < count; first += 4) {
        if (news[first / 4] != News::none) {
            layout += news[first / 4] == News::layout ? 1 : 0;
            latest_brushes_ = brushes_of(first, *layout);
        }
        prefetch_to_write<2>(next);
        const auto [x, y, shown] = places(canvas, *layout, first);
        const FourWords colors =
            four_premultiplied(four_at<FourWords>(queue_.tints + first)) & layout->paint_masks;
        const auto centers = as_points(x, y);
        const auto paints = as_points(std::bit_cast<FourFloats>(colors),
                                      std::bit_cast<FourFloats>(latest_brushes_));
#pragma GCC unroll 4
        for (int lane = 0; lane < 4; ++lane) {
            const FourFloats head = paired(centers[lane / 2], layout->x_axes[lane / 2])[lane % 2];
            const FourFloats tail = paired(layout->y_axes[lane / 2], paints[lane / 2])[lane % 2];
            put_four(next + lane, head);
            put_four(reinterpret_cast<std::byte*>(next + lane) + sizeof(head), tail);
        }
        if (all_four(shown)) {
            next += 4;
            continue;
        }
        const Shape* written = next;
#pragma GCC unroll 4
        for (int lane = 0; lane < 4; ++lane) {
            if (shown[lane] != 0) {
                *next++ = written[lane];
            } else if (std::exchange(is_guest_[first + lane], false)) {
                *next++ = guests_[first + lane];
            }
        }
    }
    count_ = static_cast<std::size_t>(next - shapes_.data());
    layouts_[0] = *layout;
}

/// For a batch that has the layout of the one before.
inline void ShapeList::pack() {
    const Layout layout = layouts_[0];
    if (alike_batches_ == batches_before_swarm || swarms_.back().shape + 1 != count_) {
        swarms_.push_back({static_cast<std::uint32_t>(count_), packed_count_});
        const FourFloats axes = paired(layout.x_axes[0], layout.y_axes[0])[0];
        shapes_[count_++] = {
            {}, {axes[0], axes[1]}, {axes[2], axes[3]}, layout.paint_masks[0], latest_brushes_[0]};
    }
    if (packed_.size() < packed_count_ + batch / 4) packed_.resize(2 * packed_count_ + batch / 4);
    const Canvas canvas = *queue_canvas_;
    FourSprites* next = packed_.data() + packed_count_;
    for (std::uint32_t first = 0; first < batch; first += 4) {
        const auto [x, y, shown] = places(canvas, layout, first);
        if (all_four(shown == 0)) continue;
        *next++ = {shown ? x : -4 * largest_extent, shown ? y : 0,
                   four_at<FourWords>(queue_.tints + first)};
    }
    swarms_.back().last = packed_count_ = static_cast<std::uint32_t>(next - packed_.data());
}

void ShapeList::unpack() {
    packs_ = false;
    unpacked_ = true;
    if (swarms_.empty()) return;
    unpacking_.assign(shapes_.data(), shapes_.data() + std::exchange(count_, 0));
    const SpriteSwarm* swarm = swarms_.data();
    for (std::uint32_t index = 0; const Shape& shape : unpacking_) {
        if (swarm == swarms_.data() + swarms_.size() || swarm->shape != index++) {
            shapes_[count_++] = shape;
            keep_room();
            continue;
        }
        const Axes axes{Axes::joined(as_pair(shape.x_axis), as_pair(shape.y_axis))};
        for (std::uint32_t sprite = 4 * swarm->first; sprite < 4 * swarm->last; ++sprite) {
            const auto& [xs, ys, tints] = packed_[sprite / 4];
            add(FloatPair{xs[sprite % 4], ys[sprite % 4]}, axes,
                four_premultiplied(tints)[sprite % 4] & shape.color, shape.brush);
        }
        ++swarm;
    }
    swarms_.clear();
    packed_count_ = 0;
}

} // namespace tama

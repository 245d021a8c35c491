#include "graphics/shape_list.hpp"

#include <algorithm>
#include <utility>

namespace tama {

void ShapeList::begin(Rect viewport, bool for_gpu) {
    view_center_ = viewport.center();
    view_extent_ = viewport.size() / 2;
    count_ = 0;
    brushes_.clear();
    // Whatever asked for all shapes, such as an effect, is likely to do so again.
    packs_ = !std::exchange(unpacked_, false) && for_gpu;
    alike_batches_ = 0;
    swarms_.clear();
    packed_count_ = 0;
    queue_canvas_.reset();
    has_guests_ = false;
    is_guest_ = {};
    std::fill_n(queue_.poses, std::exchange(queue_.count, 0) + 1, detail::SpriteQueue::Pose{});
    queue_.view = 0;
    queue_.look = 0;
    queue_.looks.clear();
    keep_room();
}

void ShapeList::keep_room() {
    if (count_ < room_) return;
    room_ = max(2 * room_, 4 * detail::SpriteQueue::capacity);
    shapes_.resize(room_ + detail::SpriteQueue::capacity);
}

std::uint32_t ShapeList::add(const Brush& brush) {
    append(brush);
    return static_cast<std::uint32_t>(brushes_.size() - 1);
}

} // namespace tama

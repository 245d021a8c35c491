#include "graphics/layers/frame.hpp"

#include "graphics/layers/composition.hpp"
#include "graphics/shader.hpp"

#include <algorithm>
#include <utility>

namespace tama {

std::span<const Effect> Drawing::effects() const {
    return std::span{Composition::of(*list).effects}.first(effect_count);
}

void Frame::begin() {
    constexpr int longest_idle = 600;
    pictures_.remove_if([](Picture& picture) { return ++picture.idle_frames > longest_idle; });
    picture_count_ = 0;
    pixel_count_ = 0;
    next_list_ = all_lists_.begin();
    lists.clear();
    drawings.clear();
    uniforms.clear();
}

DrawList& Frame::new_list(DrawList& parent, const Surface& surface) {
    if (lists.size() > most_pictures) return *lists.back();
    if (next_list_ == all_lists_.end()) {
        next_list_ = all_lists_.emplace(next_list_);
        next_list_->set_compositor(std::make_shared<Composition>(*this));
    }
    DrawList& list = *next_list_++;
    const bool allowed = lists.size() < most_pictures;
    if (!allowed) report_limit();
    list.begin(allowed ? surface : Surface{});
    list.use_glyphs_of(parent);
    return *lists.emplace_back(&list);
}

TextureData* Frame::new_picture(Vec2i size, TextureOptions options) {
    const std::int64_t pixels = std::int64_t{size.x} * size.y;
    if (pixels == 0) return nullptr;
    if (picture_count_ == most_pictures || pixel_count_ + pixels > most_pixels) {
        report_limit();
        return nullptr;
    }
    ++picture_count_;
    pixel_count_ += pixels;

    auto picture = std::ranges::find_if(pictures_, [size](const Picture& each) {
        return each.idle_frames > 0 && each.texture.levels.front().size == size;
    });
    if (picture == pictures_.end()) {
        // One that the last frame used may well be wanted again in this.
        picture = std::ranges::find_if(pictures_, [](auto& each) { return each.idle_frames > 1; });
    }
    if (picture == pictures_.end()) picture = pictures_.emplace(picture);
    picture->idle_frames = 0;
    TextureData& texture = picture->texture;
    texture.options = options;
    texture.bounds = {0, 0, static_cast<float>(size.x), static_cast<float>(size.y)};
    Image& image = texture.levels.front();
    image.size = size;
    image.key = reinterpret_cast<std::uintptr_t>(&image);
    image.drawn = true;
    image.cut_out = false;
    return &texture;
}

Texture Frame::add(Drawing drawing, TextureOptions options) {
    TextureData* texture = new_picture(drawing.list->surface().size, options);
    if (texture == nullptr) return {};
    drawing.result = &texture->levels.front();
    drawings.push_back(drawing);
    return Texture{texture};
}

void Frame::refuse(const ShaderData& shader, const std::string& mistake) {
    if (refused_shaders_.try_emplace(shader.name, shader.key).second) problems.push_back(mistake);
}

bool Frame::may_try(const ShaderData& shader) {
    const auto refused = refused_shaders_.find(shader.name);
    if (refused == refused_shaders_.end()) return true;
    if (refused->second == shader.key) return false;
    refused_shaders_.erase(refused);
    return true;
}

void Frame::report_limit() {
    static_assert(most_pictures == 256 && most_pixels / 1'000'000 == 134);
    if (std::exchange(limit_reported_, true)) return;
    problems.emplace_back(
        "a frame's layers and effects may make 256 pictures, of 134 million pixels in all; the "
        "rest are left out");
}

} // namespace tama

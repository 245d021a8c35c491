#include "audio/loading.hpp"
#include "content/image/loading.hpp"
#include "graphics/shader.hpp"
#include "sim/resources.hpp"

#include <tama/setup.hpp>

#include <algorithm>

namespace tama {

Setup::Setup(Resources& resources, Random& generator)
    : content(resources.content), random(generator), resources_(&resources) {}

File Setup::media(std::string_view name) { return resources_->content.read_media(name); }

bool Setup::given(std::string_view option) const {
    const GameType& type = resources_->type;
    if (type.create != type.create_title) throw Error("only a Title may ask what was given");
    OptionList declared;
    type.declare(declared);
    if (std::ranges::count(declared.specs(), option, &OptionSpec::name) == 0)
        throw Error("this game has no option --" + std::string{option});
    return std::ranges::count(resources_->given, option, &OptionValue::name) > 0;
}

void Setup::own(const void* value, void (*destroy)(const void*)) {
    std::unique_ptr<const void, void (*)(const void*)> owned{value, destroy};
    resources_->kept.push_back(std::move(owned));
}

Texture Setup::texture(File file, TextureOptions options) {
    return Texture{keep(shared_texture(file, options))->get()};
}

Texture Setup::texture(Vec2i size, std::span<const Color> pixels, TextureOptions options) {
    return Texture{keep(TextureData{checked_image(size, pixels), options}).get()};
}

Shader Setup::shader(std::string_view name) { return keep(ShaderData{media(name)}); }
Sound Setup::sound(const Synth& synth) { return keep(load_sound(synth)); }

Sound Setup::sound(std::string_view name, LoopPoints loop) {
    return keep(load_sound(media(name), loop));
}

Music Setup::music(std::string_view name, const MusicOptions& options) {
    return keep(load_music(media(name), options));
}

Music Setup::tune(std::string_view name, const MusicOptions& options) {
    return keep(load_tune(media(name), options));
}

} // namespace tama

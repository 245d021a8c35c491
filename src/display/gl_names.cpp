#include "display/gl_names.hpp"

#include <algorithm>
#include <array>

namespace tama {

bool is_emulated(std::string_view renderer) {
    // Layers such as virgl, zink, D3D12 and ANGLE quote the name of what is under them, in any
    // case.
    constexpr auto emulators =
        std::to_array<std::string_view>({"llvmpipe", "lavapipe", "softpipe", "swrast",
                                         "swiftshader", "software", "basic render", "gdi generic"});
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    };
    return std::ranges::any_of(emulators, [&](std::string_view name) {
        return !std::ranges::search(renderer, name, {}, lower).empty();
    });
}

} // namespace tama

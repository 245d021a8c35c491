#include "display/gl_names.hpp"

#include "base/strings.hpp"

#include <algorithm>
#include <array>

namespace tama {

bool is_emulated(std::string_view renderer) {
    // Layers such as virgl, zink, D3D12 and ANGLE quote the name of what is under them, in any
    // case.
    constexpr auto emulators =
        std::to_array<std::string_view>({"llvmpipe", "lavapipe", "softpipe", "swrast",
                                         "swiftshader", "software", "basic render", "gdi generic"});
    const std::string lower = lower_case(renderer);
    return std::ranges::any_of(
        emulators, [&](std::string_view name) { return lower.find(name) != std::string::npos; });
}

} // namespace tama

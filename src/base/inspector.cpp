#include <tama/inspector.hpp>

namespace tama {

void Inspector::visit(const Rect& rect) {
    visit([&] {
        (*this)("x", rect.x);
        (*this)("y", rect.y);
        (*this)("w", rect.w);
        (*this)("h", rect.h);
    });
}

} // namespace tama

// How the program calls the page's scripts, which are in web/.
#pragma once

#include "platform/clock.hpp"

#include <emscripten/em_js.h>

#include <span>
#include <string>

/// Defines `page_NAME`, which calls the script's function NAME with the same numbers and addresses.
// clang-format off
#define TAMA_PAGE_CALL(Result, name, parameters) \
    EM_JS(Result, page_##name, parameters, { return Module.page.name(...arguments); })
// clang-format on

namespace tama {

/// A script's function gives text or bytes by returning their size. This fetches them.
std::string page_answer(int size);

/// As many of them as there is room for.
void copy_page_answer(std::span<std::byte> room);

inline Nanoseconds from_milliseconds(double time) {
    return Nanoseconds{static_cast<std::int64_t>(time * 1e6)};
}

} // namespace tama

// A page starts with only the code that playing needs, and fetches the rest when that is asked
// for. Elsewhere all of it is always there.
#pragma once

#include <string>

namespace tama {

/// Calls `work`. All that only such calls lead to is in the rest (see cmake/page/split.py), so that
/// must be here: as it is with a command line, and once `rest_is_here` says so.
template <class Work>
[[gnu::noinline]] auto in_the_rest(const Work& work) {
    return work();
}

#ifdef __EMSCRIPTEN__
inline constexpr bool runs_in_a_page = true;

bool rest_is_here();

/// Does not wait.
void fetch_rest();

/// Why the latest `fetch_rest` has failed, in words for the player; empty if it has not.
std::string rest_failure();
#else
inline constexpr bool runs_in_a_page = false;

inline bool rest_is_here() { return true; }
inline void fetch_rest() {}
inline std::string rest_failure() { return {}; }
#endif

} // namespace tama

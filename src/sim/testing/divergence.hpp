#pragma once

#include <tama/picture.hpp>
#include <tama/run.hpp>

#include <optional>
#include <string>

namespace tama {

/// How two runs that should be the same differ. A game with no `inspect` would always pass on its
/// checksum, so its pictures are compared too.
inline std::optional<std::string> divergence(const Run& run, const Run& other) {
    if (auto field = run.difference(other)) return field;
    if (run.type().has_inspect || picture(run) == picture(other)) return std::nullopt;
    return "they draw different pictures; give the game an `inspect` to learn which field it is";
}

} // namespace tama

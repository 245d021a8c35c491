#pragma once

#include "content/content_store.hpp"

#include <tama/run.hpp>

#include <map>
#include <memory>
#include <vector>

namespace tama {

/// The part of a run that never changes after setup, shared by all of its copies.
class Resources {
public:
    /// Throws `Error` for an option that the game does not have, or a bad value.
    Resources(const GameType& game, const Start& start);

    const GameType type;
    const std::uint64_t seed;
    const std::string saved;
    ContentStore content;
    OptionValues given;                     ///< the options that the start named
    OptionValues options;                   ///< all of them
    std::map<std::string, Texture> artwork; ///< the images of maps and sheets
    std::vector<std::unique_ptr<const void, void (*)(const void*)>> kept;
};

} // namespace tama

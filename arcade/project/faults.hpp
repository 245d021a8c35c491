#pragma once

#include "commands.hpp"

#include <tama/error.hpp>

#include <filesystem>

namespace arcade {

/// The exit status that `work` returns, or that of its failure, which is shown.
template <class Work>
int reporting_faults(Work work) {
    try {
        return work();
    } catch (const std::filesystem::filesystem_error& error) {
        return fail(error.path1().string() + ": " + error.code().message());
    } catch (const tama::Error& error) {
        return fail(error.what());
    }
}

} // namespace arcade

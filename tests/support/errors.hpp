#pragma once

#include <tama/error.hpp>

#include <string>

namespace tama::test {

/// The message of the `Error` that `action` throws, or "no error".
template <class Action>
std::string error_of(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace tama::test

#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace tama {

/// Where in a user's file something stands. Lines count from 1; 0 means the file as a whole.
struct Place {
    std::string file;
    int line = 0;
};

/// The one exception that tama throws. Its message is `file:line: cause`, and safe to print.
class Error : public std::runtime_error {
public:
    explicit Error(std::string_view cause);
    Error(const Place& place, std::string_view cause);
};

/// `text` with control codes and bytes that are not UTF-8 written as escapes such as `\x1b`.
std::string printable(std::string_view text);

} // namespace tama

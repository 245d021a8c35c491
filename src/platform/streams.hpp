// Standard output and error, which may be closed or full.
#pragma once

#include <string_view>

namespace tama {

/// Prints a line of results to standard output. Throws `Error` if it cannot.
void print_result(std::string_view line);

/// Throws `Error` if not all that was printed to standard output got there.
void flush_results();

/// Prints a line to standard error. If that fails there is nobody to tell, so it is ignored.
void print_message(std::string_view line);

} // namespace tama

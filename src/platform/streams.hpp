// Standard output and error, which may be closed or full.
#pragma once

#include <string_view>

namespace tama {

/// Fills the place of any standard stream that is closed, with one that cannot be written.
/// Otherwise the next file to be opened would get its number, and all that is printed.
void reserve_standard_streams();

/// Prints a line of results to standard output. Throws `Error` if it cannot.
void print_result(std::string_view line);

/// Throws `Error` if not all that was printed to standard output got there.
void flush_results();

/// Prints a line to standard error. If that fails there is nobody to tell, so it is ignored.
void print_message(std::string_view line);

} // namespace tama

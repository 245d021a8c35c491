// The running program, as its system sees it.
#pragma once

#include <cstdint>

namespace tama {

/// Fills the place of any standard stream that is closed, with one that cannot be written.
/// Otherwise the next file to be opened would get its number, and all that is printed.
void reserve_standard_streams();

/// Whether standard error is a terminal, where a line can be written over.
bool messages_reach_a_terminal();

/// The bytes of memory that the system has given the program, whichever allocator asked for them.
std::int64_t memory_in_use();

} // namespace tama

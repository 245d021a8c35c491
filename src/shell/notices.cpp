#include "shell/notices.hpp"

#include "platform/streams.hpp"

#include <tama/error.hpp>
#include <tama/math.hpp>

namespace tama {

void Notices::add(const std::string& message) {
    constexpr std::size_t most_bytes = 400;
    const std::string line = printable(message);
    print_message(line);
    // Messages that come together are shown together, as far as there is room.
    if (age_ > 0) text_.clear();
    if (text_.size() < most_bytes) text_.append(text_.empty() ? "" : "\n").append(line);
    age_ = 0;
}

void Notices::add(const std::vector<std::string>& messages) {
    for (const std::string& message : messages) add(message);
}

void Notices::age() {
    if (!text_.empty() && ++age_ == 6 * ticks_per_second) text_.clear();
}

} // namespace tama

// A page has one thread, no signals and no terminal.
#include "platform/process.hpp"

#include "platform/clock.hpp"
#include "platform/rest.hpp"
#include "platform/signals.hpp"
#include "platform/threads.hpp"
#include "platform/web/page.hpp"

#include <emscripten/emscripten.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

TAMA_PAGE_CALL(void, copy_answer, (void* to, int size))
TAMA_PAGE_CALL(double, busy_time, ())
TAMA_PAGE_CALL(bool, has_rest, ())
TAMA_PAGE_CALL(void, fetch_rest, ())
TAMA_PAGE_CALL(int, rest_failure, ())
TAMA_PAGE_CALL(void, link_rest, ())
TAMA_PAGE_CALL(int, local_time, (const char* format))

namespace tama {
namespace {

LastWords* last_words = nullptr;

} // namespace

std::string page_answer(int size) {
    std::string bytes(size, '\0');
    page_copy_answer(bytes.data(), size);
    return bytes;
}

void copy_page_answer(std::span<std::byte> room) {
    page_copy_answer(room.data(), static_cast<int>(room.size()));
}

void reserve_standard_streams() {}
bool messages_reach_a_terminal() { return false; }
std::int64_t memory_in_use() { return reinterpret_cast<std::uintptr_t>(::sbrk(0)); }

int core_count() { return 1; }

SystemClock::SystemClock() = default;

Nanoseconds SystemClock::now() { return from_milliseconds(emscripten_get_now()); }

void SystemClock::wait_until(Nanoseconds deadline) {
    while (now() < deadline) {}
}

Nanoseconds cpu_time() { return from_milliseconds(page_busy_time()); }

std::string local_time(const char* format) { return page_answer(page_local_time(format)); }

SignalWatch::SignalWatch(bool /*outlive_outputs*/) {}
SignalWatch::~SignalWatch() = default;
bool stop_requested() { return false; }
void set_last_words(LastWords* listener) { last_words = listener; }

bool rest_is_here() { return page_has_rest(); }
void fetch_rest() { page_fetch_rest(); }
std::string rest_failure() { return page_answer(page_rest_failure()); }

/// cmake/page/split.py puts a call of this before each way into the rest of the program.
extern "C" EMSCRIPTEN_KEEPALIVE void tama_need_rest() {
    static bool linked = false;
    if (!linked) page_link_rest();
    linked = true;
}

/// The page calls this after a trap, with the cause as its answer.
extern "C" EMSCRIPTEN_KEEPALIVE void tama_crashed(int size) {
    std::array<char, 200> cause;
    size = std::min<int>(size, cause.size());
    page_copy_answer(cause.data(), size);
    if (LastWords* listener = std::exchange(last_words, nullptr))
        listener->crashed({cause.data(), static_cast<std::size_t>(size)});
}

} // namespace tama

#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
thread_local std::size_t allocation_count = 0;
}

std::size_t tama::test::allocations() { return allocation_count; }

// The linker sends the program's own calls here, but not those of shared libraries.
extern "C" void* __real_realloc(void* memory, std::size_t size);
extern "C" void* __wrap_realloc(void* memory, std::size_t size) {
    if (!tama::test::allocations_include_malloc()) ++allocation_count;
    return __real_realloc(memory, size);
}

// The sanitizers own `operator new`, and report each allocation through a hook instead.
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define TAMA_SANITIZED
#endif
#endif

#ifdef TAMA_SANITIZED
bool tama::test::allocations_include_malloc() { return true; }

extern "C" void __sanitizer_malloc_hook(const volatile void* /*memory*/, std::size_t /*size*/) {
    ++allocation_count;
}
#else
bool tama::test::allocations_include_malloc() { return false; }

void* operator new(std::size_t size) {
    ++allocation_count;
    if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
    throw std::bad_alloc{};
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    ++allocation_count;
    if (void* memory = std::aligned_alloc(static_cast<std::size_t>(alignment), size > 0 ? size : 1))
        return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
#endif

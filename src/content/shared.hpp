// What is costly to make from a file, and the same for every run that reads it.
#pragma once

#include <xxhash.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string_view>
#include <type_traits>
#include <unordered_map>

namespace tama {

/// A digest of all that a value is made from.
struct Ingredients {
    void add(std::string_view bytes) {
        digest = XXH3_64bits_withSeed(bytes.data(), bytes.size(), digest + 1);
    }

    template <class Value>
        requires std::has_unique_object_representations_v<Value>
    void add_values(std::span<const Value> values) {
        add({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
    }

    std::uint64_t digest = 0;
};

/// What `make` returns. While anything holds that, the same ingredients give it again, so a title,
/// its game and each new try make it once between them.
template <class Value, class Make>
std::shared_ptr<const Value> shared(Ingredients ingredients, const Make& make) {
    static std::mutex mutex; // runs are made on other threads too
    static std::unordered_map<std::uint64_t, std::weak_ptr<const Value>> made;
    static std::size_t tidy_at = 64;
    using Shared = std::shared_ptr<const Value>;
    const auto known_or = [&](Shared fresh) {
        const std::lock_guard lock{mutex};
        if (made.size() >= tidy_at) {
            std::erase_if(made, [](const auto& entry) { return entry.second.expired(); });
            tidy_at = std::max(tidy_at, 2 * made.size());
        }
        std::weak_ptr<const Value>& known = made[ingredients.digest];
        if (Shared value = known.lock()) return value;
        known = fresh;
        return fresh;
    };
    if (Shared value = known_or(nullptr)) return value;
    // Not under the lock: others would wait, and for good if `tama dev` gave this run up as hung.
    return known_or(std::make_shared<const Value>(make()));
}

} // namespace tama

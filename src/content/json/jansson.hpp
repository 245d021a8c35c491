// Jansson's values, freed by scope.
#pragma once

#include <jansson.h>

#include <cstdlib>
#include <memory>
#include <new>
#include <string>

namespace tama::jansson {

struct Release {
    void operator()(json_t* value) const { json_decref(value); }
};

using Json = std::unique_ptr<json_t, Release>;

/// Calls `visit(name, value)` for each member in its order; for none if it is no object, or null.
template <class Visit>
void for_each_member(const json_t* object, const Visit& visit) {
    auto* members = const_cast<json_t*>(object);
    for (void* at = json_object_iter(members); at; at = json_object_iter_next(members, at))
        visit(json_object_iter_key(at), json_object_iter_value(at));
}

/// `flags` are those of `json_dumps`.
inline std::string print(const json_t* value, std::size_t flags) {
    const std::unique_ptr<char, void (*)(void*)> text{json_dumps(value, flags), std::free};
    if (!text) throw std::bad_alloc{};
    return text.get();
}

} // namespace tama::jansson

// Saved values as JSON.
#pragma once

#include "content/json/jansson.hpp"

#include <tama/saved.hpp>

#include <string>
#include <unordered_map>
#include <vector>

namespace tama::saved {

using jansson::for_each_member;
using jansson::Json;

/// Values share their parts, so none is changed once it is whole.
inline Json share(const json_t* value) { return Json{json_incref(const_cast<json_t*>(value))}; }

/// Null for what is not JSON, with the line and cause in `error`.
Json parse(std::string_view text, json_error_t* error = nullptr);

/// A value as it stood at one time.
struct Snapshot {
    Json json;

    /// Of the numbers whose rule is not `latest`, and of the lists whose places have a meaning.
    std::unordered_map<const json_t*, SavedFields::Rule> rules;
};

/// Throws `Error` if two fields have one name.
Snapshot write(detail::AnySaved& value);

/// Fills in the fields that `json` has, and says which of them are not what the game expects.
std::vector<std::string> read(const json_t* json, detail::AnySaved& value);

/// Changes when the value does. It allocates nothing.
std::uint64_t digest(detail::AnySaved& value);

/// `stored`, with the changes that lead from `before` to `after`. All else in it stays: what
/// another copy has changed, and fields that this version of the game does not have.
Json merge(const json_t* before, const Snapshot& after, const json_t* stored);

} // namespace tama::saved

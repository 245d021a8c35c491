// How two recorded states differ.
#pragma once

#include "sim/recorded_state.hpp"

#include <optional>
#include <string>

namespace tama {

/// What to make of a named field that only one of two states has, as when the game's code changed.
enum class LoneFields : bool { differ, ignored };

/// The first field that differs, as `foes[41].at.x was 310.5, is 312`. Fields are matched by name,
/// and the items of lists by place.
std::optional<std::string> first_difference(const RecordedState& was, const RecordedState& is,
                                            LoneFields lone = LoneFields::differ);

/// The same, of the states at one tick: `tick 187: foes[41].at.x was 310.5, is 312`.
std::optional<std::string> difference_at(std::int64_t tick, const RecordedState& was,
                                         const RecordedState& is, LoneFields lone);

/// Sets a mark for each field of `is`: whether it is new, or it or a part of it has changed.
void mark_changes(const RecordedState& was, const RecordedState& is, std::vector<bool>& marks);

} // namespace tama

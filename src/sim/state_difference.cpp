#include "sim/state_difference.hpp"

#include "base/utf8.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace tama {
namespace {

/// Walks two states side by side.
struct Comparison {
    using Index = RecordedState::Index;
    using Kind = RecordedState::Kind;
    static constexpr Index absent = RecordedState::root; ///< which is no group's member

    bool are_like_groups(Index old, Index now) const {
        return is[now].is_group() && was[old].kind == is[now].kind;
    }

    bool values_differ(Index old, Index now) const {
        return was[old].is_group() || is[now].is_group() || !was.same_value(old, is, now);
    }

    /// Calls `visit` with each member of two groups and its match, until that returns true.
    template <class Visit>
    void pair_members(Index old_group, Index new_group, const Visit& visit) const {
        Index old = old_group + 1;
        Index now = new_group + 1;
        for (; old < was[old_group].end && now < is[new_group].end && was.name(old) == is.name(now);
             old = was[old].end, now = is[now].end) {
            if (visit(old, now)) return;
        }
        std::vector<Index> unmatched; // the last comes first, so that most leave from the back
        if (is[new_group].kind == Kind::object) {
            for (; old < was[old_group].end; old = was[old].end) unmatched.push_back(old);
            std::ranges::reverse(unmatched);
        }
        for (; now < is[new_group].end; now = is[now].end) {
            const auto found = std::find_if(unmatched.rbegin(), unmatched.rend(), [&](Index field) {
                return was.name(field) == is.name(now);
            });
            const Index match = found == unmatched.rend() ? absent : *found;
            if (match != absent) unmatched.erase(std::next(found).base());
            if (visit(match, now)) return;
        }
        while (!unmatched.empty() && !visit(unmatched.back(), absent)) unmatched.pop_back();
    }

    /// What follows the field's own path in the message; empty if there is no difference.
    std::string difference(Index old, Index now, LoneFields lone) const {
        if (old == absent || now == absent) {
            if (lone == LoneFields::ignored) return {};
            return old == absent ? " is new" : " is gone";
        }
        const bool resized = is[now].kind == Kind::list && was[old].size != is[now].size;
        if (are_like_groups(old, now) && !resized) return difference_within(old, now, lone);
        if (!values_differ(old, now)) return {};
        if (is.name(now) == generator_field) return " has been drawn from differently";
        if (was[old].kind == Kind::text && is[now].kind == Kind::text)
            return text_difference(was.text(old), is.text(now));
        return fmt::format(" was {}, is {}", was.value(old).view(), is.value(now).view());
    }

    /// Long texts are shown from a little before they part.
    static std::string text_difference(std::string_view old, std::string_view now) {
        constexpr std::size_t most_in_common = 80;
        const auto common =
            static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
        std::size_t from = common > most_in_common ? common - most_in_common / 4 : 0;
        while (from > 0 && continues_character(old[from])) --from;
        const std::string_view start = from > 0 ? "\"..." : "\"";
        return fmt::format(" was {}, is {}", Text{start, old.substr(from), '"'}.view(),
                           Text{start, now.substr(from), '"'}.view());
    }

    std::string difference_within(Index old_group, Index new_group, LoneFields lone) const {
        std::string found;
        std::size_t place = 0;
        pair_members(old_group, new_group, [&](Index old, Index now) {
            found = difference(old, now, lone);
            if (found.empty()) {
                ++place;
                return false;
            }
            found = is[new_group].kind == Kind::list
                        ? fmt::format("[{}]{}", place, found)
                        : fmt::format(".{}{}", now == absent ? was.name(old) : is.name(now), found);
            return true;
        });
        return found;
    }

    /// Takes the marks off all that is as it was.
    void clear_marks(Index old_field, Index new_field, std::vector<bool>& marks) const {
        if (!are_like_groups(old_field, new_field)) {
            marks[new_field] = values_differ(old_field, new_field);
            return;
        }
        bool changed = was[old_field].size != is[new_field].size;
        pair_members(old_field, new_field, [&](Index old, Index now) {
            if (old != absent && now != absent) clear_marks(old, now, marks);
            changed = changed || now == absent || marks[now];
            return false;
        });
        marks[new_field] = changed;
    }

    const RecordedState& was;
    const RecordedState& is;
};

} // namespace

std::optional<std::string> first_difference(const RecordedState& was, const RecordedState& is,
                                            LoneFields lone) {
    const std::string found =
        Comparison{was, is}.difference_within(RecordedState::root, RecordedState::root, lone);
    if (found.empty()) return std::nullopt;
    return printable(found.substr(1)); // less the dot before the first name
}

std::optional<std::string> difference_at(std::int64_t tick, const RecordedState& was,
                                         const RecordedState& is, LoneFields lone) {
    const auto found = first_difference(was, is, lone);
    if (!found) return std::nullopt;
    return fmt::format("tick {}: {}", tick, *found);
}

void mark_changes(const RecordedState& was, const RecordedState& is, std::vector<bool>& marks) {
    marks.assign(is[RecordedState::root].end, true);
    Comparison{was, is}.clear_marks(RecordedState::root, RecordedState::root, marks);
}

} // namespace tama

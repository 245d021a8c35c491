#include "sim/saved/json.hpp"

#include <algorithm>
#include <cfloat>
#include <optional>

namespace tama::saved {
namespace {

/// Reading into a `float` and writing again turns 2 into 2.0, and 0.1 into 0.10000000149.
bool same_number(const json_t* one, const json_t* other) {
    if (json_is_integer(one) && json_is_integer(other)) return json_equal(one, other) != 0;
    const double a = json_number_value(one);
    const double b = json_number_value(other);
    return a == b || (max(abs(a), abs(b)) <= FLT_MAX &&
                      (a == static_cast<float>(b) || b == static_cast<float>(a)));
}

/// Whether `whole` is `part`, but for fields that only one has.
bool covers(const json_t* whole, const json_t* part) {
    if (json_is_number(whole) && json_is_number(part)) return same_number(whole, part);
    if (json_is_array(whole) && json_is_array(part)) {
        bool all = json_array_size(whole) == json_array_size(part);
        for (std::size_t i = 0; all && i < json_array_size(part); ++i)
            all = covers(json_array_get(whole, i), json_array_get(part, i));
        return all;
    }
    if (!json_is_object(whole) || !json_is_object(part)) return json_equal(whole, part) != 0;
    bool all = true;
    for_each_member(part, [&](const char* name, const json_t* value) {
        const json_t* other = json_object_get(whole, name);
        all = all && (!other || covers(other, value)); // it may be a field that was added later
    });
    return all;
}

/// For each element of `later`, the one of `earlier` that it was; none if it is new.
std::vector<std::optional<std::size_t>> origins(const json_t* earlier, const json_t* later) {
    const std::size_t count = json_array_size(later);
    std::vector<std::optional<std::size_t>> found(count);
    std::vector<std::size_t> unmatched;
    std::size_t next = 0;
    for (std::size_t old = 0; old < json_array_size(earlier); ++old) {
        // The search goes on from the last match, as most of a list keeps its order.
        std::size_t tried = 0;
        for (; tried < count; ++tried, next = (next + 1) % count) {
            if (!found[next] && covers(json_array_get(later, next), json_array_get(earlier, old)))
                break;
        }
        tried < count ? void(found[next] = old) : unmatched.push_back(old);
    }
    // A struct that has stayed in its place was changed there.
    for (const std::size_t old : unmatched) {
        if (old < count && !found[old] && json_is_object(json_array_get(later, old)))
            found[old] = old;
    }
    return found;
}

/// `before` and `mine` are this run's, and `theirs` is what is stored. Any but `mine` may be null.
struct Merger {
    using Rule = SavedFields::Rule;

    const Snapshot& after;

    Json value(const json_t* before, const json_t* mine, const json_t* theirs) const {
        if (!theirs || json_equal(before, theirs)) return share(mine);
        if (json_equal(before, mine)) return share(theirs);
        if (json_is_object(mine) && json_is_object(theirs)) return object(before, mine, theirs);
        const auto rule = after.rules.find(mine);
        const bool has_rule = rule != after.rules.end();
        if (json_is_array(mine) && json_is_array(theirs)) {
            return has_rule ? by_place(before, mine, theirs) : by_element(before, mine, theirs);
        }
        if (!has_rule || !json_is_number(mine) || !json_is_number(theirs)) return share(mine);
        if (rule->second == Rule::total) return total(before, mine, theirs);
        const bool higher = json_number_value(mine) > json_number_value(theirs);
        return share(higher == (rule->second == Rule::highest) ? mine : theirs);
    }

    static Json total(const json_t* before, const json_t* mine, const json_t* theirs) {
        // Two copies can spend the same coins, which leaves none and not a debt.
        const double now = json_number_value(mine);
        const double stored = json_number_value(theirs);
        const double sum = stored + (now - json_number_value(before));
        const bool spent = sum < 0 && now >= 0 && stored >= 0;
        if (abs(sum) > 0x1p62) return share(mine);
        if (!json_is_integer(mine)) return Json{json_real(spent ? 0 : sum)};
        if (spent || !json_is_integer(theirs))
            return Json{json_integer(spent ? 0 : static_cast<json_int_t>(sum))};
        const auto bits = [](const json_t* number) {
            return static_cast<std::uint64_t>(json_integer_value(number));
        };
        return Json{
            json_integer(static_cast<json_int_t>(bits(theirs) + bits(mine) - bits(before)))};
    }

    Json object(const json_t* before, const json_t* mine, const json_t* theirs) const {
        Json merged{json_copy(const_cast<json_t*>(theirs))};
        for_each_member(before, [&](const char* name, const json_t* /*old*/) {
            if (!json_object_get(mine, name)) json_object_del(merged.get(), name);
        });
        for_each_member(mine, [&](const char* name, const json_t* now) {
            const json_t* old = json_object_get(before, name);
            const json_t* stored = json_object_get(theirs, name);
            if (!stored && json_equal(old, now)) return; // they removed it, or it is the default
            json_object_set(merged.get(), name, value(old, now, stored).get());
        });
        return merged;
    }

    Json by_place(const json_t* before, const json_t* mine, const json_t* theirs) const {
        Json merged{json_array()};
        const std::size_t own = json_array_size(mine);
        const bool shortened = own < json_array_size(before);
        for (std::size_t i = 0; i < (shortened ? own : std::max(own, json_array_size(theirs)));
             ++i) {
            const json_t* stored = json_array_get(theirs, i);
            const Json element =
                i < own ? value(json_array_get(before, i), json_array_get(mine, i), stored)
                        : share(stored);
            json_array_append(merged.get(), element.get());
        }
        return merged;
    }

    /// In my order, less what they removed, and then what only they added.
    Json by_element(const json_t* before, const json_t* mine, const json_t* theirs) const {
        std::vector<const json_t*> kept(json_array_size(before));
        std::vector<const json_t*> added;
        const auto their_origins = origins(before, theirs);
        for (std::size_t i = 0; i < their_origins.size(); ++i) {
            const json_t* element = json_array_get(theirs, i);
            their_origins[i] ? void(kept[*their_origins[i]] = element) : added.push_back(element);
        }

        Json merged{json_array()};
        const auto my_origins = origins(before, mine);
        for (std::size_t i = 0; i < my_origins.size(); ++i) {
            const json_t* element = json_array_get(mine, i);
            if (const auto old = my_origins[i]) {
                if (!kept[*old]) continue;
                json_array_append(merged.get(),
                                  value(json_array_get(before, *old), element, kept[*old]).get());
                continue;
            }
            const auto same = std::ranges::find_if(
                added, [&](const json_t* other) { return covers(other, element); });
            if (same != added.end()) {
                element = *same;
                added.erase(same);
            }
            json_array_append_new(merged.get(), share(element).release());
        }
        for (const json_t* element : added)
            json_array_append_new(merged.get(), share(element).release());
        return merged;
    }
};

} // namespace

Json merge(const json_t* before, const Snapshot& after, const json_t* stored) {
    return Merger{after}.value(before, after.json.get(), stored);
}

} // namespace tama::saved

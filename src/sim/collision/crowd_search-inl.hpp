// Part of crowd_index.cpp, once for each instruction set: searching the sorted bodies.

/// The cells of a level whose bodies may meet some bounds.
struct Window {
    Window(const CrowdLevel& level, Bounds bounds)
        : first{line_of(bounds.left, level.columns_a_unit) - 1,
                line_of(bounds.top, level.rows_a_unit, level.overhang)},
          size{line_of(bounds.right, level.columns_a_unit) + 1 - first.x,
               line_of(bounds.bottom, level.rows_a_unit) + 1 - first.y} {}

    /// In vectors, roughly: a visit to each row, and all the bodies that share its keys.
    std::uint64_t cost() const { return static_cast<std::uint64_t>(size.y) * (1 + size.x / 8); }

    Vec2i first;
    Vec2i size;
};

/// The cost of trying every body of a level.
HWY_INLINE std::uint64_t cost_of_all(const CrowdLevel& level) { return level.count / 8 + 1; }

/// A bit for each lane.
template <class Tag, class Mask>
HWY_INLINE Word bits_of(Tag tag, Mask mask) {
    std::array<std::uint8_t, 8> bytes;
    hn::StoreMaskBits(tag, mask, bytes.data());
    return hn::Lanes(tag) > 8 ? bytes[0] + 256U * bytes[1] : bytes[0];
}

/// Calls `use(index)` for each index from `begin` to `end` at which `test` of a vector of them
/// holds. Taking many at a time leaves few branches that cannot be foreseen.
template <class Test, class Use>
HWY_INLINE void for_each_where(std::size_t begin, std::size_t end, const Test& test,
                               const Use& use) {
    for (; begin < end; begin += 64) {
        const std::size_t count = min(end - begin, std::size_t{64});
        std::uint64_t chosen = 0;
        for (std::size_t step = 0; step < count; step += hn::Lanes(words))
            chosen |= std::uint64_t{bits_of(words, test(begin + step))} << step;
        for (chosen &= ~std::uint64_t{0} >> (64 - count); chosen != 0; chosen &= chosen - 1)
            use(begin + static_cast<std::size_t>(std::countr_zero(chosen)));
    }
}

/// Who is tested against a vector of bodies.
enum class Askers : std::uint8_t { one_for_all, one_a_lane };

/// Where a search writes the bodies that it finds. It first only notes which lanes met, as writing
/// them out at once would make each test wait for the one before.
struct Findings {
    static constexpr std::size_t capacity = 256;

    Findings(const CrowdIndex& index, Word* ones_out, Word* others_out, std::size_t room_in_each)
        : bodies(index.bodies.data()), ones(ones_out), others(others_out), room(room_in_each) {}

    bool full() const { return count >= room; }

    template <Askers Kind>
    HWY_NOINLINE void write_out(std::size_t notes) {
        const Word* const found = bodies;
        Word* const ones_out = ones;
        Word* const others_out = others;
        const std::size_t most = room;
        std::size_t written = count;
        const auto write = [&](std::size_t note) HWY_ATTR __attribute__((always_inline)) {
            if (HWY_UNLIKELY(written >= most)) return;
            const Word lanes = met[note];
            const auto bits = std::bit_cast<std::array<std::uint8_t, 8>>(std::uint64_t{lanes});
            const auto kept = [&](Word slot) HWY_ATTR {
                return hn::CompressBits(hn::LoadU(words, found + slot), bits.data());
            };
            const auto asked = kept(slots[note]);
            const auto asking = Kind == Askers::one_a_lane ? kept(askers[note])
                                                           : hn::Set(words, found[askers[note]]);
            hn::StoreU(asked, words, others_out + written);
            if (ones_out) hn::StoreU(asking, words, ones_out + written);
            written += hwy::PopCount(lanes);
        };
        if (notes < 2 * widest) { // too few to be worth waiting for a vector of them
            for (std::size_t note = 0; note < notes; ++note) write(note);
        } else {
            hn::StoreU(hn::Zero(words), words, met.data() + notes);
            const auto any_met = [&](std::size_t note) HWY_ATTR {
                return hn::Ne(hn::LoadU(words, met.data() + note), hn::Zero(words));
            };
            for_each_where(0, notes, any_met, write);
        }
        count = written;
    }

    const Word* bodies;
    Word* ones; ///< for pairs, the body that asked
    Word* others;
    std::size_t room;
    std::size_t count = 0;
    std::array<Word, capacity + widest> met; ///< a bit for each lane
    std::array<Word, capacity> slots;
    std::array<Word, capacity> askers;
};

struct Search {
    Columns<const float> edges;
    const std::int32_t* keys;
    const Word* starts;
    Findings& findings;
    std::size_t notes = 0;

    Search(const CrowdIndex& index, Findings& out)
        : edges(index.edges.data(), index.bodies.size()), keys(index.keys.data()),
          starts(index.starts.data()), findings(out) {}

    bool full() const { return findings.full(); }

    HWY_INLINE void note(std::size_t asker, std::size_t slot, Word met) {
        findings.met[notes] = met;
        findings.slots[notes] = static_cast<Word>(slot);
        findings.askers[notes] = static_cast<Word>(asker);
        ++notes;
    }

    template <Askers Kind = Askers::one_for_all>
    HWY_INLINE void write_out() {
        findings.write_out<Kind>(std::exchange(notes, 0));
    }

    /// Which of the bodies from `slot` on meet the box in their lane.
    HWY_INLINE auto meeting(std::size_t slot, Floats left, Floats top, Floats right,
                            Floats bottom) const {
        return hn::And(hn::And(hn::Le(hn::LoadU(floats, edges.left + slot), right),
                               hn::Le(left, hn::LoadU(floats, edges.right + slot))),
                       hn::And(hn::Le(hn::LoadU(floats, edges.top + slot), bottom),
                               hn::Le(top, hn::LoadU(floats, edges.bottom + slot))));
    }

    Word first_slot(const CrowdLevel& level) const { return starts[level.first_key]; }
    Word end_slot(const CrowdLevel& level) const {
        return starts[level.first_key + level.key_mask + 1];
    }

    /// Even an empty range takes one round: that costs less than a branch that cannot be foreseen.
    template <class Filter>
    HWY_INLINE void in_slots(Word one, Bounds box, std::size_t slot, std::size_t end,
                             const Filter& filter) {
        do {
            const auto met = meeting(slot, hn::Set(floats, box.left), hn::Set(floats, box.top),
                                     hn::Set(floats, box.right), hn::Set(floats, box.bottom));
            note(one, slot,
                 bits_of(floats, filter(met, hn::LoadU(floats, edges.top + slot))) &
                     ~(~0U << min(end - slot, widest)));
            if (HWY_UNLIKELY(notes == Findings::capacity)) write_out();
            slot += hn::Lanes(floats);
        } while (slot < end);
    }

    template <class Filter>
    HWY_INLINE void in_keys(Word one, Bounds box, const CrowdLevel& level, Word key, Word width,
                            const Filter& filter) {
        const Word* const table = starts + level.first_key;
        Word end = key + width;
        if (HWY_UNLIKELY(end > level.key_mask + 1)) {
            in_slots(one, box, table[0], table[end & level.key_mask], filter);
            end = level.key_mask + 1;
        }
        in_slots(one, box, table[key], table[end], filter);
    }

    struct Any {
        template <class Mask>
        HWY_INLINE Mask operator()(Mask met, Floats /*top*/) const {
            return met;
        }
    };

    void in_level(Word one, Bounds box, const CrowdLevel& level) {
        const Window window{level, box};
        if (window.cost() >= cost_of_all(level)) {
            in_slots(one, box, first_slot(level), end_slot(level), Any{});
            return;
        }
        for (int row = window.first.y; row < window.first.y + window.size.y && !full(); ++row) {
            // Two rows can share keys, and a body must be found once.
            const auto in_row = [&](auto met, Floats top) HWY_ATTR {
                const Floats line = hn::Floor(hn::Mul(top, hn::Set(floats, level.rows_a_unit)));
                return hn::And(met, hn::Eq(line, hn::Set(floats, static_cast<float>(row))));
            };
            in_keys(one, box, level, key_in(level, window.first.x, row),
                    static_cast<Word>(window.size.x), in_row);
        }
    }

    /// Each body looks onward in its own cell and the next. A vector of bodies does so together,
    /// against the same vector moved on by one slot after another.
    void along_rows(const CrowdLevel& level) {
        write_out();
        Search search = *this; // a copy, which the stores cannot alias
        const std::size_t end = end_slot(level);
        for (std::size_t first = first_slot(level); first < end && !full();
             first += hn::Lanes(floats)) {
            const Floats left = hn::LoadU(floats, search.edges.left + first);
            const Floats top = hn::LoadU(floats, search.edges.top + first);
            const Floats right = hn::LoadU(floats, search.edges.right + first);
            const Floats bottom = hn::LoadU(floats, search.edges.bottom + first);
            const auto past = hn::IfThenElseZero(
                hn::FirstN(integers, end - first),
                hn::Add(hn::LoadU(integers, search.keys + first), hn::Set(integers, 2)));
            const auto near = [&](std::size_t slot) HWY_ATTR {
                return hn::RebindMask(floats,
                                      hn::Lt(hn::LoadU(integers, search.keys + slot), past));
            };
            std::size_t slot = first + 1;
            do {
                const auto met = [&](std::size_t at) HWY_ATTR {
                    return bits_of(floats,
                                   hn::And(search.meeting(at, left, top, right, bottom), near(at)));
                };
                const std::array round{met(slot), met(slot + 1), met(slot + 2), met(slot + 3)};
#pragma GCC unroll 4
                for (const Word lanes : round) search.note(first, slot++, lanes);
                if (HWY_UNLIKELY(search.notes == Findings::capacity))
                    search.write_out<Askers::one_a_lane>();
            } while (!hn::AllFalse(floats, near(slot)));
        }
        search.write_out<Askers::one_a_lane>();

        // The cell after the table's last is its first.
        const Word* const table = starts + level.first_key;
        for (Word slot = table[level.key_mask]; slot < end && !full(); ++slot)
            in_slots(slot, edges.at(slot), table[0], table[1], Any{});
    }

    /// Each body that reaches into the row below looks into three cells there.
    void across_rows(const CrowdLevel& original) {
        const CrowdLevel level = original; // these two are copies, which the stores cannot alias
        Search search = *this;
        const auto reaches_down = [&](std::size_t slot) HWY_ATTR {
            const Floats scale = hn::Set(floats, level.rows_a_unit);
            const Floats top = hn::Mul(hn::LoadU(floats, search.edges.top + slot), scale);
            const Floats bottom = hn::Mul(hn::LoadU(floats, search.edges.bottom + slot), scale);
            return hn::RebindMask(words, hn::Lt(top, hn::Floor(bottom)));
        };
        for_each_where(first_slot(level), end_slot(level), reaches_down,
                       [&](std::size_t slot) HWY_ATTR __attribute__((always_inline)) {
                           if (HWY_UNLIKELY(search.full())) return;
                           const Word key = static_cast<Word>(search.keys[slot]) - level.first_key;
                           search.in_keys(static_cast<Word>(slot), search.edges.at(slot), level,
                                          (key + level.row_stride - 1) & level.key_mask, 3, Any{});
                       });
        notes = search.notes;
    }

    /// The bodies of one level look among those of the other, whichever way is cheaper.
    void between(const CrowdLevel& coarse, const CrowdLevel& fine) {
        constexpr std::uint64_t overhead = 3;
        const std::uint64_t upward = fine.count * (overhead + min(cost_of_all(coarse), 3U));
        std::uint64_t downward = 0;
        for (Word slot = first_slot(coarse); slot < end_slot(coarse) && downward <= upward; ++slot)
            downward += overhead + min(Window{fine, edges.at(slot)}.cost(), cost_of_all(fine));
        const CrowdLevel& askers = downward <= upward ? coarse : fine;
        const CrowdLevel& asked = downward <= upward ? fine : coarse;
        for (Word slot = first_slot(askers); slot < end_slot(askers) && !full(); ++slot)
            in_level(slot, edges.at(slot), asked);
    }
};

std::size_t find_near(const CrowdIndex& index, Bounds bounds, Word* out, std::size_t room) {
    if (index.levels.empty()) return 0;
    Findings findings{index, nullptr, out, room};
    Search search{index, findings};
    for (const CrowdLevel& level : index.levels) search.in_level(0, bounds, level);
    search.write_out();
    return findings.count;
}

std::size_t find_pairs(const CrowdIndex& index, Word* ones, Word* others, std::size_t room) {
    if (index.levels.empty()) return 0;
    Findings findings{index, ones, others, room};
    Search search{index, findings};
    for (std::size_t fine = 0; fine < index.levels.size(); ++fine) {
        search.along_rows(index.levels[fine]);
        search.across_rows(index.levels[fine]);
        for (std::size_t coarse = 0; coarse < fine; ++coarse)
            search.between(index.levels[coarse], index.levels[fine]);
    }
    search.write_out();
    return findings.count;
}

// Part of crowd_index.cpp, once for each instruction set: choosing levels and filing the bodies.

struct GradeRange {
    Word low = 0;
    Word high = 0;
};

/// The least and the greatest coordinate of some shapes along one axis.
struct Extent {
    HWY_INLINE Extent(Floats at, Floats size, bool discs) {
        const Floats most = hn::Set(floats, FLT_MAX);
        const Floats one = discs ? hn::Sub(at, size) : at;
        const Floats other = hn::Add(at, size);
        from = hn::Max(hn::Min(one, other), hn::Neg(most));
        to = hn::Min(hn::Max(one, other), most);
    }

    Floats from;
    Floats to;
};

struct Corners {
    float* left;
    float* top;
};

/// Writes each body's top left corner and grade, and gives the range of the finite ones' grades.
GradeRange measure(const CrowdBodies& bodies, Corners out, Word* grades) {
    const std::size_t count = bodies.shapes.size();
    const Rect* const shapes = bodies.shapes.data();
    const bool discs = bodies.discs;
    const Floats half = hn::Set(floats, 0.5F);
    const auto no_grade = hn::Set(integers, not_finite);
    auto low = no_grade;
    auto high = hn::Zero(integers);
    std::array<Rect, widest> tail;
    for (std::size_t body = 0; body < count; body += hn::Lanes(floats)) {
        const Rect* source = shapes + body;
        if (count - body < hn::Lanes(floats)) {
            tail.fill(*source);
            std::copy(source, shapes + count, tail.begin());
            source = tail.data();
        }
        Floats x;
        Floats y;
        Floats w;
        Floats h;
        hn::LoadInterleaved4(floats, reinterpret_cast<const float*>(source), x, y, w, h);
        // Only a finite number less itself is zero.
        const auto finite = hn::Eq(
            hn::Or(hn::Or(hn::Sub(x, x), hn::Sub(y, y)), hn::Or(hn::Sub(w, w), hn::Sub(h, h))),
            hn::Zero(floats));
        const auto half_span = [&](Extent extent, float* corners) HWY_ATTR {
            hn::StoreU(hn::IfThenElseZero(finite, extent.from), floats, corners + body);
            return hn::Max(hn::Sub(hn::Mul(extent.to, half), hn::Mul(extent.from, half)),
                           hn::Mul(hn::Abs(extent.from), hn::Set(floats, 0.5F / farthest_cell)));
        };
        const Floats size = hn::IfThenElseZero(
            finite, hn::Max(half_span({x, w, discs}, out.left), half_span({y, h, discs}, out.top)));
        const auto measured = hn::ShiftRight<grade_shift>(hn::BitCast(integers, hn::Abs(size)));
        const auto grade = hn::IfThenElse(hn::RebindMask(integers, finite), measured, no_grade);
        hn::StoreU(hn::BitCast(words, grade), words, grades + body);
        low = hn::Min(low, grade);
        high = hn::Max(high, measured);
    }
    return {static_cast<Word>(hn::GetLane(hn::MinOfLanes(integers, low))),
            static_cast<Word>(hn::GetLane(hn::MaxOfLanes(integers, high)))};
}

/// About how far apart the bodies stand, by a few of them and heedless of those far out.
float spacing_of(Corners edges, std::size_t count) {
    const auto spread = [count](const float* column) HWY_ATTR {
        constexpr std::size_t samples = 16;
        HWY_ALIGN std::array<float, samples> sample;
        for (std::size_t i = 0; i < samples; ++i) sample[i] = column[i * count / samples];

        // Counting the lesser ones takes no branch, as sorting would.
        Floats low = hn::Set(floats, -FLT_MAX);
        Floats high = low;
        for (std::size_t i = 0; i < samples; i += hn::Lanes(floats)) {
            const Floats these = hn::Load(floats, sample.data() + i);
            auto lesser = hn::Zero(integers);
            for (const float other : sample) {
                const auto less = hn::RebindMask(integers, hn::Lt(hn::Set(floats, other), these));
                lesser = hn::Sub(lesser, hn::VecFromMask(integers, less));
            }
            const auto raised = [&](Floats bound, int place) HWY_ATTR {
                const auto above = hn::RebindMask(floats, hn::Gt(lesser, hn::Set(integers, place)));
                return hn::IfThenElse(above, bound, hn::Max(bound, these));
            };
            low = raised(low, samples / 4);
            high = raised(high, 3 * samples / 4);
        }
        return 2 * (double{hn::GetLane(hn::MaxOfLanes(floats, high))} -
                    hn::GetLane(hn::MaxOfLanes(floats, low)));
    };
    const double width = spread(edges.left);
    const double height = spread(edges.top);
    const auto bodies = static_cast<double>(count);
    return static_cast<float>(
        min(max(sqrt(width * height / bodies), max(width, height) / bodies), FLT_MAX));
}

Word grade_of(float size) { return std::bit_cast<Word>(max(size, 1e-30F) / 2) >> grade_shift; }

using ByGrade = std::array<Word, not_finite + 1>;

float cells_a_unit_for(Word grade) {
    return 0.5F / cell_margin / std::bit_cast<float>((grade + 1) << grade_shift);
}

/// A level for bodies up to a grade, whose cells have at least the area of a square of `least`.
CrowdLevel level_for(Word grade, Word least) {
    constexpr Word narrowest = 2 * grades_a_level; // a quarter of that square's side
    const Word across = max(grade, least - narrowest);
    const float columns = cells_a_unit_for(across);
    if (across >= min(least, largest))
        return {.columns_a_unit = columns, .rows_a_unit = columns, .overhang = 1};
    const float rows = cells_a_unit_for(min(2 * least - across, largest));
    return {.columns_a_unit = columns, .rows_a_unit = rows, .overhang = rows / columns};
}

/// Makes levels with no cell smaller than a square of the grade `least`, and says how many keys
/// they have.
Word choose_levels(const Word* grades, std::size_t count, GradeRange range, Word least,
                   std::vector<CrowdLevel>& levels, ByGrade& level_of) {
    ByGrade census;
    std::fill(&census[range.low], &census[range.high] + 1, 0);
    census[not_finite] = 0;
    if (max(range.high, least) - max(range.low, least) < grades_a_level) {
        census[range.high] = static_cast<Word>(count);
    } else {
        for (std::size_t body = 0; body < count; ++body) ++census[grades[body]];
    }

    levels.clear();
    Word top = 0;
    for (Word grade = range.high + 1; grade-- > range.low;) {
        const Word counted = max(grade, least);
        // A handful of bodies are tested at once, however unlike they are.
        if (levels.empty() || (census[grade] > 0 && top - counted >= grades_a_level &&
                               levels.back().count + census[grade] > 8)) {
            top = counted;
            levels.push_back(level_for(grade, least));
        }
        levels.back().count += census[grade];
        level_of[grade] = static_cast<Word>(levels.size() - 1);
    }

    Word keys = 0;
    for (CrowdLevel& level : levels) {
        const Word size = std::bit_ceil(max(level.count, Word{32}));
        level.first_key = keys;
        level.key_mask = size - 1;
        level.row_stride =
            static_cast<Word>(size * 0.381966) | 1; // the golden section spreads best
        keys += size + 1; // the gap keeps one level's last cell from touching the next one's first
    }
    return keys;
}

/// Turns each grade into a key. Bodies that are not finite get `no_key`.
void find_keys(Corners edges, std::size_t count, const std::vector<CrowdLevel>& levels,
               const ByGrade& level_of, Word no_key, const Word* grades, Word* keys) {
    // Most bodies are on one level, so all are taken for that, and the others put right.
    const auto busiest = std::ranges::max_element(levels, {}, &CrowdLevel::count);
    const CrowdLevel usual = *busiest;
    const Floats limit = hn::Set(floats, 2 * farthest_cell / max(usual.columns_a_unit, 1e-38F));
    const auto held = [&](const float* places) HWY_ATTR {
        return hn::Clamp(hn::LoadU(floats, places), hn::Neg(limit), limit);
    };
    for (std::size_t body = 0; body < count; body += hn::Lanes(floats)) {
        const auto key = keys_in(usual, held(edges.left + body), held(edges.top + body));
        const auto lost = hn::Eq(hn::LoadU(words, grades + body), hn::Set(words, not_finite));
        hn::StoreU(hn::IfThenElse(lost, hn::Set(words, no_key),
                                  hn::Add(key, hn::Set(words, usual.first_key))),
                   words, keys + body);
    }
    if (levels.size() == 1) return;
    for (std::size_t body = 0; body < count; ++body) {
        if (grades[body] == not_finite) continue;
        const CrowdLevel& level = levels[level_of[grades[body]]];
        if (&level == &*busiest) continue;
        keys[body] =
            level.first_key + key_in(level, line_of(edges.left[body], level.columns_a_unit),
                                     line_of(edges.top[body], level.rows_a_unit));
    }
}

/// Fills in the edges and keys of the slots, from their shapes.
void lay_out(const Rect* shapes, bool discs, CrowdIndex& index) {
    const Columns<float> edges{index.edges.data(), index.bodies.size()};
    std::int32_t* const keys = index.keys.data();
    std::size_t end = 0;
    for (const CrowdLevel level : index.levels) {
        std::size_t slot = end;
        end = index.starts[level.first_key + level.key_mask + 1];
        for (; slot < end; slot += hn::Lanes(floats)) {
            Floats x;
            Floats y;
            Floats w;
            Floats h;
            hn::LoadInterleaved4(floats, reinterpret_cast<const float*>(shapes + slot), x, y, w, h);
            const Extent across{x, w, discs};
            const Extent down{y, h, discs};
            hn::StoreU(across.from, floats, edges.left + slot);
            hn::StoreU(down.from, floats, edges.top + slot);
            hn::StoreU(across.to, floats, edges.right + slot);
            hn::StoreU(down.to, floats, edges.bottom + slot);
            const auto key =
                hn::Add(keys_in(level, across.from, down.from), hn::Set(words, level.first_key));
            hn::StoreU(hn::BitCast(integers, key), integers, keys + slot);
        }
    }
    std::fill_n(keys + end, column_length(0), INT32_MAX);
}

void sort_bodies(const CrowdBodies& bodies, CrowdIndex& index, Rect* spare_shapes,
                 Word* spare_words) {
    const std::size_t count = bodies.shapes.size();
    const std::size_t length = column_length(count);
    auto* const spare_floats = reinterpret_cast<float*>(spare_shapes);
    const Corners edges{spare_floats, spare_floats + length};
    Word* const grades = spare_words;
    Word* const keys = grades + length;
    Word* const ranks = keys + length;
    index.levels.clear();
    index.levels.reserve(16);
    index.starts.reserve(2 * std::bit_ceil(count + 512));
    const GradeRange range = measure(bodies, edges, grades);
    if (range.low == not_finite) return;

    // Cells are as wide as the gaps between small bodies, so that a search crosses few empty ones.
    // Where the bodies turn out to stand in clumps, that guess was too large.
    float spacing = spacing_of(edges, count) * 0.8F;
    Word no_key = 0;
    for (int tries = 0; tries < 8; ++tries) {
        ByGrade level_of;
        no_key = choose_levels(grades, count, range, grade_of(spacing), index.levels, level_of);
        find_keys(edges, count, index.levels, level_of, no_key, grades, keys);
        index.starts.resize(no_key + 1);
        Word* const tally = index.starts.data();
        std::uint64_t cellmates = counting_sort::rank(keys, count, tally, no_key + 1, ranks);
        cellmates -= std::uint64_t{tally[no_key]} * (tally[no_key] - 1) / 2;
        if (cellmates < 3 * count || grade_of(spacing) <= range.low) break;
        spacing /= 2 * sqrt(static_cast<float>(cellmates) / static_cast<float>(count));
    }

    counting_sort::sum_up(index.starts.data(), no_key + 1);
    index.edges.resize(4 * length);
    index.bodies.resize(length);
    index.keys.resize(length);
    Word* const owners = index.bodies.data();
    const Rect* const shapes = bodies.shapes.data();
    counting_sort::deal(keys, count, index.starts.data(), ranks, [=](std::size_t body, Word slot) {
        owners[slot] = static_cast<Word>(body);
        spare_shapes[slot] = shapes[body];
    });
    lay_out(spare_shapes, bodies.discs, index);
}

// Makes a wave out of any pattern: a squad flies a light one, and a boss a heavy one.
#include "stage.hpp"
#include "trial.hpp"

#include <tama/setup.hpp>

#include <algorithm>

namespace danmaku {
namespace {

constexpr std::size_t most_patterns = 5000;
constexpr std::size_t most_tried_in_full = 500; // more would make every start wait
constexpr int most_pairs = 4;                   // in a squad

// Places in the endless stage's lists.
constexpr std::size_t courier_kind = 0;
constexpr std::size_t courier_track = 0;
constexpr std::size_t squad_track = 1;

/// "a/b/twin_spiral.xml" is "twin spiral".
std::string title_of(const std::string& name) {
    std::string title = name.substr(name.rfind('/') + 1);
    title.resize(tama::min(title.rfind('.'), title.size()));
    std::ranges::replace(title, '_', ' ');
    return tama::printable(title);
}

Stage stage_without_parts() {
    constexpr std::array<Waypoint, 4> crossing{
        {{{-20, 50}}, {{130, 130}}, {{280, 110}}, {{420, 30}}}};
    constexpr std::array<Waypoint, 3> visit{{{{15, -25}}, {{15, 110}, ticks_in(8)}, {{15, -25}}}};
    return {
        .name = "Endless",
        .tune = 2,
        .backdrop = Backdrop::stars,
        .color = tama::hex(0x7d88b8),
        .kinds = {{.health = 2, .gems = 0, .power = 1}},
        .tracks = {plot_track(crossing, 3.5F, ticks_in(60)), plot_track(visit, 3, ticks_in(60))}};
}

/// Unarmed enemies that bring power, and a breath between waves.
Part part_with_couriers(bool mirrored) {
    constexpr int couriers = 5;
    Part part;
    part.spawns.reserve(couriers + 2 * most_pairs);
    for (int i = 0; i < couriers; ++i) {
        part.spawns.push_back({30 + 12 * i, courier_kind, courier_track, {}, mirrored});
    }
    return part;
}

/// Many patterns are one small volley, meant to be repeated. The squad's size and pace make any of
/// them into about as many bullets a second.
void add_squad(Stage& stage, const Rules& rules, tama::Pattern pattern, Sample sample,
               double rank) {
    const double wanted = rules.endless.squad_rate * (1 + 2 * rank) / tama::ticks_per_second;
    const int shortest = tama::max(sample.ticks + 10, 20);
    const int pairs =
        tama::clamp(static_cast<int>(wanted * shortest / sample.fired / 2) + 1, 1, most_pairs);
    for (int i = 0; i < 2 * pairs; ++i) {
        const int pair = i / 2;
        const Vec2 offset{180 * progress(2 * pair + 1, 2 * pairs), pair % 2 == 0 ? 0 : -35.0F};
        stage.parts.back().spawns.push_back(
            {100 + 17 * i, stage.kinds.size(), squad_track, offset, i % 2 == 1});
    }
    stage.kinds.push_back(
        {.shape = pairs > 2 ? Shape::wheel : Shape::hulk,
         .radius = pairs > 2 ? 14.0F : 20.0F,
         .health = rules.endless.squad_health / (2 * pairs) + 1,
         .score = 4000 / pairs,
         .gems = 8 / pairs,
         .pattern = pattern,
         .first = 30,
         .every = tama::max(static_cast<int>(2 * pairs * sample.fired / wanted), shortest)});
}

void add_boss(Stage& stage, const Rules& rules, tama::Pattern pattern, const std::string& name) {
    constexpr std::array shapes{Shape::bloom, Shape::gear, Shape::star};
    stage.parts.back().boss = {.shape = shapes[stage.parts.size() % shapes.size()],
                               .bombs = stage.parts.size() % 4 == 0 ? 1 : 0,
                               .phases = {{.name = title_of(name),
                                           .pattern = pattern,
                                           .health = rules.endless.boss_health,
                                           .time = rules.endless.boss_time,
                                           .bonus = rules.endless.boss_bonus,
                                           .route = {{200, 120}, {165, 110}, {235, 110}},
                                           .stay = 300,
                                           .glide = 90}}};
}

} // namespace

Stage endless_stage(tama::Setup& setup, const Rules& rules, const std::string& folder,
                    double rank) {
    tama::Content& content = setup.content;
    const auto names = content.list(folder, {".xml", ".bulletml"}, tama::Content::Depth::recursive);
    if (names.size() > most_patterns) {
        throw tama::Error({content.shown(folder)},
                          "more than " + std::to_string(most_patterns) + " patterns");
    }

    // A replay holds only patterns that passed, and may hold fewer than the folder did.
    const Sampling sampling{.enough = tama::max(rules.endless.boss_from, 1),
                            .stops = names.size() > most_tried_in_full || content.replayed()};
    Stage stage = stage_without_parts();
    std::string first_failure;
    std::vector<tama::StyleIndex> colors = rules.plain_styles;
    for (const std::string& name : names) {
        try {
            const tama::Pattern pattern = load_pattern(setup, name, {rules.styles, colors});
            const Sample sample =
                try_pattern_once(pattern, content.file(name).bytes, rank, sampling);
            if (sample.fired == 0) {
                throw tama::Error({content.shown(name)}, "it fires nothing in five seconds");
            }
            if (!colors.empty()) std::ranges::rotate(colors, colors.begin() + 1);
            stage.parts.push_back(part_with_couriers(stage.parts.size() % 2 == 1));
            if (sample.fired < rules.endless.boss_from) {
                add_squad(stage, rules, pattern, sample, rank);
            } else {
                add_boss(stage, rules, pattern, name);
            }
        } catch (const tama::Error& error) {
            if (first_failure.empty()) first_failure = error.what();
            content.skip(name, error);
        }
    }
    if (stage.parts.empty()) {
        throw tama::Error({content.shown(folder)},
                          names.empty() ? "there is no .xml file here"
                                        : "no pattern here can be played: " + first_failure);
    }
    setup.random.shuffle(stage.parts);
    return stage;
}

} // namespace danmaku

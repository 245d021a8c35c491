#include "stones.hpp"

#include <algorithm>

namespace stones {

namespace {

/// Larger than any scene, and small enough that no position ever overflows.
constexpr double largest_start = 1e15;

constexpr std::size_t most_birds = 1000;

void declare_starts(tama::OptionList& list, std::string_view name,
                    std::vector<std::array<double, 4>>& starts, std::string_view help) {
    list.tuples(name, starts, "X,Y,VX,VY", help);
    for (const auto& start : starts) {
        if (std::ranges::any_of(start, [](double n) { return tama::abs(n) > largest_start; })) {
            throw tama::Error(tama::Text{"--", name, ": each number must be from -1e15 to 1e15"});
        }
    }
}

} // namespace

void Game::Options::declare(tama::OptionList& list) {
    declare_starts(list, "stone", stones,
                   "A stone in a free scene with no player, in metres and seconds with y up");
    declare_starts(list, "bird", birds, "A bird in the free scene");
    if (birds.size() > most_birds) {
        throw tama::Error(tama::Text{"--bird: a scene holds at most ", most_birds, " birds"});
    }
    list.flag("campaign", campaign, "Play the campaign, from its map");
    list.number("round", round, 1, stage_count, "Play the campaign, from this round");
    if (is_free_scene() && (campaign || round > 0)) {
        throw tama::Error("--stone and --bird make a free scene, which is no part of the campaign");
    }
    list.name_mode(round > 0 ? tama::Text{"Campaign from round ", round}
                             : tama::Text{campaign ? "Campaign" : "Endless"});
}

} // namespace stones

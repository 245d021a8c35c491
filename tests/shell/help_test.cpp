#include "shell/chosen_game.hpp"
#include "shell/simulated_app.hpp"

namespace tama::test {
namespace {

TEST_F(SimulatedApp, HelpNamesEachPlayersKeys) {
    constexpr std::array own{Binding{.action = Action::fire, .keys = {Key::q}, .player = 1}};
    EXPECT_EQ(
        filled_help({.help = "{fire} {1:fire} {2:fire} {5:fire}"}, Controls{own}, display, false),
        "Z Z Q {5:fire}");
}

} // namespace
} // namespace tama::test

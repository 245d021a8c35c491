// The sound of the real program.
#include "audio/listening.hpp"
#include "support/pseudo_terminal.hpp"

namespace tama::test {
namespace {

Arguments sound_to(const TempFolder& folder) {
    return {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + folder.path("out")};
}

TEST(ProgramSound, EveryGameIsHeardAndCtrlCStillEndsIt) {
    for (const char* game : {"breakout", "tennis", "danmaku", "stones", "squash"}) {
        const TempFolder folder;
        PseudoTerminal terminal{{built_path("tama"), game, "--bot", "--seed", "1"},
                                {.environment = sound_to(folder)}};
        EXPECT_TRUE(terminal.until([&] { return peak(frames_from(folder.read("out"))) > 0.05F; }))
            << game;
        terminal.type(keys::control_c);
        EXPECT_NE(terminal.finish(), -1) << game;
    }
}

TEST(ProgramSound, WithNoDisplayNoDeviceIsOpened) {
    const TempFolder folder;
    const auto outcome =
        run_tama({"breakout", "--bot", "--display", "none", "--ticks", "600"}, sound_to(folder));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "") << "the disk driver announces itself";
    EXPECT_EQ(folder.read("out"), "");
}

TEST(ProgramSound, WithNoDeviceATerminalGamePlaysToItsEndUndisturbed) {
    PseudoTerminal terminal{{built_path("tama"), "breakout", "--bot", "--ticks", "30"},
                            {.environment = {"SDL_AUDIODRIVER=alsa", "AUDIODEV=no_such_card"}}};
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_EQ(terminal.output().find("ALSA"), std::string::npos);
}

} // namespace
} // namespace tama::test

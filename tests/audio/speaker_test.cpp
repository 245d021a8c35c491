// The real device, on a PulseAudio server of the test's own, which plays into nothing.
#include "audio/recordings.hpp"
#include "support/pseudo_terminal.hpp"

#include <csignal>
#include <cstdlib>
#include <optional>

namespace tama::test {
namespace {

class SpeakerTest : public testing::Test {
protected:
    void SetUp() override {
        if (run_program({"/bin/sh", "-c", "command -v pulseaudio && command -v parec"}).status != 0)
            GTEST_SKIP() << "needs pulseaudio, whose package would displace a desktop's PipeWire";
        ::setenv("PULSE_SERVER", address.c_str(), 1);
        ::setenv("PULSE_COOKIE", folder.path("cookie").c_str(), 1);
        ::setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    }

    void start_server() {
        const std::string no_bus = "unix:path=" + folder.path("no-bus");
        server.emplace(
            Arguments{"/usr/bin/pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1",
                      "--use-pid-file=no", "--realtime=no", "--high-priority=no", "-L",
                      "module-null-sink rate=48000 format=float32le norewinds=1", "-L",
                      "module-native-protocol-unix auth-anonymous=1 socket=" + folder.path("s")},
            Arguments{"HOME=" + folder.path(), "PULSE_RUNTIME_PATH=" + folder.path("run"),
                      "DBUS_SESSION_BUS_ADDRESS=" + no_bus, "DBUS_SYSTEM_BUS_ADDRESS=" + no_bus});
        ASSERT_TRUE(eventually([&] {
            mixer->play({});
            return control({"info"});
        })) << server->err();
        listen();
    }

    void listen() {
        recorder.emplace(Arguments{"/usr/bin/parec", "--server", address, "--device=null.monitor",
                                   "--format=float32le", "--rate=48000", "--latency-msec=30"});
    }

    bool control(Arguments words) const {
        words.insert(words.begin(), {"/usr/bin/pactl", "--server", address});
        return run_program(words).status == 0;
    }

    /// Waits until the last 50 ms that the server played are as wanted.
    bool hears(const std::function<bool(Frames)>& wanted) {
        return eventually([&] {
            mixer->play({}); // as a game does in each tick
            const auto sound = frames_from(recorder->out());
            return sound.size() > frames_in(0.05) && wanted(Frames{sound}.last(frames_in(0.05)));
        });
    }

    bool hears_the_tone() {
        return hears([](Frames sound) {
            return std::abs(strength(sound, 1000) - 0.5) < 0.01 &&
                   signal_to_noise(sound, 1000) > 60;
        });
    }

    void open_with_a_tone() {
        play(*mixer, {"a.wav", made_by("cp in.wav out")}, Role::music);
        mixer->open();
    }

    TempFolder folder;
    const std::string address = "unix:" + folder.path("s");
    std::optional<Process> server;
    std::optional<Process> recorder;
    std::optional<Mixer> mixer{std::in_place};
};

TEST_F(SpeakerTest, SoundReturnsEachTimeTheServerRestarts) {
    start_server();
    open_with_a_tone();
    ASSERT_TRUE(hears_the_tone());
    for (const int ending : {SIGTERM, SIGKILL}) {
        server->signal(ending);
        server->wait();
        start_server();
        ASSERT_TRUE(hears_the_tone());
    }
    play(*mixer, {1, Synth{Wave::sine, 3000, 0, 30, 0.3F}});
    EXPECT_TRUE(hears([](Frames sound) { return strength(sound, 3000) > 0.1; }));
}

TEST_F(SpeakerTest, SoundReturnsAfterTheOnlyOutputIsPulledAndPutBack) {
    start_server();
    open_with_a_tone();
    ASSERT_TRUE(hears_the_tone());
    ASSERT_TRUE(control({"unload-module", "module-null-sink"}));
    ASSERT_TRUE(control({"load-module", "module-null-sink", "rate=48000", "norewinds=1"}));
    listen();
    EXPECT_TRUE(hears_the_tone());
}

TEST_F(SpeakerTest, ALateServerGetsTheMusicButNotTheEffectsThatItMissed) {
    play(*mixer, {1, Synth{Wave::sine, 3000, 0, 30, 0.3F}});
    mixer->open();
    play(*mixer, {"a.wav", made_by("cp in.wav out")}, Role::music);
    start_server();
    EXPECT_TRUE(hears_the_tone());
    EXPECT_LT(strength(frames_from(recorder->out()), 3000), 0.01);
}

TEST_F(SpeakerTest, AGameIsHeardAndAFrozenServerDoesNotKeepItFromEnding) {
    start_server();
    PseudoTerminal terminal{{built_path("tama"), "breakout", "--bot", "--seed", "1"},
                            {.environment = {"PULSE_SERVER=" + address}}};
    EXPECT_TRUE(terminal.until([&] { return peak(frames_from(recorder->out())) > 0.05F; }));
    server->signal(SIGSTOP);
    terminal.type(keys::control_c);
    EXPECT_NE(terminal.finish(), -1);
    server->signal(SIGCONT);
}

TEST(NoSpeaker, ATerminalGamePlaysToItsEndUndisturbed) {
    PseudoTerminal terminal{{built_path("tama"), "breakout", "--bot", "--ticks", "30"}, {}};
    EXPECT_EQ(terminal.finish(), 0);
    EXPECT_EQ(terminal.output().find("ALSA"), std::string::npos);
}

} // namespace
} // namespace tama::test

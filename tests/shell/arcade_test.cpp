// A newcomer's whole visit, through the real program: menu, play, lose, enter initials, leave,
// start again, see the score, watch its replay. Classic Squash is lost soonest.
#include "base/strings.hpp"
#include "shell/player_files/scores.hpp"
#include "support/pseudo_terminal.hpp"
#include "support/virtual_screen.hpp"

#include <squash/squash.hpp>
#include <tama/text.hpp>

#include <gmock/gmock.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>

namespace tama::test {
namespace {

class Visit : public testing::Test {
protected:
    ScoreEntry best() const {
        const Scores scores{{home.path("tama"), home.path("tama")}, "squash"};
        return scores.table("").empty() ? ScoreEntry{} : scores.table("")[0];
    }

    TempFolder home;
    Arguments environment{"XDG_CONFIG_HOME=" + home.path(), "XDG_DATA_HOME=" + home.path()};
};

TEST_F(Visit, InATerminal) {
    const auto choose_squash = [](PseudoTerminal& terminal) {
        ASSERT_TRUE(terminal.shows("an arcade of five games"));
        terminal.type(keys::left);
        ASSERT_TRUE(terminal.shows(squash::Game::info.tagline));
    };
    {
        PseudoTerminal terminal{{built_path("tama")}, {.environment = environment}};
        ASSERT_NO_FATAL_FAILURE(choose_squash(terminal));
        terminal.type(keys::enter);
        ASSERT_TRUE(terminal.shows("Three balls"));
        terminal.type(keys::right);
        ASSERT_TRUE(terminal.shows("One ball"));
        terminal.type(keys::enter);
        ASSERT_TRUE(terminal.shows("to serve"));
        terminal.type(keys::enter);
        ASSERT_TRUE(terminal.shows("your initials"));
        terminal.type("tam\r");
        ASSERT_TRUE(terminal.shows("Play again"));
        terminal.type(keys::escape);
        ASSERT_TRUE(terminal.shows("Classic"));
        terminal.type(keys::escape);
        ASSERT_TRUE(terminal.shows("an arcade of five games"));
        terminal.type(keys::escape);
        ASSERT_EQ(terminal.finish(), 0);
    }
    ASSERT_GT(best().score, 0);

    PseudoTerminal terminal{{built_path("tama")}, {.environment = environment}};
    ASSERT_NO_FATAL_FAILURE(choose_squash(terminal));
    ASSERT_TRUE(terminal.shows(Text{"Best ", best().score}));
    terminal.type(keys::down);
    ASSERT_TRUE(terminal.shows("> High scores"));
    terminal.type(keys::enter);
    ASSERT_TRUE(terminal.shows("TAM"));
    terminal.type(keys::enter);
    ASSERT_TRUE(terminal.shows("Replay"));
    terminal.type("\x1b[F"); // End
    ASSERT_TRUE(terminal.shows("The end"));
    ASSERT_TRUE(terminal.shows(Text{Padded{best().score, 5}}));
}

/// An 800 by 480 PNG file.
class Screenshot {
public:
    explicit Screenshot(const std::string& path) {
        Vec2i size;
        int channels = 0;
        const std::unique_ptr<stbi_uc, void (*)(void*)> bytes{
            stbi_load(path.c_str(), &size.x, &size.y, &channels, 4), stbi_image_free};
        if (!bytes || size != Vec2i{800, 480}) throw std::runtime_error("bad picture " + path);
        const auto* first = reinterpret_cast<const Color*>(bytes.get());
        pixels_.assign(first, first + 800 * 480);
    }

    Color at(int x, int y) const { return pixels_[y * 800 + x]; }

    std::vector<Color> part(int left, int top, int right, int bottom) const {
        std::vector<Color> colors;
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) colors.push_back(at(x, y));
        }
        return colors;
    }

private:
    std::vector<Color> pixels_;
};

/// The arcade in a window, seen through its own F12 key.
class WindowedArcade {
public:
    WindowedArcade(const VirtualScreen& screen, const Arguments& environment)
        : process({built_path("tama"), "--renderer", "cpu"}, environment), screen_(screen) {
        screen.focus_window("^tama$");
        screen.xdotool({"getwindowfocus", "windowsize", "--sync", "800", "480"});
    }

    void press(Arguments keys) const {
        keys.insert(keys.begin(), {"key", "--delay", "60"});
        screen_.xdotool(keys);
    }

    bool shows(const std::function<bool(const Screenshot&)>& wanted) const {
        return eventually([&] {
            const std::size_t before = process.err().size();
            press({"F12"});
            std::string line;
            return eventually(
                       [&] { return (line = process.err().substr(before)).ends_with(".png\n"); }) &&
                   wanted(Screenshot{std::string{trimmed(line.substr(line.rfind("saved ") + 6))}});
        });
    }

    bool shows(Vec2i pixel, Color color) const {
        return shows([=](const Screenshot& shot) { return shot.at(pixel.x, pixel.y) == color; });
    }

    Process process;

private:
    const VirtualScreen& screen_;
};

TEST_F(Visit, InAWindow) {
    constexpr Color accent = squash::Game::info.accent;
    constexpr Vec2i name_plate{655, 170};
    constexpr Vec2i title_box{65, 290}; // the first, Play
    const auto shows_a_record = [=](const Screenshot& shot) {
        return std::ranges::any_of(shot.part(650, 186, 790, 200),
                                   [](Color color) { return color.g > color.b + 40; });
    };
    const VirtualScreen screen;
    environment.push_back(screen.variable());
    {
        WindowedArcade arcade{screen, environment};
        arcade.press({"Left"});
        ASSERT_TRUE(arcade.shows(name_plate, accent));
        ASSERT_TRUE(arcade.shows(std::not_fn(shows_a_record)));
        arcade.press({"Return"});
        ASSERT_TRUE(arcade.shows(title_box, accent));
        arcade.press({"Right", "Return", "space"}); // Classic, and the serve
        ASSERT_TRUE(eventually([&] { return best().score > 0; }));
        ASSERT_TRUE(arcade.shows({292, 270}, accent)); // the first of the initials
        arcade.press({"t", "a", "m", "Return"});
        ASSERT_TRUE(eventually([&] { return best().initials == "TAM"; }));
        arcade.press({"Escape"});
        ASSERT_TRUE(arcade.shows(title_box, accent));
        arcade.press({"Escape"});
        ASSERT_TRUE(arcade.shows(name_plate, accent));
        arcade.press({"Escape"});
        ASSERT_EQ(arcade.process.wait().status, 0);
    }
    ASSERT_EQ(run_tama({"replay", best().replay, "--verify", "--screenshot", home.path("end.png")})
                  .status,
              0);
    const auto last_frame = Screenshot{home.path("end.png")}.part(0, 40, 800, 400);

    const WindowedArcade arcade{screen, environment};
    ASSERT_TRUE(arcade.shows(shows_a_record));
    arcade.press({"Left", "Down", "Return"});
    ASSERT_TRUE(arcade.shows({600, 170}, accent)); // the table's first row
    arcade.press({"Return"});
    ASSERT_TRUE(arcade.shows([=](const Screenshot& shot) { return shot.at(600, 170) != accent; }));
    arcade.press({"End", "Tab"}); // with the bar hidden, the picture has its full size
    EXPECT_TRUE(arcade.shows(
        [&](const Screenshot& shot) { return shot.part(0, 40, 800, 400) == last_frame; }));
}

} // namespace
} // namespace tama::test

// A user's game with no end and no bot, which can be told to make the usual mistakes.
#include <tama/tama.hpp>

namespace {

int outside_the_state = 0;

struct Sample {
    struct Options {
        bool cheat = false;
        tama::Path image;

        void declare(tama::OptionList& list) {
            list.flag("cheat", cheat, "Keep state in a global");
            list.path("image", image, "An image to load");
        }
    };

    Sample(tama::Setup& setup, const Options& options) : cheat(options.cheat) {
        if (options.image.given()) image = setup.texture(options.image.name);
    }

    void update(tama::Tick& tick) {
        at += tick.input.direction() * 4;
        if (cheat && tick.number > 2) at.y += static_cast<float>(++outside_the_state);
    }

    void draw(tama::Canvas& canvas) const { canvas.sprite(image, at); }
    void inspect(tama::Inspector& out) const { out("at", at); }

    tama::Vec2 at{320, 240};
    tama::Texture image;
    bool cheat;
};

} // namespace

int main(int argc, char** argv) { return tama::run<Sample>(argc, argv); }

#pragma once

#include <tama/tama.hpp>

#include <string>

namespace tama::test {

/// Plays the files that its options name: the effect in its first tick, and the piece as music.
struct Jukebox {
    struct Options {
        std::string effect;
        std::string piece;
        void declare(OptionList& list) {
            list.text("effect", effect, "");
            list.text("piece", piece, "");
        }
    };

    Jukebox(tama::Setup& setup, const Options& options)
        : effect(options.effect.empty() ? Sound{} : setup.sound(options.effect)),
          piece(options.piece.empty() ? Music{} : setup.music(options.piece)) {}

    void update(Tick& tick) {
        tick.play(effect);
        effect = {};
    }
    void draw(Canvas& /*canvas*/) const {}
    Music music() const { return piece; }

    Sound effect;
    Music piece;
};

} // namespace tama::test

#pragma once

#include "options.hpp"
#include "stadium.hpp"

#include <tama/choices.hpp>

namespace tennis {

/// Chooses the game, the rival and the length, while two rivals play beside the menu.
class Title {
public:
    Title(tama::Setup& setup, const Options& given);

    tama::GoOr<Options> update(tama::Tick& tick);
    bool go_back();
    void draw(tama::Canvas& canvas) const;
    tama::Music music() const { return theme_; }

    tama::Saved<Progress> saved;

private:
    enum class Page : std::uint8_t { game, rival, length, solo };

    struct Row {
        tama::Text label;
        tama::Text note;
    };

    void open(Page page);
    void play_on(tama::Tick& tick);
    tama::GoOr<Options> pick(int item);
    Row row(int item, const tama::Host& host) const;

    Options options_;
    Page page_ = Page::game;
    tama::Choices menu_;
    Match match_;
    Stadium stadium_{match_};
    tama::Music theme_;
    tama::Sound click_;
};

} // namespace tennis

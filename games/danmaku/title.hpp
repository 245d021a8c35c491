#pragma once

#include "progress.hpp"
#include "showcase.hpp"

#include <tama/choices.hpp>
#include <tama/go.hpp>
#include <tama/sound.hpp>

namespace danmaku {

inline constexpr tama::Action start_action = tama::own_action(0);

/// Chooses what to play, beside a boss that fires as it will at the chosen difficulty. Its drawing
/// is in draw_title.cpp.
class Title {
public:
    Title(tama::Setup& setup, const Options& given);

    tama::Saved<Progress> saved;

    tama::GoOr<Options> update(Tick& tick);
    bool go_back();
    void draw(Canvas& canvas) const;
    tama::Music music() const { return music_; }

private:
    enum class Row : std::uint8_t {
        // clang-format off
        given, story, practice, endless, players, scores, settings, leave, // the first page
        stage, phase, start, back,                                         // the practice page
        // clang-format on
    };

    static constexpr Rect menu_area{0, 0, 240, 480};
    static constexpr Rect difficulty_area{240, 370, 400, 72};

    std::span<const Row> rows() const;
    const Stage& stage() const { return (*stages_)[choice_.stage - 1]; }
    void open_page(bool practising);
    void turn(Row row, int way);
    tama::GoOr<Options> pick(Row row);
    void update_showcase(Tick& tick, bool changed);

    void draw_row(Canvas& canvas, int item) const;
    void draw_record(Canvas& canvas) const;
    void draw_foot(Canvas& canvas) const;

    tama::Handle<Rules> rules_;
    tama::Handle<std::vector<Stage>> stages_;
    tama::Music music_;
    tama::Sound click_;
    Options given_;
    Choice choice_;
    Showcase showcase_;
    tama::Choices menu_{.first = {0, 96, menu_area.w, 52}};
    int age_ = 0;
};

} // namespace danmaku

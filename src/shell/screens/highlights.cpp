#include "shell/screens/highlights.hpp"

#include "graphics/canvas_access.hpp"
#include "shell/screens/work_for.hpp"
#include "sim/replay/play_time.hpp"

#include <algorithm>

namespace tama {

Highlights::Highlights(const Run& finished, InputLog log)
    : log_(std::move(log)), run_(finished.type(), finished.portable_start()), stretch_start_(run_),
      brought_(max(run_.score(), 0)) {}

void Highlights::update(Clock& clock) {
    if (stretch_start_) {
        work_for(clock, std::chrono::milliseconds{6}, [this] {
            search_on();
            return stretch_start_.has_value();
        });
    } else {
        if (run_.ticks() < moments_[playing_].end) return run_.step(log_.at(run_.ticks() + 1));
        playing_ = (playing_ + 1) % moments_.size();
        run_ = moments_[playing_].start;
    }
}

void Highlights::search_on() {
    if (run_.ticks() < log_.ticks()) run_.step(log_.at(run_.ticks() + 1));
    const bool at_end = run_.ticks() == log_.ticks();
    if (at_end || run_.ticks() % sample_ticks == 0) scores_.push_back(run_.score());
    // A last stretch of a few ticks would only flicker by, so it joins the one before.
    const bool near_end = log_.ticks() - run_.ticks() < ticks_per_second / 2;
    if (!at_end && (near_end || run_.ticks() % moment_ticks != 0)) return;

    // A run that scored nothing has its end to show.
    const bool scored = run_.score() > stretch_start_->score();
    if (scored || (at_end && moments_.empty())) {
        const auto gain = static_cast<std::uint64_t>(run_.score()) -
                          static_cast<std::uint64_t>(stretch_start_->score());
        moments_.push_back({*stretch_start_, run_.ticks(),
                            scored ? static_cast<std::int64_t>(min(gain, UINT64_MAX / 2)) : 0});
        if (moments_.size() > most_moments)
            moments_.erase(std::ranges::min_element(moments_, {}, &Moment::gain));
    }
    if (!at_end) {
        *stretch_start_ = run_;
        return;
    }
    stretch_start_.reset();
    run_ = moments_.front().start;
}

void Highlights::draw(Page& page, Rect area, std::int64_t record) const {
    if (stretch_start_) return;
    const Moment& moment = moments_[playing_];
    const bool scored = moment.gain > 0;
    const bool in_cells = page.medium == Medium::terminal;
    if (in_cells && !scored) return;
    Text caption{scored ? "Best moment" : "How it ended"};
    if (moments_.size() > 1) caption.add(' ').add(playing_ + 1).add(" of ").add(moments_.size());
    if (scored)
        caption.add(": +").add(moment.gain).add(" at ").add(play_time(moment.start.ticks()).view());
    page.centred(area.bottom() / Page::row_height + (in_cells ? 0 : 0.3), caption, page.quiet);

    // A terminal has too few dots for a small picture.
    if (!in_cells) {
        const Vec2 field = run_.type().info.field;
        const Vec2 size = field * min(area.w * (scored ? 0.55F : 1) / field.x, area.h / field.y);
        const Rect screen = Rect::around({scored ? area.x + size.x / 2 : 0, area.center().y}, size);
        page.canvas.rect(screen.grown(2), page.accent);
        page.canvas.rect(screen, black);
        Host as_in_play = page.canvas.host();
        as_in_play.overlay = Overlay::none;
        as_in_play.glide = nullptr;
        run_.draw(CanvasAccess{page.canvas.fitted(field, screen)}.with_host(as_in_play));
        area = {screen.right() + 16, area.y, area.w - size.x - 16, area.h};
    }
    if (scored) draw_graph(page, area, record);
}

/// The score so far, as bars from left to right, with the moments picked out.
void Highlights::draw_graph(Page& page, Rect area, std::int64_t record) const {
    const auto rise_to = [&](std::int64_t score) {
        return static_cast<float>(max(score, brought_) - brought_);
    };
    const float top = max(rise_to(max(std::ranges::max(scores_), record)), 1);
    const auto height_of = [&](std::int64_t score) { return area.h * rise_to(score) / top; };
    const std::int64_t samples = max((log_.ticks() + sample_ticks - 1) / sample_ticks, 1);
    const std::int64_t bars = min(samples, page.medium == Medium::terminal ? 44 : 32);
    const float pitch = area.w / static_cast<float>(bars);
    for (std::int64_t bar = 0; bar < bars; ++bar) {
        const std::int64_t first = bar * samples / bars;
        const std::int64_t last = (bar + 1) * samples / bars - 1;
        Color color = mix(page.look.ink, page.look.text, 0.28F);
        for (std::size_t index = 0; index < moments_.size(); ++index) {
            const std::int64_t from = moments_[index].start.ticks() / sample_ticks;
            const bool within = from <= last && moments_[index].end > first * sample_ticks;
            if (!within || color == page.accent) continue;
            color = index == playing_ ? page.accent : mix(page.look.ink, page.accent, 0.55F);
        }
        const float height = max(height_of(scores_[static_cast<std::size_t>(last)]), 2);
        page.canvas.rect({area.x + pitch * static_cast<float>(bar), area.bottom() - height,
                          pitch - (page.medium == Medium::terminal ? 0 : 2), height},
                         color);
    }
    if (record <= 0) return page.canvas.text("Score", {area.x, area.y + 10}, {14, page.quiet});
    const float y = area.bottom() - height_of(record);
    page.canvas.rect({area.x, y, area.w, max(page.canvas.terminal_cell().y / 4, 1.5F)}, page.quiet);
    page.canvas.text("Record", {area.x, y + (y > area.center().y ? -11 : 11)},
                     {14, page.look.text});
}

} // namespace tama

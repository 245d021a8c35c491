#include "shell/shell.hpp"

#include "shell/chosen_game.hpp"

#include <algorithm>

namespace tama {

Shell::Shell(Display& shown_on, Clock& time, const PlayOptions& given)
    : display(shown_on), clock(time), options(given) {
    apply_settings();
}

void Shell::choose(const GameType& type) {
    game_ = type;
    scores_.emplace(folders, type.info.name);
    const auto access = progress_access(options, command_line_is_a_link);
    sessions.progress.open(type, folders, access);
    if (sessions.progress.is_open() && access == Progress::Access::read)
        notices.add("this link sets the game's options, so progress is not saved");
    apply_settings();
}

void Shell::restore_lost_saves() {
    sessions.progress.save();
    if (scores_ && !sessions.busy()) scores_->restore_lost();
}

void Shell::settings_changed() {
    apply_settings();
    if (!options.unattended()) settings.save();
}

void Shell::apply_settings() {
    const Preferences& chosen = settings.values;
    if (std::exchange(full_screen_, chosen.full_screen) != chosen.full_screen) {
        display.set_full_screen(chosen.full_screen);
    }
    mixer.set_volumes(chosen.sound_volume, chosen.music_volume, chosen.mute);
    inputs.bind(chosen_controls(game_.info, settings));
    inputs.seat_pads(chosen.first_pad(game_.info.name));
    display.set_controls(game_.info, inputs.controls());
    refresh_labels();
}

void Shell::refresh_labels() {
    touched_ = display.touched();
    const Controls& controls = inputs.controls();
    for (std::size_t index = 0; index < labels_.size(); ++index) {
        const int player = static_cast<int>(index / max_actions);
        const bool pad = player == 0 ? inputs.using_pad() : inputs.game.on_pad(player);
        labels_[index] =
            action_label(controls, static_cast<Action>(index % max_actions), display, pad, player);
    }
    help_ = filled_help(game_.info, controls, display, inputs.using_pad());
}

Medium Shell::medium() const {
    return surface_.cell != Vec2i{} ? Medium::terminal : touched_ ? Medium::touch : Medium::window;
}

Vec2 Shell::field() const {
    const Vec2 own = game_.info.field;
    const bool cramped = medium() == Medium::touch || (upright() && own.x >= own.y);
    const bool roomy =
        cramped && !surface_.empty() && !screens.empty() && screens.top().fills_display();
    return roomy ? Page::size_for(surface_.size.as<float>()) : own;
}

std::string_view Shell::hint(std::string_view keys, std::string_view pad,
                             std::string_view touch) const {
    return touched_ ? touch : inputs.using_pad() ? pad : keys;
}

Host Shell::host(float frame_rate) const {
    Host facts{frame_rate, screens.scene().best_score(*this), settings.values.screen_shake,
               display.reports_key_releases()};
    std::ranges::copy(labels_, facts.key_labels.begin());
    facts.flashes = settings.values.flashes;
    facts.touch = touched_;
    facts.overlay = screens.top().overlay();
    return facts;
}

void Shell::collect_problems() {
    sessions.report();
    notices.add(sessions.progress.take_problems());
    notices.add(mixer.take_problems());
    notices.add(settings.take_problems());
    if (scores_) notices.add(scores_->take_problems());
}

} // namespace tama

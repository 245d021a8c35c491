#include "shell/shell.hpp"

#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/streams.hpp"
#include "shell/chosen_game.hpp"

#include <fmt/core.h>

namespace tama {

Shell::Shell(Display& shown_on, const PlayOptions& given) : display(shown_on), options(given) {
    apply_settings();
}

void Shell::choose(const GameType& type) {
    game_ = type;
    scores.emplace(folders, type.info.name);
    host.best_score = 0;
    apply_settings();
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
    host.screen_shake = chosen.screen_shake;

    const Controls controls = chosen_controls(game_.info, settings);
    if (controls != game_input.controls()) {
        game_input = LiveInput{controls};
        title_input = LiveInput{title_controls(controls)};
    }
    refresh_labels();
}

void Shell::refresh_labels() {
    const Controls& controls = game_input.controls();
    for (std::size_t index = 0; index < labels_.size(); ++index) {
        labels_[index] = action_label(controls, static_cast<Action>(index), display, using_pad);
        host.key_labels[index] = labels_[index];
    }
    help = filled_help(game_.info, controls, display, using_pad);
}

bool Shell::start_session(const OptionValues& game_options) {
    if (session) session->finish();
    try {
        session = std::make_unique<Session>(game_, session ? with_numbered_files(options) : options,
                                            game_options);
    } catch (const Error& error) {
        notify(error.what());
        return false;
    }
    if (game_.has_score && !options.unattended()) record_as_last();
    return true;
}

void Shell::record_as_last() {
    try {
        const std::string path = folders.last_replay(game_.info.name);
        // What a crash left is its bug report, and must outlive the next run.
        const std::string part = path + ".part";
        const std::string left_over = name_taken(part) ? read_file(part) : "";
        session->record_to(path);
        if (!left_over.empty()) {
            replace_file(
                fmt::format("{}/unfinished{}", folders.game(game_.info.name), replay_ending),
                left_over);
        }
    } catch (const Error& error) {
        notify(error.what());
    }
}

void Shell::notify(const std::string& message) {
    constexpr int shown_ticks = 6 * ticks_per_second;
    constexpr std::size_t most_bytes = 400;
    const std::string line = printable(message);
    print_message(line);
    // Messages that come together are shown together, as far as there is room.
    if (notice_ticks != shown_ticks) {
        notice = line;
    } else if (notice.size() < most_bytes) {
        notice.append("\n").append(line);
    }
    notice_ticks = shown_ticks;
}

void Shell::collect_problems() {
    for (const std::string& problem : mixer.take_problems()) notify(problem);
    for (const std::string& problem : settings.take_problems()) notify(problem);
    if (!scores) return;
    for (const std::string& problem : scores->take_problems()) notify(problem);
}

} // namespace tama

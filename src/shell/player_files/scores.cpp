#include "shell/player_files/scores.hpp"

#include "platform/clock.hpp"
#include "platform/files.hpp"
#include "platform/replacing_file.hpp"
#include "shell/player_files/score_file.hpp"

#include <tama/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

namespace tama {
namespace {

ScoreEntry* entry_with(ScoreTables& tables, std::string_view id) {
    for (auto& [mode, entries] : tables)
        for (ScoreEntry& entry : entries)
            if (entry.id == id) return &entry;
    return nullptr;
}

} // namespace

Scores::Scores(const PlayerFolders& folders, std::string_view game) : folder_(folders.game(game)) {
    reload();
}

std::span<const ScoreEntry> Scores::table(std::string_view mode) const {
    // Screens ask in every frame, and `printable` allocates.
    const bool plain = std::ranges::all_of(mode, [](char c) { return c >= ' ' && c <= '~'; });
    auto found = tables_.find(mode);
    if (found == tables_.end() && !plain) found = tables_.find(printable(mode));
    if (found == tables_.end()) return {};
    return found->second;
}

std::int64_t Scores::best(std::string_view mode) const {
    const auto entries = table(mode);
    return entries.empty() ? 0 : entries.front().score;
}

std::vector<std::string> Scores::modes() const {
    std::vector<std::string> names;
    names.reserve(tables_.size());
    for (const auto& [mode, entries] : tables_) names.push_back(mode);
    return names;
}

std::optional<std::string> Scores::add(std::string_view mode, std::int64_t score,
                                       std::string_view initials, std::string_view replay) {
    if (score == 0) return std::nullopt;
    std::random_device chance;
    auto id = fmt::format("{:08x}{:08x}", chance(), chance());
    unsaved_.push_back({printable(mode), {id, score, printable(initials), local_time("%Y-%m-%d")}});
    save(replay);
    if (entry_with(tables_, id) == nullptr) return std::nullopt;
    if (!unsaved_.empty() && unsaved_.back().entry.replay.empty())
        unsaved_.back().recording = replay;
    return id;
}

void Scores::set_initials(std::string_view id, std::string_view initials) {
    unsaved_initials_[std::string{id}] = printable(initials);
    save();
}

void Scores::restore_lost() {
    if (saved_.empty() && saved_initials_.empty()) return;
    unsaved_.insert(unsaved_.begin(), saved_.begin(), saved_.end());
    saved_.clear();
    unsaved_initials_.merge(saved_initials_);
    save();
}

void Scores::reload() {
    if (folder_.empty()) return;
    try {
        // A rename is atomic, so reading needs no lock, and works on a read-only disk.
        auto tables = read_score_file(folder_);
        if (!tables) {
            const auto lock = lock_folder(folder_);
            tables = read_or_set_aside();
        }
        tables_ = std::move(*tables);
        merge_unsaved(tables_);
    } catch (const Error& error) {
        problems_.emplace_back(error.what());
    }
}

ScoreTables Scores::read_or_set_aside() {
    if (auto tables = read_score_file(folder_)) return std::move(*tables);
    problems_.push_back(set_aside(score_file_path(folder_)));
    return {};
}

/// Gives the recordings of the entries that dropped out.
std::vector<std::string> Scores::merge_unsaved(ScoreTables& tables) const {
    for (const Unsaved& unsaved : unsaved_) {
        if (entry_with(tables, unsaved.entry.id) == nullptr)
            tables[unsaved.mode].push_back(unsaved.entry);
    }
    for (const auto& [id, initials] : unsaved_initials_)
        if (ScoreEntry* entry = entry_with(tables, id)) entry->initials = initials;

    std::vector<std::string> dropped;
    for (auto& [mode, entries] : tables) {
        for (ScoreEntry& entry : std::exchange(entries, {})) {
            const auto place =
                std::ranges::upper_bound(entries, entry.score, std::greater{}, &ScoreEntry::score);
            entries.insert(place, std::move(entry));
            if (entries.size() <= table_size) continue;
            if (!entries.back().replay.empty()) dropped.push_back(entries.back().replay);
            entries.pop_back();
        }
    }
    return dropped;
}

void Scores::write_recording(Unsaved& unsaved, std::string_view bytes) {
    ScoreEntry* entry = entry_with(tables_, unsaved.entry.id);
    if (entry == nullptr || bytes.empty()) return;
    try {
        const auto path = fmt::format("{}/{}-{}-{}{}", recordings_folder(folder_), entry->date,
                                      entry->score, entry->id, replay_ending);
        make_folder(recordings_folder(folder_));
        replace_file(path, bytes);
        entry->replay = unsaved.entry.replay = path;
        unsaved.recording.clear();
    } catch (const Error& error) {
        problems_.push_back(fmt::format("replay not saved: {}", error.what()));
    }
}

void Scores::save(std::string_view newest_recording) {
    try {
        const auto lock = lock_folder(folder_);
        const ScoreTables on_disk = read_or_set_aside();
        tables_ = ScoreTables{on_disk};
        const auto dropped = merge_unsaved(tables_);
        // In this order the file names only whole recordings, wherever a kill comes.
        for (Unsaved& unsaved : unsaved_) write_recording(unsaved, unsaved.recording);
        if (!unsaved_.empty()) write_recording(unsaved_.back(), newest_recording);
        if (tables_ != on_disk) write_score_file(folder_, tables_);
        for (const std::string& recording : dropped) remove_file(recording);
        for (Unsaved& done : std::exchange(unsaved_, {}))
            saved_.push_back({std::move(done.mode), std::move(done.entry), {}});
        for (auto& [id, initials] : std::exchange(unsaved_initials_, {}))
            saved_initials_[id] = std::move(initials);
    } catch (const Error& error) {
        problems_.push_back(fmt::format("scores not saved: {}", error.what()));
        merge_unsaved(tables_);
    }
}

std::vector<std::string> Scores::take_problems() { return std::exchange(problems_, {}); }

} // namespace tama

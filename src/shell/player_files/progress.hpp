#pragma once

#include "shell/player_files/folders.hpp"
#include "sim/saved/saved_file.hpp"

#include <tama/run.hpp>

#include <memory>

namespace tama {

/// The saved progress of the game in hand. For a game that has none, it does nothing.
class Progress {
public:
    enum class Access : std::uint8_t { none, read, write };

    /// Twice a second, what has changed is saved.
    static constexpr int ticks_between_saves = 30;

    void open(const GameType& type, const PlayerFolders& folders, Access access) {
        // What could not be saved yet lives in the file's object, so that stays for the same game.
        if (file_ && game_ == type.info.name) return;
        save();
        game_ = type.info.name;
        const bool opens = type.new_saved_file && access != Access::none;
        file_.reset(opens ? type.new_saved_file(folders.game(type.info.name)) : nullptr);
        writes_ = opens && access == Access::write;
    }

    bool is_open() const { return file_ != nullptr; }
    bool is_kept() const { return writes_; }

    /// What a run that starts now begins with.
    std::string read() { return file_ ? file_->read() : ""; }

    /// The run that is followed from now on began with this.
    void begin(const std::string& start) {
        if (file_) file_->begin(start);
        ++runs_;
    }

    /// Goes up with each `begin`.
    std::int64_t runs() const { return runs_; }

    /// Call it after each update that people have played.
    void follow(const Run& run) {
        if (const detail::AnySaved* value = writes_ ? run.game_->saved() : nullptr)
            file_->note(*value);
    }

    void tick() {
        if (!writes_ || ++ticks_ < ticks_between_saves) return;
        ticks_ = 0;
        file_->save_soon();
    }

    void save() {
        if (file_) file_->save();
    }

    std::vector<std::string> take_problems() {
        return file_ ? file_->take_problems() : std::vector<std::string>{};
    }

private:
    std::unique_ptr<detail::SavedFile> file_;
    std::string game_;
    std::int64_t runs_ = 0;
    int ticks_ = 0;
    bool writes_ = false;
};

} // namespace tama

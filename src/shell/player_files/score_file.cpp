#include "shell/player_files/score_file.hpp"

#include "base/strings.hpp"
#include "platform/files.hpp"
#include "platform/replacing_file.hpp"

#include <jansson.h>

#include <cstdlib>
#include <memory>

namespace tama {
namespace {

constexpr int scores_version = 1;

using Json = std::unique_ptr<json_t, void (*)(json_t*)>;

/// Nothing for an entry that is not as we write them.
std::optional<ScoreEntry> entry_from(json_t* item, const std::string& folder) {
    const char* id = nullptr;
    json_int_t score = 0;
    const char* initials = nullptr;
    const char* date = nullptr;
    const char* replay = nullptr;
    if (json_unpack(item, "{ss sI ss ss ss}", "id", &id, "score", &score, "initials", &initials,
                    "date", &date, "replay", &replay) != 0)
        return std::nullopt;
    ScoreEntry entry{printable(id), score, printable(initials), printable(date), printable(replay)};
    if (entry.replay.empty()) return entry;
    // This file is deleted one day, so its name must lead nowhere else.
    if (entry.replay.find_first_of("/\\") != std::string::npos ||
        !entry.replay.ends_with(replay_ending))
        return std::nullopt;
    entry.replay = recordings_folder(folder) + "/" + entry.replay;
    return entry;
}

} // namespace

std::string score_file_path(const std::string& folder) { return folder + "/scores.json"; }
std::string recordings_folder(const std::string& folder) { return folder + "/replays"; }

std::optional<ScoreTables> read_score_file(const std::string& folder) {
    ScoreTables tables;
    const auto text = read_if_there(score_file_path(folder), 16 * mebibyte);
    if (!text) return tables;
    const std::string_view json = without_bom(*text);
    const Json file{json_loadb(json.data(), json.size(), 0, nullptr), json_decref};
    const json_t* version = json_object_get(file.get(), "version");
    refuse_newer_format({score_file_path(folder)}, json_integer_value(version), scores_version);
    json_t* modes = json_object_get(file.get(), "modes");
    if (!json_is_integer(version) || !json_is_object(modes)) return std::nullopt;
    for (void* mode = json_object_iter(modes); mode; mode = json_object_iter_next(modes, mode)) {
        const json_t* items = json_object_iter_value(mode);
        if (!json_is_array(items)) return std::nullopt;
        for (std::size_t index = 0; index < json_array_size(items); ++index) {
            auto entry = entry_from(json_array_get(items, index), folder);
            if (!entry) return std::nullopt;
            tables[printable(json_object_iter_key(mode))].push_back(std::move(*entry));
        }
    }
    return tables;
}

void write_score_file(const std::string& folder, const ScoreTables& tables) {
    json_t* modes = json_object();
    const Json file{json_pack("{si so}", "version", scores_version, "modes", modes), json_decref};
    bool whole = file != nullptr;
    for (const auto& [mode, entries] : tables) {
        json_t* items = json_array();
        whole = whole && json_object_set_new(modes, mode.c_str(), items) == 0;
        for (const auto& [id, score, initials, date, replay] : entries) {
            whole = whole && json_array_append_new(
                                 items, json_pack("{ss sI ss ss ss}", "id", id.c_str(), "score",
                                                  json_int_t{score}, "initials", initials.c_str(),
                                                  "date", date.c_str(), "replay",
                                                  replay.c_str() + (replay.rfind('/') + 1))) == 0;
        }
    }
    const std::unique_ptr<char, void (*)(void*)> text{json_dumps(file.get(), JSON_INDENT(2)),
                                                      std::free};
    if (!whole || !text) throw Error({score_file_path(folder)}, "out of memory");
    replace_file(score_file_path(folder), std::string{text.get()} + "\n");
}

} // namespace tama

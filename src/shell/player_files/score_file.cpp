#include "shell/player_files/score_file.hpp"

#include "base/strings.hpp"
#include "content/json/jansson.hpp"
#include "platform/files.hpp"
#include "platform/replacing_file.hpp"

#include <array>
#include <utility>

namespace tama {
namespace {

constexpr int scores_version = 1;

constexpr std::array entry_texts{
    std::pair{"id", &ScoreEntry::id}, std::pair{"initials", &ScoreEntry::initials},
    std::pair{"date", &ScoreEntry::date}, std::pair{"replay", &ScoreEntry::replay}};

/// Nothing for an entry that is not as we write them.
std::optional<ScoreEntry> entry_from(const json_t* item, const std::string& folder) {
    const json_t* score = json_object_get(item, "score");
    if (!json_is_integer(score)) return std::nullopt;
    ScoreEntry entry{.score = json_integer_value(score)};
    for (const auto& [key, member] : entry_texts) {
        const char* text = json_string_value(json_object_get(item, key));
        if (!text) return std::nullopt;
        entry.*member = printable(text);
    }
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
    const jansson::Json file{json_loadb(json.data(), json.size(), 0, nullptr)};
    const json_t* version = json_object_get(file.get(), "version");
    refuse_newer_format({score_file_path(folder)}, json_integer_value(version), scores_version);
    const json_t* modes = json_object_get(file.get(), "modes");
    bool whole = json_is_integer(version) && json_is_object(modes);
    jansson::for_each_member(modes, [&](const char* mode, const json_t* items) {
        whole = whole && json_is_array(items);
        for (std::size_t index = 0; whole && index < json_array_size(items); ++index) {
            auto entry = entry_from(json_array_get(items, index), folder);
            whole = entry.has_value();
            if (entry) tables[printable(mode)].push_back(std::move(*entry));
        }
    });
    if (!whole) return std::nullopt;
    return tables;
}

void write_score_file(const std::string& folder, const ScoreTables& tables) {
    const jansson::Json file{json_object()};
    bool whole = true;
    // Gives the value, which is now the object's; null if there was no memory for either.
    const auto put = [&whole](json_t* object, const char* key, json_t* value) {
        if (json_object_set_new(object, key, value) == 0) return value;
        whole = false;
        return static_cast<json_t*>(nullptr);
    };
    put(file.get(), "version", json_integer(scores_version));
    json_t* modes = put(file.get(), "modes", json_object());
    for (const auto& [mode, entries] : tables) {
        json_t* items = put(modes, mode.c_str(), json_array());
        for (const auto& [id, score, initials, date, replay] : entries) {
            json_t* item = json_object();
            put(item, "id", ::json_string(id.c_str()));
            put(item, "score", json_integer(score));
            put(item, "initials", ::json_string(initials.c_str()));
            put(item, "date", ::json_string(date.c_str()));
            put(item, "replay", ::json_string(replay.c_str() + (replay.rfind('/') + 1)));
            if (json_array_append_new(items, item) != 0) whole = false;
        }
    }
    if (!whole) throw Error({score_file_path(folder)}, "out of memory");
    replace_file(score_file_path(folder), jansson::print(file.get(), JSON_INDENT(2)) + "\n");
}

} // namespace tama

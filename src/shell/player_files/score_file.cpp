#include "shell/player_files/score_file.hpp"

#include "platform/disk.hpp"
#include "platform/read.hpp"
#include "platform/replacing_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tama {
namespace {

constexpr int scores_version = 1;

/// Nothing for an entry that is not as we write them. Throws for a missing member or a wrong type.
std::optional<ScoreEntry> entry_from(const nlohmann::json& item, const std::string& folder) {
    const auto text = [&](const char* key) { return printable(item.at(key).get<std::string>()); };
    const auto& score = item.at("score");
    const bool fits =
        !score.is_number_unsigned() || std::in_range<std::int64_t>(score.get<std::uint64_t>());
    if (!score.is_number_integer() || !fits) return std::nullopt;
    ScoreEntry entry{text("id"), score.get<std::int64_t>(), text("initials"), text("date"),
                     text("replay")};
    if (entry.replay.empty()) return entry;
    // This file is deleted one day, so its name must lead nowhere else.
    if (entry.replay.find('/') != std::string::npos || !entry.replay.ends_with(replay_ending))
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
    try {
        const auto file = nlohmann::json::parse(*text);
        const auto& version = file.at("version");
        if (!version.is_number_unsigned()) return std::nullopt;
        if (version.get<std::uint64_t>() > scores_version)
            throw Error({score_file_path(folder)},
                        fmt::format("this is format version {}, from a newer tama; this one knows "
                                    "version {} and leaves the file alone",
                                    version.get<std::uint64_t>(), scores_version));
        for (const auto& [mode, items] :
             file.at("modes").get_ref<const nlohmann::json::object_t&>()) {
            for (const auto& item : items.get_ref<const nlohmann::json::array_t&>()) {
                auto entry = entry_from(item, folder);
                if (!entry) return std::nullopt;
                tables[printable(mode)].push_back(std::move(*entry));
            }
        }
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
    return tables;
}

void write_score_file(const std::string& folder, const ScoreTables& tables) {
    auto modes = nlohmann::json::object();
    for (const auto& [mode, entries] : tables) {
        for (const ScoreEntry& entry : entries) {
            modes[mode].push_back({{"id", entry.id},
                                   {"score", entry.score},
                                   {"initials", entry.initials},
                                   {"date", entry.date},
                                   {"replay", entry.replay.substr(entry.replay.rfind('/') + 1)}});
        }
    }
    const nlohmann::json file{{"version", scores_version}, {"modes", std::move(modes)}};
    replace_file(score_file_path(folder), file.dump(2) + "\n");
}

} // namespace tama

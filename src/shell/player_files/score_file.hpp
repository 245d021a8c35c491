// The format of a game's scores.json.
#pragma once

#include "shell/player_files/scores.hpp"

namespace tama {

/// Where the scores in `folder` are, and the recordings that they name.
std::string score_file_path(const std::string& folder);
std::string recordings_folder(const std::string& folder);

/// The tables in `folder`, as they stand in the file; none if there is no file; nothing if the file
/// is damaged. Throws `Error` if it cannot be read, or is of a newer format.
std::optional<ScoreTables> read_score_file(const std::string& folder);

/// Throws `Error`, and then leaves the file as it was.
void write_score_file(const std::string& folder, const ScoreTables& tables);

} // namespace tama

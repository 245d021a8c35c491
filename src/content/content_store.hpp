#pragma once

#include <tama/content.hpp>

#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tama {

/// Finds a run's files, keeps their bytes, and knows which of them the game used.
///
/// A path of this machine is mounted under a name that starts with `@`, so that no name in a
/// replay gives it away. A store made from a replay's files never looks for content elsewhere.
class ContentStore {
public:
    ContentStore(const Assets* assets, const std::optional<std::vector<ContentFile>>& only);

    /// The name by which the game reads `path`, which the player gave for `option`.
    std::string mount(std::string_view option, const std::string& path);

    File read(std::string_view name);
    const Data& read_data(std::string_view name, Data (*parse)(File));
    File read_media(std::string_view name);
    bool has(std::string_view name);
    std::vector<std::string> list(std::string_view name, std::span<const std::string_view> endings,
                                  Content::Depth depth);
    void skip(std::string_view name, const Error& why);
    std::string shown(std::string_view name) const;

    bool replayed() const { return replayed_; }

    /// Ends the setup: from now on, reading throws.
    void close() { closed_ = true; }

    /// The files that were read, and with no bytes those that were only listed or asked about.
    std::vector<ContentFile> used() const;

    const std::vector<std::string>& warnings() const { return warnings_; }
    const std::vector<std::string>& disk_paths() const { return disk_paths_; }

private:
    std::string key_of(std::string_view name);
    const File* embedded(std::string_view key) const;
    File load(const std::string& key);
    File from_disk(const std::string& path);
    std::vector<std::string> names_under(const std::string& key, Content::Depth depth);

    std::span<const File> assets_;
    bool replayed_;
    bool closed_ = false;
    std::map<std::string, std::string, std::less<>> mounts_;
    std::map<std::string, std::optional<File>> used_;
    std::list<std::string> owned_; ///< what the `File`s point into
    std::map<std::string, Data, std::less<>> parsed_;
    std::vector<std::string> warnings_;
    std::vector<std::string> disk_paths_;
};

} // namespace tama

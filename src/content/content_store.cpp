#include "content/content_store.hpp"

#include "base/sorting.hpp"
#include "base/strings.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>

namespace tama {
namespace {

/// "@level/a/b" is {"@level", "a/b"}; a name that is not mounted has an empty first part.
std::pair<std::string_view, std::string_view> split_mount(std::string_view name) {
    if (!name.starts_with('@')) return {{}, name};
    const std::string_view mount = name.substr(0, name.find('/'));
    return {mount, name.substr(std::min(mount.size() + 1, name.size()))};
}

std::string joined_path(std::string_view folder, std::string_view name) {
    std::string path{folder};
    if (!folder.empty() && !name.empty() && !folder.ends_with('/')) path += '/';
    path += name;
    return path;
}

bool has_drive(std::string_view path) {
    const int letter = path.size() > 1 && path[1] == ':' ? path[0] | 0x20 : 0;
    return letter >= 'a' && letter <= 'z';
}

bool is_absolute(std::string_view path) { return path.starts_with('/') || has_drive(path); }

/// Whether Windows reads more into this name than Linux does.
bool is_windows_path(std::string_view path) {
    return has_drive(path) || path.find('\\') != std::string_view::npos;
}

std::string with_slashes(std::string_view path) {
    std::string changed{path};
    std::ranges::replace(changed, '\\', '/');
    return changed;
}

/// With no empty, `.` or needless `..` steps. Unlike std::filesystem's, it is alike on all systems.
std::string normal_path(std::string_view path) {
    const auto has = [&](std::string_view part) { return path.find(part) != path.npos; };
    if (!path.starts_with('.') && !path.ends_with('/') && !has("/.") && !has("//"))
        return std::string{path};
    const std::string_view root = path.starts_with('/') ? "/" : "";
    std::vector<std::string_view> steps;
    for (const std::string_view step : split(path, "/")) {
        if (step == ".." && !steps.empty() && steps.back() != "..") {
            steps.pop_back();
        } else if (!step.empty() && step != "." && (step != ".." || root.empty())) {
            steps.push_back(step);
        }
    }
    std::string normal{root};
    for (const std::string_view step : steps) normal = joined_path(normal, step);
    return normal;
}

bool is_hidden_or_backup(std::string_view name) {
    return name.starts_with('.') || name.starts_with('#') || name.starts_with("~$") ||
           name.ends_with('~') || name.ends_with(".bak") || name.ends_with(".swp") ||
           same_word(name, "Thumbs.db") || same_word(name, "desktop.ini");
}

bool is_wanted(std::string_view relative, std::span<const std::string_view> endings,
               Content::Depth depth) {
    const auto parts = split(relative, "/");
    if (depth == Content::Depth::top && parts.size() > 1) return false;
    if (std::ranges::any_of(parts, is_hidden_or_backup)) return false;
    return endings.empty() || std::ranges::any_of(endings, [&](std::string_view ending) {
               return relative.size() >= ending.size() &&
                      same_word(relative.substr(relative.size() - ending.size()), ending);
           });
}

/// Whether a name leads out of the game's own files, to ones that only this machine has.
bool is_foreign(std::string_view key) {
    return key.starts_with('@') || key.starts_with("..") || is_windows_path(key);
}

} // namespace

ContentStore::ContentStore(const Assets* assets,
                           const std::optional<std::vector<ContentFile>>& only)
    : assets_(assets ? assets->files : std::span<const File>{}), replayed_(only.has_value()) {
    if (!only) return;
    for (const ContentFile& file : *only) {
        const std::string& name = owned_.emplace_back(file.name);
        used_[name] = File{name, owned_.emplace_back(file.bytes)};
    }
}

std::string ContentStore::mount(std::string_view option, const std::string& path) {
    if (replayed_) return path;
    const std::string name = fmt::format("@{}", option);
    const std::string plain = backslash_separates ? with_slashes(path) : path;
    const bool is_folder = file_kind(path) == FileKind::folder;
    const std::size_t file_start = is_folder ? plain.size() : plain.rfind('/') + 1;
    mounts_[name] = plain.substr(0, file_start);
    return joined_path(name, plain.substr(file_start));
}

std::string ContentStore::key_of(std::string_view name) {
    if (closed_) throw Error({std::string{name}}, "files can be read only before the first tick");
    const auto [mount, rest] = split_mount(name);
    // Backslashes and drives mean the same on all systems, so that replays can travel, unless a
    // file really has such a name.
    const bool literal =
        is_windows_path(rest) && (used_.contains(std::string{name}) || embedded(name) ||
                                  (!backslash_separates && !replayed_ && name_taken(shown(name))));
    const std::string path = literal ? std::string{rest} : with_slashes(rest);
    const std::string normal = normal_path(path);
    if (literal ? !normal.starts_with('/') : !is_absolute(normal))
        return joined_path(mount, normal);

    const std::size_t file_start =
        std::max<std::size_t>(normal.rfind('/') + 1, has_drive(normal) ? 2 : 0);
    const std::string folder = normal_path(normal.substr(0, file_start));
    const std::string alias = fmt::format("@{:016x}", XXH3_64bits(folder.data(), folder.size()));
    mounts_[alias] = path.starts_with("//") ? "/" + folder : folder; // a share on a network
    return joined_path(alias, normal.substr(file_start));
}

std::string ContentStore::shown(std::string_view name) const {
    const auto [mount, rest] = split_mount(name);
    const auto found = mounts_.find(mount);
    return found == mounts_.end() ? std::string{name} : joined_path(found->second, rest);
}

const File* ContentStore::embedded(std::string_view key) const {
    const auto found = std::ranges::lower_bound(assets_, key, {}, &File::name);
    return found != assets_.end() && found->name == key ? &*found : nullptr;
}

File ContentStore::from_disk(const std::string& path) {
    disk_paths_.push_back(path);
    const std::string& bytes = owned_.emplace_back(read_file(path));
    return {owned_.emplace_back(path), bytes};
}

File ContentStore::load(const std::string& key) {
    if (const File* built_in = embedded(key)) return *built_in;
    if (key.starts_with('@') || file_kind(key) != FileKind::missing) return from_disk(shown(key));

    disk_paths_.push_back(key);
    std::string cause = "no such file in the game's assets or the working folder";
    if (assets_.empty()) cause += "; the game has no assets: see tama_embed and Info::assets";
    // The usual slips are in the letter case, the folder and the ending.
    const auto stem = [](std::string_view name) {
        name.remove_prefix(name.rfind('/') + 1);
        return name.substr(0, name.rfind('.'));
    };
    const auto alike = std::ranges::find_if(
        assets_, [&](const File& file) { return same_word(stem(file.name), stem(key)); });
    if (alike != assets_.end()) cause += fmt::format("; the assets have \"{}\"", alike->name);
    throw Error({key}, cause);
}

File ContentStore::read(std::string_view name) {
    const std::string key = key_of(name);
    if (const auto known = used_.find(key); known != used_.end() && known->second) {
        return *known->second;
    }
    if (replayed_) throw Error({key}, "the replay does not hold this file");
    const File file = load(key);
    used_[key] = file;
    return file;
}

File ContentStore::read_media(std::string_view name) {
    const std::string key = key_of(name);
    // Such a file travels with the replay, which also keeps a stranger's from naming one of ours.
    if (is_foreign(key) && !embedded(key)) return read(key);
    return load(key);
}

bool ContentStore::has(std::string_view name) {
    const std::string key = key_of(name);
    if (!replayed_ && (embedded(key) || file_kind(shown(key)) == FileKind::file)) used_[key];
    return used_.contains(key);
}

std::vector<std::string> ContentStore::names_under(const std::string& key, Content::Depth depth) {
    const std::string prefix = key.empty() ? key : key + '/';
    std::vector<std::string> names;
    const auto consider = [&](std::string_view name) {
        if (name.starts_with(prefix) && name.starts_with('@') == key.starts_with('@')) {
            names.emplace_back(name.substr(prefix.size()));
        }
    };
    if (replayed_) {
        for (const auto& [name, file] : used_) consider(name);
        return names;
    }
    for (const File& file : assets_) consider(file.name);
    if (!names.empty()) return names;
    return list_files(disk_paths_.emplace_back(key.empty() ? "." : shown(key)), [&](auto folder) {
        return depth == Content::Depth::recursive && !is_hidden_or_backup(folder);
    });
}

std::vector<std::string> ContentStore::list(std::string_view name,
                                            std::span<const std::string_view> endings,
                                            Content::Depth depth) {
    const std::string key = key_of(name);
    const FileKind kind = replayed_ ? FileKind::missing : file_kind(shown(key));
    const bool is_pipe = kind == FileKind::pipe || kind == FileKind::device;
    // A stray file in the working folder must not hide one of the game's own folders.
    const bool built_in = std::ranges::any_of(
        assets_, [prefix = key + '/'](const File& file) { return file.name.starts_with(prefix); });
    if (!built_in && (is_pipe || has(key))) return {key};

    std::vector<std::string> names = names_under(key, depth);
    std::erase_if(names,
                  [&](const auto& relative) { return !is_wanted(relative, endings, depth); });
    heap_sort(names, natural_less);
    for (std::string& listed : names) {
        listed = joined_path(key, listed);
        used_[listed];
    }
    return names;
}

void ContentStore::skip(std::string_view name, const Error& why) {
    used_.erase(key_of(name));
    warnings_.push_back(fmt::format("skipped {}", why.what()));
}

std::vector<ContentFile> ContentStore::used() const {
    std::vector<ContentFile> files;
    files.reserve(used_.size());
    for (const auto& [name, file] : used_) {
        files.push_back({name, std::string{file ? file->bytes : ""}});
    }
    return files;
}

const Data& ContentStore::read_data(std::string_view name, Data (*parse)(File)) {
    const File file = read(name);
    auto found = parsed_.find(name);
    if (found == parsed_.end()) found = parsed_.emplace(name, parse(file)).first;
    return found->second;
}

const Data& Content::data(std::string_view name, Data (*parse)(File)) {
    return store_->read_data(name, parse);
}

bool Content::replayed() const { return store_->replayed(); }
File Content::file(std::string_view name) { return store_->read(name); }
bool Content::has(std::string_view name) { return store_->has(name); }
void Content::skip(std::string_view name, const Error& why) { store_->skip(name, why); }
std::string Content::shown(std::string_view name) const { return store_->shown(name); }

std::vector<std::string>
Content::list(std::string_view name, std::initializer_list<std::string_view> endings, Depth depth) {
    return store_->list(name, endings, depth);
}

void Content::refuse_unless_replayed(const Error& fault) const {
    if (!store_->replayed()) throw fault;
}

std::string Content::beside(std::string_view name, std::string_view relative) {
    std::string path = with_slashes(relative);
    if (is_absolute(path)) return path;
    const auto [mount, rest] = split_mount(name);
    const std::string_view folder = rest.substr(0, rest.find_last_of("/\\") + 1);
    return joined_path(mount, normal_path(with_slashes(folder) + path));
}

} // namespace tama

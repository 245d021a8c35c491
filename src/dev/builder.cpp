#include "dev/builder.hpp"

#include "base/strings.hpp"
#include "platform/streams.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace tama::dev {
namespace {

namespace fs = std::filesystem;

bool ends_in(std::string_view path, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](auto ending) { return path.ends_with(ending); });
}

bool is_for_cmake(std::string_view path) {
    return ends_in(path, {".in", ".cmake", "/CMakeLists.txt"});
}

bool looks_like_source(std::string_view path) {
    return is_for_cmake(path) ||
           ends_in(path, {".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inl"});
}

/// Ninja trusts an object that is newer than its source. One that was being compiled during the
/// save is, and so is any whose source was replaced by an older file.
void remove_objects_since(const std::string& build_folder, fs::file_time_type saved) {
    std::error_code gone;
    for (fs::recursive_directory_iterator entry{build_folder, gone}; entry != fs::end(entry);
         entry.increment(gone)) {
        const std::string path = entry->path();
        if (ends_in(path, {".o", ".gch", ".pch"}) &&
            path.find("/CMakeFiles/", build_folder.size()) != std::string::npos &&
            entry->last_write_time(gone) >= saved) {
            remove_file(path);
        }
    }
}

/// What the tools said, less Ninja's progress and the commands that it repeats.
std::string tools_words(std::string_view output) {
    std::string words;
    bool is_command = false;
    for (const std::string_view line : lines_of(output)) {
        if (std::exchange(is_command, line.starts_with("FAILED: ")) || is_command ||
            line.starts_with('[') || line.starts_with("-- ") ||
            (line.starts_with("ninja: ") && !line.starts_with("ninja: error"))) {
            continue;
        }
        words.append(printable(line)).append("\n");
    }
    return std::string{trimmed(words)};
}

/// The first few errors, each with its place. One inside a library's header is given the place in
/// the project that led to it.
std::string first_errors(std::string_view words) {
    constexpr std::size_t most = 3;
    std::vector<std::string> found;
    std::string_view own_place;
    const std::vector<std::string_view> lines = lines_of(words);
    for (std::size_t index = 0; index < lines.size() && found.size() < most; ++index) {
        std::string line{lines[index]};
        if (line.find(":   required from") != std::string::npos && !line.starts_with('/') &&
            own_place.empty()) {
            own_place = lines[index].substr(0, line.find(": ") + 2);
        }
        const std::size_t error = std::min(line.find("error: "), line.find("multiple definition"));
        if (line.starts_with("CMake Error")) {
            // What a colon leads to is in the next paragraph.
            for (std::size_t next = index + 1; next < lines.size() && line.ends_with(':'); ++next) {
                if (const auto more = trimmed(lines[next]); !more.empty())
                    line.append(" ").append(more);
            }
        } else if (error == std::string::npos || line.starts_with(' ') ||
                   line.starts_with("collect2")) {
            continue;
        } else if (line.starts_with('/') && !own_place.empty()) {
            line.replace(0, error, own_place);
        }
        own_place = {};
        if (std::ranges::count(found, line) == 0) found.push_back(line);
    }
    std::string text;
    for (const std::string& line : found) text.append(text.empty() ? "" : "\n").append(line);
    if (text.empty()) text = words.empty() ? "the build failed" : words;
    return text;
}

} // namespace

Builder::Builder(const Project& project)
    : project_(project), folder_(project.work_folder + "/build") {
    saves_.watch({project.folder});
}

void Builder::watch_content(const std::vector<std::string>& paths) {
    std::vector<std::string> full(paths.size());
    std::ranges::transform(paths, full.begin(), full_path);
    content_.insert(full.begin(), full.end());
    saves_.watch(full);
}

bool Builder::is_source(const std::string& path) const {
    return looks_like_source(path) || inputs_.contains(path);
}

void Builder::note(const Saves::Change& change) {
    // What a failed build lacks may be any file. For a new source, the project may have to glob.
    const bool compiles = is_source(change.path) || (!errors_.empty() && change.came_or_went);
    must_compile_ = must_compile_ || compiles;
    must_configure_ = must_configure_ || is_for_cmake(change.path) ||
                      (is_source(change.path) && change.came_or_went);
    if (is_source(change.path) && !is_for_cmake(change.path)) {
        std::error_code gone;
        const auto saved = fs::last_write_time(change.path, gone);
        if (!gone) oldest_save_ = std::min(saved, oldest_save_.value_or(saved));
    }
    const bool is_content = std::ranges::any_of(
        content_, [&](const std::string& root) { return is_within(change.path, root); });
    changed_ = changed_ || is_content || any_file_counts_;
    if (compiles || is_content || any_file_counts_) saved_at_ = change.noticed;
}

bool Builder::poll(Nanoseconds now) {
    for (const Saves::Change& change : saves_.take(now)) note(change);
    if (const auto succeeded = tool_ ? tool_->result() : std::nullopt) finish_step(*succeeded);
    if (!tool_ && must_compile_) {
        const bool whole = !must_configure_ && name_taken(folder_ + "/build.ninja");
        start(whole ? Step::compile : Step::configure);
    }
    // Code and content that are saved together belong together.
    return !building() && !must_compile_ && program_ && std::exchange(changed_, false);
}

void Builder::start(Step step) {
    std::vector<std::string> command{"ninja", "-C", folder_};
    if (step == Step::configure) {
        command = {"cmake",
                   "-S" + project_.cmake_folder,
                   "-B" + folder_,
                   "-GNinja",
                   "-DCMAKE_BUILD_TYPE=Dev",
                   "-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=" + project_.tama +
                       "/cmake/dev/project.cmake",
                   "-DTAMA_DEV_TARGET=" + project_.target};
        command.insert(command.end(), project_.cmake_options.begin(), project_.cmake_options.end());
        must_configure_ = must_compile_ = false;
    } else if (step == Step::compile) {
        if (const auto saved = std::exchange(oldest_save_, {}))
            remove_objects_since(folder_, *saved);
        command.emplace_back("tama_dev_game");
        must_compile_ = false;
    } else {
        command.insert(command.end(), {"-t", "deps"});
    }
    try {
        tool_.emplace(command);
    } catch (const Error& error) {
        throw Error(error.what() + std::string{". On Debian: sudo apt install cmake ninja-build"});
    }
    step_ = step;
}

void Builder::finish_step(bool succeeded) {
    const std::string output = tool_->output();
    tool_.reset();
    const Step step = std::exchange(step_, Step::none);
    if (step == Step::list_inputs) return watch_inputs(output);
    if (step == Step::configure && !succeeded) must_configure_ = true;
    if (must_compile_) return; // there was another save meanwhile
    if (!succeeded) return fail(output);
    if (step == Step::configure) return start(Step::compile);

    if (const std::string warnings = project_.shortened(tools_words(output)); !warnings.empty()) {
        print_message(warnings);
    }
    errors_.clear();
    const std::string path{trimmed(read_file(folder_ + "/tama_dev_game.txt"))};
    program_ = std::make_shared<const std::string>(read_file(path, 1024 * mebibyte));
    changed_ = true;
    start(Step::list_inputs);
}

void Builder::fail(const std::string& output) {
    const std::string words = project_.shortened(tools_words(output));
    print_message(words);
    errors_ = first_errors(words);
}

/// A project may have sources outside its folder, and include files of any name.
void Builder::watch_inputs(std::string_view listing) {
    std::vector<std::string> fresh;
    for (const std::string_view line : lines_of(listing)) {
        if (!line.starts_with("    /") || line.starts_with("    /usr/")) continue;
        std::string path = full_path(std::string{trimmed(line)});
        if (is_within(path, folder_) || is_within(path, project_.tama + "/include")) continue;
        if (inputs_.insert(path).second) fresh.push_back(std::move(path));
    }
    saves_.watch(fresh);
}

} // namespace tama::dev

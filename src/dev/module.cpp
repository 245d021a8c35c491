#include "dev/module.hpp"

#include "base/strings.hpp"
#include "dev/saves.hpp"
#include "platform/dev/processes.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <set>

namespace tama::dev {
namespace {

/// A library's global objects, and its `main`, can be told of no other way.
Module* being_loaded = nullptr;

std::string_view for_good(std::string_view text) {
    static std::set<std::string, std::less<>> kept;
    return *kept.emplace(text).first;
}

std::uint64_t mixed_in(std::uint64_t hash, std::string_view bytes) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
}

} // namespace

Module::Module(const Project& project, std::string_view program)
    : project_(project), fingerprint_(mixed_in(0, program)) {
    // The loader knows a library by its name, and one with `thread_local` objects never leaves.
    static int count = 0;
    path_ = fmt::format("{}/loaded/{}.so", project.work_folder, ++count);
    try {
        make_folder(project.work_folder + "/loaded");
        if (!(std::ofstream{path_, std::ios::binary} << program << std::flush)) {
            throw Fault{path_ + ": cannot write"};
        }
        load();
    } catch (...) {
        unload();
        throw;
    }
}

Module::~Module() { unload(); }

void Module::load() {
    std::vector<std::string> words{project_.folder.substr(project_.folder.rfind('/') + 1)};
    words.insert(words.end(), project_.game_options.begin(), project_.game_options.end());
    std::vector<const char*> argv = as_command_line(words);
    being_loaded = this;
    call(
        [&] {
            code_ = std::make_unique<SharedObject>(path_);
            if (!asset_error_.empty()) throw Error(asset_error_);
            const auto start = reinterpret_cast<int (*)(int, const char**)>(code_->find("main"));
            if (start != nullptr) start(static_cast<int>(words.size()), argv.data());
        },
        [] { return "main"; }, long_patience);
    if (type_.create == nullptr) throw Fault{"main must call tama::run for the game to play"};
}

void Module::unload() {
    try {
        call([this] { code_.reset(); }, [] { return "a global object's destructor"; });
    } catch (const Fault&) { // NOLINT(bugprone-empty-catch): it is on its way out, and stays loaded
    }
    remove_file(path_);
}

void Module::take_game(const GameType& type, CommandLine words) {
    words_.assign(words.begin(), words.end());
    type_ = type;
    Info& info = type_.info;
    info.name = for_good(info.name.empty() ? program_name(words) : info.name);
    info.title = for_good(info.title.empty() ? info.name : info.title);
    controls_.assign(info.controls.begin(), info.controls.end());
    for (Binding& binding : controls_) binding.name = for_good(binding.name);
    info.controls = controls_;
}

std::span<const File> Module::take_assets(const std::string& folder) {
    asset_folders_.push_back(folder);
    std::vector<File>& files = assets_.emplace_back();
    try {
        // The same files as `tama_embed` takes.
        const auto is_shown = [](std::string_view name) { return !name.starts_with('.'); };
        std::vector<std::string> names = list_files(folder, is_shown);
        std::ranges::sort(names);
        for (const std::string& name : names) {
            if (!is_shown(name.substr(name.rfind('/') + 1)) || name.ends_with('~')) continue;
            const std::string& bytes = asset_text_.emplace_back(
                read_file(fmt::format("{}/{}", folder, name), 1024 * mebibyte));
            files.push_back({asset_text_.emplace_back(name), bytes});
            fingerprint_ = mixed_in(mixed_in(fingerprint_, name), bytes);
        }
    } catch (const Error& error) {
        asset_error_ = error.what(); // an exception must not pass through the loader
    }
    return files;
}

PlayOptions Module::options() const {
    const std::vector<const char*> argv = as_command_line(words_);
    PlayOptions options;
    std::optional<EarlyExit> answered;
    call(
        [&] {
            try {
                options = parse_game_command_line(type_, {argv.data(), words_.size()});
            } catch (const EarlyExit& early) {
                answered = early;
            }
        },
        [] { return "Options::declare"; });
    if (answered) throw EarlyExit{answered->status};
    return options;
}

void Module::call(const std::function<void()>& work, const std::function<std::string()>& doing,
                  std::chrono::milliseconds patience) const {
    try {
        guarded(patience, work);
    } catch (const Mishap& mishap) {
        const std::string cause = project_.shortened(printable(mishap.cause));
        const std::string what = doing();
        switch (mishap.kind) {
        case Mishap::Kind::hang: throw Fault{fmt::format("{} hangs{}", what, place_of(mishap))};
        case Mishap::Kind::crash:
            throw Fault{fmt::format("{} crashed{}: {}", what, place_of(mishap), cause)};
        case Mishap::Kind::error:
            // One from setting up names the file that is at fault.
            if (patience == long_patience) throw Fault{cause};
            [[fallthrough]];
        case Mishap::Kind::exception:
            throw Fault{fmt::format("{} threw{}: {}", what, place_of(mishap), cause)};
        }
    }
}

/// " at game.cpp:12": the innermost line under way that is not in a library's header.
std::string Module::place_of(const Mishap& mishap) const {
    std::vector<std::string> command{"addr2line", "--inlines", "--exe", path_};
    const std::size_t options = command.size();
    for (const void* address : mishap.calls) {
        if (const auto offset = SharedObject::offset_in(path_, address)) {
            command.push_back(fmt::format("{:#x}", *offset));
        }
    }
    if (command.size() == options) return {};
    std::string places;
    try {
        Tool tool{command};
        tool.result(true);
        places = tool.output();
    } catch (const Error& error) {
        return fmt::format(" ({})", error.what());
    }
    for (const std::string_view line : lines_of(places)) {
        const std::string place = full_path(std::string{line.substr(0, line.find(" (discrim"))});
        const bool is_librarys = is_within(place, project_.tama + "/include") ||
                                 (is_within(place, "/usr") && !is_within(place, project_.folder));
        if (line.starts_with('/') && !is_librarys) return " at " + project_.shortened(place);
    }
    return {};
}

} // namespace tama::dev

// The game is linked so that its calls come here; cmake/dev/project.cmake has the list.

int run_wrapped(const tama::GameType& type, int argc,
                const char* const* argv) asm("__wrap__ZN4tama3runERKNS_8GameTypeEiPKPKc");
int run_wrapped(const tama::GameType& type, int argc, const char* const* argv) {
    tama::dev::being_loaded->take_game(type, {argv, static_cast<std::size_t>(argc)});
    return 0;
}

int run_menu_wrapped() asm("__wrap__ZN4tama8run_menuERNS_4MenuERKNS_4InfoEiPKPKc");
int run_menu_wrapped() { return 0; }

int run_replay_wrapped() asm(
    "__wrap__ZN4tama10run_replayESt4spanIKPKNS_8GameTypeELm18446744073709551615EEiPKPKc");
int run_replay_wrapped() { return 0; }

void exit_wrapped() asm("__wrap_exit");
void exit_wrapped() { tama::abandon_work("it called exit"); }

void assert_wrapped(const char* condition) asm("__wrap___assert_fail");
void assert_wrapped(const char* condition) { tama::abandon_work("failed assertion: ", condition); }

void library_assert_wrapped(const char*, int, const char*, const char* condition) asm(
    "__wrap__ZSt21__glibcxx_assert_failPKciS0_S0_");
void library_assert_wrapped(const char*, int, const char*, const char* condition) {
    tama::abandon_work("the standard library needs ", condition != nullptr ? condition : "");
}

/// `tama_embed` calls this in place of building files in.
std::span<const tama::File> tama_dev_assets(const char* folder) {
    return tama::dev::being_loaded->take_assets(folder);
}

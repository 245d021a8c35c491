#include "commands.hpp"
#include "pattern_viewer/pattern_viewer.hpp"
#include "pattern_viewer/tools.hpp"

#include <algorithm>
#include <cstdio>

namespace arcade {
namespace {

constexpr const char* pattern_usage =
    "Usage: tama pattern FILE [OPTIONS]         watch a BulletML file, reloaded when it is saved\n"
    "       tama pattern FILE --csv [OPTIONS]   print tick,id,x,y for every bullet\n";

bool is_option(std::string_view word) { return word.starts_with('-'); }

bool names_pattern(const char* word) { return !is_option(word) && is_pattern(word); }

void print_csv_options() {
    tama::OptionList list;
    pattern_viewer::Trace{}.declare(list);
    std::puts("\nWith --csv:");
    for (const tama::OptionSpec& spec : list.specs()) {
        std::string synopsis = "  --" + spec.name + " " + spec.form;
        synopsis.resize(std::max<std::size_t>(synopsis.size() + 2, 30), ' ');
        std::puts(synopsis.append(spec.help).c_str());
    }
    std::puts("");
}

int trace_pattern(Words words) {
    pattern_viewer::Trace trace;
    std::vector<std::string> files;
    try {
        std::vector<const char*> rest{words.begin(), words.end()};
        std::erase(rest, std::string_view{"--csv"});
        const tama::OptionValues given = split_options(rest, files);
        tama::OptionList list{given};
        trace.declare(list);
        for (const tama::OptionValue& option : given) {
            if (std::ranges::count(list.specs(), option.name, &tama::OptionSpec::name) > 0)
                continue;
            return refuse("pattern --csv has no option --" + option.name);
        }
    } catch (const tama::Error& error) {
        return refuse(error.what());
    }
    if (files.size() != 1 || files[0].empty()) return refuse("pattern needs one BulletML file");
    try {
        pattern_viewer::print_csv(files[0], trace, stdout);
    } catch (const tama::Error& error) {
        return fail(error.what());
    }
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? 0
                                                                : fail("cannot write the output");
}

} // namespace

int pattern(Words words) {
    std::vector<const char*> arguments{words.begin(), words.end()};
    if (asks_for_help(words)) {
        std::fputs(pattern_usage, stdout);
        print_csv_options();
    } else if (std::ranges::count(words, std::string_view{"--csv"}) > 0) {
        return on_a_page ? refuse("a page has no --csv") : trace_pattern(words);
    } else if (!words.empty() && !is_option(words.front())) {
        arguments.insert(arguments.begin(), "--file");
    } else if (const auto file = std::ranges::find_if(arguments, names_pattern);
               file != arguments.end()) {
        if (file[-1] != std::string_view{"--file"}) arguments.insert(file, "--file");
    } else {
        return refuse("pattern needs one BulletML file");
    }
    return run_game(tama::game_type<pattern_viewer::Game>, "tama pattern", arguments);
}

} // namespace arcade

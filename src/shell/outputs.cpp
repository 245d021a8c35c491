#include "shell/outputs.hpp"

#include "platform/disk.hpp"
#include "platform/streams.hpp"
#include "sim/state_json.hpp"

#include <tama/picture.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace tama {
namespace {

bool is_device_or_pipe(const std::string& path) {
    std::error_code unknown;
    return path.starts_with("/dev/") || std::filesystem::is_other(path, unknown);
}

} // namespace

void try_output_paths(PlayOptions options, Vec2 field) {
    for (std::string* name : {&options.record, &options.screenshot, &options.gif}) {
        if (is_device_or_pipe(*name)) name->clear(); // its reader would take the try for the end
    }
    const Outputs opened{options, field};
    if (!options.record.empty()) static_cast<void>(ReplacingFile{options.record});
}

PlayOptions with_numbered_files(const PlayOptions& options) {
    for (int number = 2;; ++number) {
        PlayOptions numbered = options;
        bool taken = false;
        for (std::string* name : {&numbered.record, &numbered.screenshot, &numbered.gif}) {
            std::filesystem::path path{*name};
            // A device or a pipe takes one run after another.
            if (path.empty() || is_device_or_pipe(*name)) continue;
            *name = path.replace_filename(
                fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
            taken = taken || name_taken(*name) || name_taken(*name + ".part");
        }
        if (!taken) return numbered;
    }
}

Outputs::Outputs(const PlayOptions& options, Vec2 field)
    : trace_(options.trace), json_(options.json) {
    if (!options.screenshot.empty()) screenshot_.emplace(options.screenshot);
    if (options.gif.empty()) return;
    gif_.emplace(options.gif, field,
                 GifOptions{options.gif_from.value_or(0), options.gif_to.value_or(INT64_MAX),
                            options.gif_width.value_or(0)});
}

void Outputs::observe(const Run& run) {
    if (gif_) gif_->add(run);
    if (!trace_) return;
    print_result(fmt::format("{{\"tick\":{},\"hash\":\"{:016x}\",\"state\":{}}}", run.ticks(),
                             run.hash(), run.state_json()));
}

void Outputs::finish(const Run& run, bool practice) {
    if (screenshot_) {
        screenshot_->write(picture(run).png());
        screenshot_->commit();
    }
    if (json_) {
        print_result(fmt::format(
            "{{\"game\":{},\"seed\":{},\"ticks\":{},\"score\":{},\"over\":{},{}"
            "\"hash\":\"{:016x}\",\"state\":{}}}",
            json_string(run.type().info.name), run.seed(), run.ticks(), run.score(), run.over(),
            practice ? "\"practice\":true," : "", run.hash(), run.state_json()));
    }
    flush_results();
    if (gif_) gif_->finish();
}

} // namespace tama

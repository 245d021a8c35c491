#include "app/outputs.hpp"

#include "core/state_json.hpp"

#include <tama/picture.hpp>

#include <fmt/core.h>

#include <cstdio>

namespace tama {

Outputs::Outputs(const PlayOptions& options) : trace_(options.trace), json_(options.json) {
    if (!options.screenshot.empty()) screenshot_.emplace(options.screenshot);
}

void Outputs::observe(const Run& run) {
    if (!trace_) return;
    fmt::print("{{\"tick\":{},\"hash\":\"{:016x}\",\"state\":{}}}\n", run.ticks(), run.hash(),
               run.state_json());
}

void Outputs::finish(const Run& run) {
    if (screenshot_) {
        screenshot_->write(picture(run).png());
        screenshot_->commit();
    }
    if (json_) {
        fmt::print("{{\"game\":{},\"seed\":{},\"ticks\":{},\"score\":{},\"over\":{},"
                   "\"hash\":\"{:016x}\",\"state\":{}}}\n",
                   json_string(run.type().info.name), run.seed(), run.ticks(), run.score(),
                   run.over(), run.hash(), run.state_json());
    }
    if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
}

} // namespace tama

#include "sim/testing/determinism_check.hpp"

#include <tama/picture.hpp>

#include <fmt/core.h>

namespace tama {
namespace {

void require_same(const Run& run, const Run& other, std::string_view what) {
    auto field = run.difference(other);
    // A game with no `inspect` would always pass on its checksum.
    if (!field && !run.type().has_inspect && picture(run) != picture(other)) {
        field =
            "they draw different pictures; give the game an `inspect` to learn which field it is";
    }
    if (!field) return;
    throw Error(fmt::format("not deterministic: at tick {} the run and {} differ: {}", run.ticks(),
                            what, *field));
}

} // namespace

void DeterminismCheck::updating(const Run& run, const InputFrame& /*input*/) {
    copy_.emplace(run);
    if (!twin_) twin_.emplace(run);
}

void DeterminismCheck::observe(const Run& run) {
    if (!twin_) return;
    if (copy_) {
        copy_->step(run.last_input());
        require_same(run, *copy_, "a copy");
        twin_->step(run.last_input());
    }
    require_same(run, *twin_, "a second one");
}

} // namespace tama

#include "base/checksum.hpp"
#include "graphics/canvas_access.hpp"
#include "sim/resources.hpp"
#include "sim/state_difference.hpp"
#include "sim/state_json.hpp"

#include <tama/run.hpp>
#include <tama/saved.hpp>

namespace tama {

Run::Run(const GameType& type, const Start& start) : random_(start.seed) {
    auto resources = std::make_shared<Resources>(type, start);
    Setup setup{*resources, random_};
    OptionList options{resources->options};
    game_ = type.create(setup, options);
    resources->content.close();
    resources_ = std::move(resources);
}

void Run::step(const InputFrame& input) {
    cues_.clear();
    requests_ = {};
    Tick tick{ticks_ + 1, input_, input, random_, cues_, type().info.field, &requests_};
    game_->update(tick);
    input_ = input;
    ++ticks_;
}

void Run::draw(Canvas& canvas) const {
    // Before the first tick nothing has moved, and after the last nothing will.
    Canvas view = CanvasAccess{ticks_ == 0 || over() ? canvas.still() : canvas}.at_tick(ticks_);
    game_->draw(view);
}

Loops Run::loops() const {
    Loops sounding;
    game_->loops(sounding);
    return sounding;
}

void Run::reloaded(const Run& before) {
    if (const detail::AnySaved* progress = game_->saved())
        const_cast<detail::AnySaved*>(progress)->assign(*before.game_->saved());
    game_->reloaded(*before.game_);
}

InputFrame Run::bot_input() const {
    Controller controller{input_, ticks_ + 1, seed()};
    game_->bot(controller);
    return controller.frame();
}

void Run::inspect_all(Inspector& out) const {
    inspect(out);
    out("score", score());
    out(generator_field, random_);
}

std::uint64_t Run::hash(bool as_format_1) const {
    Checksum checksum{as_format_1};
    inspect_all(checksum);
    return checksum.finish();
}

std::string Run::state_json() const {
    return tama::state_json([this](Inspector& out) { inspect(out); });
}

std::optional<std::string> Run::difference(const Run& other) const {
    if (hash() == other.hash()) return std::nullopt;
    return first_difference(RecordedState{*this}, RecordedState{other})
        .value_or("the checksum differs");
}

const GameType& Run::type() const { return resources_->type; }
std::uint64_t Run::seed() const { return resources_->seed; }
const OptionValues& Run::options() const { return resources_->options; }
Start Run::portable_start() const {
    return {seed(), options(), resources_->content.used(), resources_->saved};
}
const std::vector<std::string>& Run::warnings() const { return resources_->content.warnings(); }
std::vector<std::string> Run::disk_paths() const { return resources_->content.disk_paths(); }

} // namespace tama

#include "dev/comparison.hpp"

#include "sim/state_difference.hpp"

namespace tama::dev {

bool Comparison::work(const Journal& journal, const std::function<bool()>& has_time) {
    bool done = false;
    const auto compare = [&] {
        if (!runs_) runs_ = std::make_unique<Runs>(Runs{was_.first(), is_.first()});
        auto& [was, is] = *runs_;
        while (has_time()) {
            // The hashes also differ for a field that was added or removed, which changes no play.
            if (was.hash() != is.hash()) {
                old_state_.record(was);
                new_state_.record(is);
                difference_ =
                    difference_at(is.ticks(), old_state_, new_state_, LoneFields::ignored);
            }
            done = difference_ || is.ticks() >= std::min(was_.reach(), is_.reach());
            if (done) return;
            const InputFrame& input = journal.input(is.ticks() + 1);
            was.step(input);
            is.step(input);
        }
    };
    try {
        const Silence silence;
        is_.call("inspect", compare);
    } catch (const Fault&) {
        return true; // it may be the old version's, and the new one's show in play
    }
    return done;
}

} // namespace tama::dev

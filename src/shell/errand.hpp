#pragma once

#include "platform/rest.hpp"
#include "shell/notices.hpp"
#include "shell/screens/screen.hpp"

#include <functional>
#include <utility>

namespace tama {

/// Something that the player has asked for, and that needs the rest of a page's program. Play goes
/// on while that is fetched, and if it does not come.
class Errand {
public:
    Errand(const ScreenStack& screens, Notices& notices) : screens_(screens), notices_(notices) {}

    /// Does `work` now, or else when the rest comes, if the top screen is still the same.
    template <class Work>
    void start(Work work) {
        if (rest_is_here()) return in_the_rest(work);
        fetch_rest();
        work_ = [work = std::move(work)] { in_the_rest(work); };
        asked_from_ = &screens_.top();
    }

    bool waiting() const { return work_ != nullptr; }

    /// After each tick.
    void update() {
        if (!waiting()) return;
        if (screens_.empty() || &screens_.top() != asked_from_) {
            work_ = nullptr;
        } else if (rest_is_here()) {
            std::exchange(work_, nullptr)();
        } else if (const std::string failure = rest_failure(); !failure.empty()) {
            work_ = nullptr;
            notices_.add(failure);
        }
    }

private:
    const ScreenStack& screens_;
    Notices& notices_;
    std::function<void()> work_;
    const Screen* asked_from_ = nullptr;
};

} // namespace tama

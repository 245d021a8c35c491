#pragma once

#include "sim/input/key_names.hpp"

#include <tama/host.hpp>
#include <tama/info.hpp>

namespace tama {

/// The `Host` of a picture that is drawn with no display. It labels a game's keys as on a US
/// keyboard.
class UnattendedHost : public Host {
public:
    explicit UnattendedHost(const Info& game) {
        for (const Binding& binding : game.controls) {
            const Key key = binding.keys[0];
            if (binding.player != 0 || key == Key::none || is_pad_button(key)) continue;
            const auto action = static_cast<std::size_t>(binding.action);
            key_labels.at(action) = names_.at(action) = key_name(key);
        }
    }

    UnattendedHost(const UnattendedHost&) = delete;
    UnattendedHost& operator=(const UnattendedHost&) = delete;

private:
    std::array<std::string, max_actions> names_;
};

} // namespace tama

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
            if (key == Key::none || is_pad_button(key)) continue;
            const std::size_t place = static_cast<std::size_t>(binding.player) * max_actions +
                                      static_cast<std::size_t>(binding.action);
            if (place < names_.size()) key_labels[place] = names_[place] = key_name(key);
        }
    }

    UnattendedHost(const UnattendedHost&) = delete;
    UnattendedHost& operator=(const UnattendedHost&) = delete;

private:
    std::array<std::string, std::tuple_size_v<decltype(key_labels)>> names_;
};

} // namespace tama

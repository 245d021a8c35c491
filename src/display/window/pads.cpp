#include "display/window/pads.hpp"

namespace tama {

int Pads::place_of(SDL_JoystickID id) const {
    int pad = 0;
    while (pad < max_players && places_[pad].id != id) ++pad;
    return pad;
}

void Pads::plug_in(int device) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    const int pad = place_of(-1);
    if (pad == max_players || place_of(id) != max_players) return;
    if (SDL_GameController* controller = SDL_GameControllerOpen(device)) {
        places_[pad].controller.reset(controller);
        places_[pad].id = id;
    }
}

void Pads::move_axis(int pad, const SDL_ControllerAxisEvent& motion, std::vector<Event>& events) {
    Place& place = places_[pad];
    const float value = max(static_cast<float>(motion.value) / SDL_JOYSTICK_AXIS_MAX, -1);
    if (motion.axis == SDL_CONTROLLER_AXIS_LEFTX || motion.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        (motion.axis == SDL_CONTROLLER_AXIS_LEFTX ? place.tilt.x : place.tilt.y) = value;
        events.emplace_back(StickMove{pad, place.tilt});
    } else if (motion.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const bool right = motion.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
        bool& down = place.triggers[right ? 1 : 0];
        // Two thresholds, so that a trigger held half way does not flutter.
        if (down ? value > 0.3F : value < 0.5F) return;
        down = !down;
        events.emplace_back(
            KeyChange{right ? Key::pad_right_trigger : Key::pad_left_trigger, down, pad});
    }
}

void Pads::translate(const SDL_Event& event, std::vector<Event>& events) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const int pad = place_of(event.cdevice.which); pad < max_players) {
            places_[pad] = {};
            events.emplace_back(PadRemoved{pad});
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const int pad = place_of(event.cbutton.which);
            pad < max_players && event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            const auto key = static_cast<Key>(static_cast<int>(Key::pad_a) + event.cbutton.button);
            events.emplace_back(KeyChange{key, event.cbutton.state == SDL_PRESSED, pad});
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const int pad = place_of(event.caxis.which); pad < max_players) {
            move_axis(pad, event.caxis, events);
        }
        break;
    default: break;
    }
}

} // namespace tama

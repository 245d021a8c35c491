#include "sim/replay/recording.hpp"

#include "sim/replay/cbor.hpp"
#include "sim/replay/envelope.hpp"
#include "sim/replay/format.hpp"

#include <tama/replay.hpp>

#include <climits>

namespace tama {
namespace {

class RecordParser {
public:
    RecordParser(std::string_view records, Recording& recording)
        : in_(records, recording.name), out_(recording) {}

    /// True if the records go up to an end record, and false if they run out.
    bool parse() {
        try {
            header();
            while (record()) {}
        } catch (const CborReader::RanOut&) {
            return false;
        }
        if (!in_.done()) refuse("it goes on after its end");
        return true;
    }

private:
    using Code = replay_format::Code;

    void header() {
        out_.game = in_.bytes("the game's name");
        out_.rules_version = number("the rules version", INT_MIN, INT_MAX);
        out_.start.seed = in_.unsigned_integer("the seed");
        pairs("an option", out_.start.options);
        pairs("a file", out_.start.content.emplace());
        if (out_.format > 1) out_.start.saved = in_.bytes("the saved data");
    }

    template <class Pair>
    void pairs(std::string_view what, std::vector<Pair>& list) {
        for (auto left = in_.integer("a count", 0, replay_format::most_entries); left > 0; --left) {
            const std::string_view name = in_.bytes(what);
            list.push_back({std::string{name}, std::string{in_.bytes(what)}});
        }
    }

    bool record() {
        play(number("a number of ticks", 0, replay_format::check_interval));
        const Code lowest = out_.format > 1 ? Code::crash : Code::end;
        const int code =
            number("a record", static_cast<int>(lowest), max_players * max_actions - 1);
        if (code >= 0) {
            input_.players[code / max_actions].held ^= 1U << code % max_actions;
            return true;
        }
        switch (static_cast<Code>(code)) {
        case Code::check: check(); break;
        case Code::pointer:
            move_pointer(input_.pointer.x);
            move_pointer(input_.pointer.y);
            break;
        case Code::stick: stick(); break;
        case Code::has_pointer: input_.has_pointer = !input_.has_pointer; break;
        case Code::rewind: rewind(in_.integer("a rewind", 0, ticks())); break;
        case Code::nothing: break;
        case Code::end: check(); return false;
        case Code::control: control(); break;
        case Code::wheel:
            for (int* axis : {&input_.wheel.x, &input_.wheel.y})
                *axis = number("the wheel", INT_MIN, INT_MAX);
            break;
        case Code::typed: typed(in_.bytes("typed text")); break;
        case Code::crash:
            out_.crash = printable(in_.bytes("a crash").substr(0, 1000));
            return false;
        }
        return true;
    }

    std::int64_t ticks() const { return out_.input.ticks(); }

    void play(int count) {
        if (count == 0) return;
        if (out_.checks.empty() ||
            ticks() + count > out_.checks.back().tick + replay_format::check_interval) {
            refuse("a checksum is missing");
        }
        if (ticks() + count > Replay::max_ticks) {
            throw Error({out_.name}, "the replay is longer than the limit of 24 hours");
        }
        out_.input.add(input_, count);
    }

    void check() {
        const auto sum = static_cast<std::uint32_t>(in_.integer("a checksum", 0, UINT32_MAX));
        if (!out_.checks.empty() && out_.checks.back().tick == ticks()) out_.checks.pop_back();
        out_.checks.push_back({ticks(), sum});
    }

    void move_pointer(int& axis) {
        constexpr int farthest = replay_format::farthest_pointer;
        axis += number("a pointer position", -farthest - axis, farthest - axis);
    }

    void stick() {
        InputFrame::Player& player = input_.players[number("a player", 0, max_players - 1)];
        for (std::int8_t* axis : {&player.stick_x, &player.stick_y}) {
            *axis = static_cast<std::int8_t>(
                number("a stick position", -InputFrame::stick_range, InputFrame::stick_range));
        }
    }

    void control() {
        InputFrame::Player& player = input_.players[number("a player", 0, max_players - 1)];
        const int wanted = number("a control", 0, replay_format::control_count - 1);
        replay_format::for_each_control([&](int control, auto member, int low, int high) {
            if (control != wanted) return;
            auto& value = member(player);
            value = static_cast<std::remove_reference_t<decltype(value)>>(
                value + number("a control's position", low - value, high - value));
        });
    }

    void typed(std::string_view text) {
        if (text.size() > input_.typed.size()) refuse("typed text is too long");
        input_.typed = {};
        text.copy(input_.typed.data(), text.size());
    }

    void rewind(std::int64_t tick) {
        while (!out_.checks.empty() && out_.checks.back().tick > tick) out_.checks.pop_back();
        out_.input.cut(tick);
        out_.practice = true;
    }

    int number(std::string_view what, int low, int high) {
        return static_cast<int>(in_.integer(what, low, high));
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        replay_format::damaged(out_.name, cause);
    }

    CborReader in_;
    Recording& out_;
    InputFrame input_;
};

} // namespace

Recording read_recording(File file) {
    const UnpackedReplay unpacked = unpack_replay(file);
    Recording recording{
        .name = std::string{file.name}, .format = unpacked.version, .input = InputLog{}};
    const bool ended = RecordParser{unpacked.records, recording}.parse();
    if (unpacked.finished && !ended)
        replay_format::damaged(file.name, "its last record is missing");
    if (recording.checks.empty()) {
        throw Error({recording.name},
                    "the replay is cut short before its first tick, so there is nothing to play");
    }
    recording.cut_short = !unpacked.finished && !recording.crash;
    return recording;
}

} // namespace tama

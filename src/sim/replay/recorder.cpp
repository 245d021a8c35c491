#include "sim/replay/recorder.hpp"

#include "platform/streams.hpp"
#include "platform/threads.hpp"
#include "sim/replay/cbor.hpp"

#include <tama/replay.hpp>
#include <tama/text.hpp>

#include <fmt/core.h>

#include <bit>

namespace tama {

using replay_format::Code;

/// The right to write, which a signal handler may ask for while the game's thread has it.
class Recorder::Turn {
public:
    explicit Turn(Recorder& recorder) : state_(recorder.state_) {
        State expected = State::recording;
        granted_ = state_.compare_exchange_strong(expected, State::writing);
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        if (granted_) state_ = next;
    }

    explicit operator bool() const { return granted_; }

    State next = State::recording;

private:
    std::atomic<State>& state_;
    bool granted_;
};

Recorder::Recorder(const Run& run, Checksums checksums) : checksums_(checksums) {
    const Start start = run.portable_start();
    std::size_t room = 4096 + start.saved.size();
    for (const auto& [name, bytes] : *start.content) room += name.size() + bytes.size() + 16;
    std::string header;
    header.reserve(room); // growing to megabytes would copy them, and delay the first frame
    put_bytes(header, run.type().info.name);
    put_integer(header, run.type().info.rules_version);
    put_unsigned(header, start.seed);
    const auto put_pairs = [&header](const auto& pairs) {
        put_unsigned(header, pairs.size());
        for (const auto& [name, value] : pairs) {
            put_bytes(header, name);
            put_bytes(header, value);
        }
    };
    put_pairs(start.options);
    put_pairs(*start.content);
    put_bytes(header, start.saved);
    if (max(std::ssize(start.options), std::ssize(*start.content)) > replay_format::most_entries ||
        header.size() > replay_format::most_header_bytes) {
        throw Error(fmt::format("cannot record: a replay holds up to {} files, of {} MiB in all",
                                replay_format::most_entries,
                                replay_format::most_header_bytes / mebibyte));
    }
    const bool large = header.size() > mebibyte;
    auto pack = [this, large, header = std::move(header)] {
        Packer packer{large};
        packed_header_ = packer.add(header);
        after_header_.emplace(packer);
        streamer_.emplace(packer);
    };
    // Play need not wait for much content to be packed.
    large ? void(packing_ = in_background(std::move(pack))) : pack();
    // Room for hours of pointer play. Pages that are never written take no memory.
    records_.reserve(8 * mebibyte);
    put_checksum(Code::check, run);
}

Recorder::~Recorder() {
    if (const Turn turn{*this}) put(Code::nothing);
    if (packing_.valid()) packing_.wait();
    stream();
}

void Recorder::write_to(const std::string& path, const std::string& rescue) {
    // A pipe cannot be replaced afterwards, so it gets only the finished file.
    if (file_.emplace(path, ".part", rescue.empty() ? path + ".unfinished" : rescue).direct())
        return;
    streams_ = true;
    stream();
    crash_note_ = fmt::format("to report it, send its replay, which is {}.part", printable(path));
}

void Recorder::updating(const Run& run, const InputFrame& input) {
    constexpr std::size_t most_records =
        replay_format::most_unpacked_bytes - replay_format::most_header_bytes - mebibyte;
    if (run.ticks() == Replay::max_ticks || records_.size() > most_records) {
        stopped_at_limit_ = true;
        finish(run);
    }
    if (const Turn turn{*this}) {
        if (input != input_) put_changes(input);
        ++unwritten_ticks_;
        ++tick_;
    }
}

void Recorder::observe(const Run& run) {
    const bool second_is_over = run.ticks() % replay_format::check_interval == 0;
    if (unwritten_ticks_ == 0 || (!second_is_over && checksums_ == Checksums::every_second)) return;
    const auto checksum =
        static_cast<std::uint32_t>(run.hash()); // the game's code, which may crash
    if (const Turn turn{*this}) {
        put(Code::check, {checksum});
        if (second_is_over) stream();
    }
}

void Recorder::rewound(const Run& run) {
    if (const Turn turn{*this}) put(Code::rewind, {tick_ = run.ticks()});
}

void Recorder::diverged() {
    state_ = State::given_up;
    streams_ = false;
    if (file_) file_->discard();
}

void Recorder::finish(const Run& run) {
    if (Turn turn{*this}) {
        put_checksum(Code::end, run);
        turn.next = State::ended;
    }
}

void Recorder::crashed(std::string_view cause) noexcept {
    Turn turn{*this};
    if (!turn) return;
    turn.next = State::given_up;
    put(Code::crash);
    put_bytes(records_, Text{cause});
    if (packing_.valid()) packing_.wait();
    stream();
    if (!streams_) return;
    print_message(Text{"the game crashed at tick ", tick_, ": ", cause});
    print_message(crash_note_);
}

void Recorder::save() {
    if (state_ != State::ended) return;
    if (packing_.valid()) packing_.get();
    stream();
    streams_ = false;
    // Packed in one go, the records take about half the bytes that were streamed.
    bytes_ = std::move(packed_header_);
    bytes_ += after_header_->finish(records_);
    if (!file_) return;
    file_->direct() ? file_->write(bytes_) : replace_file(file_->path(), bytes_);
    file_->discard();
    if (stopped_at_limit_) {
        throw Error(
            {file_->path()},
            fmt::format("the recording stops at tick {}: a replay holds up to 24 hours", tick_));
    }
}

void Recorder::put(std::int64_t code, std::initializer_list<std::int64_t> values) {
    put_integer(records_, std::exchange(unwritten_ticks_, 0));
    put_integer(records_, code);
    for (const std::int64_t value : values) put_integer(records_, value);
}

void Recorder::put(Code code, std::initializer_list<std::int64_t> values) {
    put(static_cast<std::int64_t>(code), values);
}

void Recorder::put_checksum(Code code, const Run& run) {
    put(code, {static_cast<std::uint32_t>(run.hash())});
}

void Recorder::put_changes(const InputFrame& input) {
    for (int player = 0; player < max_players; ++player) {
        const InputFrame::Player& was = input_.players[player];
        const InputFrame::Player& now = input.players[player];
        for (std::uint32_t changed = was.held ^ now.held; changed != 0; changed &= changed - 1) {
            put(player * max_actions + std::countr_zero(changed));
        }
        if (was.stick_x != now.stick_x || was.stick_y != now.stick_y) {
            put(Code::stick, {player, now.stick_x, now.stick_y});
        }
        replay_format::for_each_control([&](int control, auto member, int, int) {
            if (const int moved = member(now) - member(was))
                put(Code::control, {player, control, moved});
        });
    }
    if (input.has_pointer != input_.has_pointer) put(Code::has_pointer);
    if (const Vec2i moved = input.pointer - input_.pointer; moved != Vec2i{}) {
        put(Code::pointer, {moved.x, moved.y});
    }
    if (input.wheel != input_.wheel) put(Code::wheel, {input.wheel.x, input.wheel.y});
    if (input.typed != input_.typed) {
        const std::string_view text{input.typed.data(), input.typed.size()};
        put(Code::typed);
        put_bytes(records_, text.substr(0, text.find_last_not_of('\0') + 1));
    }
    input_ = input;
}

void Recorder::stream() noexcept {
    if (!streams_ || streamed_ == records_.size()) return;
    if (packing_.valid() && packing_.wait_for(std::chrono::seconds{}) != std::future_status::ready)
        return;
    if (!streamer_) return;
    try {
        if (streamed_ == 0) file_->write(packed_header_);
        file_->write(streamer_->add(std::string_view{records_}.substr(streamed_)));
        streamed_ = records_.size();
    } catch (const std::exception&) {
        streams_ = false; // A full disk does not end the game: `save` tries again, and reports.
    }
}

} // namespace tama

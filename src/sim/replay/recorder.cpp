#include "sim/replay/recorder.hpp"

#include "sim/replay/cbor.hpp"

#include <tama/replay.hpp>

#include <fmt/core.h>

#include <bit>
#include <exception>

namespace tama {

using replay_format::Code;

Recorder::Recorder(const Run& run, Checksums checksums) : checksums_(checksums) {
    const Start start = run.portable_start();
    put_bytes(records_, run.type().info.name);
    put_integer(records_, run.type().info.rules_version);
    put_unsigned(records_, start.seed);
    const auto put_pairs = [this](const auto& pairs) {
        put_unsigned(records_, pairs.size());
        for (const auto& [name, value] : pairs) {
            put_bytes(records_, name);
            put_bytes(records_, value);
        }
        if (std::ssize(pairs) > replay_format::most_entries ||
            records_.size() > replay_format::most_header_bytes) {
            throw Error(fmt::format(
                "cannot record: a replay holds up to {} files, of {} MiB in all",
                replay_format::most_entries, replay_format::most_header_bytes / mebibyte));
        }
    };
    put_pairs(start.options);
    put_pairs(*start.content);
    // Room for hours of pointer play. Pages that are never written take no memory.
    records_.reserve(records_.size() + 8 * mebibyte);
    put(Code::check, {replay_format::checksum(run)});
}

Recorder::~Recorder() {
    if (!ended_) put(Code::nothing);
    stream();
}

void Recorder::write_to(const std::string& path) {
    outputs_.emplace_back(path);
    stream();
}

void Recorder::step(Run& run, const InputFrame& input) {
    constexpr std::size_t most_records = replay_format::most_unpacked_bytes - 16 * mebibyte;
    if (!ended_ && (run.ticks() == Replay::max_ticks || records_.size() > most_records)) {
        end(run);
        stopped_at_ = run.ticks();
    }
    if (ended_) return run.step(input);

    if (input != input_) put_changes(input);
    ++unwritten_ticks_;
    run.step(input);

    const bool second_is_over = run.ticks() % replay_format::check_interval == 0;
    if (second_is_over || checksums_ == Checksums::every_tick)
        put(Code::check, {replay_format::checksum(run)});
    if (second_is_over) stream();
}

void Recorder::rewound(const Run& run) {
    if (!ended_) put(Code::rewind, {run.ticks()});
}

Recorder::Finished Recorder::finish(const Run& run) {
    if (!ended_) end(run);
    stream();
    // Packed in one go, it takes about half the bytes that were streamed.
    Finished finished{pack_replay(records_)};
    for (Output& output : outputs_) {
        const std::string& path = output.file.path();
        try {
            if (output.file.direct()) {
                output.file.write(finished.bytes);
            } else {
                replace_file(path, finished.bytes);
            }
            output.file.discard();
            if (stopped_at_ > 0) {
                throw Error(
                    {path},
                    fmt::format("the recording stops at tick {}: a replay holds up to 24 hours",
                                stopped_at_));
            }
        } catch (const Error& error) {
            finished.failures.emplace(path, error);
        }
    }
    outputs_.clear();
    return finished;
}

void Recorder::discard() {
    for (Output& output : outputs_) output.file.discard();
    outputs_.clear();
}

void Recorder::put(std::int64_t code, std::initializer_list<std::int64_t> values) {
    put_integer(records_, std::exchange(unwritten_ticks_, 0));
    put_integer(records_, code);
    for (const std::int64_t value : values) put_integer(records_, value);
}

void Recorder::put(Code code, std::initializer_list<std::int64_t> values) {
    put(static_cast<std::int64_t>(code), values);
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
    }
    if (input.has_pointer != input_.has_pointer) put(Code::has_pointer);
    if (const Vec2i moved = input.pointer - input_.pointer; moved != Vec2i{}) {
        put(Code::pointer, {moved.x, moved.y});
    }
    input_ = input;
}

void Recorder::end(const Run& run) {
    put(Code::end, {replay_format::checksum(run)});
    ended_ = true;
}

void Recorder::stream() noexcept {
    for (Output& output : outputs_) {
        // A pipe cannot be replaced afterwards, so it gets only the finished file.
        if (output.failed || output.file.direct() || output.written == records_.size()) continue;
        try {
            output.file.write(output.packer.add(std::string_view{records_}.substr(output.written)));
            output.written = records_.size();
        } catch (const std::exception&) {
            // A full disk does not end the game: `finish` tries again, and reports.
            output.failed = true;
        }
    }
}

} // namespace tama

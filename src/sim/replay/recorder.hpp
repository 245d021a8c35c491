#pragma once

#include "platform/replacing_file.hpp"
#include "platform/threads.hpp"
#include "sim/observer.hpp"
#include "sim/replay/envelope.hpp"
#include "sim/replay/format.hpp"

#include <atomic>
#include <optional>
#include <string>

namespace tama {

/// Writes a run down as it is played. Steady play allocates nothing.
class Recorder final : public Observer {
public:
    enum class Checksums : bool { every_second, every_tick };

    /// `run` has had no update yet. Throws `Error` if its content is more than a replay holds.
    explicit Recorder(const Run& run, Checksums checksums = Checksums::every_second);

    /// Without `save`, `FILE.part` stays, with all input up to now.
    ~Recorder() override;

    /// Streams the recording to `path` + ".part" until `save`. What a crash left there is its bug
    /// report, and is moved to `rescue`, by default `path` + ".unfinished". Throws `Error`.
    void write_to(const std::string& path, const std::string& rescue = {});

    void updating(const Run& run, const InputFrame& input) override;
    void observe(const Run& run) override;
    void rewound(const Run& run) override;
    void diverged() override;
    void finish(const Run& run) override;
    void crashed(std::string_view cause) noexcept override;
    void save() override;

    /// The whole file, once it is saved; that holds even if saving threw. Empty after `diverged`.
    const std::string& bytes() const { return bytes_; }

private:
    class Turn;
    enum class State : std::uint8_t { recording, writing, ended, given_up };

    void put(std::int64_t code, std::initializer_list<std::int64_t> values = {});
    void put(replay_format::Code code, std::initializer_list<std::int64_t> values = {});
    void put_checksum(replay_format::Code code, const Run& run);
    void put_changes(const InputFrame& input);
    void stream() noexcept;

    Checksums checksums_;
    std::atomic<State> state_ = State::recording;
    std::optional<Packer> after_header_;
    std::string packed_header_;
    std::string records_;
    std::string bytes_;
    InputFrame input_;
    std::int64_t tick_ = 0;
    std::int64_t unwritten_ticks_ = 0;
    bool stopped_at_limit_ = false;

    std::optional<ReplacingFile> file_;
    std::optional<Packer> streamer_;
    bool streams_ = false;
    std::size_t streamed_ = 0; ///< of `records_`
    std::string crash_note_;
    BackgroundWork packing_; ///< of a large header; last, so that it ends before what it fills
};

} // namespace tama

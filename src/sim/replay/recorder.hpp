#pragma once

#include "platform/replacing_file.hpp"
#include "sim/replay/envelope.hpp"
#include "sim/replay/format.hpp"

#include <tama/run.hpp>

#include <list>
#include <map>
#include <string>

namespace tama {

/// Writes a run down as it is played. Steady play allocates nothing.
class Recorder {
public:
    enum class Checksums : bool { every_second, every_tick };

    /// `run` has had no update yet. Throws `Error` if its content is more than a replay holds.
    explicit Recorder(const Run& run, Checksums checksums = Checksums::every_second);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// Without `finish`, each `FILE.part` stays, with all input up to now.
    ~Recorder();

    /// Streams the recording to `path` + ".part" until `finish`. Any number of paths may be added,
    /// at any time. Throws `Error` if it cannot be written.
    void write_to(const std::string& path);

    /// One update of `run`. The input is kept even if the update throws.
    void step(Run& run, const InputFrame& input);

    /// Notes that `run` has been set back to an earlier tick.
    void rewound(const Run& run);

    struct Finished {
        std::string bytes; ///< of the file
        /// By path: a file that could not be written, or that stops early at a limit.
        std::map<std::string, Error> failures;
    };

    /// Ends the recording with the state of `run`, and puts each file in its place.
    [[nodiscard]] Finished finish(const Run& run);

    /// Gives up, and leaves no `.part` file.
    void discard();

private:
    struct Output {
        explicit Output(const std::string& path) : file(path, ".part") {}

        ReplacingFile file;
        StreamPacker packer;
        std::size_t written = 0; ///< of `records_`
        bool failed = false;
    };

    void put(std::int64_t code, std::initializer_list<std::int64_t> values = {});
    void put(replay_format::Code code, std::initializer_list<std::int64_t> values = {});
    void put_changes(const InputFrame& input);
    void end(const Run& run);
    void stream() noexcept;

    Checksums checksums_;
    std::string records_;
    std::list<Output> outputs_;
    InputFrame input_;
    std::int64_t unwritten_ticks_ = 0;
    bool ended_ = false;
    std::int64_t stopped_at_ = 0; ///< the tick at which a limit ended the recording
};

} // namespace tama

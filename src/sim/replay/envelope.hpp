// The outer layer of a replay: one zlib stream, cut into small frames that each check themselves.
// zlib's own check comes only at its end, so alone it could not tell a short file from a damaged.
#pragma once

#include <tama/content.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace tama {

inline constexpr std::string_view replay_signature = "\x89TAMA\r\n\x1a";

/// Packs a file bit by bit. Only its constructor and a large `add` allocate.
class StreamPacker {
public:
    StreamPacker();

    /// What to append to the file so that it holds `records` too. Valid until the next call.
    std::string_view add(std::string_view records);

private:
    std::shared_ptr<z_stream_s> stream_;
    std::uint32_t crc_;
    bool begun_ = false;
    std::string deflated_;
    std::string framed_;
};

/// A finished file.
std::string pack_replay(std::string_view records);

struct UnpackedReplay {
    std::string records; ///< only what whole, checked frames held
    bool finished = false;
};

/// Throws `Error` for what is not a replay, is damaged, is too large or has a newer format.
UnpackedReplay unpack_replay(File file);

} // namespace tama

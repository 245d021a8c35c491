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

/// Packs a file bit by bit. A copy goes on from the same place, so a large header is packed once.
class Packer {
public:
    /// A `large` file is packed for speed.
    explicit Packer(bool large = false);
    Packer(const Packer& other);
    Packer& operator=(const Packer&) = delete;
    ~Packer();

    /// What to append to the file so that it holds `records` too. It is valid until the next call,
    /// and only many records make it allocate.
    std::string_view add(std::string_view records);

    /// The same for the last records, with the end mark.
    std::string_view finish(std::string_view records);

private:
    void pack(std::string_view records, int flush);

    std::unique_ptr<z_stream_s> stream_;
    std::uint32_t crc_;
    std::string deflated_;
    std::string framed_;
};

struct UnpackedReplay {
    std::string records; ///< only what whole, checked frames held
    int version = 0;
    bool finished = false;
};

/// Throws `Error` for what is not a replay, is damaged, is too large or has a newer format.
UnpackedReplay unpack_replay(File file);

} // namespace tama

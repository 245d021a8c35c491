#include "sim/replay/envelope.hpp"

#include "sim/replay/format.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <span>

namespace tama {
namespace {

using replay_format::damaged;

constexpr std::string_view end_mark{"\0\xffTAMA-END", 10}; // starts as an empty frame would
constexpr std::size_t preamble_size = replay_signature.size() + 1;
constexpr std::size_t largest_frame = 255;
constexpr std::size_t frame_overhead = 6;

Bytef* zlib_bytes(std::span<const char> bytes) {
    return reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
}

// The sum runs on from frame to frame, so frames cannot be dropped or swapped. It starts from the
// version, so damage to that byte does not pass for another format.
std::uint32_t continued_crc(std::uint32_t crc, std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(crc, zlib_bytes(bytes), bytes.size()));
}

void put_frame(std::string& out, std::string_view payload, std::uint32_t& crc) {
    out += static_cast<char>(payload.size());
    out += static_cast<char>(~payload.size());
    out += payload;
    crc = continued_crc(crc, payload);
    out.append(std::bit_cast<std::array<char, 4>>(crc).data(), 4);
}

/// Walks over frames for as long as they are whole and right.
struct FrameWalk {
    std::string_view rest;
    std::uint32_t crc = 0;

    std::size_t size() const { return static_cast<unsigned char>(rest[0]); }
    bool size_is_right() const {
        return size() > 0 && (rest.size() < 2 || rest[1] == static_cast<char>(~size()));
    }
    bool is_whole() const { return rest.size() >= size() + frame_overhead; }

    /// The payload; empty if there is no good frame here.
    std::string_view next() {
        if (rest.empty() || !size_is_right() || !is_whole()) return {};
        const std::string_view payload = rest.substr(2, size());
        const std::uint32_t sum = continued_crc(crc, payload);
        const auto expected = std::bit_cast<std::array<char, 4>>(sum);
        if (rest.substr(2 + size(), 4) != std::string_view{expected.data(), 4}) return {};
        crc = sum;
        rest.remove_prefix(size() + frame_overhead);
        return payload;
    }

    /// Whether all that is left is the start of one frame, or of the end mark.
    bool is_cut() const { return end_mark.starts_with(rest) || (size_is_right() && !is_whole()); }
};

/// Gives the version.
int check_preamble(File file) {
    const Place place{std::string{file.name}};
    const std::string_view bytes = file.bytes;
    if (bytes.empty()) throw Error(place, "the file is empty, so it is not a replay");
    const std::string_view after = bytes.substr(std::min(preamble_size, bytes.size()));
    int written_in = 0;
    for (const int known : {1, int{replay_format::version}}) {
        if (!FrameWalk{after, static_cast<std::uint32_t>(known)}.next().empty()) written_in = known;
    }

    if (!replay_signature.starts_with(bytes.substr(0, replay_signature.size()))) {
        if (written_in > 0 || bytes.ends_with(end_mark) || bytes.starts_with("\x89TAMA")) {
            damaged(file.name, "its first bytes have been changed");
        }
        throw Error(place, "this is not a replay");
    }
    if (bytes.size() < preamble_size) return replay_format::version;
    const int version = static_cast<unsigned char>(bytes[replay_signature.size()]);
    if (written_in > 0 && written_in != version) {
        damaged(file.name, fmt::format("it claims format version {}, but is written in version {}",
                                       version, written_in));
    }
    if (version == 0) damaged(file.name, "it has no format version");
    if (version <= replay_format::version) return version;
    throw Error(place, fmt::format("the replay has the newer format version {}, and this program "
                                   "reads version {}; update it",
                                   version, replay_format::version));
}

UnpackedReplay inflated(std::string_view packed, std::string_view name) {
    z_stream stream{.next_in = zlib_bytes(packed), .avail_in = static_cast<uInt>(packed.size())};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending{&stream, inflateEnd};

    UnpackedReplay unpacked;
    std::array<char, 65536> block;
    int status = Z_OK;
    while (status == Z_OK) {
        stream.next_out = zlib_bytes(block);
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (stream.total_out > replay_format::most_unpacked_bytes) {
            throw Error({std::string{name}},
                        fmt::format("the replay unpacks to more than the limit of {} MiB",
                                    replay_format::most_unpacked_bytes / mebibyte));
        }
        unpacked.records.append(block.data(), block.size() - stream.avail_out);
    }
    unpacked.finished = status == Z_STREAM_END;
    if ((!unpacked.finished && status != Z_BUF_ERROR) || stream.avail_in > 0) {
        damaged(name, "it does not unpack");
    }
    return unpacked;
}

} // namespace

Packer::Packer(bool large) : stream_(std::make_unique<z_stream>()), crc_(replay_format::version) {
    if (deflateInit(stream_.get(), large ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION) != Z_OK) {
        throw std::bad_alloc{};
    }
}

Packer::Packer(const Packer& other) : stream_(std::make_unique<z_stream>()), crc_(other.crc_) {
    if (deflateCopy(stream_.get(), other.stream_.get()) != Z_OK) throw std::bad_alloc{};
    deflated_.reserve(16384);
    framed_.reserve(2 * deflated_.capacity());
}

Packer::~Packer() { deflateEnd(stream_.get()); }

void Packer::pack(std::string_view records, int flush) {
    framed_.clear();
    if (stream_->total_out == 0) (framed_ += replay_signature) += char{replay_format::version};

    constexpr std::size_t flush_bytes = 16;
    deflated_.resize(deflateBound(stream_.get(), static_cast<uLong>(records.size())) + flush_bytes);
    stream_->next_in = zlib_bytes(records);
    stream_->avail_in = static_cast<uInt>(records.size());
    stream_->next_out = zlib_bytes(deflated_);
    stream_->avail_out = static_cast<uInt>(deflated_.size());
    deflate(stream_.get(), flush);
    const std::string_view packed{deflated_.data(), deflated_.size() - stream_->avail_out};

    // A cut loses its whole frame, so a short replay gets short frames.
    const std::size_t size = flush == Z_FINISH
                                 ? std::clamp<std::size_t>(packed.size() / 64, 32, largest_frame)
                                 : largest_frame;
    for (std::size_t at = 0; at < packed.size(); at += size)
        put_frame(framed_, packed.substr(at, size), crc_);
}

std::string_view Packer::add(std::string_view records) {
    pack(records, Z_SYNC_FLUSH);
    return framed_;
}

std::string_view Packer::finish(std::string_view records) {
    pack(records, Z_FINISH);
    return framed_ += end_mark;
}

UnpackedReplay unpack_replay(File file) {
    const int version = check_preamble(file);
    FrameWalk walk{file.bytes.substr(std::min(preamble_size, file.bytes.size())),
                   static_cast<std::uint32_t>(version)};
    std::string packed;
    for (std::string_view payload; !(payload = walk.next()).empty();) packed += payload;

    const bool marked = walk.rest == end_mark;
    // Bytes lost from the last frames look like a cut, but for the end mark behind them.
    if (!marked && (!walk.is_cut() || walk.rest.ends_with(end_mark.substr(2)))) {
        damaged(file.name, fmt::format("the bytes from {} on fail their check",
                                       file.bytes.size() - walk.rest.size()));
    }
    UnpackedReplay unpacked = inflated(packed, file.name);
    if (marked && !unpacked.finished) damaged(file.name, "a part before its end is missing");
    unpacked.version = version;
    unpacked.finished = marked;
    return unpacked;
}

} // namespace tama

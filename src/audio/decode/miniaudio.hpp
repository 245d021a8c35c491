// miniaudio's WAV, FLAC and MP3 decoders. Its functions are static, so only those that we call are
// compiled, and a game may link a miniaudio of its own.
#pragma once

#define MINIAUDIO_IMPLEMENTATION
#define MA_API [[maybe_unused]] static
#define MA_NO_DEVICE_IO
#define MA_NO_THREADING
#define MA_NO_ENCODING
#define MA_NO_ENGINE
#define MA_NO_GENERATION
#define MA_NO_NODE_GRAPH
#define MA_NO_RESOURCE_MANAGER
#define MA_DR_MP3_FLOAT_OUTPUT
#define MA_DR_WAV_LIBSNDFILE_COMPAT // or silence in 8 bits is not quite 0
// Plain code decodes hundreds of times faster than it plays, and compiles much sooner.
#define MA_NO_AVX2
#define MA_NO_NEON
#define MA_DR_FLAC_NO_SIMD
#define MA_DR_MP3_NO_SIMD
#include <miniaudio.h>

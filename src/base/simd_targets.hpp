// The instruction sets that kernels are built for. It comes before any of Highway's headers.
#pragma once

// The kernels need 16-bit halves of each lane, which Highway's one-lane fallback lacks. Its
// emulated vectors are only marked broken for a fault in GCC's vectoriser, which tama switches off.
#define HWY_BROKEN_EMU128 0
// Vectors of unknown size cannot be members of a struct. The targets past AVX-512, whose bits are
// below its own, add nothing that the kernels use.
#define HWY_DISABLED_TARGETS                                                                       \
    (HWY_SSSE3 | (HWY_AVX3 - 1) | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// verifier FILE...: checks replays with this build of the games.
#include "committed.hpp"
#include "rotation.hpp"

#include <cstdio>

int main(int argc, char** argv) try {
    if (const int fused = tama::test::fused_rotations(); fused > 0) {
        throw tama::Error(std::to_string(fused) + " rotations were not rounded step by step");
    }
    for (const char* path : std::span{argv + 1, argv + argc}) {
        const auto replay = tama::Replay::open(path);
        const std::string targets = tama::test::verify_on_every_target(replay);
        std::printf("  %s: the same on%s\n", replay.summary().c_str(), targets.c_str());
    }
} catch (const tama::Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}

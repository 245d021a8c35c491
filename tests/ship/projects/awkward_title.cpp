#include "assets.hpp"

#include <tama/tama.hpp>

struct Game {
    static constexpr tama::Info info{
        .name = "../a:b 玉",
        .title = R"(</title><b>"玉" & é; \n ${x} @y@ $<z> [)",
        .assets = &assets,
    };

    explicit Game(tama::Setup& setup)
        : bytes(static_cast<int>(setup.content.file("large.bin").bytes.size())) {}

    void update(tama::Tick& /*tick*/) {}
    void draw(tama::Canvas& /*canvas*/) const {}
    void inspect(tama::Inspector& out) const { out("bytes", bytes); }

    int bytes = 0;
};

int main(int argc, char** argv) { return tama::run<Game>(argc, argv); }

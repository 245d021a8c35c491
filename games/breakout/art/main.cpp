#include "painting.hpp"

#include <stb_image_write.h>

#include <cstdio>
#include <string>
#include <utility>

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("usage: breakout_art FOLDER\n", stderr);
        return 2;
    }
    using Painter = std::pair<const char*, art::Painting (*)()>;
    for (const auto& [name, paint] :
         {Painter{"background", art::background}, Painter{"brick", art::brick},
          Painter{"solid", art::solid}, Painter{"paddle", art::paddle}, Painter{"ball", art::ball},
          Painter{"capsules", art::capsules}, Painter{"glow", art::glow}}) {
        const art::Painting painting = paint();
        const std::string path = std::string{argv[1]} + "/" + name + ".png";
        if (stbi_write_png(path.c_str(), painting.width, painting.height, 4, painting.pixels.data(),
                           0) == 0) {
            std::perror(path.c_str());
            return 1;
        }
    }
}

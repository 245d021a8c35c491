#include "painting.hpp"

#include <png.h>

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
        // Rows with no filter load in little more than half the time.
        png_image image{.version = PNG_IMAGE_VERSION,
                        .width = static_cast<png_uint_32>(painting.width),
                        .height = static_cast<png_uint_32>(painting.height),
                        .format = PNG_FORMAT_RGBA,
                        .flags = PNG_IMAGE_FLAG_FAST};
        if (png_image_write_to_file(&image, path.c_str(), 0, painting.pixels.data(), 0, nullptr) ==
            0) {
            std::fprintf(stderr, "%s: %s\n", path.c_str(), image.message);
            return 1;
        }
    }
}

# The libraries that tama stands on, each before those that it needs. docs/ship-internals.md
# explains the keywords.

tama_pin(SDL2 2.32.4 DEVICES ON linux windows MODULE sdl2
  LICENCE LICENSE.txt src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE
  DEBIAN trixie libsdl2 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
  RELEASE https://github.com/libsdl-org/SDL/releases/download/release-2.32.4/SDL2-2.32.4.tar.gz
    f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934
  INCLUDE SDL2 USE_DEFINES SDL_MAIN_HANDLED
  CMAKE SDL_SHARED=OFF SDL_TEST=OFF SDL2_DISABLE_SDL2MAIN=ON SDL_AUDIO=OFF SDL_HAPTIC=OFF
    SDL_SENSOR=OFF SDL_POWER=OFF SDL_LOCALE=OFF SDL_FILESYSTEM=OFF SDL_VULKAN=OFF SDL_KMSDRM=OFF
    SDL_RPI=OFF SDL_VIVANTE=OFF SDL_OFFSCREEN=OFF SDL_RENDER_D3D=OFF SDL_IBUS=OFF
    SDL_VIRTUAL_JOYSTICK=OFF SDL_WAYLAND_QT_TOUCH=OFF SDL_CCACHE=OFF SDL2_DISABLE_INSTALL=OFF
    SDL_SYSTEM_ICONV=OFF
  LINUX_LINK dl m rt
  WINDOWS_LINK gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)

tama_pin(ncurses 6.4 DEVICES ON linux MODULE ncursesw LICENCE COPYING
  DEBIAN bookworm ncurses 6931283d9ac87c5073f30b6290c4c75f21632bb4fc3603ac8100812bed248159
  RELEASE https://ftp.gnu.org/gnu/ncurses/ncurses-6.4.tar.gz
  CONFIGURE --enable-widec --with-abi-version=6 --without-ada --without-cxx
    --without-cxx-binding --without-debug --without-gpm --without-manpages --without-progs
    --without-tests --disable-db-install --with-default-terminfo-dir=/usr/share/terminfo
    --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo:/usr/lib/terminfo
    --with-termlib=tinfow
  MAKE "-C include" "-C ncurses ../lib/libtinfow.a"
  HEADERS include/curses.h include/ncurses_dll.h include/term.h include/unctrl.h)

tama_pin(fmt 9.1.0 MODULE fmt LICENCE LICENSE.rst
  DEBIAN bookworm fmtlib 84ce1c2d0be3a9863935137969dcec6970125caac032f82474640bfc81463583
  RELEASE https://github.com/fmtlib/fmt/archive/refs/tags/9.1.0.tar.gz
    5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2
  HEADERS include/fmt SOURCES src/format.cc
  # Without it, every program would carry the standard library's locales.
  USE_DEFINES "FMT_STATIC_THOUSANDS_SEPARATOR=','"
    # Each width of number has code of its own, and none of ours is wider than 64 bits.
    FMT_USE_INT128=0 FMT_USE_LONG_DOUBLE=0 $<$<PLATFORM_ID:Emscripten>:FMT_REDUCE_INT_INSTANTIATIONS=1>)

tama_pin(fast_float 8.0.0 ON web LICENCE LICENSE-MIT
  DEBIAN trixie fast-float f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d
  RELEASE https://github.com/fastfloat/fast_float/archive/refs/tags/v8.0.0.tar.gz
  HEADERS include/fast_float)

tama_pin(FreeType 2.13.3 MODULE freetype2 LICENCE docs/FTL.TXT NEEDS zlib
  DEBIAN trixie freetype 686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de
  RELEASE https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.xz
    0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289
  HEADERS include/freetype include/ft2build.h
  SOURCES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c
    src/base/ftmm.c src/base/ftsystem.c src/autofit/autofit.c src/cff/cff.c src/gzip/ftgzip.c
    src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c src/sfnt/sfnt.c
    src/smooth/smooth.c src/truetype/truetype.c
  DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H=<modules.h>
  WRITE modules.h [[
    FT_USE_MODULE(FT_Module_Class, autofit_module_class)
    FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
    FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
    FT_USE_MODULE(FT_Module_Class, psaux_module_class)
    FT_USE_MODULE(FT_Module_Class, psnames_module_class)
    FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
    FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
    FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
  ]])

tama_pin(HarfBuzz 10.2.0 MODULE harfbuzz LICENCE COPYING src/ms-use/COPYING
  DEBIAN trixie harfbuzz 620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227
  RELEASE https://github.com/harfbuzz/harfbuzz/releases/download/10.2.0/harfbuzz-10.2.0.tar.xz
  HEADERS src INCLUDE src SOURCES src/harfbuzz.cc
  # HB_TINY would also drop the `kern` table and thread safety. FreeType reads glyphs and metrics.
  DEFINES HB_LEAN HB_NO_AAT HB_NO_OT_FONT HB_NO_FALLBACK_SHAPE HB_NO_UCD_UNASSIGNED
    HB_OPTIMIZE_SIZE HB_CONFIG_OVERRIDE_H=<override.h>
  # This version calls its file reader even where HB_LEAN has left that out.
  WRITE override.h "#undef HB_NO_OPEN\n")

tama_pin(libcbor 0.8.0 MODULE libcbor LICENCE LICENSE.md
  DEBIAN bookworm libcbor 618097166ea4a54499646998ccaa949a5816e6a665cf1d6df383690895217c8b
  RELEASE https://github.com/PJK/libcbor/archive/refs/tags/v0.8.0.tar.gz
  # Its own project tries a link-time optimised program, which takes Emscripten minutes.
  HEADERS src/cbor src/cbor.h
  SOURCES src/cbor.c src/cbor/arrays.c src/cbor/bytestrings.c src/cbor/callbacks.c src/cbor/common.c
    src/cbor/encoding.c src/cbor/floats_ctrls.c src/cbor/ints.c src/cbor/maps.c
    src/cbor/serialization.c src/cbor/streaming.c src/cbor/strings.c src/cbor/tags.c
    src/cbor/internal/builder_callbacks.c src/cbor/internal/encoders.c src/cbor/internal/loaders.c
    src/cbor/internal/memory_utils.c src/cbor/internal/stack.c src/cbor/internal/unicode.c
  WRITE src/cbor/cbor_export.h "#define CBOR_EXPORT\n" src/cbor/configuration.h [[
    #define CBOR_MAJOR_VERSION 0
    #define CBOR_MINOR_VERSION 8
    #define CBOR_PATCH_VERSION 0
    #define CBOR_BUFFER_GROWTH 2
    #define CBOR_MAX_STACK_SIZE 2048
    #define CBOR_RESTRICT_SPECIFIER __restrict
  ]])

tama_pin(giflib 5.2.2 MODULE libgif LICENCE COPYING
  DEBIAN trixie giflib be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb
  RELEASE https://downloads.sourceforge.net/giflib/giflib-5.2.2.tar.gz
  HEADERS gif_lib.h
  SOURCES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)

tama_pin(Highway 1.2.0 MODULE libhwy LICENCE LICENSE-BSD3
  DEBIAN trixie highway 7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343
  RELEASE https://github.com/google/highway/archive/refs/tags/1.2.0.tar.gz
  HEADERS hwy SOURCES hwy/abort.cc hwy/aligned_allocator.cc hwy/per_target.cc hwy/targets.cc)

# Only a header, whose functions src/audio compiles as static ones.
tama_pin(miniaudio 0.11.22 LICENCE LICENSE
  DEBIAN trixie miniaudio c16866ce5071744f60874f9b0e0c2dbee2dfea96ac2c43a06a02cd1df23a019c
  RELEASE https://github.com/mackron/miniaudio/archive/refs/tags/0.11.22.tar.gz
    bcb07bfb27e6fa94d34da73ba2d5642d4940b208ec2a660dbf4e52e6b7cd492f
  HEADERS miniaudio.h LINUX_LINK dl)

tama_pin(libvorbis 1.3.7 MODULE vorbisfile LICENCE COPYING NEEDS libogg
  DEBIAN trixie libvorbis 0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab
  RELEASE https://downloads.xiph.org/releases/vorbis/libvorbis-1.3.7.tar.gz
  HEADERS include/vorbis
  SOURCES lib/bitrate.c lib/block.c lib/codebook.c lib/envelope.c lib/floor0.c lib/floor1.c
    lib/info.c lib/lpc.c lib/lsp.c lib/mapping0.c lib/mdct.c lib/psy.c lib/registry.c lib/res0.c
    lib/sharedbook.c lib/smallft.c lib/synthesis.c lib/vorbisfile.c lib/window.c)

tama_pin(libogg 1.3.5 MODULE ogg LICENCE COPYING
  DEBIAN trixie libogg c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705
  RELEASE https://downloads.xiph.org/releases/ogg/libogg-1.3.5.tar.xz
  HEADERS include/ogg SOURCES src/bitwise.c src/framing.c
  WRITE include/ogg/config_types.h [[
    #include <stdint.h>
    typedef int16_t ogg_int16_t; typedef uint16_t ogg_uint16_t;
    typedef int32_t ogg_int32_t; typedef uint32_t ogg_uint32_t;
    typedef int64_t ogg_int64_t; typedef uint64_t ogg_uint64_t;
  ]])

tama_pin(SpeexDSP 1.2.1 MODULE speexdsp LICENCE COPYING
  DEBIAN trixie speexdsp 8c777343e4a6399569c72abc38a95b24db56882c83dbdb6c6424a5f4aeb54d3d
  RELEASE https://downloads.xiph.org/releases/speex/speexdsp-1.2.1.tar.gz
  HEADERS include/speex SOURCES libspeexdsp/resample.c DEFINES FLOATING_POINT EXPORT=
  WRITE include/speex/speexdsp_config_types.h [[
    #include <stdint.h>
    typedef int16_t spx_int16_t; typedef uint16_t spx_uint16_t;
    typedef int32_t spx_int32_t; typedef uint32_t spx_uint32_t;
  ]])

tama_pin(utf8proc 2.9.0 MODULE libutf8proc LICENCE LICENSE.md
  DEBIAN trixie utf8proc 18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1
  RELEASE https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.9.0.tar.gz
  HEADERS utf8proc.h SOURCES utf8proc.c USE_DEFINES UTF8PROC_STATIC)

tama_pin(xxHash 0.8.3 MODULE libxxhash LICENCE LICENSE
  DEBIAN trixie xxhash aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80
  RELEASE https://github.com/Cyan4973/xxHash/archive/refs/tags/v0.8.3.tar.gz
  HEADERS xxhash.h SOURCES xxhash.c)

tama_pin(Jansson 2.14 MODULE jansson LICENCE LICENSE
  DEBIAN trixie jansson c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b
  RELEASE https://github.com/akheron/jansson/archive/refs/tags/v2.14.tar.gz
  HEADERS src/jansson.h src/jansson_config.h
  SOURCES src/dump.c src/error.c src/hashtable.c src/hashtable_seed.c src/load.c src/memory.c
    src/pack_unpack.c src/strbuffer.c src/strconv.c src/utf.c src/value.c src/script_strtod.h
  DEFINES HAVE_STDINT_H HAVE_UNISTD_H $<$<PLATFORM_ID:Emscripten>:strtod=script_strtod>
  WRITE src/jansson_private_config.h "#pragma once\n"
    # A page leaves fractions to the browser, as the C library reads them in emulated 128-bit floats.
    src/script_strtod.h [[
    #ifdef __EMSCRIPTEN__
    #include <emscripten/em_js.h>
    #include <errno.h>
    #include <math.h>
    #include <string.h>
    EM_JS_DEPS(tama_jansson, "$UTF8ToString")
    EM_JS(double, script_real, (const char* text), { return Number(UTF8ToString(text)); })
    double script_strtod(const char* text, char** end) {
        const double value = script_real(text); // Jansson has checked its form
        if (isinf(value)) errno = ERANGE;
        *end = strchr(text, 0);
        return value;
    }
    #endif
  ]]
    src/jansson_config.h [[
    #pragma once
    #define JSON_INLINE inline
    #define JSON_INTEGER_IS_LONG_LONG 1
    #define JSON_HAVE_LOCALECONV 1
    #define JSON_HAVE_ATOMIC_BUILTINS 1
    #define JSON_HAVE_SYNC_BUILTINS 0
    #define JSON_PARSER_MAX_DEPTH 2048
  ]])

tama_pin(pugixml 1.14 MODULE pugixml LICENCE LICENSE.md
  DEBIAN trixie pugixml 610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e
  RELEASE https://github.com/zeux/pugixml/archive/refs/tags/v1.14.tar.gz
  HEADERS src/pugiconfig.hpp src/pugixml.hpp SOURCES src/pugixml.cpp
  USE_DEFINES PUGIXML_NO_STL PUGIXML_NO_XPATH)

tama_pin(stb 2024.11.09 MODULE stb LICENCE LICENSE
  DEBIAN trixie libstb a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74
  RELEASE https://github.com/nothings/stb/archive/5c205738c191bcb0abc65c4febfa9bd25ff35234.tar.gz
    UNCHECKED
  HEADERS stb_image.h stb_image_write.h stb_rect_pack.h SOURCES stb_image.h stb_rect_pack.h
  DEFINES STB_IMAGE_IMPLEMENTATION STB_RECT_PACK_IMPLEMENTATION STBI_ONLY_JPEG STBI_ONLY_PNG
    STBI_NO_LINEAR STBI_NO_STDIO STBI_NO_FAILURE_STRINGS
  # With a second use the JPEG decoder is not inlined, so a page can leave it for later.
  WRITE stb_image.h [[
    #ifdef STB_IMAGE_IMPLEMENTATION
    void* stbi__second_use = load_jpeg_image;
    #endif
  ]])

tama_pin(tomlplusplus 3.3.0 MODULE tomlplusplus LICENCE LICENSE
  DEBIAN bookworm tomlplusplus a143f15016090d88d72e018632efa43b1124bb62285d8c72d51d0cdb45ad787b
  RELEASE https://github.com/marzer/tomlplusplus/archive/refs/tags/v3.3.0.tar.gz
    fc1a5eb410f3c67e90e5ad1264a1386d020067cfb01b633cc8c0441789aa6e9b
  HEADERS include/toml++ SOURCES src/without_streams.cpp USE_DEFINES TOML_HEADER_ONLY=0
  # On the web it would read numbers through streams, and every page would carry their locales.
  WRITE src/without_streams.cpp [[
    #ifdef __EMSCRIPTEN__
    #define TOML_INT_CHARCONV 1
    #define TOML_FLOAT_CHARCONV 1
    #include <charconv>
    #include <cmath>
    #include <string>
    #if _LIBCPP_VERSION < 200000
    #include <emscripten/em_js.h>
    EM_JS_DEPS(tama_toml, "$UTF8ToString")
    EM_JS(double, script_number, (const char* text), { return Number(UTF8ToString(text)); })
    namespace std {
    static from_chars_result from_chars(const char* first, const char* last, double& value) {
        value = script_number(string(first, last).c_str()); // toml++ has checked its form
        return {last, isinf(value) ? errc::result_out_of_range : errc{}};
    }
    }
    #endif
    #endif
    #include "toml.cpp"
  ]])

tama_pin(zstd 1.5.7 MODULE libzstd LICENCE LICENSE
  DEBIAN trixie libzstd 0c092ef267edce57ba7f3f2645c861f72eaf5e76273c6c3632869423464b90a5
  RELEASE https://github.com/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz
    eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3
  # Only its decoder, in its smallest form.
  HEADERS lib/zstd.h lib/zstd_errors.h
  SOURCES lib/common/entropy_common.c lib/common/error_private.c lib/common/fse_decompress.c
    lib/common/xxhash.c lib/common/zstd_common.c lib/decompress/huf_decompress.c
    lib/decompress/zstd_ddict.c lib/decompress/zstd_decompress.c
    lib/decompress/zstd_decompress_block.c
  DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_STRIP_ERROR_STRINGS ZSTD_TRACE=0 DYNAMIC_BMI2=0
    HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

tama_pin(zlib 1.3.1 MODULE zlib LICENCE LICENSE
  DEBIAN trixie zlib 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
  RELEASE https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
    9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
  HEADERS zconf.h zlib.h
  SOURCES adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c
    zutil.c
  # A page checks a byte at a time, by a table that it makes itself.
  DEFINES $<$<PLATFORM_ID:Emscripten>:DYNAMIC_CRC_TABLE> $<$<PLATFORM_ID:Emscripten>:Z_TESTW=0>
  WRITE deflate.h "#undef GZIP\n") # nothing writes that format

#include "content/font/shaper.hpp"

#include "content/font/arcade_font.hpp"
#include "content/font/characters.hpp"

#include <freetype/ftadvanc.h>
#include <freetype/tttables.h>
#include <xxhash.h>

#include <algorithm>
#include <cstdlib>
#include <span>

namespace tama {
namespace {

// HarfBuzz reads the font through FreeType, which has unpacked it if it was packed. All numbers are
// in the font's units.

hb_blob_t* read_font_table(hb_face_t* /*face*/, hb_tag_t tag, void* data) {
    const auto face = static_cast<FT_Face>(data);
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(face, tag, 0, nullptr, &size) != 0 || size == 0) return nullptr;
    void* bytes = std::malloc(size);
    if (bytes == nullptr ||
        FT_Load_Sfnt_Table(face, tag, 0, static_cast<FT_Byte*>(bytes), &size) != 0) {
        std::free(bytes);
        return nullptr;
    }
    return hb_blob_create(static_cast<char*>(bytes), static_cast<unsigned>(size),
                          HB_MEMORY_MODE_WRITABLE, bytes, std::free);
}

hb_bool_t read_glyph_index(hb_font_t* /*font*/, void* data, hb_codepoint_t code,
                           hb_codepoint_t* glyph, void* /*unused*/) {
    const auto face = static_cast<FT_Face>(data);
    *glyph = FT_Get_Char_Index(face, code);
    // A symbol font keeps its 256 characters from U+F000 on.
    if (*glyph == 0 && code <= 0xff && face->charmap->encoding == FT_ENCODING_MS_SYMBOL)
        *glyph = FT_Get_Char_Index(face, 0xf000 + code);
    return *glyph != 0 ? 1 : 0;
}

hb_position_t read_advance(hb_font_t* /*font*/, void* data, hb_codepoint_t glyph,
                           void* /*unused*/) {
    FT_Fixed advance = 0;
    FT_Get_Advance(static_cast<FT_Face>(data), glyph, FT_LOAD_NO_SCALE, &advance);
    return static_cast<hb_position_t>(advance);
}

/// By these, HarfBuzz places marks for which the font has no anchors.
hb_bool_t read_extents(hb_font_t* /*font*/, void* data, hb_codepoint_t glyph,
                       hb_glyph_extents_t* extents, void* /*unused*/) {
    const auto face = static_cast<FT_Face>(data);
    if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0) return 0;
    const FT_Glyph_Metrics& box = face->glyph->metrics;
    *extents = {static_cast<hb_position_t>(box.horiBearingX),
                static_cast<hb_position_t>(box.horiBearingY), static_cast<hb_position_t>(box.width),
                static_cast<hb_position_t>(-box.height)};
    return 1;
}

hb_font_t* shaping_font(FT_Face face) {
    hb_face_t* tables = hb_face_create_for_tables(read_font_table, face, nullptr);
    hb_face_set_upem(tables, face->units_per_EM);
    hb_font_t* font = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_font_funcs_t* readers = hb_font_funcs_create();
    hb_font_funcs_set_nominal_glyph_func(readers, read_glyph_index, nullptr, nullptr);
    hb_font_funcs_set_glyph_h_advance_func(readers, read_advance, nullptr, nullptr);
    hb_font_funcs_set_glyph_extents_func(readers, read_extents, nullptr, nullptr);
    hb_font_set_funcs(font, readers, face, nullptr);
    hb_font_funcs_destroy(readers);
    return font;
}

} // namespace

Shaper::Shaper(FT_Face face, float line_height)
    : font_(shaping_font(face), hb_font_destroy), buffer_(hb_buffer_create(), hb_buffer_destroy),
      line_height_(line_height) {
    constexpr std::size_t usual_line = 256;
    hb_buffer_set_cluster_level(buffer_.get(), HB_BUFFER_CLUSTER_LEVEL_CHARACTERS);
    hb_buffer_pre_allocate(buffer_.get(), usual_line);
    codes_.reserve(usual_line);
    bytes_.reserve(usual_line);
    runs_.reserve(usual_line);
    unwanted_.reserve(usual_line);
    for (Shelf& shelf : shelves_) shelf.glyphs.reserve(Shelf::most_glyphs);
}

Shaper::Shelf::Line& Shaper::Shelf::slot(std::uint64_t key) {
    for (auto index = static_cast<std::size_t>(key >> 32);; ++index) {
        Line& line = slots[index % (2 * most_lines)];
        if (line.key == key || line.key == 0) return line;
    }
}

float Shaper::shape(std::string_view line, std::string_view paragraph,
                    std::vector<PlacedGlyph>* glyphs) {
    const bool right_to_left = runs_right_to_left(paragraph);
    const std::uint64_t key = XXH3_64bits(line.data(), line.size()) << 2 | (right_to_left ? 3 : 1);
    for (Shelf& shelf : shelves_) {
        const Shelf::Line known = shelf.slot(key);
        if (known.key == 0 || (glyphs && !known.placed)) continue;
        const PlacedGlyph* first = shelf.glyphs.data() + known.first;
        if (glyphs) glyphs->assign(first, first + known.count);
        if (&shelf != shelves_.data()) remember(key, glyphs, known.width);
        return known.width;
    }
    const float width = shape_anew(line, right_to_left, glyphs ? *glyphs : unwanted_);
    remember(key, glyphs, width);
    return width;
}

void Shaper::remember(std::uint64_t key, const std::vector<PlacedGlyph>* glyphs, float width) {
    const std::span<const PlacedGlyph> kept = glyphs ? *glyphs : std::span<const PlacedGlyph>{};
    if (kept.size() > Shelf::most_glyphs) return;
    Shelf& shelf = shelves_[0];
    if (shelf.lines == Shelf::most_lines ||
        shelf.glyphs.size() + kept.size() > Shelf::most_glyphs) {
        std::swap(shelf, shelves_[1]);
        std::ranges::fill(shelf.slots, Shelf::Line{});
        shelf.glyphs.clear();
        shelf.lines = 0;
    }
    Shelf::Line& slot = shelf.slot(key);
    if (slot.key == 0) ++shelf.lines;
    slot = {key, static_cast<std::uint32_t>(shelf.glyphs.size()),
            static_cast<std::uint32_t>(kept.size()), width, glyphs != nullptr};
    shelf.glyphs.insert(shelf.glyphs.end(), kept.begin(), kept.end());
}

float Shaper::shape_anew(std::string_view line, bool right_to_left,
                         std::vector<PlacedGlyph>& glyphs) {
    codes_.clear();
    bytes_.clear();
    for_each_character(line, [&](char32_t code, std::size_t byte) {
        codes_.push_back(code);
        bytes_.push_back(byte);
    });
    find_runs(codes_, right_to_left, runs_);

    glyphs.clear();
    double pen = 0; // a float would drift along a long line
    hb_buffer_t* buffer = buffer_.get();
    for (const ScriptRun& run : runs_) {
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_codepoints(buffer, codes_.data(), static_cast<int>(codes_.size()), run.first,
                                 static_cast<int>(run.end - run.first));
        hb_buffer_set_direction(buffer, run.right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, run.script);
        hb_shape(font_.get(), buffer, nullptr, 0);

        unsigned count = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        for (unsigned index = 0; index < count; ++index) {
            const hb_glyph_info_t& info = infos[index];
            const hb_glyph_position_t& place = places[index];
            const bool own = info.codepoint != 0;
            const char32_t code = own ? info.codepoint : codes_[info.cluster];
            const double advance = own ? place.x_advance / line_height_ : arcade_width(code);
            Vec2d at{pen, 0};
            if (own) at += Vec2d{1.0 * place.x_offset, -1.0 * place.y_offset} / line_height_;
            glyphs.push_back({code, own, static_cast<std::uint32_t>(bytes_[info.cluster]),
                              at.as<float>(), static_cast<float>(advance)});
            pen += advance;
        }
    }
    return static_cast<float>(pen);
}

} // namespace tama

#pragma once

#include "content/font/glyph.hpp"

#include <tama/content.hpp>

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace tama {

/// A TTF or OTF font. Copies of a run share it, so any thread may use it. Its functions are
/// virtual so that only a game which makes one links FreeType and HarfBuzz.
class Typeface {
public:
    /// Throws `Error` if the file is not a font with outlines.
    explicit Typeface(File file);
    Typeface(Typeface&&) noexcept;
    virtual ~Typeface();

    /// Returns a line's width in line heights, and fills `glyphs`, if they are wanted, from left to
    /// right. The first letter of its `paragraph` says which way it reads.
    virtual float shape(std::string_view line, std::string_view paragraph,
                        std::vector<PlacedGlyph>* glyphs) const;

    virtual Glyph glyph(const GlyphRequest& request) const;

    /// A hash of the file.
    std::uint64_t key() const { return key_; }

private:
    struct State;
    std::unique_ptr<State> state_;
    std::uint64_t key_;
};

} // namespace tama

#pragma once

#include "content/font/glyph.hpp"

#include <tama/content.hpp>

#include <cstdint>
#include <memory>
#include <optional>

namespace tama {

/// A TTF or OTF font. Copies of a run share it, so any thread may use it. Its functions are
/// virtual so that only a game which makes one links FreeType.
class Typeface {
public:
    /// Throws `Error` if the file is not a font with outlines.
    explicit Typeface(File file);
    Typeface(Typeface&&) noexcept;
    virtual ~Typeface();

    /// In line heights.
    struct Spacing {
        float kerning = 0; ///< before the character
        float advance = 0;
    };

    /// Nothing if the font lacks `code`. `previous` is 0 at the start of a line.
    virtual std::optional<Spacing> spacing(char32_t previous, char32_t code) const;

    virtual Glyph glyph(const GlyphRequest& request) const;

    /// A hash of the file.
    std::uint64_t key() const { return key_; }

private:
    struct State;
    std::unique_ptr<State> state_;
    std::uint64_t key_;
};

} // namespace tama

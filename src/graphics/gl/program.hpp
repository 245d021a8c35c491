#pragma once

#include "graphics/gl/texture.hpp"
#include "graphics/shape.hpp"

#include <span>
#include <string>

namespace tama {

/// An instance is a group of shapes: drivers handle instances of four vertices poorly.
inline constexpr int shapes_per_instance = 128;

/// Shapes and brushes reach the shaders as textures this wide, which every GPU allows.
inline constexpr int table_width = 2048;

/// A brush as the shaders read it. Image coordinates are in pixels from the image's corner.
struct GlBrush {
    Vec2 clip_low, clip_high;
    Vec2 middle, reach; ///< for a solid shape, `middle` is its hole
    Vec2 low, high;     ///< of the coordinates that may be sampled
    Vec2 corner;        ///< of the image, on its page of the atlas
    float kind = 0;
    float nearest = 0;
    Vec2 period; ///< of the wrapping, or 0
    Vec2 mirror; ///< twice the size on an axis that mirrors, else larger
};

struct LinkedProgram {
    GLuint name = 0;   ///< for the caller to delete; 0 if the driver refused it
    std::string log{}; ///< why
};

LinkedProgram linked_program(const GlApi& gl, const std::string& vertex,
                             const std::string& fragment);

/// The shaders, which follow the same formulas as the CPU rasteriser.
class GlProgram {
public:
    enum class Shapes : bool {
        any,
        plain_sprites, ///< upright, linear and not wrapped: several times cheaper a pixel
    };

    /// Throws `Error` with the driver's log. With `techniques`, a brush may name two of them: see
    /// `find_techniques_at`.
    GlProgram(const GlApi& gl, Shapes shapes, std::span<const Technique* const> techniques = {});
    GlProgram(const GlProgram&) = delete;
    GlProgram& operator=(const GlProgram&) = delete;
    ~GlProgram() { gl_.DeleteProgram(name_); }

    /// Draws from `first` up to `last` of the shapes on `shape_unit`, or of the sprites there that
    /// the shape `swarm` stands for.
    void draw(int first, int last, Vec2i screen, Vec2i page, const Shape* swarm = nullptr) const;

    /// Mesa keeps `gl_FragCoord` as it was for the screen, and so upside down in a texture, until
    /// one of the fragment shader's uniforms changes.
    void notice_new_framebuffer() const;

    /// From `entry` on, the table of brushes has a `Quad` for each: its figure's technique and
    /// details, then those of its finish. Techniques count from 1.
    void find_techniques_at(int entry) const;

private:
    void set_sizes(Vec2i screen, Vec2i page) const;

    const GlApi& gl_;
    GLuint name_ = 0;
    GLint range_ = 0;
    GLint swarm_ = 0;
    GLint swarm_axes_ = 0;
    GLint sizes_ = 0;
    GLint techniques_ = 0;
    mutable Vec2i screen_; // as `sizes` has them
    mutable Vec2i page_;
};

} // namespace tama

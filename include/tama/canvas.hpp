#pragma once

#include <tama/color.hpp>
#include <tama/font.hpp>
#include <tama/host.hpp>
#include <tama/math.hpp>
#include <tama/text.hpp>
#include <tama/texture.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

namespace tama {

class DrawList;
class OutlineView; // this and the next five are in <tama/figures.hpp>
class Paint;
struct MeshStyle;
struct NineSliceStyle;
struct StrokeStyle;
struct Vertex;
struct Sheet;

/// How what is drawn combines with what is below it.
enum class Blend : std::uint8_t {
    normal,   ///< covers it
    additive, ///< adds light
    multiply, ///< shades it: white changes nothing
    screen,   ///< brightens it, never past white
    subtract, ///< takes light away
    lighten,  ///< keeps the higher of each channel
    darken,   ///< keeps the lower of each channel
    erase,    ///< removes it as far as the shape is opaque
    mask,     ///< inside the shape, keeps it only as far as the shape is opaque
};

enum class Align : std::uint8_t { left, center, right };

struct SpriteStyle {
    Vec2 size{}; ///< in field units; zero is one unit for each pixel of `part`
    Color tint = white;
    float angle = 0; ///< degrees, clockwise
    bool flip_x = false;
    bool flip_y = false;
    Rect part{}; ///< of the texture, in its pixels; empty is all of it
    /// The point that is placed and turned about: {0, 0} is the top left, {0.5, 1} the feet.
    Vec2 pivot{0.5F, 0.5F};

    constexpr bool centered() const { return pivot == Vec2{0.5F, 0.5F}; }
};

struct TileStyle {
    Vec2 size{};   ///< of one tile in field units; zero is the texture's size
    Vec2 scroll{}; ///< field units by which the tiles are moved left and up
    Color tint = white;
};

struct TextStyle {
    float size = 16; ///< height of a line in field units
    Color color = white;
    Align align = Align::left;
    Weight weight = Weight::regular;
    Font font{};
    float wrap = 0; ///< lines are broken to fit this width; zero breaks them only at `\n`
    Color outline = transparent;
    float outline_width = 1; ///< in field units, up to half of `size`
    Color shadow = transparent;
    Vec2 shadow_offset{2, 2};
};

/// A stretch of text in one colour.
struct TextRun {
    std::string_view words;
    std::optional<Color> color{}; ///< by default the style's
};

/// A view of a world: `center` is the world point in the field's middle, to the nearest pixel.
struct Camera {
    Vec2 center{};
    float zoom = 1;  ///< field units to one world unit
    float angle = 0; ///< degrees by which the picture turns clockwise
    bool flip_x = false;
    bool flip_y = false; ///< y grows upward; text stays upright
};

namespace detail {

/// Sprites as they were asked for, to be worked out together. It is here so that the compiler can
/// take a style apart where it knows most of it. Floats are in pairs, which are quicker to move.
struct SpriteQueue {
    static constexpr std::uint32_t capacity = 128;

    /// A texture, with a style's part and pivot.
    struct Source {
        /// Whether it has the part and pivot of a default style.
        [[gnu::always_inline]] bool plain() const {
            return (corner | size | (pivot ^ pair(0.5F, 0.5F))) == 0;
        }

        [[gnu::always_inline]] std::uintptr_t address() const {
            return reinterpret_cast<std::uintptr_t>(texture);
        }

        friend bool operator==(const Source&, const Source&) = default;

        const TextureData* texture = nullptr;
        std::uint64_t corner = 0;
        std::uint64_t size = 0;
        std::uint64_t pivot = 0;
    };

    struct Pose {
        friend bool operator==(const Pose&, const Pose&) = default;

        std::uint64_t size = 0;
        std::uint64_t angle_and_flags = 0; // of which the first two are the flips
    };

    [[gnu::always_inline]] static std::uint64_t pair(float low, float high) {
        return std::uint64_t{std::bit_cast<std::uint32_t>(high)} << 32 |
               std::bit_cast<std::uint32_t>(low);
    }

    [[gnu::always_inline]] bool has(const Source& other) const {
        return other.plain() ? other.address() == plain_address : other == source;
    }

    /// Gives sprite `index`, and those after it, the pose `latest`.
    [[gnu::always_inline]] void change_pose(std::uint32_t index, Pose latest) {
        pose = latest;
        poses[index] = {latest.size, latest.angle_and_flags | look};
        changed = true;
    }

    std::uint32_t count = 0;
    std::uint32_t view = 0; // of the latest sprite, as are the next four
    Source source;
    std::uintptr_t plain_address = 0; // of its texture, or one more if it is not plain
    std::uint64_t look = 0;           // the flags that stand for its source and canvas
    Pose pose;
    bool changed = false;
    alignas(16) Pose poses[capacity + 1]; // the last of each is for a sprite that finds no room
    std::uint64_t centers[capacity + 1]{};
    std::uint32_t tints[capacity + 1]{};
};

} // namespace detail

/// What `draw` draws on, in field units with y downward. It is a small value: `through`,
/// `clipped`, `blended` and their like return another canvas on the same picture.
class Canvas {
public:
    /// The size of one character cell of a cell game, in field units.
    static constexpr Vec2 cell_size{10, 20};

    /// A canvas that spreads `field` over the list's viewport.
    Canvas(DrawList& list, Vec2 field, const Host& host);

    /// Covers all of the canvas, which starts black.
    void clear(Color color);

    void rect(Rect area, Color color, float angle = 0);

    /// The outline lies inside `area`.
    void rect_outline(Rect area, Color color, float thickness = 1, float angle = 0);

    void disc(Vec2 center, float radius, Color color);

    /// The ring lies inside `radius`.
    void ring(Vec2 center, float radius, Color color, float thickness = 1);

    void line(Vec2 from, Vec2 to, Color color, float thickness = 1);

    /// Adds a soft pool of light. It is an `ornament`.
    void glow(Vec2 center, float radius, Color color);

    /// Fills an `Outline`, or the polygon with these corners, with a colour or a gradient.
    void fill(const OutlineView& outline, const Paint& paint);

    /// Draws a line along an `Outline`, or through these corners.
    void stroke(const OutlineView& outline, const Paint& paint, const StrokeStyle& style);
    void stroke(const OutlineView& outline, const Paint& paint);

    /// Triangles that blend their vertices' colours, and may show a texture.
    void mesh(std::span<const Vertex> vertices, const MeshStyle& style);
    void mesh(std::span<const Vertex> vertices);

    [[gnu::always_inline]] void sprite(Texture texture, Vec2 center,
                                       const SpriteStyle& style = {}) {
        using Queue = detail::SpriteQueue;
        Queue& queue = *queue_;
        const Rect& part = style.part;
        const Queue::Source source{texture.get(), Queue::pair(part.x, part.y),
                                   Queue::pair(part.w, part.h),
                                   Queue::pair(style.pivot.x, style.pivot.y)};
        const std::uint64_t flips = (style.flip_x ? 1 : 0) | (style.flip_y ? 2 : 0);
        const Queue::Pose pose{Queue::pair(style.size.x, style.size.y),
                               Queue::pair(style.angle, 0) | flips << 32};
        const auto byte = [](std::uint32_t channel, int shift) { return channel << shift; };
        std::uint32_t index = queue.count;
        queue.centers[index] = std::bit_cast<std::uint64_t>(center);
        queue.tints[index] = byte(style.tint.r, 0) | byte(style.tint.g, 8) |
                             byte(style.tint.b, 16) | byte(style.tint.a, 24);
        if (pose != queue.pose) queue.change_pose(index, pose);
        if (index == Queue::capacity || view_ != queue.view || !queue.has(source)) [[unlikely]] {
            queue.source = source;
            index = admit_sprite(queue, index);
        }
        // A compiler that sees both written last keeps them in registers through a loop of calls.
        queue.count = index + 1;
        queue_ = &queue;
    }

    /// One frame of a sheet, which takes the place of `style.part`.
    void sprite(const Sheet& sheet, int frame, Vec2 center, SpriteStyle style = {});

    /// Fills `area` with a texture, wrapped as its options say.
    void tile(Texture texture, Rect area, const TileStyle& style = {});

    /// Stretches a texture over `area`, but for its border, whose corners keep their size.
    void nine_slice(Texture texture, Rect area, const NineSliceStyle& style);
    void nine_slice(Texture texture, Rect area);

    /// UTF-8 text. `at` is the first line's left end, middle or right end, at half its height.
    /// In the arcade font each character is 0.6 of `style.size` wide.
    void text(std::string_view text, Vec2 at, const TextStyle& style = {});

    /// One text in several colours. The opacity of `style.color` fades all of it.
    void text(std::span<const TextRun> runs, Vec2 at, const TextStyle& style = {});

    void text(std::initializer_list<TextRun> runs, Vec2 at, const TextStyle& style = {}) {
        text(std::span<const TextRun>{runs.begin(), runs.size()}, at, style);
    }

    /// The width and height that `text` takes on this display, in this canvas's units: wrapped,
    /// and with its outline and shadow.
    Vec2 measure(std::string_view text, const TextStyle& style = {}) const;
    Vec2 measure(std::span<const TextRun> runs, const TextStyle& style = {}) const;

    /// In a cell game: characters from the cell (column, row) on, one to one in a terminal.
    void cells(Vec2i cell, std::string_view text, Color color = white,
               Color background = transparent);

    // The same for a `Text`, which is read where it stands.
    template <std::same_as<Text> Words>
    void text(const Words& words, Vec2 at, const TextStyle& style = {}) {
        text(words.view(), at, style);
    }

    template <std::same_as<Text> Words>
    void cells(Vec2i cell, const Words& words, Color color = white,
               Color background = transparent) {
        cells(cell, words.view(), color, background);
    }

    /// Many discs alike, at (`xs[i]`, `ys[i]`).
    void discs(std::span<const float> xs, std::span<const float> ys, float radius, Color color);

    [[nodiscard]] Canvas through(const Camera& camera) const;

    /// A canvas whose (0, 0) is at `origin`, turned about it by `angle` degrees and scaled.
    [[nodiscard]] Canvas placed(Vec2 origin, float angle = 0, float scale = 1) const;

    /// Draws only inside `area` (under a turned camera, inside the upright box around it).
    [[nodiscard]] Canvas clipped(Rect area) const;

    [[nodiscard, gnu::always_inline]] Canvas blended(Blend blend) const {
        // Decided here, so that a game that only adds light does not link the other blends.
        return blend <= Blend::additive ? with_common_blend(blend) : with_rare_blend(blend);
    }

    /// Draws everything in `color`, as far as that is opaque, but with its own outline and opacity.
    [[nodiscard]] Canvas flashed(Color color) const;

    /// A canvas whose `field` is scaled to fit in `area`, centred and clipped.
    [[nodiscard]] Canvas fitted(Vec2 field, Rect area) const;

    /// For drawing that play can do without. A terminal leaves it out, and keeps its few dots for
    /// what matters.
    [[nodiscard]] Canvas ornament() const;

    /// For what was not updated in the latest tick, as under a game's own pause: its
    /// `tick_fraction` is 1.
    [[nodiscard]] Canvas still() const;

    /// How far this frame lies from the tick before (0) to the latest (1). At 60 Hz it is always 1.
    /// A game that asks is drawn at a faster screen's own rate, and its bullets and particles
    /// glide.
    float tick_fraction() const {
        if (still_ || host_->glide == nullptr) return 1;
        host_->glide->asked = true;
        return host_->glide->fraction;
    }

    /// What to draw in this frame for a number or vector that the latest tick changed.
    template <class Value>
    auto between(Value before, Value now) const {
        return lerp(now, before, 1 - tick_fraction());
    }

    /// What can be seen, in this canvas's units: under a camera, the upright box round its view.
    Rect visible() const;

    /// The whole field, whatever the camera.
    Rect bounds() const { return {0, 0, field_.x, field_.y}; }

    /// The size of a terminal's character cell in this canvas's units; zero on other displays.
    Vec2 terminal_cell() const;
    bool in_terminal() const { return terminal_cell().x > 0; }

    /// Facts about the display and the player, which only drawing may know.
    const Host& host() const { return *host_; }

private:
    friend struct CanvasAccess;
    template <class Value>
    friend class Moving;

    // Gives the queue's latest sprite its `source` and this canvas. Returns its new index.
    std::uint32_t admit_sprite(detail::SpriteQueue& queue, std::uint32_t index) const;
    Canvas with_common_blend(Blend blend) const;
    Canvas with_rare_blend(Blend blend) const;

    DrawList* list_;
    detail::SpriteQueue* queue_;
    const Host* host_;
    Vec2 field_;
    // The point anchor_ + p lands on the pixel origin_ + x_axis_ * p.x + y_axis_ * p.y. The anchor
    // is near the view, so that the sums stay small however far out in a world that is.
    Vec2 anchor_{};
    Vec2 origin_;
    Vec2 x_axis_;
    Vec2 y_axis_;
    Vec2 mirror_{1, 1};  // -1 for an axis that a camera has flipped, which text undoes
    std::uint32_t view_; // shared only by canvases that draw alike
    std::uint32_t clip_ = 0;
    float grain_ = 0; // between one float and the next in the view, if that is enough to show
    std::uint32_t tick_ = 0; // the latest of the run that is drawn
    bool still_ = false;
    Blend blend_ = Blend::normal; // or additive; any other is in the brush at `clip_`
};

namespace detail {
/// Calls `draw(game, field)` with a field of one pixel a unit, and shows that enlarged on `canvas`.
void draw_as_pixel_art(Canvas& canvas, const void* game,
                       void (*draw)(const void* game, Canvas& canvas));
} // namespace detail

} // namespace tama

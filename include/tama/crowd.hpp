// Which of many discs or boxes touch each other, or a shape, without trying them all.
#pragma once

#include <tama/collision.hpp>
#include <tama/detail/scratch.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace tama {

namespace detail {

/// The bodies of about one size, on a grid whose rows are laid into a table that wraps round.
struct CrowdLevel {
    float columns_a_unit = 0;
    float rows_a_unit = 0;
    float overhang = 0;          ///< the most of a row's height that a body takes
    std::uint32_t first_key = 0; ///< where its table starts
    std::uint32_t key_mask = 0;
    std::uint32_t row_stride = 0;
    std::uint32_t count = 0;
};

/// Bodies sorted by level and cell. A body's place in that order is its slot.
struct CrowdIndex {
    std::vector<CrowdLevel> levels;    ///< the coarsest first
    std::vector<std::uint32_t> starts; ///< the first slot of each key
    std::vector<float> edges;          ///< four columns: left, top, right and bottom
    std::vector<std::uint32_t> bodies; ///< the body in each slot
    std::vector<std::int32_t> keys;    ///< and its key
};

struct CrowdBodies {
    std::vector<Rect> shapes; ///< a disc is its centre, and its radius twice
    bool discs = false;
};

} // namespace detail

/// A list of discs or of boxes, as they stood at the last `place`. Its answers are those of
/// `overlaps` and `sweep` on each body in turn, but that one which is not finite touches nothing.
class Crowd {
public:
    /// `pairs` throws `Error` if the bounding boxes of more pairs than this meet.
    static constexpr std::size_t max_pairs = std::size_t{1} << 24;

    /// Two places in the list; `first` is the lower.
    struct Pair {
        std::uint32_t first = 0;
        std::uint32_t second = 0;
        friend bool operator==(Pair, Pair) = default;
    };

    /// Places in the list to loop over, in rising order. It must not outlive its crowd.
    class Found {
    public:
        struct Iterator {
            Found* found;

            std::size_t operator*() const { return found->batch_[found->at_]; }
            void operator++() {
                if (++found->at_ == found->count_) found->refill();
            }
            bool operator==(std::default_sentinel_t /*end*/) const { return found->empty(); }
        };

        Iterator begin() { return {this}; }
        std::default_sentinel_t end() const { return {}; }
        bool empty() const { return at_ == count_; }

    private:
        friend Crowd;
        Found(const Crowd& crowd, Rect shape, bool disc);
        void refill();

        const detail::CrowdBodies* bodies_;
        Rect shape_;
        bool disc_;
        std::size_t at_ = 0;
        std::size_t count_ = 0;
        std::size_t untried_; ///< bodies from here on are still to be tried one by one
        std::array<std::uint32_t, 1024> batch_;
    };

    /// Takes the place of each `Disc` or `Rect` in a list, and forgets the last list.
    template <class List>
    void place(const List& shapes) {
        place(shapes, [](const auto& shape) { return shape; });
    }

    /// The same for a list of anything: `place(foes, &Foe::body)`, or with a function.
    template <class List, class ShapeOf>
    void place(const List& list, const ShapeOf& shape_of) {
        const auto shape = [&](const auto& item) {
            if constexpr (std::is_member_object_pointer_v<ShapeOf>) {
                return item.*shape_of;
            } else if constexpr (std::is_member_function_pointer_v<ShapeOf>) {
                return (item.*shape_of)();
            } else {
                return shape_of(item);
            }
        };
        using BodyShape = decltype(shape(*std::begin(list)));
        static_assert(std::is_same_v<BodyShape, Disc> || std::is_same_v<BodyShape, Rect>,
                      "a crowd holds tama::Disc or tama::Rect: write `place(foes, &Foe::body)`");
        bodies_.discs = std::is_same_v<BodyShape, Disc>;
        bodies_.shapes.resize(std::size(list));
        Rect* out = bodies_.shapes.data();
#pragma GCC unroll 4
        for (const auto& item : list) store(shape(item), out++);
        sort();
    }

    /// All bodies that overlap, by `first` and then `second`. It lasts until it is next called.
    std::span<const Pair> pairs();

    /// The bodies that overlap a shape.
    [[nodiscard]] Found touching(Disc disc) const { return {*this, stored(disc), true}; }
    [[nodiscard]] Found touching(Rect box) const { return {*this, box, false}; }

    friend std::optional<BoxHit> sweep(Disc moving, Vec2 move, const Crowd& crowd);

private:
    static Rect stored(Rect box) { return box; }
    static Rect stored(Disc disc) {
        return {disc.center.x, disc.center.y, disc.radius, disc.radius};
    }
    template <class Shape>
    static void store(const Shape& shape, Rect* out) {
        using Four [[gnu::vector_size(sizeof(Rect))]] = float; // one write in place of four
        const auto [x, y, w, h] = stored(shape);
        const Four four{x, y, w, h};
        __builtin_memcpy(static_cast<void*>(out), &four, sizeof four);
    }
    void sort();

    detail::CrowdBodies bodies_;
    detail::CrowdIndex index_;
    detail::Scratch<Rect> shapes_;
    detail::Scratch<std::uint32_t> words_;
    detail::Scratch<std::uint32_t> candidates_;
    detail::Scratch<Pair> pairs_;
};

/// The first body of a crowd that the disc meets.
[[nodiscard]] std::optional<BoxHit> sweep(Disc moving, Vec2 move, const Crowd& crowd);

/// Moves a disc for one tick among the bodies of a crowd, keeping its speed.
Bounces bounce(Disc& disc, Vec2& velocity, const Crowd& crowd);

} // namespace tama

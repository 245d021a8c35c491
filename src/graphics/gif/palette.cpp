#include "graphics/gif/palette.hpp"

#include <algorithm>
#include <array>

namespace tama {

void Palette::clear() {
    for (const Shade& shade : shades_) slots_[shade.slot] = 0;
    shades_.clear();
}

std::uint32_t Palette::slot_of(std::uint32_t color) const {
    const auto mask = static_cast<std::uint32_t>(slots_.size() - 1);
    auto slot = static_cast<std::uint32_t>(color * 0x9e3779b97f4a7c15 >> 36) & mask;
    while (slots_[slot] != 0 && shades_[slots_[slot] - 1].color != color) slot = (slot + 1) & mask;
    return slot;
}

void Palette::add(std::uint32_t color) {
    if (shades_.size() * 4 > slots_.size()) {
        slots_.assign(slots_.size() * 2, 0);
        std::uint32_t count = 0;
        for (Shade& shade : shades_) slots_[shade.slot = slot_of(shade.color)] = ++count;
    }
    const std::uint32_t slot = slot_of(color);
    if (slots_[slot] == 0) {
        shades_.push_back({color, 0, slot});
        slots_[slot] = static_cast<std::uint32_t>(shades_.size());
    }
    ++shades_[slots_[slot] - 1].pixels;
}

Palette::Group::Group(std::span<Shade> members) : shades(members), mean(0xff000000) {
    std::uint64_t pixels = 0;
    std::array<std::uint64_t, 3> sums{};
    std::array<std::uint64_t, 3> squares{};
    for (const Shade& shade : shades) {
        pixels += shade.pixels;
        for (int channel = 0; channel < 3; ++channel) {
            const std::uint64_t value = shade.color >> 8 * channel & 0xff;
            sums[channel] += value * shade.pixels;
            squares[channel] += value * value * shade.pixels;
        }
    }
    constexpr std::array<double, 3> visibility{2, 4, 3}; // of an error in blue, green and red
    double widest = 0;
    for (int channel = 0; channel < 3; ++channel) {
        const auto sum = static_cast<double>(sums[channel]);
        const double average = sum / static_cast<double>(pixels);
        const double spread =
            (static_cast<double>(squares[channel]) - sum * average) * visibility[channel];
        mean |= static_cast<std::uint32_t>((sums[channel] + pixels / 2) / pixels) << 8 * channel;
        error += spread;
        if (spread > widest) {
            widest = spread;
            widest_shift = 8 * channel;
            widest_mean = average;
        }
    }
    if (shades.size() == 1) error = 0;
}

// Splits the group with the largest squared error at its mean, until there are enough.
void Palette::choose(std::size_t most, std::vector<std::uint32_t>& colors) {
    groups_.clear();
    if (!shades_.empty()) groups_.emplace_back(shades_);
    while (groups_.size() < std::min(most, shades_.size())) {
        Group& worst = *std::ranges::max_element(groups_, {}, &Group::error);
        const std::span<Shade> shades = worst.shades;
        const auto middle = std::partition(shades.begin(), shades.end(), [&](const Shade& shade) {
            return (shade.color >> worst.widest_shift & 0xff) < worst.widest_mean;
        });
        worst = Group{{shades.begin(), middle}};
        groups_.emplace_back(std::span{middle, shades.end()});
    }

    const Shade* const commonest = &*std::ranges::max_element(shades_, {}, &Shade::pixels);
    colors.clear();
    for (const Group& group : groups_) {
        colors.push_back(group.mean);
        if (commonest < group.shades.data() || commonest > &group.shades.back()) continue;
        // On a background, the least error would show as mottling.
        if (commonest->pixels > shades_.size() / 4) colors.back() = commonest->color;
        std::swap(colors.front(), colors.back());
    }
}

} // namespace tama

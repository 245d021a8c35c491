#pragma once

#include <tama/menu.hpp>

#include <span>
#include <string>
#include <vector>

namespace arcade {

/// A shelf of games that play themselves, with the chosen one shown large.
class GameMenu final : public tama::Menu {
public:
    /// 80 by 24 characters in the smallest terminal.
    static constexpr tama::Vec2 field{800, 480};

    explicit GameMenu(std::span<const tama::GameType* const> listed) : games_(listed) {}

    void load() override;
    void shown(tama::Launcher& launcher) override;
    void update(tama::Tick& tick, tama::Launcher& launcher) override;
    void draw(tama::Canvas& canvas) const override;

private:
    struct Card {
        const tama::GameType* game = nullptr;
        tama::Demo demo;
        std::int64_t best = 0;
        std::string help{};
    };

    tama::Rect card_area(int index) const;
    void draw_card(tama::Canvas& canvas, int index) const;
    void draw_details(tama::Canvas& canvas) const;

    std::span<const tama::GameType* const> games_;
    std::vector<Card> cards_;
    int chosen_ = 0;
    int button_ = 0;
};

} // namespace arcade

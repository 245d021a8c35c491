#pragma once

#include "menu_layout.hpp"

#include <span>
#include <string>
#include <vector>

namespace arcade {

/// A shelf of games that play themselves, with the chosen one shown large.
class GameMenu final : public tama::Menu {
public:
    explicit GameMenu(std::span<const tama::GameType* const> listed) : games_(listed) {}

    void load() override;
    void shown(tama::Launcher& launcher) override;
    std::optional<tama::Vec2> lay_out(tama::MenuDisplay display) override;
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
    bool choose_game(const tama::Input& input);
    void draw_card(tama::Canvas& canvas, int index) const;
    void draw_details(tama::Canvas& canvas) const;

    std::span<const tama::GameType* const> games_;
    std::vector<Card> cards_;
    MenuLayout layout_;
    int chosen_ = 0;
};

} // namespace arcade

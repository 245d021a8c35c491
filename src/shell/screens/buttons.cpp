#include "shell/screens/buttons.hpp"

#include "shell/shell.hpp"

namespace tama {

bool Buttons::update(Choices places, const Input& input, Shell& shell, bool confirmed) {
    places.chosen = chosen_;
    places.count += count() % places.columns; // the last button fills its row
    confirmed = places.update(Page::on_sheet(input, shell.field())).picked || confirmed;
    chosen_ = min(places.chosen, count() - 1);
    if (confirmed) buttons_[chosen_].press(shell);
    return confirmed;
}

void Buttons::draw(Choices places, Page& page, Align align) const {
    places.chosen = chosen_;
    ChoiceStyle look = page.choice_style();
    look.align = align;
    for (int item = 0; item < count(); ++item) {
        if (item == count() - 1 && count() % places.columns != 0)
            places.first.w += places.first.w + places.gap;
        places.draw(page.canvas, item, buttons_[item].label, look);
    }
}

Choices button_grid(int count, Medium medium, float bottom) {
    const float gap = by_medium<float>(medium, 0, 6, 6);
    const float height = by_medium<float>(medium, Page::row_height, 32, 52);
    const int rows = (count + 1) / 2;
    const float top = bottom + gap - static_cast<float>(rows) * (height + gap);
    constexpr float width = 220;
    return {count, {-width - gap / 2, top, width, height}, gap, min(count, 2)};
}

} // namespace tama

#include <tama/choices.hpp>
#include <tama/inspector.hpp>

namespace tama {

Choices::Event Choices::update(const Input& input) {
    if (count <= 0) return {};
    const auto way = [&input](Action less, Action more) {
        return int{input.pressed(more)} - int{input.pressed(less)};
    };
    const int before = chosen;
    const int width = max(columns, 1);
    const int sideways = way(actions.left, actions.right);
    chosen = clamp(chosen, 0, count - 1);
    if (width > 1) chosen = (chosen + sideways + count) % count;
    if (const int down = way(actions.up, actions.down); down != 0) {
        const int rows = (count - 1) / width + 1;
        chosen = min((chosen / width + down + rows) % rows * width + chosen % width, count - 1);
    }

    // The mouse button may be `confirm` too, and must not pick an item that it is not over.
    const bool clicked = input.pressed(Action::click);
    bool picked = !clicked && input.pressed(actions.confirm);
    for (int item = 0; item < count && (clicked || input.pointer_moved); ++item) {
        if (!area(item).grown(gap / 2).contains(input.pointer)) continue;
        chosen = item;
        picked = picked || clicked;
        break;
    }
    return {picked ? std::optional{chosen} : std::nullopt, width == 1 ? sideways : 0,
            chosen != before};
}

Rect Choices::area(int item) const {
    const int width = max(columns, 1);
    const Vec2 place = Vec2i{item % width, item / width}.as<float>();
    return first.moved({place.x * (first.w + gap), place.y * (first.h + gap)});
}

void Choices::draw(Canvas& canvas, int item, std::string_view label,
                   const ChoiceStyle& style) const {
    const Rect place = area(item);
    const bool marked = item == chosen;
    const float column = canvas.terminal_cell().x;
    const float margin = column > 0 ? 2 * column : min(place.h, place.w) * 0.4F;
    const float x = style.align == Align::left     ? place.x + margin
                    : style.align == Align::center ? place.center().x
                                                   : place.right() - margin;
    const Vec2 at{x, place.center().y};
    TextStyle look{style.size, style.text, style.align, marked ? Weight::bold : Weight::regular,
                   style.font};
    if (column > 0) {
        // Characters move to the nearest cell and a plate would not, so there is none.
        if (!marked) return canvas.text(label, at, look);
        look.color = style.accent;
        if (style.align == Align::center) return canvas.text(Text{"> ", label, " <"}, at, look);
        const float shift = style.align == Align::left ? margin : 0;
        return canvas.text(Text{"> ", label}, at - Vec2{shift, 0}, look);
    }
    if (const Color plate = marked ? style.accent : style.plate; plate.a == 255) {
        const float end = min(place.h, place.w) / 2;
        // An upright one would move to whole pixels, off its ends.
        constexpr float unsnapped = 1e-4F;
        canvas.rect({place.x + end, place.y, place.w - 2 * end, place.h}, plate, unsnapped);
        for (const float middle : {place.x + end, place.right() - end})
            canvas.disc({middle, at.y}, end, plate);
    } else if (plate.a > 0) {
        canvas.rect(place, plate); // round ends would show where they overlap it
    }
    if (marked) look.color = style.ink;
    look.size *= min((place.w - 2 * margin) / max(canvas.measure(label, look).x, 1), 1);
    canvas.text(label, at, look);
}

void Choices::draw(Canvas& canvas, std::initializer_list<std::string_view> labels,
                   const ChoiceStyle& style) const {
    int item = 0;
    for (const std::string_view label : labels) {
        if (item < count) draw(canvas, item++, label, style);
    }
}

void Choices::inspect(Inspector& out) const { out("chosen", chosen); }

} // namespace tama

#include "view.hpp"

namespace squash {
namespace {

using tama::Vec2i;

constexpr tama::Vec2 cell = tama::Canvas::cell_size;

/// The middle of a cell, in field units.
tama::Vec2 middle_of(Vec2i place) {
    return {(static_cast<float>(place.x) + 0.5F) * cell.x,
            (static_cast<float>(place.y) + 0.5F) * cell.y};
}

/// From 1 down to 0, as `age` reaches `life`.
float fading(int age, int life) {
    return tama::max(0, 1 - static_cast<float>(age) / static_cast<float>(life));
}

/// On a fast screen, a thing slides into the cell that it has just entered.
tama::Canvas sliding(const tama::Canvas& canvas, const tama::Moving<Vec2i>& place) {
    const tama::Vec2 behind = place.value().as<float>() - place.shown(canvas);
    if (behind == tama::Vec2{}) return canvas;
    return canvas.through(
        {.center = canvas.bounds().center() + tama::Vec2{behind.x * cell.x, behind.y * cell.y}});
}

/// The courses of masonry into which the court has yet to grow, between two columns.
void draw_masonry(tama::Canvas& canvas, int from, int to, tama::Color color) {
    for (int y = 1; y <= paddle_row; ++y) {
        tama::Text course;
        for (int x = from; x < to; ++x)
            course.add((x + 4 * y) % 8 == 0 ? "┬" : (x + 4 * y) % 8 == 4 ? "┴" : "─");
        canvas.cells({from, y}, course, color);
    }
}

void draw_bricks(tama::Canvas& canvas, const Court& court) {
    for (int row = 0; row < std::ssize(court.bricks); ++row) {
        const tama::Color color =
            tama::mix(court.room().color, row % 2 == 0 ? tama::black : tama::white, 0.25F);
        for (int x = 0; x < grid.x; x += Court::brick_width) {
            const Vec2i place{x, Court::first_brick_row + row};
            if (court.has_brick(place)) canvas.cells(place, "▐██▌", color);
        }
    }
}

void draw_paddle(tama::Canvas canvas, const Paddle& paddle, float lit) {
    for (int offset = -Paddle::reach; offset <= Paddle::reach; ++offset) {
        const bool end = tama::abs(offset) > Paddle::reach - Paddle::end_width;
        canvas.cells({paddle.x + offset, paddle_row}, end ? "█" : "▀",
                     tama::mix(end ? tama::cyan : tama::green, tama::white, lit));
    }
}

} // namespace

void draw_centred(tama::Canvas& canvas, int row, std::string_view words, tama::Color color) {
    canvas.cells({(grid.x - static_cast<int>(words.size())) / 2, row}, words, color, tama::black);
}

View::View(const State& start) : ball_(start.ball.at), paddle_({start.paddle.x, paddle_row}) {}

void View::follow(const State& state, const tama::Tick& tick) {
    const Events& events = state.events;
    const auto count = [](int& ticks, bool restart) {
        ticks = restart ? 0 : tama::min(ticks + 1, long_ago);
    };
    count(since_bounce_, events.bounced);
    count(since_return_, events.returned);
    count(since_growth_, events.grew);
    for (Burst& crumbs : bursts_) count(crumbs.age, false);
    popups_.update();

    if (events.bounced) last_bounce_ = ball_.value();
    if (events.stepped) trail_.add(ball_.value());
    if (events.broke > 0) burst(ball_.value(), state.court.room().color);
    if (events.ate) burst(state.ball.at, tama::orange);
    if (events.ate || events.broke > 0) {
        popups_.show(middle_of(state.ball.at), tama::Text{"+", events.points},
                     {.size = cell.y,
                      .color = events.ate ? tama::orange : tama::white,
                      .rise = 2 * cell.y,
                      .life = 36});
    }
    ball_.move(tick, state.ball.at);
    paddle_.move(tick, {state.paddle.x, paddle_row});
    if (events.lost_at) {
        burst({events.lost_at->x, paddle_row}, tama::yellow);
        popups_.show(middle_of(*events.lost_at), "MISS",
                     {.size = cell.y, .color = tama::white, .rise = 3 * cell.y, .life = 70});
        trail_.clear();
        ball_.jump(state.ball.at);
    }
}

void View::burst(Vec2i at, tama::Color color) {
    bursts_[burst_count_++ % bursts_.size()] = {at, color, 0};
}

void View::draw(tama::Canvas& canvas, const State& state) const {
    const Court& court = state.court;
    draw_room(canvas, state);
    draw_bursts(canvas, court);
    draw_tail(canvas, state);
    draw_bricks(canvas, court);
    const tama::Vec2 corner = middle_of({court.first_column, first_row}) - cell / 2;
    const tama::Vec2 size = middle_of({court.last_column, paddle_row - 1}) + cell / 2 - corner;
    popups_.draw(canvas, {corner.x, corner.y, size.x, size.y});
    draw_paddle(sliding(canvas, paddle_), state.paddle,
                canvas.host().flash(fading(since_return_, 10)));
    draw_ball(canvas, state);
}

void View::draw_room(tama::Canvas& canvas, const State& state) const {
    const Court& court = state.court;
    const tama::Color color = court.room().color;
    const int left = court.first_column - 1;
    const int right = court.last_column + 1;
    draw_masonry(canvas, 0, left, tama::mix(tama::black, color, 0.3F));
    draw_masonry(canvas, right + 1, grid.x, tama::mix(tama::black, color, 0.3F));

    // What the walls have just given way to crumbles, from the old wall outward.
    const int gained =
        court.level == 0 ? 0 : court_at(court.level - 1).first_column - court.first_column;
    for (int depth = 0; depth < gained; ++depth) {
        for (int y = first_row; y <= paddle_row; ++y) {
            const int stage = (since_growth_ + 4 * depth + y * 7 % 11) / 16;
            if (stage > 2) continue;
            for (const int x : {court.first_column + depth, court.last_column - depth})
                canvas.cells({x, y}, std::array{"▓", "▒", "░"}[stage], color);
        }
    }

    // The wall rings where the ball has struck it.
    const float ringing = canvas.host().flash(fading(since_bounce_, 16));
    const auto draw_wall = [&](Vec2i place, std::string_view piece) {
        const float away = distance(middle_of(place), middle_of(last_bounce_));
        canvas.cells(place, piece,
                     tama::mix(color, tama::white, ringing * tama::max(0, 1.2F - away / 80)));
    };
    for (int x = 0; x < grid.x; ++x) {
        const bool edge = x == 0 || x == grid.x - 1;
        draw_wall({x, 0}, x != left && x != right ? "─" : !edge ? "┬" : x == left ? "┌" : "┐");
    }
    for (int y = first_row; y <= paddle_row; ++y) {
        for (const int x : {left, right}) draw_wall({x, y}, "│");
    }
}

void View::draw_bursts(tama::Canvas& canvas, const Court& court) const {
    for (const auto& [at, color, age] : bursts_) {
        if (age >= 18) continue;
        for (const Vec2i way : {Vec2i{2, 1}, {2, -1}, {-2, 1}, {-2, -1}, {3, 0}, {-3, 0}}) {
            const Vec2i place = at + way * (1 + age / 6);
            canvas.cells({tama::clamp(place.x, court.first_column, court.last_column),
                          tama::clamp(place.y, first_row, paddle_row - 1)},
                         age < 6 ? "*" : "·", color.faded(fading(age, 60)));
        }
    }
}

// The tail that it has earned is solid, and a few dots follow that.
void View::draw_tail(tama::Canvas& canvas, const State& state) const {
    for (int age = tama::min(static_cast<int>(trail_.size()), state.tail + 5) - 1; age >= 0;
         --age) {
        const bool earned = age < state.tail;
        const tama::Color color =
            earned ? tama::mix(tama::magenta, tama::orange, fading(age, longest_tail))
                   : tama::yellow.faded(0.8F * fading(age - state.tail, 7));
        canvas.cells(trail_[static_cast<std::size_t>(age)], earned ? "•" : "·", color, tama::black);
    }
}

void View::draw_ball(tama::Canvas& canvas, const State& state) const {
    // In the first rooms, a mark shows where the ball will come down.
    if (state.grows && !state.waiting && state.court.level < 2 && state.ball.at.y < paddle_row - 1)
        canvas.cells(landed(state).ball.at, "▼", tama::white, tama::black);

    if (state.food) {
        canvas.cells(*state.food, "♥", tama::red, tama::black);
        canvas.glow(middle_of(*state.food), 34, tama::red.faded(0.35F));
    }
    tama::Canvas moving = sliding(canvas, ball_);
    moving.cells(state.ball.at, missed(state) ? "×" : "●", tama::yellow, tama::black);
    moving.glow(middle_of(state.ball.at), 48, tama::yellow.faded(0.35F));
}

} // namespace squash

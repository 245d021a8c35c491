// A cell game: Snake, drawn in characters. With --display terminal, each is one of the terminal's.
#include <tama/tama.hpp>

#include <algorithm>
#include <vector>

using tama::Vec2i;

struct Snake {
    static constexpr Vec2i board{24, 17}; // in squares, each two cells wide
    static constexpr tama::Info info{.help = "Arrows: turn", .grid = {board.x * 2, board.y + 1}};

    std::vector<Vec2i> body{{5, 8}, {4, 8}, {3, 8}};
    Vec2i step{1, 0};
    Vec2i apple{12, 8};
    int score = 0;
    bool over = false;

    bool covers(Vec2i square) const { return std::ranges::count(body, square) > 0; }

    void update(tama::Tick& tick) {
        const Vec2i turn = (tick.input.axes() * 1.5F).as<int>();
        if (dot(turn, turn) == 1 && body[0] + turn != body[1]) step = turn;
        if (tick.number % 8 != 0) return;

        const Vec2i head = body[0] + step;
        if (head != apple) body.pop_back();
        over = covers(head) || head.x < 0 || head.y < 0 || head.x >= board.x || head.y >= board.y;
        body.insert(body.begin(), head);
        if (head != apple) return;
        ++score;
        apple.x = tick.random.integer(0, board.x - 1);
        apple.y = tick.random.integer(0, board.y - 1);
    }

    void draw(tama::Canvas& canvas) const {
        const auto put = [&](Vec2i square, std::string_view text, tama::Color color) {
            canvas.cells({square.x * 2, square.y + 1}, text, color);
        };
        canvas.cells({1, 0}, tama::Text{"Apples ", score}, tama::yellow);
        for (int y = 0; y < board.y; ++y) {
            for (int x = 0; x < board.x; ++x) put({x, y}, "· ", tama::grey);
        }
        for (const Vec2i square : body) put(square, "██", tama::green);
        put(apple, "██", tama::red);
    }

    void inspect(tama::Inspector& out) const { out("body", body); }
};

int main(int argc, char** argv) { return tama::run<Snake>(argc, argv); }

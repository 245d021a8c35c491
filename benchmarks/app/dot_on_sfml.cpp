// examples/first_program.cpp, written on SFML.
#include <SFML/Graphics.hpp>

int main() {
    sf::RenderWindow window{{640, 480}, "Dot"};
    window.setFramerateLimit(60);
    sf::CircleShape dot{8};
    dot.setOrigin(8, 8);
    dot.setPosition(320, 240);
    const auto held = [](sf::Keyboard::Key key) {
        return sf::Keyboard::isKeyPressed(key) ? 1.0F : 0.0F;
    };
    while (window.isOpen()) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) window.close();
        }
        const sf::Vector2f direction{held(sf::Keyboard::Right) - held(sf::Keyboard::Left),
                                     held(sf::Keyboard::Down) - held(sf::Keyboard::Up)};
        dot.move(direction * (direction.x * direction.y == 0 ? 4 : 2.828F));
        window.clear();
        window.draw(dot);
        window.display();
    }
}

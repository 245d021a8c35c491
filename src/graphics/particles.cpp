#include "graphics/canvas_access.hpp"

#include <tama/particles.hpp>

namespace tama {

Particles::Particles() : Particles(512) {}
Particles::Particles(std::size_t capacity) : particles_(capacity) {}
Particles::Particles(const Particles& other) = default;
Particles::Particles(Particles&& other) noexcept = default;
Particles& Particles::operator=(const Particles& other) = default;
Particles& Particles::operator=(Particles&& other) noexcept = default;
Particles::~Particles() = default;

void Particles::emit(Vec2 at, const Burst& burst) {
    if (particles_.empty()) return;
    for (int made = 0; made < burst.count; ++made) {
        const float heading = burst.heading + random_.between(-0.5F, 0.5F) * burst.spread;
        const Particle particle{
            .at = at,
            .velocity = toward(heading, burst.speed * random_.between(0.5F, 1)),
            .gravity = burst.gravity,
            .size = burst.size * random_.between(0.5F, 1),
            .drag = burst.drag,
            .life = max(random_.integer(burst.life / 2, burst.life), 1),
            .color = burst.color,
            .shape = burst.shape,
        };
        (live_ < particles_.size() ? particles_[live_++] : random_.pick(particles_)) = particle;
    }
}

void Particles::update() {
    Particle* next = particles_.data();
    for (const Particle& before : std::span{particles_.data(), live_}) {
        if (before.age + 1 >= before.life) continue;
        // Copying it after the changes would make the processor wait for each of them.
        const Vec2 at = before.at;
        const Vec2 move = before.velocity;
        const Vec2 velocity = move * (1 - before.drag) + before.gravity;
        const int age = before.age + 1;
        Particle& particle = *next++;
        if (&particle != &before) particle = before;
        particle.at.x = at.x + move.x;
        particle.at.y = at.y + move.y;
        particle.moved = move;
        particle.velocity.x = velocity.x;
        particle.velocity.y = velocity.y;
        particle.age = age;
    }
    live_ = static_cast<std::size_t>(next - particles_.data());
}

void Particles::draw(Canvas& canvas) const {
    const float lag = CanvasAccess{canvas}.lag();
    for (const Particle& particle : std::span{particles_.data(), live_}) {
        const Vec2 at = particle.at - particle.moved * lag;
        const float age = max(static_cast<float>(particle.age) - lag, 0);
        const float left = 1 - age / static_cast<float>(particle.life);
        const Color color = particle.color.faded(min(left * 1.5F, 1));
        const float size = particle.size * (0.3F + 0.7F * left);
        switch (particle.shape) {
        case ParticleShape::disc: canvas.disc(at, size, color); break;
        case ParticleShape::square:
            canvas.rect(Rect::around(at, {2 * size, 2 * size}), color,
                        left * 360 + particle.size * 1000);
            break;
        case ParticleShape::spark: canvas.line(at, at - particle.velocity * 3, color, size); break;
        case ParticleShape::ring:
            canvas.ring(at, particle.size * (1 - left * left), color, 1 + size / 12);
            break;
        }
    }
}

Popups::Popups() : Popups(8) {}
Popups::Popups(std::size_t capacity) : popups_(capacity) {}

void Popups::show(Vec2 at, std::string_view words, const PopupStyle& style) {
    if (popups_.empty()) return;
    popups_[oldest_] = {at, Text{words}, style, max(style.life, 0)};
    oldest_ = (oldest_ + 1) % popups_.size();
}

void Popups::update() {
    for (Popup& popup : popups_) popup.ticks_left = max(popup.ticks_left - 1, 0);
}

void Popups::draw(Canvas canvas, Rect area) const {
    const float lag = CanvasAccess{canvas}.lag();
    for (std::size_t step = 0; step < popups_.size(); ++step) {
        const auto& [at, words, style, ticks_left] = popups_[(oldest_ + step) % popups_.size()];
        if (ticks_left == 0) continue;
        const float left =
            min((static_cast<float>(ticks_left) + lag) / static_cast<float>(style.life), 1);
        const TextStyle look{.size = style.size,
                             .color = style.color.faded(min(left * 3, 1)),
                             .align = Align::center,
                             .weight = style.weight,
                             .font = style.font};
        const Rect room = Rect::around(area.center(), area.size() - canvas.measure(words, look));
        canvas.text(words, room.nearest(at - Vec2{0, style.rise * (1 - left * left)}), look);
    }
}

void Shake::update() {
    strength_ = strength_ > 0.3F ? strength_ * 0.86F : 0;
    offset_ = strength_ > 0 ? random_.direction() * strength_ : Vec2{};
}

Canvas Shake::applied_to(const Canvas& canvas) const {
    // In a terminal, a shake would rewrite every cell for no more than a blur.
    const bool wanted = canvas.host().screen_shake && canvas.terminal_cell() == Vec2{};
    if (!wanted || strength_ == 0) return canvas;
    return canvas.through({.center = canvas.bounds().center() + offset_});
}

} // namespace tama

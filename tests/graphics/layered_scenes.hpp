// Layers, effects and pixel art as both renderers are held to them, in a 200 by 150 field.
#pragma once

#include <tama/effects.hpp>
#include <tama/figures.hpp>
#include <tama/layer.hpp>

#include <functional>

namespace tama::test {

inline void draw_fruit(Canvas& canvas) {
    canvas.clear(hex(0x203050));
    canvas.disc({60, 50}, 30, orange);
    canvas.rect({100, 70, 70, 40}, green.faded(0.8F), 20);
    canvas.line({10, 140}, {190, 20}, white, 2);
    canvas.rect({20, 100, 30, 30}, magenta);
}

inline void in_pixel_art(Canvas canvas, const std::function<void(Canvas&)>& draw) {
    detail::draw_as_pixel_art(canvas, &draw, [](const void* erased, Canvas& field) {
        (*static_cast<const std::function<void(Canvas&)>*>(erased))(field);
    });
}

struct LayeredScene {
    const char* name;
    void (*draw_on_fruit)(Canvas& canvas);
};

inline const LayeredScene layered_scenes[]{
    {"narrow blur", [](Canvas& canvas) { blur(canvas, 1.5F); }},
    {"wide blur in a clip", [](Canvas& canvas) { blur(canvas.clipped({31, 17, 111, 93}), 20); }},
    {"bloom", [](Canvas& canvas) { bloom(canvas, {.strength = 2}); }},
    {"colours",
     [](Canvas& canvas) { recolor(canvas, ColorMatrix::hue(70) * ColorMatrix::contrast(1.3F)); }},
    {"crt", [](Canvas& canvas) { crt(canvas, {.curve = 0.1F}); }},
    {"ripple", [](Canvas& canvas) { ripple(canvas, {.center = {90, 60}, .radius = 13}); }},
    {"a ring under a camera",
     [](Canvas& canvas) {
         ripple(canvas.through({.zoom = 2}), {.radius = 20, .width = 20, .wavelength = 15});
     }},
    {"a light map",
     [](Canvas& canvas) {
         Layer light{canvas, {.detail = 0.3F}};
         light.clear(hex(0x303060));
         light.blended(Blend::additive).disc({80, 60}, 40, yellow);
         blur(light, 15);
         light.show(Blend::multiply);
     }},
    {"a mask, and effects one after another",
     [](Canvas& canvas) {
         Layer scene{canvas.clipped({20, 10, 150, 120})};
         scene.rect({0, 0, 200, 150}, cyan, 10);
         Layer mask{scene};
         mask.ring({100, 70}, 50, white, 20);
         mask.show(Blend::mask);
         bloom(scene);
         crt(scene);
         scene.show(Blend::normal, white.faded(0.7F));
         recolor(canvas, ColorMatrix::saturation(0.5F));
         canvas.disc({20, 20}, 10, red);
     }},
    {"a texture",
     [](Canvas& canvas) {
         Layer badge{canvas, {.size = {20, 12}}};
         badge.rect({0, 0, 10, 6}, red);
         badge.disc({14, 7}, 4, blue.faded(0.8F));
         canvas.sprite(badge.texture(), {140, 40}, {.size = {60, 36}, .angle = 30});
         canvas.tile(badge.texture(), {10, 110, 120, 30});
         canvas.through({.angle = 20}).tile(badge.texture(), {-90, -40, 70, 30});
     }},
    {"colours where the field was erased",
     [](Canvas& canvas) {
         canvas.blended(Blend::erase).disc({90, 60}, 40, white);
         recolor(canvas, ColorMatrix::contrast(-1));
     }},
    {"figures and text in pixel art",
     [](Canvas& canvas) {
         in_pixel_art(canvas.fitted({40, 30}, canvas.bounds()), [](Canvas& field) {
             field.clear(blue);
             Canvas world = field.through({.center = {20.3F, 14.6F}});
             world.flashed(red.faded(0.5F)).fill(Outline::sector({12, 12}, 9, 20, 250), yellow);
             world.blended(Blend::multiply).stroke({{3, 3}, {30, 9}, {9, 25}}, green);
             world.text("Hi", {20, 20}, {.size = 12, .outline = black.faded(0.5F)});
             field.blended(Blend::erase).fill({{0, 0}, {9, 0}, {0, 9}}, white);
         });
     }},
    {"pixel art",
     [](Canvas& canvas) {
         in_pixel_art(canvas.fitted({40, 30}, canvas.bounds()), [](Canvas& field) {
             Canvas world = field.through({.center = {20.3F, 14.6F}});
             world.rect({10, 10, 15, 8}, yellow, 25);
             world.blended(Blend::multiply).disc({20, 14}, 6, red);
             world.blended(Blend::subtract).disc({10, 8}, 5, green);
             bloom(field);
             field.rect({1, 1, 8, 3}, white);
         });
     }},
};

} // namespace tama::test

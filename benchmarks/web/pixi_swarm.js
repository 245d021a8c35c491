// swarm/swarm.cpp on PixiJS: `?count=20000`, with `&vary=angle` or the like, and with
// `&particles` for a ParticleContainer.
import * as pixi from "pixi.js";

const query = new URLSearchParams(location.search);
const [width, height] = [800, 600];

let state = 1;
/** @param {number} limit */
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return (state >>> 8) % limit;
}
/** @param {number} limit */
const fine = (limit) => below(64 * limit) / 64;
/** @param {number} least */
const from = (least) => least + below(256 - least);

/** @param {number} blue */
function tile(blue) {
  const bytes = new Uint8ClampedArray(16 * 16 * 4);
  for (let index = 0; index < 16 * 16; ++index) {
    const [x, y] = [(index % 16) - 7.5, (index >> 4) - 7.5];
    const opacity = 255 * Math.min((9 - Math.hypot(x, y)) / 3, 1);
    bytes.set([(0.7 + x / 25) * opacity, (0.7 + y / 25) * opacity, blue * opacity, opacity], 4 * index);
  }
  const resource = new Uint8Array(bytes.buffer);
  const alphaMode = "premultiplied-alpha";
  const format = "rgba8unorm";
  return new pixi.Texture({
    source: new pixi.BufferImageSource({ resource, width: 16, height: 16, format, alphaMode }),
  });
}

const renderer = new pixi.WebGLRenderer();
await renderer.init({ width, height, background: 0x101828, antialias: false, depth: false });
document.body.append(renderer.canvas);

const textures = Array.from({ length: 8 }, (_, index) => tile(1 - index / 8));
const [texture] = textures;
const parts = Array.from({ length: 16 }, (_, index) =>
  new pixi.Texture({ source: texture.source, frame: new pixi.Rectangle(index % 4, index >> 2, 13, 13) }));
const variety = query.get("vary");
const movers = Array.from({ length: Number(query.get("count")) }, () => ({
  x: fine(width),
  y: fine(height),
  dx: fine(4) - 2,
  dy: fine(4) - 2,
  tint: (from(50) << 16) | (from(50) << 8) | from(50),
  alpha: from(128) / 255,
}));

/** @param {(typeof movers)[number]} mover */
function move(mover) {
  mover.x += mover.dx;
  mover.y += mover.dy;
  if (mover.x < 0 || mover.x > width) mover.dx = -mover.dx;
  if (mover.y < 0 || mover.y > height) mover.dy = -mover.dy;
}

const [turns, flips] = [variety === "angle", variety === "flip"];

/** @param {(typeof movers)[number]} mover */
function lookOf({ tint, alpha, dx }) {
  const [red, green] = [tint >> 16, tint >> 8];
  const scaleY = variety === "size" ? (8 + (red % 16)) / 16 : 1;
  const shown = variety === "part" ? parts[(red % 4) + 4 * (green % 4)] : textures[variety === "texture" ? red % 8 : 0];
  return { texture: shown, tint, alpha, scaleX: flips && dx < 0 ? -scaleY : scaleY, scaleY };
}

// Both are retained: only what has changed is set again.
function withSprites() {
  const stage = new pixi.Container({ eventMode: "none", interactiveChildren: false });
  const sprites = movers.map(lookOf).map(({ scaleX, scaleY, ...look }) =>
    stage.addChild(new pixi.Sprite({ ...look, anchor: 0.5, scale: { x: scaleX, y: scaleY } })),
  );
  return () => {
    for (let index = 0; index < movers.length; ++index) {
      const mover = movers[index];
      const { dx } = mover;
      move(mover);
      sprites[index].position.set(mover.x, mover.y);
      if (turns) sprites[index].angle = mover.x;
      if (flips && mover.dx !== dx) sprites[index].scale.x *= -1;
    }
    return stage;
  };
}

function withParticles() {
  const stage = new pixi.ParticleContainer({ texture, dynamicProperties: { position: true, rotation: turns, vertex: flips } });
  const particles = movers.map((mover) =>
    stage.addParticle(new pixi.Particle({ ...lookOf(mover), anchorX: 0.5, anchorY: 0.5 })),
  );
  return () => {
    for (let index = 0; index < movers.length; ++index) {
      const mover = movers[index];
      const { dx } = mover;
      move(mover);
      particles[index].x = mover.x;
      particles[index].y = mover.y;
      if (turns) particles[index].rotation = mover.x * pixi.DEG_TO_RAD;
      if (flips && mover.dx !== dx) particles[index].scaleX *= -1;
    }
    return stage;
  };
}

const update = query.has("particles") ? withParticles() : withSprites();
requestAnimationFrame(function frame() {
  renderer.render(update());
  requestAnimationFrame(frame);
});

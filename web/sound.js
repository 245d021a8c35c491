// Sound goes out in short pieces, each queued to start on the sample after the one before.

/** @type {AudioContext | undefined} */
let context;
let rate = 48_000;
let speaker = 0;
/** The first sample that has not been queued, on the context's clock. */
let queued = 0;
/** How many seconds are kept queued. It grows when they run out, and shrinks slowly. */
let lead = 0.05;

// A browser allows sound only from a gesture on, and may suspend it again.
for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
  addEventListener(gesture, () => {
    if (!globalThis.AudioContext || navigator.userActivation?.isActive === false) return;
    context ??= new AudioContext({ sampleRate: rate });
    context.resume().catch(console.error);
  }, true);
}

/** @param {import("./program.js").Program} program */
export function connectSound(program) {
  speaker = 0;
  Object.assign(program.calls, {
    /** @type {(opened: number, wanted: number) => void} */
    open_speaker: (opened, wanted) => void ([speaker, rate] = [opened, wanted]),
    is_listening: () => context?.state === "running",
  });
}

/**
 * Tops up the queue; call it after each frame.
 * @param {import("./program.js").Program} program
 */
export function feedSound(program) {
  if (!speaker || context?.state !== "running") return;
  const now = Math.ceil(context.currentTime * rate);
  const margin = Math.ceil(0.005 * rate);
  const ranOut = queued < now + margin;
  lead = ranOut ? Math.min(lead + 0.01, 0.15) : Math.max(lead - 0.00002, 0.05);
  if (ranOut) queued = now + 2 * margin;
  const count = now + Math.ceil(lead * rate) - queued;
  if (count < margin) return;

  const frames = program.floats(program.runtime._tama_sound(speaker, count), 2 * count);
  const buffer = context.createBuffer(2, count, rate);
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    for (let index = 0; index < count; ++index) samples[index] = frames[2 * index + side];
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(queued / rate);
  queued += count;
}

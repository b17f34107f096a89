import { LANDING_MS } from "../dice/tumble.ts";
import type { Cue } from "./cue.ts";

/** A `knock` is a die against wood or another die, and a `note` a struck wooden bar. */
type Strike = readonly [kind: "knock" | "note", afterMs: number, hertz: number, loudness: number];

const [C, E, G, HIGH_C, HIGH_E] = [523, 659, 784, 1047, 1319];

const tune = (stepMs: number, ...notes: number[]) =>
  notes.map((hertz, step): Strike => ["note", step * stepMs, hertz, 0.2]);

/** Three dice that come down nearly together. */
const clatter = (afterMs: number, loudness: number) =>
  [0, 1, 2].map(
    (): Strike => ["knock", afterMs + Math.random() * 60, 900 + Math.random() * 1700, loudness],
  );

const SOUNDS: Record<Cue, () => Strike[]> = {
  throw: () => [...clatter(0, 0.3), ...clatter(80, 0.2)],
  // At the bounces of `tumble`.
  land: () =>
    [0.32, 0.72, 1].flatMap((part, bounce) => clatter(part * LANDING_MS - 30, 0.9 / 2 ** bounce)),
  keep: () => [["knock", 0, 1900, 0.9]],
  release: () => [["knock", 0, 1100, 0.7]],
  pick: () => [["note", 0, G, 0.08]],
  score: () => tune(70, E, HIGH_C),
  refuse: () => tune(110, 233, 196),
  cheer: () => tune(85, C, E, G, HIGH_C, HIGH_E, HIGH_C, HIGH_E),
  // It waits, because it often comes with a score.
  turn: () => [
    ["note", 300, G, 0.16],
    ["note", 420, G, 0.16],
  ],
  chat: () => [["note", 0, HIGH_E, 0.1]],
  end: () => tune(150, G, C, E, G, HIGH_C),
};

let audio: AudioContext | undefined;

function noise(context: AudioContext, hertz: number, seconds: number) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz, Q: 3 });
  return { source, output: source.connect(band) };
}

function tone(context: AudioContext, hertz: number) {
  const source = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  return { source, output: source };
}

export function play(name: Cue): void {
  audio ??= new AudioContext();
  // A phone suspends it whenever the screen is locked.
  if (audio.state !== "running") void audio.resume();
  for (const [kind, afterMs, hertz, loudness] of SOUNDS[name]()) {
    const start = audio.currentTime + afterMs / 1000;
    const seconds = kind === "knock" ? 0.07 : 0.45;
    const { source, output } = kind === "knock" ? noise(audio, hertz, seconds) : tone(audio, hertz);
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.003)
      .exponentialRampToValueAtTime(loudness / 200, start + seconds);
    output.connect(fade).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}

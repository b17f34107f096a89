import { soundOn, vibrationOn } from "../play/preferences.ts";

/** Each thing that can be heard, with how it feels: milliseconds of vibration and of pause, in turn. */
const VIBRATIONS = {
  throw: [],
  land: [18, 90, 12, 70, 8],
  keep: [10],
  release: [6],
  pick: [6],
  score: [25],
  refuse: [30, 50, 30],
  cheer: [40, 60, 40, 60, 140],
  turn: [60, 80, 60],
  chat: [20],
  end: [60, 60, 60, 60, 200],
} satisfies Record<string, number[]>;

export type Cue = keyof typeof VIBRATIONS;

let synthesiser: typeof import("./synthesiser.ts") | undefined;

/** Fetches the sounds if they are wanted, so that they can start within a tap, as Safari demands. */
export async function warmUp(): Promise<void> {
  // The game goes on in silence if they cannot be had.
  if (soundOn.get()) synthesiser ??= await import("./synthesiser.ts").catch(() => undefined);
}

/** Desktop browsers have the function too, and nothing to shake. */
export const canVibrate = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function cue(name: Cue): void {
  // Before the first tap a browser refuses both, and would play the sounds late.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (vibrationOn.get() && canVibrate()) navigator.vibrate(VIBRATIONS[name]);
  if (!soundOn.get()) return;
  if (synthesiser) synthesiser.play(name);
  else void warmUp().then(() => synthesiser?.play(name));
}

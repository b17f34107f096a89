export type { Advice, Standing } from "./advice.ts";
export { cpuMove } from "./cpu.ts";
export { type Engine, engineFor } from "./engine.ts";
export { solve } from "./exact/solve.ts";
export { SOLVED } from "./methods.ts";
export { below, type Random, seededRandom } from "./random.ts";
export { type Review, type ReviewedMove, review } from "./review.ts";
export { engineGame, onStream, playSolo, retraceSolo, type SoloGame } from "./solo.ts";

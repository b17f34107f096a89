// What a process and all its descendants use, as Linux tells it.
import { readFileSync } from "node:fs";

/** Linux counts CPU time in hundredths of a second, whatever the kernel's own tick. */
const TICKS_PER_SECOND = 100;

function overTree(pid: number, file: string, figure: (text: string) => number): number {
  try {
    const own = figure(readFileSync(`/proc/${pid}/${file}`, "utf8"));
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((all, child) => all + overTree(Number(child), file, figure), own);
  } catch (error) {
    // It ended just now.
    if (["ENOENT", "ESRCH"].includes(Object(error).code)) return 0;
    throw error;
  }
}

/** With the descendants that have ended. */
export const cpuSeconds = (pid: number) =>
  overTree(pid, "stat", (text) => {
    const ticks = text.split(") ").at(-1)?.split(" ").slice(11, 15) ?? [];
    return ticks.reduce((all, field) => all + Number(field), 0) / TICKS_PER_SECOND;
  });

/** Resident memory, with each shared page counted once. */
export const memoryBytes = (pid: number) =>
  overTree(pid, "smaps_rollup", (text) => 1024 * Number(/^Pss:\s+(\d+)/m.exec(text)?.[1]));

import { readFileSync } from "node:fs";

/** Linux counts CPU time in hundredths of a second, whatever the kernel's own tick. */
const TICKS_PER_SECOND = 100;

/** The CPU time of a process and all its descendants, those that have ended too. Linux only. */
export function cpuSeconds(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    const ticks = fields.slice(11, 15).reduce((all, field) => all + Number(field), 0);
    return children.reduce(
      (all, child) => all + cpuSeconds(Number(child)),
      ticks / TICKS_PER_SECOND,
    );
  } catch (error) {
    // It ended just now, and its parent's figure will hold it.
    if (["ENOENT", "ESRCH"].includes(Object(error).code)) return 0;
    throw error;
  }
}

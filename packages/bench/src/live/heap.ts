import type { Rig } from "../rig/rig.ts";

export const REPORTS_HEAP = {
  NODE_OPTIONS: `--expose-gc --import=${import.meta.resolve("./heap-report.js")}`,
};

/** Gives a part's heap in bytes, after a full collection. */
export function heapReader(rig: Rig) {
  const asked = new Map<string, number>();
  return async (part: string): Promise<number> => {
    const report = (asked.get(part) ?? 0) + 1;
    asked.set(part, report);
    rig.signal(part, "SIGUSR2");
    const printed = await rig.servers.get(part)?.prints(new RegExp(`heap ${report}: (\\d+) bytes`));
    return Number(printed?.[1]);
  };
}

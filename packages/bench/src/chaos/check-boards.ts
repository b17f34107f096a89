import { compare, type Finding, tally } from "./finding.ts";
import type { Site } from "./site.ts";

/** The boards' entries and the counts behind their ranks as the faults left them, against the boards after `rebuild`. */
export async function checkBoards({ sql }: Site, rebuild: () => Promise<void>): Promise<Finding[]> {
  const read = async () =>
    tally(
      (
        await sql(`select entries::text as entry from leaderboard.entries
      union all select counts::text from leaderboard.counts`)
      ).map(({ entry }) => [entry, 1]),
    );
  const before = await read();
  await rebuild();
  return [...compare("board entry", await read(), before)];
}

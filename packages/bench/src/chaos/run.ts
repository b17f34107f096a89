import { setTimeout as sleep } from "node:timers/promises";
import { below, seededRandom } from "@tixy/strategy";
import type { Rig } from "../rig/rig.ts";
import { TIXY } from "../rig/site.ts";
import { checkBoards } from "./check-boards.ts";
import { checkGames, replayAll } from "./check-games.ts";
import { checkPips } from "./check-pips.ts";
import { checkTables } from "./check-tables.ts";
import { faultsOf, makePipsPayTwice, prepareFaults } from "./faults.ts";
import type { Finding } from "./finding.ts";
import { createJournal } from "./journal.ts";
import { PARTY_SIZE, playParty } from "./party.ts";
import { Stuck, until } from "./patience.ts";
import { type Shape, type Site, startSite } from "./site.ts";

export interface Plan {
  readonly seed: number;
  readonly faults: number;
  readonly moves: number;
  readonly players: number;
  readonly payTwice: boolean;
}

const START = "2027-01-30T12:00:00Z";
/** Spread over the run. The second ends a month. */
const MIDNIGHTS = ["2027-01-30T23:59:58Z", "2027-01-31T23:59:58Z"];
const LAST_DAY = "2027-02-01";
const MORNING_AFTER = "2027-02-02T06:00:00Z";
const PENDING = /^tixy_(?:outbox_events|consumer_lag_events|parked_events){.*} (\S+)$/gm;

/** Twice in a row, since one event can set off the next. */
async function eventsHandled({ metrics }: Site): Promise<void> {
  let quiet = 0;
  await until("every event to be handled", async () => {
    const texts = await Promise.all(
      metrics.map(async (url) => (await fetch(`${url}/metrics`)).text()),
    );
    const pending = [...texts.join("\n").matchAll(PENDING)].filter(([, count]) => count !== "0");
    quiet = pending.length === 0 ? quiet + 1 : 0;
    if (pending.length > 0) throw new Error(pending.map(([line]) => line).join("\n"));
    return quiet >= 2;
  });
}

async function settle(site: Site): Promise<void> {
  await site.setTime(MORNING_AFTER);
  await eventsHandled(site);
  const settled =
    "select bool_and(settled_changes is not distinct from changes) and max(day) >= $1 as done from pips.days where day <= $1";
  await until(
    "the last day to be settled",
    async () => (await site.sql(settled, [LAST_DAY]))[0].done,
  );
  await eventsHandled(site);
}

/** Plays on one site while it suffers the plan's faults, then looks for what they have broken. */
export async function runChaos(rig: Rig, shape: Shape, plan: Plan) {
  const site = await startSite(rig, shape, START);
  await prepareFaults(site);
  if (plan.payTwice) await makePipsPayTwice(site);
  const journal = createJournal();
  const findings: Finding[] = [];
  const suffered: Record<string, number> = {};
  let [faulting, failed] = [true, false];
  const noteFailure = (error: unknown) => {
    failed = true;
    findings.push({ kind: error instanceof Stuck ? "stuck" : "lost", what: String(error) });
  };

  async function causeFaults(): Promise<void> {
    const random = seededRandom(plan.seed);
    const faults = Object.entries(faultsOf(site, random));
    const midnights = [...MIDNIGHTS];
    // Drawn without putting back, so that a short run has every kind.
    for (let done = 0, deck: typeof faults = []; done < plan.faults && !failed; done++) {
      const dueMoves = ((done + 1) * plan.moves) / (plan.faults + 1);
      await until("moves to be made", async () => failed || journal.moves >= dueMoves);
      const share = (MIDNIGHTS.length - midnights.length + 1) / (MIDNIGHTS.length + 1);
      if (midnights[0] && done >= Math.floor(share * plan.faults))
        await site.setTime(String(midnights.shift()));
      if (deck.length === 0) deck = [...faults];
      const [[name, cause]] = deck.splice(below(deck.length, random), 1) as [(typeof faults)[0]];
      console.error(`${shape}: fault ${done + 1} after ${journal.moves} moves: ${name}`);
      await cause();
      suffered[name] = (suffered[name] ?? 0) + 1;
      await sleep(below(500, random));
    }
  }

  const goesOn = () => !failed && (faulting || journal.moves < plan.moves);
  await Promise.all([
    causeFaults()
      .catch(noteFailure)
      .finally(() => (faulting = false)),
    ...Array.from({ length: Math.ceil(plan.players / PARTY_SIZE) }, (_, party) =>
      playParty(site.urls, seededRandom(plan.seed + party + 1), journal, goesOn).catch(noteFailure),
    ),
  ]);
  await settle(site).catch(noteFailure);

  const games = await replayAll(site);
  findings.push(
    ...checkGames(games, journal),
    ...(await checkPips(games, site)),
    ...(await checkTables(site, journal)),
  );
  const rebuild = async () => {
    await rig.command([TIXY, "rebuild-service", "leaderboard", "--reason", "Chaos"], site.settings);
    await eventsHandled(site);
  };
  findings.push(...(await checkBoards(site, () => rebuild().catch(noteFailure))));
  return { suffered, findings, journal, games: games.length };
}

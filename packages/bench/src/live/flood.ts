import { setTimeout as sleep } from "node:timers/promises";
import { playMoves, soloParty } from "../moves/contender.ts";
import { graphqlDealer } from "../moves/tixy.ts";
import { browserAt, DOCUMENTS, newHome } from "../rig/client.ts";
import { memoryBytes } from "../rig/cpu.ts";
import type { Rig } from "../rig/rig.ts";
import { startTixy } from "../rig/site.ts";
import { moveAtRate, percentiles } from "./latency.ts";

const PLAYERS = 3000;
const ARRIVING_TOGETHER = 50;
const FLOOD_SECONDS = 20;
/** As the web client first waits. */
const RETRY_MS = 300;

/** Far more players than the site has places for, all moving without a pause, with limits on. */
export async function flood(rig: Rig) {
  const { url } = await startTixy(rig);
  const players = [];
  while (players.length < PLAYERS) {
    const arrivals = Array.from({ length: ARRIVING_TOGETHER }, async () => {
      const browser = browserAt(url, "", newHome());
      await browser.ask(DOCUMENTS.ContinueAsGuest);
      const move = soloParty(graphqlDealer(browser));
      await move();
      return move;
    });
    players.push(...(await Promise.all(arrivals)));
  }
  await playMoves(players.slice(0, ARRIVING_TOGETHER), PLAYERS);

  const times = { answered: [] as number[], refused: [] as number[] };
  const end = performance.now() + FLOOD_SECONDS * 1000;
  await Promise.all(
    players.map(async (move) => {
      for (let start = performance.now(); start < end; start = performance.now()) {
        const outcome = await move().then(
          () => "answered" as const,
          (error: Error) => (/very busy/.test(error.message) ? "refused" : Promise.reject(error)),
        );
        times[outcome].push(performance.now() - start);
        if (outcome === "refused") await sleep(RETRY_MS);
      }
    }),
  );
  const floodGatewayMegabytes = Math.round(memoryBytes(Number(rig.pids.get("gateway"))) / 1e6);
  const floodMilliseconds = {
    answered: percentiles(times.answered),
    refused: percentiles(times.refused),
    rightAfter: percentiles(await moveAtRate(players, 200, 2)),
  };
  console.table(floodMilliseconds);
  return { floodMilliseconds, floodGatewayMegabytes };
}

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile, rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { addDays } from "@tixy/rules";
import { query } from "@tixy/testing";
import { inShifts, soloParty } from "../moves/contender.ts";
import { graphqlDealer, SHIFT_MOVES } from "../moves/tixy.ts";
import { browserAt, DOCUMENTS, signUp } from "../rig/client.ts";
import { loopback, type Rig } from "../rig/rig.ts";
import { TIXY } from "../rig/site.ts";
import { median } from "./operations.ts";
import type { Population } from "./population.ts";

const MOVE_EVERY_MS = 20;
const LOOK_EVERY_MS = 500;

/** Plays on at a steady pace. Gives the times of the moves, and from each last move to its pips. */
async function playWhile(url: string, isOn: () => boolean) {
  const [moves, pips]: [number[], number[]] = [[], []];
  async function newPlayer() {
    const browser = await signUp(url);
    const dealer = graphqlDealer(browser);
    return soloParty({
      ...dealer,
      async move(before, made) {
        const started = performance.now();
        const game = await dealer.move(before, made);
        moves.push(performance.now() - started);
        if (!game.finished) return game;
        const paid = () => browser.ask<{ pips: object[] }>(DOCUMENTS.PipsOfGame, { id: game.id });
        while ((await paid()).pips.length === 0) await sleep(MOVE_EVERY_MS);
        pips.push(performance.now() - started);
        return game;
      },
    });
  }
  const move = await inShifts(newPlayer, SHIFT_MOVES.solo);
  while (isOn()) await move().then(() => sleep(MOVE_EVERY_MS));
  return { moves, pips };
}

/**
 * Settles a copy of a seeded eve, while a game is being played. The site runs in one process, on the
 * log in PostgreSQL, because Kafka's stand-in keeps too little to hold a night's totals.
 */
export async function timeOvernight(rig: Rig, eve: string, { players, today }: Population) {
  const copy = `${eve}-copy`;
  await rm(copy, { recursive: true, force: true });
  rig.onStop(() => rm(copy, { recursive: true, force: true }));
  // Unlike fs.cp, this keeps the owner, on which PostgreSQL insists.
  execFileSync("cp", ["-a", eve, copy]);
  const databaseUrl = await rig.postgres(copy);
  const url = await loopback();
  const settings = { DATABASE_URL: databaseUrl, PORT: new URL(url).port };
  const { pid } = await rig.node("tixy", [TIXY, "start"], settings);

  async function until(condition: string) {
    for (;;) {
      const [row] = await query(databaseUrl, condition);
      if (row) return row;
      await sleep(LOOK_EVERY_MS);
    }
  }
  async function night() {
    await query(databaseUrl, "update pips.days set expected = received where day = $1", [
      addDays(today, -1),
    ]);
    const { seconds, lines, ran_at: ranAt } = await until("select * from pips.runs");
    // All but the last in each of the two rankings have beaten someone.
    assert.equal(lines, 2 * (players - 1));
    await until(`select where not exists (select from pips.outbox) and (
      select position from event_log.offsets where consumer_group = 'tixy.leaderboard' and topic = 'tixy.pips'
    ) = (select max(position) from event_log.messages where topic = 'tixy.pips')`);
    return {
      runSeconds: seconds as number,
      withBoardsSeconds: seconds + (Date.now() - ranAt) / 1000,
    };
  }

  let isOn = true;
  const [times, { moves, pips }] = await Promise.all([
    night().finally(() => {
      isOn = false;
    }),
    playWhile(url, () => isOn),
  ]);
  const { totalCount } = await browserAt(url).ask<{ totalCount: number }>(
    "{ board(kind: PIPS) { totalCount } }",
  );
  assert.equal(totalCount, players);
  const peak = /VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, "utf8"))?.[1];
  await rig.stop();
  return {
    players,
    ...times,
    peakMegabytes: (Number(peak) * 1024) / 1e6,
    medianMoveMs: median(moves),
    slowestMoveMs: Math.max(...moves),
    slowestPipsMs: pips.length > 0 ? Math.max(...pips) : Number.NaN,
  };
}

import assert from "node:assert/strict";
import { type Day, sum } from "@tixy/rules";
import { browserAt, DOCUMENTS } from "../rig/client.ts";
import { cpuSeconds } from "../rig/cpu.ts";
import { loopback, type Rig } from "../rig/rig.ts";

/** The same page in other words. The site compiles only its own client's documents. */
const A_STRANGERS = String(DOCUMENTS.BoardRows).replace("BoardRows", "TopFifty");
const READERS = 16;
const WARM_UP_PAGES = 2000;
const SLICE_PAGES = 400;
const SLICES = 6;

async function startStock(rig: Rig, DATABASE_URL: string): Promise<string> {
  async function serve(name: string, script: string, settings: object) {
    const url = await loopback();
    await rig.node(name, [new URL(script, import.meta.url), name], {
      ...settings,
      PORT: new URL(url).port,
    });
    return { name, url };
  }
  const subgraphs = ["boards", "names"].map((name) =>
    serve(name, "stock-board.js", { DATABASE_URL }),
  );
  const SUBGRAPHS = JSON.stringify(await Promise.all(subgraphs));
  return (await serve("gateway", "../rig/stock-gateway.js", { SUBGRAPHS })).url;
}

interface Site {
  readonly rig: Rig;
  readonly url: string;
  readonly databaseUrl: string;
}

/** CPU per page in microseconds, over all of a contender's processes. Both read one PostgreSQL. */
export async function costOfTopFifty(site: Site, stockRig: Rig, on: Day) {
  const stockUrl = await startStock(stockRig, site.databaseUrl);
  const variables = { kind: "DAILY", variant: "TIXY", period: "DAY", on };
  const contender = (url: string, pids: number[], document = DOCUMENTS.BoardRows) => {
    const browser = browserAt(url);
    return { read: () => browser.ask<{ nodes: object[] }>(document, variables), pids, seconds: 0 };
  };
  const [own, postgres] = [[...site.rig.pids.values()], Number(site.rig.pids.get("postgres"))];
  const [tixy, stranger] = [contender(site.url, own), contender(site.url, own, A_STRANGERS)];
  const stock = contender(stockUrl, [...stockRig.pids.values(), postgres]);
  // The stock gateway can send on a connection just as its subgraph closes it for being idle.
  const readOnce = stock.read;
  stock.read = () => readOnce().catch(readOnce);
  const { nodes } = await tixy.read();
  assert.equal(nodes.length, 50);
  assert.deepEqual((await stock.read()).nodes, nodes);

  for (let slice = -1; slice < SLICES; slice++) {
    for (const one of [tixy, stranger, stock]) {
      let left = slice < 0 ? WARM_UP_PAGES : SLICE_PAGES;
      const before = sum(one.pids.map(cpuSeconds));
      await Promise.all(
        Array.from({ length: READERS }, async () => {
          while (left-- > 0) await one.read();
        }),
      );
      if (slice >= 0) one.seconds += sum(one.pids.map(cpuSeconds)) - before;
    }
  }
  const perPage = (seconds: number) => Math.round((1e6 * seconds) / SLICES / SLICE_PAGES);
  return {
    tixy: perPage(tixy.seconds),
    stranger: perPage(stranger.seconds),
    stock: perPage(stock.seconds),
  };
}

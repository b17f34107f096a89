import assert from "node:assert/strict";
import { type Day, sum } from "@tixy/rules";
import { browserAt, DOCUMENTS, newHome } from "../rig/client.ts";
import { cpuSeconds } from "../rig/cpu.ts";
import { loopback, type Rig } from "../rig/rig.ts";

/** The same page in other words. The site compiles only its own client's documents. */
const A_STRANGERS = String(DOCUMENTS.BoardRows).replace("BoardRows", "TopFifty");
const READERS = 32;
const WARM_UP_PAGES = 4000;
const SLICE_PAGES = 1000;
const SLICES = 4;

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
  const contender = (
    url: string,
    pids: number[],
    readers: number,
    document = DOCUMENTS.BoardRows,
  ) => {
    const browser = browserAt(url, "", newHome());
    const read = () => browser.ask<{ nodes: object[] }>(document, variables);
    // The stock gateway can send on a connection just as its subgraph closes it for being idle.
    return { read: url === stockUrl ? () => read().catch(read) : read, pids, readers, seconds: 0 };
  };
  const [own, postgres] = [[...site.rig.pids.values()], Number(site.rig.pids.get("postgres"))];
  const stockPids = [...stockRig.pids.values(), postgres];
  const contenders = {
    tixy: contender(site.url, own, READERS),
    stranger: contender(site.url, own, READERS, A_STRANGERS),
    stock: contender(stockUrl, stockPids, READERS),
    tixyAlone: contender(site.url, own, 1),
    stockAlone: contender(stockUrl, stockPids, 1),
  };
  const { tixy, stock } = contenders;
  const { nodes } = await tixy.read();
  assert.equal(nodes.length, 50);
  assert.deepEqual((await stock.read()).nodes, nodes);

  for (let slice = -1; slice < SLICES; slice++) {
    for (const one of Object.values(contenders)) {
      let left = slice < 0 && one.readers > 1 ? WARM_UP_PAGES : SLICE_PAGES;
      const before = sum(one.pids.map(cpuSeconds));
      await Promise.all(
        Array.from({ length: one.readers }, async () => {
          while (left-- > 0) await one.read();
        }),
      );
      if (slice >= 0) one.seconds += sum(one.pids.map(cpuSeconds)) - before;
    }
  }
  const perPage = (seconds: number) => Math.round((1e6 * seconds) / SLICES / SLICE_PAGES);
  return Object.fromEntries(
    Object.entries(contenders).map(([name, { seconds }]) => [name, perPage(seconds)]),
  ) as Record<keyof typeof contenders, number>;
}

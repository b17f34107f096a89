import assert from "node:assert/strict";
import { type Day, sum } from "@tixy/rules";
import { playMoves } from "../moves/contender.ts";
import { type Browser, browserAt, DOCUMENTS, newHome } from "../rig/client.ts";
import { cpuSeconds } from "../rig/cpu.ts";
import { loopback, type Rig } from "../rig/rig.ts";
import { BOARDS } from "./reading.ts";
import { anyOf } from "./stage.ts";

/** The same page in other words. The site compiles only its own client's documents. */
const A_STRANGERS = String(DOCUMENTS.BoardRows).replace("BoardRows", "TopFifty");
const EVERY_BOARD = Object.values(BOARDS);
const READERS = 32;
const WARM_UP_PAGES = 12_000;
const SLICE_PAGES = 1500;
const SLICES = 3;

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

/** The ways of reading that are compared. The first gives the headline figure. */
const WAYS = [
  { way: `${READERS} readers, on boards drawn at random`, readers: READERS, boards: EVERY_BOARD },
  { way: `${READERS} readers, all on the Daily's board`, readers: READERS, boards: [BOARDS.daily] },
  { way: "one reader", readers: 1, boards: EVERY_BOARD },
  {
    way: `${READERS} readers, with a document of their own`,
    readers: READERS,
    boards: EVERY_BOARD,
    document: A_STRANGERS,
  },
];

/** CPU per page in microseconds, over all of a contender's processes. Both read one PostgreSQL. */
export async function costOfTopFifty(site: Site, stockRig: Rig, on: Day) {
  const stockUrl = await startStock(stockRig, site.databaseUrl);
  const postgres = Number(site.rig.pids.get("postgres"));
  const [ours, theirs] = [site.url, stockUrl].map((url) => browserAt(url, "", newHome())) as [
    Browser,
    Browser,
  ];
  const page = (
    { ask }: Browser,
    [kind, variant, period]: readonly string[] = [],
    document = DOCUMENTS.BoardRows,
  ) => ask<{ nodes: object[] }>(document, { kind, variant, period, on });
  for (const board of EVERY_BOARD) assert.equal((await page(ours, board)).nodes.length, 50);
  assert.deepEqual(
    (await page(theirs, BOARDS.daily)).nodes,
    (await page(ours, BOARDS.daily)).nodes,
  );

  async function spent(
    pids: number[],
    readers: number,
    pages: number,
    read: () => Promise<unknown>,
  ) {
    const before = sum(pids.map(cpuSeconds));
    await playMoves(Array(readers).fill(read), pages);
    return (1e6 * (sum(pids.map(cpuSeconds)) - before)) / pages;
  }
  async function slice({ readers, boards, document }: (typeof WAYS)[number], pages: number) {
    const home = browserAt(site.url, "", newHome());
    return {
      tixy: await spent([...site.rig.pids.values()], readers, pages, () =>
        page(home, anyOf(boards), document),
      ),
      stock: await spent([...stockRig.pids.values(), postgres], readers, pages, () =>
        page(theirs, anyOf(boards), document),
      ),
    };
  }

  const rows = [];
  for (const way of WAYS) {
    await slice(way, rows.length === 0 ? WARM_UP_PAGES : SLICE_PAGES);
    const slices = [];
    while (slices.length < SLICES) slices.push(await slice(way, SLICE_PAGES));
    const tixy = Math.round(sum(slices.map((one) => one.tixy)) / SLICES);
    const stock = Math.round(sum(slices.map((one) => one.stock)) / SLICES);
    rows.push({ way: way.way, tixy, stock, share: tixy / stock });
  }
  return rows;
}

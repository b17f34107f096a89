import { randomUUID } from "node:crypto";
import { browserAt, newHome, postJson } from "../../rig/client.ts";
import { installExtras } from "../../rig/extras.ts";
import { loopback, type Rig } from "../../rig/rig.ts";
import { type Contender, type GameSeen, soloParty } from "../contender.ts";
import { graphqlDealer } from "../tixy.ts";
import { cookieFor } from "./games.ts";

const BOARDGAME_IO = new URL("../../../peers/", import.meta.url);

async function serve(rig: Rig, name: string, script: URL, settings: object): Promise<string> {
  const url = await loopback();
  await rig.node(name, [script], { ...settings, PORT: new URL(url).port });
  return url;
}

const near = (path: string) => new URL(path, import.meta.url);

export async function floor(rig: Rig): Promise<Contender> {
  const url = await serve(rig, "server", near("floor-server.js"), {
    DATABASE_URL: await rig.postgres(),
  });
  return {
    async solo() {
      const dispatcher = newHome();
      const post = async (path: string, body: object) =>
        (await postJson<GameSeen>(url + path, body, { dispatcher })).answer;
      return soloParty({
        start: () => post("/start", {}),
        move: ({ id, mySeat }, move) => post("/move", { id, number: mySeat.move, move }),
      });
    },
  };
}

export async function stockApollo(rig: Rig): Promise<Contender> {
  const game = await serve(rig, "game", near("stock-subgraph.js"), {
    DATABASE_URL: await rig.postgres(),
  });
  const settings = {
    SECRET: randomUUID(),
    SUBGRAPHS: JSON.stringify([{ name: "game", url: game }]),
  };
  const url = await serve(rig, "gateway", near("../../rig/stock-gateway.js"), settings);
  return {
    solo: async () =>
      soloParty(graphqlDealer(browserAt(url, cookieFor(randomUUID(), settings.SECRET), newHome()))),
  };
}

export async function boardgameIo(rig: Rig): Promise<Contender> {
  installExtras(BOARDGAME_IO, "boardgame.io");
  const script = new URL("server.mjs", BOARDGAME_IO);
  const url = await serve(rig, "server", script, { DATABASE_URL: await rig.postgres() });
  return (await import(new URL("players.mjs", BOARDGAME_IO).href)).playersAt(url);
}

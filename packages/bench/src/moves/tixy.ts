import { randomUUID } from "node:crypto";
import { type Browser, DOCUMENTS, signUp } from "../rig/client.ts";
import type { Rig } from "../rig/rig.ts";
import { startTixy } from "../rig/site.ts";
import { type Contender, type Dealer, soloParty } from "./contender.ts";

/** Plays with the web client's own documents. */
export function graphqlDealer({ ask }: Browser): Dealer {
  return {
    start: () => ask(DOCUMENTS.StartGame, { variant: "TIXY", requestId: randomUUID() }),
    move: ({ id, mySeat }, { type, ...move }) =>
      ask(type === "roll" ? DOCUMENTS.Roll : DOCUMENTS.Score, {
        gameId: id,
        move: mySeat.move,
        ...move,
      }),
  };
}

export async function tixy(rig: Rig): Promise<Contender> {
  const { url } = await startTixy(rig);
  return { solo: async () => soloParty(graphqlDealer(await signUp(url))) };
}

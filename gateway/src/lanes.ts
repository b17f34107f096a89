import { batched, type KnownDocument, type Platform, type Run, SIZES } from "@tixy/service-kit";
import { type DocumentNode, getOperationAST, print } from "graphql";
import { ownDocuments } from "./own-documents.ts";

const BATCHES = {
  most: SIZES.runsPerBatch,
  patienceMs: 10,
  gapMs: 5,
};

type Ticket = readonly [KnownDocument, Run];

/**
 * Gives the way on which a document's runs travel to its service, in batches. A batch is as slow as
 * its slowest run, so each document has a lane to itself. Only the web client's mutations share one.
 */
export function createLanes({ link }: Platform) {
  const isOwn = ownDocuments();
  const shared = new Map<string, ReturnType<typeof openLane>>();

  function openLane(service: string) {
    return batched(async (tickets: readonly Ticket[]) => {
      const documents = [...new Set(tickets.map(([document]) => document))];
      const runs = tickets.map(([document, run]) => [documents.indexOf(document), run] as const);
      return (await link(service).postBatch({ documents, runs })).split("\n");
    }, BATCHES);
  }

  return (service: string, document: DocumentNode): ((run: Run) => Promise<string>) => {
    const known = { query: print(document), own: isOwn(document) };
    const shares = known.own && getOperationAST(document)?.operation === "mutation";
    const lane = (shares && shared.get(service)) || openLane(service);
    if (shares) shared.set(service, lane);
    return (run) => lane([known, run]);
  };
}

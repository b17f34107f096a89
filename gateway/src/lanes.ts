import { batched, type KnownDocument, type Platform, type Run, SIZES } from "@tixy/service-kit";
import { type DocumentNode, getOperationAST, print } from "graphql";
import { ownDocuments } from "./own-documents.ts";

const BATCHES = {
  most: SIZES.runsPerBatch,
  patienceMs: 10,
  gapMs: 5,
};

type Ticket = readonly [KnownDocument, Run, onAnswer: (answer: string) => void];

/**
 * Gives the way on which a document's runs travel to its service, in batches. Each document has a
 * lane to itself, except that the web client's mutations share one. A run that the service does not
 * answer gives undefined.
 */
export function createLanes({ link }: Platform) {
  const isOwn = ownDocuments();
  const shared = new Map<string, ReturnType<typeof openLane>>();

  function openLane(service: string) {
    return batched(async (tickets: readonly Ticket[]) => {
      const documents = [...new Set(tickets.map(([document]) => document))];
      const runs = tickets.map(([document, run]) => [documents.indexOf(document), run] as const);
      await link(service).postBatch({ documents, runs }, (run, text) => tickets[run]?.[2](text));
      return tickets.map(() => undefined);
    }, BATCHES);
  }

  return (service: string, document: DocumentNode): ((run: Run) => Promise<string | undefined>) => {
    const known = { query: print(document), own: isOwn(document) };
    const shares = known.own && getOperationAST(document)?.operation === "mutation";
    const lane = (shares && shared.get(service)) || openLane(service);
    if (shares) shared.set(service, lane);
    return (run) =>
      new Promise((resolve) => lane([known, run, resolve]).then(resolve, () => resolve(undefined)));
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import {
  type Caller,
  type Dependencies,
  failure,
  requireAccount,
  SIZES,
  sendOrder,
} from "@tixy/service-kit";
import type { OpsAction, OpsNights, Resolvers } from "../generated/resolvers.ts";
import { type PublicPlayer, playerById } from "../players.ts";
import type { Tables } from "../tables.ts";
import { auditPage, runningEntries } from "./audit.ts";
import { beginAction, type Form, followAction } from "./desk.ts";
import { describeParts } from "./health.ts";
import { topResults } from "./top-results.ts";
import type { Vitals } from "./vitals.ts";

/** An action that takes longer is answered as running, and the service's job goes on with it. */
const FOLLOW_MS = 1500;
/** The same for a single step, which may be waiting on a service that hangs. */
const PATIENCE_MS = 6000;

export function operatorResolvers(
  dependencies: Dependencies<Tables>,
  vitals: Vitals,
  publicPlayer: (id: string) => Promise<PublicPlayer>,
) {
  const { db } = dependencies;
  const players = db.selectFrom("players").selectAll().limit(SIZES.page);

  /** Read afresh each time, so that a revoked role ends at once. */
  async function requireOperator(caller: Caller) {
    const account = await playerById(db, requireAccount(caller).id);
    if (!account?.operator) throw failure("FORBIDDEN", "This is for the site's operators.");
    return account;
  }

  const taking =
    <Action extends OpsAction>(action: Action) =>
    async (_: unknown, form: Form<Action>, caller: Caller) => {
      const { id: operatorId } = await requireOperator(caller);
      const entry = await beginAction(dependencies, { operatorId }, action, form);
      const deadline = performance.now() + FOLLOW_MS;
      return Promise.race([
        followAction(dependencies, entry, () => performance.now() < deadline),
        sleep(PATIENCE_MS, entry, { ref: false }),
      ]);
    };

  return {
    Query: { ops: (_, __, caller) => requireOperator(caller) },
    Mutation: {
      grantOperator: taking("GRANT_OPERATOR"),
      revokeOperator: taking("REVOKE_OPERATOR"),
      renamePlayer: taking("RENAME_PLAYER"),
      suspendPlayer: taking("SUSPEND_PLAYER"),
      liftSuspension: taking("LIFT_SUSPENSION"),
      voidGame: taking("VOID_GAME"),
      correctPips: taking("CORRECT_PIPS"),
      replayParked: taking("REPLAY_PARKED"),
      runOvernight: taking("RUN_OVERNIGHT"),
      rebuildService: taking("REBUILD_SERVICE"),
      demoSeason: taking("DEMO_SEASON"),
    },
    Ops: {
      parts: () => describeParts(dependencies, vitals),
      nights: () => sendOrder<OpsNights>(dependencies, { service: "pips", command: "nights" }),
      topResults: (_, wanted) => topResults(dependencies, wanted),
      operators: () => players.where("operator", "=", true).orderBy("nameKey").execute(),
      suspended: () =>
        players.where("suspendedAt", "is not", null).orderBy("suspendedAt", "desc").execute(),
      running: () => runningEntries(db),
      audit: (_, page) => auditPage(db, page),
    },
    OpsResult: { player: ({ playerId }) => publicPlayer(playerId) },
    OpsEntry: {
      operator: ({ operatorId }) => (operatorId ? publicPlayer(operatorId) : null),
      player: ({ playerId }) => (playerId ? publicPlayer(playerId) : null),
    },
  } satisfies Resolvers;
}

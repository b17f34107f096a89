import { randomUUID } from "node:crypto";
import { lock } from "@tixy/events";
import {
  badInput,
  checkRequestId,
  type Dependencies,
  derivedId,
  failure,
  SESSIONS_CHANGED,
  SIZES,
} from "@tixy/service-kit";
import type { OpsAction } from "../generated/resolvers.ts";
import type { Tables } from "../tables.ts";
import { type AuditEntry, entries } from "./audit.ts";
import { fillWithDemonstration } from "./demonstration.ts";
import type { Occasion, Plan } from "./plan.ts";
import * as players from "./player-actions.ts";
import * as services from "./service-actions.ts";
import { type Step, takeTurn } from "./steps.ts";

const ACTIONS = {
  GRANT_OPERATOR: players.grantOperator,
  REVOKE_OPERATOR: players.revokeOperator,
  RENAME_PLAYER: players.renamePlayer,
  SUSPEND_PLAYER: players.suspendPlayer,
  LIFT_SUSPENSION: players.liftSuspension,
  RESET_LINK: players.resetLink,
  VOID_GAME: services.voidGame,
  CORRECT_PIPS: services.correctPips,
  REPLAY_PARKED: services.replayParked,
  RUN_OVERNIGHT: services.runOvernight,
  REBUILD_SERVICE: services.rebuildService,
  DEMO_SEASON: fillWithDemonstration,
} satisfies Record<OpsAction, (occasion: Occasion, form: never) => Promise<Plan>>;

export type Form<Action extends OpsAction> = (Parameters<(typeof ACTIONS)[Action]> extends [
  unknown,
  infer Own,
]
  ? Own
  : unknown) & { readonly reason: string; readonly requestId?: string | null | undefined };

export type Actor =
  | { readonly operatorId: string; readonly shellUser?: undefined }
  | { readonly shellUser: string; readonly operatorId?: undefined };

function readReason(text: string): string {
  const reason = text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
  if (!reason) throw badInput("reason", "Say why.");
  if ([...reason].length <= SIZES.messageCharacters) return reason;
  throw badInput("reason", `A reason has at most ${SIZES.messageCharacters} characters.`);
}

/** The one way to an operator's action, from the page or a shell. None begins without its entry. */
export async function beginAction<Action extends OpsAction>(
  { outbox, clock, live, log }: Dependencies<Tables>,
  actor: Actor,
  action: Action,
  form: Form<Action>,
): Promise<AuditEntry> {
  const { requestId } = form;
  checkRequestId(requestId);
  const reason = readReason(form.reason);
  const id = requestId ? derivedId(action, String(actor.operatorId), requestId) : randomUUID();

  const entry = await outbox.transaction(async (transaction, emit) => {
    await lock(transaction, "operators' actions");
    const earlier = await entries(transaction).where("id", "=", id).executeTakeFirst();
    if (earlier) return earlier;
    const now = clock();
    const occasion = { transaction, emit, now, id, reason, operatorId: actor.operatorId };
    const { orders = [], ...plan }: Plan = await ACTIONS[action](occasion, form as never);
    const state = orders.length > 0 ? "RUNNING" : "DONE";
    return transaction
      .insertInto("audit")
      .values({
        id,
        at: now,
        ...actor,
        action,
        reason,
        ...plan,
        state,
        orders: JSON.stringify(orders),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  log.info({ entry: id, action }, "An operator has acted");
  if (entry.playerId) await live.signal(SESSIONS_CHANGED, entry.playerId);
  return entry;
}

/**
 * Takes an action's steps until it ends, meets an outage, or `goOn` says no. The site takes what
 * is left. A refusal is thrown.
 */
export async function followAction(
  dependencies: Dependencies<Tables>,
  begun: AuditEntry,
  goOn: (entry: AuditEntry) => boolean,
): Promise<AuditEntry> {
  let step: Step | undefined = { entry: begun };
  while (step?.entry.state === "RUNNING" && !step.obstacle && goOn(step.entry)) {
    step = await takeTurn(dependencies, begun.id);
  }
  const { entry = begun, obstacle } = step ?? {};
  if (entry.state === "FAILED") throw obstacle ?? failure("BAD_USER_INPUT", String(entry.outcome));
  return entry;
}

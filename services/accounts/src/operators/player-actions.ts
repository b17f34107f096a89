import { badInput } from "@tixy/service-kit";
import { nameColumns, nameLooksTaken, nameTaken, readName } from "../names.ts";
import { playerByName, updateAndAnnounce, updatePlayer } from "../players.ts";
import { spendResetLinks } from "../reset-links.ts";
import { endSessionsOf } from "../sessions.ts";
import { lockAccount, type Occasion, type Plan } from "./plan.ts";

interface Whom {
  readonly player: string;
}

export async function grantOperator({ transaction }: Occasion, { player }: Whom): Promise<Plan> {
  const { id, suspendedAt } = await lockAccount(transaction, player);
  if (suspendedAt) throw badInput("player", "That account is suspended. Lift that first.");
  await updatePlayer(transaction, id, { operator: true });
  return { playerId: id, outcome: "The account has the operator role." };
}

export async function revokeOperator(occasion: Occasion, { player }: Whom): Promise<Plan> {
  const { transaction, operatorId } = occasion;
  const { id, operator } = await lockAccount(transaction, player);
  if (!operator) throw badInput("player", "That account is not an operator.");
  if (id === operatorId) {
    throw badInput("player", "Only another operator, or the tixy command, can revoke your role.");
  }
  await updatePlayer(transaction, id, { operator: false });
  return { playerId: id, outcome: "The account no longer has the operator role." };
}

export async function renamePlayer(
  occasion: Occasion,
  form: Whom & { name: string },
): Promise<Plan> {
  const { transaction } = occasion;
  const { id, name: before } = await lockAccount(transaction, form.player);
  const name = readName(form.name);
  const holder = await playerByName(transaction, name);
  if (holder && holder.id !== id) throw nameTaken();
  await updateAndAnnounce(occasion, id, nameColumns(name)).catch((error: unknown) => {
    throw ["name_taken", "look_taken"].includes(Object(error).constraint)
      ? nameLooksTaken()
      : error;
  });
  return { playerId: id, detail: `${before} → ${name}`, outcome: "The player is renamed." };
}

export async function suspendPlayer(
  { transaction, now }: Occasion,
  { player }: Whom,
): Promise<Plan> {
  const { id, operator, suspendedAt } = await lockAccount(transaction, player);
  if (operator) throw badInput("player", "That account is an operator. Revoke the role first.");
  await updatePlayer(transaction, id, { suspendedAt: suspendedAt ?? now });
  await endSessionsOf(transaction, id);
  await spendResetLinks(transaction, id);
  return { playerId: id, outcome: "The account is suspended, and signed out everywhere." };
}

export async function liftSuspension({ transaction }: Occasion, { player }: Whom): Promise<Plan> {
  const { id, suspendedAt } = await lockAccount(transaction, player);
  if (!suspendedAt) throw badInput("player", "That account is not suspended.");
  await updatePlayer(transaction, id, { suspendedAt: null });
  return { playerId: id, outcome: "The player can sign in again." };
}

/** Only records it. The link is a secret, so the command makes it and no entry holds it. */
export async function resetLink({ transaction }: Occasion, { player }: Whom): Promise<Plan> {
  const { id, suspendedAt } = await lockAccount(transaction, player);
  if (suspendedAt) throw badInput("player", "That account is suspended. Lift that first.");
  return { playerId: id, outcome: "A password reset link was printed." };
}

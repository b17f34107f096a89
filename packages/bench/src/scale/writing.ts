import { randomBytes } from "node:crypto";
import { VARIANTS } from "@tixy/rules";
import { PASSWORD } from "./population.ts";
import { type Actor, newToken, type Scene, type Stage } from "./stage.ts";

// The scenes that change something.

interface Made {
  readonly id: string;
}

const freshName = () => `New ${randomBytes(6).toString("hex")}`;

const START = `mutation ($variant: Variant!, $practice: Boolean, $cpus: [CpuLevel!], $teams: Boolean) {
  startGame(variant: $variant, practice: $practice, cpus: $cpus, teams: $teams) { id }
}`;

/** A whole game of the shortest variant, one roll a turn. */
async function playThrough(player: Actor, whose: string): Promise<string> {
  const { id: gameId } = await player.timed<Made>("StartGame", { variant: "KIDS_YATZY" }, START);
  const boxes = [...VARIANTS.KIDS_YATZY.boxes.keys()];
  for (const [turn, box] of boxes.entries()) {
    await player.timed("Roll", { gameId, move: 2 * turn, keep: [] });
    const label = turn === boxes.length - 1 ? `Score, ${whose} last of a game` : "Score";
    await player.timed(label, { gameId, move: 2 * turn + 1, box });
  }
  return gameId;
}

const play: Scene = async (stage) => {
  await playThrough(await stage.anyVeteran(), "a veteran's");
  const player = await stage.anyWithFifth(2);
  await player.timed("RePlay", { gameId: await playThrough(player, "anyone's") });
  await player.timed("StartDaily");
  async function rolled(kind: object) {
    const { id: gameId } = await player.ask<Made>(START, { variant: "YATZY", ...kind });
    await player.ask("Roll", { gameId, move: 0, keep: [] });
    return { gameId, move: 1 };
  }
  const practice = await rolled({ practice: true });
  await player.timed(
    "Hint",
    practice,
    "query ($gameId: ID!) { hint(gameId: $gameId) { expected } }",
  );
  await player.timed("AbandonGame", practice);
  await player.timed("Score, and a CPU's turn", {
    ...(await rolled({ cpus: ["HARD"] })),
    box: "chance",
  });
  await player.timed("ChooseKeep", { ...(await rolled({ teams: true })), keep: [0] });
};

async function twoPlayers(stage: Stage): Promise<[Actor, Actor]> {
  const [one, other] = [await stage.anyPlayer(), await stage.anyPlayer()];
  return one.id === other.id ? twoPlayers(stage) : [one, other];
}

const table: Scene = async (stage) => {
  const [host, guest] = await twoPlayers(stage);
  const rules = {
    variant: "YATZY",
    teams: false,
    sameDice: true,
    commentator: false,
    pace: "LIVE",
  };
  const { id: tableId } = await host.timed<Made>("CreateTable", { ...rules, invite: [] });
  const aim = { tableId, playerId: guest.id };
  await host.timed("InviteToTable", { tableId, name: guest.name });
  await host.timed("Uninvite", aim);
  const { code } = await host.timed<{ code: string }>("Table", { id: tableId });
  await guest.timed("Invitation", { tableId, code });
  await guest.timed("JoinTable", { tableId, code });
  await host.timed("StartTable", { tableId });
  await guest.timed("Say", { tableId, text: "Good luck" });
  await host.timed("Messages", { tableId, last: 50 });
  await host.timed("LiveGame", { id: tableId });
  await host.timed("Nudge", aim);
  await stage.sql(
    "update social.nudges set waiting_since = now() - interval '1 hour' where table_id = $1",
    tableId,
  );
  await host.timed("VoteToRemove", aim);
  await host.ask("AbandonGame", { gameId: tableId });
  await host.timed("LeaveTable", { tableId: (await host.timed<Made>("Rematch", { tableId })).id });
};

const contacts: Scene = async (stage) => {
  const [player, { id: playerId }] = await twoPlayers(stage);
  await player.timed("Befriend", { playerId });
  await player.timed("Unfriend", { playerId });
  await player.timed("SetMuted", { playerId, muted: true });
  await player.timed("SetBlocked", { playerId, blocked: true });
  await player.ask("SetBlocked", { playerId, blocked: false });
};

const account: Scene = async (stage) => {
  const [newcomer, returning] = [stage.visitor(), stage.visitor()];
  const [name, password] = [freshName(), PASSWORD];
  await newcomer.timed("ContinueAsGuest");
  await newcomer.timed("SignUp", {
    name,
    email: `${name.slice(4)}@example.org`,
    password,
    sharing: true,
  });
  await newcomer.timed("SignOut");

  const player = await stage.anyPlayer();
  await returning.timed("SignIn", { login: player.name, password });
  await returning.timed("SetSharing", { sharing: false });
  await returning.timed("ChangePassword", { currentPassword: password, newPassword: password });
  await returning.timed("RequestPasswordReset", { login: player.name });
  const { token, id } = newToken();
  await stage.sql(
    "insert into accounts.reset_links values ($1, $2, now() + '1 hour')",
    id,
    player.id,
  );
  await returning.timed("ResetPassword", { token, newPassword: password });
  await returning.timed("DeleteAccount", { password });
};

const operating: Scene = async (stage) => {
  const [operator, player] = await twoPlayers(stage);
  const appoint = (is: boolean) =>
    stage.sql("update accounts.players set operator = $1 where id = $2", is, operator.id);
  await appoint(true);
  const act = (label: string, form: object) =>
    operator.timed(label, { reason: "A benchmark", player: player.name, ...form });
  await act("VoidGame", { game: await playThrough(player, "anyone's") });
  for (const label of ["GrantOperator", "RevokeOperator", "SuspendPlayer", "LiftSuspension"]) {
    await act(label, {});
  }
  await act("CorrectPips", { pips: 1 });
  await act("RenamePlayer", { name: freshName() });
  await act("ReplayParked", { service: "leaderboard" });
  await act("RunOvernight, with nothing due", {});
  for (const label of ["OpsHealth", "OpsNights", "OpsRunning", "OpsPeople", "OpsAudit"]) {
    await operator.timed(label);
  }
  await operator.timed("OpsTopResults", { day: stage.yesterday });
  await appoint(false);
};

export const WRITING: Scene[] = [play, table, contacts, account, operating];

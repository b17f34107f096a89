// Who may see and do what. Every game and table here is the owner's, and the mate sits at the tables.
import { createHash, randomUUID } from "node:crypto";
import * as P from "../player.testkit.ts";
import * as T from "../table.testkit.ts";
import { CHAT, SHORT, TODAY } from "./scene.testkit.ts";

export const VIEWERS = ["visitor", "guest", "owner", "mate", "stranger", "operator"];

// An outcome is "yes", "nothing" (null or an empty list), or the code of a refusal.
const all = (outcome) => Object.fromEntries(VIEWERS.map((viewer) => [viewer, outcome]));
const EVERYONE = all("yes");
const NOBODY = all("nothing");
const seenBy = (...viewers) => ({
  ...NOBODY,
  ...Object.fromEntries(viewers.map((viewer) => [viewer, "yes"])),
});
const NO_VISITOR = { visitor: "UNAUTHENTICATED" };
const NO_GUEST = { ...NO_VISITOR, guest: "ACCOUNT_REQUIRED" };
const OWN = { ...EVERYONE, visitor: "nothing" };
const SESSIONS = { ...EVERYONE, ...NO_VISITOR };
const ACCOUNTS = { ...EVERYONE, ...NO_GUEST };
const OPERATORS = { ...all("FORBIDDEN"), ...NO_GUEST, operator: "yes" };
const OWNER = { ...all("NOT_FOUND"), ...NO_VISITOR, owner: "yes" };
const SEATS = { ...OWNER, mate: "yes" };
const MEMBERS = { ...SEATS, ...NO_GUEST };
const HOST = { ...MEMBERS, mate: "FORBIDDEN" };

const idOf = (thing) => (scene) => ({ id: scene[thing].id });
const gameOf = (thing) => (scene) => ({ gameId: scene[thing].id });
const nameOf = (player) => (scene) => ({ name: scene[player].name });
const bystander =
  (more = {}) =>
  (scene) => ({ playerId: scene.bystander.id, ...more });
const onBystander =
  (more = {}) =>
  (scene) => ({ player: scene.bystander.id, reason: "A test", ...more });
const order =
  (more = {}) =>
  () => ({ reason: "A test", ...more });

async function lobby({ owner, mate }, { joined = true, ...settings } = {}) {
  const table = await owner.ask(T.CREATE, { ...SHORT, invite: [mate.name], ...settings });
  if (joined) await mate.ask(T.JOIN, table);
  return { tableId: table.id, code: table.code };
}
const started = async ({ owner, mate }, settings = SHORT) =>
  (await T.sitDown([owner, mate], settings)).id;
const solo = async ({ owner }) => P.at(await owner.ask(P.START, SHORT));
const first = ({ owner }, gameId) => owner.ask(P.ROLL, { gameId, move: 0 });

const hasNoPlace = async (player, { tableId: id }) => (await player.ask(T.SEE, { id })) === null;

async function changeBystander(scene, change) {
  await scene.site.sql(`update accounts.players set ${change} where id = $1`, [scene.bystander.id]);
  return onBystander()(scene);
}

async function resetLink({ site }) {
  const [token, { id }] = [randomUUID(), await P.signUp(site.visitor())];
  await site.sql("insert into accounts.reset_links values ($1, $2, '2031-01-01')", [
    createHash("sha256").update(token).digest("base64url"),
    id,
  ]);
  return { token, newPassword: P.PASSWORD };
}

/**
 * [field, case, outcomes, the arguments for one attempt, options]. A field below the root is asked
 * for by way of the fields in `via`.
 */
export const READS = [
  ["Query.me", "one's own", OWN],
  ["Query.player", "by name", EVERYONE, nameOf("owner")],
  ["Query.players", "by name", EVERYONE, () => ({ search: "Player" })],
  ["Query.sendsMail", "", EVERYONE],
  ["Query.ops", "", OPERATORS],
  ["Query.luckyDie", "", EVERYONE],
  ["Query.daily", "today's", EVERYONE],
  ["Query.daily", "tomorrow's", NOBODY, () => ({ date: "2030-03-10" })],
  ["Query.pastDailies", "", EVERYONE, () => ({ first: 5 })],
  ["Query.board", "of the Daily", EVERYONE, () => ({ kind: "DAILY" })],
  ["Query.board", "of Free Play", EVERYONE, () => ({ kind: "FREE_PLAY", ...SHORT })],
  ["Query.game", "running", seenBy("owner"), idOf("running")],
  ["Query.game", "a guest's", seenBy("guest"), idOf("guests")],
  ["Query.game", "on a board", EVERYONE, idOf("best")],
  ["Query.game", "on no board", seenBy("owner"), idOf("lesser")],
  ["Query.game", "with sharing off", NOBODY, idOf("hermits")],
  ["Query.game", "today's Daily", seenBy("owner"), idOf("daily")],
  ["Query.game", "at a table", seenBy("owner", "mate"), idOf("table")],
  ["Query.game", "at a finished table", seenBy("owner", "mate"), idOf("pastTable")],
  ["Query.myTurns", "", seenBy("owner", "mate")],
  ["Query.hint", "in Practice", seenBy("owner"), gameOf("practice")],
  [
    "Query.hint",
    "at a table",
    { ...NOBODY, owner: "FORBIDDEN", mate: "FORBIDDEN" },
    gameOf("table"),
  ],
  ["Query.review", "of a game on a board", seenBy("owner"), gameOf("best")],
  ["Query.review", "of today's Daily", seenBy("owner"), gameOf("daily")],
  ["Query.review", "of a running game", { ...NOBODY, owner: "FORBIDDEN" }, gameOf("running")],
  ["Query.table", "at play", seenBy("owner", "mate"), idOf("table")],
  ["Query.table", "to which the mate is invited", seenBy("owner", "mate"), idOf("lobby")],
  [
    "Query.invitation",
    "with its code",
    EVERYONE,
    ({ lobby: { id, code } }) => ({ tableId: id, code }),
  ],
  ["Query.invitation", "without", NOBODY, ({ lobby: { id } }) => ({ tableId: id, code: "" })],

  ["Subscription.me", "one's own", OWN],
  ["Subscription.myTurns", "", seenBy("owner", "mate")],
  ["Subscription.game", "running", seenBy("owner"), idOf("running")],
  ["Subscription.game", "at a table", seenBy("owner", "mate"), idOf("table")],
  ["Subscription.table", "at play", seenBy("owner", "mate"), idOf("table")],

  ...["id", "name", "joinedAt", "lifetimePips", "statistics"].map((field) => [
    `Player.${field}`,
    "with sharing on",
    EVERYONE,
    nameOf("owner"),
    { via: ["Query.player"] },
  ]),
  ["Player.statistics", "with sharing off", NOBODY, nameOf("hermit"), { via: ["Query.player"] }],
  ["Player.badges", "", EVERYONE, nameOf("bystander"), { via: ["Query.player"] }],
  [
    "Player.contact",
    "",
    seenBy("mate", "stranger", "operator"),
    nameOf("owner"),
    { via: ["Query.player"] },
  ],
  [
    "BoardEntry.gameId",
    "of today's Daily",
    seenBy("owner"),
    () => ({ kind: "DAILY" }),
    { via: ["Query.board", "BoardPage.nodes"] },
  ],
  ["Daily.myGame", "", seenBy("owner"), undefined, { via: ["Query.daily"] }],
  ["Daily.seed", "today's", NOBODY, undefined, { via: ["Query.daily"] }],
  ["Game.seed", "of today's Daily", NOBODY, idOf("daily"), { via: ["Query.game"] }],
  ["Game.mySeat", "of a game on a board", seenBy("owner"), idOf("best"), { via: ["Query.game"] }],
  ["Review.engineGame", "of today's Daily", NOBODY, gameOf("daily"), { via: ["Query.review"] }],
  [
    "Table.code",
    "for one who is only invited",
    seenBy("owner"),
    idOf("lobby"),
    { via: ["Query.table"] },
  ],
];

/** As above. Each attempt that is allowed gets arguments of its own. */
export const WRITES = [
  ["Mutation.startGame", "", SESSIONS, () => SHORT],
  ["Mutation.roll", "alone", OWNER, solo],
  [
    "Mutation.roll",
    "at a table",
    SEATS,
    async (scene) => ({ gameId: await started(scene), move: 0 }),
  ],
  [
    "Mutation.roll",
    "in a game on a board",
    { ...all("FORBIDDEN"), ...NO_VISITOR, owner: "ILLEGAL_MOVE" },
    ({ best }) => P.at(best),
  ],
  [
    "Mutation.score",
    "",
    OWNER,
    async (scene) => ({ ...P.at(await first(scene, (await solo(scene)).gameId)), box: "chance" }),
  ],
  [
    "Mutation.chooseKeep",
    "while the owner rolls",
    { ...SEATS, owner: "FORBIDDEN" },
    async (scene) => ({
      ...P.at(await first(scene, await started(scene, { teams: true }))),
      keep: [0],
    }),
  ],
  ["Mutation.abandonGame", "", OWNER, solo],
  [
    "Mutation.rePlay",
    "a game on a board",
    { ...all("FORBIDDEN"), ...NO_GUEST, owner: "yes" },
    gameOf("best"),
  ],
  ["Mutation.rePlay", "a game on no board", { ...OWNER, ...NO_GUEST }, gameOf("lesser")],
  ["Mutation.startDaily", "", ACCOUNTS],

  ["Mutation.createTable", "", ACCOUNTS, () => ({ sameDice: false })],
  [
    "Mutation.inviteToTable",
    "",
    HOST,
    async (scene) => ({ ...(await lobby(scene)), name: scene.bystander.name }),
  ],
  [
    "Mutation.uninvite",
    "",
    HOST,
    async (scene) => ({ ...(await lobby(scene)), playerId: scene.mate.id }),
  ],
  [
    "Mutation.joinTable",
    "by invitation",
    MEMBERS,
    async (scene) => ({ ...(await lobby(scene, { joined: false })), code: null }),
  ],
  ["Mutation.joinTable", "by link", ACCOUNTS, (scene) => lobby(scene, { joined: false })],
  ["Mutation.startTable", "", HOST, lobby],
  [
    "Mutation.leaveTable",
    "",
    { ...seenBy("owner", "mate"), ...NO_GUEST },
    lobby,
    { tookEffect: hasNoPlace },
  ],
  ["Mutation.rematch", "", MEMBERS, ({ pastTable }) => ({ tableId: pastTable.id })],
  ["Mutation.say", "as a member", MEMBERS, ({ table }) => ({ tableId: table.id, text: CHAT })],
  [
    "Mutation.say",
    "while only invited",
    HOST,
    (scene) => ({ tableId: scene.lobby.id, text: CHAT }),
  ],
  [
    "Mutation.nudge",
    "the mate",
    { ...MEMBERS, mate: "BAD_USER_INPUT" },
    async (scene) => ({
      tableId: await started(scene),
      playerId: scene.mate.id,
    }),
  ],
  ["Mutation.befriend", "", ACCOUNTS, bystander()],
  ["Mutation.unfriend", "", ACCOUNTS, bystander()],
  ["Mutation.setBlocked", "", ACCOUNTS, bystander({ blocked: true })],
  ["Mutation.setMuted", "", ACCOUNTS, bystander({ muted: true })],

  ["Mutation.continueAsGuest", "", EVERYONE, undefined, { setsCookie: true }],
  [
    "Mutation.signUp",
    "",
    EVERYONE,
    (_, tag = randomUUID().slice(0, 8)) => ({
      name: `New ${tag}`,
      email: `${tag}@example.org`,
      password: P.PASSWORD,
    }),
    { setsCookie: true, endsSession: true },
  ],
  [
    "Mutation.signIn",
    "",
    EVERYONE,
    ({ hermit }) => ({ login: hermit.name, password: P.PASSWORD }),
    { setsCookie: true, endsSession: true },
  ],
  [
    "Mutation.resetPassword",
    "with a link",
    EVERYONE,
    resetLink,
    { setsCookie: true, endsSession: true },
  ],
  [
    "Mutation.resetPassword",
    "without",
    all("BAD_USER_INPUT"),
    () => ({ token: "a guess", newPassword: P.PASSWORD }),
    { setsCookie: true },
  ],
  ["Mutation.requestPasswordReset", "", EVERYONE, ({ owner }) => ({ login: owner.name })],
  ["Mutation.signOut", "", EVERYONE, undefined, { endsSession: true }],
  ["Mutation.setSharing", "", ACCOUNTS, () => ({ sharing: true })],
  [
    "Mutation.changePassword",
    "",
    ACCOUNTS,
    () => ({ currentPassword: P.PASSWORD, newPassword: P.PASSWORD }),
  ],
  ["Mutation.newApiKey", "", ACCOUNTS],
  ["Mutation.revokeApiKey", "", ACCOUNTS],
  ["Mutation.deleteAccount", "", ACCOUNTS, () => ({ password: P.PASSWORD }), { endsSession: true }],

  ["Mutation.grantOperator", "", OPERATORS, onBystander()],
  ["Mutation.revokeOperator", "", OPERATORS, (scene) => changeBystander(scene, "operator = true")],
  ["Mutation.renamePlayer", "", OPERATORS, onBystander({ name: "Another Name" })],
  ["Mutation.suspendPlayer", "", OPERATORS, onBystander()],
  [
    "Mutation.liftSuspension",
    "",
    OPERATORS,
    (scene) => changeBystander(scene, "suspended_at = now()"),
  ],
  ["Mutation.voidGame", "", OPERATORS, ({ hermits }) => order({ game: hermits.id })()],
  ["Mutation.correctPips", "", OPERATORS, onBystander({ pips: 1 })],
  ["Mutation.replayParked", "", OPERATORS, order({ service: "pips" })],
  ["Mutation.runOvernight", "", OPERATORS, order()],
  ["Mutation.rebuildService", "", OPERATORS, order({ service: "daily-challenge" })],
  // Only an operator gets as far as hearing that the number of days is wrong.
  ["Mutation.demoSeason", "", { ...OPERATORS, operator: "BAD_USER_INPUT" }, order({ days: 0 })],

  // Last, since the site clears a removed seat's nudge away in its own time.
  [
    "Mutation.voteToRemove",
    "the mate",
    { ...MEMBERS, mate: "BAD_USER_INPUT" },
    async (scene) => {
      const { site, owner, mate } = scene;
      const id = await started(scene);
      await T.playTurn(owner, { id });
      await owner.ask(`mutation { nudge(tableId: "${id}", playerId: "${mate.id}") }`);
      site.advance(4 * 60_000);
      return { tableId: id, playerId: mate.id };
    },
  ],
];

/** [route, an address of it, outcomes]. A download holds what its own viewer may see. */
export const REST = [
  ["/api/v1/boards/:kind", "/api/v1/boards/daily", EVERYONE],
  ["/api/v1/boards/:kind", "/api/v1/boards/free-play?variant=kids-yatzy&format=csv", EVERYONE],
  ["/api/v1/openapi.json", "/api/v1/openapi.json", EVERYONE],
  ["/export/tixy-data.json", "/export/tixy-data.json", SESSIONS],
  ["/export/tixy-games.csv", "/export/tixy-games.csv", SESSIONS],
  ["/healthz", "/healthz", EVERYONE],
  ["/readyz", "/readyz", EVERYONE],
  ["/*", "/ops", EVERYONE],
];

/** The arguments of the fields that lie on the way to others. */
export const ON_THE_WAY = { ...SHORT, day: TODAY };

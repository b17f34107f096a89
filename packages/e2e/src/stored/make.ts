// Makes this release's dump, and notes what its players see:
//   npm run build && npx tsx packages/e2e/src/stored/make.ts
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { VARIANT_IDS } from "@tixy/rules";
import { startPostgres } from "@tixy/testing";
import { action, makeOperator } from "../operator.testkit.ts";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const { version } = JSON.parse(
  await readFile(new URL("../../../../package.json", import.meta.url), "utf8"),
);
const FOLDER = fileURLToPath(new URL("../../dumps/", import.meta.url));
const SHORT = { variant: "KIDS_YATZY" };

const ENTRIES = "{ nodes { rank player { name } score tixys diceRolled finishedAt gameId } }";
const SEEN = [
  `{ me { games(first: 40) { nodes {
    id variant mode sameDice teams turn finished startedAt finishedAt seed seedHash voided original { id }
    seats { player { name } cpu status move dice kept called total tixys diceRolled rank filled { points } }
  } } } }`,
  `{ me {
    id guest email sharing operator apiKey { hint createdAt } streak { current best }
    pips { lifetime month pending activity(first: 100) { nodes { day cause amount gameId reason } } }
    contacts { player { name } friendship blocked muted headToHead { wins losses } }
    tables { nodes { id state code host { name } invited { name } messages { kind text sentAt } } }
    player {
      name joinedAt badges { kind month earnedAt }
      statistics {
        facesThrown againstCpu { level wins losses }
        variants { variant games forfeits best mean tixys diceRolled }
        scores(variant: TIXY) { finishedAt total accuracy }
      }
    }
  } }`,
];
const SEEN_BY_ALL = `{
  daily: board(kind: DAILY, on: "2030-03-31") ${ENTRIES}
  free: board(kind: FREE_PLAY, variant: KIDS_YATZY) ${ENTRIES}
  records: board(kind: TIXY_BOARDS) ${ENTRIES}
  pips: board(kind: PIPS) ${ENTRIES}
  luckyDie { date face box }
  pastDailies { nodes { date seed scoreToBeat players } }
}`;

/** Leaves a game in the middle of its second turn, with two dice kept. */
async function leaveRunning(player, game) {
  const rolled = await player.ask(P.ROLL, P.at(await P.playOn(player, game, 1)));
  await player.ask(P.ROLL, {
    ...P.at(rolled),
    keep: [0, 2],
    call: game.variant === "TIXY" ? "call.high" : null,
  });
}

async function playEveryMode(site) {
  const named = (name, tag, more = {}) =>
    P.signUp(site.visitor(), { name, email: `${tag}@example.org`, ...more });
  const [one, other] = [await named("Stored Würfel", "one"), await named("Stored 骰子", "other")];
  const [operator, leaver] = [
    await named("Stored Operator", "operator", { sharing: false }),
    await named("Stored Leaver", "leaver"),
  ];
  const guest = await P.asGuest(site.visitor());
  await makeOperator(site, operator);

  for (const variant of VARIANT_IDS) await P.playGame(one, variant);
  const original = await P.playGame(one, SHORT.variant);
  const startWith = (how) =>
    one.ask(`mutation { startGame(variant: KIDS_YATZY, ${how}) { ${P.GAME} } }`);
  for (const start of [
    () => one.ask(P.START),
    () => one.ask(P.RE_PLAY, { gameId: original.id }),
    () => startWith("practice: true"),
    () => startWith("cpus: [EASY, HARD]"),
  ]) {
    const game = await start();
    await leaveRunning(one, game);
    await P.playOn(one, game.mode === "FREE_PLAY" ? await one.ask(P.LOOK, game) : await start());
  }
  await leaveRunning(one, await one.ask(P.START));
  await one.ask(P.ABANDON, P.at(await one.ask(P.START)));
  for (const player of [one, other]) await P.playDaily(player);
  for (const player of [guest, leaver]) await P.playGame(player, SHORT.variant);
  await leaver.ask(`mutation { deleteAccount(password: "${P.PASSWORD}") }`);
  await leaveRunning(guest, await guest.ask(P.START, SHORT));

  await one.ask(`mutation { befriend(playerId: "${other.id}") { friendship } }`);
  await other.ask(`mutation { befriend(playerId: "${one.id}") { friendship } }`);
  const past = await T.sitDown([one, other], { ...SHORT, commentator: true });
  await one.ask(T.SAY, { ...past, text: 'Well played, "骰" 🎲\nAgain?' });
  await T.playToEnd([one, other], past);
  await T.playTurn(one, await T.sitDown([one, other], { ...SHORT, sameDice: true }));
  await other.ask(T.CREATE, { invite: [one.name], teams: true });

  await operator.ask(action("voidGame", { game: (await P.playGame(other, SHORT.variant)).id }));
  await operator.ask(action("correctPips", { player: other.name, pips: -0.5 }));
  await one.ask("mutation { newApiKey }");
  await site.runJobs();
  site.setTime("2030-04-01T12:00:00Z");
  await leaveRunning(one, await one.ask(P.START_DAILY));
  // The second round settles the day that the first has closed.
  for (const _ of [1, 2]) await site.runJobs();
  return [one, other, operator, guest];
}

const postgres = await startPostgres();
const site = await startTestSite({ DATABASE_URL: postgres.address, time: "2030-03-31T12:00:00Z" });
try {
  const players = await playEveryMode(site);
  const questions = [
    ...players.flatMap((player) => SEEN.map((query) => ({ player, query }))),
    { player: site.visitor(), query: SEEN_BY_ALL },
  ];
  const lines = [JSON.stringify({ time: site.now(), password: P.PASSWORD })];
  for (const { player, query } of questions) {
    const { data, errors } = await player.send(query);
    if (errors) throw new Error(JSON.stringify(errors));
    lines.push(JSON.stringify({ cookie: player.cookie, query: query.replace(/\s+/g, " "), data }));
  }
  await mkdir(FOLDER, { recursive: true });
  await rm(`${FOLDER}${version}.gz`, { force: true });
  const backup = site.tixy("backup", `${FOLDER}${version}.gz`);
  if ((await backup.exit) !== 0) throw new Error(backup.output());
  await writeFile(`${FOLDER}${version}.jsonl`, `${lines.join("\n")}\n`);
  console.log(backup.output().trim());
} finally {
  await site.stop();
  await postgres.stop();
}

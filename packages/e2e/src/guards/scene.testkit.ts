import pg from "pg";
import { makeOperator } from "../operator.testkit.ts";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

export const TODAY = "2030-03-09";
export const SHORT = { variant: "KIDS_YATZY" };
export const CHAT = "Only for this table";

/** These change by themselves. */
const RESTLESS = "^(outbox|subscription|presence)$";

/** A site on which the owner has one of everything, and shares some of it with a table-mate. */
export async function setScene(settings = {}) {
  const site = await startTestSite({ time: `${TODAY}T08:00:00Z`, ...settings });
  const [owner, mate, stranger, operator, bystander] = await T.accounts(site, 5);
  const hermit = await P.signUp(site.visitor(), { sharing: false });
  const guest = await P.asGuest(site.visitor());
  await makeOperator(site, operator);

  const [table, pastTable] = [
    await T.sitDown([owner, mate], SHORT),
    await T.sitDown([owner, mate], SHORT),
  ];
  const [daily, hermits, ...two] = await Promise.all([
    P.playDaily(owner),
    ...[hermit, owner, owner].map((player) => P.playGame(player, SHORT.variant)),
  ]);
  await T.playToEnd([owner, mate], pastTable);
  await owner.ask(T.SAY, { ...table, text: CHAT });
  await site.runJobs();
  const { mine } = await owner.ask(
    "{ board(kind: FREE_PLAY, variant: KIDS_YATZY) { mine { gameId } } }",
  );

  const database = new pg.Client(site.databaseUrl);
  await database.connect();
  const { rows } = await database.query(
    `select schemaname || '.' || tablename as name from pg_tables
     where schemaname !~ '^(pg_|information_schema|event_log)' and tablename !~ '${RESTLESS}'`,
  );
  const digests = rows.map(
    ({ name }) =>
      `(select md5(string_agg(t::text, '' order by t::text)) from ${name} t) as "${name}"`,
  );

  return {
    site,
    visitor: site.visitor(),
    ...{ guest, owner, mate, stranger, operator, bystander, hermit },
    ...{ table, pastTable, daily, hermits },
    best: two.find(({ id }) => id === mine.gameId),
    lesser: two.find(({ id }) => id !== mine.gameId),
    running: await P.playOn(owner, await owner.ask(P.START), 1),
    practice: await owner.ask("mutation { startGame(variant: KIDS_YATZY, practice: true) { id } }"),
    guests: await guest.ask(P.START),
    lobby: await owner.ask(T.CREATE, { invite: [mate.name] }),
    apiKey: await owner.ask("mutation { newApiKey }"),
    /** A digest of each table. */
    stored: async () => (await database.query({ name: "all", text: `select ${digests}` })).rows[0],
    stop: () => database.end().then(site.stop),
  };
}

/** Someone like the viewer, for an attempt that would cost them their session. */
export function standInFor({ site }, viewer) {
  if (viewer === "visitor") return site.visitor();
  if (viewer === "guest") return P.asGuest(site.visitor());
  return P.signUp(site.visitor()).then((one) =>
    viewer === "operator" ? makeOperator(site, one) : one,
  );
}

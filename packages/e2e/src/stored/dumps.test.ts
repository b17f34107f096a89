import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DAY_MS, MODES, VARIANT_IDS } from "@tixy/rules";
import { newDatabase } from "@tixy/testing";
import { printed } from "../operator.testkit.ts";
import * as P from "../player.testkit.ts";
import { runTixy, startTestSite } from "../site.testkit.ts";

const FOLDER = fileURLToPath(new URL("../../dumps/", import.meta.url));
const RELEASES = readdirSync(FOLDER).flatMap((file) => /^(.*)\.gz$/.exec(file)?.[1] ?? []);

const linesOf = (release) =>
  readFileSync(`${FOLDER}${release}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const gamesIn = ({ data }) => data.me?.games?.nodes ?? [];

test("the dumps hold a running and a finished game of every mode, and every variant", () => {
  const games = RELEASES.flatMap((release) => linesOf(release).slice(1).flatMap(gamesIn));
  expect(new Set(games.map(({ mode, finished }) => `${mode} ${finished}`))).toEqual(
    new Set(MODES.flatMap((mode) => [`${mode} true`, `${mode} false`])),
  );
  expect(new Set(games.map(({ variant }) => variant))).toEqual(new Set(VARIANT_IDS));
});

describe.each(RELEASES)("the data of release %s, once migrated", (release) => {
  const [{ time, password }, ...seen] = linesOf(release);
  let site;
  beforeAll(async () => {
    const DATABASE_URL = await newDatabase();
    await printed(runTixy(["restore", `${FOLDER}${release}.gz`], { DATABASE_URL }));
    site = await startTestSite({ DATABASE_URL, time });
    await site.runJobs();
  });
  afterAll(() => site.stop());

  test("shows each player, in their old session, what they saw then", async () => {
    for (const { cookie, query, data } of seen) {
      const now = await site.visitor(cookie).send(query);
      expect({ data: now.data, errors: now.errors }).toEqual({ data });
    }
  });

  test("takes their passwords", async () => {
    const accounts = seen.flatMap(({ data: { me } }) => (me?.email ? me : []));
    expect(accounts).not.toHaveLength(0);
    for (const { id, player } of accounts) {
      expect((await site.visitor().ask(P.SIGN_IN, { login: player.name, password })).id).toBe(id);
    }
  });

  test("has every running game played to its end, and settles the day", async () => {
    const seats = seen.flatMap((line) =>
      gamesIn(line).flatMap(({ id, finished }) =>
        finished ? [] : { id, player: site.visitor(line.cookie) },
      ),
    );
    const finish = async ({ id, player }) => {
      for (let game; !game?.finished; ) {
        game = await player.ask(P.LOOK, { id });
        if (game.mySeat.status === "PLAYING") game = await P.playOn(player, game, 1);
      }
    };
    const [{ player }] = seats;
    const lifetime = async () => (await player.ask("{ me { pips { lifetime } } }")).pips.lifetime;
    const before = await lifetime();
    await Promise.all(seats.map(finish));
    site.advance(DAY_MS);
    for (const _ of [1, 2]) await site.runJobs();
    // For the Daily and for Free Play, and perhaps from the Lucky Die.
    expect(await lifetime()).toBeGreaterThanOrEqual(before + 6);
  });
});

import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

let site;
beforeAll(async () => {
  site = await startTestSite();
});
afterAll(() => site.stop());

/** Scores each first roll in its poorest box, which leaves room to do better. */
async function playBadly(client, from) {
  let game = from;
  while (!game.finished) {
    game = await client.ask(P.ROLL, P.at(game));
    const [{ box }] = game.mySeat.options.toSorted((a, b) => a.points - b.points);
    game = await client.ask(P.SCORE, { ...P.at(game), box });
  }
  return game;
}

test("a Re-Play has the original's dice, and only a higher total earns anything", async () => {
  const player = await P.signUp(site.visitor());
  const original = await playBadly(player, await player.ask(P.START));
  const EARNED = `{ me { pips { pending } player { badges { kind } statistics { facesThrown } } } }`;
  await site.settled();
  const before = await player.ask(EARNED);

  const again = await player.ask(P.RE_PLAY, { gameId: original.id, requestId: "tap" });
  expect(again).toMatchObject({
    mode: "RE_PLAY",
    seedHash: original.seedHash,
    original: { id: original.id },
  });
  expect((await player.ask(P.RE_PLAY, { gameId: original.id, requestId: "tap" })).id).toBe(
    again.id,
  );
  expect((await playBadly(player, again)).mySeat).toEqual(original.mySeat);
  await site.settled();
  expect(await player.ask(EARNED)).toEqual(before);

  const better = await P.playOn(player, await player.ask(P.RE_PLAY, P.at(original)));
  expect(better.mySeat.total).toBeGreaterThan(original.mySeat.total);
  await site.settled();
  const badges = [{ kind: "RE_PLAY_WINNER" }];
  expect(await player.ask(EARNED)).toEqual({ ...before, player: { ...before.player, badges } });
  const { mine } = await player.ask("{ board(kind: FREE_PLAY) { mine { gameId } } }");
  expect(mine.gameId).toBe(original.id);
});

test("only an account's own finished Free Play game can be played again", async () => {
  const [player, guest] = [await P.signUp(site.visitor()), await P.asGuest(site.visitor())];
  const finished = await P.playGame(player);
  const running = await player.ask(P.START);
  const abandoned = await player.ask(P.ABANDON, P.at(await player.ask(P.START)));
  const rePlayed = await P.playOn(player, await player.ask(P.RE_PLAY, P.at(finished)));
  await site.settled();
  const stranger = await P.signUp(site.visitor());

  for (const [client, game, code] of [
    [player, running, "FORBIDDEN"],
    [player, abandoned, "FORBIDDEN"],
    [player, rePlayed, "FORBIDDEN"],
    [stranger, finished, "FORBIDDEN"],
    [stranger, running, "NOT_FOUND"],
    [guest, await P.playGame(guest), "ACCOUNT_REQUIRED"],
  ]) {
    expect((await client.refused(P.RE_PLAY, P.at(game))).code).toBe(code);
  }
});

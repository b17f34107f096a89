// Plays on the site at the given address through every service, as proof that all of it is there.
// It needs nothing but Node, and leaves an account behind: point it only at a throwaway site.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const site = process.argv[2];
let cookie = "";

async function ask(query, variables) {
  const response = await fetch(`${site}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json", cookie },
    body: JSON.stringify({ query, variables }),
  });
  cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? cookie;
  const { data, errors } = await response.json();
  assert.equal(errors, undefined, `${query}: ${JSON.stringify(errors)}`);
  return Object.values(data)[0];
}

const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(site)).text());
assert.match((await fetch(new URL(script, site))).headers.get("content-type"), /javascript/);

const name = `Smoke ${randomUUID().slice(0, 8)}`;
await ask(`mutation {
  signUp(name: "${name}", email: "${name.slice(6)}@example.org", password: "${randomUUID()}", sharing: true) { id }
}`);
const GAME = "{ id finished mySeat { move options { box } } }";
const at = ({ id, mySeat }) => `gameId: "${id}", move: ${mySeat.move}`;
const roll = (game) => ask(`mutation { roll(${at(game)}, keep: []) ${GAME} }`);

// Each variant's advice comes from files of its own: a solved table or learned weights.
for (const { name: variant } of (await ask('{ __type(name: "Variant") { enumValues { name } } }'))
  .enumValues) {
  const { id } = await roll(
    await ask(`mutation { startGame(variant: ${variant}, practice: true) ${GAME} }`),
  );
  assert.ok((await ask(`{ hint(gameId: "${id}") { expected } }`))[0].expected > 0);
}
await ask("mutation { startDaily { id } }");
await ask("mutation { createTable(variant: YATZY, sameDice: false) { id } }");

let game = await ask(`mutation { startGame(variant: YATZY) ${GAME} }`);
while (!game.finished) {
  game = await roll(game);
  game = await ask(`mutation { score(${at(game)}, box: "${game.mySeat.options[0].box}") ${GAME} }`);
}
assert.equal(typeof (await ask("{ me { pips { pending } } }")).pips.pending, "number");
for (let seconds = 0; ; seconds++) {
  const { mine } = await ask("{ board(kind: FREE_PLAY, variant: YATZY) { mine { gameId } } }");
  if (mine?.gameId === game.id) break;
  assert.ok(seconds < 90, "The game has not reached its board.");
  await sleep(1000);
}
console.log(`${site} serves the whole site.`);

import { randomBytes } from "node:crypto";

export const PASSWORD = "correct horse";

export const GAME = `
  id variant mode finished seed seedHash
  mySeat {
    status move dice kept rollsUsed called total tixys diceRolled rank
    filled { box points } options { box points }
  }`;

export const SIGN_UP = `mutation ($name: String!, $email: String!, $password: String!, $sharing: Boolean! = true) {
  signUp(name: $name, email: $email, password: $password, sharing: $sharing) {
    id guest email sharing player { name }
  }
}`;
export const SIGN_IN = `mutation ($login: String!, $password: String!) {
  signIn(login: $login, password: $password) { id guest player { name } }
}`;
export const START = `mutation ($variant: Variant! = TIXY, $requestId: ID) {
  startGame(variant: $variant, requestId: $requestId) { ${GAME} }
}`;
export const ROLL = `mutation ($gameId: ID!, $move: Int!, $keep: [Int!]! = [], $call: String) {
  roll(gameId: $gameId, move: $move, keep: $keep, call: $call) { ${GAME} }
}`;
export const SCORE = `mutation ($gameId: ID!, $move: Int!, $box: String!) {
  score(gameId: $gameId, move: $move, box: $box) { ${GAME} }
}`;
export const ABANDON = `mutation ($gameId: ID!) { abandonGame(gameId: $gameId) { ${GAME} } }`;
export const LOOK = `query ($id: ID!) { game(id: $id) { ${GAME} } }`;

/** The variables that place a move in a game as it was last seen. */
export const at = (game) => ({ gameId: game.id, move: game.mySeat.move });

export async function asGuest(client) {
  const { id } = await client.ask("mutation { continueAsGuest { id } }");
  return Object.assign(client, { id });
}

export async function signUp(client, form = {}) {
  const tag = randomBytes(4).toString("hex");
  const whole = { name: `Player ${tag}`, email: `${tag}@example.org`, password: PASSWORD, ...form };
  const { id } = await client.ask(SIGN_UP, whole);
  return Object.assign(client, { id, name: whole.name, email: whole.email });
}

/** Plays a game to its end, or for some turns: one roll a turn, scored in the richest box. */
export async function playOn(client, from, turns = Number.POSITIVE_INFINITY) {
  let game = from;
  for (let turn = 0; turn < turns && !game.finished; turn++) {
    if (game.mySeat.rollsUsed === 0) game = await client.ask(ROLL, at(game));
    const [{ box }] = game.mySeat.options.toSorted((a, b) => b.points - a.points);
    game = await client.ask(SCORE, { ...at(game), box });
  }
  return game;
}

export async function playGame(client, variant = "YATZY") {
  return playOn(client, await client.ask(START, { variant }));
}

export const START_DAILY = `mutation { startDaily { ${GAME} } }`;
export const RE_PLAY = `mutation ($gameId: ID!, $requestId: ID) {
  rePlay(gameId: $gameId, requestId: $requestId) { ${GAME} original { id } }
}`;

export async function playDaily(client) {
  return playOn(client, await client.ask(START_DAILY));
}

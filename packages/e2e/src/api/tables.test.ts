import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import * as T from "../table.testkit.ts";

const { BEGIN, CREATE, JOIN, LEAVE, SEE, SEE_SEATS, ids } = T;
const REMATCH = `mutation ($id: ID!) { rematch(tableId: $id) { ${T.TABLE} variant } }`;

let site;
beforeAll(async () => {
  site = await startTestSite({ time: "2027-03-03T12:00:00Z" });
});
afterAll(() => site.stop());

const codeOf = async (client, ...operation) => (await client.refused(...operation)).code;

describe("the lobby", () => {
  test("places are taken by name or by link, four at most, and lapse at the start", async () => {
    const [host, named, silent, ...others] = await T.accounts(site, 6);
    const form = { invite: [` ${named.name.toUpperCase()} `, silent.name], requestId: "tap" };
    const table = await host.ask(CREATE, form);
    expect(await host.ask(CREATE, form)).toEqual(table);
    expect(await named.ask(SEE, table)).toMatchObject({ joined: false, code: null });
    expect(await codeOf(host, BEGIN, table)).toBe("FORBIDDEN");
    await named.ask(JOIN, { id: table.id });

    const INVITATION =
      "query ($id: ID!, $code: String!) { invitation(tableId: $id, code: $code) { openPlaces } }";
    expect(await site.visitor().ask(INVITATION, table)).toEqual({ openPlaces: 1 });
    expect(await codeOf(others[0], JOIN, { id: table.id, code: "a guess" })).toBe("NOT_FOUND");
    expect(await codeOf(await P.asGuest(site.visitor()), JOIN, table)).toBe("ACCOUNT_REQUIRED");
    const tries = await Promise.all(others.map((other) => other.send(JOIN, table)));
    const linked = others.filter((_, index) => !tries[index].errors);
    expect(linked).toHaveLength(1);

    expect(await codeOf(named, BEGIN, table)).toBe("FORBIDDEN");
    const started = await host.ask(BEGIN, table);
    expect(started).toMatchObject({
      members: ids([host, named, ...linked]),
      invited: [],
      code: null,
    });
    expect(await host.ask(BEGIN, table)).toEqual(started);
    expect(await codeOf(silent, JOIN, table)).toBe("NOT_FOUND");
    expect(await site.visitor().ask(INVITATION, table)).toBeNull();
  });

  test("an unknown name, oneself, too many, or teams at Tixy make no table", async () => {
    const [host] = await T.accounts(site, 1);
    for (const form of [
      { invite: ["Nobody"] },
      { invite: [host.name] },
      { invite: [..."abcd"] },
      { variant: "TIXY", teams: true },
    ]) {
      expect(await codeOf(host, CREATE, form)).toBe("BAD_USER_INPUT");
    }
    expect((await host.ask("{ me { tables { nodes { id } } } }")).tables.nodes).toEqual([]);
  });

  test("declining frees a place, a host who goes passes the table on, and one put out stays out", async () => {
    const [host, heir, declines, unwanted] = await T.accounts(site, 4);
    const table = await host.ask(CREATE, { invite: [heir.name, declines.name] });
    await heir.ask(JOIN, table);
    await unwanted.ask(JOIN, table);
    for (const player of [declines, host, host]) expect(await player.ask(LEAVE, table)).toBeNull();
    await heir.ask(
      `mutation { uninvite(tableId: "${table.id}", playerId: "${unwanted.id}") { id } }`,
    );
    expect(await codeOf(unwanted, JOIN, table)).toBe("NOT_FOUND");
    await heir.ask(
      `mutation { inviteToTable(tableId: "${table.id}", name: "${host.name}") { id } }`,
    );
    expect(await heir.ask(SEE, table)).toMatchObject({
      host: { id: heir.id },
      members: ids([heir]),
      invited: ids([host]),
    });
  });

  test("a start that was cut short is finished by the site", async () => {
    const [host, guest] = await T.accounts(site, 2);
    const table = await host.ask(CREATE);
    await guest.ask(JOIN, table);
    const seats = JSON.stringify([[host.id], [guest.id]]);
    await site.sql("update social.tables set state = 'PLAYING', seats = $2 where id = $1", [
      table.id,
      seats,
    ]);
    await site.runJobs();
    expect((await T.playTurn(guest, table)).mySeat.status).toBe("WAITING");
  });
});

describe("the game", () => {
  test("with identical dice a turn is hidden until one has scored it", async () => {
    const [ahead, behind, last] = await T.accounts(site, 3);
    const table = await T.sitDown([ahead, behind, last], { variant: "TIXY", sameDice: true });
    for (const player of [ahead, behind, last]) await T.playTurn(player, table);
    const before = await behind.ask(SEE_SEATS, table);

    let game = await ahead.ask(P.ROLL, P.at(await ahead.ask(P.LOOK, table)));
    const firstRoll = game.mySeat.dice;
    game = await ahead.ask(P.ROLL, { ...P.at(game), keep: [0], call: "call.high" });
    expect(await behind.ask(SEE_SEATS, table)).toEqual(before);
    game = await ahead.ask(P.SCORE, { ...P.at(game), box: "call.high" });
    const waiting = { ...before.seats[0], status: "WAITING" };
    expect(await behind.ask(SEE_SEATS, table)).toEqual({
      ...before,
      seats: before.seats.with(0, waiting),
    });
    expect(await ahead.refused(P.ROLL, P.at(game))).toMatchObject({ reason: "AHEAD_OF_TABLE" });

    const own = await behind.ask(P.ROLL, P.at(await behind.ask(P.LOOK, table)));
    expect(own.mySeat.dice).toEqual(firstRoll);
    expect((await ahead.ask(SEE_SEATS, table)).seats[1].dice).toEqual(firstRoll);
    await P.playOn(behind, own, 1);
    expect((await behind.ask(SEE_SEATS, table)).seats[0]).toMatchObject(game.mySeat);
    expect((await last.ask(SEE_SEATS, table)).seats[0]).toEqual(waiting);
  });

  test("a seat that leaves takes its turn's dice along unseen, and sees none of the others'", async () => {
    const [leaves, ahead, behind] = await T.accounts(site, 3);
    const table = await T.sitDown([leaves, ahead, behind], { sameDice: true });
    await leaves.ask(P.ROLL, P.at(await leaves.ask(P.LOOK, table)));
    await leaves.ask(LEAVE, table);
    await T.playTurn(ahead, table);
    const seen = await behind.ask(SEE_SEATS, table);
    expect([seen.moves, seen.seed, seen.seats[0]]).toMatchObject([
      [],
      null,
      { status: "FORFEITED", dice: [] },
    ]);
    expect((await leaves.ask(SEE_SEATS, table)).seats[1].filled).toEqual([]);
  });

  test("the last turn stays out of the statistics until everyone has scored it", async () => {
    const [one, other] = await T.accounts(site, 2);
    const table = await T.sitDown([one, other], { sameDice: true });
    for (let turn = 1; turn < 15; turn++)
      for (const player of [one, other]) await T.playTurn(player, table);
    expect(await T.playTurn(one, table)).toMatchObject({
      seed: null,
      mySeat: { status: "FINISHED" },
    });
    await site.settled();
    const played = async () =>
      (await other.ask(`{ player(name: "${one.name}") { statistics { variants { games } } } }`))
        .statistics.variants;
    expect(await played()).toEqual([]);
    await T.playTurn(other, table);
    expect(await played()).toEqual([{ games: 1 }]);
    // The same play on the same dice, so the earlier finish decides.
    expect((await other.ask(SEE_SEATS, table)).seats.map(({ rank }) => rank)).toEqual([1, 2]);
  });

  test("independent dice count for pips, the Tixy Boards and the record, and outsiders see no game", async () => {
    const [one, other, outsider] = await T.accounts(site, 3);
    const table = await T.sitDown([one, other], { variant: "TIXY" });
    await T.playTurn(one, table);
    expect((await other.ask(SEE_SEATS, table)).seats[0].filled).toHaveLength(1);
    await T.playTurn(other, table);
    await T.playToEnd([one, other], table);
    await site.settled();

    const { seats } = await one.ask(SEE_SEATS, table);
    expect(await one.ask(`{ game(id: "${table.id}") { pips { cause amount } } }`)).toEqual({
      pips: [{ cause: "FRIENDS_FINISH", amount: 3 }],
    });
    const { contact } = await one.ask(
      `{ player(name: "${other.name}") { contact { headToHead { wins losses } } } }`,
    );
    expect(contact.headToHead).toEqual({ wins: 2 - seats[0].rank, losses: seats[0].rank - 1 });

    const BOARD =
      "query ($after: String) { board(kind: TIXY_BOARDS, first: 1, after: $after) { nodes { score gameId } pageInfo { endCursor } } }";
    const top = await outsider.ask(BOARD);
    const next = await outsider.ask(BOARD, { after: top.pageInfo.endCursor });
    expect([...top.nodes, ...next.nodes]).toEqual(
      seats
        .toSorted((a, b) => a.rank - b.rank)
        .map(({ total }) => ({ score: total, gameId: null })),
    );
    expect(Buffer.from(top.pageInfo.endCursor, "base64url").toString()).not.toContain(table.id);
    expect([await outsider.ask(SEE, table), await outsider.ask(P.LOOK, table)]).toEqual([
      null,
      null,
    ]);
    expect(await codeOf(outsider, T.SAY, { ...table, text: "Hello" })).toBe("NOT_FOUND");

    const RECORD = `{ player(name: "${other.name}") {
      contact { headToHead { wins losses } } statistics { variants { games } }
    } }`;
    expect((await one.ask(RECORD)).statistics.variants).toEqual([{ games: 1 }]);
    await site.tixy("void-game", table.id, "--reason", "A test").exit;
    await site.settled();
    expect(await one.ask(RECORD)).toEqual({
      contact: { headToHead: { wins: 0, losses: 0 } },
      statistics: { variants: [] },
    });
  });

  test("when the host leaves the other plays on, above them and for 1 pip, and on no record", async () => {
    const [host, stays] = await T.accounts(site, 2);
    const table = await T.sitDown([host, stays], { variant: "TIXY", sameDice: true });
    await T.playTurn(stays, table);
    await host.ask(LEAVE, table);
    await T.playToEnd([stays], table);
    await site.settled();
    expect((await stays.ask(SEE_SEATS, table)).seats.map(({ rank }) => rank)).toEqual([2, 1]);
    const pending = async (player) =>
      (await player.ask("{ me { pips { pending } } }")).pips.pending;
    expect([await pending(host), await pending(stays)]).toEqual([0, 1]);
    expect(await stays.ask("{ board(kind: TIXY_BOARDS) { mine { rank } } }")).toEqual({
      mine: null,
    });
    expect(await stays.ask(SEE, table)).toMatchObject({
      state: "FINISHED",
      host: { id: stays.id },
    });
  });

  test("everyone who asks for a rematch gets the same new table", async () => {
    const players = await T.accounts(site, 3);
    const table = await T.sitDown(players, { variant: "KIDS_YATZY" });
    expect(await codeOf(players[0], REMATCH, table)).toBe("FORBIDDEN");
    await T.playToEnd(players, table);
    const [one, other] = await Promise.all(
      players.slice(1).map((player) => player.ask(REMATCH, table)),
    );
    expect(other.id).toBe(one.id);
    await site.settled();
    const MINE =
      "{ me { tables(finished: false) { nodes { id joined variant members { id } } } } }";
    expect((await players[0].ask(MINE)).tables.nodes).toMatchObject([
      { id: one.id, joined: false, variant: "KIDS_YATZY", members: { length: 2 } },
    ]);

    const host = players.find(({ id }) => id === one.host.id);
    await players[0].ask(REMATCH, table);
    await host.ask(
      `mutation { uninvite(tableId: "${one.id}", playerId: "${players[0].id}") { id } }`,
    );
    expect(await codeOf(players[0], REMATCH, table)).toBe("FORBIDDEN");
  });

  test("a rematch that everyone has left keeps no chat, and is not set again over its ended game", async () => {
    const [one, other] = await T.accounts(site, 2);
    const table = await T.sitDown([one, other]);
    for (const player of [one, other]) await player.ask(P.ABANDON, { gameId: table.id });
    const rematch = await one.ask(REMATCH, table);
    await other.ask(REMATCH, table);
    await one.ask(BEGIN, rematch);
    await one.ask(T.SAY, { ...rematch, text: "Enough for today" });
    for (const player of [one, other]) await player.ask(LEAVE, rematch);
    await site.settled();
    expect(await codeOf(one, REMATCH, table)).toBe("FORBIDDEN");
    expect(await site.everythingStored()).not.toContain("Enough for today");
  });
});

test("a deleted account frees its table and leaves no word or name behind", async () => {
  const [stays] = await T.accounts(site, 1);
  const leaves = await P.signUp(site.visitor(), { name: "Leaving Soon" });
  const table = await T.sitDown([leaves, stays]);
  await leaves.ask(T.SAY, { ...table, text: "I am leaving" });
  await leaves.ask(`mutation { befriend(playerId: "${stays.id}") { friendship } }`);
  await T.playTurn(stays, table);
  await stays.ask(`mutation { nudge(tableId: "${table.id}", playerId: "${leaves.id}") }`);

  const response = await fetch(`${site.url}/export/tixy-data.json`, {
    headers: { cookie: leaves.cookie },
  });
  expect(await response.json()).toMatchObject({
    account: { contacts: [{ player: { name: stays.name }, friendship: "ASKED" }] },
    tables: [table],
    chat: [{ text: "I am leaving" }],
  });

  await leaves.ask(`mutation { deleteAccount(password: "${P.PASSWORD}") }`);
  await site.settled();
  const { seats } = await stays.ask(
    `{ game(id: "${table.id}") { seats { status player { name } } } }`,
  );
  expect(seats).toMatchObject([
    { status: "FORFEITED", player: { name: "Former player" } },
    { status: "PLAYING" },
  ]);
  expect((await stays.ask(T.CHAT, table)).messages).toMatchObject([
    { text: `${stays.name} nudged Former player.` },
  ]);
  expect(await site.everythingStored()).not.toMatch(/leaving/i);
});

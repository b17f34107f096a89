import { DAY_MS } from "@tixy/rules";
import { eventually } from "@tixy/testing";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

const { PASSWORD, SIGN_IN, SIGN_UP, START } = P;
const ME = "{ me { id guest sharing player { name } } }";
const MY_GAMES = "{ me { games { nodes { id seats { player { id name } } } } } }";

let site;
beforeAll(async () => {
  site = await startTestSite();
});
afterAll(() => site.stop());

const signIn = async (account, client = site.visitor()) => {
  await client.ask(SIGN_IN, { login: account.name, password: PASSWORD });
  return client;
};

test("a visitor is nobody until they continue as a guest, which they do once", async () => {
  const client = site.visitor();
  expect(await client.ask(ME)).toBeNull();
  const { headers, data } = await client.send("mutation { continueAsGuest { id } }");
  expect(headers.get("set-cookie")).toMatch(/Max-Age=31622400; Path=\/; HttpOnly; SameSite=Lax$/);
  const { id } = data.continueAsGuest;
  expect((await P.asGuest(client)).id).toBe(id);
  expect(await client.ask(ME)).toEqual({
    id,
    guest: true,
    sharing: false,
    player: { name: "Guest" },
  });
  const refusal = await client.refused("mutation { setSharing(sharing: true) { id } }");
  expect(refusal.code).toBe("ACCOUNT_REQUIRED");
});

test("a guest is remembered for a year after their last visit", async () => {
  const [comes, staysAway] = [await P.asGuest(site.visitor()), await P.asGuest(site.visitor())];
  site.advance(365 * DAY_MS);
  const renewal = await comes.send(ME);
  expect(renewal.headers.get("set-cookie")).toContain(comes.cookie);
  site.advance(2 * DAY_MS);
  expect(await staysAway.ask(ME)).toBeNull();
  await site.runJobs();
  const left = await site.sql("select player_id from accounts.sessions");
  expect(left).toEqual([{ player_id: comes.id }]);
});

test("names and addresses match whatever their case or spacing", async () => {
  const form = { name: "  Große  Straße ", email: " Six@Example.org" };
  const { id } = await P.signUp(site.visitor(), form);
  const player = { name: "Große Straße" };
  for (const login of ["GROSSE STRASSE", "große straße\n", "six@example.ORG "]) {
    const me = await site.visitor().ask(SIGN_IN, { login, password: PASSWORD });
    expect(me).toEqual({ id, guest: false, player });
  }
  expect(await site.visitor().ask('{ player(name: " grosse strasse") { name } }')).toEqual(player);

  const other = { name: "Other", email: "other@example.org", password: "another password" };
  for (const [field, value] of Object.entries({
    name: "GROSSE STRASSE",
    email: "SIX@example.org",
  })) {
    const refusal = await site.visitor().refused(SIGN_UP, { ...other, [field]: value });
    expect(refusal).toMatchObject({ code: "BAD_USER_INPUT", field });
  }
});

test("of several who want one name at once, one gets it, and the others stay guests", async () => {
  const guests = await Promise.all([1, 2, 3].map(() => P.asGuest(site.visitor())));
  await Promise.allSettled(guests.map((guest) => P.signUp(guest, { name: "Wanted" })));
  const after = await Promise.all(guests.map((guest) => guest.ask(ME)));
  expect(after.map((me) => me.player.name).sort()).toEqual(["Guest", "Guest", "Wanted"]);
});

test("a sign-up whose answer was lost can be sent again, but only with its password", async () => {
  const form = { name: "Twice", email: "twice@example.org", password: PASSWORD };
  const first = await site.visitor().ask(SIGN_UP, form);
  expect(await site.visitor().ask(SIGN_UP, form)).toEqual(first);
  const refusal = await site.visitor().refused(SIGN_UP, { ...form, password: "not the same" });
  expect(refusal.field).toBe("email");
});

test("a wrong password and an unknown login get the same answer", async () => {
  const { name } = await P.signUp(site.visitor());
  const wrong = await site.visitor().refused(SIGN_IN, { login: name, password: "wrong" });
  expect(await site.visitor().refused(SIGN_IN, { login: "Guest", password: "" })).toEqual(wrong);
  await expect(P.signUp(site.visitor(), { password: "short" })).rejects.toThrow("8 characters");
});

test("signing out ends that session at once, and no other", async () => {
  const phone = await P.signUp(site.visitor());
  const desktop = await signIn(phone);
  const copy = site.visitor(phone.cookie);
  expect((await copy.ask(ME)).id).toBe(phone.id);
  expect(await phone.ask("mutation { signOut }")).toBe(true);
  expect(phone.cookie).toBe("tixy_session=");
  expect((await copy.refused(START)).code).toBe("UNAUTHENTICATED");
  expect((await desktop.ask(ME)).id).toBe(phone.id);
});

test("a guest's game goes on across a sign-up, and the guest's cookie dies", async () => {
  const client = await P.asGuest(site.visitor());
  const game = await P.playOn(client, await client.ask(START), 2);
  const old = site.visitor(client.cookie);
  const { id, name } = await P.signUp(client);
  expect((await P.playOn(client, game, 1)).mySeat.filled).toHaveLength(3);
  const { games } = await client.ask(MY_GAMES);
  expect(games.nodes).toEqual([{ id: game.id, seats: [{ player: { id, name } }] }]);
  expect(await old.ask(ME)).toBeNull();
});

test("a guest's games follow a sign-in at once, on every device, then for good", async () => {
  const desktop = await P.signUp(site.visitor());
  const own = await desktop.ask(START);
  const phone = await P.asGuest(site.visitor());
  const finished = await P.playGame(phone);
  const running = await phone.ask(START, { requestId: "tap" });

  // With the log locked, no event gets through.
  const release = await site.hold("lock table event_log.messages");
  const signedIn = await phone.ask(
    `mutation { signIn(login: "${desktop.name}", password: "${PASSWORD}") { games { nodes { id } } } }`,
  );
  const ids = [running.id, finished.id, own.id];
  expect(signedIn.games.nodes.map(({ id }) => id)).toEqual(ids);
  const seats = [{ player: { id: desktop.id, name: desktop.name } }];
  expect((await desktop.ask(MY_GAMES)).games.nodes).toEqual(ids.map((id) => ({ id, seats })));
  expect((await P.playOn(desktop, running, 1)).mySeat.move).toBe(2);
  expect((await phone.ask(START, { requestId: "tap" })).id).toBe(running.id);
  await release();

  const stored = () => site.sql("select from game.seats where player_id = $1", [desktop.id]);
  await eventually(async () => expect(await stored()).toHaveLength(3));
});

test("changing the password needs the old one, and ends the other sessions", async () => {
  const CHANGE = `mutation ($old: String!) {
    changePassword(currentPassword: $old, newPassword: "nouveau cl\u00e9") { id }
  }`;
  const here = await P.signUp(site.visitor());
  const elsewhere = await signIn(here);
  expect((await here.refused(CHANGE, { old: "wrong" })).field).toBe("currentPassword");
  expect((await elsewhere.ask(ME)).id).toBe(here.id);

  for (const _ of ["first", "retry"]) await here.ask(CHANGE, { old: PASSWORD });
  expect([await elsewhere.ask(ME), (await here.ask(ME)).id]).toEqual([null, here.id]);
  await expect(signIn(here)).rejects.toThrow("do not match");
  const decomposed = { login: here.email, password: "nouveau cle\u0301" };
  expect((await elsewhere.ask(SIGN_IN, decomposed)).id).toBe(here.id);
});

test("neither a password nor a session's token is stored", async () => {
  const { cookie, id } = await P.signUp(site.visitor());
  const rows = await site.sql(
    "select to_json(p)::text || to_json(s) as text from accounts.players p join accounts.sessions s on s.player_id = p.id where p.id = $1",
    [id],
  );
  expect(rows[0].text).toContain("$argon2id$");
  for (const secret of [PASSWORD, cookie.split("=")[1]]) expect(rows[0].text).not.toContain(secret);
});

import { eventually, getPort } from "@tixy/testing";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { SIGN_IN, signUp } from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

const REQUEST = "mutation ($login: String!) { requestPasswordReset(login: $login) }";
const RESET = `mutation ($token: String!, $password: String! = "a new password") {
  resetPassword(token: $token, newPassword: $password) { id }
}`;

describe("with SMTP", () => {
  const inbox = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ["STARTTLS"],
    onData: (stream, _session, done) =>
      simpleParser(stream).then((mail) => done(null, String(inbox.push(mail)))),
  });
  let site;
  beforeAll(async () => {
    const port = await getPort();
    await new Promise((resolve) => smtp.listen(port, "127.0.0.1", resolve));
    site = await startTestSite({
      SMTP_URL: `smtp://127.0.0.1:${port}`,
      MAIL_FROM: "Tixy <tixy@example.org>",
      PUBLIC_URL: "https://tixy.example",
    });
  });
  afterAll(() => site.stop().then(() => new Promise((resolve) => smtp.close(resolve))));

  async function mailedToken(account, login = account.email) {
    expect(await site.visitor().ask(REQUEST, { login })).toBe(true);
    await eventually(() => expect(inbox).toHaveLength(1));
    const mail = inbox.pop();
    expect(mail.to.value).toEqual([{ name: account.name, address: account.email }]);
    return /^https:\/\/tixy\.example\/reset-password#(\S+)$/m.exec(mail.text)[1];
  }

  test("a mailed link sets the password once, signs in, and ends the other sessions", async () => {
    const account = await signUp(site.visitor(), { name: "Кубик" });
    expect(await site.visitor().ask(REQUEST, { login: "nobody@example.org" })).toBe(true);
    const older = await mailedToken(account);
    const token = await mailedToken(account, " КУБИК ");
    const client = site.visitor();
    expect((await client.refused(RESET, { token, password: "short" })).field).toBe("newPassword");

    const { headers } = await client.send(RESET, { token });
    expect(headers.get("set-cookie")).toContain("Secure");
    expect(await client.ask("{ me { id } }")).toEqual({ id: account.id });
    expect(await account.ask("{ me { id } }")).toBeNull();
    await account.ask(SIGN_IN, { login: account.name, password: "a new password" });
    expect(await site.visitor().ask(RESET, { token })).toEqual({ id: account.id });
    for (const dead of [token, older]) {
      expect((await client.refused(RESET, { token: dead, password: "yet another" })).field).toBe(
        "token",
      );
    }
  });

  test("a link lasts an hour", async () => {
    const token = await mailedToken(await signUp(site.visitor()));
    site.advance(61 * 60_000);
    expect((await site.visitor().refused(RESET, { token })).message).toContain("too old");
  });
});

test("without SMTP an operator's command prints the link, which also lifts a lockout", async () => {
  const site = await startTestSite({ RATE_LIMITS: "on" });
  const account = await signUp(site.visitor(), { name: "Dice Fan" });
  expect(await account.ask("{ sendsMail }")).toBe(false);

  const signIn = (password) => site.visitor().send(SIGN_IN, { login: "Dice Fan", password });
  while ((await signIn("a guess")).errors[0].extensions.code !== "RATE_LIMITED");

  const [, token] = await site.tixy("reset-link", "dice", "fan").prints(/reset-password#(\S+)\n/);
  expect(await site.visitor().ask(RESET, { token })).toEqual({ id: account.id });
  expect((await signIn("a new password")).errors).toBeUndefined();
  const unknown = site.tixy("reset-link", "nobody");
  expect(await unknown.exit).toBe(1);
  expect(unknown.output()).toBe('No account has the name or address "nobody".\n');
  await site.stop();
});

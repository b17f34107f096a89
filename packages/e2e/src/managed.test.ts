import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createClient,
  describeWith,
  eventually,
  newDatabase,
  startKafka,
  startRedis,
} from "@tixy/testing";
import { kafkaDoor, newCertificate, postgresDoor, redisDoor } from "./managed.testkit.ts";
import * as P from "./player.testkit.ts";
import { runTixy } from "./site.testkit.ts";

describeWith(["kafka", "redis", "openssl"], "on managed servers, behind a TLS proxy", () => {
  const login = { username: "tixy", password: "p#ss w$rd" };
  let folder;
  let servers;
  let kafka;
  let settings;
  let site;
  let url;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "tixy-test-"));
    const certificate = newCertificate(folder);
    servers = await Promise.all([startKafka(), startRedis()]);
    kafka = await kafkaDoor(certificate, servers[0].address, login);
    const database = new URL(await newDatabase());
    database.port = await postgresDoor(certificate, database.href);
    database.search = "sslmode=verify-full";
    settings = {
      PORT: "0",
      NODE_EXTRA_CA_CERTS: certificate.file,
      DATABASE_URL: database.href,
      REDIS_URL: `rediss://localhost:${await redisDoor(certificate, servers[1].port)}`,
      KAFKA_BROKERS: `localhost:${kafka.port}`,
      KAFKA_SASL: "PLAIN",
      KAFKA_USERNAME: login.username,
      KAFKA_PASSWORD: login.password,
      PUBLIC_URL: "https://tixy.example",
      TRUST_PROXY: "127.0.0.1",
    };
    site = runTixy(["start"], settings);
    [, url] = await site.prints(/Tixy is ready at (\S+)\n/);
  });

  afterAll(async () => {
    await site.stop();
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true });
  });

  test("a game reaches its board, through topics that the site has made", async () => {
    const player = await P.signUp(createClient(url));
    const { id } = await P.playGame(player);
    await eventually(async () => {
      const { mine } = await player.ask(
        "{ board(kind: FREE_PLAY, variant: YATZY) { mine { gameId } } }",
      );
      expect(mine).toEqual({ gameId: id });
    });
    expect(kafka.topics["tixy.games"]).toEqual({
      partitions: 6,
      copies: 1,
      "min.insync.replicas": "1",
      "retention.ms": "1209600000",
    });
    expect(site.output()).not.toMatch(/Redis does not answer|p#ss/);
  });

  test("the cookie is secure, and each client has limits of its own, whatever it claims", async () => {
    const origin = { origin: "https://tixy.example" };
    const { headers } = await createClient(url).send(
      "mutation { continueAsGuest { id } }",
      {},
      origin,
    );
    expect(headers.get("set-cookie")).toMatch(/; Secure/);

    const left = async (forwardedFor) => {
      const response = await fetch(`${url}/api/v1/boards/free-play`, {
        headers: { "x-forwarded-for": forwardedFor },
      });
      return Number(response.headers.get("ratelimit-remaining"));
    };
    // The proxy adds the address that it sees after any that the client has sent.
    const chains = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"];
    const counts = [];
    for (const chain of chains) counts.push(await left(chain));
    expect(counts).toEqual([59, 58, 59, 57]);
  });

  test.each([
    ["Redis", {}, /REDIS_URL does not work: self.signed certificate/],
    ["PostgreSQL", { REDIS_URL: "" }, /self.signed certificate/],
  ])("%s with a certificate that is not trusted stops the start", async (_, more, reason) => {
    const refused = runTixy(["start"], { ...settings, NODE_EXTRA_CA_CERTS: "", ...more });
    expect([await refused.exit, refused.output()]).toEqual([1, expect.stringMatching(reason)]);
  });
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  createClient,
  describeWith,
  eventually,
  newDatabase,
  query,
  startProcess,
} from "@tixy/testing";
import { action, auditOf, printed } from "./operator.testkit.ts";
import * as P from "./player.testkit.ts";
import { PROCESS_NEEDS, startProcesses } from "./processes.testkit.ts";
import { alertRules, dashboards, startPrometheus } from "./prometheus.testkit.ts";
import { runTixy, startTestSite } from "./site.testkit.ts";

describeWith(PROCESS_NEEDS, "the parts of docker-compose.yml, each in its own process", () => {
  let site;
  beforeAll(async () => {
    site = await startProcesses();
  });
  afterAll(async () => expect(new Set(await site.stop())).toEqual(new Set([0])));

  const visitor = (gateway = "gateway", cookie = "") => createClient(site.urls[gateway], cookie);
  const ME = "{ me { id } }";
  const isHealthy = async (part) => {
    const [, , ...args] = site.services[part].healthcheck.test;
    const env = site.environmentOf(part);
    return (await startProcess(process.execPath, args, { env }).exit) === 0;
  };
  const standsWith = (player, game) =>
    eventually(async () => {
      const { mine } = await player.ask(
        `{ board(kind: FREE_PLAY, variant: ${game.variant}) { mine { gameId score } } }`,
      );
      expect(mine).toEqual({ gameId: game.id, score: game.mySeat.total });
    });

  test("a whole game reaches the top ten over Kafka, through a kill of the game service", async () => {
    const player = await P.asGuest(visitor());
    const half = await P.playOn(player, await player.ask(P.START), 24);
    await site.processes.game.stop("SIGKILL");
    expect((await player.refused(P.ROLL, P.at(half))).code).toBe("UNAVAILABLE");
    await site.start("game");
    await P.signUp(player);
    const game = await P.playOn(visitor("gateway 2", player.cookie), half);
    expect(game.mySeat.filled).toHaveLength(48);
    await standsWith(player, game);
    const postgresLog = "select from pg_namespace where nspname = 'event_log'";
    expect(await query(site.databaseUrl, postgresLog)).toEqual([]);
  });

  test("a dead service blanks only its part, hides its address, and catches up, in a backup too", async () => {
    const player = await P.signUp(visitor());
    await site.processes.leaderboard.stop();
    const game = await P.playGame(player);
    const { data, errors } = await player.send(
      "{ me { id } board(kind: FREE_PLAY) { totalCount } }",
    );
    expect(data).toEqual({ me: { id: player.id }, board: null });
    expect(errors.map(({ extensions }) => extensions)).toEqual([{ code: "UNAVAILABLE" }]);
    expect(JSON.stringify(errors)).not.toContain("127.0.0.1");
    const health = await Promise.all(["game", "leaderboard", "gateway"].map(isHealthy));
    expect(health).toEqual([true, false, false]);

    // Only Kafka knows that the boards lack this game, and a backup must carry that.
    await eventually(async () =>
      expect(await query(site.databaseUrl, "table game.outbox")).toEqual([]),
    );
    const folder = mkdtempSync(join(tmpdir(), "tixy-test-"));
    const file = join(folder, "tixy.backup");
    const blind = runTixy(["backup", file], { DATABASE_URL: site.databaseUrl });
    expect([await blind.exit, blind.output()]).toEqual([
      1,
      expect.stringMatching(/^KAFKA_BROKERS must be set/),
    ]);
    expect(await runTixy(["backup", file], site.environmentOf("accounts")).exit).toBe(0);
    const DATABASE_URL = await newDatabase();
    expect(await runTixy(["restore", file], { DATABASE_URL }).exit).toBe(0);
    rmSync(folder, { recursive: true });
    const copy = await startTestSite({ DATABASE_URL });
    await standsWith(copy.visitor(player.cookie), game).finally(copy.stop);

    await site.start("leaderboard");
    await standsWith(player, game);
  });

  test("operators see the rest while a service is down, and its action waits for it", async () => {
    const [operator, player] = [await P.signUp(visitor()), await P.signUp(visitor("gateway 2"))];
    const tixy = (...args) =>
      printed(runTixy([...args, "--reason", "A test"], site.environmentOf("accounts")));
    await tixy("grant-operator", operator.name);
    await site.processes.pips.stop();
    await eventually(async () => {
      const { parts } = await operator.ask(
        "{ ops { parts { name up events { lag } lastMinute { replicas } } } }",
      );
      expect(parts.filter(({ up }) => !up)).toMatchObject([{ name: "pips", events: null }]);
      expect(parts[0]).toMatchObject({ name: "gateway", lastMinute: { replicas: 2 } });
      expect(parts[2]).toMatchObject({ name: "game", events: { lag: 0 } });
    });
    const entry = await operator.ask(action("correctPips", { player: player.name, pips: 2 }));
    expect(entry.state).toBe("RUNNING");
    await site.start("pips");
    await eventually(async () =>
      expect(await auditOf(operator, 1)).toMatchObject([{ state: "DONE" }]),
    );
    expect(await player.ask("{ me { pips { pending } } }")).toEqual({ pips: { pending: 2 } });

    await tixy("suspend-player", player.name);
    expect(await player.ask(ME)).toBeNull();
  });

  test("while accounts is down a player is told so, rather than taken for a visitor", async () => {
    const player = await P.signUp(visitor());
    await site.processes.accounts.stop();
    expect((await player.refused(P.START)).code).toBe("UNAVAILABLE");
    await site.start("accounts");
    expect(await player.ask(ME)).toEqual({ id: player.id });
  });

  test("a service answers nobody but the gateway, save for health and metrics", async () => {
    for (const path of ["/graphql", "/calls/session"]) {
      const response = await fetch(site.urls.accounts + path, {
        method: "POST",
        headers: { "content-type": "application/json", "x-tixy-secret": "a guess" },
        body: JSON.stringify({ query: ME }),
      });
      expect(response.status).toBe(401);
    }
    expect((await fetch(`${site.urls.game}/readyz`)).status).toBe(200);
  });

  test("the services report their events, games and settled days", async () => {
    const metricsOf = async (name) => (await fetch(`${site.urls[name]}/metrics`)).text();
    await eventually(async () => {
      const metrics = await metricsOf("game");
      expect(metrics).toMatch(/^tixy_parked_events\S* 0$/m);
      expect(metrics).toMatch(/^tixy_outbox_oldest_seconds\S* 0$/m);
      expect(metrics).toMatch(/^tixy_consumer_lag_events{topic="tixy.players".* 0$/m);
      expect(metrics).toMatch(/^tixy_games_last_hour{mode="FREE_PLAY".* [1-9]/m);
      expect(metrics).toMatch(/^tixy_games_last_hour{mode="DAILY".* 0$/m);
      expect(await metricsOf("pips")).toMatch(/^tixy_pips_last_settled_day\S* \d+00$/m);
    });
  });

  describeWith(["prometheus"], "with Prometheus scraping them", () => {
    let prometheus;
    beforeAll(async () => {
      prometheus = await startPrometheus(site);
    });
    afterAll(() => prometheus.stop());

    test("every panel has figures to show, under the labels that its legend names", async () => {
      const player = await P.asGuest(visitor());
      for (const { title, targets } of dashboards().flatMap(({ panels }) => panels)) {
        for (const { expr, legendFormat = "" } of targets) {
          const labels = legendFormat.match(/(?<={{)\w+/g) ?? [];
          await eventually(async () => {
            await player.ask("{ me { games { nodes { id } } } }");
            const series = await prometheus.query(
              expr.replaceAll("$__rate_interval", "1m").replaceAll("$service", "game"),
            );
            const shown = series.filter(
              (each) => Number.isFinite(each.value) && labels.every((label) => each[label]),
            );
            if (shown.length === 0) throw new Error(`"${title}" shows nothing for ${expr}`);
          });
        }
      }
    });

    test("every series that an alert watches exists, and none is down", async () => {
      const selectors = alertRules().flatMap(({ expr }) =>
        expr.match(/\b(up|tixy_\w+|nodejs_\w+)\b({.*?})?/g),
      );
      // Failures have series only once there have been some, as there were above.
      for (const selector of new Set(selectors)) {
        await eventually(async () =>
          expect([selector, await prometheus.query(selector)]).not.toEqual([selector, []]),
        );
      }
      await eventually(async () =>
        expect(await prometheus.query('ALERTS{alertname=~"PartDown|DatabaseUnreachable"}')).toEqual(
          [],
        ),
      );
    });
  });

  test("a sign-out at one gateway holds at the other, with Redis and without", async () => {
    for (const redis of ["up", "down"]) {
      const player = await P.asGuest(visitor());
      const elsewhere = visitor("gateway 2", player.cookie);
      expect(await elsewhere.ask(ME)).toEqual({ id: player.id });
      if (redis === "down") await site.redis.stop();
      await player.ask("mutation { signOut }");
      expect(await elsewhere.ask(ME)).toBeNull();
    }
  });
});

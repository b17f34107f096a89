import { createClient, describeWith, eventually, query } from "@tixy/testing";
import * as P from "./player.testkit.ts";
import { startProcesses } from "./processes.testkit.ts";

describeWith(["kafka", "redis"], "each service in its own process", () => {
  let site;
  beforeAll(async () => {
    site = await startProcesses();
  });
  afterAll(async () => expect(new Set(await site.stop())).toEqual(new Set([0])));

  const visitor = (gateway = "gateway", cookie = "") => createClient(site.urls[gateway], cookie);
  const ME = "{ me { id } }";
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

  test("a dead service blanks only its part, hides its address, and catches up", async () => {
    const player = await P.signUp(visitor());
    await site.processes.leaderboard.stop();
    const game = await P.playGame(player);
    const { data, errors } = await player.send(
      "{ me { id } board(kind: FREE_PLAY) { totalCount } }",
    );
    expect(data).toEqual({ me: { id: player.id }, board: null });
    expect(errors.map(({ extensions }) => extensions)).toEqual([{ code: "UNAVAILABLE" }]);
    expect(JSON.stringify(errors)).not.toContain("127.0.0.1");
    await site.start("leaderboard");
    await standsWith(player, game);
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

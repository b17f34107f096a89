import { describeWith, eventually, startKafka, startRedis } from "@tixy/testing";
import * as P from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import { stopDispensable } from "./outages.testkit.ts";

describeWith(
  ["kafka", "redis"],
  "with Kafka, Redis, pips, leaderboard, coach and social down",
  () => {
    test("solo games start, go on and end, and are paid when the site is whole again", async () => {
      const [kafka, redis] = await Promise.all([startKafka(), startRedis()]);
      const site = await startTestSite({
        KAFKA_BROKERS: kafka.address,
        REDIS_URL: redis.address,
        RATE_LIMITS: "on",
        LOG_LEVEL: "silent",
      });
      const player = await P.signUp(site.visitor());
      try {
        const begun = await P.playOn(player, await player.ask(P.START), 2);
        await stopDispensable(site);
        await Promise.all([kafka.stop(), redis.stop()]);

        expect((await P.playOn(player, begun)).finished).toBe(true);
        const guest = await P.asGuest(site.visitor());
        const versus = await guest.ask(
          `mutation { startGame(variant: KIDS_YATZY, cpus: [HARD]) { ${P.GAME} } }`,
        );
        expect((await P.playOn(guest, versus)).finished).toBe(true);

        const { data, errors } = await player.send(
          `{ game(id: "${begun.id}") { finished pips { amount } mySeat { accuracy player { name } } } }`,
        );
        expect(data.game).toEqual({
          finished: true,
          pips: null,
          mySeat: { accuracy: null, player: { name: player.name } },
        });
        expect(errors.map(({ extensions }) => extensions.code)).toEqual([
          "UNAVAILABLE",
          "UNAVAILABLE",
        ]);
      } finally {
        await Promise.all([site.stop(), kafka.stop(), redis.stop()]);
      }

      const mended = await startTestSite({ DATABASE_URL: site.databaseUrl });
      await eventually(async () => {
        const { pips } = await mended
          .visitor(player.cookie)
          .ask("{ me { pips { activity { nodes { cause } } } } }");
        expect(pips.activity.nodes).toContainEqual({ cause: "FREE_PLAY_FINISH" });
      }).finally(mended.stop);
    });
  },
);

import { playDaily, signUp } from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";

let site;

beforeAll(async () => {
  site = await startTestSite({ time: "2025-03-10T10:00Z" });
  await site.runJobs();
});
afterAll(() => site?.stop());

test("a correction gets through while a run is on its way to the same day", async () => {
  // They play alike, so the first to finish beats the other.
  const winner = await signUp(site.visitor());
  await playDaily(winner);
  await playDaily(await signUp(site.visitor()));
  await site.settled();

  // The second day closes first, so that both fall due in one run.
  await site.publish("day.closed", { day: "2025-03-11", results: 0 });
  await site.settled();
  // Holds the run at the first day's award, until the correction for the second is under way.
  const release = await site.hold("select from pips.standings for update");
  site.setTime("2025-03-12T10:00Z");
  await site.runJobsOf("game");
  await site.settled();
  const run = site.runJobsOf("pips");
  await site.untilWaiting(1);
  const line = ["--pips", "2", "--day", "2025-03-11", "--reason", "A lost game"];
  const command = site.tixy("correct-pips", winner.name, ...line);
  await site.untilWaiting(2, "advisory");
  await release();

  await run;
  expect([await command.exit, command.output()]).toEqual([0, expect.stringContaining("corrected")]);
  await site.runJobs();
  expect(await winner.ask("{ me { pips { lifetime } } }")).toEqual({ pips: { lifetime: 8 } });
});

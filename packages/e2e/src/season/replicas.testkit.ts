import { eventually } from "@tixy/testing";

export const runJobsOf = (site, name) =>
  site.services.find(({ schema }) => schema === name).runJobs();

/** Resolves once this many of the site's transactions are waiting for a lock, but for one kind. */
export function untilWaiting(site, count, except = "") {
  const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock' and wait_event <> $1`;
  return eventually(async () => {
    expect((await site.sql(waiting, [except])).length).toBeGreaterThanOrEqual(count);
  });
}

/** Passes midnight with a second replica up, and has both close the day and settle it at once. */
export async function runOnTwoReplicas(season) {
  const { site } = season;
  await site.settled();
  const replica = await season.startReplica();
  const onBoth = (name) => Promise.all([runJobsOf(site, name), runJobsOf(replica, name)]);
  // No run can end while the totals are locked, so the two are sure to overlap.
  const release = await site.hold("lock table pips.standings in exclusive mode");
  try {
    season.passMidnight();
    replica.setTime(site.now());
    await onBoth("game");
    await site.settled();
    await Promise.all([onBoth("pips"), untilWaiting(site, 2).then(release)]);
  } finally {
    await release();
    await replica.stop();
  }
}

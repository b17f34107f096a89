/** Passes midnight with a second replica up, and has both close the day and settle it at once. */
export async function runOnTwoReplicas(season) {
  const { site } = season;
  await site.settled();
  const replica = await season.startReplica();
  const onBoth = (name) => Promise.all([site.runJobsOf(name), replica.runJobsOf(name)]);
  // No run can end while the totals are locked, so the two are sure to overlap.
  const release = await site.hold("lock table pips.standings in exclusive mode");
  try {
    season.passMidnight();
    replica.setTime(site.now());
    await onBoth("game");
    await site.settled();
    await Promise.all([onBoth("pips"), site.untilWaiting(2).then(release)]);
  } finally {
    await release();
    await replica.stop();
  }
}

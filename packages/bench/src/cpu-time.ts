/** The CPU seconds that all threads of this process spend while the work runs. */
export function timed<Result>(work: () => Result): { result: Result; cpuSeconds: number } {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, cpuSeconds: (user + system) / 1e6 };
}

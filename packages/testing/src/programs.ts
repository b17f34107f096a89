import which from "which";

const find = (...names: string[]) =>
  names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;

/** The optional programs that some suites need, where they are on the PATH. */
export const programs = {
  redis: find("redis-server", "valkey-server"),
  kafka: find("kcat"),
  chromium: find("chromium", "chromium-browser", "google-chrome"),
  compose: find("docker-compose"),
  curl: find("curl"),
  openssl: find("openssl"),
  prometheus: find("prometheus"),
};

export type Need = keyof typeof programs;

/** Set by the global set-up, which asks only once. */
export const hasDocker = () => process.env.TEST_DOCKER === "true";

const FROM_DOCKER: Need[] = ["redis", "kafka", "compose"];

const isMet = (need: Need) =>
  Boolean(programs[need]) || (FROM_DOCKER.includes(need) && hasDocker());

export const unmet = (needs = Object.keys(programs) as Need[]) =>
  needs.filter((need) => !isMet(need));

type Describe = (title: string, suite: () => void) => void;
declare const describe: Describe & { skip: Describe };

/** Jest's `describe`, skipped if a program is missing. With CI=true the global set-up fails first. */
export function describeWith(needs: Need[], title: string, suite: () => void): void {
  const missing = unmet(needs);
  if (missing.length === 0) describe(title, suite);
  else describe.skip(`${title} (needs ${missing.join(" and ")})`, suite);
}

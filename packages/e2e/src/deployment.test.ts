import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SERVICE_NAMES } from "@tixy/cli";
import { describeWith, programs, startProcess } from "@tixy/testing";
import { parse } from "yaml";
import { composedServices, envFileOf, partsOf, ROOT, SECRETS } from "./compose.testkit.ts";
import { alertRules, dashboards, infra, prometheusConfig } from "./prometheus.testkit.ts";
import { runTixy } from "./site.testkit.ts";

const PARTS = ["gateway", ...SERVICE_NAMES].sort();

describeWith(["compose"], "docker-compose.yml", () => {
  let services;
  beforeAll(async () => {
    services = await composedServices();
  });

  test("it runs every part, unprivileged, and each container is pinned and checked", () => {
    expect(partsOf(services).sort()).toEqual(PARTS);
    for (const part of PARTS) {
      expect(services[part]).toMatchObject({ command: ["serve", part], read_only: true });
    }
    for (const [name, { image, healthcheck, volumes, container_name }] of Object.entries(
      services,
    )) {
      // A fixed name would rule out --scale.
      expect([name, healthcheck.test[0], container_name]).toEqual([
        name,
        expect.stringMatching(/^CMD/),
        undefined,
      ]);
      if (PARTS.includes(name)) continue;
      expect(image).toMatch(/:v?\d+\.\d+/);
      expect(volumes.map(({ type }) => type)).toContain("volume");
    }
  });

  test("HOST opens the gateway to other machines, and nothing else", async () => {
    const published = (all) =>
      Object.entries(all).flatMap(([name, { ports = [] }]) =>
        ports.map((port) => `${name} ${port.host_ip}:${port.published}`),
      );
    const dashboards = ["grafana 127.0.0.1:3000", "prometheus 127.0.0.1:9090"];
    expect(published(services).sort()).toEqual(["gateway 127.0.0.1:4000", ...dashboards]);
    const open = await composedServices(envFileOf({ ...SECRETS, HOST: "0.0.0.0", PORT: 80 }));
    expect(published(open).sort()).toEqual(["gateway 0.0.0.0:80", ...dashboards]);
    expect(open.gateway.environment.PORT).toBe(String(open.gateway.ports[0].target));
  });

  test("the parts have the servers' passwords, and the gateway none of the database", () => {
    const { POSTGRES_USER, POSTGRES_PASSWORD, POSTGRES_DB } = services.postgres.environment;
    expect(services.game.environment).toMatchObject({
      DATABASE_URL: `postgres://${POSTGRES_USER}:${POSTGRES_PASSWORD}@postgres:5432/${POSTGRES_DB}`,
      REDIS_URL: `redis://:${services.redis.command.at(-1)}@redis:6379`,
    });
    expect(JSON.stringify(services.gateway)).not.toContain(POSTGRES_PASSWORD);
  });

  test.each(Object.keys(SECRETS))("it is refused without %s", async (name) => {
    await expect(composedServices(envFileOf({ ...SECRETS, [name]: "" }))).rejects.toThrow(
      new RegExp(`${name}.*run tixy secrets first`),
    );
  });

  test("tixy secrets completes a .env, keeps it private, and never changes a secret", async () => {
    const folder = mkdtempSync(join(tmpdir(), "tixy-test-"));
    const file = join(folder, ".env");
    const secrets = () => runTixy(["secrets"], {}, { cwd: folder }).exit;
    writeFileSync(file, "POSTGRES_PASSWORD=kept\r\nSERVICE_SECRET=\r\nLOG_LEVEL=warn", {
      mode: 0o644,
    });
    expect(await secrets()).toBe(0);
    const made = readFileSync(file, "utf8");
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(await secrets()).toBe(0);
    expect(readFileSync(file, "utf8")).toBe(made);
    rmSync(folder, { recursive: true });

    expect(new Set(made.match(/=[0-9a-f]{64}$/gm)).size).toBe(3);
    expect((await composedServices(made)).game.environment).toMatchObject({
      DATABASE_URL: expect.stringContaining(":kept@"),
      SERVICE_SECRET: expect.stringMatching(/^[0-9a-f]{64}$/),
      LOG_LEVEL: "warn",
    });
  });

  test("every setting in the manual reaches a container", () => {
    const manual = readFileSync(join(ROOT, "docs/operations.md"), "utf8");
    const [settings] = /^## Settings$.*?^## /ms.exec(manual);
    const named = settings.match(/^\| `.*?\|/gm).flatMap((cell) => cell.match(/[A-Z_]{4,}/g));
    const file = readFileSync(join(ROOT, "docker-compose.yml"), "utf8");
    expect(named.filter((name) => !file.includes(name))).toEqual(["DATA_DIR", "OTEL_SERVICE_NAME"]);
  });

  test("Prometheus scrapes every part where it serves its metrics, and misses none that is gone", () => {
    const scraped = prometheusConfig().scrape_configs[0].dns_sd_configs.flatMap(({ names, port }) =>
      names.map((name) => `${name}:${port}`),
    );
    const portOf = ({ environment }) => environment.METRICS_PORT ?? environment.PORT;
    expect(scraped.sort()).toEqual(PARTS.map((part) => `${part}:${portOf(services[part])}`));
    const { expr } = alertRules().find(({ alert }) => alert === "PartDown");
    expect(expr.match(/(?<=service=")[\w-]+/g).sort()).toEqual(PARTS);
  });
});

describeWith(["prometheus"], "the alert rules", () => {
  test.each([
    ["check", "config", infra("prometheus/prometheus.yml")],
    ["test", "rules", infra("prometheus/alerts.test.yml")],
  ])("promtool %s %s passes", async (...args) => {
    const promtool = startProcess(join(programs.prometheus, "../promtool"), args);
    expect([await promtool.exit, promtool.output()]).toEqual([
      0,
      expect.stringContaining("SUCCESS"),
    ]);
  });
});

test("each alert has an entry in the runbook, and a test in which it fires", () => {
  const names = alertRules().map(({ alert }) => alert);
  const runbook = readFileSync(join(ROOT, "docs/runbook.md"), "utf8");
  expect(runbook.match(/(?<=^### ).*/gm)).toEqual(names);
  expect(alertRules().map(({ annotations }) => annotations.runbook)).toEqual(
    names.map((name) => `docs/runbook.md#${name.toLowerCase()}`),
  );
  const { tests } = parse(readFileSync(infra("prometheus/alerts.test.yml"), "utf8"));
  const firing = tests.flatMap((each) => each.alert_rule_test).filter((each) => each.exp_alerts);
  expect(new Set(firing.map(({ alertname }) => alertname))).toEqual(new Set(names));
});

test("each panel uses the data source that Grafana is given", () => {
  const file = infra("grafana/provisioning/datasources/prometheus.yml");
  const [{ type, uid }] = parse(readFileSync(file, "utf8")).datasources;
  const panels = dashboards().flatMap(({ panels }) => panels);
  expect(new Set(panels.map(({ datasource }) => datasource.type + datasource.uid))).toEqual(
    new Set([type + uid]),
  );
});

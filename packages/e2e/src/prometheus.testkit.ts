import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getPort, programs, startProcess } from "@tixy/testing";
import { parse, stringify } from "yaml";
import { ROOT } from "./compose.testkit.ts";

export const infra = (...path) => join(ROOT, "infra", ...path);
const read = (...path) => readFileSync(infra(...path), "utf8");

export const prometheusConfig = () => parse(read("prometheus/prometheus.yml"));
export const alertRules = () =>
  parse(read("prometheus/alerts.yml")).groups.flatMap(({ rules }) => rules);
export const dashboards = () =>
  readdirSync(infra("grafana/dashboards")).map((file) =>
    JSON.parse(read("grafana/dashboards", file)),
  );

/** Prometheus as it is configured, but quicker, and told the answers that Docker's DNS would give. */
export async function startPrometheus({ metricsUrls }) {
  const config = prometheusConfig();
  config.global = { scrape_interval: "2s", evaluation_interval: "2s" };
  config.rule_files = config.rule_files.map((file) => infra("prometheus", file));
  config.scrape_configs = config.scrape_configs.map(({ dns_sd_configs, ...job }) => ({
    ...job,
    static_configs: dns_sd_configs
      .flatMap(({ names }) => names)
      .map((name) => ({
        targets: [new URL(metricsUrls[name]).host],
        labels: { __meta_dns_name: name },
      })),
  }));
  const folder = mkdtempSync(join(tmpdir(), "tixy-test-"));
  writeFileSync(join(folder, "prometheus.yml"), stringify(config));
  const address = `127.0.0.1:${await getPort()}`;
  const prometheus = startProcess(programs.prometheus, [
    `--config.file=${join(folder, "prometheus.yml")}`,
    `--storage.tsdb.path=${join(folder, "data")}`,
    `--web.listen-address=${address}`,
  ]);
  await prometheus.prints(/Server is ready to receive web requests/);

  return {
    /** The series that a query gives now, each with its labels and its `value`. */
    async query(query) {
      const response = await fetch(
        `http://${address}/api/v1/query?${new URLSearchParams({ query })}`,
      );
      const { error, data } = await response.json();
      if (error) throw new Error(`${query}: ${error}`);
      return data.result.map(({ metric, value }) => ({ ...metric, value: Number(value[1]) }));
    },
    stop: () => prometheus.stop("SIGKILL").then(() => rmSync(folder, { recursive: true })),
  };
}

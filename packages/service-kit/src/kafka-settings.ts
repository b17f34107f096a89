import type { KafkaSettings } from "@tixy/events";
import { z } from "zod";
import { type Environment, readSettings, setting } from "./settings.ts";

const broker = z
  .string()
  .regex(/^[\w.-]+:\d+$/, "must list each broker as host:port, such as kafka-1.example:9092");

/** Undefined for a site without Kafka. */
export function kafkaSettings(environment: Environment): KafkaSettings | undefined {
  const { KAFKA_BROKERS: brokers, ...settings } = readSettings(
    {
      KAFKA_BROKERS: setting.list.pipe(z.array(broker)).optional(),
      KAFKA_TLS: setting.oneOf(["on", "off"]).optional(),
      KAFKA_USERNAME: z.string().optional(),
      KAFKA_PASSWORD: z.string().optional(),
    },
    environment,
  );
  if (!brokers?.length) return undefined;
  if (!settings.KAFKA_USERNAME && !settings.KAFKA_PASSWORD) {
    return { brokers, tls: settings.KAFKA_TLS === "on" };
  }
  const { KAFKA_SASL, KAFKA_USERNAME, KAFKA_PASSWORD } = readSettings(
    {
      KAFKA_SASL: setting.oneOf(["plain", "scram-sha-256", "scram-sha-512"]),
      KAFKA_USERNAME: z.string(),
      KAFKA_PASSWORD: z.string(),
    },
    environment,
  );
  const sasl = { mechanism: KAFKA_SASL, username: KAFKA_USERNAME, password: KAFKA_PASSWORD };
  // A password goes out in the clear only if the operator says so.
  return { brokers, tls: settings.KAFKA_TLS !== "off", sasl: sasl as KafkaSettings["sasl"] };
}

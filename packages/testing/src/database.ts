import { randomBytes } from "node:crypto";
import pg from "pg";

/** Runs one statement on a connection of its own. */
export async function query(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** The address of a new, empty database, which lasts until the test run ends. */
export async function newDatabase(): Promise<string> {
  const url = new URL(String(process.env.TEST_POSTGRES_URL));
  const name = `test_${randomBytes(8).toString("hex")}`;
  await query(url.href, `create database ${name}`);
  url.pathname = name;
  return url.href;
}

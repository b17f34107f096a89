import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readEnvFile } from "./env-file.ts";

const folder = mkdtempSync(join(tmpdir(), "tixy-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, ".env"), content);
  return readEnvFile(join(folder, ".env"));
}

test("a file works as people type and save it", () => {
  const lines = [
    "\ufeffPORT = 8080 # the club's",
    "",
    "  # A comment",
    "export KAFKA_PASSWORD='p#ss w$rd' # quoted",
    'MAIL_FROM="Tärning <tixy@example.org>"',
    "SMTP_URL=",
    "HOST: ::1",
  ];
  expect(read(lines.join("\r\n"))).toEqual({
    PORT: "8080",
    KAFKA_PASSWORD: "p#ss w$rd",
    MAIL_FROM: "Tärning <tixy@example.org>",
    SMTP_URL: "",
    HOST: "::1",
  });
});

test.each([
  ["PORT=1\nset HOST=::", "Line 2 of .env must have the form NAME=value."],
  ["database_url=postgres://db/tixy", "must have its name in capitals"],
  ["KAFKA_PASSWORD=p#ss", "has a # in its value"],
  ["KAFKA_PASSWORD=#pass", "has a # in its value"],
  ['KAFKA_PASSWORD="pass', "must have a straight quote"],
  ["KAFKA_PASSWORD=“pass”", "must have a straight quote"],
  [Buffer.from("PORT=1", "utf16le"), "Save it as UTF-8"],
  [Buffer.from("MAIL_FROM=Tärning", "latin1"), "Save it as UTF-8"],
])("%s is refused rather than misread", (content, reason) => {
  expect(() => read(content)).toThrow(reason);
});

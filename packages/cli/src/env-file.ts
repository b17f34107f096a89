import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";

export const ENV_FILE = ".env";

/** Why a line would be skipped or cut short, so that the site started with another setting. */
function faultOf(line: string): string | undefined {
  if (/^\s*($|#)/.test(line)) return undefined;
  const [, name, value = ""] = /^\s*(?:export\s+)?(\w+)(?:\s*=|:(?=\s))(.*)$/s.exec(line) ?? [];
  if (!name) return "must have the form NAME=value";
  if (name !== name.toUpperCase()) return "must have its name in capitals";
  if (/^\s*["'“‘„]/.test(value)) {
    return /^\s*(["']).*\1\s*(#.*)?$/s.test(value)
      ? undefined
      : `must have a straight quote, ' or ", at each end of its value`;
  }
  // dotenv ends a value at any #, and Docker Compose only at one after a space.
  return /^([^#]*[^\s#])?#/.test(value) ? "has a # in its value: put that in quotes" : undefined;
}

/** The settings in a .env file. No message quotes a line, which may hold a secret. */
export function readEnvFile(file = ENV_FILE): Record<string, string> {
  if (!existsSync(file)) return {};
  const text = new TextDecoder().decode(readFileSync(file));
  if (/[\0\ufffd]/.test(text)) throw new Error(`${ENV_FILE} is not in UTF-8. Save it as UTF-8.`);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fault = faultOf(line);
    if (fault) throw new Error(`Line ${index + 1} of ${ENV_FILE} ${fault}.`);
  }
  return parse(text);
}

/** What the environment has set already stays. Then blanks go, so that none hides a default. */
export function loadEnvFile(): void {
  for (const [name, value] of Object.entries(readEnvFile())) process.env[name] ??= value;
  for (const [name, value] of Object.entries(process.env)) {
    if (!value?.trim()) delete process.env[name];
  }
}

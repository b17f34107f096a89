import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";

export const ENV_FILE = ".env";

/** Blank lines, comments and settings, as Docker Compose takes them too. */
const UNDERSTOOD = /^\s*($|#|(export\s+)?[A-Za-z_]\w*(\s*=|:\s))/;
/** dotenv would end the value at the #, and Docker Compose would not. */
const BARE_HASH = /^\s*[^#=]+=\s*(?!["'\s])[^#]*[^\s#]#/;

/**
 * The settings in the working folder's .env. A line that would be skipped or cut short is refused,
 * since the site would start with another setting than was meant. No message quotes a line.
 */
export function readEnvFile(): Record<string, string> {
  if (!existsSync(ENV_FILE)) return {};
  const text = new TextDecoder().decode(readFileSync(ENV_FILE));
  if (/[\0\ufffd]/.test(text)) throw new Error(`${ENV_FILE} is not in UTF-8. Save it as UTF-8.`);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const where = `Line ${index + 1} of ${ENV_FILE}`;
    if (!UNDERSTOOD.test(line)) throw new Error(`${where} must have the form NAME=value.`);
    if (BARE_HASH.test(line)) throw new Error(`${where} has a # in its value. Quote the value.`);
  }
  return parse(text);
}

/** What the environment has set already stays. */
export function loadEnvFile(): void {
  for (const [name, value] of Object.entries(readEnvFile())) process.env[name] ??= value;
}

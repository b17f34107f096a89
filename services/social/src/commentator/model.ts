import { type Environment, readSettings, setting } from "@tixy/service-kit";
import type { OpenAI } from "openai";
import { z } from "zod";
import { SEAT_TAG } from "./voice.ts";

const LONGEST_LINE = 500;

const BRIEF = `You are the cheerful commentator of a dice game among friends.
Say the report that you are given in your own words, in one to three short sentences of plain text.
Players are tags such as [A]: keep each tag exactly. Add no fact and no number of your own.`;

/** Words a report of a turn afresh. It throws if the model fails or strays from the report. */
export type Phrase = (report: string) => Promise<string>;

const found = (text: string, pattern: RegExp) => new Set(text.match(pattern));

/** The same seats, and no number that was not given. */
function keepsTo(report: string, line: string): boolean {
  const [tags, numbers] = [found(report, SEAT_TAG), found(report, /\d+/g)];
  const said = found(line, SEAT_TAG);
  return (
    said.size === tags.size &&
    [...said].every((tag) => tags.has(tag)) &&
    [...found(line, /\d+/g)].every((number) => numbers.has(number))
  );
}

/** Undefined on a site without COMMENTATOR_URL. */
export function languageModel(environment: Environment): Phrase | undefined {
  const url = setting.url(/^https?:\/\//, "http://127.0.0.1:8080/v1");
  const { COMMENTATOR_URL } = readSettings({ COMMENTATOR_URL: url.optional() }, environment);
  if (!COMMENTATOR_URL) return undefined;
  const settings = readSettings(
    {
      COMMENTATOR_MODEL: z.string(),
      // The client insists on one, and a local server ignores it.
      COMMENTATOR_KEY: z.string().default("none"),
      COMMENTATOR_SECONDS: z.coerce
        .number("must be a number")
        .positive("must be above 0")
        .max(20, "must be 20 at most")
        .default(5),
    },
    environment,
  );
  let client: OpenAI | undefined;

  return async (report) => {
    client ??= new (await import("openai")).OpenAI({
      baseURL: COMMENTATOR_URL,
      apiKey: settings.COMMENTATOR_KEY,
      organization: null,
      project: null,
      maxRetries: 0,
    });
    const { choices } = await client.chat.completions.create(
      {
        model: settings.COMMENTATOR_MODEL,
        max_completion_tokens: 200,
        messages: [
          { role: "system", content: BRIEF },
          { role: "user", content: report },
        ],
      },
      // Unlike the client's own timeout, this also covers a reply that starts and then stalls.
      { signal: AbortSignal.timeout(Math.ceil(settings.COMMENTATOR_SECONDS * 1000)) },
    );
    const line = choices[0]?.message.content?.replace(/[\s\p{Cc}]+/gu, " ").trim() ?? "";
    const isWhole = choices[0]?.finish_reason === "stop" && line.length <= LONGEST_LINE;
    if (!isWhole || !line.isWellFormed() || !keepsTo(report, line)) {
      throw new Error("The model's line does not keep to the facts");
    }
    return line;
  };
}

import { compare, type Finding, tally } from "./finding.ts";
import type { Journal } from "./journal.ts";
import type { Site } from "./site.ts";

export async function checkTables({ sql }: Site, journal: Journal): Promise<Finding[]> {
  const open = await sql("select id from social.tables where state <> 'FINISHED'");
  const said = await sql("select text from social.messages where kind = 'CHAT'");
  return [
    ...open.map(({ id }): Finding => ({ kind: "stuck", what: `table ${id}` })),
    ...compare(
      "message",
      tally(journal.messages.map((text) => [text, 1])),
      tally(said.map(({ text }) => [text, 1])),
    ),
  ];
}

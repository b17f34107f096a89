import { pipeline, Readable } from "node:stream";
import { type Page, type RateLimits, requireViewer } from "@tixy/service-kit";
import { stringify } from "csv-stringify";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Ask } from "./ask.ts";
import { CSV_OPTIONS, CSV_TYPE } from "./csv.ts";
import type { Visit } from "./visit.ts";

const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

const ACCOUNT = `{ me {
  id guest email sharing apiKey { hint createdAt } streak { current best }
  pips { lifetime month pending }
  contacts { player { name } friendship blocked muted headToHead { wins losses } }
  player {
    name joinedAt badges { kind month earnedAt }
    statistics {
      facesThrown variants { variant games forfeits best mean tixys diceRolled }
      againstCpu { level wins losses }
    }
  }
} }`;

const games = (more: string) => `query ($after: String) { me { list: games(after: $after) {
  nodes {
    id variant mode startedAt finishedAt voided seedHash seed original { id }
    mySeat { status total tixys diceRolled accuracy luck }
    ${more}
  }
  ${PAGE_INFO}
} } }`;

const PIPS = `query ($after: String) { me { pips { list: activity(first: 100, after: $after) {
  nodes { day cause amount gameId reason }
  ${PAGE_INFO}
} } } }`;

/** Each list of the JSON file, by the query that pages through it. */
const LISTS = {
  games: games("mySeat { filled { box points } } seats { cpu } moves { seat kind keep box dice }"),
  pips: PIPS,
  tables: `query ($after: String) { me { list: tables(after: $after) {
    nodes { id state variant sameDice commentator pace teams createdAt host { name } members { name } }
    ${PAGE_INFO}
  } } }`,
  chat: `query ($after: String) { me { list: messages(first: 100, after: $after) {
    nodes { tableId text sentAt }
    ${PAGE_INFO}
  } } }`,
};

const CSV_COLUMNS = {
  id: "id",
  variant: "variant",
  mode: "mode",
  "mySeat.status": "status",
  startedAt: "started_at",
  finishedAt: "finished_at",
  "mySeat.total": "total",
  "mySeat.tixys": "tixys",
  "mySeat.diceRolled": "dice_rolled",
  voided: "voided",
  "original.id": "re_play_of",
  seedHash: "seed_hash",
  seed: "seed",
  "mySeat.accuracy": "accuracy",
  "mySeat.luck": "luck",
};

type Nested = { list: Page<object> } | { [field: string]: Nested };

function listIn(data: Nested): Page<object> {
  return "list" in data ? (data.list as Page<object>) : listIn(Object.values(data)[0] as Nested);
}

interface Parts {
  readonly ask: Ask;
  readonly limits: RateLimits;
  visitOf(request: FastifyRequest, reply: FastifyReply): Promise<Visit>;
}

/**
 * A player's downloads, made of the queries that the player could run, so they can show no more.
 * They stream a page at a time. If a page fails the connection breaks, so no file ends short unseen.
 */
export function serveExport(app: FastifyInstance, { ask, limits, visitOf }: Parts): void {
  async function* everything(visit: Visit, query: string) {
    for (let after: string | null = null, more = true; more; ) {
      const { nodes, pageInfo }: Page<object> = listIn(await ask(visit, query, { after }));
      yield* nodes;
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
  }

  async function* json(visit: Visit) {
    const { me } = await ask<{ me: object }>(visit, ACCOUNT);
    yield `{"format":1,\n"account":${JSON.stringify(me)}`;
    for (const [name, query] of Object.entries(LISTS)) {
      let separator = "";
      yield `,\n"${name}":[`;
      for await (const node of everything(visit, query)) {
        yield `${separator}\n${JSON.stringify(node)}`;
        separator = ",";
      }
      yield "]";
    }
    yield "}\n";
  }

  function download(file: string, type: string, content: (visit: Visit) => Readable) {
    app.get(`/export/${file}`, { exposeHeadRoute: false }, async (request, reply) => {
      const visit = await visitOf(request, reply);
      const { id } = requireViewer({ viewer: visit.viewer(), address: visit.address });
      await limits.take("exportsPerPlayer", id);
      return reply
        .type(type)
        .header("cache-control", "no-store")
        .header("content-disposition", `attachment; filename="${file}"`)
        .send(content(visit));
    });
  }

  download("tixy-data.json", "application/json", (visit) => Readable.from(json(visit)));
  download("tixy-games.csv", CSV_TYPE, (visit) =>
    // A failure reaches fastify through the last stream, so the callback has nothing to do.
    pipeline(
      everything(visit, games("")),
      stringify({ ...CSV_OPTIONS, columns: CSV_COLUMNS }),
      () => {},
    ),
  );
}

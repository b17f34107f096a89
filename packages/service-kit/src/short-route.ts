import type { Readable } from "node:stream";
import { type Trail, takeStep } from "@tixy/events";
import {
  defaultFieldResolver,
  type ExecutionResult,
  execute,
  type FormattedExecutionResult,
  type GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  getOperationAST,
  isObjectType,
  parse,
  validate,
} from "graphql";
import { compileQuery, isCompiledQuery } from "graphql-jit";
import { LRUCache } from "lru-cache";
import { type Caller, callerFor, type Origin, type Session } from "./caller.ts";
import type { Logger } from "./log.ts";
import { nameOf, type OperationMeter } from "./operations.ts";
import { preparedDocuments } from "./prepared.ts";
import { asTheyEnd } from "./stragglers.ts";

export interface KnownDocument {
  readonly query: string;
  /** Whether it is the site's own. No code is generated from a stranger's text. */
  readonly own: boolean;
}

/** One client's use of a document. */
export interface Run extends Origin {
  readonly variables: Record<string, unknown>;
  readonly trail: Trail;
}

/** Runs that reached a gateway together, each with its document's index. Each gets a line back,
 * which is its own index, a space and its answer. */
export interface Batch {
  readonly documents: readonly KnownDocument[];
  readonly runs: readonly (readonly [document: number, run: Run])[];
}

/**
 * An answer that starts like this is the client's answer, ready to send. Any other is an `Unfinished`,
 * for the gateway's Apollo server to finish.
 */
export const FINISHED = '{"data":';

export interface Unfinished {
  /** Left out if nothing was run. */
  readonly reply?: FormattedExecutionResult;
  readonly session?: Session | null | undefined;
}

interface Prepared {
  readonly name: string;
  run(variables: Run["variables"], caller: Caller): Promise<ExecutionResult> | ExecutionResult;
}

interface Parts {
  readonly service: string;
  readonly schema: GraphQLSchema;
  readonly plainTypes: readonly string[];
  readonly meter: OperationMeter;
  readonly log: Logger;
  formatError(formatted: GraphQLFormattedError, error: GraphQLError): GraphQLFormattedError;
}

/** Without a resolver, compiled code would neither call a field's function nor await its promise. */
function spellOutResolvers(schema: GraphQLSchema, plainTypes: readonly string[]): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (plainTypes.includes(type.name)) continue;
    for (const field of Object.values(type.getFields())) field.resolve ??= defaultFieldResolver;
  }
}

/** Runs the documents that this service can answer alone, each parsed and checked only once. */
export function shortRoute({ service, schema, plainTypes, meter, log, formatError }: Parts) {
  spellOutResolvers(schema, plainTypes);

  function prepare({ query, own }: KnownDocument): Prepared | false {
    const document = parse(query);
    if (validate(schema, document).length > 0) return false;
    const name = nameOf(getOperationAST(document) ?? undefined);
    const compiled = own ? compileQuery(schema, document) : undefined;
    return compiled && isCompiledQuery(compiled)
      ? { name, run: (variables, caller) => compiled.query(undefined, caller, variables) }
      : {
          name,
          run: (variableValues, contextValue) =>
            execute({ schema, document, variableValues, contextValue }),
        };
  }

  const documents = new LRUCache<string, Prepared | false, KnownDocument>({
    ...preparedDocuments,
    memoMethod: (_query, _stale, { context }) => prepare(context),
  });

  async function answer(prepared: Prepared, run: Run): Promise<string> {
    const startedAt = performance.now();
    log.debug(prepared.name);
    let session: Unfinished["session"];
    const caller = callerFor(run, (switched) => {
      session = switched;
    });
    const { data, errors } = await prepared.run(run.variables, caller);
    if (data === undefined) return "{}";
    meter.record(prepared.name, startedAt, errors);
    if (!errors && session === undefined) return JSON.stringify({ data });
    const reply = { data, errors: errors?.map((error) => formatError(error.toJSON(), error)) };
    return JSON.stringify({ reply, session } satisfies Unfinished);
  }

  return async (batch: Batch): Promise<string | Readable> => {
    const ready = batch.documents.map((context) => documents.memo(context.query, { context }));
    const lines = batch.runs.map(async ([document, run], index) => {
      const prepared = ready[document];
      if (!prepared) return `${index} {}\n`;
      const step = { name: prepared.name, service, kind: "SERVER" } as const;
      return `${index} ${await takeStep(run.trail, step, () => answer(prepared, run))}\n`;
    });
    return asTheyEnd(lines);
  };
}

import type { Experimental_DidResolveQueryPlanCallback } from "@apollo/gateway";
import {
  currentTrail,
  FINISHED,
  nameOf,
  type OperationMeter,
  type Platform,
  preparedDocuments,
  type Run,
  SIZES,
  type Trail,
  type Unfinished,
  unavailable,
} from "@tixy/service-kit";
import { type DocumentNode, Kind, visit } from "graphql";
import { LRUCache } from "lru-cache";
import { busy, type Capacity } from "./capacity.ts";
import { createLanes } from "./lanes.ts";
import { readmission } from "./readmission.ts";
import type { Visit } from "./visit.ts";

const BUSY = [busy()];

export interface Request {
  readonly query: string;
  readonly operationName?: string | null | undefined;
  readonly variables?: Run["variables"] | null | undefined;
}

interface Route {
  readonly name: string;
  readonly service: string;
  readonly operationName: string | undefined;
  readonly admits: ReturnType<typeof readmission>;
  send(run: Run): Promise<string | undefined>;
}

/** A service would introspect its own schema, and knows other directives than the gateway. */
function isPlain(document: DocumentNode): boolean {
  let plain =
    document.definitions.filter(({ kind }) => kind !== Kind.FRAGMENT_DEFINITION).length < 2;
  visit(document, {
    Directive({ name }) {
      if (!["skip", "include"].includes(name.value)) plain = false;
    },
    Field({ name }) {
      if (["__schema", "__type"].includes(name.value)) plain = false;
    },
  });
  return plain;
}

const isScalar = (value: unknown) => value === null || typeof value !== "object";

/** Nesting, the key `__proto__` or sheer size could have a service refuse a whole batch. */
function mayTravel(route: Route, variables: Run["variables"]): boolean {
  if (Object.hasOwn(variables, "__proto__")) return false;
  if (!Object.values(variables).flat().every(isScalar)) return false;
  const asJson = JSON.stringify(variables);
  return Buffer.byteLength(asJson) <= SIZES.bodyBytes && route.admits(variables, asJson);
}

export type ShortRoutes = ReturnType<typeof createShortRoutes>;

/**
 * Once Apollo has admitted a document and planned it as a single fetch, later requests with the
 * same text go straight to that service, and its answer goes back unread.
 */
export function createShortRoutes(platform: Platform, meter: OperationMeter, capacity: Capacity) {
  const laneTo = createLanes(platform);
  const routes = new LRUCache<string, Route>(preparedDocuments);

  const learn: Experimental_DidResolveQueryPlanCallback = ({ queryPlan, requestContext }) => {
    const { source, schema, document, operation } = requestContext;
    if (queryPlan.node?.kind !== "Fetch" || routes.has(source) || !isPlain(document)) return;
    routes.set(source, {
      name: nameOf(operation),
      service: queryPlan.node.serviceName,
      operationName: operation.name?.value,
      admits: readmission({ schema, document, operation }),
      send: laneTo(queryPlan.node.serviceName, document),
    });
  };

  /**
   * Gives the answer's text. Whatever is less than a clean success is left to Apollo, so that it
   * reads the same on both routes: then it gives the visit to run there, with any reply already had.
   */
  async function take(visit: Visit, request: Request): Promise<string | Visit> {
    const startedAt = performance.now();
    const route = routes.get(request.query);
    const variables = request.variables ?? {};
    const named = (request.operationName ?? route?.operationName) === route?.operationName;
    if (!route || !named || !mayTravel(route, variables)) return visit;

    const trail = currentTrail() as Trail;
    const run = { variables, viewer: visit.viewer(), address: visit.address, trail };
    const sent = capacity(route.service, () => route.send(run));
    // Not left to Apollo, or a refusal would cost more than the move that it turns away.
    if (!sent) {
      meter.record(route.name, startedAt, BUSY);
      return JSON.stringify({ errors: BUSY });
    }
    const line = await sent;
    if (line === undefined) return { ...visit, fetched: { errors: [unavailable().toJSON()] } };
    if (line.startsWith(FINISHED)) {
      meter.record(route.name, startedAt);
      return line;
    }
    const { reply, session }: Unfinished = JSON.parse(line);
    if (session !== undefined) visit.switchSession(session);
    return { ...visit, fetched: reply };
  }

  return { learn, take };
}

import { type Consumer, isOutage } from "@tixy/events";
import type { GraphQLError } from "graphql";
import { expectedCode } from "../errors.ts";
import type { Dependencies, Service } from "../service.ts";
import { untimed } from "../timeouts.ts";
import { catchUpCommands, type Rebuild } from "./catch-up.ts";
import { type Fact, type FactType, tellFacts } from "./facts.ts";
import type { Order, Outcome, ServiceName } from "./orders.ts";

type Commands = Record<string, (input: never) => Promise<unknown>>;

/** What a service offers the operators. It needs the service's database, and not its process. */
export interface Controls {
  readonly commands?: Commands;
  readonly facts?: Partial<Record<FactType, Fact>>;
  readonly rebuild?: Rebuild;
}

/** Carries out orders on one service. An outage is thrown, so that the order is sent again. */
export function takeOrders<Tables>(
  service: Service<Tables>,
  dependencies: Dependencies<Tables>,
  consumer: () => Consumer,
) {
  const { commands, facts = {}, rebuild } = service.controls?.(dependencies) ?? {};
  const all: Commands = {
    ...tellFacts(dependencies.db, facts),
    ...(rebuild && catchUpCommands(dependencies, service.name as ServiceName, consumer, rebuild)),
    ...commands,
  };

  return async ({ command, input = {} }: Order): Promise<Outcome<unknown>> => {
    try {
      const run = all[command];
      if (!run) throw new Error(`There is no command ${command}`);
      return { answer: (await untimed("order", () => run(input as never))) ?? {} };
    } catch (err) {
      if (isOutage(err)) throw err;
      const code = expectedCode(err);
      if (code) {
        const { message, extensions } = err as GraphQLError;
        return { refusal: { code, message, field: extensions.field as string | undefined } };
      }
      dependencies.log.error({ err, command }, "An operator's command failed");
      const message = `The ${service.name} service failed at ${command}. Its log says why.`;
      return { refusal: { code: "FORBIDDEN", message } };
    }
  };
}

import type { CodegenConfig } from "@graphql-codegen/cli";

const settings = { enumsAsTypes: true, useTypeImports: true, strictScalars: true };

/** `mappers` names what a service's resolvers pass around for each of its GraphQL types. */
function resolvers(service: string, mappers: Record<string, string>) {
  return {
    [`services/${service}/src/generated/resolvers.ts`]: {
      schema: `services/${service}/schema.graphql`,
      plugins: ["typescript", "typescript-resolvers"],
      config: {
        ...settings,
        federation: true,
        useIndexSignature: true,
        immutableTypes: true,
        contextType: "@tixy/service-kit#Caller",
        scalars: {
          Date: "string",
          DateTime: { input: "Date", output: "Date | string" },
          _FieldSet: "string",
        },
        mapperTypeSuffix: "Model",
        mappers,
      },
    },
  };
}

export default {
  ignoreNoDocuments: true,
  generates: {
    ...resolvers("accounts", {
      Me: "../players.ts#Player",
      Player: "../players.ts#PublicPlayer",
      Ops: "../players.ts#Player",
      OpsEntry: "../operators/audit.ts#AuditEntry",
      OpsResult: "../operators/top-results.ts#TopResult",
    }),
    ...resolvers("coach", { Review: "../analysis.ts#ReviewView" }),
    ...resolvers("daily-challenge", { Daily: "../days.ts#Daily" }),
    ...resolvers("game", {
      Game: "../view.ts#GameView",
      Seat: "../view.ts#SeatView",
      Statistics: "../statistics.ts#Statistics",
    }),
    ...resolvers("social", {
      Table: "../seating.ts#Table",
      Invitation: "../seating.ts#Table",
      Message: "../chat.ts#Message",
      Contact: "../contacts.ts#Contact",
    }),
    ...resolvers("pips", { Pips: "../standing.ts#Standing", Game: "../lucky-die.ts#GameStart" }),
    ...resolvers("leaderboard", {
      BoardPage: "../boards.ts#BoardPage",
      BoardEntry: "../boards.ts#Entry",
    }),
    "packages/web/src/generated/api.ts": {
      schema: "services/*/schema.graphql",
      documents: "packages/web/src/**/*.graphql",
      plugins: ["typescript", "typescript-operations", "typed-document-node"],
      config: {
        ...settings,
        federation: true,
        onlyOperationTypes: true,
        skipTypename: true,
        scalars: { Date: "string", DateTime: "string", _FieldSet: "string" },
      },
    },
  },
} satisfies CodegenConfig;

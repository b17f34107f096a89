import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { InMemoryLRUCache } from "@apollo/utils.keyvaluecache";
import type { DocumentNode } from "graphql";
import type { Logger } from "./log.ts";
import type { OperationMeter } from "./operations.ts";
import { preparedDocuments } from "./prepared.ts";

/** Options for every Apollo server here: whatever the environment says, it reports to nobody. */
export function apolloOptions(log: Logger, meter: OperationMeter) {
  return {
    logger: log,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false as const,
    // Apollo's own measure leaves out the text and its comments, which a parsed document holds on to.
    documentStore: new InMemoryLRUCache<DocumentNode>({
      ...preparedDocuments,
      sizeCalculation: ({ loc }) => loc?.source.body.length ?? 1,
    }),
    plugins: [
      meter.plugin,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  };
}

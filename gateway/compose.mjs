// Composes every service's schema into the supergraph that the gateway serves, and gathers the
// web client's documents.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { composeServices } from "@apollo/composition";
import { parse } from "graphql";

const services = new URL("../services/", import.meta.url);
const { supergraphSdl, errors } = composeServices(
  readdirSync(services, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({
      name,
      // A placeholder: the gateway reads the real addresses from its settings.
      url: name,
      typeDefs: parse(readFileSync(new URL(`${name}/schema.graphql`, services), "utf8")),
    })),
);
if (errors) throw new AggregateError(errors, "The services' schemas do not compose");
writeFileSync(new URL("dist/supergraph.graphql", import.meta.url), supergraphSdl);

const client = new URL("../packages/web/src/", import.meta.url);
const documents = readdirSync(client, { recursive: true })
  .filter((file) => file.endsWith(".graphql"))
  .map((file) => readFileSync(new URL(file, client), "utf8"));
writeFileSync(new URL("dist/client.graphql", import.meta.url), documents.join("\n"));

import { ERROR_CODES } from "@tixy/service-kit";
import { z } from "zod";
import { boardAnswer, boardPath, boardQuery } from "./shapes.ts";

const errorAnswer = z.object({
  errors: z.array(
    z.object({
      message: z.string(),
      extensions: z.looseObject({ code: z.enum([...ERROR_CODES, "INTERNAL_SERVER_ERROR"]) }),
    }),
  ),
});

function schemaOf(shape: z.ZodType) {
  // As input, which leaves room for fields that a later release adds.
  const { $schema: _, ...schema } = z.toJSONSchema(shape, { io: "input" });
  return schema;
}

const parameters = (place: "path" | "query", { shape }: z.ZodObject) =>
  Object.entries(shape).map(([name, parameter]) => {
    const { description, ...schema } = schemaOf(parameter);
    return { name, in: place, required: place === "path", description, schema };
  });

const header = (description: string, type = "integer") => ({ description, schema: { type } });

const refusal = (description: string) => ({
  description,
  content: { "application/json": { schema: schemaOf(errorAnswer) } },
});

/** Made from the same shapes that check each request. */
export const OPENAPI = {
  openapi: "3.1.0",
  info: { title: "Tixy leaderboards", version: "1", license: { name: "MIT", identifier: "MIT" } },
  servers: [{ url: "/api/v1" }],
  security: [{}, { apiKey: [] }],
  components: {
    securitySchemes: {
      apiKey: {
        type: "http",
        scheme: "bearer",
        description: "Optional. It raises the rate limit.",
      },
    },
  },
  paths: {
    "/boards/{kind}": {
      get: {
        operationId: "getBoard",
        summary: "One page of a board, best first",
        parameters: [...parameters("path", boardPath), ...parameters("query", boardQuery)],
        responses: {
          200: {
            description: "The page.",
            headers: {
              ETag: header("Send it back as If-None-Match.", "string"),
              Link: header("The next page, if there is one.", "string"),
              "RateLimit-Limit": header("The calls allowed in a minute."),
              "RateLimit-Remaining": header("How many of them are left."),
              "RateLimit-Reset": header("Seconds until the count starts again."),
            },
            content: {
              "application/json": { schema: schemaOf(boardAnswer) },
              "text/csv": { schema: { type: "string" } },
            },
          },
          304: { description: "The page has not changed." },
          400: refusal("A parameter is wrong. `extensions.field` names it."),
          401: refusal("The API key is not a live one."),
          429: { ...refusal("Too many calls."), headers: { "Retry-After": header("In seconds.") } },
          503: refusal("The boards are not answering."),
        },
      },
    },
  },
};

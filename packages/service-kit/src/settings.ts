import { z } from "zod";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads settings as people type them: spaces around a value do not count, and blank is unset. */
export function readSettings<Shape extends z.ZodRawShape>(shape: Shape, environment: Environment) {
  const given = Object.keys(shape).map((name) => [name, environment[name]?.trim() || undefined]);
  const result = z.object(shape).safeParse(Object.fromEntries(given), {
    error: (issue) => (issue.input === undefined ? "must be set" : undefined),
  });
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
  throw new Error(problems.join("\n"));
}

/** PostgreSQL's addresses may leave out the host, which URL does not allow. */
const url = (scheme: RegExp, example: string) =>
  z
    .string()
    .refine(
      (text) => scheme.test(text) && URL.canParse(text.replace("@/", "@localhost/")),
      `must be an address such as ${example}, with any special character in it percent-encoded`,
    );

const oneOf = <const Values extends readonly string[]>(values: Values) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(", ")}`));

/** The kinds of value that settings take, each with a message that shows the right form. */
export const setting = {
  url,
  oneOf,
  port: z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) < 65536, "must be a number up to 65535")
    .transform(Number),
  siteUrl: url(/^https?:\/\/[^/\s]+\/?$/i, "https://tixy.example").transform(
    (text) => new URL(text).origin,
  ),
  list: z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean)),
};

export const LISTEN_SETTINGS = {
  HOST: z.string().default("127.0.0.1"),
  PORT: setting.port.default(4000),
};

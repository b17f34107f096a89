// A backup is gzipped JSON, a record to a line: the header, any number of batches, and the end.
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import split from "split2";
import { z } from "zod";

const KIND = { format: "tixy-backup", version: 1 } as const;
const DAMAGED = "The backup is damaged or incomplete.";

const header = z.object({
  takenAt: z.iso.datetime(),
  /** For each schema and each of its tables of migrations, those that had been applied. */
  schemas: z.record(z.string(), z.record(z.string(), z.array(z.string()))),
});

const batch = z.union([
  z.object({
    schema: z.string(),
    table: z.string(),
    columns: z.array(z.string()),
    /** Values in PostgreSQL's text form. */
    rows: z.array(z.array(z.string().nullable())),
  }),
  z.object({ schema: z.string(), sequence: z.string(), last: z.string() }),
  /** Those that some service had yet to read, oldest first. */
  z.object({
    events: z.array(z.object({ topic: z.string(), key: z.string(), value: z.string() })),
  }),
]);

export type Header = z.output<typeof header>;
export type Batch = z.output<typeof batch>;

export interface BackupWriter {
  begin(header: Header): Promise<void>;
  add(batch: Batch): Promise<void>;
}

/** If `fill` fails, the output lacks its end, and so can never pass for a backup. */
export async function writeBackup<Result>(
  output: Writable,
  fill: (writer: BackupWriter) => Promise<Result>,
): Promise<Result> {
  const gzip = createGzip();
  const written = pipeline(gzip, output);
  written.catch(() => {});
  async function write(record: object): Promise<void> {
    if (gzip.destroyed) await written;
    if (!gzip.write(`${JSON.stringify(record)}\n`)) await once(gzip, "drain");
  }
  const result = await fill({ begin: (header) => write({ ...KIND, ...header }), add: write });
  await write({ end: true });
  gzip.end();
  await written;
  return result;
}

async function* recordsOf(input: Readable): AsyncGenerator<Record<string, unknown>> {
  const lines = split("\n");
  // Large chunks, because each has the whole unfinished line searched again.
  pipeline(input, createGunzip({ chunkSize: 2 ** 20 }), lines).catch(() => {});
  try {
    for await (const line of lines) yield Object(JSON.parse(line));
  } catch (cause) {
    // Only the reading of the file itself makes system calls.
    throw Object(cause).syscall ? cause : new Error(DAMAGED, { cause });
  }
}

/** Damage may show only at the very end, in gzip's checksum: nothing read counts until then. */
export async function readBackup(input: Readable) {
  const records = recordsOf(input);
  const first = await records.next().then(
    ({ value }) => value,
    (error: Error) => {
      if (Object(error.cause).message !== "incorrect header check") throw error;
    },
  );
  if (first?.format !== KIND.format) throw new Error("This is not a file from tixy backup.");
  if (first.version !== KIND.version) throw fromLaterRelease(`format ${first.version}`);

  function checked<Shape extends z.ZodType>(shape: Shape, record: unknown): z.output<Shape> {
    const { data } = shape.safeParse(record);
    if (!data) throw new Error(DAMAGED);
    return data;
  }

  return {
    header: checked(header, first),

    async eachBatch(take: (batch: Batch) => Promise<void>): Promise<void> {
      let ended = false;
      let failure: { error: unknown } | undefined;
      for await (const record of records) {
        if (ended) throw new Error(DAMAGED);
        ended = record.end === true;
        // After a failure it reads on, because the cause may be damage that is yet to show.
        if (ended || failure) continue;
        await take(checked(batch, record)).catch((error: unknown) => (failure = { error }));
      }
      if (!ended) throw new Error(DAMAGED);
      if (failure) throw failure.error;
    },
  };
}

export type Backup = Awaited<ReturnType<typeof readBackup>>;

export const fromLaterRelease = (what: string) =>
  new Error(`The backup is from a later release of Tixy (it has ${what}). Restore it with that.`);

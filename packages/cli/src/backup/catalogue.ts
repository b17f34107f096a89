// What a site's database holds, as PostgreSQL tells it. So a new table or service needs no code here.
import pg from "pg";

export interface Table {
  readonly schema: string;
  readonly table: string;
  /** Without the generated ones. */
  readonly columns: { name: string; type: string }[];
}

export const nameOf = (...parts: string[]) => parts.map(pg.escapeIdentifier).join(".");

/** Works in a session whose values, as text, read back exactly on any other server. */
export async function withSession<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  await client.on("error", () => {}).connect();
  try {
    await client.query(`
      set datestyle = iso; set intervalstyle = postgres; set extra_float_digits = 3;
      set statement_timeout = 0; set idle_in_transaction_session_timeout = 0; set row_security = off
    `);
    return await work(client);
  } finally {
    await client.end();
  }
}

/** A service's schema is known by its table of event migrations. Others in the database are not ours. */
export async function serviceSchemas(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query(
    "select schemaname from pg_tables where tablename = 'event_migrations' order by 1",
  );
  return rows.map(({ schemaname }) => schemaname);
}

export async function tablesIn(client: pg.Client, schemas: readonly string[]): Promise<Table[]> {
  const { rows } = await client.query(
    `select nspname as schema, relname as table, json_agg(
       json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
     ) as columns
     from pg_class
     join pg_namespace on pg_namespace.oid = relnamespace
     join pg_attribute on attrelid = pg_class.oid
     where nspname = any($1) and relkind in ('r', 'p') and not relispartition
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by 1, 2 order by 1, 2`,
    [schemas],
  );
  return rows;
}

export const listOf = (tables: readonly Table[]) =>
  tables.map(({ schema, table }) => nameOf(schema, table)).join(", ");

export const notesMigrations = ({ table }: Table) => /^(event_)?migrations$/.test(table);

/** The outbox travels as events, and a subscription belongs to the site where it was made. */
export const holdsData = (table: Table) =>
  !notesMigrations(table) && !["outbox", "subscription"].includes(table.table);

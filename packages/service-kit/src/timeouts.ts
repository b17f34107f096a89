import { AsyncLocalStorage } from "node:async_hooks";
import { CompiledQuery, type DatabaseConnection } from "kysely";
import { WAITS } from "./limits.ts";

/** PostgreSQL enforces these itself, so they also take the locks from a process that is frozen. */
const SETTINGS = {
  statement: "statement_timeout",
  lock: "lock_timeout",
  idleTransaction: "idle_in_transaction_session_timeout",
  idleSession: "idle_session_timeout",
} as const;
type Timeout = keyof typeof SETTINGS;

const LIFTED = {
  /** It is sent again until it is done, and must not queue for a lock with players behind it. */
  order: ["statement"],
  /** One replica waits for another's overnight run. */
  job: ["statement", "lock"],
  /** It keeps its entry in the audit log locked while it carries out each order itself. */
  command: ["statement", "lock", "idleTransaction"],
} as const satisfies Record<string, Timeout[]>;

const lifted = new AsyncLocalStorage<readonly Timeout[]>();
let longWork = 0;

/** Runs work that may take long, without the database timeouts that would cut it short. */
export async function untimed<Result>(kind: keyof typeof LIFTED, work: () => Promise<Result>) {
  longWork++;
  try {
    return await lifted.run(LIFTED[kind], work);
  } finally {
    // While it is on, Node does a little more for every promise in the process.
    if (--longWork === 0) lifted.disable();
  }
}

const NONE: readonly Timeout[] = [];
const lastLifted = new WeakMap<DatabaseConnection, readonly Timeout[]>();

/** Gives a connection the timeouts of the work that takes it. Usually it has them already. */
export async function setTimeouts(connection: DatabaseConnection): Promise<void> {
  const without = lifted.getStore() ?? NONE;
  if (lastLifted.get(connection) === without) return;
  const statements = (Object.keys(SETTINGS) as Timeout[]).map(
    (name) => `set ${SETTINGS[name]} = ${without.includes(name) ? 0 : WAITS[name] * 1000}`,
  );
  // Only a broken connection fails here, and its first query says so. An error thrown from here
  // would keep it from going back to the pool.
  await connection.executeQuery(CompiledQuery.raw(statements.join(";"))).then(
    () => lastLifted.set(connection, without),
    () => {},
  );
}

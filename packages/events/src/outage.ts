/** SQLSTATEs: connection, read-only, idle, sign-in, rollback, resources, lock, shutdown, system. */
const POSTGRES_TROUBLE = /^(08...|25006|25P03|28...|40...|53...|55P03|57...|58...)$/;
const SYSTEM_TROUBLE = /^E[A-Z_]+$/;
/** The pg driver gives these no code. */
const DRIVER_TROUBLE = /connection (terminated|error)|timeout exceeded when trying to connect/i;

/** Whether an error lies with the surroundings, so that the same work can succeed later. */
export function isOutage(error: unknown): boolean {
  const { code = "", message = "", extensions } = Object(error);
  return (
    // Another service does not answer.
    extensions?.code === "UNAVAILABLE" ||
    POSTGRES_TROUBLE.test(code) ||
    (SYSTEM_TROUBLE.test(code) && !code.startsWith("ERR_")) ||
    DRIVER_TROUBLE.test(message)
  );
}

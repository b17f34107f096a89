import { spawnSync } from "node:child_process";

export interface Account {
  readonly uid: number;
  readonly gid: number;
}

/** PostgreSQL refuses to run as root, so root lends it another account. Others need none. */
export function unprivilegedAccount(): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  for (const name of ["postgres", "nobody"]) {
    const id = (flag: string) => Number.parseInt(String(spawnSync("id", [flag, name]).stdout), 10);
    if (id("-u") > 0) return { uid: id("-u"), gid: id("-g") };
  }
  throw new Error("PostgreSQL cannot run as root, and there is no user postgres or nobody.");
}

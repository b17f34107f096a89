import { userInfo } from "node:os";
import type { Form, OpsAction } from "@tixy/accounts";
import type { Desk } from "./operate.ts";

/** In a container the user may have no name. */
function userOfShell(): string {
  try {
    return process.env.SUDO_USER || userInfo().username;
  } catch {
    return `user ${process.getuid?.()}`;
  }
}

/** Rewrites one line on a terminal, and writes a line for each tenth anywhere else. */
function progressLine() {
  const { stderr } = process;
  let tenths = -1;
  return {
    show({ done, total }: { done: number; total: number }) {
      if (total === 0) return;
      const share = Math.floor((100 * done) / total);
      const line = `${done} of ${total} steps (${share} %)`;
      if (stderr.isTTY) stderr.write(`\r\x1b[K${line}`);
      else if (Math.floor(share / 10) > tenths) stderr.write(`${line}\n`);
      tenths = Math.floor(share / 10);
    },
    end: () => void (stderr.isTTY && tenths >= 0 && stderr.write("\n")),
  };
}

/** Takes an action as the user of this shell, and sees it through. */
export async function takeAction<Action extends OpsAction>(
  desk: Desk,
  action: Action,
  form: Form<Action> & { by?: string | undefined },
) {
  const { beginAction, followAction } = await import("@tixy/accounts");
  const begun = await beginAction(desk, { shellUser: form.by ?? userOfShell() }, action, form);
  const progress = progressLine();
  const entry = await followAction(desk, begun, (state) => {
    progress.show(state);
    return true;
  }).finally(progress.end);
  if (entry.state === "DONE") return entry;
  throw new Error("The database stopped answering. The site goes on with this action once it can.");
}

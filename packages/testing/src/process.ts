import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";

/** A child process whose output can be waited for. */
export function startProcess(program: string, args: readonly string[], options: SpawnOptions = {}) {
  // A copy, because Jest's process.env is not the one that a child would inherit.
  const child = spawn(program, args, { env: { ...process.env }, ...options, stdio: "pipe" });
  const exit = once(child, "close").then(([code]) => code as number | null);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      child.emit("output");
    });
  }

  return {
    pid: child.pid,
    exit,
    output: () => output,

    async prints(pattern: RegExp): Promise<RegExpExecArray> {
      for (let ended = false; ; ) {
        const match = pattern.exec(output);
        if (match) return match;
        if (ended) throw new Error(`${program} ended without printing ${pattern}:\n${output}`);
        ended = await Promise.race([
          exit.then(() => true),
          once(child, "output").then(() => false),
        ]);
      }
    },

    stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
      child.kill(signal);
      return exit;
    },
  };
}

import type { ComponentProps } from "react";
import { useAttempt } from "../api/attempt.ts";
import button from "./button.module.css";
import { Dialog } from "./Dialog.tsx";
import { Problem } from "./Problem.tsx";

interface Props extends ComponentProps<"button"> {
  action(): Promise<unknown>;
}

/** A button that asks the site for one thing at a time, and says so if that is refused. */
export function Act({ action, className = button.quiet, ...rest }: Props) {
  const { busy, failure, setFailure, attempt } = useAttempt();
  return (
    <>
      <button
        {...rest}
        type="button"
        className={className}
        aria-disabled={busy}
        onClick={() => attempt(action)}
      />
      {failure && (
        <Dialog title="That did not work" onClose={() => setFailure(null)}>
          <Problem failure={failure} />
        </Dialog>
      )}
    </>
  );
}

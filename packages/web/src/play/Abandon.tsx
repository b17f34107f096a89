import { useAttempt } from "../api/attempt.ts";
import { send } from "../api/client.ts";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import { Problem } from "../design/Problem.tsx";
import { AbandonGameDocument } from "../generated/api.ts";
import type { Game } from "./dealer.ts";

interface Props {
  gameId: string;
  onAbandoned(game: Game): void;
  onClose(): void;
}

export function Abandon({ gameId, onAbandoned, onClose }: Props) {
  const { busy, failure, attempt } = useAttempt();
  const abandon = async () =>
    onAbandoned((await send(AbandonGameDocument, { gameId })).abandonGame);
  return (
    <Dialog title="Abandon this game?" onClose={onClose}>
      <p>It ends here, enters no board and cannot be resumed.</p>
      <Problem failure={failure} />
      <div className={button.row}>
        <button
          type="button"
          className={button.red}
          aria-disabled={busy}
          onClick={() => attempt(abandon)}
        >
          Abandon
        </button>
        <button type="button" className={button.quiet} onClick={onClose}>
          Keep the game
        </button>
      </div>
    </Dialog>
  );
}

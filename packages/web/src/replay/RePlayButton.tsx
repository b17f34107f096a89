import { useNavigate } from "@tanstack/react-router";
import { canRePlay, type Mode } from "@tixy/rules";
import { useState } from "react";
import { useViewer } from "../account/viewer.ts";
import { useAttempt } from "../api/attempt.ts";
import { send } from "../api/client.ts";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import { Icon } from "../design/Icon.tsx";
import { Problem } from "../design/Problem.tsx";
import { RePlayDocument, type SeatStatus } from "../generated/api.ts";
import { newRequestId } from "../play/dealer.ts";

interface Props {
  game: {
    readonly id: string;
    readonly mode: Mode;
    readonly teams: boolean;
    readonly mySeat?: { readonly status: SeatStatus } | null;
    readonly original?: { readonly id: string } | null;
  };
}

/** Offers a game's dice again, where the site would agree. After a Re-Play, its original's. */
export function RePlayButton({ game }: Props) {
  const { id, mySeat, original } = game;
  const viewer = useViewer();
  const navigate = useNavigate();
  const { busy, failure, setFailure, attempt } = useAttempt();
  const [requestId] = useState(newRequestId);
  const gameId = mySeat && canRePlay(game, mySeat.status) ? id : original?.id;
  if (!gameId || viewer?.guest !== false) return null;

  const start = async () => {
    const { rePlay } = await send(RePlayDocument, { gameId, requestId });
    await navigate({ to: "/games/$id", params: { id: rePlay.id } });
  };
  return (
    <>
      <button
        type="button"
        className={button.quiet}
        aria-disabled={busy}
        onClick={() => attempt(start)}
      >
        <Icon name="again" size="1.1em" /> Re-Play
      </button>
      {failure && (
        <Dialog title="The Re-Play did not start" onClose={() => setFailure(null)}>
          <Problem failure={failure} />
        </Dialog>
      )}
    </>
  );
}

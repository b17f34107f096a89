import { Link } from "@tanstack/react-router";
import { type Variant, whyNotAbandon } from "@tixy/rules";
import { type ReactNode, useState } from "react";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import paper from "../design/paper.module.css";
import { Switch } from "../design/Switch.tsx";
import { slugOf } from "../variant-name.ts";
import { Abandon } from "./Abandon.tsx";
import type { Game } from "./dealer.ts";
import { HexFigure } from "./HexFigure.tsx";
import { KeyList, shortcutsOff } from "./keys.tsx";

interface Props {
  variant: Variant;
  game: Game | null | undefined;
  settings: ReactNode;
  /** In the place of Abandon. */
  wayOut: ReactNode;
  onAbandoned(game: Game): void;
  onClose(): void;
}

export function AboutGame({ variant, game, settings, wayOut, onAbandoned, onClose }: Props) {
  const [abandoning, setAbandoning] = useState(false);
  if (game && abandoning) {
    return <Abandon gameId={game.id} onAbandoned={onAbandoned} onClose={onClose} />;
  }
  return (
    <Dialog title="About this game" onClose={onClose}>
      {game && (
        <>
          <HexFigure label="Fingerprint of the dice" hex={game.seedHash} />
          <p className={paper.aside}>
            Every roll of this game is already fixed by a secret seed. When the{" "}
            {game.mode === "DAILY" ? "day" : "game"} ends, your browser checks the seed against this
            fingerprint.
          </p>
        </>
      )}
      {settings}
      <h3>Keys</h3>
      <KeyList dice={variant.dice} />
      <Switch
        label="Letter and digit keys"
        defaultChecked={!shortcutsOff.recall()}
        onChange={(event) => shortcutsOff.remember(!event.target.checked)}
      />
      <div className={button.row}>
        <Link
          to="/how-to-play/{-$variant}"
          params={{ variant: slugOf(variant) }}
          className={button.quiet}
        >
          Rules
        </Link>
        {wayOut}
        {game && !wayOut && !whyNotAbandon(game.mode) && (
          <button type="button" className={button.quiet} onClick={() => setAbandoning(true)}>
            Abandon game
          </button>
        )}
      </div>
    </Dialog>
  );
}

import { Link } from "@tanstack/react-router";
import { type Variant, whyNotAbandon } from "@tixy/rules";
import { type ReactNode, useState } from "react";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import paper from "../design/paper.module.css";
import { canVibrate, cue } from "../sound/cue.ts";
import { useStore } from "../store.ts";
import { knownTips } from "../tips/use-tip.ts";
import { slugOf } from "../variant-name.ts";
import { Abandon } from "./Abandon.tsx";
import type { Game } from "./dealer.ts";
import { HexFigure } from "./HexFigure.tsx";
import { PreferenceSwitch } from "./PreferenceSwitch.tsx";
import { showsWorth, soundOn, vibrationOn } from "./preferences.ts";

interface Props {
  variant: Variant;
  game: Game;
  settings: ReactNode;
  /** In the place of Abandon. */
  wayOut: ReactNode;
  onKeys(): void;
  onAbandoned(game: Game): void;
  onClose(): void;
}

function TipsAgain() {
  const done = useStore(knownTips).length === 0;
  return (
    <button
      type="button"
      className={button.quiet}
      aria-disabled={done}
      onClick={() => knownTips.set([])}
    >
      {done ? "Tips are on" : "Tips again"}
    </button>
  );
}

export function AboutGame(props: Props) {
  const { variant, game, settings, wayOut, onKeys, onAbandoned, onClose } = props;
  const [abandoning, setAbandoning] = useState(false);
  if (abandoning) return <Abandon gameId={game.id} onAbandoned={onAbandoned} onClose={onClose} />;
  const sample = () => cue("score");
  return (
    <Dialog title="About this game" onClose={onClose}>
      <PreferenceSwitch of={soundOn} label="Sound" onOn={sample} />
      {canVibrate() && <PreferenceSwitch of={vibrationOn} label="Vibration" onOn={sample} />}
      <PreferenceSwitch of={showsWorth} label="Show every box’s worth" />
      {settings}
      <div className={button.even}>
        <Link
          to="/how-to-play/{-$variant}"
          params={{ variant: slugOf(variant) }}
          className={button.quiet}
        >
          Rules
        </Link>
        <button type="button" className={button.quiet} aria-haspopup="dialog" onClick={onKeys}>
          Keys
        </button>
        <TipsAgain />
      </div>
      <HexFigure label="Fingerprint of the dice" hex={game.seedHash} />
      <p className={paper.aside}>
        Every roll of this game is already fixed by a secret seed. When the{" "}
        {game.mode === "DAILY" ? "day" : "game"} ends, your browser checks the seed against this
        fingerprint.
      </p>
      {wayOut}
      {!wayOut && !whyNotAbandon(game.mode) && (
        <button type="button" className={button.quiet} onClick={() => setAbandoning(true)}>
          Abandon game
        </button>
      )}
    </Dialog>
  );
}

import { isFinished, VARIANTS } from "@tixy/rules";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { seatAfter } from "../moves/seat-after.ts";
import { useNewsOfOtherSeats } from "../news/use-other-seats.ts";
import type { Game } from "../play/dealer.ts";
import { watchesCpu } from "../play/preferences.ts";
import type { Sitting } from "../play/sitting.ts";
import { Table } from "../play/Table.tsx";
import type { Company } from "../seats/company.ts";
import { useStore } from "../store.ts";
import { type Scene, scenesOf } from "./scenes.ts";
import { useRecord } from "./use-record.ts";
import { WatchSwitch } from "./WatchSwitch.tsx";

type Recorded = ReturnType<typeof useRecord>;

const NOT_BEGUN = { dice: [], kept: [], rollsUsed: 0, called: null, filled: [], total: 0 };

/**
 * The site has played the CPU seats' turns by the time it answers a score. This shows the latest
 * of them afterwards, unless they were over before the player sat down, or the player has rolled on.
 */
function useShow({ steps, turn }: Recorded, game: Game, hasRolledOn: boolean) {
  const [seen, setSeen] = useState({ turn: game.mySeat?.filled.length ?? 0, scenes: Infinity });
  const scenes = useMemo(
    () => scenesOf(steps.filter((step) => step.seat > 0 && step.turn === turn)),
    [steps, turn],
  );
  if (turn > seen.turn) {
    setSeen({ turn, scenes: hasRolledOn || !watchesCpu.get() ? Infinity : 0 });
  }
  const scene = turn === seen.turn ? scenes[seen.scenes] : undefined;

  const lastsMs = scene?.lastsMs;
  useEffect(() => {
    if (lastsMs === undefined) return;
    const timer = setTimeout(() => setSeen({ ...seen, scenes: seen.scenes + 1 }), lastsMs);
    return () => clearTimeout(timer);
  }, [lastsMs, seen]);

  return { scene, skip: () => setSeen({ turn, scenes: Infinity }) };
}

/** Every seat as it stands at one scene of the show, or after it. */
function seatsAt({ seats, steps, turn }: Recorded, scene: Scene | undefined, mine: Game["mySeat"]) {
  if (!mine) return [];
  return seats.map((seat) => {
    if (!seat.cpu)
      return { ...seat, ...mine, status: scene ? "WAITING" : mine.status, partner: null } as const;
    if (seat.index === scene?.index) return { ...seat, ...scene.seat, status: "PLAYING" } as const;
    const isToCome = scene && seat.index > scene.index;
    const latest = steps.findLast(
      (step) => step.seat === seat.index && step.turn <= turn - (isToCome ? 1 : 0),
    );
    const standing = latest ? { ...seatAfter(latest), rollsUsed: 0 } : NOT_BEGUN;
    return { ...seat, ...standing, status: scene && !isToCome ? "WAITING" : "PLAYING" } as const;
  });
}

interface Props {
  sitting: Sitting;
  game: Game;
  /** The results, which wait until the last turns have been seen. */
  children: ReactNode;
}

export function CpuGame({ sitting, game, children }: Props) {
  const { throwing } = useStore(sitting.store);
  const { mySeat } = game;
  const variant = VARIANTS[game.variant];
  const [cameFinished] = useState(game.finished);
  const record = useRecord(game);
  const { scene, skip } = useShow(record, game, Boolean(throwing || mySeat?.rollsUsed));
  const seats = seatsAt(record, scene, mySeat);
  useNewsOfOtherSeats(variant, seats, mySeat?.id);

  const table = record.steps.at(-1)?.table;
  const allSeen = table && isFinished(table) && !scene;
  const abandoned = mySeat?.status === "FORFEITED";
  if (!mySeat || cameFinished || abandoned || allSeen || (game.finished && record.failing))
    return children;

  const onStage = scene && seats[scene.index];
  const company: Company = {
    seats,
    show: onStage && { seat: onStage, flying: scene.flying, words: scene.words, onSkip: skip },
    settings: <WatchSwitch />,
  };
  return <Table sitting={sitting} variant={variant} company={company} />;
}

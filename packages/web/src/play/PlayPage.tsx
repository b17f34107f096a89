import { lazyRouteComponent, useNavigate, useParams, useSearch } from "@tanstack/react-router";
import { hasHints, TEAM_VARIANT, VARIANTS } from "@tixy/rules";
import { Suspense, useDeferredValue, useEffect, useState } from "react";
import { useViewer } from "../account/viewer.ts";
import { isText, memory } from "../browser/memory.ts";
import { onReturn } from "../browser/presence.ts";
import { useLock, useLocked } from "../children/lock.ts";
import { WellDone } from "../children/WellDone.tsx";
import { VoiceInDialogs } from "../design/Dialog.tsx";
import { Announcer } from "../news/Announcer.tsx";
import { useNewsOfOwnSeat } from "../news/use-own-seat.ts";
import { Crash } from "../shell/DeadEnds.tsx";
import { useStore } from "../store.ts";
import { HOUSE_VARIANT, variantNamed } from "../variant-name.ts";
import { NoSuchGame, SettingTheTable } from "./NoGame.tsx";
import { createSitting, type Sitting } from "./sitting.ts";
import { Table } from "./Table.tsx";

const Results = lazyRouteComponent(() => import("../results/Results.tsx"), "Results");
const FriendsGame = lazyRouteComponent(() => import("../tables/FriendsGame.tsx"), "FriendsGame");
const CpuGame = lazyRouteComponent(() => import("../cpu/CpuGame.tsx"), "CpuGame");
const Practice = lazyRouteComponent(() => import("../hints/Practice.tsx"), "Practice");

const lastVariant = memory<string>("localStorage", "variant", isText);

/**
 * A new sitting for each address, but for the one that the present sitting has just started, and
 * for each player who takes another's place at a game, as by signing in from another tab.
 */
function useSitting(id: string | undefined) {
  const playerId = useViewer()?.id;
  const [held, hold] = useState(() => ({ id, playerId, sitting: createSitting(id) }));
  if (held.id === id && held.playerId === playerId) return held.sitting;
  const sameGame = id === held.id || (id && id === held.sitting.store.get().game?.id);
  const replaced = id && held.playerId && held.playerId !== playerId;
  const sitting = sameGame && !replaced ? held.sitting : createSitting(id);
  hold({ id, playerId, sitting });
  return sitting;
}

function Screen({ id, sitting }: { id: string | undefined; sitting: Sitting }) {
  const search = useSearch({ strict: false });
  const navigate = useNavigate();
  const { game, loadError } = useStore(sitting.store);
  // A store's news is drawn in one go, and a whole table is too much for that on a phone.
  const arrived = useDeferredValue(!id || Boolean(game));

  useEffect(() => {
    sitting.catchUp();
    return onReturn(sitting.catchUp);
  }, [sitting]);

  const started = id ? undefined : game;
  const [startedId, startedVariant] = [started?.id, started?.variant];
  useEffect(() => {
    if (!startedId || !startedVariant) return;
    lastVariant.remember(startedVariant);
    void navigate({ to: "/games/$id", params: { id: startedId } });
  }, [startedId, startedVariant, navigate]);

  const lastTurn = game && game.mySeat?.filled.length === VARIANTS[game.variant].boxes.size - 1;
  useEffect(() => {
    if (lastTurn) void Results.preload?.();
  }, [lastTurn]);

  const variant = game
    ? VARIANTS[game.variant]
    : (variantNamed(search.variant ?? lastVariant.recall()) ?? HOUSE_VARIANT);
  const atTable = game?.mode === "FRIENDS";
  const againstCpu = game?.mode === "VS_CPU";
  // A table's standings and rematch are for whoever set it.
  const playing = !id || (Boolean(game?.mySeat) && !((atTable || againstCpu) && game.finished));
  useLock(Boolean(variant.forChildren) && playing, id);
  const locked = useLocked();

  if (game === null) return <NoSuchGame />;
  if (id && !(game && arrived)) {
    return loadError ? <Crash error={loadError} onRetry={sitting.catchUp} /> : <SettingTheTable />;
  }
  if (atTable) {
    return (
      <Suspense fallback={<SettingTheTable />}>
        <FriendsGame key={game.id} sitting={sitting} game={game} />
      </Suspense>
    );
  }
  if (againstCpu) {
    return (
      <Suspense fallback={<SettingTheTable />}>
        <CpuGame key={game.id} sitting={sitting} game={game}>
          <Results id={game.id} />
        </CpuGame>
      </Suspense>
    );
  }
  if (game?.finished && game.mySeat && locked) return <WellDone game={game} seat={game.mySeat} />;
  if (game?.finished) {
    return (
      <Suspense fallback={<SettingTheTable />}>
        <Results key={game.id} id={game.id} />
      </Suspense>
    );
  }
  if (game && hasHints(game.mode)) {
    return (
      <Suspense fallback={<SettingTheTable />}>
        <Practice sitting={sitting} game={game} />
      </Suspense>
    );
  }
  const teams = game ? game.teams : Boolean(search.teams) && variant.id === TEAM_VARIANT;
  return <Table sitting={sitting} variant={variant} teams={teams} />;
}

/** The announcer outlasts the table, so that the last move and the end are heard too. */
export function PlayPage() {
  const { id } = useParams({ strict: false });
  const sitting = useSitting(id);
  useNewsOfOwnSeat(sitting);
  return (
    <VoiceInDialogs value={<Announcer />}>
      <Screen id={id} sitting={sitting} />
      <Announcer />
    </VoiceInDialogs>
  );
}

import { Link } from "@tanstack/react-router";
import { VARIANTS } from "@tixy/rules";
import { useViewer } from "../account/viewer.ts";
import button from "../design/button.module.css";
import { PlayerLine } from "../friends/PlayerLine.tsx";
import type { ListedTableFragment } from "../generated/api.ts";
import { awaitedAt, placeName, playersIn } from "../seats/seat.ts";
import { gameName } from "../variant-name.ts";
import { namesOf, shortDate } from "../wording.ts";
import { Join, Leave } from "./Answer.tsx";

export const isMyMove = ({ game }: ListedTableFragment) => game?.mySeat?.status === "PLAYING";

function stateOf(table: ListedTableFragment): string[] {
  const { game, host, joined, variant, createdAt } = table;
  if (!joined) return [`${namesOf([host])} invites you`];
  if (!game?.mySeat) return ["not started yet"];
  if (game.mySeat.rank) return [placeName(game.mySeat.rank), shortDate(createdAt)];
  const turn = `turn ${game.turn} of ${VARIANTS[variant].boxes.size}`;
  return [isMyMove(table) ? "your move" : `waiting for ${namesOf(awaitedAt(game.seats))}`, turn];
}

export function TableLine({ table }: { table: ListedTableFragment }) {
  const viewer = useViewer();
  const { id, game, members, invited } = table;
  const everyone = game ? game.seats.flatMap(playersIn) : [...members, ...invited];
  const others = everyone.filter((player) => player.id !== viewer?.id);
  const title = `${gameName(table)}${others.length > 0 ? ` with ${namesOf(others)}` : ""}`;
  return (
    <PlayerLine name={(others[0] ?? table.host).name} title={title} details={stateOf(table)}>
      {table.joined ? (
        <Link
          to={game ? "/games/$id" : "/tables/$id"}
          params={{ id }}
          className={isMyMove(table) ? button.brass : button.quiet}
        >
          {isMyMove(table) ? "Play" : game?.finished ? "Results" : "Open"}
        </Link>
      ) : (
        <>
          <Join tableId={id} />
          <Leave tableId={id}>Decline</Leave>
        </>
      )}
    </PlayerLine>
  );
}

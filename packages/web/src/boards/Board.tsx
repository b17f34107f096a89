import { Link } from "@tanstack/react-router";
import { BOARDS, VARIANTS } from "@tixy/rules";
import { ask } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import button from "../design/button.module.css";
import { ListEnd } from "../design/ListEnd.tsx";
import { Notice } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { BoardDocument, BoardRowsDocument, type EntryFragment } from "../generated/api.ts";
import { PlayerLink } from "../profile/PlayerLink.tsx";
import { counted, dayEnd, figure, moment, resultLabel } from "../wording.ts";
import styles from "./Board.module.css";
import type { BoardChoice } from "./choice.ts";

function Entry({ entry, mine }: { entry: EntryFragment; mine: boolean }) {
  const { rank, player, score, tixys, diceRolled, finishedAt, gameId } = entry;
  return (
    <tr data-mine={mine}>
      <td>
        <span className={styles.rank} data-rank={rank}>
          {figure(rank)}
        </span>
      </td>
      <th scope="row">
        <PlayerLink name={player.name} /> {mine && <span className={styles.you}>You</span>}
        {finishedAt && <small>{moment(finishedAt)}</small>}
      </th>
      <td className={styles.score}>
        {gameId ? (
          <Link to="/games/$id" params={{ id: gameId }}>
            {figure(score)}
          </Link>
        ) : (
          figure(score)
        )}
      </td>
      {finishedAt && (
        <>
          <td>{tixys}</td>
          <td>{diceRolled}</td>
        </>
      )}
    </tr>
  );
}

interface Props {
  choice: BoardChoice;
  /** Whether it may be too late to enter it. */
  over: boolean;
}

function Empty({ choice: { kind, variant }, over }: Props) {
  const { name } = VARIANTS[variant];
  if (over || kind === "PIPS") {
    return (
      <Notice title="Nobody on this board">
        <p>{kind === "PIPS" ? "Pips reach it overnight." : "It has no finished game."}</p>
      </Notice>
    );
  }
  return (
    <Notice title="First place is free" dice={[6, 6, 6]}>
      {kind === "DAILY" ? (
        <p>The first to finish sets the score to beat.</p>
      ) : (
        <>
          <p>Finish a game of {name} with an account, and it is yours.</p>
          <Link to="/" search={{ variant }} className={button.brass}>
            Play {name}
          </Link>
        </>
      )}
    </Notice>
  );
}

/** Like any list that grows, it needs a `key` that changes with the choice. */
export function Board({ choice, over }: Props) {
  const list = usePages(
    BoardDocument,
    choice,
    ({ board }) => board,
    async (after) => (await ask(BoardRowsDocument, { ...choice, after })).board,
  );
  const { first, nodes } = list;
  if (!first) return <ListEnd paging={list} />;
  if (nodes.length === 0) return <Empty choice={choice} over={over} />;

  const { mine, aroundMe, totalCount } = first;
  const ofGames = choice.kind !== "PIPS";
  const variant = VARIANTS[choice.variant];
  const allAlikes = `${variant.allAlikeName}s`;
  const listed = new Set(nodes.map(({ player }) => player.id));
  const further =
    mine && !listed.has(mine.player.id)
      ? aroundMe.filter(({ player }) => !listed.has(player.id))
      : [];
  const row = (entry: EntryFragment) => (
    <Entry key={entry.player.id} entry={entry} mine={entry.player.id === mine?.player.id} />
  );

  return (
    <>
      <table className={styles.board} aria-label={BOARDS[choice.kind].name}>
        <thead>
          <tr>
            {[
              "Rank",
              "Player",
              ...(ofGames ? [resultLabel(variant), allAlikes, "Dice"] : ["Pips"]),
            ].map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{nodes.map(row)}</tbody>
        {further.length > 0 && <tfoot>{further.map(row)}</tfoot>}
      </table>
      <ListEnd paging={list} />
      <p className={paper.aside}>
        <b>
          {mine && `You are number ${figure(mine.rank)} of `}
          {counted(totalCount, "player")}.
        </b>{" "}
        {ofGames
          ? `Ties go to more ${allAlikes}, then fewer dice rolled, then the earlier finish.`
          : "Today’s pips join overnight, and equal totals share a rank."}{" "}
        Days end at {dayEnd()}.
      </p>
    </>
  );
}

import { Link } from "@tanstack/react-router";
import type { Period, Variant, VariantId } from "@tixy/rules";
import { usePages } from "../api/pages.ts";
import button from "../design/button.module.css";
import { ListEnd } from "../design/ListEnd.tsx";
import { Notice } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { BoardDocument, type EntryFragment } from "../generated/api.ts";
import { counted, figure, moment } from "../wording.ts";
import styles from "./Board.module.css";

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
        <bdi>{player.name}</bdi> {mine && <span className={styles.you}>You</span>}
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
      <td>{tixys}</td>
      <td>{diceRolled}</td>
    </tr>
  );
}

export function Board({ variant, period }: { variant: Variant<VariantId>; period: Period }) {
  const list = usePages(BoardDocument, { variant: variant.id, period }, ({ board }) => board);
  const { first, nodes } = list;
  const mine = first?.mine;
  const isMine = ({ player }: EntryFragment) => player.id === mine?.player.id;
  const allAlikes = `${variant.allAlikeName}s`;

  if (first && nodes.length === 0) {
    return (
      <div className={paper.card}>
        <Notice title="First place is free" dice={[6, 6, 6]}>
          <p>Finish a game of {variant.name} with an account, and it is yours.</p>
          <Link to="/" search={{ variant: variant.id }} className={button.brass}>
            Play {variant.name}
          </Link>
        </Notice>
      </div>
    );
  }
  return (
    <div className={paper.card}>
      {first && (
        <table className={styles.board} aria-label={`Best games of ${variant.name}`}>
          <thead>
            <tr>
              <th scope="col">Rank</th>
              <th scope="col">Player</th>
              <th scope="col">Total</th>
              <th scope="col">{allAlikes}</th>
              <th scope="col">Dice</th>
            </tr>
          </thead>
          <tbody>
            {nodes.map((entry) => (
              <Entry key={entry.rank} entry={entry} mine={isMine(entry)} />
            ))}
          </tbody>
          {mine && !nodes.some(isMine) && (
            <tfoot>
              <Entry entry={mine} mine />
            </tfoot>
          )}
        </table>
      )}
      <ListEnd paging={list} />
      {first && (
        <p className={paper.aside}>
          {counted(first.totalCount, "player")}. Ties go to more {allAlikes}, then fewer dice
          rolled, then the earlier finish. Days end at midnight UTC, and weeks start on Monday.
        </p>
      )}
    </div>
  );
}

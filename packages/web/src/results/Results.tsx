import { Link } from "@tanstack/react-router";
import { VARIANTS } from "@tixy/rules";
import { useQuery } from "urql";
import button from "../design/button.module.css";
import paper from "../design/paper.module.css";
import { ResultsDocument } from "../generated/api.ts";
import { Pad } from "../pad/Pad.tsx";
import { NoSuchGame, SettingTheTable } from "../play/NoGame.tsx";
import { cardOf } from "../play/turn.ts";
import { Crash } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { figure, moment } from "../wording.ts";
import { Place } from "./Place.tsx";
import styles from "./Results.module.css";
import { Verification } from "./Verification.tsx";

export function Results({ id }: { id: string }) {
  const [{ data, error }, askAgain] = useQuery({ query: ResultsDocument, variables: { id } });
  const game = data?.game;
  if (!game && error) return <Crash error={error} onRetry={() => askAgain()} />;
  if (!data) return <SettingTheTable />;
  const seat = game?.seats.find(({ id }) => id === game.mySeat?.id) ?? game?.seats[0];
  if (!game || !seat) return <NoSuchGame />;

  const variant = VARIANTS[game.variant];
  const abandoned = seat.status === "FORFEITED";
  const ownTitle = abandoned ? "Game abandoned" : "Well played";

  return (
    <Page
      title={game.mySeat ? ownTitle : `A game of ${variant.name}`}
      width="wide"
      lead={
        <>
          <bdi>{seat.player?.name}</bdi> · {variant.name}
          {game.finishedAt && ` · ${moment(game.finishedAt)}`}
        </>
      }
    >
      <div className={styles.results}>
        <section className={paper.card} aria-label="Result">
          <dl className={styles.figures}>
            <div className={styles.total}>
              <dt>Total</dt>
              <dd>{figure(seat.total)}</dd>
            </div>
            <div>
              <dt>{variant.allAlikeName}s</dt>
              <dd>{figure(seat.tixys)}</dd>
            </div>
            <div>
              <dt>Dice rolled</dt>
              <dd>{figure(seat.diceRolled)}</dd>
            </div>
          </dl>
          {game.mySeat && !abandoned && <Place game={game} seat={seat} />}
          <Link to="/" search={{ variant: variant.id }} className={button.brass}>
            {game.mySeat ? "Play again" : `Play ${variant.name}`}
          </Link>
        </section>
        <div className={styles.pad}>
          <Pad variant={variant} card={cardOf(seat.filled)} total={seat.total} />
        </div>
        <Verification game={game} />
      </div>
    </Page>
  );
}

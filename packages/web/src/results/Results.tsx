import { Link } from "@tanstack/react-router";
import { VARIANTS } from "@tixy/rules";
import { useQuery } from "urql";
import button from "../design/button.module.css";
import { Figures } from "../design/Figures.tsx";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { ResultsDocument } from "../generated/api.ts";
import { Pad } from "../pad/Pad.tsx";
import { NoSuchGame, SettingTheTable } from "../play/NoGame.tsx";
import { cardOf } from "../play/turn.ts";
import { PlayerLink } from "../profile/PlayerLink.tsx";
import { Race } from "../replay/Outcome.tsx";
import { RePlayButton } from "../replay/RePlayButton.tsx";
import { Crash } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { figure, MODE_NAMES, moment, resultLabel } from "../wording.ts";
import styles from "./Results.module.css";
import { Rewards } from "./Rewards.tsx";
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
  const daily = game.mode === "DAILY";
  const ownTitle = abandoned ? "Game abandoned" : "Well played";

  return (
    <Page
      title={game.mySeat ? ownTitle : `A game of ${variant.name}`}
      width="wide"
      lead={
        <>
          {seat.player && !seat.endedAsGuest ? (
            <PlayerLink name={seat.player.name} />
          ) : (
            <bdi>{seat.player?.name}</bdi>
          )}{" "}
          · {variant.name} · {MODE_NAMES[game.mode]}
          {game.finishedAt && ` · ${moment(game.finishedAt)}`}
        </>
      }
    >
      <div className={spread.spread}>
        <section className={paper.card} aria-label="Result">
          <Figures
            headline
            figures={{
              [resultLabel(variant)]: figure(seat.total),
              [`${variant.allAlikeName}s`]: figure(seat.tixys),
              "Dice rolled": figure(seat.diceRolled),
            }}
          />
          {game.voided && (
            <Note picture={<Icon name="warning" />}>
              <b>This game was voided</b> by the site’s operator. It counts for no board, statistic
              or pip.
            </Note>
          )}
          {game.mySeat && !game.voided && <Rewards game={game} seat={seat} />}
          <div className={button.even}>
            <Link
              to="/"
              search={{ variant: variant.id }}
              className={game.mySeat && daily ? button.quiet : button.brass}
            >
              {game.mySeat && !daily ? "Play again" : `Play ${variant.name}`}
            </Link>
            <RePlayButton game={game} />
            <Link to="/games/$id/moves" params={{ id }} className={button.quiet}>
              Move by move
            </Link>
          </div>
        </section>
        <div className={styles.pad}>
          <Pad variant={variant} card={cardOf(seat.filled)} total={seat.total} />
        </div>
        <div className={spread.stack}>
          {game.original && <Race game={game} original={game.original} />}
          <Verification game={game} onDayClosed={askAgain} />
        </div>
      </div>
    </Page>
  );
}

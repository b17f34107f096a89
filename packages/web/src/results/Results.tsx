import { Link } from "@tanstack/react-router";
import { VARIANTS } from "@tixy/rules";
import { type ReactNode, useState } from "react";
import { useQuery } from "urql";
import { StartButton } from "../cpu/StartButton.tsx";
import button from "../design/button.module.css";
import { Figures } from "../design/Figures.tsx";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { type GameResultFragment, ResultsDocument } from "../generated/api.ts";
import { NoSuchGame, SettingTheTable } from "../play/NoGame.tsx";
import { PlayerLink } from "../profile/PlayerLink.tsx";
import { Race } from "../replay/Outcome.tsx";
import { RePlayButton } from "../replay/RePlayButton.tsx";
import { ReviewLink } from "../review/ReviewLink.tsx";
import { SeatPad } from "../seats/SeatPad.tsx";
import { SeatStrip } from "../seats/SeatStrip.tsx";
import { Standings } from "../seats/Standings.tsx";
import { seatName } from "../seats/seat.ts";
import { Crash } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { gameName } from "../variant-name.ts";
import { figure, MODE_NAMES, moment, resultLabel } from "../wording.ts";
import styles from "./Results.module.css";
import { Rewards } from "./Rewards.tsx";
import { titleOf } from "./title.ts";
import { Verification } from "./Verification.tsx";

interface Props {
  id: string;
  /** In the place of Play again. */
  again?: ReactNode;
  /** More cards. */
  children?: ReactNode;
}

/** The front page starts only Free Play. */
function sameAgain({ variant, mode, seats }: GameResultFragment): ReactNode {
  const kind = {
    variant,
    practice: mode === "PRACTICE",
    cpus: seats.flatMap(({ cpu }) => cpu ?? []),
  };
  if (!kind.practice && kind.cpus.length === 0) return null;
  return <StartButton kind={kind}>Play again</StartButton>;
}

export function Results({ id, again, children }: Props) {
  const [shownId, setShownId] = useState<string>();
  const [{ data, error }, askAgain] = useQuery({ query: ResultsDocument, variables: { id } });
  const game = data?.game;
  if (!game && error) return <Crash error={error} onRetry={() => askAgain()} />;
  if (!data) return <SettingTheTable />;
  const seat = game?.seats.find(({ id }) => id === game.mySeat?.id) ?? game?.seats[0];
  if (!game || !seat) return <NoSuchGame />;

  const variant = VARIANTS[game.variant];
  const daily = game.mode === "DAILY";
  const { seats, mySeat } = game;
  const shown = seats.find((one) => one.id === shownId) ?? seat;
  const name = gameName(game);

  return (
    <Page
      title={titleOf(game)}
      width="wide"
      lead={
        <>
          {seats.length === 1 && (
            <>
              {seat.player && !seat.endedAsGuest && !seat.partner ? (
                <PlayerLink name={seat.player.name} />
              ) : (
                seatName(seat)
              )}{" "}
              ·{" "}
            </>
          )}
          {name} · {MODE_NAMES[game.mode]}
          {game.finishedAt && ` · ${moment(game.finishedAt)}`}
        </>
      }
    >
      <div className={spread.spread}>
        <section className={paper.card} aria-label="Result">
          {seats.length > 1 ? (
            <Standings variant={variant} seats={seats} mineId={mySeat?.id} />
          ) : (
            <Figures
              headline
              figures={{
                [resultLabel(variant)]: figure(seat.total),
                [`${variant.allAlikeName}s`]: figure(seat.tixys),
                "Dice rolled": figure(seat.diceRolled),
              }}
            />
          )}
          {game.voided && (
            <Note picture={<Icon name="warning" />}>
              <b>This game was voided</b> by the site’s operator. It counts for no board, statistic
              or pip.
            </Note>
          )}
          {game.mySeat && !game.voided && <Rewards game={game} seat={seat} />}
          <div className={button.even}>
            {again ?? sameAgain(game) ?? (
              <Link
                to="/"
                search={{ variant: variant.id, teams: game.teams || undefined }}
                className={game.mySeat && daily ? button.quiet : button.brass}
              >
                {game.mySeat && !daily ? "Play again" : `Play ${name}`}
              </Link>
            )}
            <ReviewLink game={game} />
            <RePlayButton game={game} />
            <Link to="/games/$id/moves" params={{ id }} className={button.quiet}>
              Move by move
            </Link>
          </div>
        </section>
        <div className={styles.pads}>
          {seats.length > 1 && (
            <SeatStrip seats={seats} mineId={mySeat?.id} shownId={shown.id} onShow={setShownId} />
          )}
          <div className={styles.pad}>
            <SeatPad variant={variant} seat={shown} />
          </div>
        </div>
        <div className={spread.stack}>
          {game.original && <Race game={game} original={game.original} />}
          {children}
          <Verification game={game} onDayClosed={askAgain} />
        </div>
      </div>
    </Page>
  );
}

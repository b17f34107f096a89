import { Link, useParams } from "@tanstack/react-router";
import { VARIANTS, type Variant } from "@tixy/rules";
import { useQuery } from "urql";
import { failureOf } from "../api/failure.ts";
import { LineChart } from "../charts/LineChart.tsx";
import { Loading } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { ReviewDocument, type ReviewedFragment } from "../generated/api.ts";
import { roundedFor } from "../hints/advice.ts";
import { Crash, DeadEnd } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { gameName } from "../variant-name.ts";
import { MODE_NAMES, moment } from "../wording.ts";
import { Account } from "./Account.tsx";
import { Decisions } from "./Decisions.tsx";
import { SameDice } from "./SameDice.tsx";

function Course({ variant, review }: { variant: Variant; review: ReviewedFragment }) {
  const { expectedByTurn, engineGame, par } = review;
  const line = (name: string, values: readonly number[]) => ({
    name,
    values: values.map((value) => roundedFor(variant, value)),
  });
  const places = expectedByTurn.map((_, turn) => (turn > 0 ? `Turn ${turn}` : "Start"));
  return (
    <section className={paper.card}>
      <h2>The total to expect</h2>
      <LineChart
        label="The total to expect after each turn"
        along={{ name: "After", places }}
        line={line("You", expectedByTurn)}
        against={
          engineGame
            ? line("The engine", engineGame.expectedByTurn)
            : line(
                "Par",
                places.map(() => par),
              )
        }
      />
    </section>
  );
}

function Review({ id }: { id: string }) {
  const [{ data, error }, askAgain] = useQuery({ query: ReviewDocument, variables: { id } });
  const { game, review } = data ?? {};
  if (error && failureOf(error).code !== "FORBIDDEN") {
    return <Crash error={error} onRetry={() => askAgain()} />;
  }
  if (!data) {
    return (
      <Page title="Review" lead="Luck or choice?" width="wide">
        <Loading lines={8} />
      </Page>
    );
  }
  if (!game || !review) {
    return (
      <DeadEnd page="No review" title="Nothing to review here">
        {error ? failureOf(error).message : "A game’s review is only for those who played it."}
      </DeadEnd>
    );
  }
  const variant = VARIANTS[game.variant];
  const lead = (
    <>
      {gameName(game)} · {MODE_NAMES[game.mode]} · {moment(game.startedAt)} ·{" "}
      <Link to="/games/$id" params={{ id }} activeOptions={{ exact: true }}>
        Results
      </Link>
    </>
  );
  return (
    <Page title="Review" lead={lead} width="wide">
      <div className={spread.spread}>
        <div className={spread.stack}>
          <Account variant={variant} review={review} />
          <Decisions id={id} variant={variant} decisions={review.costliest} />
        </div>
        <div className={spread.stack}>
          <Course variant={variant} review={review} />
          <SameDice variant={variant} mode={game.mode} review={review} />
        </div>
      </div>
    </Page>
  );
}

export function ReviewPage() {
  const { id } = useParams({ from: "/games/$id/review" });
  return <Review key={id} id={id} />;
}

import { sum, VARIANTS, type Variant, type VariantId } from "@tixy/rules";
import { useQuery } from "urql";
import { LineChart } from "../charts/LineChart.tsx";
import { Figures } from "../design/Figures.tsx";
import { Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { type RecordFragment, ScoresDocument } from "../generated/api.ts";
import { counted, figure, inTenths, result, resultLabel, shortDate } from "../wording.ts";

const FORM_GAMES = 10;

/** Among small results, a tenth is a difference that a player notices. */
const rounded = (mean: number) => Number(mean.toFixed(Math.abs(mean) < 30 ? 1 : 0)) || 0;

interface TrendProps {
  label: string;
  name: string;
  games: readonly { finishedAt: string; value: number }[];
  round(mean: number): number;
}

function Trend({ label, name, games, round }: TrendProps) {
  if (games.length === 0) return null;
  const values = games.map(({ value }) => value);
  const form = values.map((_, at) => {
    const latest = values.slice(0, at + 1).slice(-FORM_GAMES);
    return round(sum(latest) / latest.length);
  });
  return (
    <LineChart
      label={label}
      along={{ name: "Finished", places: games.map(({ finishedAt }) => shortDate(finishedAt)) }}
      line={{ name, values }}
      against={{ name: `Mean of the last ${FORM_GAMES}`, values: form }}
    />
  );
}

function Scores({ name, variant }: { name: string; variant: VariantId }) {
  const [{ data, error }, askAgain] = useQuery({
    query: ScoresDocument,
    variables: { name, variant },
  });
  const scores = data?.player?.statistics?.scores;
  if (!scores) {
    return <Unanswered error={error} onRetry={askAgain} lines={5} />;
  }
  const { name: game } = VARIANTS[variant];
  const totals = scores.map(({ finishedAt, total }) => ({ finishedAt, value: total }));
  const accuracies = scores.flatMap(({ finishedAt, accuracy }) =>
    typeof accuracy === "number" ? { finishedAt, value: inTenths(accuracy) } : [],
  );
  return (
    <>
      <Trend
        label={`${game} scores`}
        name={resultLabel(VARIANTS[variant])}
        games={totals}
        round={rounded}
      />
      <Trend label={`${game} accuracy`} name="Accuracy, %" games={accuracies} round={inTenths} />
    </>
  );
}

const written = (variant: Variant, total: number | null | undefined) =>
  typeof total === "number" ? result(variant, rounded(total)) : "–";

export function VariantRecord({ name, record }: { name: string; record: RecordFragment }) {
  const variant = VARIANTS[record.variant];
  return (
    <section className={paper.card} aria-label={variant.name}>
      <div className={spread.ends}>
        <h2>{variant.name}</h2>
        {record.forfeits > 0 && (
          <p className={paper.aside}>{counted(record.forfeits, "game")} abandoned</p>
        )}
      </div>
      <Figures
        figures={{
          Games: figure(record.games),
          Best: written(variant, record.best),
          Mean: written(variant, record.mean),
          [`${variant.allAlikeName}s`]: figure(record.tixys),
          "Dice rolled": figure(record.diceRolled),
        }}
      />
      {record.games > 1 && <Scores name={name} variant={variant.id} />}
    </section>
  );
}

import { Link } from "@tanstack/react-router";
import { useQuery } from "urql";
import { Invitation } from "../account/Invitation.tsx";
import { UnknownViewer } from "../account/UnknownViewer.tsx";
import { useViewer } from "../account/viewer.ts";
import { Figures } from "../design/Figures.tsx";
import { Note } from "../design/Note.tsx";
import { Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { FlatDie } from "../dice/FlatDie.tsx";
import { type HonourFragment, MyPipsDocument } from "../generated/api.ts";
import { Page } from "../shell/Page.tsx";
import { HOUSE_VARIANT } from "../variant-name.ts";
import { counted, dayEnd, figure, signed } from "../wording.ts";
import { BadgeShelf } from "./BadgeShelf.tsx";
import { BADGE_KINDS, BADGES } from "./badges.ts";
import { Ledger } from "./Ledger.tsx";
import { useLuckyDie } from "./lucky-die.ts";
import styles from "./Pips.module.css";
import { WaysToEarn } from "./WaysToEarn.tsx";

function NextBadge({ pips, badges }: { pips: number; badges: readonly HonourFragment[] }) {
  const next = BADGE_KINDS.filter((kind) => !badges.some((badge) => badge.kind === kind))
    .map((kind) => BADGES[kind].pips)
    .find((goal) => goal !== undefined && goal > pips);
  if (!next) return null;
  return (
    <label className={styles.next}>
      <span>
        <b>{counted(next - pips, "pip")}</b> to your next badge, at {figure(next)}
      </span>
      <progress max={next} value={pips} />
    </label>
  );
}

function Totals() {
  const [{ data, error }, askAgain] = useQuery({ query: MyPipsDocument });
  const pips = data?.me?.pips;
  if (!pips) {
    return <Unanswered error={error} onRetry={askAgain} lines={8} />;
  }
  const badges = data?.me?.player.badges ?? [];
  return (
    <>
      <Figures
        headline
        figures={{
          Lifetime: figure(pips.lifetime),
          "This month": figure(pips.month),
          Pending: signed(pips.pending),
        }}
      />
      <p className={paper.aside}>
        Pending pips join your totals after {dayEnd()}.{" "}
        <Link to="/boards" search={{ kind: "PIPS", period: "MONTH" }}>
          See who leads the month
        </Link>
      </p>
      <NextBadge pips={pips.lifetime + pips.pending} badges={badges} />
      <BadgeShelf badges={badges} />
    </>
  );
}

function HowToEarn() {
  const lucky = useLuckyDie(HOUSE_VARIANT);
  return (
    <section className={paper.card}>
      <h2>How pips are earned</h2>
      <WaysToEarn />
      {lucky && (
        <Note
          picture={
            <span className={styles.lucky}>
              <FlatDie face={lucky.face} />
            </span>
          }
        >
          Today’s Lucky Die is the <b>{lucky.face}</b>, and its box is <b>{lucky.box.name}</b>.{" "}
          <Link to="/" search={{ variant: HOUSE_VARIANT.id }}>
            Go for it
          </Link>
        </Note>
      )}
    </section>
  );
}

export function PipsPage() {
  const viewer = useViewer();
  const hasAccount = viewer?.guest === false;
  return (
    <Page title="Pip Activity" lead="Every game of Tixy adds to your pile." width="wide">
      <div className={spread.spread}>
        <section className={paper.card} aria-label="My pips">
          {hasAccount && <Totals />}
          {viewer === undefined && <UnknownViewer lines={8} />}
          {viewer !== undefined && !hasAccount && (
            <>
              <h2>Pips and badges come with an account</h2>
              <BadgeShelf badges={[]} />
              <Invitation>Your next game of Tixy could earn your first.</Invitation>
            </>
          )}
        </section>
        {hasAccount && <Ledger key={viewer.id} />}
        {viewer !== undefined && <HowToEarn />}
      </div>
    </Page>
  );
}

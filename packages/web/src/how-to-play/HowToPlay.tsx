import { Link, useParams } from "@tanstack/react-router";
import { type FillOrder, ROLLS_PER_TURN, type Section, type Variant } from "@tixy/rules";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import { Tabs } from "../design/Tabs.tsx";
import { FlatDie, FlatHand } from "../dice/FlatDie.tsx";
import { NotFound } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { ALL_VARIANTS, HOUSE_VARIANT, slugOf, variantNamed } from "../variant-name.ts";
import { Advice } from "./Advice.tsx";
import styles from "./HowToPlay.module.css";
import { SpecialRules } from "./SpecialRules.tsx";
import { WaysToPlay } from "./WaysToPlay.tsx";

const ORDERS: Record<FillOrder, string> = {
  down: "From top to bottom: only the topmost open box can be scored.",
  free: "In any order.",
  up: "From bottom to top: only the lowest open box can be scored.",
  call: "Pick the box after your first roll. Score it at once, or call it and roll on: then the turn must go there, even for zero.",
};

function TurnSteps({ variant }: { variant: Variant }) {
  return (
    <section className={paper.card}>
      <h2>A turn</h2>
      <ol className={styles.points}>
        <li>
          <FlatDie face={1} />
          <p>
            <b>Roll</b> all {variant.dice} dice.
          </p>
        </li>
        <li>
          <FlatDie face={2} />
          <p>
            <b>Keep</b> the dice that you like and roll the rest, up to {ROLLS_PER_TURN} rolls in
            all. A kept die can be released again.
          </p>
        </li>
        <li>
          <FlatDie face={3} />
          <p>
            <b>Score</b> the hand in an open box: tap it to see its worth, and again to lock it. A
            hand that does not fit scores zero. The game ends when all {variant.boxes.size} boxes
            are filled.
          </p>
        </li>
      </ol>
    </section>
  );
}

function Columns({ variant }: { variant: Variant }) {
  return (
    <section className={paper.card}>
      <h2>The columns</h2>
      <ul className={styles.points}>
        {variant.columns.map(({ id, name, order }) => (
          <li key={id}>
            <span className={styles.badge}>
              <Icon name={order} />
            </span>
            <p>
              <b>{name}.</b> {ORDERS[order]}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Rows({ variant, section }: { variant: Variant; section: Section }) {
  const { name, rows, bonus, formula } = section;
  return (
    <section className={paper.card}>
      <h2>{variant.sections.length > 1 ? `${name} section` : name}</h2>
      {variant.fillsLeftToRight && (
        <p className={styles.note}>
          Each row has <b>{variant.columns.length} boxes</b>. Choose any row, and fill it from the
          left.
        </p>
      )}
      {bonus && (
        <p className={styles.note}>
          A bonus of <b>{bonus.points}</b> as soon as these boxes add up to <b>{bonus.threshold}</b>
          .
        </p>
      )}
      {formula && (
        <p className={styles.note}>
          It counts as <b>{formula.text}</b>, and is pending until those boxes are filled.
        </p>
      )}
      <ul>
        {rows.map((row) => (
          <li key={row.id} className={styles.row}>
            <div>
              <h3>{row.name}</h3>
              <p className={paper.aside}>{row.rule}</p>
            </div>
            <p className={styles.example}>
              <FlatHand hand={row.example} />
              <span className="spoken">scores</span>
              <b>{row.score(row.example, { rollsUsed: 1, card: new Map() })}</b>
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function FairDice() {
  return (
    <section className={paper.card}>
      <h2>Dice that you can verify</h2>
      <p>
        Before your first roll, the site draws a secret seed that fixes every roll of the game, and
        shows you its fingerprint: the seed’s SHA-256 hash. You find it under “About this game”.
      </p>
      <p>
        When the game ends, the seed is revealed. Your browser checks it against the fingerprint
        that it noted, and throws every roll again. Had the site changed one die to suit your
        choices, the results screen would say so.
      </p>
    </section>
  );
}

export function HowToPlay() {
  const { variant: slug } = useParams({ from: "/how-to-play/{-$variant}" });
  const variant = slug ? variantNamed(slug) : HOUSE_VARIANT;
  if (!variant) return <NotFound />;
  return (
    <Page title={`How to play ${variant.name}`} lead={variant.summary}>
      <Tabs
        label="Game"
        choices={ALL_VARIANTS}
        chosen={variant}
        nameOf={({ name }) => name}
        linkTo={(choice) => ({
          to: "/how-to-play/{-$variant}",
          params: { variant: slugOf(choice) },
        })}
      />
      <TurnSteps variant={variant} />
      {variant.columns.length > 1 && !variant.fillsLeftToRight && <Columns variant={variant} />}
      {variant.sections.map((section) => (
        <Rows key={section.id} variant={variant} section={section} />
      ))}
      <SpecialRules variant={variant} />
      <Advice variant={variant} />
      <WaysToPlay />
      <FairDice />
      <Link to="/" search={{ variant: variant.id }} className={button.brass}>
        Play {variant.name}
      </Link>
    </Page>
  );
}

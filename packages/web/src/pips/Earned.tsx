import { Link } from "@tanstack/react-router";
import { sum } from "@tixy/rules";
import { useAwaited } from "../api/awaited.ts";
import { Note } from "../design/Note.tsx";
import { PipsOfGameDocument } from "../generated/api.ts";
import { counted, signed } from "../wording.ts";
import { Chip } from "./Chip.tsx";
import { CAUSE_NAMES } from "./causes.ts";

/** The pips of the viewer's finished game, which must be one that earns some. */
export function Earned({ id }: { id: string }) {
  const { data, waiting } = useAwaited(PipsOfGameDocument, { id }, ({ game }) =>
    Boolean(game?.pips?.length),
  );
  const awards = data?.game?.pips ?? [];
  const pips = sum(awards.map(({ amount }) => amount));
  const link = <Link to="/pips">Pip Activity</Link>;
  if (awards.length === 0) {
    return (
      <Note picture={<Chip>…</Chip>}>
        {waiting ? "Counting your pips…" : <>Your pips are on their way to your {link}.</>}
      </Note>
    );
  }
  const causes = awards.map(({ cause, amount }) => `${CAUSE_NAMES[cause]}\u00a0${signed(amount)}`);
  return (
    <Note picture={<Chip>{signed(pips)}</Chip>}>
      <b>You earned {counted(pips, "pip")}.</b> {causes.join(", ")}. {link}
    </Note>
  );
}

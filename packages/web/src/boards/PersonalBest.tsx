import type { Variant } from "@tixy/rules";
import { useQuery } from "urql";
import { Icon } from "../design/Icon.tsx";
import { Note } from "../design/Note.tsx";
import { MyBestsDocument } from "../generated/api.ts";
import { counted, result } from "../wording.ts";

/** From the viewer's statistics, so a guest and a player who stays off the boards have one too. */
export function PersonalBest({ variant }: { variant: Variant }) {
  const [{ data }] = useQuery({ query: MyBestsDocument });
  const record = data?.me?.player.statistics?.variants.find((each) => each.variant === variant.id);
  if (typeof record?.best !== "number") return null;
  return (
    <Note picture={<Icon name="cup" />}>
      Your personal best in {variant.name} is <b>{result(variant, record.best)}</b>, from{" "}
      {counted(record.games, "game")}.
    </Note>
  );
}

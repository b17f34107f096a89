import { type ReactNode, useEffect, useState } from "react";
import { useQuery } from "urql";
import { Field } from "../account/Form.tsx";
import { failureOf } from "../api/failure.ts";
import { FindPlayersDocument } from "../generated/api.ts";
import { counted } from "../wording.ts";
import type { Contact } from "./contact.ts";

const TYPING_PAUSE_MS = 200;

interface Props {
  label: string;
  /** Who is listed while nothing is typed. */
  suggested: readonly Contact[];
  /** A list item for each. `clear` empties the search. */
  children(contact: Contact, clear: () => void): ReactNode;
}

export function PlayerSearch({ label, suggested, children }: Props) {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const searching = Boolean(search && typed.trim());
  const [{ data, error, fetching }] = useQuery({
    query: FindPlayersDocument,
    variables: { search },
    pause: !searching,
  });
  const found = data?.players?.flatMap(({ contact }) => contact ?? []) ?? [];

  function outcome(): string {
    if (!searching) return "Type the start of a name.";
    if (error) return failureOf(error).message;
    if (found.length > 0) return `${counted(found.length, "player")} found.`;
    return fetching ? "Looking…" : "No other player’s name starts like that.";
  }

  return (
    <>
      <Field
        name="search"
        type="search"
        label={label}
        hint={outcome()}
        required={false}
        autoComplete="off"
        dir="auto"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <ul aria-label="Players">
        {(searching ? found : suggested).map((contact) => children(contact, () => setTyped("")))}
      </ul>
    </>
  );
}

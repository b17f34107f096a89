import { useLive } from "../api/live.ts";
import { Act } from "../design/Act.tsx";
import { inOrder, tallyOf } from "../friends/contact.ts";
import { PlayerLine } from "../friends/PlayerLine.tsx";
import { PlayerSearch } from "../friends/PlayerSearch.tsx";
import { MyContactsDocument, type NamedFragment } from "../generated/api.ts";

const FRIENDS_SUGGESTED = 6;

interface Props {
  /** The names of those who have a place already. */
  placed: readonly string[];
  onPick(name: string): unknown;
}

/** Offers the viewer's friends, or anyone by name. */
export function GuestPicker({ placed, onPick }: Props) {
  const { data } = useLive(MyContactsDocument, {});
  const isPlaced = ({ name }: NamedFragment) => placed.includes(name);
  const friends = inOrder(data?.me?.contacts ?? []).filter(
    ({ friendship, player }) => friendship === "FRIENDS" && !isPlaced(player),
  );
  return (
    <PlayerSearch label="Invite by name" suggested={friends.slice(0, FRIENDS_SUGGESTED)}>
      {(contact, clear) => {
        const { player, online } = contact;
        const details = [isPlaced(player) && "has a place", tallyOf(contact)];
        async function pick() {
          await onPick(player.name);
          clear();
        }
        return (
          <PlayerLine key={player.id} name={player.name} online={online} details={details}>
            {!isPlaced(player) && (
              <Act action={pick} aria-label={`Invite ${player.name}`}>
                Invite
              </Act>
            )}
          </PlayerLine>
        );
      }}
    </PlayerSearch>
  );
}

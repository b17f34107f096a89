import { Link } from "@tanstack/react-router";
import { send } from "../api/client.ts";
import { useLocked } from "../children/lock.ts";
import { Act } from "../design/Act.tsx";
import button from "../design/button.module.css";
import { BefriendDocument, UnfriendDocument } from "../generated/api.ts";
import type { Contact } from "./contact.ts";

export const unfriend = ({ player }: Contact) => send(UnfriendDocument, { playerId: player.id });

/** The next step with a player, from strangers to a game. */
export function FriendButtons({ contact }: { contact: Contact }) {
  const { player, friendship, blocked } = contact;
  const befriend = () => send(BefriendDocument, { playerId: player.id });
  const locked = useLocked();
  if (blocked || locked) return null;
  if (friendship === "FRIENDS") {
    return (
      <Link to="/tables/new" search={{ with: player.name }} className={button.quiet}>
        Invite
      </Link>
    );
  }
  if (friendship === "ASKED") return <Act action={() => unfriend(contact)}>Withdraw</Act>;
  if (friendship === "NONE") return <Act action={befriend}>Add friend</Act>;
  return (
    <>
      <Act action={befriend} className={button.brass}>
        Accept
      </Act>
      <Act action={() => unfriend(contact)}>Decline</Act>
    </>
  );
}

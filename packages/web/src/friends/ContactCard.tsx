import { Link } from "@tanstack/react-router";
import { useQuery } from "urql";
import { send } from "../api/client.ts";
import { useLocked } from "../children/lock.ts";
import { Act } from "../design/Act.tsx";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import { Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { ContactWithDocument, SetBlockedDocument, SetMutedDocument } from "../generated/api.ts";
import { standingOf } from "./contact.ts";
import { FriendButtons, unfriend } from "./FriendButtons.tsx";
import { PlayerLine } from "./PlayerLine.tsx";

/** How the viewer, who needs an account, stands with another player, and all that they can change. */
export function ContactCard({ name }: { name: string }) {
  const [{ data, error }, askAgain] = useQuery({ query: ContactWithDocument, variables: { name } });
  if (error || !data) return <Unanswered error={error} onRetry={askAgain} lines={3} />;
  const contact = data.player?.contact;
  if (!contact) return <p>This account no longer exists.</p>;

  const { friendship, blocked, muted, online, player } = contact;
  const playerId = player.id;
  return (
    <>
      <ul aria-live="polite">
        <PlayerLine name={player.name} online={online} details={standingOf(contact)}>
          <FriendButtons contact={contact} />
        </PlayerLine>
      </ul>
      <div className={button.even}>
        {friendship === "FRIENDS" && <Act action={() => unfriend(contact)}>Unfriend</Act>}
        <Act action={() => send(SetMutedDocument, { playerId, muted: !muted })}>
          {muted ? "Unmute" : "Mute"}
        </Act>
        <Act action={() => send(SetBlockedDocument, { playerId, blocked: !blocked })}>
          {blocked ? "Unblock" : "Block"}
        </Act>
      </div>
      <p className={paper.aside}>
        Muting hides their chat from you. Blocking also hides their requests and invitations, ends a
        friendship and stops them joining your tables.
      </p>
    </>
  );
}

export function ContactDialog({ name, onClose }: { name: string; onClose(): void }) {
  const locked = useLocked();
  return (
    <Dialog title="You and this player" onClose={onClose}>
      <ContactCard name={name} />
      {!locked && (
        <Link to="/players/$name" params={{ name }}>
          See their profile
        </Link>
      )}
    </Dialog>
  );
}

import { useState } from "react";
import { useLive } from "../api/live.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import { MyContactsDocument } from "../generated/api.ts";
import { PlayerLink } from "../profile/PlayerLink.tsx";
import { ContactDialog } from "./ContactCard.tsx";
import { type Contact, inOrder, standingOf } from "./contact.ts";
import { FriendButtons } from "./FriendButtons.tsx";
import { Pending } from "./Pending.tsx";
import { PlayerLine } from "./PlayerLine.tsx";
import { PlayerSearch } from "./PlayerSearch.tsx";

const GROUPS: Contact["friendship"][] = ["ASKING", "FRIENDS", "ASKED", "NONE"];

export function MyFriends() {
  const { data, error } = useLive(MyContactsDocument, {});
  const [opened, open] = useState<string | null>(null);
  const contacts = inOrder(data?.me?.contacts ?? []);

  function line(contact: Contact) {
    const { id, name } = contact.player;
    return (
      <PlayerLine
        key={id}
        name={name}
        title={<PlayerLink name={name} />}
        online={contact.online}
        details={standingOf(contact)}
      >
        <FriendButtons contact={contact} />
        <button
          type="button"
          className={button.icon}
          aria-label={`More about ${name}`}
          onClick={() => open(name)}
        >
          <Icon name="more" />
        </button>
      </PlayerLine>
    );
  }

  return (
    <section className={paper.card} aria-label="My friends">
      <h2>My friends</h2>
      <PlayerSearch
        label="Find a player"
        suggested={GROUPS.flatMap((group) => contacts.filter((one) => one.friendship === group))}
      >
        {(found) => line(contacts.find(({ player }) => player.id === found.player.id) ?? found)}
      </PlayerSearch>
      {!data && <Pending error={error} />}
      {data && contacts.length === 0 && (
        <p className={paper.aside}>
          No friends here yet. Find one by name, or set a table and send them its link.
        </p>
      )}
      {opened && <ContactDialog name={opened} onClose={() => open(null)} />}
    </section>
  );
}

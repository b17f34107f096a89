import type { AcquaintanceFragment } from "../generated/api.ts";

export type Contact = AcquaintanceFragment;

const FRIENDSHIPS: Record<Contact["friendship"], string | null> = {
  NONE: null,
  ASKED: "request sent",
  ASKING: "wants to be friends",
  FRIENDS: "friends",
};

export function tallyOf({ headToHead: { wins, losses } }: Contact): string | null {
  if (wins + losses === 0) return null;
  if (wins === losses) return `level at ${wins}–${losses}`;
  return `you ${wins > losses ? "lead" : "trail"} ${wins}–${losses}`;
}

/** How the viewer stands with a player, as a line's details. */
export function standingOf(contact: Contact) {
  const { friendship, blocked, muted } = contact;
  return [FRIENDSHIPS[friendship], blocked && "blocked", muted && "muted", tallyOf(contact)];
}

/** Those who are online come first. */
export function inOrder(contacts: readonly Contact[]): Contact[] {
  return contacts.toSorted(
    (a, b) => Number(b.online) - Number(a.online) || a.player.name.localeCompare(b.player.name),
  );
}

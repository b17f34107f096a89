// No name is stored here, so a renaming or a deletion has none to find.

const MENTION = /<@([0-9a-f-]{36})>/g;

/** A player in the text of a nudge or of commentary. It becomes their name when it is read. */
export const mention = (playerId: string) => `<@${playerId}>`;

export async function withNames(text: string, nameOf: (id: string) => Promise<string>) {
  const names = await Promise.all([...text.matchAll(MENTION)].map(([, id = ""]) => nameOf(id)));
  return text.replace(MENTION, () => String(names.shift()));
}

/** The addresses that players send to each other. A preview tells nothing of a player or a game. */
const PREVIEWS: readonly (readonly [address: RegExp, title: string, description: string])[] = [
  [/^\/join\//, "A seat at a Tixy table", "You are invited to a game of dice with friends."],
  [/^\/daily\b/, "Tixy Daily Challenge", "One game a day, the same dice for everyone."],
  [/^\/boards\b/, "Tixy boards", "The best games of the day, the week and all time."],
  [/^\/games\//, "A game on Tixy", "See the card, and check every roll."],
];
const USUAL = ["Tixy", "Play Tixy and Yatzy in your browser, with dice that you can verify."];

/** The tags from which a chat program draws a link. It runs no script, so they are written here. */
export function previewTags(origin: string, address: string): string {
  const [title, description] = PREVIEWS.find(([each]) => each.test(address))?.slice(1) ?? USUAL;
  // Without PUBLIC_URL the origin is whatever a Host header says.
  const image = `${origin.replace(/[^\w.:/[\]-]/g, "")}/preview.jpg`;
  return Object.entries({ type: "website", site_name: "Tixy", title, description, image })
    .map(([name, content]) => `<meta property="og:${name}" content="${content}" />`)
    .concat('<meta name="twitter:card" content="summary_large_image" />')
    .join("");
}

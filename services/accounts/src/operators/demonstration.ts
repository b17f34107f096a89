import { randomInt, randomUUID } from "node:crypto";
import { addDays, type Day, dayOf, HOUSE_VARIANT, startOf, VARIANT_IDS } from "@tixy/rules";
import { badInput, failure, type Order } from "@tixy/service-kit";
import { keyOf, nameColumns } from "../names.ts";
import { hashNewPassword } from "../passwords.ts";
import { addGuest, updateAndAnnounce } from "../players.ts";
import type { Database } from "../tables.ts";
import { newToken } from "../tokens.ts";
import type { Occasion, Plan } from "./plan.ts";
import { OVERNIGHT } from "./service-actions.ts";

/** Enough to take in the end of a month, and so a crown. */
const USUAL_DAYS = 35;
const MOST_DAYS = 90;

/**
 * Each plays as the CPU of that level does, and turns up on so many days in ten. Only one is hard,
 * since two would play the same Daily.
 */
const CAST = [
  { name: "Demo Ace", level: "HARD", keenness: 10 },
  { name: "Demo Boxcars", level: "MEDIUM", keenness: 6 },
  { name: "Demo Cube", level: "MEDIUM", keenness: 10 },
  { name: "Demo Deuce", level: "MEDIUM", keenness: 7 },
  { name: "Demo Full House", level: "MEDIUM", keenness: 5 },
  { name: "Demo High Roller", level: "MEDIUM", keenness: 3 },
  { name: "Demo Lucky Pip", level: "MEDIUM", keenness: 3 },
  { name: "Demo Snake Eyes", level: "EASY", keenness: 7 },
  { name: "Demo Tumbler", level: "EASY", keenness: 4 },
  { name: "Demo Yo-Leven", level: "EASY", keenness: 2 },
] as const;

type Member = (typeof CAST)[number] & { readonly id: string };

/** An operator is no obstacle, or the page could never do this. Nor is a guest who became one. */
async function hasPlayers(db: Database): Promise<boolean> {
  const player = db
    .selectFrom("players")
    .select("id")
    .where("operator", "=", false)
    .where("absorbedBy", "is", null);
  return (await player.limit(1).executeTakeFirst()) !== undefined;
}

/** Nobody knows their password, and no mail can reach them. */
async function signUpCast(occasion: Occasion, since: Date): Promise<Member[]> {
  const passwordHash = await hashNewPassword(newToken(), "password");
  const members = [];
  for (const member of CAST) {
    const { id } = await addGuest(occasion.transaction, since);
    const { name } = member;
    const email = `${keyOf(name).replaceAll(" ", ".")}@demo.invalid`;
    const account = { ...nameColumns(name), email, emailKey: email, passwordHash };
    await updateAndAnnounce(occasion, id, { ...account, sharing: true });
    members.push({ ...member, id });
  }
  return members;
}

function gamesOn(day: Day, cast: readonly Member[], now: Date): Order[] {
  const start = startOf(day).getTime();
  const length = Math.min(now.getTime(), startOf(addDays(day, 1)).getTime() - 1) - start;
  return cast.flatMap(({ id: playerId, level, keenness }): Order[] => {
    if (randomInt(10) >= keenness) return [];
    const sitting = () => {
      const [from, share] = [Math.random() * 0.98, 0.005 + Math.random() * 0.01];
      const at = (part: number) => new Date(start + part * length).toISOString();
      return { playerId, level, startedAt: at(from), endedAt: at(from + share) };
    };
    const variant = randomInt(2) ? HOUSE_VARIANT : VARIANT_IDS[randomInt(VARIANT_IDS.length)];
    return [
      { service: "daily-challenge", command: "demonstrate", input: sitting() },
      {
        service: "game",
        command: "demonstrate",
        input: { ...sitting(), id: randomUUID(), variant },
      },
    ];
  });
}

export async function fillWithDemonstration(
  occasion: Occasion,
  form: { days?: number | null | undefined },
): Promise<Plan> {
  const { transaction, now } = occasion;
  const days = form.days ?? USUAL_DAYS;
  if (!Number.isInteger(days) || days < 1 || days > MOST_DAYS) {
    throw badInput("days", `A season has 1 to ${MOST_DAYS} days.`);
  }
  if (await hasPlayers(transaction)) {
    throw failure("FORBIDDEN", "This site has players. A demonstration needs a site with none.");
  }
  const first = addDays(dayOf(now), 1 - days);
  const cast = await signUpCast(occasion, startOf(first));
  const games = Array.from({ length: days }, (_, n) =>
    gamesOn(addDays(first, n), cast, now),
  ).flat();
  const ofPips = (command: string): Order => ({ service: "pips", command });
  return {
    detail: `${days} ${days === 1 ? "day" : "days"}, ${games.length} games`,
    // Each is played, and then paid.
    total: 2 * games.length,
    orders: [
      // Once yesterday is settled, any earlier day can be. None is until all of its games are in.
      ...OVERNIGHT,
      ofPips("holdForDemonstration"),
      ...games,
      { ...ofPips("catchUp"), input: { type: "game.finished" } },
      ofPips("endDemonstration"),
      ofPips("settle"),
    ],
  };
}

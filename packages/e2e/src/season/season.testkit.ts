import { asGuest, PASSWORD, signUp } from "../player.testkit.ts";
import { startTestSite } from "../site.testkit.ts";
import { bytesFor, numberBelow, shuffled } from "./chance.testkit.ts";
import { playToLastMove, startGame } from "./games.testkit.ts";
import { pipsModel } from "./model-pips.testkit.ts";
import { tapEvents } from "./post.testkit.ts";
import { daysAfter, newRecord } from "./record.testkit.ts";
import { chancer, TIXY_BOXES } from "./styles.testkit.ts";

/** In the past, because an operator's command reads the real clock. */
export const FIRST_DAY = "2025-01-02";
export const DAYS = Array.from({ length: 40 }, (_, index) => daysAfter(FIRST_DAY, index));
export const DAYS_OFF = ["2025-01-17", "2025-01-18", "2025-01-19"];

const MINUTE = 60_000;

export const seedOfDay = (day) => bytesFor(`daily ${day}`);

/** The site draws a day's seed and Lucky Die only if it finds none. */
async function fixTheDraws(site, record) {
  for (const day of DAYS.filter((day) => !DAYS_OFF.includes(day))) {
    const face = 1 + numberBelow(6, `face ${day}`);
    const box = TIXY_BOXES[numberBelow(48, `box ${day}`)];
    record.luckyDice[day] = { face, box };
    await site.sql(
      `with seed as (insert into daily_challenge.days values ($1, $2))
      insert into pips.lucky_dice values ($1, $3, $4)`,
      [day, seedOfDay(day), face, box],
    );
  }
}

/** The driver: it does each thing on the site, and tells the model of it. */
export async function openSeason() {
  const eve = daysAfter(FIRST_DAY, -1);
  const record = newRecord();
  const pips = pipsModel(record);
  const site = await startTestSite({ time: `${eve}T12:00Z` });
  await fixTheDraws(site, record);
  let started = 0;
  let minute = 0;

  /** Each start and finish has a minute of its own, so the test's speed decides no tie. */
  const tick = () => season.site.setTime(Date.parse(season.today) + ++minute * MINUTE);

  async function operate(...args) {
    const command = season.site.tixy(...args);
    if ((await command.exit) !== 0) throw new Error(command.output());
  }

  const season = {
    site,
    record,
    pips,
    today: eve,
    /** The clients of the accounts that exist. */
    players: [],
    post: await tapEvents(site.sql),

    newGuest: () => asGuest(season.site.visitor()),
    accountOf: (player) => record.accounts.find(({ id }) => id === player.id),

    async join(number, { client = season.site.visitor(), sharing = true } = {}) {
      const player = await signUp(client, { name: `Player ${number}`, sharing });
      record.accounts.push({ id: player.id, name: player.name, sharing, deleted: false });
      season.players.push(player);
      return player;
    },

    async deleteAccount(player) {
      await player.ask(`mutation { deleteAccount(password: "${PASSWORD}") }`);
      season.accountOf(player).deleted = true;
      season.players.splice(season.players.indexOf(player), 1);
    },

    /** Plays games at once, each up to its last move. */
    async begin(...plans) {
      const games = [];
      for (const plan of plans) {
        tick();
        const label = `game ${++started}`;
        const game = await startGame(plan, bytesFor(label));
        games.push({ plan: { style: chancer(label), ...plan }, game });
      }
      const play = async ({ plan, game }) => ({ ...game, end: await playToLastMove(plan, game) });
      return Promise.all(games.map(play));
    },

    /** Makes a game's last move, of which the model does not hear yet. */
    end(begun) {
      tick();
      return begun.end();
    },

    note(game) {
      record.games.push(game);
      pips.finish(game);
      return game;
    },

    finish: async (begun) => season.note(await season.end(begun)),

    async play(...plans) {
      const games = [];
      for (const begun of await season.begin(...plans)) games.push(await season.finish(begun));
      return games;
    },

    /** A few games by players drawn for the day. The first two players come to most Dailies. */
    plansForToday() {
      const draw = (most, label) => {
        const count = most - numberBelow(2, `${label} count ${season.today}`);
        return shuffled(season.players.slice(2), `${label} ${season.today}`).slice(0, count);
      };
      const regulars = season.players
        .slice(0, 2)
        .filter(({ name }) => numberBelow(3, `${name} ${season.today}`) > 0);
      return [
        ...[...regulars, ...draw(4, "daily")].map((player) => ({ player, mode: "DAILY" })),
        ...draw(5, "tixy").map((player) => ({ player, mode: "FREE_PLAY" })),
        ...draw(2, "yatzy").map((player) => ({ player, mode: "FREE_PLAY", variant: "YATZY" })),
      ];
    },

    /** Moves the clock to a minute past the next midnight. */
    passMidnight() {
      season.today = daysAfter(season.today, 1);
      minute = 0;
      tick();
    },

    async run() {
      await season.site.runJobs();
      pips.run(season.today);
    },

    async nextDay() {
      await season.site.settled();
      season.passMidnight();
      await season.run();
    },

    /** Goes on to the morning of `day`, with the usual games on each day between. */
    async goTo(day) {
      await season.nextDay();
      while (season.today < day) {
        await season.play(...season.plansForToday());
        await season.nextDay();
      }
      expect(season.today).toBe(day);
    },

    startReplica: () => startTestSite({ DATABASE_URL: site.databaseUrl, time: season.site.now() }),

    async switchOffUntil(day) {
      await season.site.stop();
      while (season.today < day) season.passMidnight();
      season.site = await season.startReplica();
      for (const player of season.players) player.url = season.site.url;
    },

    async voidGame(game) {
      await operate("void-game", game.id, "--reason", "Played by a program");
      game.voided = true;
    },

    async correct({ id, name }, amount, day, reason) {
      await operate("correct-pips", name, `--pips=${amount}`, "--day", day, "--reason", reason);
      pips.correct({ playerId: id, amount, day, reason });
    },
  };
  return season;
}

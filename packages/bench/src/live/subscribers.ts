import { SIZES } from "@tixy/service-kit";
import { playMoves, soloParty } from "../moves/contender.ts";
import { graphqlDealer } from "../moves/tixy.ts";
import { type Browser, browserAt, DOCUMENTS, newHome } from "../rig/client.ts";

const SOCKETS_PER_PLAYER = 50;
/** So that each game is about half played, since a subscriber's last answer is kept. */
const MOVES_PER_GAME = 90;

/** Opens sockets that each follow a running game, and gives the gateway's heap for each. */
export async function heapPerSubscriber(url: string, count: number, heap: () => Promise<number>) {
  async function midGame() {
    const player = browserAt(url, "", newHome());
    await player.ask(DOCUMENTS.ContinueAsGuest);
    const dealer = graphqlDealer(player);
    const game = await dealer.start();
    await playMoves([soloParty({ ...dealer, start: async () => game })], MOVES_PER_GAME);
    return { player, id: game.id };
  }
  const games = await Promise.all(
    Array.from({ length: Math.ceil(count / SOCKETS_PER_PLAYER) }, midGame),
  );

  let opened = 0;
  function subscribe({ player, id }: { player: Browser; id: string }) {
    // From several loopback addresses, since one address may hold only so many sockets.
    const localAddress = `127.0.0.${2 + Math.floor(opened++ / SIZES.socketsPerAddress)}`;
    return new Promise<() => void>((resolve) => {
      const stop = player
        .openSocket({ localAddress })
        .follow(DOCUMENTS.LiveGame, { id }, () => resolve(stop));
    });
  }

  const stops = await Promise.all(games.slice(0, 3).map(subscribe));
  const before = await heap();
  for (const game of games)
    stops.push(
      ...(await Promise.all(Array.from({ length: SOCKETS_PER_PLAYER }, () => subscribe(game)))),
    );
  const grown = (await heap()) - before;
  for (const stop of stops) stop();
  return Math.round(grown / (games.length * SOCKETS_PER_PLAYER));
}

import client from "boardgame.io/dist/cjs/client.js";
import multiplayer from "boardgame.io/dist/cjs/multiplayer.js";
import { createWaiting, nextMove, nextSeat, SEATS } from "../dist/moves/contender.js";
import { viewOf } from "../dist/moves/peers/games.js";
import { tixy } from "./game.mjs";

/** Its own client and lobby, with each seat's credentials, over WebSockets. */
export function playersAt(server) {
  const lobby = new client.LobbyClient({ server });
  const socketOpts = { transports: ["websocket"], forceNew: true, reconnection: false };

  function party(numPlayers) {
    const waiting = createWaiting();
    let clients = [];
    const states = () => clients.map((one) => one.getState());

    async function start() {
      for (const one of clients) one.stop();
      const { matchID } = await lobby.createMatch(tixy.name, { numPlayers });
      clients = [];
      for (let seat = 0; seat < numPlayers; seat++) {
        const seated = { playerID: String(seat), playerName: `Seat ${seat}` };
        const { playerCredentials } = await lobby.joinMatch(tixy.name, matchID, seated);
        const one = client.Client({
          game: tixy,
          matchID,
          playerID: seated.playerID,
          credentials: playerCredentials,
          debug: false,
          multiplayer: multiplayer.SocketIO({ server, socketOpts }),
        });
        clients.push(one);
        one.subscribe(waiting.heard);
        one.start();
        await waiting.until(() => one.getState() && one.matchData?.[seat].isConnected);
      }
    }

    return async () => {
      if (states()[0]?.G.finished !== false) await start();
      const { seats } = viewOf("", states()[0].G);
      const seat = nextSeat(seats);
      const { move } = seats[seat];
      clients[seat].moves.make(nextMove(seats[seat]), move);
      await waiting.until(() => states().every(({ G }) => G.seats[seat].move > move));
    };
  }

  return { solo: async () => party(1), table: async () => party(SEATS) };
}

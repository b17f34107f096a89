import postgres from "bgio-postgres";
import boardgame from "boardgame.io/dist/cjs/server.js";
import { tixy } from "./game.mjs";

const { username, password, pathname, searchParams } = new URL(process.env.DATABASE_URL);
const db = new postgres.PostgresStore({
  username,
  password,
  database: pathname.slice(1),
  ...Object.fromEntries(searchParams),
  logging: false,
  pool: { max: 10 },
});
const server = boardgame.Server({ games: [tixy], db, origins: [boardgame.Origins.LOCALHOST] });
// Its `run` takes a port only, and would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
await server.run(Number(process.env.PORT), () => console.log("Listening"));

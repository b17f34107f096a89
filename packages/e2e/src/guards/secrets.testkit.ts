import { CHAT } from "./scene.testkit.ts";

/** [what, its text, who may learn it]. No answer to anyone else may hold it, nor any error. */
export async function secretsOf(scene) {
  const { site, owner } = scene;
  const [{ seeds, hash }] = await site.sql(
    `select array(select encode(seed, 'hex') from game.games where id = any($1)) as seeds,
       (select password_hash from accounts.players where id = $2) as hash`,
    [[scene.running.id, scene.daily.id, scene.table.id, scene.guests.id], owner.id],
  );
  return [
    ...seeds.map((seed) => ["a seed that could still help", seed, []]),
    ["a password's hash", hash, []],
    ["a session's token", owner.cookie.split("=")[1], []],
    ["an API key", scene.apiKey, []],
    ["an email address", owner.email, ["owner"]],
    ["a running game", scene.running.id, ["owner"]],
    ["a game on no board", scene.lesser.id, ["owner"]],
    ["a guest's game", scene.guests.id, ["guest"]],
    // Operators see the day's best results, to void one by its id. They cannot open it.
    ["today's Daily", scene.daily.id, ["owner", "operator"]],
    ["a table", scene.table.id, ["owner", "mate"]],
    ["a table's chat", CHAT, ["owner", "mate"]],
    ["an invitation's code", scene.lobby.code, ["owner"]],
  ];
}

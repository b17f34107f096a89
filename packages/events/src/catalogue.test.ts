import { CATALOGUE, envelope } from "./catalogue.ts";
import { messageOf } from "./outbox.ts";

const [GAME, ONE, OTHER] = [1, 2, 3].map((n) => `00000000-0000-4000-8000-00000000000${n}`);

// Events outlive a release, in outboxes, logs, Kafka and backups. So these texts must stay
// readable as they are: add a vector for a new form, and change none.
const VECTORS = [
  [
    "tixy.games",
    `"type":"game.finished","data":{"gameId":"${GAME}","variant":"YATZY","mode":"FRIENDS","sameDice":true,"teams":true,"startedAt":"2027-01-31T23:50:00.000Z","gameFinishedAt":"2027-02-01T00:00:01.250Z","seats":[{"seat":0,"playerId":"${ONE}","partnerId":"${OTHER}","guest":false,"forfeited":false,"total":251,"tixys":1,"diceRolled":142,"finishedAt":"2027-02-01T00:00:01.250Z","hands":{"yatzy":"44444"}}],"originalTotal":null,"voided":false}`,
  ],
  [
    "tixy.games",
    `"type":"game.finished","data":{"gameId":"${GAME}","variant":"TIXY","mode":"RE_PLAY","sameDice":false,"teams":false,"startedAt":"2027-01-31T23:50:00.000Z","gameFinishedAt":"2027-01-31T23:59:59.999Z","seats":[{"seat":0,"playerId":"${ONE}","partnerId":null,"guest":true,"forfeited":true,"total":-12,"tixys":0,"diceRolled":15,"finishedAt":"2027-01-31T23:59:59.999Z","hands":{"down.ones":"11134"}}],"originalTotal":1004,"voided":true}`,
  ],
  [
    "tixy.turns",
    `"type":"turn.completed","data":{"gameId":"${GAME}","variant":"TIXY","turn":1,"seats":[{"seat":1,"card":[["down.ones",3]],"totalBefore":0,"total":3,"moves":[{"word":"1r","dice":[1,1,1,3,4]}],"called":false,"allAlike":false}]}`,
  ],
  ["tixy.days", '"type":"day.closed","data":{"day":"2027-01-31","results":12}'],
  [
    "tixy.pips",
    `"type":"pips.totalled","data":{"players":[{"playerId":"${ONE}","version":3,"byMonth":{"2027-01":25,"2027-02":-1}}]}`,
  ],
  [
    "tixy.players",
    `"type":"player.changed","data":{"playerId":"${ONE}","name":"Würfel 骰","sharing":true}`,
  ],
  ["tixy.players", `"type":"guest.absorbed","data":{"guestId":"${OTHER}","playerId":"${ONE}"}`],
  ["tixy.players", `"type":"player.deleted","data":{"playerId":"${ONE}"}`],
].map(([topic, rest]) => {
  const text = `{"id":"${GAME}","version":7,"time":"2027-02-01T00:00:01.250Z",${rest}}`;
  return [JSON.parse(text).type, topic, text];
});

test("every kind of event has a vector", () => {
  expect(new Set(VECTORS.map(([type]) => type))).toEqual(new Set(Object.keys(CATALOGUE)));
});

test.each(VECTORS)("a stored %s is read whole, and written the same to %s", (type, topic, text) => {
  const event = envelope.parse(JSON.parse(text));
  const data = CATALOGUE[type].data.parse(event.data);
  expect(event.time).toEqual(new Date(Date.UTC(2027, 1, 1, 0, 0, 1, 250)));
  const message = messageOf({ ...event, data, key: ONE });
  expect({ ...message, value: JSON.parse(message.value) }).toEqual({
    topic,
    key: ONE,
    value: JSON.parse(text),
    erases: type === "player.deleted",
  });
});

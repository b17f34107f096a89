import { createLog, PAGE } from "./log.ts";

function chatOf(length) {
  const site = { said: [], down: false };
  const say = (count) => {
    for (let n = 0; n < count; n++) site.said.push({ id: String(site.said.length + 1) });
  };
  say(length);
  const log = createLog(async ({ before, after }) => {
    if (site.down) throw new Error("Down");
    if (after) return site.said.slice(Number(after), Number(after) + PAGE);
    return site.said.slice(0, before && Number(before) - 1).slice(-PAGE);
  });
  return { site, say, log };
}

test.each([0, 1, PAGE])("a log opened on %i messages misses none of many more", async (length) => {
  const { site, say, log } = chatOf(length);
  await log.catchUp();
  site.down = true;
  say(2 * PAGE + 7);
  await log.catchUp();
  expect(log.store.get().error).toBeDefined();

  site.down = false;
  await Promise.all([log.catchUp(), log.catchUp()]);
  expect(log.store.get()).toMatchObject({ messages: site.said, error: undefined });
});

test("it pages back to the first message", async () => {
  const { site, log } = chatOf(PAGE + 3);
  await log.catchUp();
  expect(log.store.get()).toMatchObject({ messages: site.said.slice(3), hasEarlier: true });
  await log.showEarlier();
  expect(log.store.get()).toMatchObject({ messages: site.said, hasEarlier: false });
});

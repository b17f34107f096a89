import { setImmediate } from "node:timers/promises";
import { batched } from "./batching.ts";

/** Each batch stays under way until the test ends it. */
function lane(settings) {
  const [sent, ends] = [[], []];
  let heard = () => {};
  const load = batched((items) => {
    sent.push([...items]);
    heard();
    return new Promise((resolve, reject) =>
      ends.push((error) => (error ? reject(error) : resolve(items.map((item) => item * 2)))),
    );
  }, settings);
  const nextBatch = () => new Promise((resolve) => (heard = resolve));
  return { load, sent, ends, nextBatch };
}

test("what comes while a batch is under way shares the next, also if that one fails", async () => {
  const { load, sent, ends, nextBatch } = lane({ most: 10, patienceMs: 60_000 });
  const first = load(1);
  await nextBatch();
  const later = [];
  for (const item of [2, 3, 4]) {
    later.push(load(item));
    await setImmediate();
    await setImmediate();
  }
  expect(sent).toEqual([[1]]);

  const going = nextBatch();
  ends[0](new Error("Lost"));
  await expect(first).rejects.toThrow("Lost");
  await going;
  ends[1]();
  expect(await Promise.all(later)).toEqual([4, 6, 8]);
  expect(sent).toEqual([[1], [2, 3, 4]]);
});

test("a batch that never ends holds up no other, and none is larger than the most", async () => {
  const { load, sent, nextBatch } = lane({ most: 2, patienceMs: 5, gapMs: 5 });
  void load(1);
  await nextBatch();
  for (const item of [2, 3, 4]) void load(item);
  while (sent.flat().length < 4) await nextBatch();
  expect(sent.toSorted()).toEqual([[1], [2, 3], [4]]);
});

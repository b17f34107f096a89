import { sharingReads } from "./sharing.ts";

test("a read is shared by those who asked the same before it began, and by nobody later", async () => {
  let [reads, asker] = [0, undefined];
  const ask = sharingReads(async ({ board }) => {
    const answer = `${board} ${++reads}`;
    if (reads === 1) asker = ask({ board });
    return answer;
  });
  const answers = await Promise.all(["a", "b", "a"].map((board) => ask({ board })));
  expect([...answers, await asker]).toEqual(["a 1", "b 2", "a 1", "a 3"]);
});

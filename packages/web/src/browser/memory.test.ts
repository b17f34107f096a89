import { isText } from "./memory.ts";
import { recent } from "./recent.ts";

test.each(["{", "{}", "7", '"game"', "null", "[null]", "[7]", '[["game"]]', '[["game", {}]]'])(
  "%s in storage is forgotten, and written over",
  (stored) => {
    let held = stored;
    globalThis.localStorage = {
      getItem: () => held,
      setItem(_, value) {
        held = value;
      },
    };
    const notes = recent("notes", 2, isText);
    expect(notes.recall("game")).toBeUndefined();
    notes.remember("game", "kept");
    expect(notes.recall("game")).toBe("kept");
  },
);

test("tips and switches of the wrong shape start afresh", async () => {
  globalThis.localStorage = { getItem: () => "{}" };
  const { soundOn } = await import("../play/preferences.ts");
  const { knownTips } = await import("../tips/use-tip.ts");
  expect([soundOn.get(), knownTips.get()]).toEqual([false, []]);
});

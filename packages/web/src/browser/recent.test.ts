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

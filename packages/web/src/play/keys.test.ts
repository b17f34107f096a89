import { keyOf } from "./keys.ts";

test.each([
  ["Caps Lock", "R", "KeyR", "r"],
  ["Dvorak", "r", "KeyO", "r"],
  ["Russian", "к", "KeyR", "r"],
  ["French", "é", "Digit2", "2"],
  ["Russian", "?", "Digit7", "?"],
  ["French", "?", "KeyM", "?"],
  ["a number pad", "3", "Numpad3", "3"],
  ["any layout", "ArrowUp", "ArrowUp", "ArrowUp"],
])("with %s, %s at %s is %s", (_, key, code, meant) => {
  expect(keyOf({ key, code })).toBe(meant);
});

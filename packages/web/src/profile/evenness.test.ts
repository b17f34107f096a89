import { evennessOf } from "./evenness.ts";

test.each([
  [[0, 0, 0, 0, 0, 29], "too few"],
  [[123, 77, 100, 100, 100, 100], "ordinary"],
  [[124, 76, 100, 100, 100, 100], "uncommon"],
  [[133, 67, 100, 100, 100, 100], "rare"],
])("faces thrown %j times are %s", (faces, evenness) => {
  expect(evennessOf(faces)).toBe(evenness);
});

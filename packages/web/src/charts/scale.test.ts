import { marksFor } from "./scale.ts";

test.each([
  [
    [612, 1043],
    [600, 700, 800, 900, 1000, 1100],
  ],
  [
    [-30, 45],
    [-40, -20, 0, 20, 40, 60],
  ],
  [
    [100, 100],
    [99, 100],
  ],
])("the marks for %j are round and take in every value", (values, marks) => {
  expect(marksFor(values)).toEqual(marks);
});

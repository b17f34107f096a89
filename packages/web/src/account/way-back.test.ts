import { wayBack } from "./way-back.ts";

test.each(["/", "/games/1234", "/boards?variant=YATZY"])("%s is a way back", (address) => {
  expect(wayBack(address)).toBe(address);
});

test.each([
  "https://example.org/",
  "//example.org",
  "/\\example.org",
  "/\t/example.org",
  "/sign-in?next=%2F",
  "/reset-password#token",
  "",
  7,
])("%j is none", (address) => {
  expect(wayBack(address)).toBeUndefined();
});

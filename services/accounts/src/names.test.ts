import { keyOf, nameColumns, readEmail, readName } from "./names.ts";

test.each([
  ["Dice Fan", "  dice \t FAN\r\n"],
  ["Würfel", "WU\u0308RFEL"],
  ["Große Straße", "GROSSE STRAẞE"],
  ["Κύβος", "ΚΎΒΟΣ"],
  ["Кубик", "кубик"],
  ["İkili ışık", "ikili IŞIK"],
  ["Dice 6", "Ｄｉｃｅ\u3000６"],
  ["Six's", "six’s"],
  ["קובייה", "\u200fקובייה\u200b"],
  ["fan@example.org", " Fan@Example.ORG "],
])("%s is also %j", (clean, typed) => {
  expect(keyOf(typed)).toBe(keyOf(clean));
});

test("an accent makes another name", () => {
  expect(keyOf("Dé")).not.toBe(keyOf("De"));
  expect(keyOf("a@straße.example")).not.toBe(keyOf("a@strasse.example"));
});

const lookOf = (name) => nameColumns(readName(name)).lookKey;

test.each([
  ["Ace", "\u0410\u0441\u0435", "Cyrillic"],
  ["Box", "\u0392\u039f\u03a7", "Greek capitals"],
  ["Dice Pro", "Dice \u0420\u0433\u043e", "one Cyrillic word"],
  ["Caper", "Cap\uab32r", "a rare Latin letter"],
  ["DAZE", "\u13a0\u13aa\u13c3\u13ac", "Cherokee"],
  ["Roller", "RoIIer", "a capital I"],
  ["Roller", "R0ller", "a zero"],
  ["Tumbler", "Turnbler", "r and n"],
  ["力士", "カ士", "katakana"],
  ["Café", "Ca\u200dfe\u0301", "a joiner"],
])("%s looks like %s, by %s", (name, double) => {
  expect(lookOf(double)).toBe(lookOf(name));
});

test.each([
  ["Кубик", "Kubik"],
  ["Κύβος", "Kybos"],
  ["Dé", "De"],
  ["Pip", "Plp"],
  ["Dice Fan", "DiceFan"],
  ["骰子", "骰王"],
  ["पासा", "पास"],
])("%s does not look like %s", (name, other) => {
  expect(lookOf(name)).not.toBe(lookOf(other));
});

test.each([
  "骰",
  "サイコロ",
  "주사위",
  "تاس\u200cباز",
  "पासा",
  "ลูกเต๋า",
  "Six_6.x-y",
  "a".repeat(24),
])("%s is a name", (name) => expect(readName(` ${name} `)).toBe(name));

test.each([
  ["", "needs a letter"],
  ["\u3164\u200b", "needs a letter"],
  ["a".repeat(25), "at most 24"],
  ["fan@example.org", "can hold letters"],
  ["<b>six</b>", "can hold letters"],
  [`a${"\u0336".repeat(9)}`, "can hold letters"],
  ["Gu\u0435st", "cannot mix"],
  [" GUEST ", "kept for guests"],
  ["Forrner pIayer", "kept for guests"],
])("%j is refused as a name", (name, cause) => {
  expect(() => readName(name)).toThrow(cause);
});

test("an address keeps its spelling, in any script", () => {
  expect(readEmail(" Dice.Fan+six@Example.org\n")).toBe("Dice.Fan+six@Example.org");
  expect(readEmail("骰子@例子.example")).toBe("骰子@例子.example");
});

test.each(["fan", "fan@example", "a@example.org, b@example.org", "a@example.org\r\nBcc: x"])(
  "%j is refused as an address",
  (email) => expect(() => readEmail(email)).toThrow("such as name@example.org"),
);

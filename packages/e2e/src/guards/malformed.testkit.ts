// Values that no argument of their kind can take.
import fc from "fast-check";
import { getNamedType, getNullableType, isListType, isNonNullType } from "graphql";

const PIECES = [
  ...["\u200f", "\u202e", "\ufeff", "\r\n", "\u2028", "🎲", "骰", "e\u0301", "\u{10ffff}"],
  ...["'", '"', "\\", "%", "_", "%s", "$1", "{a,b}", "--", "<b>", "=1+1", "../", "__proto__"],
];
const oddText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 6 })
  .map((pieces) => `x${pieces.join("")}`);
const brokenText = fc
  .tuple(oddText, fc.constantFrom("\0", "\ud800", "\udfff"), oddText)
  .map((parts) => parts.join(""));
const longText = fc
  .constantFrom("a", "骰", "a.", "a@", "e\u0301", "9")
  .map((piece) => piece.repeat(6000));

const WRONG_TYPES = [{}, [[]], { toString: 1 }];
const NUMBERS = [-1, -(2 ** 31), 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e308, 0.3, "1", "NaN"];
const DAYS = [
  "",
  "2030-02-30",
  "2030-13-01",
  "0000-01-01",
  "1969-12-31",
  "10000-01-01",
  "2030-03-09T00:00Z",
  "٢٠٣٠-٠٣-٠٩",
  20300309,
];
/** Well-formed, so only a query is sent them. */
const FAR_DAYS = ["1970-01-01", "9999-12-31"];
const IDS = [
  "constructor",
  "9".repeat(19),
  "-1",
  "1e3",
  "00000000-0000-0000-0000-000000000000",
  "ffffffff-ffff-4fff-bfff-ffffffffffff",
];

const encoded = (place) => Buffer.from(JSON.stringify(place)).toString("base64url");
const part = fc.oneof(
  oddText,
  brokenText,
  fc.constantFrom(...NUMBERS, ...DAYS, ...FAR_DAYS, ...IDS, null, "9999-12-31T23:59:59.999Z"),
);

/** A real cursor with one part changed gets past the check of its shape. */
function cursorsLike(cursor) {
  const place = JSON.parse(Buffer.from(cursor, "base64url").toString());
  if (!Array.isArray(place)) return part.map(encoded);
  return fc
    .tuple(fc.nat(place.length - 1), part)
    .map(([at, value]) => encoded(place.with(at, value)));
}

/**
 * For one argument. `usual` is a value that it does take. Free text takes what is merely odd, so
 * it is sent only what is broken or too long.
 */
export function malformed({ type }, { usual, isFreeText, isQuery, cursor }) {
  const texts = [brokenText, longText];
  if (!isFreeText)
    texts.push(
      oddText,
      fc.constantFrom(...IDS),
      oddText.map((odd) => `${usual}@${odd}`),
    );
  const ofKind = {
    Int: [fc.constantFrom(...NUMBERS)],
    Float: [fc.constantFrom(...NUMBERS.slice(1), 0)],
    Boolean: [fc.constantFrom(0, "true")],
    Date: [fc.constantFrom(...DAYS, ...(isQuery ? FAR_DAYS : [])), ...texts],
  };
  const likely = cursor
    ? cursorsLike(cursor)
    : fc.oneof(...(ofKind[getNamedType(type).name] ?? texts));
  const value = fc.oneof(
    { weight: 6, arbitrary: likely },
    fc.constantFrom(...WRONG_TYPES, ...(isNonNullType(type) ? [null] : [])),
    ...(cursor ? texts : []),
  );
  if (!isListType(getNullableType(type))) return value;
  return fc.oneof(
    value.map((one) => [one]),
    fc.constant(Array(500).fill(usual?.[0] ?? null)),
  );
}

import { badInput, SIZES } from "@tixy/service-kit";
import unhomoglyph from "unhomoglyph";

export const GUEST_NAME = "Guest";
export const DELETED_NAME = "Former player";

const { nameCharacters: LONGEST_NAME, emailCharacters: LONGEST_EMAIL } = SIZES;

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Persian and the Indic scripts need the two joiners to be spelled right. */
const INVISIBLE_BUT_JOINERS = /(?!\u200c|\u200d)\p{Default_Ignorable_Code_Point}/gu;
const NAME = /^(?:[\p{L}\p{N} _.'’·・-](?:\p{M}|\u200c|\u200d){0,4})+$/u;
const EMAIL_PART = String.raw`[^\s\p{C}@<>()[\]\\,;:".]+`;
const EMAIL = new RegExp(
  `^${EMAIL_PART}(\\.${EMAIL_PART})*@${EMAIL_PART}(\\.${EMAIL_PART})+$`,
  "u",
);

const characters = new Intl.Segmenter();

/** These share letters that look alike, so a mixed word can pass for someone else's name. */
const ALPHABETS = [/\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];
const mixesAlphabets = (word: string) => ALPHABETS.filter((letter) => letter.test(word)).length > 1;

function tidy(text: string): string {
  return text.replace(INVISIBLE_BUT_JOINERS, "").normalize("NFC").replace(/\s+/g, " ").trim();
}

/** The same for all ways to type one name or address: any case, spacing or Unicode form. */
export function keyOf(text: string): string {
  // Only case and form: straße.example and strasse.example are different domains.
  if (text.includes("@")) return tidy(text.toLowerCase());
  // Going through both cases also folds ß into ss, ς into σ, and the Turkish ı into i.
  const folded = text.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();
  return tidy(folded.replace(INVISIBLE, "").replaceAll("i\u0307", "i").replaceAll("’", "'"));
}

/**
 * The same for names that a reader could take for each other, in any script: the skeleton of
 * Unicode's UTS #39. Case is dropped last, because I looks like l and i does not.
 */
function lookOf(name: string): string {
  const skeleton = unhomoglyph(name.replace(INVISIBLE, "").normalize("NFKD"));
  return skeleton.normalize("NFD").toLowerCase();
}

/** What is stored of a name. No two accounts share either key. */
export const nameColumns = (name: string) => ({
  name,
  nameKey: keyOf(name),
  lookKey: lookOf(name),
});

export const nameTaken = () => badInput("name", "That name is taken. Choose another.");
export const nameLooksTaken = () =>
  badInput("name", "That name looks too much like another player's. Choose another.");

/** A new name as it will be shown. It cannot hold an @, so a login is never ambiguous. */
export function readName(text: string): string {
  const name = tidy(text);
  if (!/[\p{L}\p{N}]/u.test(name)) throw badInput("name", "A name needs a letter or a digit.");
  if (name.length > 5 * LONGEST_NAME || [...characters.segment(name)].length > LONGEST_NAME) {
    throw badInput("name", `A name has at most ${LONGEST_NAME} characters.`);
  }
  if (!NAME.test(name)) {
    throw badInput("name", "A name can hold letters of any script, digits, spaces and . ' - _");
  }
  if (name.split(/[^\p{L}\p{M}]+/u).some(mixesAlphabets)) {
    throw badInput("name", "One word of a name cannot mix Latin, Greek and Cyrillic letters.");
  }
  const isLike = (kept: string) => keyOf(kept) === keyOf(name) || lookOf(kept) === lookOf(name);
  if ([GUEST_NAME, DELETED_NAME].some(isLike)) {
    throw badInput("name", "That name is kept for guests and former players. Choose another.");
  }
  return name;
}

export function readEmail(text: string): string {
  const email = tidy(text);
  if (email.length > LONGEST_EMAIL || !EMAIL.test(email)) {
    throw badInput("email", "Write an email address such as name@example.org.");
  }
  return email;
}

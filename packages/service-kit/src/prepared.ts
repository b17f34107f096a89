import { SIZES } from "./limits.ts";

/** The bounds of a cache that keeps something for each document, by the document's text. */
export const preparedDocuments = {
  max: SIZES.preparedDocuments,
  maxSize: SIZES.preparedCharacters,
  sizeCalculation: (_: unknown, text: string) => text.length,
};

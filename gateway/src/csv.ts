export const CSV_TYPE = "text/csv; charset=utf-8";

/** For spreadsheets: Excel needs the mark to read UTF-8, and text must never run as a formula. */
export const CSV_OPTIONS = {
  header: true,
  bom: true,
  escape_formulas: true,
  record_delimiter: "windows",
  cast: { boolean: String },
} as const;

import { GraphQLScalarType } from "graphql";
import { z } from "zod";
import { failure } from "./errors.ts";

const WRONG_DAY = "must be a day such as 2027-01-31, from 1970 on";

export const day = z
  .string()
  .trim()
  .pipe(z.iso.date(WRONG_DAY))
  .refine((text) => text >= "1970", WRONG_DAY);

export const dateScalar = new GraphQLScalarType({
  name: "Date",
  parseValue(value) {
    const { data } = day.safeParse(value);
    if (data) return data;
    throw failure("BAD_USER_INPUT", "Write a day as YYYY-MM-DD, from 1970 on.");
  },
});

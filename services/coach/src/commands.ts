import { type Controls, type Dependencies, emptyTables } from "@tixy/service-kit";
import { gradesOf } from "./grades.ts";
import type { Tables } from "./tables.ts";

/** The standard deviation of luck in honest games of Tixy. docs/operators.md has the method. */
const TIXY_LUCK_SPREAD = 106;

export const controls = ({ db }: Dependencies<Tables>): Controls => ({
  commands: {
    async tixyGrades({ seatIds }: { seatIds: string[] }) {
      const grades = await gradesOf(db, seatIds);
      return grades.map(
        (grade) => grade && { ...grade, deviations: grade.luck / TIXY_LUCK_SPREAD },
      );
    },
  },
  rebuild: { empty: () => emptyTables(db, ["grades"]) },
});

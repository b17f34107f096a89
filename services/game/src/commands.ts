import type { Controls, Dependencies } from "@tixy/service-kit";
import { topResults } from "./activity.ts";
import { closeDays } from "./closing.ts";
import { type DemonstrationGame, demonstrate } from "./demonstration.ts";
import { factsOf } from "./facts.ts";
import type { Tables } from "./tables.ts";
import { voidGame } from "./voiding.ts";

export const controls = (dependencies: Dependencies<Tables>): Controls => ({
  commands: {
    voidGame: (order: Parameters<typeof voidGame>[1]) => voidGame(dependencies, order),
    demonstrate: (wanted: DemonstrationGame) => demonstrate(dependencies, wanted),
    closeDays: () => closeDays(dependencies),
    topResults: (wanted: Parameters<typeof topResults>[1]) => topResults(dependencies.db, wanted),
  },
  facts: factsOf(dependencies),
  rebuild: { empty: () => dependencies.db.deleteFrom("players").execute() },
});

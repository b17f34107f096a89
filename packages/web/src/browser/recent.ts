import { type Fits, having, isText, listOf, memory } from "./memory.ts";

/** A value for each game or table, of which the browser keeps only the `most` that were written last. */
export function recent<Value>(name: string, most: number, fits: Fits) {
  const entries = memory<[id: string, value: Value][]>(
    "localStorage",
    name,
    listOf(having({ 0: isText, 1: fits })),
  );
  return {
    recall: (id: string) => entries.recall()?.find(([other]) => other === id)?.[1],
    remember(id: string, value: Value): void {
      const others = (entries.recall() ?? []).filter(([other]) => other !== id);
      entries.remember([...others, [id, value] as [string, Value]].slice(-most));
    },
  };
}

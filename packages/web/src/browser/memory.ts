/**
 * A value that outlasts a reload. A browser may refuse storage or run out of it, and the site then
 * merely forgets.
 */
export function memory<Value>(shelf: "localStorage" | "sessionStorage", name: string) {
  const key = `tixy:${name}`;
  return {
    recall(): Value | null {
      try {
        return JSON.parse(globalThis[shelf].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    remember(value: Value): void {
      try {
        globalThis[shelf].setItem(key, JSON.stringify(value));
      } catch {
        // Nothing depends on it.
      }
    },
  };
}

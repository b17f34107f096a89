import { useEffect } from "react";
import type { Sitting } from "../play/sitting.ts";
import { tell } from "./news.ts";
import { newsOfOwnSeat } from "./own-seat.ts";

/** It listens to the store, not to renders: a browser lets sound start only within the tap. */
export function useNewsOfOwnSeat({ store }: Sitting): void {
  useEffect(() => {
    let before = store.get();
    return store.subscribe(() => {
      const news = newsOfOwnSeat(before, store.get());
      before = store.get();
      tell(...news);
    });
  }, [store]);
}

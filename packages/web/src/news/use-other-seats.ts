import type { Variant } from "@tixy/rules";
import { useEffect, useRef } from "react";
import type { SeatInPlayFragment } from "../generated/api.ts";
import { tell } from "./news.ts";
import { type Glance, newsOfOtherSeats } from "./other-seats.ts";

export function useNewsOfOtherSeats(
  variant: Variant,
  seats: readonly SeatInPlayFragment[],
  mineId: string | undefined,
): void {
  const before = useRef<Glance>(undefined);
  useEffect(() => {
    const mine = seats.find(({ id }) => id === mineId);
    const now = mine && { mine, others: seats.filter((seat) => seat !== mine) };
    if (now && before.current) tell(...newsOfOtherSeats(variant, before.current, now));
    before.current = now;
  }, [variant, seats, mineId]);
}

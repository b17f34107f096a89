import { useEffect } from "react";
import { ask } from "../api/client.ts";
import { onReturn } from "../browser/presence.ts";
import { TodayDocument, type TodayQuery } from "../generated/api.ts";
import { createStore, useStore } from "../store.ts";

const FRESH_FOR_MS = 30_000;
const SOONEST_AGAIN_MS = 2000;

/** `endsAt` is by this device's clock, which may be set wrong but runs on while it sleeps. */
export type Today = NonNullable<TodayQuery["daily"]> & { readonly endsAt: number };

const known = createStore<{ today?: Today | undefined; error?: unknown }>({});
let askedAt = 0;
let asking = false;

async function refresh() {
  if (asking) return;
  asking = true;
  try {
    const { daily } = await ask(TodayDocument, {});
    if (daily) known.set({ today: { ...daily, endsAt: Date.now() + daily.secondsLeft * 1000 } });
  } catch (error) {
    known.set({ ...known.get(), error });
  }
  askedAt = Date.now();
  asking = false;
}

/** Checked each second, since one long timer would stand still while the device sleeps. */
function refreshIfDue() {
  const over = Date.now() >= (known.get().today?.endsAt ?? 0);
  const age = Math.abs(Date.now() - askedAt);
  if (!document.hidden && age >= (over ? SOONEST_AGAIN_MS : FRESH_FOR_MS)) void refresh();
}

/** The site's present day. It keeps the score to beat fresh, and moves on at midnight. */
export function useToday(wanted = true) {
  useEffect(() => {
    if (!wanted) return;
    void refresh();
    const timer = setInterval(refreshIfDue, 1000);
    const stop = onReturn(refresh);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [wanted]);
  return { ...useStore(known), retry: refresh };
}

import { ask, forgetAnswers, send } from "../api/client.ts";
import { tryLater } from "../api/later.ts";
import { forgetTab } from "../browser/memory.ts";
import { ContinueAsGuestDocument, MeDocument, type ViewerFragment } from "../generated/api.ts";
import { createStore, useStore } from "../store.ts";

export type Viewer = ViewerFragment;

/** Undefined until the site has answered, and null for a visitor who has not played yet. */
const viewer = createStore<Viewer | null | undefined>(undefined);

/** Why the site has yet to say who the viewer is. */
export const viewerError = createStore<unknown>(undefined);

const ASK_AGAIN_MS = 5000;
let cancelNextTry: (() => void) | undefined;

export const useViewer = () => useStore(viewer);

export const viewerId = () => viewer.get()?.id;

export function setViewer(next: Viewer | null): void {
  const before = viewer.get();
  if (before !== undefined && before?.id !== next?.id) forgetAnswers();
  if (before && before.id !== next?.id) forgetTab();
  viewer.set(next);
}

export async function refreshViewer(): Promise<void> {
  const before = viewer.get();
  try {
    const { me } = await ask(MeDocument, {});
    // Someone who signed in while the question was under way is newer than its answer.
    if (viewer.get() === before) setViewer(me ?? null);
  } catch (error) {
    // A known viewer stays who they were. An unknown one must not be told that they are signed out.
    if (viewer.get() !== undefined) return;
    viewerError.set(error);
    cancelNextTry?.();
    cancelNextTry = tryLater(ASK_AGAIN_MS, refreshViewer);
  }
}

/** Makes a guest of a visitor, and leaves anyone else who they are. */
export async function becomeGuest(): Promise<void> {
  if (!viewer.get()) setViewer((await send(ContinueAsGuestDocument, {})).continueAsGuest);
}

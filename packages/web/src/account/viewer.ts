import { ask, forgetAnswers, send } from "../api/client.ts";
import { ContinueAsGuestDocument, MeDocument, type ViewerFragment } from "../generated/api.ts";
import { createStore, useStore } from "../store.ts";

export type Viewer = ViewerFragment;

/** Undefined until the site has answered, and null for a visitor who has not played yet. */
const viewer = createStore<Viewer | null | undefined>(undefined);

export const useViewer = () => useStore(viewer);

export const viewerId = () => viewer.get()?.id;

export function setViewer(next: Viewer | null): void {
  const before = viewer.get();
  if (before !== undefined && before?.id !== next?.id) forgetAnswers();
  viewer.set(next);
}

export async function refreshViewer(): Promise<void> {
  const before = viewer.get();
  // Without an answer, the viewer stays who they were, and a newcomer counts as a visitor.
  const { me } = await ask(MeDocument, {}).catch(() => ({ me: before }));
  // Someone who signed in while the question was under way is newer than its answer.
  if (viewer.get() === before) setViewer(me ?? null);
}

/** Makes a guest of a visitor, and leaves anyone else who they are. */
export async function becomeGuest(): Promise<void> {
  if (!viewer.get()) setViewer((await send(ContinueAsGuestDocument, {})).continueAsGuest);
}

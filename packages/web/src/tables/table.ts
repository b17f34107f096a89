import type { LiveTableFragment } from "../generated/api.ts";

export type Table = LiveTableFragment;

export function isOnline({ online }: Table, player: { id: string }): boolean {
  return online.some(({ id }) => id === player.id);
}

export function holdUpOf({ holdUps }: Table, player: { id: string }) {
  return holdUps?.find((holdUp) => holdUp.player.id === player.id);
}

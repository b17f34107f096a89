import { startWorker } from "../browser/install.ts";
import { isText, listOf, memory } from "../browser/memory.ts";

const NUDGES_REMEMBERED = 20;

/** Shared by all tabs, so that a nudge is announced once. */
const announced = memory<string[]>("localStorage", "nudges", listOf(isText));

/** Undefined where there are none: without HTTPS, and in a tab of an iPhone. */
export function permission(): NotificationPermission | undefined {
  return "serviceWorker" in navigator ? globalThis.Notification?.permission : undefined;
}

/** Through a service worker, since a phone shows no other kind. */
export async function notify(nudge: { tableId: string; sentAt: string; words: string }) {
  const { tableId, sentAt, words } = nudge;
  const [key, earlier] = [`${tableId} ${sentAt}`, announced.recall() ?? []];
  if (earlier.includes(key)) return;
  announced.remember([...earlier.slice(1 - NUDGES_REMEMBERED), key]);
  const url = `${location.origin}/games/${tableId}`;
  if (permission() !== "granted" || (location.href === url && document.hasFocus())) return;
  const worker = await startWorker();
  await worker.showNotification(words, {
    body: "Your table is waiting.",
    tag: key,
    data: url,
    icon: "/icon-192.png",
  });
}

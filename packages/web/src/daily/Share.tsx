import { type Day, HOUSE_VARIANT } from "@tixy/rules";
import { useState } from "react";
import { useAwaited } from "../api/awaited.ts";
import { copy } from "../browser/clipboard.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import { MyPlaceDocument } from "../generated/api.ts";
import { counted, dayName, figure } from "../wording.ts";
import styles from "./Daily.module.css";

/** It tells only what the board shows to anyone, so it helps nobody who has yet to play. */
export function Share({ day, total }: { day: Day; total: number }) {
  const [copied, setCopied] = useState<boolean | null>(null);
  const { data } = useAwaited(
    MyPlaceDocument,
    { kind: "DAILY", variant: HOUSE_VARIANT, on: day },
    ({ board }) => Boolean(board?.mine),
  );
  const board = data?.board;
  const text = [
    `Tixy Daily Challenge, ${dayName(day)}`,
    `🎲 ${counted(total, "point")}`,
    board?.mine && `🏆 Number ${figure(board.mine.rank)} of ${figure(board.totalCount)}`,
    `${location.origin}/daily/${day}`,
  ]
    .filter(Boolean)
    .join("\n");

  async function share() {
    try {
      await navigator.share({ text });
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === "AbortError";
      if (!cancelled) setCopied(await copy(text));
    }
  }

  return (
    <div className={styles.share}>
      <button type="button" className={button.brass} onClick={share}>
        <Icon name="share" /> Share my result
      </button>
      <p className={paper.aside} role="status">
        {copied === null && "It gives no dice or boxes away."}
        {copied === true && "Copied. Paste it anywhere."}
        {copied === false && "Your browser would not copy it. Here it is:"}
      </p>
      {copied !== null && <blockquote>{text}</blockquote>}
    </div>
  );
}

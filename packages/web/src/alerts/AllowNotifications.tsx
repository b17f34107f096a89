import { useState } from "react";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { permission } from "./notifications.ts";

/** Shown until the player has answered the browser's question, which only a click may raise. */
export function AllowNotifications() {
  const [answer, setAnswer] = useState(permission);
  if (answer !== "default") return null;
  return (
    <button
      type="button"
      className={button.quiet}
      onClick={() => Notification.requestPermission().then(setAnswer)}
    >
      <Icon name="bell" size="1.1em" /> Notify me of nudges
    </button>
  );
}

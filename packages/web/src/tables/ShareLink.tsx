import { useState } from "react";
import { Field } from "../account/Form.tsx";
import { copy } from "../browser/clipboard.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";

export function ShareLink({ tableId, code }: { tableId: string; code: string }) {
  const [outcome, setOutcome] = useState("Whoever has it can take a place, even if they are new.");
  const url = `${location.origin}/join/${tableId}/${code}`;
  async function copyLink() {
    const copied = await copy(url);
    setOutcome(copied ? "Copied. Paste it anywhere." : "Your browser would not copy it for you.");
  }
  return (
    <>
      <Field
        name="link"
        label="Invitation link"
        hint={outcome}
        value={url}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <div className={button.even}>
        <button type="button" className={button.quiet} onClick={copyLink}>
          Copy link
        </button>
        {"share" in navigator && (
          <button
            type="button"
            className={button.quiet}
            onClick={() => navigator.share({ url }).catch(() => "They thought better of it.")}
          >
            <Icon name="share" /> Share
          </button>
        )}
      </div>
    </>
  );
}

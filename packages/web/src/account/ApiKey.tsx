import { useState } from "react";
import { useQuery } from "urql";
import { useAttempt } from "../api/attempt.ts";
import { send } from "../api/client.ts";
import { copy } from "../browser/clipboard.ts";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import { Unanswered } from "../design/Notice.tsx";
import { Problem } from "../design/Problem.tsx";
import paper from "../design/paper.module.css";
import { MyApiKeyDocument, NewApiKeyDocument, RevokeApiKeyDocument } from "../generated/api.ts";
import { HexFigure } from "../play/HexFigure.tsx";
import { moment } from "../wording.ts";

function FreshKey({ secret }: { secret: string }) {
  const [copied, setCopied] = useState(false);
  return (
    <>
      <HexFigure label="Your new key. Copy it now: it is shown only this once." hex={secret} />
      <button type="button" className={button.brass} onClick={() => copy(secret).then(setCopied)}>
        <span aria-live="polite">{copied ? "Copied" : "Copy the key"}</span>
      </button>
    </>
  );
}

export function ApiKey() {
  const [{ data, error }, askAgain] = useQuery({ query: MyApiKeyDocument });
  const { busy, failure, attempt } = useAttempt();
  const [secret, setSecret] = useState<string | null>(null);
  const [asked, setAsked] = useState<"Replace" | "Revoke" | null>(null);
  const key = data?.me?.apiKey;

  const change = (revoke: boolean) =>
    attempt(async () => {
      setAsked(null);
      if (revoke) await send(RevokeApiKeyDocument, {});
      setSecret(revoke ? null : (await send(NewApiKeyDocument, {})).newApiKey);
      askAgain({ requestPolicy: "network-only" });
    });

  return (
    <section className={paper.card}>
      <h2>API key</h2>
      <p className={paper.aside}>
        Programs can read the boards, and more often with a key. It opens nothing of your account.
        The <a href="/api/v1/openapi.json">OpenAPI document</a> describes each call.
      </p>
      {secret && <FreshKey key={secret} secret={secret} />}
      {!data && <Unanswered error={error} onRetry={askAgain} lines={1} />}
      {key && (
        <>
          <p>
            Your key ends in <b>{key.hint}</b>, and was made on {moment(key.createdAt)}.
          </p>
          <div className={button.even}>
            {(["Replace", "Revoke"] as const).map((action) => (
              <button
                key={action}
                type="button"
                className={button.quiet}
                onClick={() => setAsked(action)}
              >
                {action}
              </button>
            ))}
          </div>
        </>
      )}
      {data && !key && !secret && (
        <button
          type="button"
          className={button.quiet}
          aria-disabled={busy}
          onClick={() => change(false)}
        >
          Make a key
        </button>
      )}
      <Problem failure={failure} />
      {asked && (
        <Dialog title={`${asked} your key?`} onClose={() => setAsked(null)}>
          <p>The present key stops working, in every program that uses it.</p>
          <button type="button" className={button.red} onClick={() => change(asked === "Revoke")}>
            {asked} the key
          </button>
        </Dialog>
      )}
    </section>
  );
}

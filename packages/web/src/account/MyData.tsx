import { useState } from "react";
import { send } from "../api/client.ts";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import { Icon } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import { DeleteAccountDocument } from "../generated/api.ts";
import { Field, Form } from "./Form.tsx";

export function Downloads() {
  return (
    <section className={paper.card}>
      <h2>Your data</h2>
      <p className={paper.aside}>
        All that the site keeps about you, or your games for a spreadsheet.
      </p>
      <div className={button.even}>
        <a href="/export/tixy-data.json" download className={button.quiet}>
          <Icon name="down" size="1.1em" /> Everything (JSON)
        </a>
        <a href="/export/tixy-games.csv" download className={button.quiet}>
          <Icon name="down" size="1.1em" /> Games (CSV)
        </a>
      </div>
    </section>
  );
}

export function Deletion({ onDeleted }: { onDeleted(): void }) {
  const [asking, setAsking] = useState(false);
  async function remove(entered: (field: string) => string) {
    await send(DeleteAccountDocument, { password: entered("password") });
    onDeleted();
  }
  return (
    <section className={paper.card}>
      <h2>Leave Tixy</h2>
      <p className={paper.aside}>Deleting your account takes your name off the whole site.</p>
      <button type="button" className={button.quiet} onClick={() => setAsking(true)}>
        Delete my account
      </button>
      {asking && (
        <Dialog title="Delete your account?" onClose={() => setAsking(false)}>
          <p>
            You lose your games, pips, badges, streak and places on the boards.{" "}
            <b>This cannot be undone.</b> Download your data first if you want to keep it.
          </p>
          <Form action="Delete for good" grave fields={["password"]} onSubmit={remove}>
            <Field
              name="password"
              label="Your password"
              type="password"
              autoComplete="current-password"
            />
          </Form>
        </Dialog>
      )}
    </section>
  );
}

import { type ReactNode, useEffect, useState } from "react";
import { Field, Form } from "../account/Form.tsx";
import { send } from "../api/client.ts";
import { failureOf } from "../api/failure.ts";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import { Icon } from "../design/Icon.tsx";
import { newRequestId } from "../play/dealer.ts";
import { createStore, useStore } from "../store.ts";
import { ACTIONS, type PageAction } from "./actions.ts";
import styles from "./Ops.module.css";
import { askAgain } from "./polled.ts";

interface Wish {
  readonly action: PageAction;
  /** Values for its fields, from the row that the button stands in. */
  readonly given?: Record<string, string>;
}

// One dialog for the page, which stays open when the row of its button goes.
const wish = createStore<Wish | null>(null);

interface Props extends Wish {
  /** Tells a screen reader which row's button this is. */
  about?: string;
  children?: ReactNode;
}

export function ActionButton({ about, children, ...wished }: Props) {
  const { name, icon } = ACTIONS[wished.action];
  return (
    <button
      type="button"
      className={children ? styles.small : styles.tile}
      onClick={() => wish.set(wished)}
    >
      {!children && <Icon name={icon} />}
      {children ?? name}
      {about && <span className="spoken"> {about}</span>}
    </button>
  );
}

function Asking({ action, given }: Wish) {
  const { name, effect, grave, fields, mutation } = ACTIONS[action];
  const [outcome, setOutcome] = useState<string>();
  // What got no answer may have been done. Sent again under the same id, it is not done twice.
  const [unanswered] = useState(() => new Map<string, string>());
  const close = () => wish.set(null);

  async function take(entered: (field: string) => string) {
    const values = fields.map(({ name, type, required = true }) => {
      const text = entered(name);
      if (!required && !text) return [name, null];
      return [name, type === "number" ? Number(text) : text];
    });
    const asked = JSON.stringify(values);
    const requestId = unanswered.get(asked) ?? newRequestId();
    const variables = { ...Object.fromEntries(values), reason: entered("reason"), requestId };
    try {
      const { entry } = await send(mutation, variables as never);
      const goesOn = "It goes on by itself, also if you leave this page.";
      setOutcome([entry.outcome, entry.state === "RUNNING" && goesOn].filter(Boolean).join(" "));
    } catch (error) {
      if (failureOf(error).code === "UNAVAILABLE") unanswered.set(asked, requestId);
      else unanswered.delete(asked);
      throw error;
    } finally {
      askAgain();
    }
  }

  return (
    <Dialog title={name} onClose={close}>
      <p role="status">{outcome ?? effect}</p>
      {outcome === undefined ? (
        <Form
          action={name}
          grave={grave}
          fields={[...fields.map((field) => field.name), "reason"]}
          onSubmit={take}
        >
          {fields.map((field) => (
            <Field
              key={field.name}
              autoComplete="off"
              {...field}
              defaultValue={given?.[field.name] ?? field.defaultValue}
            />
          ))}
          <Field
            name="reason"
            label="Reason"
            hint="For the audit log."
            autoComplete="off"
            dir="auto"
          />
        </Form>
      ) : (
        // biome-ignore lint/a11y/noAutofocus: it replaces the button that had the focus
        <button type="button" className={button.brass} onClick={close} autoFocus>
          Done
        </button>
      )}
    </Dialog>
  );
}

export function ActionDialog() {
  const wished = useStore(wish);
  useEffect(() => () => wish.set(null), []);
  return wished && <Asking {...wished} />;
}

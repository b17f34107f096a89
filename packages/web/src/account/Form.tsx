import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import { useAttempt } from "../api/attempt.ts";
import type { Failure } from "../api/failure.ts";
import button from "../design/button.module.css";
import { Icon } from "../design/Icon.tsx";
import { Problem } from "../design/Problem.tsx";
import paper from "../design/paper.module.css";
import styles from "./Form.module.css";

const FormFailure = createContext<Failure | null>(null);

interface Props {
  action: string;
  /** For an action that cannot be undone. */
  grave?: boolean;
  /** The names of its fields, which are those of the API's arguments. */
  fields: readonly string[];
  onSubmit(entered: (field: string) => string): Promise<unknown>;
  children: ReactNode;
}

/** The commonest faults in the site's own words, since the browser's may be in another language. */
function faultOf({ validity, minLength, type, validationMessage }: HTMLInputElement): string {
  if (validity.valueMissing) return "This is still empty.";
  if (validity.tooShort) return `This needs at least ${minLength} characters.`;
  if (validity.typeMismatch && type === "email") return "This is not an email address.";
  return validationMessage;
}

/** Shows a refusal at the field that it names, whether the browser or the site made it. */
export function Form({ action, grave, fields, onSubmit, children }: Props) {
  const { busy, failure, setFailure, attempt } = useAttempt();

  function submit(form: HTMLFormElement) {
    const invalid = form.querySelector<HTMLInputElement>("input:invalid");
    if (invalid) {
      return setFailure({ code: "BAD_USER_INPUT", field: invalid.name, message: faultOf(invalid) });
    }
    const values = new FormData(form);
    void attempt(async () => {
      await onSubmit((field) => String(values.get(field) ?? ""));
      form.reset();
    });
  }

  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <FormFailure value={failure}>{children}</FormFailure>
      {!fields.includes(failure?.field ?? "") && <Problem failure={failure} />}
      <button type="submit" className={grave ? button.red : button.brass} aria-disabled={busy}>
        {busy ? "One moment…" : action}
      </button>
    </form>
  );
}

type FieldProps = ComponentProps<"input"> & { name: string; label: string; hint?: string };

export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  const element = useRef<HTMLInputElement>(null);
  const failure = use(FormFailure);
  const [revealed, reveal] = useState(false);
  const mine = failure?.field === input.name ? failure : null;

  useEffect(() => {
    if (mine) element.current?.focus();
  }, [mine]);

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        required
        autoCapitalize="none"
        spellCheck={false}
        {...input}
        type={revealed ? "text" : input.type}
        ref={element}
        id={id}
        aria-invalid={mine !== null}
        aria-describedby={`${id}-note`}
      />
      {input.type === "password" && (
        <button
          type="button"
          className={button.icon}
          aria-pressed={revealed}
          onClick={() => reveal(!revealed)}
        >
          <Icon name={revealed ? "shut" : "eye"} />
          <span className="spoken">Show what I type</span>
        </button>
      )}
      <p id={`${id}-note`} className={mine ? paper.problem : paper.aside} aria-live="polite">
        {mine?.message ?? hint}
      </p>
    </div>
  );
}

export function LoginField() {
  return <Field name="login" label="Name or email" autoComplete="username" dir="auto" />;
}

export function NewPasswordField({ name = "newPassword", label = "New password" }) {
  return (
    <Field
      name={name}
      label={label}
      type="password"
      autoComplete="new-password"
      minLength={8}
      hint="At least 8 characters."
    />
  );
}

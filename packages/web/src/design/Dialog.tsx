import { createContext, type ReactNode, use, useEffect, useId, useRef } from "react";
import button from "./button.module.css";
import styles from "./Dialog.module.css";
import { Icon } from "./Icon.tsx";

/** A dialog silences the live regions behind it, so a page that has to be heard lends it one. */
export const VoiceInDialogs = createContext<ReactNode>(null);

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps the focus, and this gives it back. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={heading}
      closedby="any"
      // React passes on the closing of a dialog that this one has opened.
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <div className={styles.head}>
        <h2 id={heading}>{title}</h2>
        <button type="button" className={button.icon} aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {children}
      {use(VoiceInDialogs)}
    </dialog>
  );
}

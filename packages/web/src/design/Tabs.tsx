import { Link, type LinkOptions } from "@tanstack/react-router";
import styles from "./Tabs.module.css";

interface Props<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  nameOf(choice: Choice): string;
  linkTo(choice: Choice): LinkOptions;
}

/** A choice that lives in the address, so that it can be shared and gone back to. */
export function Tabs<Choice>({ label, choices, chosen, nameOf, linkTo }: Props<Choice>) {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {choices.map((choice) => (
        <Link
          key={nameOf(choice)}
          {...linkTo(choice)}
          resetScroll={false}
          aria-current={choice === chosen}
        >
          {nameOf(choice)}
        </Link>
      ))}
    </nav>
  );
}

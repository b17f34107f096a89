import { useId } from "react";
import styles from "./Choices.module.css";
import paper from "./paper.module.css";

interface Props<Choice> {
  label: string;
  hint?: string;
  choices: readonly Choice[];
  chosen: Choice | undefined;
  nameOf(choice: Choice): string;
  onChoose(choice: Choice): void;
}

/** One of a few, in a form. */
export function Choices<Choice>({ label, hint, choices, chosen, nameOf, onChoose }: Props<Choice>) {
  const id = useId();
  return (
    <fieldset className={styles.choices} aria-describedby={id}>
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={nameOf(choice)}>
          <input
            type="radio"
            name={id}
            checked={choice === chosen}
            onChange={() => onChoose(choice)}
          />
          <bdi>{nameOf(choice)}</bdi>
        </label>
      ))}
      <p id={id} className={paper.aside}>
        {hint}
      </p>
    </fieldset>
  );
}

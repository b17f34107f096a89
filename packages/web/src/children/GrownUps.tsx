import { useState } from "react";
import { Field, Form } from "../account/Form.tsx";
import { Dialog } from "../design/Dialog.tsx";
import { Problem } from "../design/Problem.tsx";
import { unlock } from "./lock.ts";

/** It stops stray taps, and is no secret: the question is in words, which takes a reader. */
export function GrownUps({ onClose }: { onClose(): void }) {
  const [wrong, setWrong] = useState(false);
  async function check(answer: string) {
    if (/^(56|fifty[ -]?six)$/i.test(answer.trim())) unlock();
    else setWrong(true);
  }
  return (
    <Dialog title="For grown-ups" onClose={onClose}>
      <p>While a child plays, nothing leads away from the game. Answer to get the menu back.</p>
      <Form action="Unlock" fields={["answer"]} onSubmit={(entered) => check(entered("answer"))}>
        <Field
          name="answer"
          label="What is seven times eight?"
          inputMode="numeric"
          autoComplete="off"
        />
        <Problem failure={wrong ? { code: "BAD_USER_INPUT", message: "That is not it." } : null} />
      </Form>
    </Dialog>
  );
}

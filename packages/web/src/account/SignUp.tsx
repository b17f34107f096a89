import { Link } from "@tanstack/react-router";
import { send } from "../api/client.ts";
import paper from "../design/paper.module.css";
import { SignUpDocument } from "../generated/api.ts";
import { Door } from "./Door.tsx";
import { Field, Form, NewPasswordField } from "./Form.tsx";
import { SharingSwitch } from "./SharingSwitch.tsx";
import { useWayBack } from "./use-way-back.ts";
import { setViewer } from "./viewer.ts";

async function signUp(entered: (field: string) => string) {
  const answer = await send(SignUpDocument, {
    name: entered("name"),
    email: entered("email"),
    password: entered("password"),
    sharing: entered("sharing") === "on",
  });
  setViewer(answer.signUp);
}

export function SignUp() {
  return (
    <Door title="Take a seat" lead="Play for the boards. Your games come with you.">
      <Form action="Sign up" fields={["name", "email", "password"]} onSubmit={signUp}>
        <Field
          name="name"
          label="Name"
          autoComplete="username"
          dir="auto"
          hint="What others see. Up to 24 characters, in any script."
        />
        <Field
          name="email"
          label="Email"
          type="email"
          autoComplete="email"
          hint="For password resets. Never shown."
        />
        <NewPasswordField name="password" label="Password" />
        <SharingSwitch name="sharing" defaultChecked />
      </Form>
      <p className={paper.aside}>
        Have an account already?{" "}
        <Link to="/sign-in" search={useWayBack()}>
          Sign in
        </Link>
      </p>
    </Door>
  );
}

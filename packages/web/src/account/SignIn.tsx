import { Link } from "@tanstack/react-router";
import { send } from "../api/client.ts";
import paper from "../design/paper.module.css";
import { SignInDocument } from "../generated/api.ts";
import { Door } from "./Door.tsx";
import { Field, Form, LoginField } from "./Form.tsx";
import { useWayBack } from "./use-way-back.ts";
import { setViewer } from "./viewer.ts";

async function signIn(entered: (field: string) => string) {
  const credentials = { login: entered("login"), password: entered("password") };
  setViewer((await send(SignInDocument, credentials)).signIn);
}

export function SignIn() {
  return (
    <Door title="Welcome back" lead="Games that you began as a guest join your account.">
      <Form action="Sign in" fields={["login", "password"]} onSubmit={signIn}>
        <LoginField />
        <Field name="password" label="Password" type="password" autoComplete="current-password" />
      </Form>
      <p className={paper.aside}>
        <Link to="/forgot-password">Forgot your password?</Link>
      </p>
      <p className={paper.aside}>
        New here?{" "}
        <Link to="/sign-up" search={useWayBack()}>
          Sign up
        </Link>
      </p>
    </Door>
  );
}

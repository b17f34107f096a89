import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useQuery } from "urql";
import { send } from "../api/client.ts";
import { Notice, Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { RequestPasswordResetDocument, SendsMailDocument } from "../generated/api.ts";
import { Page } from "../shell/Page.tsx";
import { Form, LoginField } from "./Form.tsx";

function WayToReset() {
  const [{ data, error }, askAgain] = useQuery({ query: SendsMailDocument });
  const [requested, setRequested] = useState(false);

  async function request(entered: (field: string) => string) {
    await send(RequestPasswordResetDocument, { login: entered("login") });
    setRequested(true);
  }

  if (error || !data) return <Unanswered error={error} onRetry={askAgain} lines={3} />;
  if (!data.sendsMail) {
    return (
      <Notice title="This site sends no mail">
        <p>Ask the site’s operator for a reset link. They need only your name or email address.</p>
      </Notice>
    );
  }
  if (requested) {
    return (
      <Notice title="Check your mail" dice={[6, 6]}>
        <p role="status">If there is such an account, a reset link is on its way to its address.</p>
      </Notice>
    );
  }
  return (
    <Form action="Send me a link" fields={["login"]} onSubmit={request}>
      <LoginField />
    </Form>
  );
}

export function ForgotPassword() {
  return (
    <Page title="Lost password" lead="A link lets you choose a new one." width="narrow">
      <div className={paper.card}>
        <WayToReset />
        <p className={paper.aside}>
          Remembered it? <Link to="/sign-in">Sign in</Link>
        </p>
      </div>
    </Page>
  );
}

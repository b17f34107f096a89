import { Link, useLocation, useNavigate } from "@tanstack/react-router";
import { send } from "../api/client.ts";
import { Notice } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { ResetPasswordDocument } from "../generated/api.ts";
import { Page } from "../shell/Page.tsx";
import { Form, NewPasswordField } from "./Form.tsx";
import { setViewer } from "./viewer.ts";

export function ResetPassword() {
  // The token is the fragment, which reaches no server's log.
  const { hash: token } = useLocation();
  const navigate = useNavigate();

  async function reset(entered: (field: string) => string) {
    const newPassword = entered("newPassword");
    setViewer((await send(ResetPasswordDocument, { token, newPassword })).resetPassword);
    await navigate({ to: "/games", replace: true });
  }

  return (
    <Page
      title="Choose a new password"
      lead="It signs you in here, and out everywhere else."
      width="narrow"
    >
      <div className={paper.card}>
        {token ? (
          <Form action="Set password" fields={["newPassword"]} onSubmit={reset}>
            <NewPasswordField />
          </Form>
        ) : (
          <Notice title="This link is incomplete">
            <p>Open the whole link, with the part after the #.</p>
          </Notice>
        )}
        <p className={paper.aside}>
          Link not working? <Link to="/forgot-password">Get a new one</Link>
        </p>
      </div>
    </Page>
  );
}

import { Link, useNavigate } from "@tanstack/react-router";
import { useState } from "react";
import { useAttempt } from "../api/attempt.ts";
import { send } from "../api/client.ts";
import button from "../design/button.module.css";
import { Notice } from "../design/Notice.tsx";
import { Problem } from "../design/Problem.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { ChangePasswordDocument, SetSharingDocument, SignOutDocument } from "../generated/api.ts";
import { DeadEnd } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { ApiKey } from "./ApiKey.tsx";
import { Field, Form, NewPasswordField } from "./Form.tsx";
import { Deletion, Downloads } from "./MyData.tsx";
import { SharingSwitch } from "./SharingSwitch.tsx";
import { UnknownViewer } from "./UnknownViewer.tsx";
import { setViewer, useViewer, type Viewer } from "./viewer.ts";

function Account({ viewer }: { viewer: Viewer }) {
  const { failure, attempt } = useAttempt();
  const [wanted, setWanted] = useState<boolean | null>(null);
  const navigate = useNavigate();

  async function share(sharing: boolean) {
    setWanted(sharing);
    const answer = await send(SetSharingDocument, { sharing }).finally(() => setWanted(null));
    setViewer(answer.setSharing);
  }

  async function signOut() {
    await send(SignOutDocument, {});
    setViewer(null);
    await navigate({ to: "/" });
  }

  return (
    <section className={paper.card}>
      <div>
        <h2>
          <bdi>{viewer.player.name}</bdi>
        </h2>
        <p className={paper.aside}>{viewer.email}</p>
      </div>
      <SharingSwitch
        checked={wanted ?? viewer.sharing}
        onChange={({ target }) => attempt(() => share(target.checked))}
      />
      <Problem failure={failure} />
      <button type="button" className={button.quiet} onClick={() => attempt(signOut)}>
        Sign out
      </button>
    </section>
  );
}

function Password({ viewer }: { viewer: Viewer }) {
  const [changed, setChanged] = useState(false);

  async function change(entered: (field: string) => string) {
    setChanged(false);
    await send(ChangePasswordDocument, {
      currentPassword: entered("currentPassword"),
      newPassword: entered("newPassword"),
    });
    setChanged(true);
  }

  return (
    <section className={paper.card}>
      <h2>Password</h2>
      <Form action="Change password" fields={["currentPassword", "newPassword"]} onSubmit={change}>
        {/* Tells a password manager which of its entries to update. */}
        <input hidden readOnly autoComplete="username" value={viewer.player.name} />
        <Field
          name="currentPassword"
          label="Current password"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField />
      </Form>
      <p className={paper.aside} role="status">
        {changed
          ? "Your password is changed, and your other devices are signed out."
          : "A change signs you out on your other devices."}
      </p>
    </section>
  );
}

export function Settings() {
  const viewer = useViewer();
  const [deleted, setDeleted] = useState(false);

  function onDeleted() {
    setDeleted(true);
    setViewer(null);
  }

  if (deleted) {
    return (
      <DeadEnd page="Goodbye" title="Your account is deleted">
        Thank you for playing. There is always a seat for a guest.
      </DeadEnd>
    );
  }
  return (
    <Page title="Settings">
      {viewer && !viewer.guest ? (
        <div className={spread.halves}>
          <div className={spread.stack}>
            <Account viewer={viewer} />
            <Password viewer={viewer} />
          </div>
          <div className={spread.stack}>
            <Downloads />
            <ApiKey key={viewer.id} />
            <Deletion onDeleted={onDeleted} />
          </div>
        </div>
      ) : (
        <div className={paper.card}>
          {viewer === undefined ? (
            <UnknownViewer />
          ) : (
            <Notice title="Settings come with an account">
              <p>Sharing, your password and your data are kept here.</p>
              <Link to="/sign-in" search={{ next: "/settings" }} className={button.brass}>
                Sign in
              </Link>
            </Notice>
          )}
        </div>
      )}
    </Page>
  );
}

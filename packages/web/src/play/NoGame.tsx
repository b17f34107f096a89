import { Link } from "@tanstack/react-router";
import { useWayBack } from "../account/use-way-back.ts";
import { useViewer } from "../account/viewer.ts";
import button from "../design/button.module.css";
import { Notice } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { Page } from "../shell/Page.tsx";
import styles from "./Table.module.css";

export function SettingTheTable() {
  return (
    <main className={styles.table} aria-busy="true">
      <h1 className="spoken">Loading the game</h1>
      <div className={styles.blankPad} />
      <div className={styles.blankTray} />
    </main>
  );
}

export function NoSuchGame() {
  const viewer = useViewer();
  const search = useWayBack();
  return (
    <Page title="Game not found" width="narrow">
      <div className={paper.card}>
        <Notice title="No seat for you here">
          <p>This game is someone else’s, or it never was. Only games on a board are public.</p>
          {(!viewer || viewer.guest) && (
            <p>
              Is it yours?{" "}
              <Link to="/sign-in" search={search}>
                Sign in to go on
              </Link>
            </p>
          )}
          <Link to="/" className={button.brass}>
            Start a game
          </Link>
        </Notice>
      </div>
    </Page>
  );
}

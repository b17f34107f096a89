import { Outlet } from "@tanstack/react-router";
import { Provider } from "urql";
import { AccountAlerts } from "../alerts/AccountAlerts.tsx";
import { client } from "../api/client.ts";
import { useOnline } from "../browser/presence.ts";
import { ChildsBar } from "../children/ChildsBar.tsx";
import { useLocked } from "../children/lock.ts";
import { useStore } from "../store.ts";
import styles from "./Shell.module.css";
import { TopBar } from "./TopBar.tsx";

export function Shell() {
  const online = useOnline();
  const locked = useLocked();
  return (
    <Provider value={useStore(client)}>
      {locked ? <ChildsBar /> : <TopBar />}
      <div role="status">
        {!online && <p className={styles.offline}>You are offline. Your game is safe.</p>}
      </div>
      <AccountAlerts />
      <Outlet />
    </Provider>
  );
}

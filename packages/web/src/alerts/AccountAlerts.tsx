import { lazy, Suspense } from "react";
import { useViewer } from "../account/viewer.ts";

const Alerts = lazy(() =>
  import("./Alerts.tsx").then(
    ({ Alerts }) => ({ default: Alerts }),
    // A script that did not load must not take the page, and a game on it, down with it.
    () => ({ default: () => <></> }),
  ),
);

export function AccountAlerts() {
  const viewer = useViewer();
  return (
    <Suspense>
      {viewer?.guest === false && <Alerts key={viewer.id} playerId={viewer.id} />}
    </Suspense>
  );
}

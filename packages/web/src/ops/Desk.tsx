import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { OpsPeopleDocument } from "../generated/api.ts";
import { PlayerLink } from "../profile/PlayerLink.tsx";
import { ActionButton } from "./ActionButton.tsx";
import { Answer } from "./Answer.tsx";
import type { PageAction } from "./actions.ts";
import styles from "./Ops.module.css";
import { usePolled } from "./polled.ts";

const GROUPS: Record<string, PageAction[]> = {
  Results: ["VOID_GAME", "CORRECT_PIPS"],
  Players: ["RENAME_PLAYER", "SUSPEND_PLAYER", "LIFT_SUSPENSION", "GRANT_OPERATOR"],
  "The site": ["RUN_OVERNIGHT", "REPLAY_PARKED", "REBUILD_SERVICE", "DEMO_SEASON"],
};

export function Desk() {
  return (
    <section className={paper.card}>
      <h2>Actions</h2>
      {Object.entries(GROUPS).map(([group, actions]) => (
        <div key={group} className={styles.group}>
          <h3>{group}</h3>
          <div className={styles.tiles}>
            {actions.map((action) => (
              <ActionButton key={action} action={action} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

interface ListProps {
  title: string;
  players: readonly { id: string; name: string }[];
  action: PageAction;
  verb: string;
}

function List({ title, players, action, verb }: ListProps) {
  return (
    <div className={styles.group}>
      <h3>{title}</h3>
      {players.length === 0 && <p className={paper.aside}>Nobody.</p>}
      <ul className={styles.lines}>
        {players.map(({ id, name }) => (
          <li key={id} className={spread.ends}>
            <PlayerLink name={name} />
            <ActionButton action={action} given={{ player: name }} about={name}>
              {verb}
            </ActionButton>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function People() {
  const { data, error } = usePolled(OpsPeopleDocument, 60);
  return (
    <section className={paper.card}>
      <h2>People</h2>
      <Answer value={data?.ops} error={error}>
        {({ operators, suspended }) => (
          <>
            <List title="Operators" players={operators} action="REVOKE_OPERATOR" verb="Revoke" />
            <List title="Suspended" players={suspended} action="LIFT_SUSPENSION" verb="Lift" />
          </>
        )}
      </Answer>
    </section>
  );
}

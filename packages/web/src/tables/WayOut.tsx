import { useState } from "react";
import button from "../design/button.module.css";
import { Dialog } from "../design/Dialog.tsx";
import { Leave } from "./Answer.tsx";
import type { Table } from "./table.ts";

/** Leaving a table whose game is running. */
export function WayOut({ table, forfeits }: { table: Table; forfeits: boolean }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className={button.quiet} onClick={() => setAsking(true)}>
        Leave the table
      </button>
      {asking && (
        <Dialog title="Leave this table?" onClose={() => setAsking(false)}>
          <p>
            {forfeits &&
              `${table.teams ? "Your team forfeits" : "You forfeit"}: no pips, and a place below all who finish. `}
            You cannot come back, and you lose the chat.
          </p>
          <div className={button.row}>
            <Leave tableId={table.id} className={button.red}>
              Leave
            </Leave>
            <button type="button" className={button.quiet} onClick={() => setAsking(false)}>
              Stay
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

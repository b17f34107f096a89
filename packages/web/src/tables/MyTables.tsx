import { Link } from "@tanstack/react-router";
import { useLive } from "../api/live.ts";
import { usePages } from "../api/pages.ts";
import button from "../design/button.module.css";
import { ListEnd } from "../design/ListEnd.tsx";
import { Notice } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { Pending } from "../friends/Pending.tsx";
import {
  type ListedTableFragment,
  OpenTablesDocument,
  PastTablesDocument,
} from "../generated/api.ts";
import { isMyMove, TableLine } from "./TableLine.tsx";

const urgency = (table: ListedTableFragment) => (table.joined ? Number(isMyMove(table)) : 2);

function Lines({ tables }: { tables: readonly ListedTableFragment[] }) {
  return (
    <ul>
      {tables.map((table) => (
        <TableLine key={table.id} table={table} />
      ))}
    </ul>
  );
}

export function MyTables() {
  const { data, error } = useLive(OpenTablesDocument, {});
  const tables = data?.me?.tables?.nodes.toSorted((a, b) => urgency(b) - urgency(a));
  return (
    <section className={paper.card} aria-label="My tables">
      <div className={spread.ends}>
        <h2>My tables</h2>
        <Link to="/tables/new" className={button.brass}>
          New table
        </Link>
      </div>
      {tables ? <Lines tables={tables} /> : <Pending error={error} />}
      {tables?.length === 0 && (
        <Notice title="No table is set">
          <p>Pick a game, and invite up to three others by name or with a link.</p>
        </Notice>
      )}
    </section>
  );
}

export function PastTables() {
  const list = usePages(PastTablesDocument, {}, ({ me }) => me?.tables);
  if (list.nodes.length === 0 && !list.error) return null;
  return (
    <section className={paper.card} aria-label="Finished tables">
      <h2>Finished</h2>
      <Lines tables={list.nodes} />
      <ListEnd paging={list} />
    </section>
  );
}

import { Link } from "@tanstack/react-router";
import button from "../design/button.module.css";
import paper from "../design/paper.module.css";
import { gameName, gameSummary, TEAM_GAME } from "../variant-name.ts";

export function OneDevice() {
  return (
    <section className={paper.card}>
      <h2>Two of you, one device</h2>
      <p>{gameSummary(TEAM_GAME)} No account needed.</p>
      <Link to="/" search={TEAM_GAME} className={button.quiet}>
        Play {gameName(TEAM_GAME)}
      </Link>
    </section>
  );
}

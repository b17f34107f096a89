import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useViewer } from "../account/viewer.ts";
import { usePages } from "../api/pages.ts";
import button from "../design/button.module.css";
import { ListEnd } from "../design/ListEnd.tsx";
import { Notice, Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import { MyGamesDocument } from "../generated/api.ts";
import { Abandon } from "../play/Abandon.tsx";
import { Page } from "../shell/Page.tsx";
import { GameLine } from "./GameLine.tsx";

function useGames(finished: boolean) {
  const list = usePages(MyGamesDocument, { finished }, ({ me }) => me?.games);
  return { ...list, empty: list.nodes.length === 0 && !list.loading && !list.error };
}

function Games({ onAbandon }: { onAbandon(gameId: string): void }) {
  const lists = { "In progress": useGames(false), Finished: useGames(true) };
  const shown = Object.entries(lists).filter(([, list]) => !list.empty);

  if (shown.length > 0 && shown.every(([, list]) => !list.first)) {
    return (
      <div className={paper.card}>
        <Unanswered
          error={shown.find(([, list]) => list.error)?.[1].error}
          onRetry={() => {
            for (const [, list] of shown) list.retry();
          }}
        />
      </div>
    );
  }
  if (shown.length === 0) {
    return (
      <div className={paper.card}>
        <Notice title="No games yet">
          <p>Every game that you start is kept here, to resume or to look back on.</p>
          <Link to="/" className={button.brass}>
            Play your first
          </Link>
        </Notice>
      </div>
    );
  }
  return shown.map(([title, list]) => (
    <section key={title} className={paper.card} aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {list.nodes.map((game) => (
          <GameLine key={game.id} game={game} onAbandon={() => onAbandon(game.id)} />
        ))}
      </ul>
      <ListEnd paging={list} />
    </section>
  ));
}

export function GamesPage() {
  const viewer = useViewer();
  const [abandoning, setAbandoning] = useState<string | null>(null);
  // An abandoned game moves between the lists, which makes their later pages out of date.
  const [lastAbandoned, setLastAbandoned] = useState("");

  return (
    <Page
      title="My Games"
      lead={
        viewer?.guest ? (
          <>
            Only this browser knows you.{" "}
            <Link to="/sign-up" search={{ next: "/games" }}>
              Sign up
            </Link>{" "}
            to have your games everywhere.
          </>
        ) : (
          "Pick up where you left off, or look back."
        )
      }
    >
      <Games key={lastAbandoned} onAbandon={setAbandoning} />
      {abandoning && (
        <Abandon
          gameId={abandoning}
          onClose={() => setAbandoning(null)}
          onAbandoned={({ id }) => {
            setAbandoning(null);
            setLastAbandoned(id);
          }}
        />
      )}
    </Page>
  );
}

import { Link, useParams } from "@tanstack/react-router";
import { dayOf } from "@tixy/rules";
import { useQuery } from "urql";
import { useViewer } from "../account/viewer.ts";
import { WinRecord } from "../cpu/WinRecord.tsx";
import { Figures } from "../design/Figures.tsx";
import { Loading, Notice, Unanswered } from "../design/Notice.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { ContactCard } from "../friends/ContactCard.tsx";
import { HonoursDocument, ProfileDocument, type ProfileQuery } from "../generated/api.ts";
import { BadgeShelf } from "../pips/BadgeShelf.tsx";
import { Crash, DeadEnd } from "../shell/DeadEnds.tsx";
import { Page } from "../shell/Page.tsx";
import { figure, monthName } from "../wording.ts";
import { FacesThrown } from "./FacesThrown.tsx";
import { VariantRecord } from "./VariantRecord.tsx";

function Honours({ name }: { name: string }) {
  const [{ data, error }, askAgain] = useQuery({ query: HonoursDocument, variables: { name } });
  const { badges, lifetimePips } = data?.player ?? {};
  if (error || !badges)
    return <Unanswered what="Pips and badges" error={error} onRetry={askAgain} lines={6} />;
  return (
    <>
      <Figures
        headline
        figures={{ "Lifetime pips": figure(lifetimePips ?? 0), Badges: figure(badges.length) }}
      />
      <BadgeShelf badges={badges} />
    </>
  );
}

function Sheet({ player }: { player: NonNullable<ProfileQuery["player"]> }) {
  const viewer = useViewer();
  const { id, name, statistics } = player;
  const records = statistics?.variants ?? [];
  return (
    <div className={spread.spread}>
      <section className={paper.card} aria-label="Pips and badges">
        <Honours name={name} />
        {viewer?.id === id && !viewer.sharing && (
          <p className={paper.aside}>
            Only you see your statistics, while <Link to="/settings">sharing</Link> is off.
          </p>
        )}
      </section>
      <div className={spread.stack}>
        {viewer?.guest === false && viewer.id !== id && (
          <section className={paper.card}>
            <h2>You and this player</h2>
            <ContactCard name={name} />
          </section>
        )}
        {records.map((record) => (
          <VariantRecord key={record.variant} name={name} record={record} />
        ))}
        {records.length === 0 && (
          <div className={paper.card}>
            {statistics ? (
              <Notice title="No games to count yet">
                <p>Free Play counts at once, and a Daily Challenge when its day has closed.</p>
              </Notice>
            ) : (
              <Notice title="These statistics are private">
                <p>This player keeps their games to themselves.</p>
              </Notice>
            )}
          </div>
        )}
      </div>
      <div className={spread.stack}>
        <WinRecord records={statistics?.againstCpu ?? []} />
        {statistics && records.length > 0 && <FacesThrown counts={statistics.facesThrown} />}
      </div>
    </div>
  );
}

function Profile({ name }: { name: string }) {
  const [{ data, error }, askAgain] = useQuery({ query: ProfileDocument, variables: { name } });
  // A part that failed is null, and must not pass for a private or an unknown player.
  if (error) return <Crash error={error} onRetry={() => askAgain()} />;
  const player = data?.player;
  if (data && !player) {
    return (
      <DeadEnd page="Player not found" title="Nobody here by that name">
        It may be spelled differently, or the account was deleted.
      </DeadEnd>
    );
  }
  const since = player?.joinedAt && monthName(dayOf(new Date(player.joinedAt)));
  return (
    <Page title={player?.name ?? name} lead={`At the table since ${since ?? "…"}`} width="wide">
      {player ? (
        <Sheet player={player} />
      ) : (
        <div className={paper.card}>
          <Loading lines={6} />
        </div>
      )}
    </Page>
  );
}

export function ProfilePage() {
  const { name } = useParams({ from: "/players/$name" });
  return <Profile key={name} name={name} />;
}

import { MOST_PLAYERS } from "@tixy/rules";
import { useState } from "react";
import { useViewer } from "../account/viewer.ts";
import { AllowNotifications } from "../alerts/AllowNotifications.tsx";
import { send } from "../api/client.ts";
import { ChatCard } from "../chat/Chat.tsx";
import { useChat } from "../chat/use-chat.ts";
import { Act } from "../design/Act.tsx";
import button from "../design/button.module.css";
import { Choices } from "../design/Choices.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { PlayerLine } from "../friends/PlayerLine.tsx";
import { InviteToTableDocument, StartTableDocument, UninviteDocument } from "../generated/api.ts";
import { Page } from "../shell/Page.tsx";
import { gameName } from "../variant-name.ts";
import { namesOf } from "../wording.ts";
import { Join, Leave } from "./Answer.tsx";
import { GuestPicker } from "./GuestPicker.tsx";
import { ShareLink } from "./ShareLink.tsx";
import { isOnline, type Table } from "./table.ts";
import { paceRule, termsOf } from "./terms.ts";

function Places({ table, isHost }: { table: Table; isHost: boolean }) {
  const { members, invited, host, joined } = table;
  return (
    <ul aria-label="At the table" aria-live="polite">
      {[...members, ...invited].map((player) => {
        const awaited = invited.includes(player);
        return (
          <PlayerLine
            key={player.id}
            name={player.name}
            online={joined && !awaited ? isOnline(table, player) : null}
            details={[player.id === host.id ? "host" : awaited ? "invited" : "ready"]}
          >
            {isHost && player.id !== host.id && (
              <Act
                aria-label={`Remove ${player.name}`}
                action={() => send(UninviteDocument, { tableId: table.id, playerId: player.id })}
              >
                Remove
              </Act>
            )}
          </PlayerLine>
        );
      })}
    </ul>
  );
}

function Start({ table: { id, teams, members, invited, host } }: { table: Table }) {
  const [partnerId, setPartnerId] = useState<string>();
  const others = members.filter((member) => member.id !== host.id);
  const partner = others.find((other) => other.id === partnerId) ?? others[0];
  if (!partner) return <p role="status">You can start once a second player has joined.</p>;
  if (teams && members.length % 2) return <p role="status">Teams need two or four players.</p>;
  return (
    <>
      {teams && others.length > 1 && (
        <Choices
          label="Your partner"
          choices={others}
          chosen={partner}
          nameOf={({ name }) => name}
          onChoose={(chosen) => setPartnerId(chosen.id)}
        />
      )}
      <Act
        className={button.brass}
        action={() =>
          send(StartTableDocument, { tableId: id, partnerId: teams ? partner.id : null })
        }
      >
        Start the game
      </Act>
      {invited.length > 0 && (
        <p className={paper.aside}>If you start now, you play without {namesOf(invited)}.</p>
      )}
    </>
  );
}

export function Lobby({ table }: { table: Table }) {
  const { id: tableId, host, joined, code } = table;
  const isHost = useViewer()?.id === host.id;
  const chat = useChat(table);
  const placed = [...table.members, ...table.invited].map(({ name }) => name);
  return (
    <Page title={`A table of ${gameName(table)}`} lead={termsOf(table)} width="wide">
      <div className={spread.spread}>
        <div className={spread.stack}>
          <section className={paper.card} aria-label="Lobby">
            <h2>{joined ? "Who is here" : `${namesOf([host])} invites you`}</h2>
            <Places table={table} isHost={isHost} />
            {isHost && <Start table={table} />}
            {joined && !isHost && <p role="status">Waiting for {namesOf([host])} to start.</p>}
            <div className={button.even}>
              {!joined && <Join tableId={tableId} />}
              {joined && <AllowNotifications />}
              <Leave tableId={tableId}>{joined ? "Leave" : "Decline"}</Leave>
            </div>
            <p className={paper.aside}>{paceRule(table.pace)}</p>
          </section>
          {code && placed.length < MOST_PLAYERS && (
            <section className={paper.card}>
              <h2>Room for {MOST_PLAYERS - placed.length} more</h2>
              <ShareLink key={code} tableId={tableId} code={code} />
              {isHost && (
                <GuestPicker
                  placed={placed}
                  onPick={(name) => send(InviteToTableDocument, { tableId, name })}
                />
              )}
            </section>
          )}
        </div>
        {joined && <ChatCard chat={chat} />}
      </div>
    </Page>
  );
}

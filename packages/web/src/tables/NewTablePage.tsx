import { useNavigate, useSearch } from "@tanstack/react-router";
import { MOST_PLAYERS, type Pace } from "@tixy/rules";
import { useState } from "react";
import { send } from "../api/client.ts";
import { Act } from "../design/Act.tsx";
import button from "../design/button.module.css";
import { Choices } from "../design/Choices.tsx";
import paper from "../design/paper.module.css";
import { Switch } from "../design/Switch.tsx";
import { PlayerLine } from "../friends/PlayerLine.tsx";
import { WithAccount } from "../friends/WithAccount.tsx";
import { CreateTableDocument } from "../generated/api.ts";
import { newRequestId } from "../play/dealer.ts";
import { Page } from "../shell/Page.tsx";
import { GAMES, gameName, gameSummary, TEAM_GAME } from "../variant-name.ts";
import { GuestPicker } from "./GuestPicker.tsx";
import { PACE_NAMES, paceRule } from "./terms.ts";

function NewTable() {
  const navigate = useNavigate();
  const search = useSearch({ from: "/tables/new" });
  const [requestId] = useState(newRequestId);
  const [game = TEAM_GAME, setGame] = useState(GAMES[0]);
  const [invite, setInvite] = useState(search.with ? [search.with] : []);
  const [sameDice, setSameDice] = useState(false);
  const [commentator, setCommentator] = useState(true);
  const [pace, setPace] = useState<Pace>("LIVE");

  async function create() {
    const form = { ...game, invite, sameDice, commentator, pace, requestId };
    const { id } = (await send(CreateTableDocument, form)).createTable;
    await navigate({ to: "/tables/$id", params: { id }, replace: true });
  }

  return (
    <Page title="New table" lead="Once it is set, you also get a link to send.">
      <div className={paper.card}>
        <Choices
          label="Game"
          hint={gameSummary(game)}
          choices={GAMES}
          chosen={game}
          nameOf={gameName}
          onChoose={setGame}
        />
        <Choices
          label="Pace"
          hint={paceRule(pace)}
          choices={Object.keys(PACE_NAMES) as Pace[]}
          chosen={pace}
          nameOf={(choice: Pace) => PACE_NAMES[choice]}
          onChoose={setPace}
        />
        <Switch
          label="Identical dice"
          hint="Everyone gets the same rolls, so only your choices differ. It counts for no board."
          checked={sameDice}
          onChange={({ target }) => setSameDice(target.checked)}
        />
        <Switch
          label="Commentator"
          hint="Calls lead changes, bonuses and the finish in the chat."
          checked={commentator}
          onChange={({ target }) => setCommentator(target.checked)}
        />
        {invite.length < MOST_PLAYERS - 1 && (
          <GuestPicker placed={invite} onPick={(name) => setInvite([...invite, name])} />
        )}
        <ul aria-label="To be invited" aria-live="polite">
          {invite.map((name) => (
            <PlayerLine key={name} name={name} details={["will be invited"]}>
              <button
                type="button"
                className={button.quiet}
                aria-label={`Remove ${name}`}
                onClick={() => setInvite(invite.filter((other) => other !== name))}
              >
                Remove
              </button>
            </PlayerLine>
          ))}
        </ul>
        <Act action={create} className={button.brass}>
          Set the table
        </Act>
      </div>
    </Page>
  );
}

export function NewTablePage() {
  return (
    <WithAccount>
      <NewTable />
    </WithAccount>
  );
}

import type { ComponentProps } from "react";
import type { TypedDocumentNode } from "urql";
import type { Field } from "../account/Form.tsx";
import type { IconName } from "../design/Icon.tsx";
import * as api from "../generated/api.ts";

export interface Action {
  readonly name: string;
  readonly icon: IconName;
  readonly effect: string;
  /** For one that cannot be undone, or that players feel at once. */
  readonly grave?: boolean;
  /** Named after the mutation's arguments. */
  readonly fields: readonly ComponentProps<typeof Field>[];
  readonly mutation: TypedDocumentNode<{ entry: api.OpsEntryFragment }, never>;
}

const PLAYER = {
  name: "player",
  label: "Player",
  hint: "A name or an email address.",
  dir: "auto",
};
const SERVICE = {
  name: "service",
  label: "Service",
  hint: "As the Health view names it, such as leaderboard.",
};

export type PageAction = Exclude<api.OpsAction, "RESET_LINK">;

export const ACTIONS: Record<PageAction, Action> = {
  VOID_GAME: {
    name: "Void a game",
    icon: "close",
    effect:
      "It leaves the boards and statistics, and its pips are taken back. This cannot be undone.",
    grave: true,
    fields: [{ name: "game", label: "Game", hint: "Its id, or the address of its page." }],
    mutation: api.VoidGameDocument,
  },
  CORRECT_PIPS: {
    name: "Correct pips",
    icon: "chip",
    effect: "Adds a line to the player’s ledger. They see your reason.",
    fields: [
      PLAYER,
      {
        name: "pips",
        label: "Pips",
        type: "number",
        step: 0.5,
        hint: "Negative to take them away.",
      },
      { name: "day", label: "Day", type: "date", required: false, hint: "Today, if left empty." },
    ],
    mutation: api.CorrectPipsDocument,
  },
  RENAME_PLAYER: {
    name: "Rename a player",
    icon: "pen",
    effect: "The new name shows everywhere. They sign in with it, or with their email address.",
    fields: [PLAYER, { name: "name", label: "New name", dir: "auto" }],
    mutation: api.RenamePlayerDocument,
  },
  SUSPEND_PLAYER: {
    name: "Suspend a player",
    icon: "lock",
    effect: "Signs them out at once, and refuses their sign-ins and API key. Their results stay.",
    grave: true,
    fields: [PLAYER],
    mutation: api.SuspendPlayerDocument,
  },
  LIFT_SUSPENSION: {
    name: "Lift a suspension",
    icon: "check",
    effect: "They can sign in again, and their API key works.",
    fields: [PLAYER],
    mutation: api.LiftSuspensionDocument,
  },
  GRANT_OPERATOR: {
    name: "Grant the operator role",
    icon: "shield",
    effect: "They can see and do all that is on this page.",
    fields: [PLAYER],
    mutation: api.GrantOperatorDocument,
  },
  REVOKE_OPERATOR: {
    name: "Revoke the operator role",
    icon: "shield",
    effect: "They lose this page at once.",
    fields: [PLAYER],
    mutation: api.RevokeOperatorDocument,
  },
  RUN_OVERNIGHT: {
    name: "Run the overnight job",
    icon: "clock",
    effect: "Closes every day that has ended, fetches any results that it lacks, and settles it.",
    fields: [],
    mutation: api.RunOvernightDocument,
  },
  REPLAY_PARKED: {
    name: "Replay parked events",
    icon: "again",
    effect: "Tries each of them again. Those that still fail stay parked.",
    fields: [SERVICE],
    mutation: api.ReplayParkedDocument,
  },
  REBUILD_SERVICE: {
    name: "Rebuild a service",
    icon: "sliders",
    effect:
      "Empties what it has from events, and fills it again. Players see it partly filled meanwhile. The ledger and the badges stay.",
    grave: true,
    fields: [SERVICE],
    mutation: api.RebuildServiceDocument,
  },
  DEMO_SEASON: {
    name: "Play a demonstration season",
    icon: "die",
    effect:
      "Ten made-up players play the last days, and stay for good. Only on a site without players.",
    grave: true,
    fields: [{ name: "days", label: "Days", type: "number", defaultValue: 35 }],
    mutation: api.DemoSeasonDocument,
  },
};

export const nameOfAction = (action: api.OpsAction) =>
  action === "RESET_LINK" ? "Print a reset link" : ACTIONS[action].name;

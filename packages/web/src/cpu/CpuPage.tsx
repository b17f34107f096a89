import { useNavigate, useSearch } from "@tanstack/react-router";
import {
  CPU_LEVELS,
  type CpuLevel,
  HOUSE_VARIANT,
  VARIANT_IDS,
  VARIANTS,
  type VariantId,
} from "@tixy/rules";
import { useState } from "react";
import { useQuery } from "urql";
import { Choices } from "../design/Choices.tsx";
import { Icon } from "../design/Icon.tsx";
import paper from "../design/paper.module.css";
import spread from "../design/spread.module.css";
import { MyCpuRecordDocument } from "../generated/api.ts";
import { Page } from "../shell/Page.tsx";
import { LEVEL_NAMES, ROBOTS } from "./names.ts";
import { StartButton } from "./StartButton.tsx";
import { WatchSwitch } from "./WatchSwitch.tsx";
import { WinRecord } from "./WinRecord.tsx";

const ABOUT: Record<CpuLevel, string> = {
  EASY: "Slips often, and averages three quarters of the engine’s score.",
  MEDIUM: "Slips now and then, and averages nine tenths of the engine’s score.",
  HARD: "The engine itself. It sees no die before you would.",
};

export function CpuPage() {
  const search = useSearch({ from: "/cpu" });
  const variant: VariantId = search.variant ?? HOUSE_VARIANT;
  const navigate = useNavigate();
  const [cpus, setCpus] = useState<CpuLevel[]>(["MEDIUM"]);
  const [{ data }] = useQuery({ query: MyCpuRecordDocument });
  const { name, summary } = VARIANTS[variant];

  return (
    <Page title="CPU and Practice" lead="No account needed, and nothing at stake." width="wide">
      <div className={spread.spread}>
        <div className={paper.card}>
          <Choices
            label="Game"
            hint={summary}
            choices={VARIANT_IDS}
            chosen={variant}
            nameOf={(id) => VARIANTS[id].name}
            onChoose={(id) =>
              navigate({ to: "/cpu", search: { variant: id }, replace: true, resetScroll: false })
            }
          />
        </div>
        <section className={paper.card}>
          <h2>Against the CPU</h2>
          <Choices
            label="Opponents"
            choices={ROBOTS.map((_, at) => at + 1)}
            chosen={cpus.length}
            nameOf={String}
            onChoose={(length) =>
              setCpus(Array.from({ length }, (_, at) => cpus[at] ?? cpus[0] ?? "MEDIUM"))
            }
          />
          {cpus.map((level, at) => (
            <Choices
              key={ROBOTS[at]}
              label={`${ROBOTS[at]}’s level`}
              hint={ABOUT[level]}
              choices={CPU_LEVELS}
              chosen={level}
              nameOf={(choice) => LEVEL_NAMES[choice]}
              onChoose={(choice) => setCpus(cpus.with(at, choice))}
            />
          ))}
          <WatchSwitch />
          <StartButton kind={{ variant, cpus }}>
            <Icon name="cpu" /> Play {name}
          </StartButton>
        </section>
        <div className={spread.stack}>
          <section className={paper.card}>
            <h2>Practice</h2>
            <p>
              Play alone, and ask the engine at any roll: it lists every move, with the total to
              expect from it.
            </p>
            <StartButton kind={{ variant, practice: true }}>
              <Icon name="bulb" /> Practise {name}
            </StartButton>
          </section>
          <WinRecord records={data?.me?.player.statistics?.againstCpu ?? []} />
        </div>
      </div>
    </Page>
  );
}

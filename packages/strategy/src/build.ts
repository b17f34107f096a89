// The second half of the package's build: assembles the kernels, and solves the tables with them.
import { writeFileSync } from "node:fs";
import { VARIANT_IDS, VARIANTS } from "@tixy/rules";
import loadWabt from "wabt";
import { solve } from "./exact/solve.ts";
import { statesOf } from "./exact/states.ts";
import { type Code, moduleOf } from "./kernel/code.ts";
import { networkKernel } from "./kernel/network.ts";
import { scoringKernel } from "./kernel/scoring.ts";
import { turnKernel } from "./kernel/turn.ts";
import { layoutOf } from "./layout.ts";
import { SOLVED } from "./methods.ts";
import { kernelFile, tableFile } from "./shipped.ts";

const wabt = await loadWabt();

function assemble(name: string, functions: Code[]): void {
  const module = wabt.parseWat(name, moduleOf(functions));
  module.validate();
  writeFileSync(kernelFile(name), module.toBinary({}).buffer);
}

assemble("network", networkKernel());
for (const id of VARIANT_IDS) {
  const layout = layoutOf(VARIANTS[id]);
  const scoring = SOLVED.includes(id) ? [scoringKernel(layout, statesOf(layout).upper)] : [];
  assemble(id, [...turnKernel(layout.lattice), ...scoring]);
}
for (const id of SOLVED) writeFileSync(tableFile(id), solve(VARIANTS[id]).table);

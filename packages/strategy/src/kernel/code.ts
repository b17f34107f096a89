// The few WebAssembly instructions that the kernels are built from, as text for wabt to assemble.

export type Code = string;

/** Floats in a vector. */
export const LANES = 4;
export const FLOAT_BYTES = 4;
export const VECTOR_BYTES = LANES * FLOAT_BYTES;

const instruction =
  (name: string) =>
  (...operands: Code[]): Code =>
    `(${name} ${operands.join(" ")})`;

export const get = (local: string): Code => `(local.get $${local})`;
export const set = (local: string, value: Code): Code => `(local.set $${local} ${value})`;
export const call = (name: string, ...operands: Code[]) =>
  instruction(`call $${name}`)(...operands);

export const int = {
  of: (value: number): Code => `(i32.const ${value})`,
  add: instruction("i32.add"),
  times: instruction("i32.mul"),
  above: instruction("i32.gt_s"),
  load: (address: Code, bytes = 0): Code => `(i32.load offset=${bytes} ${address})`,
  store: (address: Code, bytes: number, value: Code): Code =>
    `(i32.store offset=${bytes} ${address} ${value})`,
};

export const float = {
  add: instruction("f32.add"),
  load: (address: Code): Code => `(f32.load ${address})`,
  store: instruction("f32.store"),
};

export const add = instruction("f32x4.add");
export const minus = instruction("f32x4.sub");
export const times = instruction("f32x4.mul");
export const over = instruction("f32x4.div");
export const root = instruction("f32x4.sqrt");
/** One machine instruction, where `f32x4.max` takes several to care for NaN. */
export const max = instruction("f32x4.pmax");
export const splat = instruction("f32x4.splat");
export const all = (value: number): Code => `(v128.const f32x4 ${`${value} `.repeat(LANES)})`;

/** The `index`th vector from an address. */
export const load = (address: Code, index = 0): Code =>
  `(v128.load offset=${index * VECTOR_BYTES} ${address})`;
export const store = (address: Code, index: number, value: Code): Code =>
  `(v128.store offset=${index * VECTOR_BYTES} ${address} ${value})`;

/** Combines in a balanced tree, whose branches the processor can work on at once. */
export function fold(combine: (one: Code, other: Code) => Code, values: readonly Code[]): Code {
  if (values.length <= 1) return values.join();
  const half = values.length >> 1;
  return combine(fold(combine, values.slice(0, half)), fold(combine, values.slice(half)));
}

export function sumOfLanes(local: string): Code {
  const lanes = [0, 1, 2, 3].map((lane) => `(f32x4.extract_lane ${lane} ${get(local)})`);
  return fold(float.add, lanes);
}

/** Runs the body with the local at each step from `start` up to, but not at, `end`. */
export function loop(local: string, start: Code, end: Code, step: number, body: Code[]): Code {
  const advance = set(local, int.add(get(local), int.of(step)));
  const more = int.above(end, get(local));
  const repeated = `(loop $again ${body.join("\n")} ${advance} (br_if $again ${more}))`;
  return `${set(local, start)} (if ${more} (then ${repeated}))`;
}

type Names = Readonly<Record<string, "i32" | "f32" | "v128">>;

export function func(
  name: string,
  { params = {}, locals = {}, result }: { params?: Names; locals?: Names; result?: "i32" | "f32" },
  body: Code[],
): Code {
  const declare = (kind: string, names: Names) =>
    Object.entries(names).map(([local, type]) => `(${kind} $${local} ${type})`);
  return instruction(`func $${name} (export "${name}")`)(
    ...declare("param", params),
    result ? `(result ${result})` : "",
    ...declare("local", locals),
    body.join("\n"),
  );
}

export function moduleOf(functions: Code[]): Code {
  return `(module (import "host" "memory" (memory 1)) ${functions.join("\n")})`;
}

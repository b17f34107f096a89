import * as shape from "../learned/shape.ts";
import { range } from "../lists.ts";
import {
  add,
  all,
  type Code,
  call,
  FLOAT_BYTES,
  float,
  fold,
  func,
  get,
  int,
  LANES,
  load,
  loop,
  max,
  minus,
  over,
  root,
  set,
  splat,
  store,
  sumOfLanes,
  times,
  VECTOR_BYTES,
} from "./code.ts";

/** The network's arithmetic. Places count floats, and `terms` is how many input terms are set. */
export interface NetworkKernel {
  /** Writes the first layer's sums at `from`, plus the input terms' share, to `to`. */
  addInputs(to: number, from: number, terms: number): void;
  /** The output for the first layer's sums at `from` together with the input terms. */
  estimate(from: number, terms: number): number;
  /** Adds to the hidden layers' gradients, given the errors for the latest estimate. */
  blame(terms: number): void;
  /** One step of Adam on the first `count` weights, which clears their gradients. */
  descend(count: number, rate: number): void;
}

const { WIDE, NARROW, TO_GRADIENT } = shape;
const TERM_BYTES = shape.TERM * FLOAT_BYTES;
const place = (floats: number) => int.of(floats * FLOAT_BYTES);
const bytes = (local: string) => int.times(get(local), int.of(FLOAT_BYTES));

/** Rows are worked on in strips of vectors, as many as stay in the processor's registers. */
const STRIP = range(8);
const held = (vector: number) => `held${vector}`;
const LOCALS = {
  ...Object.fromEntries(STRIP.map((vector) => [held(vector), "v128"] as const)),
  term: "i32",
  end: "i32",
  row: "i32",
  factor: "v128",
} as const;

interface Layer {
  readonly width: number;
  readonly weights: number;
  /** Its sparse input, which ends at the local `end`. */
  readonly terms: number;
}
const wide: Layer = { width: WIDE, weights: shape.WIDE_WEIGHTS, terms: shape.INPUT_TERMS };
const narrow: Layer = { width: NARROW, weights: shape.NARROW_WEIGHTS, terms: shape.ACTIVE_TERMS };

const endOfInputs = set(
  "end",
  int.add(place(wide.terms), int.times(get("terms"), int.of(TERM_BYTES))),
);

/** Runs the body for each term, with its value in `factor` and its row's offset in `row`. */
function eachTerm(layer: Layer, body: Code[]): Code {
  return loop("term", place(layer.terms), get("end"), TERM_BYTES, [
    set("row", int.times(int.load(get("term")), place(layer.width))),
    set("factor", `(v128.load32_splat offset=${FLOAT_BYTES} ${get("term")})`),
    ...body,
  ]);
}

/** Runs the body for each strip of the vector at `from`, which it finds in the `held` locals. */
function eachStrip(layer: Layer, from: Code, body: (first: number) => Code[]): Code[] {
  return range(layer.width / LANES / STRIP.length).flatMap((strip) => {
    const first = strip * STRIP.length;
    return [
      ...STRIP.map((vector) => set(held(vector), load(from, first + vector))),
      ...body(first),
    ];
  });
}

function forward(layer: Layer, from: Code, to: Code): Code[] {
  return eachStrip(layer, from, (first) => {
    const weight = (vector: number) => load(get("row"), layer.weights / LANES + first + vector);
    const gather = (vector: number) =>
      set(held(vector), add(get(held(vector)), times(get("factor"), weight(vector))));
    return [
      eachTerm(layer, STRIP.map(gather)),
      ...STRIP.map((vector) => store(to, first + vector, get(held(vector)))),
    ];
  });
}

function addGradients(layer: Layer, errors: number): Code[] {
  return eachStrip(layer, place(errors), (first) => {
    const scatter = (vector: number) => {
      const index = (layer.weights + TO_GRADIENT) / LANES + first + vector;
      const share = times(get("factor"), get(held(vector)));
      return store(get("row"), index, add(load(get("row"), index), share));
    };
    return [eachTerm(layer, STRIP.map(scatter))];
  });
}

/** Lists the first layer's units above zero, which are the minority, without a branch. */
const listActive = func("listActive", { locals: { end: "i32", bits: "i32" }, result: "i32" }, [
  set("end", place(narrow.terms)),
  ...range(shape.SKIP).flatMap((unit) => [
    set("bits", int.load(place(shape.WIDE_SUMS + unit))),
    int.store(get("end"), 0, int.of(unit)),
    int.store(get("end"), FLOAT_BYTES, get("bits")),
    // A float is positive when its bits are, read as an integer.
    set(
      "end",
      int.add(get("end"), int.times(int.above(get("bits"), int.of(0)), place(shape.TERM))),
    ),
  ]),
  get("end"),
]);

const addInputs = func(
  "addInputs",
  { params: { to: "i32", from: "i32", terms: "i32" }, locals: LOCALS },
  [endOfInputs, ...forward(wide, bytes("from"), bytes("to"))],
);

/** The held strip, which is a whole row of the second layer, times a row in memory. */
function dot(heldAs: (value: Code) => Code, address: Code, floats: number): Code {
  const products = STRIP.map((vector) =>
    times(heldAs(get(held(vector))), load(address, floats / LANES + vector)),
  );
  return `${set("factor", fold(add, products))} ${sumOfLanes("factor")}`;
}

const estimate = func(
  "estimate",
  { params: { from: "i32", terms: "i32" }, locals: LOCALS, result: "f32" },
  [
    call("addInputs", int.of(shape.WIDE_SUMS), get("from"), get("terms")),
    set("end", call("listActive")),
    ...forward(narrow, place(shape.NARROW_BIASES), place(shape.NARROW_SUMS)),
    float.add(
      dot((sums) => max(sums, all(0)), int.of(0), shape.OUTPUT_WEIGHTS),
      float.load(place(shape.WIDE_SUMS + shape.SKIP)),
    ),
  ],
);

const blame = func("blame", { params: { terms: "i32" }, locals: LOCALS }, [
  set("end", call("listActive")),
  ...addGradients(narrow, shape.NARROW_ERRORS),
  eachTerm(narrow, [
    float.store(
      int.add(place(shape.WIDE_ERRORS), int.times(int.load(get("term")), place(1))),
      dot((errors) => errors, get("row"), narrow.weights),
    ),
  ]),
  endOfInputs,
  ...addGradients(wide, shape.WIDE_ERRORS),
]);

function descend(): Code {
  const read = (distance: number) => load(get("at"), (shape.WEIGHTS + distance) / LANES);
  const write = (distance: number, value: Code) =>
    store(get("at"), (shape.WEIGHTS + distance) / LANES, value);
  const drift = (distance: number, target: Code, pace: number) =>
    write(distance, add(read(distance), times(all(pace), minus(target, read(distance)))));
  // Without it an unused weight's means decay into denormal numbers, which are very slow.
  const gradient = add(read(TO_GRADIENT), all(1e-12));
  const step = over(read(shape.TO_MEAN), add(root(read(shape.TO_SQUARE)), all(1e-4)));
  return func("descend", { params: { count: "i32", rate: "f32" }, locals: { at: "i32" } }, [
    loop("at", int.of(0), bytes("count"), VECTOR_BYTES, [
      drift(shape.TO_MEAN, gradient, 0.1),
      drift(shape.TO_SQUARE, times(gradient, gradient), 0.002),
      write(0, minus(read(0), times(splat(get("rate")), step))),
      write(TO_GRADIENT, all(0)),
    ]),
  ]);
}

export function networkKernel(): Code[] {
  return [listActive, addInputs, estimate, blame, descend()];
}

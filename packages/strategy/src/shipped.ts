import { readFileSync } from "node:fs";

// What ships with the package. The paths hold from `src` and from `dist` alike.
export const kernelFile = (name: string) => new URL(`../dist/${name}.wasm`, import.meta.url);
export const tableFile = (id: string) => new URL(`../dist/${id}.table`, import.meta.url);
export const weightsFile = (id: string) => new URL(`../weights/${id}.f32`, import.meta.url);
export const slipRatesFile = new URL("../weights/slip-rates.json", import.meta.url);

export function readFloats(file: URL): Float32Array {
  // Copied, because a Buffer need not start on a multiple of four bytes.
  return new Float32Array(new Uint8Array(readFileSync(file)).buffer);
}

/** Node has it, but its types come only with those of the browser. */
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

const PAGE_BYTES = 65_536;

/** A kernel with a memory of its own, of at least this many floats. */
export function startKernel<Kernel>(name: string, floats: number) {
  const pages = Math.ceil((floats * Float32Array.BYTES_PER_ELEMENT) / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages });
  const module = new WebAssembly.Module(readFileSync(kernelFile(name)));
  const { exports } = new WebAssembly.Instance(module, { host: { memory } });
  return { kernel: exports as Kernel, floats: new Float32Array(memory.buffer) };
}

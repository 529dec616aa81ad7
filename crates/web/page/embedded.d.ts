// What bundle.ts puts into the page.

declare module "embedded:wasm" {
  const inBrotli: Uint8Array;
  export default inBrotli;
}

declare module "embedded:decoder" {
  const wasm: Uint8Array<ArrayBuffer>;
  export default wasm;
}

declare module "embedded:worker" {
  const script: string;
  export default script;
}

declare module "fixtures/*" {
  const text: string;
  export default text;
}

// Small pieces of wording.

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A message of the libraries, which starts small and has no full stop, as a sentence. */
export function sentence(message: string): string {
  // `r1c2` is a name, and keeps its case.
  const start = /^[a-z]+\d/.test(message) ? message : capitalised(message);
  return /[.?!…]$/.test(start) ? start : `${start}.`;
}

/** `1 packing`, `9,356 packings`. A count in digits may be of any size. */
export function counted(count: number | string, noun: string): string {
  const number = BigInt(count);
  return `${number.toLocaleString("en")} ${noun}${number === 1n ? "" : "s"}`;
}

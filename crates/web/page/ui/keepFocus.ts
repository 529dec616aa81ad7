// A control that has the focus often goes when it is pressed, as Stop and Close do. The browser
// would then leave a keyboard's user at the top of the page.

/** Where the focus goes, in order of preference. */
const REFUGES = ["dialog[open] .primary", "section:not([hidden]) .actions .primary"];

/** From now on, gives the focus to the main button whenever its holder is taken off the page. */
export function keepFocus(): void {
  let holder: Node | undefined;
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Node) holder = target;
  });
  const rescue = (): void => {
    if (!holder || holder.isConnected || document.activeElement !== document.body) return;
    const refuges = REFUGES.map((selector) => document.querySelector<HTMLElement>(selector));
    refuges.find(Boolean)?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(document.body, { childList: true, subtree: true });
}

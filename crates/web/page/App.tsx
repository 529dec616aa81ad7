// The tabs, and the address that says which is open.

import type { FunctionComponent, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { CoverTab } from "./cover/CoverTab";
import { LogicTab } from "./logic/LogicTab";
import { PackingTab } from "./packing/PackingTab";
import { TAB_NAMES, type TabName } from "./state/kind";
import { routeOf, sharedHashIn, type Route } from "./state/link";
import { SudokuTab } from "./sudoku/SudokuTab";
import type { TabProps } from "./ui/Tab";

const TABS: Record<TabName, { title: string; Content: FunctionComponent<TabProps> }> = {
  sudoku: { title: "Sudoku", Content: SudokuTab },
  logic: { title: "Logic grids", Content: LogicTab },
  packing: { title: "Packing", Content: PackingTab },
  cover: { title: "Exact cover", Content: CoverTab },
};

function currentRoute(): Route {
  return routeOf(location.hash) ?? { tab: "sudoku" };
}

/** A link to a puzzle may be to a copy of this page that cannot be reached, so it can be pasted. */
function openPastedLink(event: ClipboardEvent): void {
  const hash = sharedHashIn(event.clipboardData?.getData("text") ?? "");
  if (!hash) return;
  event.preventDefault();
  event.stopPropagation();
  location.hash = hash;
}

export function App(): VNode {
  const [route, setRoute] = useState(currentRoute);
  // A tab that was once open stays, hidden, so that its search goes on.
  const [opened, setOpened] = useState(() => new Set([route.tab]));

  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      // In a hidden tab, a dialog would still keep the pointer from the rest of the page.
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      const next = currentRoute();
      setRoute(next);
      setOpened((opened) => new Set(opened).add(next.tab));
    });
    addEventListener("paste", openPastedLink, { capture: true });
  }, []);

  useEffect(() => {
    document.title = `${TABS[route.tab].title} · Puzzle helper`;
  }, [route.tab]);

  return (
    <>
      <header class="masthead">
        <h1>Puzzle helper</h1>
        <nav aria-label="Kind of puzzle">
          {TAB_NAMES.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === route.tab && "page"}>
              {TABS[name].title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {[...opened].map((name) => {
          const { title, Content } = TABS[name];
          const isOpen = name === route.tab;
          return (
            <section key={name} class={name} aria-label={title} hidden={!isOpen}>
              <Content isOpen={isOpen} shared={isOpen ? route.shared : undefined} />
            </section>
          );
        })}
      </main>
      <footer>
        Everything runs on your device, and nothing is sent anywhere. Save this page to use it
        offline. It is part of dlx-tools, which is free software under the GPL.
      </footer>
    </>
  );
}

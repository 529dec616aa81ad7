// Lists or counts the solutions of a packing puzzle or a matrix, and shows them one at a time.

import type { Ending, Found, Stretch } from "engine";
import type { VNode } from "preact";
import { useTask, type Task } from "../engine/useTask";
import type { Engine } from "../engine/workers";
import { useStateFor } from "../state/useStateFor";
import { Card } from "./Card";
import { Drawing } from "./Drawing";
import { Message } from "./Message";
import { Stepper } from "./Stepper";
import { capitalised, counted } from "./words";

/** So many solutions are found at a time, which is more than most people page through. */
const STRETCH = 100;

type Lister = (engine: Engine, stretch: Stretch) => Promise<Ending>;
type Question = (engine: Engine) => Promise<Ending>;

interface Results {
  question: "list" | "count" | "cheapest";
  found: Found[];
  /** The one to show. While more are sought, it may be just past the last. */
  index: number;
  ending?: Ending;
}

export interface Search {
  task: Task;
  results: Results | undefined;
  list: () => void;
  listMore: () => void;
  count: (question: Question) => void;
  findCheapest: (question: Question) => void;
  show: (index: number) => void;
}

/** The results are about `subject`, and go when any item of that changes. */
export function useSearch(subject: unknown[], lister: Lister): Search {
  const task = useTask(subject);
  const [results, setResults] = useStateFor<Results>(subject);
  const update = (change: (results: Results) => Partial<Results>): void =>
    setResults((last) => last && { ...last, ...change(last) });

  const run = (label: string, start: Results, question: Question): void => {
    setResults(start);
    const work = async (engine: Engine): Promise<void> => {
      const ending = await question(engine);
      update(() => ({ ending }));
    };
    task.start(label, work, (next) => update(({ found }) => ({ found: [...found, next] })));
  };
  const listAfter = (found: Found[]): void =>
    run("Searching", { question: "list", found, index: found.length }, (engine) =>
      lister(engine, { skip: found.length, take: STRETCH }),
    );

  return {
    task,
    results,
    list: () => listAfter([]),
    listMore: () => listAfter(results?.found ?? []),
    count: (question) => run("Counting", { question: "count", found: [], index: 0 }, question),
    findCheapest: (question) =>
      run("Searching", { question: "cheapest", found: [], index: 0 }, question),
    show: (index) => update(() => ({ index })),
  };
}

/** `noun` is what a solution is called. */
export function SearchResults({ search, noun }: { search: Search; noun: string }): VNode | null {
  const { results, task } = search;
  if (!results) return null;
  const { question, found, ending } = results;
  const total = ending?.total ?? undefined;
  const index = Math.min(results.index, found.length - 1);
  const shown = found[index];

  if (!shown) {
    if (!ending) return null;
    const isCounted = total !== undefined && total !== "0";
    const title = total === "0" ? `There is no ${noun}` : total && counted(total, noun);
    return (
      <Card title={title ?? `No ${noun} was found`} tone={isCounted ? "good" : "bad"} isAskedFor>
        {ending.remark && <Remark text={ending.remark} />}
      </Card>
    );
  }
  if (question === "cheapest" && shown.kind === "cover") {
    const title = ending?.remark ? "The cheapest so far costs" : `The cheapest ${noun} costs`;
    // Until it has ended, nothing says whether this is the cheapest.
    return ending ? (
      <Card title={`${title} ${shown.cost}`} isAskedFor>
        {ending.remark && <Remark text={ending.remark} />}
        <Solution found={shown} label={title} />
      </Card>
    ) : null;
  }

  const title = `${capitalised(noun)} ${index + 1} of ${total ?? `at least ${found.length}`}`;
  const canSeekMore = total === undefined && task.state?.kind !== "running";
  return (
    <Card title={title} isAskedFor>
      {total !== "1" && (
        <Stepper
          noun={noun}
          takesFocus
          index={index}
          count={found.length}
          onChange={search.show}
          onMore={canSeekMore ? search.listMore : undefined}
        />
      )}
      <Solution found={shown} label={title} />
    </Card>
  );
}

function Remark({ text }: { text: string }): VNode {
  const [words = "", ...chart] = text.replace(/^no solution: /, "").split("\n\n");
  return (
    <>
      <p>
        <Message text={words} />
      </p>
      {chart.length > 0 && <pre tabIndex={0}>{chart.join("\n\n")}</pre>}
    </>
  );
}

function Solution({ found, label }: { found: Found; label: string }): VNode {
  if (found.kind === "packing") {
    return (
      <Drawing svg={found.picture} label={`${label}. Its pieces by letter: ${found.letters}`} />
    );
  }
  if (found.rows.length === 0) return <p>It has no rows, since no column has to be covered.</p>;
  const hasNames = found.rows.some(({ name }) => name);
  return (
    <table class="table">
      <thead>
        <tr>
          <th>{hasNames ? "Row" : "Row (the first is 0)"}</th>
          <th>What it has</th>
        </tr>
      </thead>
      <tbody>
        {found.rows.map(({ number, name, items }) => (
          <tr key={number}>
            <td dir="auto">{name ?? number}</td>
            <td dir="auto">{items}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

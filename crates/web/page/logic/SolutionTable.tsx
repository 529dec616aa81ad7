import type { LogicPuzzle, Table } from "engine";
import type { VNode } from "preact";

export function SolutionTable({ puzzle, table }: { puzzle: LogicPuzzle; table: Table }): VNode {
  const names = puzzle.categories.map(({ name }) => name);
  return (
    <div class="scroller" tabIndex={0} role="group" aria-label="The solution">
      <table class="table">
        {names.some(Boolean) && (
          <thead>
            <tr>
              {names.map((name, index) => (
                <th key={index} dir="auto">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {table.lines.map((line, position) => (
            <tr key={position}>
              {line.map((symbol, index) => (
                <td key={index} dir="auto">
                  {symbol}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

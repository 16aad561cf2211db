import type { Page } from "@playwright/test";
import type { Spot } from "./mines";

export interface Square {
  x: number;
  y: number;
  /** Null while it is closed. */
  number: number | null;
}

export function readBoard(page: Page): Promise<Square[]> {
  return page.getByRole("gridcell").evaluateAll((cells) =>
    cells.map(({ dataset: { x, y, cell = "" } }) => ({
      x: Number(x),
      y: Number(y),
      number: /^\d$/.test(cell) ? Number(cell) : null,
    })),
  );
}

/** The closed cells that hold a mine in no layout that fits the numbers. It tries them all, so keep the board small. */
export function safeCells(board: Square[], mineCount: number): Spot[] {
  const touch = (one: Square, other: Square): boolean => Math.abs(one.x - other.x) < 2 && Math.abs(one.y - other.y) < 2;
  const closed = board.filter(({ number }) => number === null);
  const clues = board.flatMap((square) =>
    square.number === null ? [] : [{ number: square.number, around: closed.filter((other) => touch(square, other)) }],
  );
  const border = [...new Set(clues.flatMap(({ around }) => around))];
  const beyond = closed.filter((square) => !border.includes(square));
  const suspects = new Set<Square>();

  function place(decided: number, mines: Square[]): void {
    const fits = clues.every(({ number, around }) => {
      const placed = around.filter((square) => mines.includes(square)).length;
      return placed <= number && number <= placed + around.filter((square) => border.includes(square, decided)).length;
    });
    const left = mineCount - mines.length;
    if (!fits || left < 0) return;
    if (decided < border.length) {
      place(decided + 1, mines);
      place(decided + 1, [...mines, border[decided]]);
    } else if (left <= beyond.length) {
      for (const square of left > 0 ? [...mines, ...beyond] : mines) suspects.add(square);
    }
  }

  place(0, []);
  return closed.filter((square) => !suspects.has(square)).map(({ x, y }) => [x, y]);
}

// A move as it is entered, square by square. It only follows the routes that the core has listed.
import type { Move, Square } from "../core/api";

export type Path = readonly Square[];

export interface Entry {
  /** The piece picked up, and the squares that it has landed on so far. */
  readonly path: Path;
  /** Different moves that end on the square asked for, between which the player must choose. */
  readonly choices: readonly Move[];
}

export const NO_ENTRY: Entry = { path: [], choices: [] };

export function entryFrom(square: Square): Entry {
  return { path: [square], choices: [] };
}

const beginsWith = (whole: Path, start: Path): boolean =>
  start.every((square, index) => whole[index] === square);

export function routesAlong(routes: readonly Move[], path: Path): Move[] {
  return routes.filter((route) => beginsWith(route.path, path));
}

/** Where the piece can land next, and where its longer captures end. */
export function targetsOf(
  routes: readonly Move[],
  { path }: Entry,
): Record<"next" | "ends", Set<Square | undefined>> {
  const open = path.length > 0 ? routesAlong(routes, path) : [];
  return {
    next: new Set(open.map((route) => route.path[path.length])),
    ends: new Set(open.map((route) => route.path.at(-1))),
  };
}

/** Takes the piece on to its next landing, or to the end of its move. Null if it cannot go there. */
export function advance(
  routes: readonly Move[],
  shorterPaths: readonly Path[],
  entry: Entry,
  square: Square,
): { move: Move } | { entry: Entry } | null {
  const path = [...entry.path, square];
  const [onward] = routesAlong(routes, path);
  if (onward) {
    return onward.path.length === path.length ? { move: onward } : { entry: { path, choices: [] } };
  }
  const mayBeMeant = (shorter: Path): boolean =>
    beginsWith(shorter, entry.path) && shorter.includes(square, entry.path.length);
  if (shorterPaths.some(mayBeMeant)) return null;
  const ending = routesAlong(routes, entry.path).filter((route) => route.path.at(-1) === square);
  const choices = [...new Map(ending.map((route) => [route.text, route])).values()];
  if (choices.length > 1) return { entry: { path: entry.path, choices } };
  return choices[0] ? { move: choices[0] } : null;
}

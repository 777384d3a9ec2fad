// The way through a game, which every screen shares: the place in it, and the steps from there.

import type { JSX } from "preact";
import { BoardTools } from "../board/BoardTools";
import { customs } from "../board/customs";
import type { Side } from "../core/api";
import { address, amend } from "../shell/address";
import { IconButton } from "../ui/buttons";
import { useKeys } from "../ui/hooks";
import { _ } from "../words";
import { forkOf, lineEnd, mainLineOf, mainPath, nodeAt } from "./tree";
import type { Cursor, Path, TreeNode } from "./tree";

export interface Walk extends Cursor {
  readonly node: TreeNode;
  readonly select: (path: Path) => void;
  readonly isFlipped: boolean;
  readonly flip: () => void;
}

/**
 * A path as it stands in the address: "12" is twelve plies down the main line, and "7.1.3" is
 * seven plies, then the first variation, then three plies more.
 */
export function placeOf(path: Path): string {
  const parts: number[] = [];
  let straight = 0;
  for (const index of path) {
    if (index > 0) parts.push(straight, index);
    straight = index > 0 ? 0 : straight + 1;
  }
  return [...parts, straight].join(".");
}

/** As much of the place as the tree has. */
export function pathAt(root: TreeNode, place: string | undefined): Path {
  const path: number[] = [];
  let node = root;
  for (const [order, part] of (place ?? "").split(".").map(Number).entries()) {
    const [index, plies] = order % 2 === 0 ? [0, part] : [part, 1];
    for (let ply = 0; ply < plies; ply++) {
      const child = node.children[index];
      if (!child) return path;
      path.push(index);
      node = child;
    }
  }
  return path;
}

/** The address has "1" for Black's side and "0" for White's, where that is not the usual one. */
export const flipParameter = (isFlipped: boolean, usual = customs.firstSide): string =>
  isFlipped === (usual === "black") ? "" : isFlipped ? "1" : "0";

function isBoardFlipped(usual: Side): boolean {
  const { flip } = address.value.parameters;
  return flip ? flip !== "0" : usual === "black";
}

/** For a board whose usual side is this. */
export const facing = (usual = customs.firstSide): Pick<Walk, "isFlipped" | "flip"> => ({
  isFlipped: isBoardFlipped(usual),
  flip: () => amend({ flip: flipParameter(!isBoardFlipped(usual), usual) }),
});

/** The walk that the address holds. */
export function walkOf(root: TreeNode, path = pathAt(root, address.value.parameters.at)): Walk {
  const select = (to: Path): void => amend({ at: to.length > 0 ? placeOf(to) : undefined });
  const node = nodeAt(root, path);
  return { root, path, node, select, ...facing() };
}

/** The buttons and the keys. */
export function Steps({ root, path, node, select, flip }: Walk): JSX.Element {
  const hasPrevious = path.length > 0;
  const hasNext = node.children.length > 0;
  const parent = path.slice(0, -1);
  const fork = forkOf(path);
  const first = (): void => select([]);
  const previous = (): void => select(parent);
  const next = (): void => select(hasNext ? [...path, 0] : path);
  const last = (): void => select(lineEnd(root, path));
  /** To the move of the main line that the variation stands in place of. */
  const leaveVariation = fork >= 0 && (() => select(mainPath(fork + 1)));

  function toSibling(step: number): void {
    const index = (path.at(-1) ?? 0) + step;
    if (hasPrevious && nodeAt(root, parent).children[index]) select([...parent, index]);
  }

  useKeys({
    Home: first,
    ArrowLeft: previous,
    ArrowRight: next,
    End: last,
    ArrowUp: () => toSibling(-1),
    ArrowDown: () => toSibling(1),
    Escape: leaveVariation,
    KeyF: flip,
  });

  return (
    <div class="steps toolbar">
      <IconButton icon="flip" label={_("Flip the board")} onClick={flip} />
      <IconButton icon="first" label={_("To the start")} onClick={hasPrevious && first} />
      <IconButton icon="previous" label={_("Previous move")} onClick={hasPrevious && previous} />
      <IconButton icon="next" label={_("Next move")} onClick={hasNext && next} />
      <IconButton icon="last" label={_("To the end")} onClick={hasNext && last} />
      {mainLineOf(root).some(({ children }) => children.length > 1) && (
        <IconButton icon="return" label={_("Back to the game")} onClick={leaveVariation} />
      )}
      <BoardTools />
    </div>
  );
}

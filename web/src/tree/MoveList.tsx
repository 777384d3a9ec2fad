// The main line in two columns, broken by comments and by variations in running text.
import "./tree.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../words/gettext";
import { opensNumber, markOf, moveNumberOf, moveText, numberText } from "./label";
import { nodeAt, type Cursor, type Path, type TreeNode } from "./tree";

interface Props extends Cursor {
  readonly onSelect: (path: Path) => void;
  /** After the moves, such as the result. */
  readonly children?: ComponentChildren;
}

/** A path from its end, which a long game can share between its moves. */
type Trail = { readonly index: number; readonly before: Trail } | null;

function pathOf(trail: Trail): Path {
  const path: number[] = [];
  for (let step = trail; step; step = step.before) path.push(step.index);
  return path.reverse();
}

const MARK_CLASSES: Readonly<Record<string, string>> = {
  "!": "strong",
  "!!": "strong",
  "?!": "dubious",
  "?": "mistake",
  "??": "mistake",
};

type MoveView = (node: TreeNode, trail: Trail, content: ComponentChildren) => JSX.Element;

function variations(parent: TreeNode, before: Trail, moveView: MoveView): JSX.Element[] {
  return parent.children.slice(1).map((first, order) => {
    const parts: ComponentChildren[] = [
      first.preface && <span class="comment">{first.preface} </span>,
    ];
    let trail: Trail = { index: order + 1, before };
    let needsNumber = true;
    let above: TreeNode | undefined;
    for (let node: TreeNode | undefined = first; node; node = node.children[0]) {
      const number = node.move && (needsNumber || opensNumber(node)) ? `${numberText(node)} ` : "";
      const nested = above ? variations(above, trail.before, moveView) : [];
      parts.push(moveView(node, trail, number + moveText(node)), " ");
      if (node.comment) parts.push(<span class="comment">{node.comment} </span>);
      parts.push(...nested);
      needsNumber = nested.length > 0 || !!node.comment;
      trail = { index: 0, before: trail };
      above = node;
    }
    return (
      <div key={`variation ${order} ${moveText(first)}`} class="variation">
        {parts}
      </div>
    );
  });
}

function mainLine(root: TreeNode, moveView: MoveView): ComponentChildren[] {
  const cells: ComponentChildren[] = [];
  let trail: Trail = null;
  let isRowOpen = false;
  for (
    let [parent, node] = [root, root.children[0]];
    node;
    [parent, node] = [node, node.children[0]]
  ) {
    const branches = variations(parent, trail, moveView);
    trail = { index: 0, before: trail };
    if (node.preface) {
      cells.push(<div class="interlude comment">{node.preface}</div>);
      isRowOpen = false;
    }
    if (!node.move) {
      cells.push(<div class="interlude">{moveView(node, trail, moveText(node))}</div>);
    } else {
      if (!isRowOpen) cells.push(<span class="number">{moveNumberOf(node)}</span>);
      if (!isRowOpen && !opensNumber(node))
        cells.push(
          <span class="gap" aria-hidden="true">
            …
          </span>,
        );
      cells.push(moveView(node, trail, moveText(node)));
    }
    isRowOpen = !!node.move && opensNumber(node);
    if (node.comment || branches.length > 0) {
      cells.push(
        <div class="interlude">
          {node.comment && <p class="comment">{node.comment}</p>}
          {branches}
        </div>,
      );
      isRowOpen = false;
    }
  }
  return cells;
}

/** Scrolls the list alone: on a phone, `scrollIntoView` would take the board out of sight. */
function reveal(list: HTMLElement): void {
  const move = list.querySelector<HTMLElement>("[aria-current]");
  if (move && list.contains(document.activeElement)) move.focus({ preventScroll: true });
  const top = move?.offsetTop ?? 0;
  if (top < list.scrollTop + 30 || top > list.scrollTop + list.clientHeight - 90) {
    list.scrollTop = top - list.clientHeight / 2 + 15;
  }
}

export function MoveList({ root, path, onSelect, children }: Props): JSX.Element {
  const current = nodeAt(root, path);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // It is called at once, and again whenever a neighbour takes some of the list's room.
    const observer = new ResizeObserver(() => reveal(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [path.join(), !children]);

  // One stop for Tab: the arrow keys go through the moves.
  const tabStop = current === root ? root.children[0] : current;
  const moveView: MoveView = (node, trail, content) => (
    <button
      class={`move ${MARK_CLASSES[markOf(node)] ?? ""}`}
      aria-current={node === current ? "step" : undefined}
      tabIndex={node === tabStop ? 0 : -1}
      onClick={() => onSelect(pathOf(trail))}
    >
      {content}
    </button>
  );
  return (
    <div ref={list} class="move-list card" role="group" aria-label={_("Moves")}>
      <div class="main-line">
        {root.comment && <div class="interlude comment">{root.comment}</div>}
        {mainLine(root, moveView)}
      </div>
      {children}
    </div>
  );
}

// The analyses that the browser keeps, and the ways into a new one.
import { core, type Fen, type GameRecord, type MoveText, rules } from "../core/api";
import { go } from "../shell/address";
import { newId, shelf } from "../storage/shelf";
import { placeOf } from "../tree/place";
import { treeOf } from "../tree/record";
import { childOf, nodeAt, rootOf, type Notes, type Path, type TreeNode } from "../tree/tree";

export interface Analysis extends Pick<GameRecord, "tags" | "result"> {
  readonly root: TreeNode;
}

/** A node has a move, or else a position. Its parent comes before it, and the root first. */
interface StoredNode extends Notes {
  readonly parent?: number;
  readonly move?: MoveText;
  readonly fen?: Fen;
  readonly number?: number;
}

interface StoredAnalysis extends Omit<Analysis, "root"> {
  readonly nodes: readonly StoredNode[];
}

function pack({ root, tags, result }: Analysis): StoredAnalysis {
  const queue: [TreeNode, number?][] = [[root]];
  const nodes: StoredNode[] = [];
  for (const [node, parent] of queue) {
    const { children, move, fen, number, mark, comment, preface, glyphs, remarks } = node;
    const notes = { mark, comment, preface, glyphs, remarks } satisfies Record<
      keyof Notes,
      unknown
    >;
    for (const child of children) queue.push([child, nodes.length]);
    nodes.push({ parent, ...(move ? { move: move.text } : { fen, number }), ...notes });
  }
  return { tags, result, nodes };
}

function unpack({ nodes, tags, result }: StoredAnalysis): Analysis {
  const built: (TreeNode & { children: TreeNode[] })[] = [];
  for (const { parent = -1, move, fen = "", number, ...notes } of nodes) {
    const above = built[parent];
    const bare =
      above && move
        ? childOf(above, core.rules_parse_move(above.fen, move, false))
        : rootOf(core.rules_parse_position(fen).fen, rules.variant.firstSide, number);
    const node = { ...bare, ...notes, children: [] };
    above?.children.push(node);
    built.push(node);
  }
  if (!built[0]) throw new Error("an analysis without a position");
  return { root: built[0], tags: [...tags], result };
}

export const analyses = shelf("analysis", { version: 1, pack, unpack });

export function blankAnalysis(fen: Fen): Analysis {
  return { root: rootOf(fen, rules.variant.firstSide), tags: [], result: "*" };
}

/** Opens a copy of the game, with the engine beside it. */
export function openInAnalysis(record: GameRecord, path: Path = [], isFlipped = false): void {
  const id = newId();
  const root = treeOf(record);
  analyses.put(id, { root, tags: record.tags, result: record.result });
  go("analyse", { id, at: placeOf(path), fen: nodeAt(root, path).fen, flip: isFlipped ? "1" : "" });
}

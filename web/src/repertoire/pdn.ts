// A repertoire as PDN: a game for each start, with the replies as variations.

import { SIDES, turnOf } from "../board/placement";
import { core, type Fen, Refusal, type Side, variant, writePdn } from "../core/api";
import { breathe } from "../core/turns";
import { listGames, noGame } from "../files/reading";
import { ownMarkOf, tagOf } from "../game/labels";
import { recordOf, treeOf } from "../game/record";
import { childOf, rootOf, type TreeNode } from "../game/tree";
import { _, figure } from "../words";
import { emptyRepertoire, forcedAt, keyOf, pickAt, repliesAt, type Repertoire } from "./repertoire";
import { entriesOf, valueAt, withEntries } from "./stamped";

/** A position that comes again has the player's move, and nothing after it. */
function grown(repertoire: Repertoire, node: TreeNode, seen: Set<Fen>): TreeNode {
  const { fen } = node;
  if (turnOf(fen) !== repertoire.side) {
    const replies = seen.has(fen) ? [] : repliesAt(repertoire, fen);
    seen.add(fen);
    const children = replies.map((move) => grown(repertoire, childOf(node, move), seen));
    return { ...node, children: children.filter((child) => child.children.length > 0) };
  }
  const pick = pickAt(repertoire, fen);
  const move = pick ?? forcedAt(fen);
  if (!move) return node;
  const comment = valueAt(repertoire.notes, keyOf(fen, move)) ?? undefined;
  const child = grown(repertoire, { ...childOf(node, move), comment }, seen);
  return pick || child.children.length > 0 ? { ...node, children: [child] } : node;
}

/** It throws a Refusal if a start's tree is too large for one game. */
export function pdnOfRepertoire(repertoire: Repertoire, name: string): string[] {
  return entriesOf(repertoire.starts).map(([fen, code]) => {
    const root = grown(repertoire, rootOf(fen, variant().firstSide), new Set());
    const tags: [string, string][] = [
      ["Event", name],
      ["Orientation", repertoire.side],
    ];
    if (code) tags.push(["Ballot", code]);
    return writePdn(recordOf(root, { tags, result: "*" }));
  });
}

export interface Trees {
  readonly games: readonly { readonly root: TreeNode; readonly code: string }[];
  /** If the file says. */
  readonly side: Side | undefined;
  /** Of the games that could not be read. */
  readonly faults: readonly string[];
}

const isForced = ({ fen, children }: TreeNode): boolean =>
  children.some(({ move }) => move?.captured.length) && !!forcedAt(fen);

/**
 * A tree of `ganymede prepare` ends in samples of play, whose moves nobody has weighed. Those that
 * it has rated are at the root, or marked, or have others beside them. Only they and the answers to
 * them stay, with whatever is forced in between.
 */
function withoutSamples(node: TreeNode, isAnswerDue: boolean): TreeNode {
  const children = node.children.flatMap((child) => {
    const isRated = !node.move || node.children.length > 1 || !!ownMarkOf(child);
    const kept = withoutSamples(child, isRated || (isAnswerDue && isForced(node)));
    return isRated || isAnswerDue || kept.children.length > 0 ? kept : [];
  });
  return { ...node, children };
}

/** It rejects with a Refusal. */
export async function readTrees(text: string): Promise<Trees> {
  const listed = await listGames(text);
  const faults = listed.flatMap(({ fault }) => fault ?? []);
  const sound = listed.filter(({ fault }) => !fault);
  if (!sound[0]) throw noGame(faults[0]);
  const games = [];
  for (const game of sound) {
    const root = treeOf(core.read_first_game(game.pdn));
    const isPrepared = tagOf(game, "generator") === "ganymede prepare";
    games.push({
      root: isPrepared ? withoutSamples(root, true) : root,
      code: tagOf(game, "ballot"),
    });
    await breathe();
  }
  const side = tagOf(sound[0], "orientation").toLowerCase();
  return { games, faults, side: SIDES.find((each) => each === side) };
}

const MOST_MOVES = 50_000;

const isPlayable = (node: TreeNode): boolean => !!node.move && !/^\?+$/.test(ownMarkOf(node));

/** The player's move is the first one that is not marked as bad. It throws a Refusal. */
export function repertoireOf({ games }: Trees, side: Side): Repertoire {
  const starts = new Map<Fen, string>();
  const picks = new Map<Fen, string>();
  const notes = new Map<string, string>();
  for (const { root, code } of games) {
    // A federation's list has some positions twice.
    const codes = new Set([...(starts.get(root.fen)?.split(", ") ?? []), ...code.split(", ")]);
    starts.set(root.fen, [...codes].filter(Boolean).join(", "));
    const waiting = [root];
    for (let node; (node = waiting.pop());) {
      const { fen, children } = node;
      if (turnOf(fen) !== side || isForced(node)) {
        waiting.push(...children.filter(({ move }) => move).reverse());
        continue;
      }
      const text = picks.get(fen) ?? children.find(isPlayable)?.move?.text;
      const chosen = children.filter(({ move }) => move && move.text === text);
      if (text) picks.set(fen, text);
      for (const { move, comment } of chosen) {
        if (move && comment && !notes.has(keyOf(fen, move))) notes.set(keyOf(fen, move), comment);
      }
      waiting.push(...chosen.reverse());
    }
  }
  if (picks.size > MOST_MOVES)
    throw new Refusal(_("a repertoire holds up to {most} moves", { most: figure(MOST_MOVES) }));
  return {
    ...emptyRepertoire(side),
    starts: withEntries({}, [...starts]),
    picks: withEntries({}, [...picks]),
    notes: withEntries({}, [...notes]),
  };
}

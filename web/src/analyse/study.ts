// The open game and the place in it, and the ways to change them. Analyse and Review share it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { customs, sidesInOrder } from "../board/customs";
import { SIDES } from "../board/placement";
import type { Shape } from "../board/shapes";
import { pupils } from "../class/pupils";
import type { GameRecord, Move, Side } from "../core/api";
import { download } from "../files/controls";
import { ownSideOf, pdnOf, recordOfWhole, type WholeGame } from "../game/game";
import { withHeading, withRoot, withTries } from "../game/game";
import { games } from "../game/games";
import { addFindings, noteEdit, travel, type Version, waysFrom } from "../game/history";
import { type Heading, moveName, tagOf } from "../game/labels";
import type { OpenGame } from "../game/open";
import { prunedWithLines } from "../game/reviewed";
import { edited, nodeAt, nodesOf, pathTo, samePlace } from "../game/tree";
import type { Cursor, Kept, Notes, Path, TreeNode } from "../game/tree";
import { facing, flipParameter, pathAt, placeOf, type Walk } from "../game/walk";
import { address, amend, go, type Parameters } from "../shell/address";
import { complainIfRefused, dismiss, tell } from "../shell/messages";
import type { Action } from "../ui/buttons";
import { useKeys, useUndoKeys } from "../ui/hooks";
import { _ } from "../words";

export interface Study extends Walk {
  /** Undefined until the game is first changed. */
  readonly id: string | undefined;
  readonly game: WholeGame;
  /** In the library, if it has been given one. */
  readonly name: string;
  /** Follows the moves from the position on the board, and adds those that are new. */
  readonly play: (...moves: Move[]) => void;
  /** Stores a changed tree, and goes to the place in it. */
  readonly change: (cursor: Cursor) => void;
  /** Of the move on the board. Notes that follow each other with the same `run` are undone as one. */
  readonly note: (notes: Notes, run?: object) => void;
  readonly draw: (shapes: readonly Shape[]) => void;
  readonly keep: (kept: Kept) => void;
  readonly retag: (heading: Heading) => void;
  /** Deletes the move on the board and all after it. */
  readonly prune: Action;
  readonly undo: Action;
  readonly redo: Action;
  readonly record: () => GameRecord;
  /** All of the game, as a PDN file. */
  readonly download: () => void;
  /** Goes to the same game and place on another screen. */
  readonly showIn: (screen: string) => void;
}

/** The FEN makes the address a link to the position for someone who lacks the game. */
function placeParameters({ root, path }: Cursor): Parameters {
  return { at: path.length > 0 ? placeOf(path) : "", fen: nodeAt(root, path).fen };
}

const gameIn = ({ id, file, game }: Parameters): string => [id, file, game].join();

/** The address's. It follows its position when another tab, or a review, reorders the variations. */
function usePlace(root: TreeNode): Path {
  const { at, fen } = address.value.parameters;
  const shown = useRef<Cursor | null>(null);
  function find(): Path {
    const asked = pathAt(root, at);
    if (!at || !fen || nodeAt(root, asked).fen === fen) return asked;
    const before = shown.current;
    if (before && nodeAt(before.root, before.path).fen === fen) return samePlace(root, before);
    const node = nodesOf(root).find((each) => each.fen === fen);
    return node ? pathTo(root, node) : asked;
  }
  const path = find();
  shown.current = { root, path };
  const found = placeParameters({ root, path });
  useLayoutEffect(() => {
    if (at && (found.at !== at || found.fen !== fen)) amend(found);
  });
  return path;
}

function onlySide(game: Heading, fits: (player: string) => boolean): Side | undefined {
  const sides = SIDES.filter((side) => fits(tagOf(game, side)));
  return sides.length === 1 ? sides[0] : undefined;
}

const isPupil = (player: string): boolean =>
  pupils().some(({ name, spellings }) => name === player || spellings[player] === true);

/** The person's in a game against the engine, or else the one given, or else a pupil's. */
const usualSideOf = (game: WholeGame, side?: Side): Side =>
  ownSideOf(game) ??
  onlySide(game, (player) => !player.startsWith("Ganymede")) ??
  side ??
  onlySide(game, isPupil) ??
  customs.firstSide;

function fileNameOf(game: Heading, name: string): string {
  const players = sidesInOrder()
    .map((side) => tagOf(game, side))
    .filter(Boolean);
  return `${(players.join(" - ") || name.replace(/\.(pdn|txt)$/i, "") || "game").slice(0, 100)}.pdn`;
}

/** The side is the one to see the game from, if the game itself does not tell. */
export function useStudy(open: OpenGame, side?: Side): Study {
  const { id, save } = open;
  // The engine's findings alone are no reason to store a game. They wait for the first change.
  const [unsaved, setUnsaved] = useState<{ of: WholeGame; game: WholeGame }>();
  const game = unsaved?.of === open.game ? unsaved.game : open.game;
  const { root } = game;
  const path = usePlace(root);
  const node = nodeAt(root, path);
  const now: Version = { game, path };
  const view = facing(usualSideOf(game, side));
  const name = (id !== undefined && games.item(id)?.name) || "";

  const store = (to: Version): string =>
    save(to.game, placeParameters({ ...to.game, path: to.path }));

  function edit(to: Version, run?: object, from = now): string {
    dismiss(); // an offer to undo would no longer be of the last step
    const key = store(to);
    noteEdit(key, from, to, run);
    return key;
  }

  function change(cursor: Cursor, run?: object): void {
    if (cursor.root === root) amend(placeParameters(cursor));
    else edit({ game: withRoot(game, cursor.root), path: cursor.path }, run);
  }

  const note = (notes: Notes, run?: object): void =>
    change({ root: edited({ root, path }, notes), path }, run);

  function step(way: "undo" | "redo", key = id): void {
    const to = key === undefined ? undefined : travel(key, { game: open.latest(), path }, way);
    dismiss();
    if (to) store(to);
  }

  /** The message outlasts a visit to another game, whose last step it must not undo. */
  function prune(): void {
    const rest = prunedWithLines({ root, path });
    const key = edit({ game: withRoot(game, rest.root), path: rest.path });
    const { screen, parameters } = address.value;
    function undo(): void {
      if (gameIn(address.value.parameters) !== gameIn(parameters)) go(screen, parameters);
      step("undo", key);
    }
    const text = (): string => _("Deleted the line from {move}", { move: moveName(node) });
    tell(text, { label: _("Undo"), run: undo });
  }

  /** A review may have ended while the form was open. */
  function retag(heading: Heading): void {
    const latest = open.latest();
    const from = { game: latest, path: samePlace(latest.root, { root, path }) };
    edit({ ...from, game: withHeading(latest, heading) }, undefined, from);
  }

  function keep(kept: Kept): void {
    function added(latest: WholeGame): WholeGame {
      const place = { root: latest.root, path: samePlace(latest.root, { root, path }) };
      return place.path.length < path.length
        ? latest
        : { ...latest, root: edited(place, { kept }) };
    }
    if (id === undefined) setUnsaved({ of: open.game, game: added(game) });
    else addFindings(id, added, false);
  }

  function showIn(screen: string): void {
    const flip = flipParameter(view.isFlipped, usualSideOf(game));
    go(screen, { id: id ?? store(now), ...placeParameters({ root, path }), flip });
  }

  const ways = id === undefined ? undefined : waysFrom(id, now);
  const study: Study = {
    ...{ id, game, name, root, path, node, ...view, change, note, retag, keep, showIn },
    select: (to) => change({ root, path: to }),
    play: (...moves) => change(withTries(game, path, moves)),
    draw: (shapes) => note({ shapes: shapes.length > 0 ? shapes : undefined }),
    prune: path.length > 0 && prune,
    undo: ways?.canUndo && (() => step("undo")),
    redo: ways?.canRedo && (() => step("redo")),
    record: () => recordOfWhole(game),
    download: () => complainIfRefused(() => download(fileNameOf(game, name), [pdnOf(game)])),
  };
  useKeys({ Delete: study.prune, KeyU: study.undo });
  useUndoKeys(study.undo, study.redo);
  return study;
}

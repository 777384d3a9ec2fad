// Arrows and circles drawn by hand, and the commands that hold them in a PDN comment:
// "[%csl R18][%cal G2218,B2420]". Squares are written as numbers, which is what lidraughts reads.
// Names, as in "[%cal Gc3d4]", are read too.

import type { Square } from "../core/api";
import { NUMBERED, squareOf } from "./customs";

export const PEN_INKS = ["green", "red", "blue", "yellow"] as const;
export type PenInk = (typeof PEN_INKS)[number];

/** A circle ends where it begins. */
export interface Shape {
  readonly from: Square;
  readonly to: Square;
  readonly ink: PenInk;
}

export const isCircle = ({ from, to }: Shape): boolean => from === to;

const liesOn = (one: Shape, other: Shape): boolean =>
  one.from === other.from && one.to === other.to;

const withShape = (shapes: readonly Shape[], shape: Shape): Shape[] => [
  ...shapes.filter((old) => !liesOn(old, shape)),
  shape,
];

/** Drawing a shape again rubs it out, or in another ink changes its colour. */
export function afterStroke(shapes: readonly Shape[], stroke: Shape): Shape[] {
  const same = shapes.find((old) => liesOn(old, stroke) && old.ink === stroke.ink);
  return same ? shapes.filter((old) => old !== same) : withShape(shapes, stroke);
}

const letterOf = (ink: PenInk): string => ink.charAt(0).toUpperCase();
const numberOf = (square: Square): string => String(NUMBERED.indexOf(square) + 1).padStart(2, "0");

/** None for squares that this board lacks. */
function shapeOf(entry: string): Shape[] {
  const [, letter, first = "", second = first] =
    /^([a-z])([a-h]\d|\d\d?)([a-h]\d|\d\d)?$/.exec(entry.toLowerCase()) ?? [];
  const [from, to] = [squareOf(first), squareOf(second)];
  const ink = PEN_INKS.find((each) => letter && each.startsWith(letter)) ?? "blue";
  return from && to ? [{ from, to, ink }] : [];
}

const COMMAND = /\[%c(?:sl|al)\b([^[\]]*)\]/i;

export function splitComment(comment: string): { words: string; shapes: Shape[] } {
  // Words and the commands' contents alternate.
  const parts = comment.split(COMMAND);
  if (parts.length === 1) return { words: comment, shapes: [] };
  const words = parts.filter((_, index) => index % 2 === 0).map((part) => part.trim());
  const entries = parts.flatMap((part, index) => (index % 2 === 1 ? part.split(/[\s,]+/) : []));
  return {
    words: words.filter(Boolean).join(" "),
    shapes: entries.flatMap(shapeOf).reduce<Shape[]>(withShape, []),
  };
}

export function joinComment(words: string, shapes: readonly Shape[]): string {
  // A light square has no number. Only a file can have put a shape there.
  const entry = ({ from, to, ink }: Shape): string => {
    const ends = [...new Set([from, to])];
    return (
      letterOf(ink) +
      (ends.every((end) => NUMBERED.includes(end)) ? ends.map(numberOf) : ends).join("")
    );
  };
  const command = (name: string, listed: readonly Shape[]): string =>
    listed.length > 0 ? `[%${name} ${listed.map(entry).join()}]` : "";
  const arrows = shapes.filter((shape) => !isCircle(shape));
  const commands = command("csl", shapes.filter(isCircle)) + command("cal", arrows);
  return [words, commands].filter(Boolean).join(" ");
}

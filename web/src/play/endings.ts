// Endings to practise. The built-in tables cover them all, and a test holds each to its goal.
import type { Fen, Words } from "../core/types";
import { VARIANT } from "../core/variant";

type Endings = readonly { readonly fen: Fen; readonly name: Words }[];

const USUAL: Endings = [
  {
    fen: "W:Wa1,g1:Bf8",
    name: { en: "Win: two men against one", ru: "Выиграть: две против одной" },
  },
  {
    fen: "W:Wc5,e5:Bd8,h8",
    name: { en: "Win: two men against two", ru: "Выиграть: две против двух" },
  },
  {
    fen: "W:WKe1:Bb8,d8",
    name: { en: "Win: a king against two men", ru: "Выиграть: дамка против двух простых" },
  },
  {
    fen: "W:WKa1,Kc1,Kg1:BKb8",
    name: { en: "Win: three kings against one", ru: "Выиграть: три дамки против одной" },
  },
  {
    fen: "W:Wc1,d2:Ba7,h6",
    name: { en: "Draw: two men against two", ru: "Ничья: две против двух" },
  },
  {
    fen: "W:WKa1:BKa3,Kb8,Kf8",
    name: { en: "Draw: hold the long diagonal", ru: "Ничья: удержать большую дорогу" },
  },
];

const IN_GIVEAWAY: Endings = [
  {
    fen: "W:Wa1,g1:Bf8",
    name: { en: "Win: give two men to one", ru: "Выиграть: отдать две шашки одной" },
  },
  {
    fen: "W:Wc1,e1,g1:Bd8",
    name: { en: "Win: give three men to one", ru: "Выиграть: отдать три шашки одной" },
  },
  {
    fen: "W:Wc3,e3:Bb8,h8",
    name: { en: "Win: two men against two", ru: "Выиграть: две против двух" },
  },
  {
    fen: "W:WKe1:Bb8,d8",
    name: { en: "Win: give a king to two men", ru: "Выиграть: отдать дамку двум простым" },
  },
  {
    fen: "W:Wa1,c1:BKh6",
    name: { en: "Win: give two men to a king", ru: "Выиграть: отдать две простые дамке" },
  },
  {
    fen: "W:WKc1,Ke1:BKb8",
    name: { en: "Win: give two kings to one", ru: "Выиграть: отдать две дамки одной" },
  },
];

export const ENDINGS = VARIANT === "giveaway" ? IN_GIVEAWAY : USUAL;

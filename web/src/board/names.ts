import type { Side } from "../core/api";
import { _ } from "../words/gettext";
import type { Piece } from "./placement";

export const sideName = (side: Side): string => (side === "white" ? _("White") : _("Black"));

export const turnText = (side: Side): string =>
  side === "white" ? _("White to move") : _("Black to move");

export const pieceName = (piece: Piece): string =>
  ({ w: _("white man"), b: _("black man"), W: _("white king"), B: _("black king") })[piece];

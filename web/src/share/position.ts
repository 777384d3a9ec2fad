import { rules } from "../core/api";
import { parseAddress } from "../shell/address";

/** A position as it was passed on: a FEN, a Kallisto string or one of our links. */
export function parseShared(text: string): ReturnType<typeof rules.parsePosition> {
  // One of several links, or one in a game's note, is not all that the text holds.
  const isLink = text.split("#/").length <= 2 && !/[[{]/.test(text);
  const linked = isLink ? parseAddress(text.trim()).parameters.fen : undefined;
  return rules.parsePosition(linked ?? text.trim());
}

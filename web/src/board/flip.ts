// Which way up the board is, kept in the address.
import { address, amend } from "../shell/address";

export const isBoardFlipped = (): boolean => !!address.value.parameters.flip;

export const flipBoard = (): void => amend({ flip: isBoardFlipped() ? "" : "1" });

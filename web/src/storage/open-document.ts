import { batch } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { address, amend, type Parameters } from "../shell/address";
import { complain } from "../shell/messages";
import { _ } from "../words/gettext";
import { newId, type Shelf } from "./shelf";

export interface OpenDocument<T> {
  /** Undefined until a blank document is saved. */
  readonly id: string | undefined;
  readonly document: T;
  /** What is stored at this instant, which another tab may have changed. */
  readonly latest: () => T;
  /** Stores it, and amends the address in the same step. */
  readonly save: (document: T, parameters?: Parameters) => void;
}

/**
 * The document whose id is in the address, or else the blank one, which gets an id when it is
 * first saved. A bare address goes back to the last document, if that is worth resuming.
 */
export function useOpenDocument<T>(
  shelf: Shelf<T>,
  blank: T,
  isResumable: (document: T) => boolean,
): OpenDocument<T> {
  const { parameters } = address.value;
  const last = Object.keys(parameters).length === 0 ? shelf.entries()[0]?.id : undefined;
  const resumed = last === undefined ? null : shelf.get(last);
  const id = resumed && isResumable(resumed) ? last : parameters.id;
  const stored = (): T | null => (id === undefined ? null : shelf.get(id));

  useLayoutEffect(() => {
    if (id !== parameters.id) amend({ id });
    else if (id !== undefined && !stored() && !parameters.fen)
      complain(
        _("What this address names is not in this browser, or was saved by a later version."),
      );
  }, [id, parameters.id]);

  return {
    id,
    document: stored() ?? blank,
    latest: () => stored() ?? blank,
    save: (document, changes) =>
      batch(() => {
        // What cannot be read is never written over.
        const key = id !== undefined && stored() ? id : newId();
        shelf.put(key, document);
        if (changes || key !== id) amend({ ...changes, id: key });
      }),
  };
}

// What is too large for a shelf, such as a user's file. Other tabs do not hear of a change here, so
// give each value a card on a shelf.
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { ownName } from "./own-name";

export interface Vault<T> {
  /** Null if it is missing or from a later version, which is left as it is. */
  get(id: string): Promise<T | null>;
  /** False if the browser refuses. The value then lasts as long as the tab. */
  put(id: string, value: T): Promise<boolean>;
  remove(id: string): Promise<void>;
}

export function vault<T>(kind: string, version: number): Vault<T> {
  const unsaved = new Map<string, T>();
  let database: UseStore | undefined;

  /** A browser that blocks storage throws on every use of it. */
  async function attempt<R>(use: (store: UseStore) => Promise<R>): Promise<R | null> {
    try {
      return await use((database ??= createStore(`ganymede.${ownName(kind)}`, kind)));
    } catch {
      return null;
    }
  }

  return {
    async get(id) {
      const stored = await attempt((store) => get<{ version: number; value: T }>(id, store));
      return unsaved.get(id) ?? (stored?.version === version ? stored.value : null);
    },
    async put(id, value) {
      const isKept = (await attempt((store) => set(id, { version, value }, store))) !== null;
      if (isKept) unsaved.delete(id);
      else unsaved.set(id, value);
      return isKept;
    },
    async remove(id) {
      unsaved.delete(id);
      await attempt((store) => del(id, store));
    },
  };
}

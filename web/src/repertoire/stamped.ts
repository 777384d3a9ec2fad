// A table whose entries know when they were last set, so that two devices' changes can be merged.

/** Null is an entry that has been removed. The time is in milliseconds since 1970. */
export type Stamped<T> = Readonly<Record<string, readonly [value: T | null, time: number]>>;

export const valueAt = <T>(table: Stamped<T>, key: string): T | null => table[key]?.[0] ?? null;

export const entriesOf = <T>(table: Stamped<T>): [key: string, value: T][] =>
  Object.entries(table).flatMap(([key, [value]]) => (value === null ? [] : [[key, value]]));

/** A change is later than what it replaces, even if this device's clock is behind. */
export function withEntries<T>(
  table: Stamped<T>,
  entries: readonly (readonly [key: string, value: T | null])[],
): Stamped<T> {
  const changed = entries.filter(([key, value]) => valueAt(table, key) !== value);
  if (changed.length === 0) return table;
  const result = { ...table };
  for (const [key, value] of changed) {
    result[key] = [value, Math.max(Date.now(), (table[key]?.[1] ?? 0) + 1)];
  }
  return result;
}

/** Of each entry the later holds, whichever table it is in. */
export function merged<T>(one: Stamped<T>, other: Stamped<T>): Stamped<T> {
  const result = { ...one };
  for (const [key, entry] of Object.entries(other)) {
    const known = one[key];
    const lead = known ? entry[1] - known[1] : 1;
    if (lead > 0 || (lead === 0 && JSON.stringify(entry) > JSON.stringify(known)))
      result[key] = entry;
  }
  return result;
}

/** Throws unless it is such a table. */
export function checked<T>(table: Stamped<T>, isSound: (value: T) => boolean): Stamped<T> {
  const isEntry = ([value, time]: Stamped<T>[string]): boolean =>
    Number.isFinite(time) && (value === null || isSound(value));
  if (!Object.values(table).every(isEntry)) throw new TypeError("a damaged entry");
  return table;
}

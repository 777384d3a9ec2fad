import { rules } from "../core/api";

let prefix: string | undefined;

/** A name in the browser's storage, which all the games' pages share. The core must be loaded. */
export function ownName(name: string): string {
  prefix ??= rules.variant.isFirst ? "" : `${rules.variant.name}.`;
  return prefix + name;
}

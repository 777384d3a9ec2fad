// The games of this board. A page plays one, which web/scripts/page.js names in its head.

/** In the order of `Variant` in core/rules/variant.h. */
export const VARIANTS = ["russian", "brazilian", "pool", "giveaway"] as const;

export type Variant = (typeof VARIANTS)[number];

const named = document.querySelector<HTMLMetaElement>("meta[name=variant]")?.content;

export const VARIANT: Variant = VARIANTS.find((variant) => variant === named) ?? "russian";

/** A name in the browser's storage, which all the games' pages share. */
export const ownName = (name: string): string =>
  VARIANT === "russian" ? name : `${VARIANT}.${name}`;

import type { JSX } from "preact";
import { core, rules } from "../core/api";
import { _ } from "../words/gettext";

/** Only the hosted page has one. It lies at the top of the site, with a folder for each game. */
const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
export const isHosted = manifest !== null;

/** The page's game: a choice on the hosted board, and only a name in a single file. */
export function VariantChoice(): JSX.Element {
  const own = rules.variant;
  if (!manifest) return <span class="variant muted">{own.title}</span>;
  const variants = core.rules_variants();
  return (
    <select
      class="variant"
      aria-label={_("Rules")}
      onChange={({ currentTarget }) => {
        const folder = variants[currentTarget.selectedIndex]?.isFirst ? "." : currentTarget.value;
        currentTarget.value = own.name; // for when Back revives this page
        location.assign(new URL(`${folder}/`, manifest.href));
      }}
      value={own.name}
    >
      {variants.map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
}

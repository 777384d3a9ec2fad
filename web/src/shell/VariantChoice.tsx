import type { JSX } from "preact";
import { VARIANT, VARIANTS } from "../core/variant";
import { _ } from "../words/gettext";

/** Only the hosted page has one. It lies at the top of the site, with a folder for each game. */
const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
export const isHosted = manifest !== null;

/** The page's game: a choice on the hosted board, and only a name in a single file. */
export function VariantChoice(): JSX.Element {
  if (!manifest)
    return (
      <span class="variant muted">
        {
          {
            russian: _("Russian"),
            brazilian: _("Brazilian"),
            pool: _("Pool"),
            giveaway: _("Giveaway"),
          }[VARIANT]
        }
      </span>
    );
  return (
    <select
      class="variant"
      aria-label={_("Rules")}
      onChange={({ currentTarget }) => {
        const folder = currentTarget.value === "russian" ? "./" : `${currentTarget.value}/`;
        currentTarget.value = VARIANT; // for when Back revives this page
        location.assign(new URL(folder, manifest.href));
      }}
      value={VARIANT}
    >
      {VARIANTS.map((variant) => (
        <option key={variant} value={variant}>
          {
            {
              russian: _("Russian"),
              brazilian: _("Brazilian"),
              pool: _("Pool"),
              giveaway: _("Giveaway"),
            }[variant]
          }
        </option>
      ))}
    </select>
  );
}

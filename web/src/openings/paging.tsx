// A long list of starts: found by their codes, and shown a page at a time. The address keeps both.

import type { JSX } from "preact";
import type { NamedPosition } from "../core/api";
import { address, amend } from "../shell/address";
import { IconButton } from "../ui/buttons";
import { _ } from "../words";

export const ON_A_PAGE = 12;

/** A code may be moves, which people also write as "9-13, 22-17, 13-22". */
const plain = (code: string): string =>
  code
    .trim()
    .toLowerCase()
    .replace(/(\d)[x:](?=\d)|([–—-]\d+),/g, "$1$2-")
    .replace(/[\s–—-]+/g, "-");

/** "7" finds 7 and 7-II before 17. */
function matching(starts: readonly NamedPosition[], typed: string): readonly NamedPosition[] {
  const wanted = plain(typed);
  const rank = ({ name }: NamedPosition): number => {
    const code = plain(name);
    return [code === wanted, code.startsWith(`${wanted}-`), code.includes(wanted)].indexOf(true);
  };
  return wanted
    ? starts.filter((each) => rank(each) >= 0).sort((a, b) => rank(a) - rank(b))
    : starts;
}

interface Paging {
  readonly shown: readonly NamedPosition[];
  /** On all pages. */
  readonly found: number;
  readonly page: number;
  readonly pages: number;
}

export function pageOf(starts: readonly NamedPosition[]): Paging {
  const { q = "", page: asked } = address.value.parameters;
  const found = matching(starts, q);
  const pages = Math.max(1, Math.ceil(found.length / ON_A_PAGE));
  const page = Math.min(pages, Math.max(1, Math.floor(Number(asked)) || 1));
  const shown = found.slice((page - 1) * ON_A_PAGE, page * ON_A_PAGE);
  return { shown, found: found.length, page, pages };
}

export function CodeSearch(): JSX.Element {
  return (
    <input
      class="grow"
      type="search"
      aria-label={_("Code of a ballot")}
      placeholder={_("Code of a ballot")}
      spellcheck={false}
      value={address.value.parameters.q ?? ""}
      onInput={({ currentTarget }) => amend({ q: currentTarget.value, page: "" })}
    />
  );
}

export function Pages({ page, pages, status }: Paging & { status: string }): JSX.Element {
  const turn = (to: number): void => amend({ page: String(to) });
  return (
    <div class="bar">
      <span class="grow muted" role="status">
        {status}
      </span>
      <IconButton
        icon="previous"
        label={_("Previous page")}
        onClick={page > 1 && (() => turn(page - 1))}
      />
      <span class="small">{_("Page {page} of {count}", { page, count: pages })}</span>
      <IconButton
        icon="next"
        label={_("Next page")}
        onClick={page < pages && (() => turn(page + 1))}
      />
    </div>
  );
}

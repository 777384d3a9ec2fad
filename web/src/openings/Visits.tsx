// The games that reached the position.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openInAnalysis } from "../analyse/analyses";
import type { TreeView, Visit } from "../core/api";
import { mainPath } from "../report/annotated";
import { Opponents } from "../report/GameList";
import { occasionOf, resultOf } from "../report/labels";
import { address, amend } from "../shell/address";
import { complain } from "../shell/messages";
import { Button } from "../ui/Button";
import { _, ngettext } from "../words/gettext";
import type { Explorer, Query } from "./explorer";

const AT_FIRST = 10;

interface Props {
  readonly explorer: Explorer;
  readonly query: Query;
  readonly view: TreeView;
}

export function Visits({ explorer, query, view }: Props): JSX.Element {
  const [longer, setLonger] = useState<{ view: TreeView; visits: readonly Visit[] } | null>(null);
  const visits = longer?.view === view ? longer.visits : view.visits.slice(0, AT_FIRST);
  const showMore = (): void =>
    setLonger({ view, visits: [...visits, ...explorer.look(query, visits.length).visits] });

  function open(visit: Visit): void {
    const { panel, player, colour, flip } = address.value.parameters;
    const record = explorer.recordOf(visit);
    if (!record.ok) {
      complain(record.error);
      return;
    }
    openInAnalysis(record.value, mainPath(visit.plies), !!flip);
    amend({ panel, player, colour });
  }

  return (
    <>
      <ul class="tree-visits" aria-label={_("Games that reached this position")}>
        {visits.map((visit) => (
          <li key={visit.game}>
            <button class="clipped" onClick={() => open(visit)}>
              <span>
                <Opponents game={visit} />
              </span>
              <b>{resultOf(visit)}</b>
              <small class="muted">{occasionOf(visit)}</small>
              <small class="muted">{visit.next?.text}</small>
            </button>
          </li>
        ))}
      </ul>
      {visits.length < view.games.count && (
        <Button onClick={showMore}>
          {ngettext("More games ({n})", "More games ({n})", view.games.count - visits.length)}
        </Button>
      )}
    </>
  );
}

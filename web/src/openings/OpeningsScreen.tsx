// The tab of openings: repertoires, ballots, the book and an opponent.

import "./explorer.css";
import type { JSX } from "preact";
import { RepertoireList, RepertoirePage } from "../repertoire/RepertoireList";
import { repertoires } from "../repertoire/store";
import { address, linkTo } from "../shell/address";
import { _ } from "../words";
import { BallotList } from "./BallotList";
import { Opponent } from "./Opponent";

export function OpeningsScreen(): JSX.Element {
  const { id, view } = address.value.parameters;
  const open = view === "ballots" || view === "opponent" ? view : "";
  const section = (name: string, title: string): JSX.Element => (
    <a href={linkTo("openings", { view: name })} aria-current={name === open ? "page" : undefined}>
      {title}
    </a>
  );
  return (
    <div class="openings-page stack">
      <nav class="opening-sections" aria-label={_("Openings")}>
        {section("", _("Repertoires"))}
        {section("ballots", _("Ballots"))}
        <a href={linkTo("explorer")}>{_("Book")}</a>
        {section("opponent", _("Opponent"))}
      </nav>
      {open === "ballots" && <BallotList id={id && repertoires.has(id) ? id : undefined} />}
      {open === "opponent" && <Opponent />}
      {open === "" && (id ? <RepertoirePage key={id} id={id} /> : <RepertoireList />)}
    </div>
  );
}

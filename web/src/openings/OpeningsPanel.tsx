// The opening tree beside the analysis board.

import type { JSX } from "preact";
import type { Study } from "../analyse/study";
import { files } from "../library/files";
import { inHand } from "../library/importing";
import { Reading } from "../library/Reading";
import { useDrop } from "../ui/hooks";
import { addFiles, GameChoice } from "./GameChoice";
import { useOpeningGames } from "./games";
import { ExplorerLink, OpeningName, Tree } from "./Tree";

export function OpeningsPanel({ study }: { study: Study }): JSX.Element {
  const games = useOpeningGames();
  useDrop(addFiles);
  if (inHand.value) return <Reading />;
  const hasFiles = files.list().length > 0;
  return (
    <>
      {!hasFiles && <OpeningName walk={study} />}
      <GameChoice {...games} />
      {hasFiles ? <Tree study={study} games={games} /> : <ExplorerLink fen={study.node.fen} />}
    </>
  );
}

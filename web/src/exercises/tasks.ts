// What the pupil is told of an exercise, which is no more than its check has found.
import type { Task } from "../core/api";
import { _ } from "../words/gettext";
import type { Exercise } from "./exercise";

interface TaskWords {
  readonly ask: string;
  readonly howTo: string;
  /** For a last move that is not the solution's. */
  readonly ownFinish: string;
}

export function taskWords({ task = "unchecked" }: Exercise): TaskWords {
  const words: Record<Task, TaskWords> = {
    "only-win": {
      ask: _("Find the win."),
      howTo: _("Just one move wins. Play it, and the defence replies."),
      ownFinish: _("Your last move wins as well."),
    },
    win: {
      ask: _("Find the win."),
      howTo: _("More than one move may win. Play the solution's, and the defence replies."),
      ownFinish: _("Your last move wins as well."),
    },
    "only-draw": {
      ask: _("Find the draw."),
      howTo: _("Just one move holds. Play it, and the other side replies."),
      ownFinish: _("Your last move holds as well."),
    },
    unchecked: {
      ask: _("Find the move."),
      howTo: _("Play the solution's move, and the other side replies. It is not known to win."),
      ownFinish: _("Your last move is no worse."),
    },
  };
  return words[task];
}

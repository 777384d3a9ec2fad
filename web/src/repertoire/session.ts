// One sitting of a drill: the moves that are due, and then again those that were missed.

import { useState } from "preact/hooks";
import { today } from "../class/days";
import type { Fen, Move } from "../core/api";
import { afterAnswer, type Card, isDue } from "./leitner";
import { cardOf, keyOf, pickAt, type Question, questionsOf, type Repertoire } from "./repertoire";
import { withEntries } from "./stamped";
import { edit } from "./store";

const MOST_IN_A_SITTING = 20;

/** What has been learned comes before what is new, and if nothing is due, what will be soonest. */
function sittingOf(repertoire: Repertoire, start: Fen | undefined, isExtra: boolean): Question[] {
  const all = questionsOf(repertoire, start);
  const dayOf = (question: Question): string => cardOf(repertoire, question)?.due ?? "9";
  const wanted = all.filter((each) => isExtra || isDue(cardOf(repertoire, each), today()));
  wanted.sort((one, other) => dayOf(one).localeCompare(dayOf(other)));
  const chosen = new Set(wanted.slice(0, MOST_IN_A_SITTING));
  return all.filter((each) => chosen.has(each));
}

interface State {
  readonly queue: readonly Question[];
  readonly total: number;
  readonly missed: ReadonlySet<Question>;
  /** The first of the queue has been answered with this move, or with none. */
  readonly miss: { readonly move: Move | null } | null;
  /** The question before it. It has a card if it was answered right at once. */
  readonly last: { readonly question: Question; readonly card: Card | null } | null;
}

export interface Session extends State {
  readonly question: Question | undefined;
  /** Null asks to be shown the move. */
  readonly answer: (move: Move | null) => void;
  /** An extra sitting also takes moves that are not due. */
  readonly restart: (isExtra: boolean) => void;
}

export function useSession(id: string, repertoire: Repertoire, start: Fen | undefined): Session {
  function begun(isExtra: boolean): State {
    const queue = sittingOf(repertoire, start, isExtra);
    return { queue, total: queue.length, missed: new Set(), miss: null, last: null };
  }
  const [state, setState] = useState(() => begun(false));
  // Another tab may have changed a move since.
  const queue = state.queue.filter(
    ({ fen, answer }) => pickAt(repertoire, fen)?.text === answer.text,
  );
  const [question, ...rest] = queue;

  function grade(asked: Question, isRight: boolean): Card {
    const card = afterAnswer(cardOf(repertoire, asked), isRight, today());
    const key = keyOf(asked.fen, asked.answer);
    edit(id, (old) => ({ ...old, cards: withEntries(old.cards, [[key, card]]) }));
    return card;
  }

  function answer(move: Move | null): void {
    if (!question) return;
    const isRight = move?.text === question.answer.text;
    const card = state.miss ? null : grade(question, isRight);
    if (isRight)
      setState({
        ...state,
        queue: card ? rest : [...rest, question],
        miss: null,
        last: { question, card },
      });
    else setState({ ...state, missed: new Set(state.missed).add(question), miss: { move } });
  }

  return { ...state, queue, question, answer, restart: (isExtra) => setState(begun(isExtra)) };
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Fen, type Move, rules } from "../core/api";
import { dismiss, tell } from "../shell/messages";
import { useKeys } from "../ui/keys";
import { _ } from "../words/gettext";
import { explainRefusal } from "./PlayableBoard";

interface Props {
  readonly fen: Fen;
  readonly onMove: (move: Move) => void;
  /** Why no move may be made now. The field stays, so that it keeps the focus. */
  readonly hindrance?: string | null;
}

export function MoveInput({ fen, onMove, hindrance }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ KeyM: () => field.current?.focus() });

  function submit(event: Event): void {
    event.preventDefault();
    if (!field.current?.value.trim()) return;
    const move = rules.enteredMove(fen, field.current.value);
    if (hindrance) {
      tell(hindrance);
    } else if (move.ok) {
      field.current.value = "";
      dismiss();
      onMove(move.value);
    } else {
      field.current.select();
      explainRefusal(fen, field.current.value);
    }
  }

  return (
    <form class="field" onSubmit={submit}>
      <input
        ref={field}
        aria-label={_("Type a move")}
        placeholder={_("Type a move, such as {move}", { move: "c3-d4" })}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
        spellcheck={false}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
    </form>
  );
}

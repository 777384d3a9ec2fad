import { computed, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../words/gettext";
import { IconButton } from "./Button";

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

const openCount = signal(0);
export const isDialogOpen = computed(() => openCount.value > 0);

/** A press on the backdrop has the dialog for its target, but so has one on its scroll bar. */
function isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** Modal for as long as it is rendered. Back, or a link in it, closes it. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    if (!dialog) return;
    dialog.showModal();
    openCount.value++;
    // The focus stays inside when the control that had it goes.
    const watch = new MutationObserver(() => {
      if (!dialog.contains(document.activeElement)) dialog.focus({ preventScroll: true });
    });
    watch.observe(dialog, { childList: true, subtree: true });
    addEventListener("hashchange", onClose);
    return () => {
      removeEventListener("hashchange", onClose);
      watch.disconnect();
      openCount.value--;
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={element}
      tabIndex={-1}
      aria-labelledby={titleId}
      onCancel={onClose}
      onMouseDown={(event) => isOnBackdrop(event) && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={_("Close")} onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}

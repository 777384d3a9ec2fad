// A button changes the page, so the second half of a double click would land on whatever has come
// under the pointer: the next row's bin, or the button that closes an Undo. It is dropped.

const BUTTONS = ".button:not([data-repeats]), .icon-button:not([data-repeats]), a";

/** A mouse counts its own clicks, but not every phone counts taps. */
const DOUBLE_TAP_MILLIS = 500;
const DOUBLE_TAP_PIXELS = 30;

/** The last press that was let through, if it was on a button or around a dialog. */
let first: { readonly x: number; readonly y: number; readonly time: number } | null = null;
let isMouse = true;
let isDropping = false;

function isSecond({ detail, clientX, clientY, timeStamp }: MouseEvent): boolean {
  if (!first) return false;
  const isHasty =
    timeStamp - first.time < DOUBLE_TAP_MILLIS &&
    Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_PIXELS;
  return isMouse ? detail === 2 || (detail > 2 && isHasty) : isHasty;
}

const isOnButton = ({ target }: Event): boolean =>
  target instanceof Element && (target.closest(BUTTONS) !== null || target.matches("dialog"));

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onMouseDown(event: MouseEvent): void {
  isDropping = isSecond(event);
  if (isDropping) drop(event);
  else if (isOnButton(event)) first = { x: event.clientX, y: event.clientY, time: event.timeStamp };
  else first = null;
}

function onClick(event: MouseEvent): void {
  // A click from the keyboard has no count.
  if (isDropping && event.detail > 0) drop(event);
  isDropping = false;
}

/** A held Enter presses a button again and again. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && isOnButton(event)) drop(event);
}

const EARLY = { capture: true };
addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"), EARLY);
addEventListener("mousedown", onMouseDown, EARLY);
addEventListener("click", onClick, EARLY);
addEventListener("keydown", onKeyDown, EARLY);

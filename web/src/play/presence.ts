import { computed, signal } from "@preact/signals";
import { isDialogOpen } from "../ui/Dialog";

const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden));

/** Whether the person cannot see the board, or cannot reach it. */
export const isAway = computed(() => isHidden.value || isDialogOpen.value);

// Sets that were stored up to 1.7 have no tasks. They get them while they are open, and lose no
// exercise by it: one that fails its check stays, as "unchecked".
import { checkExercise, type Exercise } from "./exercise";
import { keepExercises, storedExercises } from "./sets";

const MILLIS_BETWEEN_SAVES = 1000;

export async function checkStoredSet(id: string, signal: AbortSignal): Promise<void> {
  const checked = new Map<string, Exercise>();

  async function keep(): Promise<void> {
    const stored = await storedExercises(id);
    if (!stored || signal.aborted) return;
    await keepExercises(
      id,
      stored.map((exercise) => checked.get(exercise.pdn) ?? exercise),
    );
  }

  const waiting = (await storedExercises(id))?.filter(({ task }) => !task) ?? [];
  let kept = 0;
  for (const exercise of waiting) {
    const result = await checkExercise(exercise, signal);
    if (!result) return;
    checked.set(exercise.pdn, result.ok ? result.value : { ...exercise, task: "unchecked" });
    if (performance.now() - kept > MILLIS_BETWEEN_SAVES || exercise === waiting.at(-1)) {
      await keep();
      kept = performance.now();
    }
  }
}

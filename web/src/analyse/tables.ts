// The folder of larger endgame tables. A browser forgets the files when the page closes.
import { signal } from "@preact/signals";
import { engine, type TableFolder } from "../core/api";

export const tableFolder = signal<TableFolder | null>(null);

export async function openTables(files: readonly File[]): Promise<void> {
  tableFolder.value = await engine.loadTables(files);
}

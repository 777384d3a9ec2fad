// Files of games that the user has picked, on whichever screen. Each function that gives null or
// false has told the user why.
import { complain } from "../shell/messages";
import { type FileTexts, readTexts } from "../text/encoding";
import { _ } from "../words/gettext";

export function cannotOpen(name: string, cause = _("it holds no game in PDN")): null {
  complain(_("Cannot open {name}: {cause}.", { name, cause }));
  return null;
}

export function fitIn(megabytes: number, name: string, files: readonly File[]): boolean {
  const fits = files.reduce((size, file) => size + file.size, 0) <= megabytes * 2 ** 20;
  if (!fits) cannotOpen(name, _("it is larger than {megabytes} MB", { megabytes }));
  return fits;
}

export async function readPicked(
  megabytes: number,
  name: string,
  files: readonly File[],
): Promise<FileTexts | null> {
  if (files.length === 0 || !fitIn(megabytes, name, files)) return null;
  const read = await readTexts(files);
  return typeof read === "string" ? cannotOpen(name, read) : read;
}

export const complainNotKept = (): void =>
  complain(_("The browser refuses to store this. Save it as PDN before you close the tab."));

export const complainMissing = (): void =>
  complain(_("This browser does not have that file. Open it again."));

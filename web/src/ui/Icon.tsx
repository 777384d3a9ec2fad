import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  close: "M6 6l12 12M18 6L6 18",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 6 0 0112 0c0 3.5-3.5 4.5-3.5 6.5z",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 010 10h-4",
  draw: "M5 9h14M5 15h14",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  stop: "M6 6h12v12H6z",
  flag: "M5 21V4M5 5c5-3 9 3 14 0v9c-5 3-9-3-14 0",
  plus: "M12 5v14M5 12h14",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  folder: "M3 5h6l2 3h10v11H3z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  up: "M12 20V5M6 11l6-6 6 6",
  check: "M5 12.5l5 5L19 7",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 000 10h4",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21a8 6 0 0116 0",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",
  return: "M5 3v18M19 19v-5a5 5 0 00-5-5H9M13 5L9 9l4 4",
  branch: "M12 21v-7L6 8V3M12 14l6-6V3M3 6l3-3 3 3M15 6l3-3 3 3",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

import { render } from "preact";
import { Diagram } from "../board/Diagram";
import type { Fen } from "../core/api";

/** A PNG of the position. */
export async function pictureOf(fen: Fen, isFlipped: boolean): Promise<Blob> {
  const holder = document.createDocumentFragment();
  render(<Diagram fen={fen} isFlipped={isFlipped} isFramed />, holder);
  const image = new Image();
  const drawing = new XMLSerializer().serializeToString(holder);
  image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

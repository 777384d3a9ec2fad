import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  readonly picksFolder?: boolean;
  readonly picksMany?: boolean;
  readonly onPick: (files: readonly [File, ...File[]]) => void;
  readonly children: ComponentChildren;
}

export function FileButton({ picksFolder, picksMany, onPick, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [first, ...rest] = currentTarget.files ?? [];
    currentTarget.value = ""; // or the same file could not be picked again
    if (first) onPick([first, ...rest]);
  }
  return (
    <>
      <Button icon="folder" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={picksMany}
        {...{ webkitdirectory: picksFolder }}
        onChange={onChange}
      />
    </>
  );
}

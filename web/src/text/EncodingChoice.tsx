import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { _ } from "../words/gettext";
import { chosenEncoding, standardName } from "./encoding";

const SUGGESTED = ["utf-8", "windows-1251", "windows-1252", "ibm866", "koi8-r", "utf-16le"];

/** Of the files that are opened next, on any screen. It takes any name that the browser knows. */
export function EncodingChoice(): JSX.Element {
  const list = useId();
  const name = chosenEncoding.value;
  return (
    <label class="encoding-choice small">
      <span class="muted">{_("Encoding")}</span>
      <input
        list={list}
        value={name}
        placeholder={_("automatic")}
        aria-invalid={name.trim() !== "" && standardName(name) === null}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        onInput={({ currentTarget }) => (chosenEncoding.value = currentTarget.value)}
      />
      <datalist id={list}>
        {SUGGESTED.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </label>
  );
}

import type { JSX } from "preact";
import { isStorageFailing } from "../storage/storage";
import { Button, IconButton } from "../ui/Button";
import { _ } from "../words/gettext";
import { announcements, dismiss, message, type Message } from "./messages";

function Toast({ kind, text, action }: Message): JSX.Element {
  const act = (): void => {
    dismiss();
    action?.run();
  };
  return (
    <div class={`toast ${kind}`}>
      <p>{typeof text === "string" ? text : text()}</p>
      {action && <Button onClick={act}>{action.label}</Button>}
      <IconButton icon="close" label={_("Close")} onClick={dismiss} />
    </div>
  );
}

export function MessageArea(): JSX.Element {
  const shown = message.value;
  return (
    <div class="messages">
      <div role="alert">
        {isStorageFailing.value && (
          <p class="toast error">
            {_(
              "The browser's storage is full or blocked, so your work will be gone when this tab closes. Save it as PDN, or delete old games.",
            )}
          </p>
        )}
        {shown?.kind === "error" && <Toast {...shown} />}
      </div>
      <div role="status">{shown?.kind === "notice" && <Toast {...shown} />}</div>
      <div role="log" class="unseen">
        {announcements.value.map(({ key, text }) => (
          <p key={key}>{text}</p>
        ))}
      </div>
    </div>
  );
}

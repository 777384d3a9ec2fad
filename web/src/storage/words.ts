import { translated } from "../words/language";

export const words = translated(
  {
    nothing: "Nothing is saved yet.",
    remove: "Delete",
    more: "Show more",
    missing: "What this address names is not in this browser, or was saved by a later version.",
  },
  {
    nothing: "Пока ничего не сохранено.",
    remove: "Удалить",
    more: "Показать ещё",
    missing: "По этому адресу в браузере ничего нет, или запись сделана более новой версией.",
  },
);

import { translated } from "../words/language";

export const words = translated(
  {
    screens: "Sections",
    variant: "Rules",
    variants: { russian: "Russian", brazilian: "Brazilian", pool: "Pool", giveaway: "Giveaway" },
    otherLanguage: "Русский",
    oldBrowser:
      "Ganymede could not start. It needs a browser with WebAssembly, from 2023 or later.",
    darkTheme: "Dark theme",
    lightTheme: "Light theme",
    notSaving:
      "The browser's storage is full or blocked, so your work will be gone when this tab closes. " +
      "Save it as PDN, or delete old games.",
  },
  {
    screens: "Разделы",
    variant: "Правила",
    variants: { russian: "Русские", brazilian: "Бразильские", pool: "Пул", giveaway: "Поддавки" },
    otherLanguage: "English",
    oldBrowser: "Ganymede не запустился. Нужен браузер с WebAssembly, не старше 2023 года.",
    darkTheme: "Тёмная тема",
    lightTheme: "Светлая тема",
    notSaving:
      "Хранилище браузера заполнено или запрещено: после закрытия вкладки работа пропадёт. " +
      "Сохраните её в PDN или удалите старые партии.",
  },
);

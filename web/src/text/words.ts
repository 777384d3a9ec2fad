import { translated } from "../words/language";

export const words = translated(
  {
    encoding: "Encoding",
    automatic: "automatic",
    unknown: (name: string) => `this browser knows no encoding "${name}"`,
    unreadable: "it is a folder, or the browser may not read it",
    notText: "it is not a text file, unless its encoding is to be given as utf-16le",
    guessed: (file: string, name: string) =>
      `The file ${file} is read as ${name}. If its letters are wrong, choose an encoding and open it again.`,
    lost: (file: string, name: string) =>
      `Some bytes of ${file} are not ${name}. To read them, choose an encoding and open it again.`,
  },
  {
    encoding: "Кодировка",
    automatic: "автоматически",
    unknown: (name) => `этот браузер не знает кодировки «${name}»`,
    unreadable: "это папка, или браузеру не разрешено чтение",
    notText: "это не текстовый файл, или нужно выбрать кодировку utf-16le",
    guessed: (file, name) =>
      `Файл «${file}» прочитан в кодировке ${name}. Если буквы неверны, выберите кодировку и откройте его снова.`,
    lost: (file, name) =>
      `Часть байтов файла «${file}» не в кодировке ${name}. Чтобы прочитать их, выберите кодировку и откройте его снова.`,
  },
);

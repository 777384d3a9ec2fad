// What --help prints.
#include "ganymede/russian/speech.h"

const Translation HELP_TRANSLATIONS[] = {
    // The program
    {"Usage: %s COMMAND [ARGUMENTS]", "Вызов: %s КОМАНДА [АРГУМЕНТЫ]"},
    {"Usage: %m", "Вызов: %m"},
    {"An engine for Russian, Brazilian, pool and giveaway draughts. Given PDN files in\n"
     "place of a command, it reviews their games and opens the report in the browser.",
     "Движок для русских и бразильских шашек, пула и поддавков. Если вместо команды\n"
     "указать файлы PDN, он разберёт партии и откроет отчёт в браузере."},
    {"\"%s COMMAND --help\" describes a command, and --version gives the version.",
     "Справка по команде: «%s КОМАНДА --help». Версия: --version."},
    {"ganymede board [--variant GAME]", "ganymede board [--variant ИГРА]"},
    {"russian, brazilian, pool or giveaway (russian)",
     "игра: russian, brazilian, pool или giveaway, то есть поддавки (russian)"},
    {"the game: russian, brazilian, pool or giveaway",
     "игра: russian, brazilian, pool или giveaway, то есть поддавки"},
    {"open the board in the browser", "открыть доску в браузере"},
    {"play a game in the terminal", "сыграть партию в терминале"},
    {"show the best lines of a position", "показать лучшие варианты в позиции"},
    {"prove the result of a position or a study", "доказать результат позиции или решить этюд"},
    {"speak UCI on standard input and output",
     "работать по протоколу UCI через стандартный ввод и вывод"},
    {"speak USI", "работать по протоколу USI"},
    {"speak Hub", "работать по протоколу Hub"},
    {"list the engine's options", "перечислить настройки движка"},
    {"find the mistakes in games, and write them as PDN and a report",
     "найти ошибки в партиях и записать разбор в PDN и в отчёт"},
    {"find exercises in games, and write them as PDN and a sheet",
     "найти в партиях задания и записать их в PDN и на лист для печати"},
    {"show what was played from a position, and with what results",
     "показать, как играли в позиции и с какими результатами"},
    {"replay the games of PDN files, and report the bad ones",
     "проверить запись партий в файлах PDN"},
    {"count move sequences, to check the rules",
     "сосчитать последовательности ходов, чтобы проверить правила"},
    {"build, verify or list the endgame tables",
     "построить, проверить или перечислить эндшпильные таблицы"},
    {"analyse and play a fixed set, for node counts and the speed",
     "измерить число узлов и скорость на постоянном наборе позиций"},

    // The values of flags
    {"FILE", "ФАЙЛ"},
    {"[FILE]", "[ФАЙЛ]"},
    {"FOLDER", "ПАПКА"},
    {"GAME", "ИГРА"},
    {"LIST", "СПИСОК"},
    {"M[+S]", "МИН[+СЕК]"},
    {"MOVES", "ХОДЫ"},
    {"NAME", "ИМЯ"},
    {"NAME=VALUE", "ИМЯ=ЗНАЧЕНИЕ"},
    {"OUT.pdn", "ИТОГ.pdn"},
    {"PLIES", "ПОЛУХОДЫ"},
    {"POSITION", "ПОЗИЦИЯ"},
    {"REPORT.html", "ОТЧЁТ.html"},
    {"SECONDS", "СЕКУНДЫ"},
    {"SHEET.html", "ЛИСТ.html"},
    {"SIDE", "ЦВЕТ"},

    // Flags of several commands
    {"set an engine option; \"ganymede options\" lists them",
     "настройка движка; их список даёт «ganymede options»"},
    {"play these first, such as \"c3-d4 b6-a5\"",
     "сначала сделать эти ходы, например \"c3-d4 b6-a5\""},
    {"the position, in place of the start", "позиция вместо начальной"},
    {"print a JSON object on each line", "выводить по объекту JSON в строке"},
    {"write PDN for CheckerBoard: square numbers, Windows-1251",
     "PDN для CheckerBoard: номера полей, Windows-1251"},
    {"of the input, such as CP1251, CP1252 or CP866 (detected)",
     "кодировка файлов: CP1251, CP1252, CP866... (определяется сама)"},
    {"moves analysed at once (default: all cores)",
     "сколько ходов анализировать сразу (по числу ядер)"},
    {"only games where a name contains this", "только партии игрока, в имени которого это есть"},
    {"the same in nodes, which is repeatable (default %s)",
     "то же в узлах, с повторяемым результатом (%s)"},

    // board
    {"Opens the board in the default browser, to play, analyse and review games with no network.",
     "Открывает доску в браузере. На ней можно играть, анализировать и разбирать\n"
     "партии без интернета."},

    // play
    {"ganymede play [FLAGS]", "ganymede play [КЛЮЧИ]"},
    {"Plays a game against you. However you leave, the game is saved as PDN.",
     "Играет с вами партию. Как бы вы ни вышли, партия сохранится в PDN."},
    {"yours: white, black or random (the side to move)",
     "ваш цвет: white, black или random (тот, чей ход)"},
    {"from 1 (weakest) to 9; 0 is full strength (0)",
     "уровень от 1 (слабейший) до 9; 0 — полная сила (0)"},
    {"play below level 1, so that a child can win",
     "играть слабее уровня 1, чтобы мог выиграть ребёнок"},
    {"minutes each, and seconds added a move, such as 5+3 (none)",
     "минуты на партию и секунды за ход, например 5+3 (без часов)"},
    {"the most for a reply (0.5, or by the clock)", "наибольшее время на ответ (0.5 или по часам)"},
    {"go on with a game saved as PDN", "продолжить партию, сохранённую в PDN"},
    {"Type a move (c3-d4, cd4, 22-18), a capture (d4:b6, or every landing square), or:",
     "Введите ход (c3-d4, cd4, 22-18), взятие (d4:b6 или весь путь шашки) или команду:"},
    {"suggest a move", "предложить ход"},
    {"list the legal moves", "перечислить возможные ходы"},
    {"take back your last move", "вернуть ваш последний ход"},
    {"turn the board round", "перевернуть доску"},
    {"show the board again, and its FEN", "снова показать доску и её FEN"},
    {"show or change the level; \"child\" is below 1",
     "узнать или сменить уровень; «детский» слабее первого"},
    {"give up the game", "признать поражение"},
    {"write the game as PDN", "записать партию в PDN"},
    {"save the game and leave", "сохранить партию и выйти"},

    // analyse
    {"ganymede analyse [FEN] [FLAGS]", "ganymede analyse [FEN] [КЛЮЧИ]"},
    {"Shows the best lines of a position, such as W:Wa1,Kc3:Bb6,d6, or of the start.\n"
     "With no limit it runs until Ctrl-C at a terminal, and for 3 seconds when piped.",
     "Показывает лучшие варианты в позиции, например W:Wa1,Kc3:Bb6,d6, или в начальной.\n"
     "Без ограничений думает до Ctrl-C, а если вывод перенаправлен, то 3 секунды."},
    {"how many of the best lines to show (3)", "сколько лучших вариантов показывать (3)"},
    {"stop after this time", "остановиться через это время"},
    {"stop at this depth", "остановиться на этой глубине"},
    {"stop after this many nodes", "остановиться после стольких узлов"},
    {"go on until interrupted, even when piped",
     "думать до прерывания, даже если вывод перенаправлен"},
    {"draw the board with Black at the bottom", "показать доску со стороны чёрных"},

    // solve
    {"ganymede solve FEN|FILE [FLAGS]", "ganymede solve FEN|ФАЙЛ [КЛЮЧИ]"},
    {"Proves a win, a draw or a loss, and gives every key move and the solution with its duals.\n"
     "What it cannot prove in time it calls unknown. A file is PDN, or a position on each line.",
     "Доказывает выигрыш, ничью или проигрыш, находит все решающие ходы и даёт решение\n"
     "с дуалями. Если доказать не успевает, результат остаётся неизвестным.\n"
     "В файле может быть PDN или по одной позиции в строке."},
    {"for each position (default 10)", "время на каждую позицию (10)"},
    {"the same in nodes, which gives repeatable results",
     "то же в узлах, с повторяемым результатом"},
    {"the size of the solution shown (100); 0 for just the keys",
     "сколько ходов решения показать (100); 0 — только первые"},
    {"the solutions as PDN; \"-\" is standard output", "решения в PDN; «-» — стандартный вывод"},

    // The protocols, options, perft and bench
    {"ganymede uci|usi|hub [--option NAME=VALUE]...",
     "ganymede uci|usi|hub [--option ИМЯ=ЗНАЧЕНИЕ]..."},
    {"Speaks that protocol on standard input and output. With no argument\n"
     "and a pipe for input, the first word that is read picks the protocol.",
     "Работает по этому протоколу через стандартный ввод и вывод. Если аргументов нет,\n"
     "а ввод перенаправлен, протокол выбирается по первому прочитанному слову."},
    {"Lists the engine's options and their defaults.",
     "Перечисляет настройки движка и их значения по умолчанию."},
    {"ganymede perft DEPTH [--fen FEN]", "ganymede perft ГЛУБИНА [--fen FEN]"},
    {"Counts the sequences of DEPTH plies: for each move, then the total.",
     "Считает последовательности полуходов такой длины: для каждого хода и всего."},
    {"ganymede bench [--depth N] [--option NAME=VALUE]...",
     "ganymede bench [--depth N] [--option ИМЯ=ЗНАЧЕНИЕ]..."},
    {"Analyses a fixed set of positions, and plays a game at each level: level 0 has the book\n"
     "and ambition. With one thread the node counts are the same on every machine, and change\n"
     "only when the search, the network or the play does.",
     "Анализирует постоянный набор позиций и играет по партии на каждом уровне; на\n"
     "уровне 0 — с дебютной книгой и игрой на победу. В один поток число узлов на всех\n"
     "компьютерах одинаково и меняется только вместе с перебором, нейросетью или игрой."},
    {"how deep to analyse (20); play goes three fifths as deep",
     "глубина анализа (20); в игре — три пятых от неё"},

    // annotate
    {"ganymede annotate FILE -o OUT.pdn [--html REPORT.html] [FLAGS]",
     "ganymede annotate ФАЙЛ -o ИТОГ.pdn [--html ОТЧЁТ.html] [КЛЮЧИ]"},
    {"Marks the inaccuracies, mistakes, blunders, missed wins and only moves in a PDN file,\n"
     "explains them, and adds the better lines. Each game is saved as soon as it is finished.",
     "Отмечает в файле PDN неточности, ошибки, грубые ошибки, упущенные выигрыши и\n"
     "единственные ходы, объясняет их и приводит лучшие варианты. Каждая партия\n"
     "сохраняется, как только разобрана."},
    {"the annotated games; \"-\" is standard output",
     "партии с комментариями; «-» — стандартный вывод"},
    {"a report to open in a browser", "отчёт, который открывается в браузере"},
    {"only these games, such as 1,4-6,10-", "только эти партии, например 1,4-6,10-"},
    {"the budget of a move; a doubtful one gets more",
     "время на ход; на сомнительный уйдёт больше"},
    {"of the comments and the report", "язык комментариев и отчёта"},

    // exercises
    {"ganymede exercises FILE... -o OUT.pdn [--html SHEET.html] [FLAGS]",
     "ganymede exercises ФАЙЛ... -o ИТОГ.pdn [--html ЛИСТ.html] [КЛЮЧИ]"},
    {"Finds the positions in the games where just one move wins, played or missed, and writes\n"
     "them with their solutions, the easiest first. Exercises in the input are checked and kept.",
     "Находит в партиях позиции, где выигрывает только один ход, сделанный или\n"
     "упущенный, и записывает их с решениями, от лёгких к трудным. Готовые задания\n"
     "из файлов проверяются и сохраняются."},
    {"the exercises; \"-\" is standard output", "задания; «-» — стандартный вывод"},
    {"a sheet to print on A4", "лист для печати на A4"},
    {"only wins that were missed in the game", "только выигрыши, упущенные в партии"},
    {"only this, such as combination or breakthrough",
     "только эта тема, например combination или breakthrough"},
    {"the least difficulty, from 1", "наименьшая трудность, от 1"},
    {"the greatest, up to 5", "наибольшая трудность, до 5"},
    {"stop at this many", "остановиться, найдя столько заданий"},
    {"for showing that no other move wins", "время на проверку того, что другого выигрыша нет"},
    {"of the comments and the sheet", "язык комментариев и листа"},

    // explore
    {"ganymede explore FILE... [--moves \"c3-d4 b6-a5\"] [FLAGS]",
     "ganymede explore ФАЙЛ... [--moves \"c3-d4 b6-a5\"] [КЛЮЧИ]"},
    {"Shows what was played from a position in the games of the PDN files, how often and with\n"
     "what results, and the games that reached it by any order of moves. The score is that of\n"
     "the side to move, or of the --player.",
     "Показывает, какие ходы делали в позиции в партиях из файлов PDN, как часто и с\n"
     "какими результатами, и сами партии, в том числе с перестановкой ходов. Очки\n"
     "считаются за того, чей ход, или за игрока из --player."},
    {"start here (default: the usual start)", "начать с этой позиции (с начальной)"},
    {"only those in which that player had this side", "только те, где он играл этим цветом"},
    {"how many of the games to list (default 10)", "сколько партий перечислить (10)"},
    {"of the headings and the openings' names", "язык заголовков и названий дебютов"},

    // check
    {"ganymede check FILE... [--encoding NAME]", "ganymede check ФАЙЛ... [--encoding ИМЯ]"},
    {"Replays every game of the PDN files (\"-\" is standard input) and prints for each, with\n"
     "tabs between: its number in the file, plies, final position, White, Black and result.\n"
     "Bad games are reported on standard error, and make the status 1.",
     "Разыгрывает все партии из файлов PDN («-» — стандартный ввод) и для каждой выводит\n"
     "через табуляцию номер в файле, число полуходов, конечную позицию, имена игроков\n"
     "и результат. О неверных партиях сообщает в поток ошибок и завершается с кодом 1."},

    // tables
    {"ganymede tables build|upgrade|verify|list [--pieces N] [NAME...]",
     "ganymede tables build|upgrade|verify|list [--pieces N] [ИМЯ...]"},
    {"Win, draw and loss tables for five to eight pieces, a file for each material.\n\n"
     "  build    solves the files that are missing or damaged, so it resumes where it stopped\n"
     "  upgrade  also replaces those of version 1 with files of half the size\n"
     "  verify   checks the checksums, each entry against its moves, and for false cycles\n"
     "  list     shows each file's stage and state; with --stage, only the names\n\n"
     "A NAME such as mkk-mm (a man and two kings against two men) picks one file.",
     "Таблицы выигрышей, ничьих и проигрышей для окончаний от пяти до восьми шашек,\n"
     "по файлу на каждое соотношение сил.\n\n"
     "  build    строит недостающие и повреждённые файлы, продолжая с места остановки\n"
     "  upgrade  вдобавок заменяет файлы версии 1 вдвое меньшими\n"
     "  verify   проверяет контрольные суммы, оценку каждой позиции и ложные циклы\n"
     "  list     показывает этап и состояние каждого файла; с --stage — только имена\n\n"
     "ИМЯ вроде mkk-mm (простая и две дамки против двух простых) выбирает один файл."},
    {"all tables of up to N pieces, from 5 to 8", "все таблицы до N шашек, от 5 до 8"},
    {"only one stage, 1 to 42, whose files can be built at the same time",
     "один этап, от 1 до 42; его файлы можно строить одновременно"},
    {"where the tables are (default: tables, or such as tables-pool)",
     "где лежат таблицы (tables; для других игр, например, tables-pool)"},
    {"how many to use (default: all cores)", "число потоков (по числу ядер)"},
    {"verify only N entries of each table (default from 7 pieces: 100000)",
     "проверить в таблице только N позиций (от 7 шашек: 100000)"},
    {"also build distances to conversion, to 6 pieces; verify only those",
     "строить и расстояния (до 6 шашек); проверять только их"},
    {"verify every entry, however many pieces", "проверить все позиции при любом числе шашек"},
    {NULL, NULL},
};

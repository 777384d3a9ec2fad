#include "review/sheet.h"

#include <string.h>

#include "base/numbers.h"
#include "notation/player_move.h"

enum { PER_PAGE = 12, SQUARE_SIZE = 10 };

static const char STYLE[] =
    "@page{size:A4;margin:12mm}\n"
    "body{width:186mm;margin:0 auto;background:#fff;color:#000;font:10pt/1.3 sans-serif}\n"
    "@media screen{section{margin:12mm 0}}\n"
    "section+section{break-before:page}\n"
    "header{display:flex;justify-content:space-between;align-items:baseline;margin-bottom:3mm}\n"
    "h1{margin:0;font-size:14pt}\n"
    ".diagrams{display:grid;grid-template-columns:repeat(3,52mm);justify-content:space-between}\n"
    "figure{height:64mm;margin:0;break-inside:avoid}\n"
    "figcaption{display:flex;gap:2mm;padding-left:4mm;font-size:9pt;white-space:nowrap}\n"
    "figcaption span{margin-left:auto}\n"
    "figure svg{display:block;width:52mm;height:52mm}\n"
    "figure p{height:0;margin:0 0 0 4mm;font-size:9pt}\n"
    "figure p small{float:right;font-size:7pt}\n"
    "figure hr{margin:4.5mm 0 0 4mm;border:0;border-top:.2mm solid}\n"
    "text{font-size:4px;text-anchor:middle}\n"
    ".answers{columns:2;column-gap:8mm;font-size:9pt}\n"
    ".answers p{margin:0 0 2.5mm;break-inside:avoid;overflow-wrap:anywhere}\n"
    ".answers span{white-space:nowrap}\n"
    "small{display:block}\n";

// Dark squares are hatched, as in books: any printer and any copier keeps lines.
static const char SHAPES[] =
    "<svg width='0' height='0' style='position:absolute'><defs>\n"
    "<path id='dark' d='M0 2.5l2.5-2.5M0 5l5-5M0 7.5l7.5-7.5M0 10l10-10M2.5 10l7.5-7.5M5 10l5-5"
    "M7.5 10l2.5-2.5' stroke='#000' stroke-width='.25'/>\n"
    "<g id='w'><circle cx='5' cy='5' r='4' fill='#fff' stroke='#000' stroke-width='.6'/></g>\n"
    "<g id='b'><circle cx='5' cy='5' r='4.3' fill='#000'/></g>\n"
    "<path id='crown' d='M2.9 6.8l-.6-3.3 1.6 1.3L5 2.6l1.1 2.2 1.6-1.3-.6 3.3z'/>\n"
    "<g id='W'><use href='#w'/><use href='#crown'/></g>\n"
    "<g id='B'><use href='#b'/><use href='#crown' fill='#fff'/></g>\n";

static const char *task_of(const Exercise *exercise) {
    return exercise->task == TASK_UNCHECKED   ? N_("Find the move")
           : exercise->task == TASK_ONLY_DRAW ? N_("Find the draw")
                                              : N_("Find the win");
}

// The task of all of them, if they have the same.
static const char *common_task(const Exercise *exercises, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(task_of(&exercises[i]), task_of(exercises)) != 0) {
            return N_("Find the move");
        }
    }
    return count > 0 ? task_of(exercises) : N_("Find the move");
}

static void write_text(FILE *file, const char *text) {
    for (; *text != '\0'; text++) {
        if (*text == '<' || *text == '>' || *text == '&') {
            fprintf(file, "&#%d;", *text);
        } else {
            fputc(*text, file);
        }
    }
}

static void write_shape(FILE *file, const char *name, Square square) {
    fprintf(file, "<use href='#%s' x='%d' y='%d'/>", name, file_of(square) * SQUARE_SIZE,
            (7 - rank_of(square)) * SQUARE_SIZE);
}

// The empty board, as this side sees it.
static void write_board(FILE *file, Side side) {
    fprintf(file,
            "<g id='%s'><path d='M0 0h80v80H0z' fill='none' stroke='#000' stroke-width='.7'/>",
            side_name(side));
    for (int square = 0; square < SQUARE_COUNT; square++) {
        write_shape(file, "dark", (Square)square);
    }
    for (int i = 0; i < 8; i++) {
        const int shown = side == WHITE ? i : 7 - i;
        fprintf(file, "<text x='%d' y='84.5'>%c</text><text x='-3' y='%d.5'>%c</text>",
                i * SQUARE_SIZE + 5, 'a' + shown, 76 - i * SQUARE_SIZE, '1' + shown);
    }
    fputs("</g>\n", file);
}

// It names its own task where the title does not.
static void write_diagram(FILE *file, const Exercise *exercise, int number, const char *task,
                          Language language) {
    static const char *const TURNS[] = {
        [WHITE] = N_("White to move"), [BLACK] = N_("Black to move")};
    static const char *const SHAPE_OF[] = {
        [WHITE_MAN] = "w", [BLACK_MAN] = "b", [WHITE_KING] = "W", [BLACK_KING] = "B"};
    const Position *position = &exercise->position;
    fprintf(file, "<figure><figcaption><b>%d</b>%s<span>", number,
            translate(language, TURNS[position->turn]));
    for (int i = 1; i <= MAX_DIFFICULTY; i++) {
        fputs(i <= exercise->difficulty ? "★" : "☆", file);
    }
    fprintf(file, "</span></figcaption>\n<svg viewBox='-6 -1 87 87'><use href='#%s'/>",
            side_name(position->turn));
    for (SquareSet pieces = ~empty_squares(position); pieces != 0;) {
        const Square square = set_take(&pieces);
        write_shape(file, SHAPE_OF[piece_on(position, square)],
                    position->turn == WHITE ? square : square_turned(square));
    }
    fputs("</svg>", file);
    if (position->variant != DEFAULT_VARIANT) {
        fprintf(file, "<p><small>%s</small></p>",
                translate(language, RULES[position->variant].short_title));
    }
    if (strcmp(task_of(exercise), task) != 0) {
        fprintf(file, "<p>%s:</p>",
                translate(language, exercise->task == TASK_ONLY_DRAW ? N_("Draw") : N_("Win")));
    }
    fputs("<hr></figure>\n", file);
}

// Numbered from 1, since the pupil has only the diagram.
static void write_answer(FILE *file, const Exercise *exercise, int number, Language language) {
    fprintf(file, "<p><b>%d. %s</b><br>", number,
            exercise->task == TASK_ONLY_DRAW ? translate(language, "Draw")
                                             : theme_name(exercise->explanation.theme, language));
    Position position = exercise->position;
    for (int i = 0; i < exercise->solution.length; i++) {
        const Move move = exercise->solution.moves[i];
        fputs("<span>", file);
        const int ply = first_ply(&exercise->position) + i;
        if (ply % 2 == 0 || i == 0) {
            fprintf(file, "%d%s ", move_number_of(ply), number_dots(ply));
        }
        fprintf(file, "%s%s</span> ", player_move(&position, move).text,
                i == 0 && has_only_key(exercise) ? "!" : "");
        position_play(&position, move);
    }
    char words[NOTE_SIZE];
    Text text = text_in(words, sizeof words);
    text_add_explanation(&text, &exercise->explanation, language);
    fprintf(file, "<i>%s</i><small>", words);
    write_text(file, exercise->source);
    if (exercise->was_missed) {
        fprintf(file, " (%s)", translate(language, "missed in the game"));
    }
    fputs("</small></p>\n", file);
}

bool write_sheet(FILE *file, const Exercise *exercises, int count, Language language) {
    const char *task = common_task(exercises, count);
    const char *title = translate(language, task);
    fprintf(file,
            "<!DOCTYPE html>\n<html lang='%s'><meta charset='utf-8'><title>%s</title>\n"
            "<style>\n%s</style>\n%s",
            CATALOGUES[language].tag, title, STYLE, SHAPES);
    write_board(file, WHITE);
    write_board(file, BLACK);
    fputs("</defs></svg>\n", file);
    for (int first = 0; first < count; first += PER_PAGE) {
        fprintf(file, "<section><header><h1>%s</h1>%s</header><div class='diagrams'>\n", title,
                translate(language, "Name ________________________ Date __________"));
        for (int i = first; i < min_int(first + PER_PAGE, count); i++) {
            write_diagram(file, &exercises[i], i + 1, task, language);
        }
        fputs("</div></section>\n", file);
    }
    fprintf(file, "<section><header><h1>%s</h1></header><div class='answers'>\n",
            translate(language, "Answers"));
    for (int i = 0; i < count; i++) {
        write_answer(file, &exercises[i], i + 1, language);
    }
    fputs("</div></section>\n</html>\n", file);
    return fflush(file) == 0 && !ferror(file);
}

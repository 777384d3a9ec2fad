#include "ganymede/solve/printing.h"

#include <inttypes.h>
#include <string.h>

#include "common/console_language.h"
#include "notation/fen.h"
#include "notation/player_move.h"
#include "pdn/cursor.h"
#include "solve/solution_record.h"
#include "verdict/line_text.h"

enum { ROW_WIDTH = 79, INDENT = 4, WRAP_INDENT = 2 };

typedef struct {
    int depth;
    int column; // 0 until the row has a word
} Row;

static void end_row(Row *row) {
    fputs(row->column > 0 ? "\n" : "", stdout);
    row->column = 0;
}

static void print_word(Row *row, const char *before, const char *word, int length,
                       const char *after) {
    const int width = (int)(strlen(before) + strlen(after)) + columns_of(word, (size_t)length);
    const bool wraps = row->column > 0 && row->column + 1 + width > ROW_WIDTH;
    if (wraps) {
        end_row(row);
    }
    const int gap = row->column > 0 ? 1 : row->depth * INDENT + wraps * WRAP_INDENT;
    printf("%*s%s%.*s%s", gap, "", before, length, word, after);
    row->column += gap + width;
}

static void print_words(Row *row, const char *opening, const char *text, const char *closing) {
    for (const char *word = text; *word != '\0';) {
        const int length = (int)strcspn(word, " ");
        const char *next = skip_spaces(word + length);
        print_word(row, word == text ? opening : "", word, length, *next == '\0' ? closing : "");
        word = next;
    }
}

static void print_move(Row *row, const PdnLine *line, const PdnItem *item) {
    char number[16] = "";
    if (line->ply % 2 == 0 || row->column == 0) {
        snprintf(number, sizeof number, "%d%s ", move_number_of(line->ply), number_dots(line->ply));
    }
    const MoveText move = player_move(&line->position, item->move);
    print_word(row, number, move.text, (int)strlen(move.text), item->mark);
}

void print_solution_record(const PdnGame *record) {
    PdnCursor cursor;
    pdn_cursor_start(&cursor, record);
    Row row = {0};
    for (int i = 0; i < record->item_count; i++) {
        const PdnItem *item = &record->items[i];
        if (item->kind == PDN_MOVE) {
            print_move(&row, pdn_cursor_line(&cursor), item);
        } else if (item->kind != PDN_COMMENT) {
            end_row(&row);
        } else if (i > 0) {
            print_words(&row, "(", pdn_string(record, item->text), ")");
        } else { // the verdict
            print_words(&row, "", pdn_string(record, item->text), "");
            end_row(&row);
            fputs(record->item_count > 1 ? "\n" : "", stdout);
        }
        pdn_cursor_pass(&cursor, item);
        row.depth = cursor.depth;
    }
    end_row(&row);
}

// No move or FEN holds a character that JSON would escape.
static void print_json_moves(const char *name, const Position *position, const MoveList *list) {
    printf(",\"%s\":[", name);
    for (int i = 0; i < list->count; i++) {
        printf("%s\"%s\"", i > 0 ? "," : "", player_move(position, list->moves[i]).text);
    }
    putchar(']');
}

static void print_json_branch(const Branch *tree, const Position *position, int index) {
    static const char *const ENDS[] = {[END_NO_MOVE] = "no_move",
                                       [END_TABLES] = "tables",
                                       [END_REPETITION] = "repetition",
                                       [END_TRANSPOSITION] = "transposition",
                                       [END_CUT] = "cut"};
    const Branch *branch = &tree[index];
    printf("\"move\":\"%s\"", player_move(position, branch->move).text);
    if (branch->role == BRANCH_SOLUTION) {
        MoveList list;
        list_siblings(tree, index, BRANCH_DUAL, &list);
        print_json_moves("duals", position, &list);
        list_siblings(tree, index, BRANCH_UNSETTLED, &list);
        print_json_moves("unsettled", position, &list);
    }
    if (branch->omitted > 0) {
        printf(",\"omitted\":%d", branch->omitted);
    }
    if (branch->end != END_NONE) {
        printf(",\"end\":\"%s\"", ENDS[branch->end]);
    }
}

// Nested only by variation, as in PDN, so that a long line does not overtax a parser.
static void print_json_line(const Branch *tree, Position position, int first, bool is_first_child) {
    putchar('[');
    for (int index = first; index != 0; index = tree[index].first_child, is_first_child = true) {
        fputs(index == first ? "{" : ",{", stdout);
        print_json_branch(tree, &position, index);
        bool has_variation = false;
        for (int at = tree[index].next_sibling; is_first_child && at != 0;
             at = tree[at].next_sibling) {
            if (has_line(&tree[at])) {
                fputs(has_variation ? "," : ",\"variations\":[", stdout);
                print_json_line(tree, position, at, false);
                has_variation = true;
            }
        }
        fputs(has_variation ? "]}" : "}", stdout);
        position_play(&position, tree[index].move);
    }
    putchar(']');
}

void print_solution_json(const Solution *solution, int64_t number, bool is_last) {
    static const char *const ENDS[] = {[SOLVE_COMPLETE] = "complete",
                                       [SOLVE_STOPPED] = "stopped",
                                       [SOLVE_OUT_OF_MEMORY] = "out_of_memory"};
    const Position *position = &solution->position;
    printf("{\"type\":\"%s\",\"number\":%" PRId64 ",\"fen\":\"%s\",\"result\":\"%s\"",
           is_last ? "result" : "info", number, fen_of(position).text,
           result_name(solution->result));
    print_json_moves("keys", position, &solution->keys);
    print_json_moves("unsettled", position, &solution->unsettled);
    printf(",\"at_least\":\"%s\",\"at_most\":\"%s\",\"nodes\":%" PRIu64 ",\"time_ms\":%" PRId64,
           result_name(solution->at_least), result_name(solution->at_most), solution->nodes,
           solution->elapsed / 1000);
    if (is_decisive(solution->result)) {
        printf(",\"timing\":\"%s\"", timing_name(solution->timing));
    }
    if (is_draw(solution->draw_rule)) {
        printf(",\"draw_rule\":\"%s\"", verdict_text(solution->draw_rule));
    }
    if (is_last) {
        printf(",\"status\":\"%s\",\"solution\":", ENDS[solution->end]);
        print_json_line(solution->tree, *position,
                        solution->tree_size > 0 ? solution->tree[0].first_child : 0, true);
    }
    puts("}");
}

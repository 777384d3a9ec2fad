#include "reports.h"

#include <stdlib.h>

Heard heard;

static void keep(char kept[256], const char *string) {
    CHECK(string != NULL && strlen(string) < 256);
    for (const char *c = string; *c != '\0'; c++) {
        CHECK(*c >= ' ' && *c <= '~');
    }
    memcpy(kept, string, strlen(string) + 1);
}

static void record(int depth, int speed, const char *current) {
    keep(heard.current, current);
    heard.thread = GetCurrentThreadId();
    const bool is_notice = current[0] == '\0';
    if (is_notice) {
        const size_t length = strlen(heard.notices);
        Text text = text_in(heard.notices + length, sizeof heard.notices - length);
        text_print(&text, "%s\n", heard.lines[0]);
        heard.notice_count++;
    } else {
        heard.speed = speed;
        heard.depth = depth;
        heard.count++;
    }
    void (*hook)(void) = is_notice ? heard.on_notice : heard.on_report;
    if (hook != NULL) {
        hook();
    }
}

void __stdcall record_plain(int score, int depth, int speed, char *pv, char *current) {
    heard.score = score;
    heard.line_count = 1;
    keep(heard.lines[0], pv);
    record(depth, speed, current);
}

static int number_in(const char *string) {
    int64_t number = 0;
    CHECK(parse_integer(string, &number));
    return (int)number;
}

void __stdcall record_rich(char *score, char *depth, char *speed, char **lines, char *current) {
    keep(heard.score_text, score);
    heard.score = strpbrk(score, "XD") != NULL ? INT16_MAX : 0;
    int count = 0;
    for (; lines[count][0] != '\0'; count++) {
        CHECK(count < COUNT_OF(heard.lines));
        keep(heard.lines[count], lines[count]);
    }
    heard.line_count = count;
    heard.rich_count++;
    record(number_in(depth), number_in(speed), current);
}

int legal_length(const char *line, Position position) {
    int plies = 0;
    MoveText word;
    for (int length = 0; sscanf(line, "%63s%n", word.text, &length) == 1; line += length, plies++) {
        Move move;
        CHECK(parse_kallisto_move(word.text, &position, &move, NULL));
        position_play(&position, move);
    }
    return plies;
}

static int wanted_depth;

static void stop_at_depth(void) {
    if (heard.depth >= wanted_depth || abs(heard.score) > 20000) {
        dll.EI_Stop();
    }
}

void analyse_to(int depth) {
    wanted_depth = depth;
    heard.on_report = stop_at_depth;
    dll.EI_Analyse();
    heard.on_report = NULL;
}

static void work(void *argument) {
    Worker *worker = argument;
    worker->id = GetCurrentThreadId();
    if (worker->thinks) {
        Text move = text_in(worker->move.text, sizeof worker->move.text);
        text_add(&move, dll.EI_Think());
    } else {
        dll.EI_Analyse();
    }
    worker->returned_at = clock_micros();
    worker->has_returned = true;
}

static void begin(Worker *worker, bool thinks) {
    const int reports_before = heard.count;
    *worker = (Worker){.thinks = thinks};
    worker->thread = thread_start(work, worker);
    CHECK(worker->thread != NULL);
    WAIT_UNTIL(heard.count > reports_before);
}

void begin_thinking(Worker *worker) {
    dll.EI_SetTime(100 * HOUR, HOUR);
    begin(worker, true);
}

void begin_analysis(Worker *worker) { begin(worker, false); }

void await(Worker *worker) { thread_join(worker->thread); }

void stop(void) { dll.EI_Stop(); }

StopCost stop_cost(void) {
    set_up(MIDDLEGAME);
    Worker worker;
    begin_thinking(&worker);
    Sleep(20);
    const Millis spent_before = work_millis() + waited_millis();
    const Micros stopped_at = clock_micros();
    dll.EI_Stop();
    await(&worker);
    accept_move(worker.move.text);
    return (StopCost){worker.returned_at - stopped_at,
                      work_millis() + waited_millis() - spent_before};
}

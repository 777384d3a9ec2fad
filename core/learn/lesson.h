// A game's lessons: those of rule_lessons.inc that fit its row, and then its own lessons.inc.
// If that begins with lessons on the rules, it stands alone.
#pragma once

#include "base/error.h"
#include "review/scored_line.h"

typedef enum { SECTION_RULES, SECTION_SHOTS, SECTION_ENDINGS } LessonSection;

// What a game's row may say. A step is left out of a game that lacks one that it needs.
enum {
    FLYING_KINGS = 1 << 0,
    BACKWARD_CAPTURES = 1 << 1,
    CROWNS_AT_ONCE = 1 << 2,
    CROWNS_AT_END = 1 << 3,
    FREE_CHOICE = 1 << 4,
    MAJORITY_RULE = 1 << 5,
    NO_MOVE_LOSES = 1 << 6,
    NO_MOVE_WINS = 1 << 7,
};

// What the pupil, who is to move, has to do.
typedef enum {
    GOAL_ANY_MOVE, // as many as the line has, or one
    GOAL_LINE,     // the line's moves, as the task spells them out
    GOAL_SHOT,     // find the line, which wins
    GOAL_WIN,      // in any way, to the end of the game
    GOAL_DRAW,     // likewise
} LessonGoal;

typedef struct {
    LessonGoal goal;
    const char *fen;   // or NULL for the start of a game
    const char *line;  // the moves of both sides, or NULL; it gives the hints and the replies
    const char *task;  // these three are to be translated
    const char *done;  // or NULL
    const char *wrong; // why another move of a GOAL_LINE will not do
    const char *marks; // squares to ring, such as "c3 e3" or "11 15", or NULL
    unsigned needs;
    bool is_at_limit; // the next move of a king draws, and the conclusion lists the other limits
} LessonStep;

enum { MAX_LESSON_STEPS = 6, MAX_OWN_LESSONS = 64, LESSON_TEXT_SIZE = 2048 };

typedef struct {
    const char *key; // progress is stored by this and each step's position
    LessonSection section;
    const char *title;                  // to be translated
    LessonStep steps[MAX_LESSON_STEPS]; // up to the first with no task
} Lesson;

static inline int step_count(const Lesson *lesson) {
    int count = 0;
    while (count < MAX_LESSON_STEPS && lesson->steps[count].task != NULL) {
        count++;
    }
    return count;
}

// With only the steps that fit the game, and never with none. False past the last.
bool lesson_at(Variant variant, int index, Lesson *lesson);

// A step, read by the rules of one game.
typedef struct {
    LessonStep step;
    Game start;
    ScoredLine line;
    SquareSet marks;
} Drill;

bool drill_of(Variant variant, const LessonStep *step, Drill *drill, Error *error);

// What the pupil reads after doing it, which may be nothing.
void text_add_conclusion(Text *text, const Drill *drill, Language language);

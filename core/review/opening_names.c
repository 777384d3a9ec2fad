#include "review/opening_names.h"

#include <string.h>

#include "notation/player_move.h"
#include "pdn/cursor.h"

// In the order of their moves.
const Opening OPENINGS[] = {
    {{"Bodyansky's Game", "Игра Бодянского"}, "a3-b4 b6-a5 b2-a3"},
    {{"Reversed City Game", "Обратная городская партия"},
     "c3-b4 f6-e5 e3-f4 g7-f6 b4-a5 f6-g5 b2-c3 g5:e3 d2:f4"},
    {{"Blind Game", "Слепая партия"}, "c3-b4 f6-e5 e3-f4 e7-f6 b4-a5 f6-g5 f2-e3 g5-h4 g1-f2"},
    {{"Reversed Stake", "Обратный кол"}, "c3-b4 f6-e5 g3-h4 e5-f4 e3:g5 h6:f4"},
    {{"Reversed Poke", "Обратный тычок"}, "c3-b4 f6-g5 b2-c3 g5-f4"},
    {{"Poke", "Тычок"}, "c3-b4 f6-g5 b4-c5"},
    {{"Blinder's Game", "Игра Блиндера"}, "c3-b4 f6-g5 d2-c3"},
    {{"Kosyak", "Косяк"}, "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 b6-c5 b4-a5 g5-h4 c3-b4 f6-g5"},
    {{"Reversed Kosyak", "Обратный косяк"}, "c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 f6-e5 a1-b2"},
    {{"Stake", "Кол"}, "c3-d4 b6-a5 d4-c5"},
    {{"Double Stake", "Двойной кол"},
     "c3-d4 b6-a5 d4-c5 d6:b4 a3:c5 f6-g5 b2-c3 g7-f6 g3-h4 g5-f4 e3:g5 h6:f4"},
    {{"New Opening", "Новое начало"}, "c3-d4 b6-c5 d4:b6 a7:c5"},
    {{"Exchange Game", "Отыгрыш"}, "c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 b6-a5 d4:b6 a5:c7"},
    {{"Exchange Game Declined", "Отказанный отыгрыш"},
     "c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 f6-e5 d4:f6 g7:e5"},
    {{"Old Game", "Старая партия"}, "c3-d4 d6-c5 b2-c3 e7-d6"},
    {{"City Game", "Городская партия"}, "c3-d4 d6-c5 b2-c3 f6-g5 c3-b4 g5-h4 b4:d6 e7:c5"},
    {{"City Game Declined", "Отказанная городская партия"},
     "c3-d4 d6-c5 d2-c3 f6-g5 g3-h4 g5-f4 e3:g5 h6:f4"},
    {{"Crossroads", "Перекрёсток"}, "c3-d4 d6-e5 b2-c3 e7-d6 e3-f4"},
    {{"Reversed Crossroads", "Обратный перекрёсток"}, "c3-d4 d6-e5 b2-c3 e7-d6 g3-h4"},
    {{"Fork", "Вилочка"}, "c3-d4 d6-e5 g3-f4"},
    {{"Romanychev's Game", "Игра Романычева"}, "c3-d4 f6-e5"},
    {{"Fatal Opening", "Гибельное начало"}, "c3-d4 f6-e5 d4:f6 g7:e5 a3-b4"},
    {{"Kogan's Game", "Игра Когана"}, "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 d6-e5 d4:f6 g7:e5"},
    {{"Kiev Defence", "Киевская защита"}, "c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 h6-g5"},
    {{"Medkov's Game", "Игра Медкова"}, "c3-d4 f6-g5 b2-c3 g7-f6 a1-b2 d6-c5 g3-h4"},
    {{"Leningrad Defence", "Ленинградская защита"}, "c3-d4 f6-g5 b2-c3 g7-f6 c3-b4 b6-a5 d4-c5"},
    {{"Ivashko's Opening", "Начало Ивашко"}, "c3-d4 f6-g5 d2-c3"},
    {{"Central Game", "Центральная партия"}, "c3-d4 f6-g5 g3-f4 g7-f6 b2-c3 h8-g7"},
    {{"Attack on g5", "Атака шашки g5"}, "c3-d4 f6-g5 g3-h4"},
    {{"Reversed Bodyansky's Game", "Обратная игра Бодянского"}, "c3-d4 h6-g5 g3-h4"},
    {{"Filippov's Game", "Игра Филиппова"}, "e3-d4"},
    {{"Shmulyan's Game", "Игра Шмульяна"}, "e3-f4 f6-g5 c3-b4"},
    {{"Bobrov's Game", "Игра Боброва"}, "e3-f4 f6-g5 d2-e3"},
    {{"Matasov-Petrov Game", "Игра Матасова — Петрова"}, "e3-f4 f6-g5 f4-e5 d6:f4 g3:e5"},
    {{"Reversed Fork", "Обратная вилочка"}, "g3-f4 f6-e5 c3-d4"},
    {{"Kaulen's Game", "Игра Каулена"}, "g3-f4 f6-e5 h2-g3"},
    {{"Petrov's Game", "Игра Петрова"}, "g3-h4 b6-a5"},
};

static Position position_named(const Opening *opening) {
    enum { MOVE_LENGTH = sizeof "c3-d4" - 1 };
    Position position = position_start(RUSSIAN);
    for (size_t at = 0; at < strlen(opening->moves); at += MOVE_LENGTH + 1) {
        MoveText word = {{0}};
        memcpy(word.text, opening->moves + at, MOVE_LENGTH);
        Move move;
        if (parse_player_move(word.text, &position, &move, NULL)) {
            position_play(&position, move);
        }
    }
    return position;
}

OpeningNames opening_names(void) {
    OpeningNames names;
    for (int i = 0; i < OPENING_COUNT; i++) {
        names.positions[i] = position_named(&OPENINGS[i]);
    }
    return names;
}

const Opening *opening_at(const OpeningNames *names, const Position *position) {
    for (int i = 0; i < OPENING_COUNT; i++) {
        if (position_equal(&names->positions[i], position)) {
            return &OPENINGS[i];
        }
    }
    return NULL;
}

const Opening *opening_of(const OpeningNames *names, const PdnGame *record, int plies) {
    const Opening *last = opening_at(names, &record->start);
    PdnCursor cursor;
    pdn_cursor_start(&cursor, record);
    for (int i = 0; i < record->item_count && cursor.main_plies < plies; i++) {
        pdn_cursor_pass(&cursor, &record->items[i]);
        const Opening *opening = opening_at(names, &cursor.lines[0].position);
        last = opening != NULL ? opening : last;
    }
    return last;
}

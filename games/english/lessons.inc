// All the lessons: those on the rules too, since here the pupil is Black and the squares have
// numbers. core/learn/lesson.h explains each field.

{"moves", SECTION_RULES, N_("How a man moves"), {
    {GOAL_ANY_MOVE, NULL, NULL,
     .task = N_("Your men are at the bottom. A man steps one square diagonally forward. Drag "
                "one of your front row, or tap it and then a square."),
     .done = N_("Black begins. The two sides move in turn, and always on the dark squares.")},
    {GOAL_LINE, "B:W21,22,23:B9,10,11", "11-15 22-17",
     .marks = "11 15",
     .task = N_("The dark squares are numbered from 1 to 32, beginning on Black's side. Move the "
                "man from 11 to 15."),
     .done = N_("That move is written 11-15."),
     .wrong = N_("That is another move. Each square has its number in a corner, and both squares "
                 "are ringed.")},
    {GOAL_LINE, "B:W32:B6", "6-9 32-27 9-13 27-23",
     .marks = "13",
     .task = N_("A man never steps back or sideways. Bring yours to 13."),
     .done = N_("A step cannot be undone, so think before each one."),
     .wrong = N_("From there the man can never reach 13.")},
}},

{"captures", SECTION_RULES, N_("Capturing"), {
    {GOAL_ANY_MOVE, "B:W18,32:B15", "15x22",
     .task = N_("To capture, jump over a neighbour of the other colour to the empty square "
                "behind it. Take the man on 18."),
     .done = N_("The captured man leaves the board. That move is written 15x22.")},
    {GOAL_ANY_MOVE, "B:W14,31,32:B2,3,4,10", "10x17",
     .task = N_("If you can capture, you must. Try any other move, and the board refuses it. "
                "Then find the capture.")},
    {GOAL_ANY_MOVE, "B:W11,19:B15", "15x24",
     .task = N_("A man captures only forwards. Two white men stand next to yours: take the one "
                "that you can."),
     .done = N_("The man on 11 was safe, because it had passed yours.")},
    {GOAL_LINE, "B:W18,29:B4,8,11", "11-15 18x11 8x15 29-25",
     .task = N_("Your opponent must capture too. Offer a man with 11-15, and then take back."),
     .done = N_("One man for one: that is an exchange."),
     .wrong = N_("That gives White nothing to take. Play 11-15.")},
}},

{"chains", SECTION_RULES, N_("Several in one move"), {
    {GOAL_ANY_MOVE, "B:W7,14,32:B3", "3x17",
     .task = N_("If a man lands where it can capture again, it must go on. Take two men in one "
                "move.")},
    {GOAL_ANY_MOVE, "B:W7,15,23,29:B2", "2x27",
     .task = N_("A capture may turn left or right after each jump. Take three men."),
     .done = N_("You may enter each jump, or only the last square.")},
}},

{"choice", SECTION_RULES, N_("A choice of captures"), {
    {GOAL_LINE, "B:W11,14,19,29:B4,8,9", "9x18 29-25",
     .task = N_("When there are several captures, you may choose any, even the smaller. You "
                "could take two men here. Take only one."),
     .done = N_("The choice is free, but a capture that you begin must be finished."),
     .wrong = N_("That is legal too. This time take the single man.")},
}},

{"kings", SECTION_RULES, N_("The king"), {
    {GOAL_ANY_MOVE, "B:W21:B24", "24-27 21-17 27-31",
     .task = N_("A man that reaches the far row becomes a king. Take yours there."),
     .done = N_("A king moves and captures both forwards and backwards.")},
    {GOAL_LINE, "B:W21:BK32", "32-27 21-17 27-23 17-13",
     .marks = "23",
     .task = N_("A king steps one square at a time, as a man does. Bring yours back to 23 in two "
                "moves."),
     .wrong = N_("That is a longer way. Go by 27.")},
    {GOAL_ANY_MOVE, "B:W18,19,29:BK22", "22x24",
     .task = N_("A king captures only a neighbour, but in any direction. Take two men: one "
                "backwards, and one forwards."),
     .done = N_("A man can capture a king like any other piece, so take care of yours.")},
}},

{"crowning", SECTION_RULES, N_("Crowning in a capture"), {
    {GOAL_ANY_MOVE, "B:W20,26:B23", "23x30",
     .task = N_("A capture that ends on the far row makes a king too. Take the man on 26.")},
    {GOAL_ANY_MOVE, "B:W26,27:B22", "22x31 27-23",
     .task = N_("Crowning ends the move. Take the man on 26, and see that the one on 27 is safe "
                "for now."),
     .done = N_("The new king can capture only from its next move.")},
}},

{"goal", SECTION_RULES, N_("How to win"), {
    {GOAL_ANY_MOVE, "B:W15,23:B11", "11x27",
     .task = N_("You win when your opponent has no move. The usual way is to take every piece. "
                "Do that.")},
    {GOAL_LINE, "B:W20:B11,12", "12-16",
     .task = N_("Blocking wins as well. Leave White without a move at once."),
     .done = N_("The white man can neither step nor jump."),
     .wrong = N_("White can still move. Close 16, with a man behind it so that it cannot be "
                 "jumped.")},
}},

{"draws", SECTION_RULES, N_("Draws"), {
    {GOAL_LINE, "B:WK32:BK3", "3-7 32-28 7-3 28-32 3-7 32-28 7-3 28-32",
     .marks = "3 7",
     .task = N_("The game is drawn when the same position stands for the third time. Move your "
                "king to 7 and back, twice."),
     .wrong = N_("That makes a new position. Keep to 3 and 7.")},
    {GOAL_LINE, "B:WK29,K30,K31,K32:B2,K3", "3-7",
     .is_at_limit = true,
     .task = N_("The game is also drawn when each side has made 40 moves with kings only, and "
                "nothing is captured. Here one more such move reaches that limit. Make the draw."),
     .done = N_("A man's move or a capture starts that count again."),
     .wrong = N_("A man's move starts the count again. Move the king.")},
}},

{"two-for-one", SECTION_SHOTS, N_("Two for one"), {
    {GOAL_SHOT, "B:W13,15:B1,6", "6-9 13x6 1x19",
     .task = N_("A shot gives men away to take more. White must capture, so you choose where "
                "the white man lands. Give one, and take two."),
     .done = N_("The capture put a white man in line with the other.")},
    {GOAL_SHOT, "B:W15,22,23:B1,6,13", "13-17 22x13 6-9 13x6 1x26",
     .task = N_("A man that is too far away can be fetched. Give two, one after the other, and "
                "take three."),
     .done = N_("Find the last capture first, and then the way to bring a man into it.")},
}},

{"breeches", SECTION_SHOTS, N_("The breeches"), {
    {GOAL_SHOT, "B:WK15,K22:BK1,K14", "14-18 22-26 18x11",
     .task = N_("Step with a king between two pieces on one diagonal. Each keeps the other from "
                "jumping you, and only one can get away."),
     .done = N_("You are a piece ahead, and here that is enough to win.")},
}},

{"fork", SECTION_SHOTS, N_("The fork"), {
    {GOAL_SHOT, "B:W18,19:B13,K26", "26-23 18-14 23x16",
     .task = N_("A man cannot strike back at a king that stands behind it. Attack both men at "
                "once, and win one."),
     .done = N_("An early king is strong because it gets behind the men.")},
}},

{"in-and-out", SECTION_SHOTS, N_("In and out"), {
    {GOAL_SHOT, "B:W11,18,27:B1,3,5", "3-7 11x2 1-6 2x9 5x32",
     .task = N_("Crowning ends a move. Let White jump into your back row, make the new king jump "
                "out again, and take three."),
     .done = N_("While the man was being crowned, you had a move to prepare its way out.")},
}},

{"opposition", SECTION_ENDINGS, N_("The opposition"), {
    {GOAL_WIN, "B:W30:B3", "3-7 30-25 7-10 25-21 10-14 21-17 14x21",
     .task = N_("When two men face each other with one square between them, the one that must "
                "move usually loses. Meet the white man in that way, and win.")},
    {GOAL_WIN, "B:WK22:BK11", "11-15 22-26 15-18 26-31 18-23 31-27 23x32",
     .task = N_("A king can be held in the same way at the edge. Keep it from the corner with 28 "
                "and 32, and win."),
     .done = N_("Players also call this having the move: it is the other side that runs out "
                "of safe steps.")},
}},

{"double-corner", SECTION_ENDINGS, N_("The double corner"), {
    {GOAL_DRAW, "B:WK10:BK9", "9-5 10-14 5-1 14-10 1-5 10-14 5-1 14-10 1-5",
     .marks = "1 5",
     .task = N_("A corner with two dark squares is a refuge: one king cannot close both. Go "
                "there, and hold the draw."),
     .done = N_("The other double corner is 28 and 32.")},
}},

{"two-kings", SECTION_ENDINGS, N_("Two kings against one"), {
    {GOAL_WIN, "B:WK32:BK19,K23",
     "19-24 32-28 23-19 28-32 24-28 32-27 28-32 27-31 19-15 31-26 15-18 26-31 18-22 31-27 32x23",
     .marks = "28 32",
     .task = N_("Two kings beat one even in the double corner. Enter the corner with one king to "
                "drive it out, and hold it at the edge with the other.")},
}},

{"three-kings", SECTION_ENDINGS, N_("Three kings against two"), {
    {GOAL_SHOT, "B:WK5,K28:BK10,K15,K19", "19-24 28x19 15x24",
     .task = N_("With a king more, exchange: two against one is the easier win. Force that at "
                "once.")},
    {GOAL_WIN, "B:WK5,K27:BK10,K15,K19", NULL,
     .task = N_("White will avoid the exchange, with a king at each double corner. Keep your "
                "kings close together, press until you can force it, and win.")},
}},

{"first-position", SECTION_ENDINGS, N_("First Position"), {
    {GOAL_WIN, "B:W13,K14:BK1,K15", "1-5 14-17 15-10 17-22 10-14",
     .task = N_("White's king is out of the double corner, and the man is on 13. Stop the man "
                "with one king, chase the king with the other, and win.")},
    {GOAL_WIN, "B:W21,K5:BK6,K10", NULL,
     .task = N_("Now the whole ending. Drive the king out of the double corner, and leave it no "
                "safe move, so that the man must come forward. Then win as before."),
     .done = N_("Many games come down to this ending. The two kings win it only if they have "
                "the opposition.")},
}},

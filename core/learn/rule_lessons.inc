// The lessons on the rules, for every game that has none of its own. The pupil is White, and the
// squares have names. Each step says what it needs of a game's row.
// Black keeps a spare man, since the end of a game means another thing in giveaway.

{"moves", SECTION_RULES, N_("How a man moves"), {
    {GOAL_ANY_MOVE, NULL, NULL,
     .task = N_("Your men are at the bottom. A man steps one square diagonally forward. Drag "
                "one of your front row, or tap it and then a square."),
     .done = N_("The two sides move in turn, and always on the dark squares.")},
    {GOAL_LINE, "W:Wc3,e3,g3:Bb6,d6,f6", "c3-d4 b6-a5",
     .marks = "c3 d4",
     .task = N_("A square is named by the letter of its column and the number of its row. Move "
                "the man from c3 to d4."),
     .done = N_("That move is written c3-d4."),
     .wrong = N_("That is another move. The letters and numbers are along the edges of the "
                 "board, and both squares are ringed.")},
    {GOAL_LINE, "W:Wf2:Bb8", "f2-g3 b8-c7 g3-h4 c7-d6",
     .marks = "h4",
     .task = N_("A man never steps back or sideways. Bring yours to h4."),
     .done = N_("A step cannot be undone, so think before each one."),
     .wrong = N_("From there the man can never reach h4.")},
}},

{"captures", SECTION_RULES, N_("Capturing"), {
    {GOAL_ANY_MOVE, "W:Wd4:Bb8,e5", "d4:f6",
     .task = N_("To capture, jump over a neighbour of the other colour to the empty square "
                "behind it. Take the man on e5."),
     .done = N_("The captured man leaves the board.")},
    {GOAL_ANY_MOVE, "W:Wa1,c1,e1,e3:Bb8,d8,f4", "e3:g5",
     .task = N_("If you can capture, you must. Try any other move, and the board refuses it. "
                "Then find the capture.")},
    {GOAL_ANY_MOVE, "W:We5:Bb8,d4", "e5:c3",
     .needs = BACKWARD_CAPTURES,
     .task = N_("A man cannot step backwards, but it does capture backwards. Take the man "
                "behind yours."),
     .done = N_("A backward capture is as compulsory as any other.")},
    {GOAL_LINE, "W:Wa1,b2,c3:Bh8,e5", "c3-d4 e5:c3 b2:d4 h8-g7",
     .task = N_("Your opponent must capture too. Offer a man with c3-d4, and then take back."),
     .done = N_("One man for one: that is an exchange."),
     .wrong = N_("That gives Black nothing to take. Play c3-d4.")},
}},

{"chains", SECTION_RULES, N_("Several in one move"), {
    {GOAL_ANY_MOVE, "W:Wc1:Bb8,d2,f4", "c1:g5",
     .task = N_("If a man lands where it can capture again, it must go on. Take two men in one "
                "move.")},
    {GOAL_ANY_MOVE, "W:Wa3:Bb8,b4,d6,f6,f4", "a3:e3",
     .needs = BACKWARD_CAPTURES,
     .task = N_("A capture may turn after each jump, backwards too. Take four men."),
     .done = N_("You may enter each jump, or only the last square.")},
}},

{"choice", SECTION_RULES, N_("A choice of captures"), {
    {GOAL_LINE, "W:Wa1,b2,g3:Bh8,c3,c5,f4", "g3:e5 h8-g7",
     .needs = FREE_CHOICE,
     .task = N_("When there are several captures, you may choose any, even the smaller. You "
                "could take two men here. Take only one."),
     .done = N_("The choice is free, but a capture that you begin must be finished."),
     .wrong = N_("That is legal too. This time take the single man.")},
}},

{"kings", SECTION_RULES, N_("The king"), {
    {GOAL_ANY_MOVE, "W:Wb6:Bh6", "b6-c7 h6-g5 c7-d8",
     .task = N_("A man that reaches the far row becomes a king. Take yours there."),
     .done = N_("A king moves and captures both forwards and backwards.")},
    {GOAL_LINE, "W:WKb8:Bh8", "b8-h2 h8-g7",
     .marks = "h2", .needs = FLYING_KINGS,
     .task = N_("A king flies: it goes any distance along a free diagonal. Reach h2 in one "
                "move."),
     .wrong = N_("A king may stop there, but this time go all the way to h2.")},
    {GOAL_ANY_MOVE, "W:WKa1:Ba7,d4", "a1:f6",
     .needs = FLYING_KINGS,
     .task = N_("A king captures from afar, and lands on any free square behind its victim. "
                "Take the man on d4."),
     .done = N_("Nothing can jump two pieces that stand next to each other, or one of its own.")},
    {GOAL_ANY_MOVE, "W:WKa1:Ba7,c3,g5", "a1:h4",
     .needs = FLYING_KINGS,
     .task = N_("If the king can go on capturing from some square behind its victim, it must "
                "land there. Take two men.")},
}},

{"majority", SECTION_RULES, N_("The majority rule"), {
    {GOAL_ANY_MOVE, "W:Wb2,g3,h2:Bh8,c3,c5,f4", "b2:b6",
     .needs = MAJORITY_RULE,
     .task = N_("When there are several captures, you must make the one that takes the most "
                "pieces. Find it."),
     .done = N_("Between captures of equal size you may choose.")},
    {GOAL_ANY_MOVE, "W:Wb2,g3,h2:Bh8,c3,c5,Kf4", "b2:b6",
     .needs = MAJORITY_RULE,
     .task = N_("A king, or two men? Only the number counts, and a king is one piece like any "
                "other.")},
}},

{"crowning", SECTION_RULES, N_("Crowning in a capture"), {
    {GOAL_ANY_MOVE, "W:Wd6:Ba5,e7", "d6:f8",
     .task = N_("A capture that ends on the far row makes a king too. Take the man on e7.")},
    {GOAL_ANY_MOVE, "W:Wb6:Ba3,c7,f6", "b6:h4",
     .needs = CROWNS_AT_ONCE | FLYING_KINGS,
     .task = N_("A man that touches the far row in a capture is a king at once, and goes on "
                "capturing as a king. Take two men.")},
    {GOAL_ANY_MOVE, "W:Wb6:Ba3,c7,e7", "b6:f6",
     .needs = CROWNS_AT_END | BACKWARD_CAPTURES,
     .task = N_("A man that reaches the far row and can jump on must do so, as a man. Take two "
                "men."),
     .done = N_("It only passed through the far row, so it is still a man.")},
    {GOAL_ANY_MOVE, "W:Wb6:Ba3,c7,f6", "b6:d8 f6-e5",
     .needs = CROWNS_AT_END | FLYING_KINGS,
     .task = N_("A man is crowned only when its move is over. Take the man on c7, and see that "
                "the one on f6 is safe for now."),
     .done = N_("The new king can capture only from its next move.")},
}},

{"taken-pieces", SECTION_RULES, N_("Taken pieces stay to the end"), {
    {GOAL_LINE, "W:WKa1:Bc3,f4,f2,d2", "a1:e1",
     .needs = FLYING_KINGS,
     .task = N_("Captured pieces leave the board only when the move is over, and none may be "
                "jumped twice. Take three men, and see what stops your king."),
     .done = N_("The man on d2 was safe, because the captured man on c3 still stood behind it. "
                "The Turkish stroke rests on this rule."),
     .wrong = N_("That is legal, but it takes only two. Go by e5 and g3.")},
}},

{"goal", SECTION_RULES, N_("How to win"), {
    {GOAL_ANY_MOVE, "W:Wc3:Bd4,d6", "c3:c7",
     .needs = NO_MOVE_LOSES,
     .task = N_("You win when your opponent has no move. The usual way is to take every piece. "
                "Do that.")},
    {GOAL_LINE, "W:Wa3,c3:Ba5", "a3-b4",
     .needs = NO_MOVE_LOSES,
     .task = N_("Blocking wins as well. Leave Black without a move at once."),
     .done = N_("The black man can neither step nor jump."),
     .wrong = N_("Black can still move. Close b4, with a man behind it so that it cannot be "
                 "jumped.")},
    {GOAL_LINE, "W:Wc3:Be5", "c3-d4 e5:c3",
     .needs = NO_MOVE_WINS,
     .task = N_("In this game you win when you have no move yourself. Make Black take your last "
                "man at once."),
     .done = N_("Captures are compulsory, so Black could not refuse."),
     .wrong = N_("Black cannot take it there. Step next to the black man.")},
    {GOAL_LINE, "W:Wh6,c3:Bf8,g7,e5", "c3-d4 e5:c3",
     .needs = NO_MOVE_WINS,
     .task = N_("Being blocked wins as well. Your man on h6 cannot move, so give the other away "
                "at once."),
     .wrong = N_("Black cannot take it there. Step next to the black man.")},
}},

{"draws", SECTION_RULES, N_("Draws"), {
    {GOAL_LINE, "W:WKc1:BKb8", "c1-d2 b8-a7 d2-c1 a7-b8 c1-d2 b8-a7 d2-c1 a7-b8",
     .marks = "c1 d2",
     .task = N_("The game is drawn when the same position stands for the third time. Move your "
                "king to d2 and back, twice."),
     .wrong = N_("That makes a new position. Keep to c1 and d2.")},
    {GOAL_LINE, "W:WKc1,e1:BKb8,Kd8,Kf8,Kh8", "c1-d2",
     .is_at_limit = true,
     .task = N_("Kings may not wander for ever. Here only kings have moved for a long time, and "
                "one more such move reaches the limit. Make the draw."),
     .done = N_("A man's move or a capture starts that count again."),
     .wrong = N_("A man's move starts the count again. Move the king.")},
}},

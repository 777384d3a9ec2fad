// Endings that the board offers for practice. The built-in tables must cover them.
{N_("Win: two men against one"), "W:Wa1,g1:Bf8"},
{N_("Win: two men against two"), "W:Wc5,e5:Bd8,h8"},
{N_("Win: a king against two men"), "W:WKe1:Bb8,d8"},
{N_("Win: three kings against one"), "W:WKa1,Kc1,Kg1:BKb8"},
{N_("Draw: two men against two"), "W:Wc1,d2:Ba7,h6"},
{N_("Draw: hold the long diagonal"), "W:WKa1:BKa3,Kb8,Kf8"},

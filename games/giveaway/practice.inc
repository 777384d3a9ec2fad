// Endings that the board offers for practice. The built-in tables must cover them.
{N_("Win: give two men to one"), "W:Wa1,g1:Bf8"},
{N_("Win: give three men to one"), "W:Wc1,e1,g1:Bd8"},
{N_("Win: two men against two"), "W:Wc3,e3:Bb8,h8"},
{N_("Win: give a king to two men"), "W:WKe1:Bb8,d8"},
{N_("Win: give two men to a king"), "W:Wa1,c1:BKh6"},
{N_("Win: give two kings to one"), "W:WKc1,Ke1:BKb8"},

// Endings that the board offers for practice. The built-in tables must cover them.
{N_("Win: two men against one"), "B:W30:B1,4"},
{N_("Win: two men against two"), "B:W24,25:B2,10"},
{N_("Win: two kings against one"), "B:WK32:BK10,K11"},
{N_("Win: First Position"), "B:W21,K1:BK14,K15"},
{N_("Draw: two men against two"), "B:W24,26:B8,10"},
{N_("Draw: reach the double corner"), "B:WK7:BK13"},

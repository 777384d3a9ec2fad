// Carries the standard streams' UTF-8 to a Windows console as wide text. The code page for UTF-8
// would not do: before Windows 8 a write in it seems to fail, and the usual font garbles it.
#pragma once

// Takes over whichever of standard output and error is a console. `GetStdHandle` still gives that
// console, but the stream's descriptor no longer does.
void relay_start(void);

// Returns when all that has been printed is on the screen.
void relay_finish_printing(void);

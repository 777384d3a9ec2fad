// Where the most pieces must be taken: the captures that a player may try, which take fewer.
#pragma once

#include "rules/capture.h"

// Calls `visit` for each route that is illegal only because another capture takes more.
void visit_shorter_routes(const Position *position, RouteVisitor visit, void *context);

// How hard a move that the tables call drawn is to meet, for the order of an analysis's lines.
//
// Outside the tables that would cost searches of its own: the search leaves a reply as soon as it
// is no better than the best, so what it knows does not tell a loss from a draw.
#pragma once

#include "verdict/findings.h"

// For the main worker, between iterations. Sets the lines' `pressure`, unless there is only one.
void weigh_drawn_lines(Findings *findings, Worker *worker);

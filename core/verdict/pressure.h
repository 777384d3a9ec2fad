// A guess at how hard a move is to meet, for the order of an analysis's equal lines.
//
// The search leaves a reply as soon as it is no better than the best, so what it knows does not
// tell a loss from a draw. The replies therefore get a short search of their own.
#pragma once

#include "verdict/findings.h"
#include "verdict/thinker.h"

// For the main worker, between iterations. Sets the `pressure` of the lines that tie, with about a
// fiftieth of the nodes, and none in a search of one line. The aide is made when first needed.
void weigh_equal_lines(Findings *findings, Worker *worker, Thinker **aide);

#include "../russian/tuning.inc"

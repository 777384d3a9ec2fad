#include "../russian/chances.inc"

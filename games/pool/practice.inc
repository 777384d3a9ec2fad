#include "../russian/practice.inc"

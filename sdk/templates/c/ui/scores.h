/* Every score, a line each, in scores-1.txt; the 1 is the format's version. Lines are only ever added, so neither a
 * kill nor a second copy of the game can lose one. */
#ifndef SCORES_H
#define SCORES_H

#include <stdbool.h>

/* 0 if there is none. */
int scores_best(const char* folder);

/* False if it couldn't be saved. */
bool scores_add(const char* folder, int score);

#endif

#include "ui/scores.h"

#include "rules/snake.h"
#include "ui/system.h"

#include <stdlib.h>

static FILE* open_scores(const char* folder, bool appending) {
    char path[4096];
    const int length = snprintf(path, sizeof path, "%s/scores-1.txt", folder);
    return length < (int)sizeof path ? file_open(path, appending) : NULL;
}

int scores_best(const char* folder) {
    FILE* file = open_scores(folder, false);
    if (file == NULL)
        return 0;
    int best = 0;
    for (char line[32]; fgets(line, sizeof line, file) != NULL;) {
        const long score = strtol(line, NULL, 10);
        if (score > best && score <= COLUMNS * ROWS - FIRST_LENGTH)
            best = (int)score;
    }
    fclose(file);
    return best;
}

bool scores_add(const char* folder, int score) {
    FILE* file = open_scores(folder, true);
    if (file == NULL)
        return false;
    /* The line break comes first, in case the last line was cut short. */
    const bool written = fprintf(file, "\n%d", score) > 0;
    return fclose(file) == 0 && written;
}

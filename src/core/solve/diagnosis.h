/* A puzzle's verdict, with a reason that a person can check. */
#ifndef NONET_DIAGNOSIS_H
#define NONET_DIAGNOSIS_H

#include "core/board.h"
#include "core/solve/search.h"

typedef struct {
    nonet_verdict verdict;
    nonet_phrase reason;
    nonet_grid solution; /* one of them, unless there is none */
} nonet_diagnosis;

nonet_diagnosis nonet_diagnose(const nonet_position *position);

#endif

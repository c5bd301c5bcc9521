/* A puzzle's verdict, with a reason that a person can check. */
#ifndef NONET_CORE_SOLVE_DIAGNOSIS_H
#define NONET_CORE_SOLVE_DIAGNOSIS_H

#include "core/puzzle/board.h"
#include "core/solve/solver.h"

typedef struct {
    nonet_verdict verdict;
    nonet_phrase reason;
    nonet_grid solution; /* one of them, unless there is none */
} nonet_diagnosis;

nonet_diagnosis nonet_diagnose(const nonet_position *position);

/* The reason alone, for a position that has been solved: `solutions` are as many as the verdict
 * stands for. */
nonet_phrase nonet_reason_for(const nonet_position *position, nonet_alphabet alphabet,
                              nonet_verdict verdict, const nonet_grid solutions[2]);

#endif

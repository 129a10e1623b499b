#include "support/budget.h"

#include <stdlib.h>

void *budget_allocate(void *user, size_t size) {
    Budget *budget = user;
    if (budget->left-- == 0) return NULL;
    budget->held++;
    return malloc(size);
}

void budget_release(void *user, void *memory) {
    ((Budget *)user)->held--;
    free(memory);
}

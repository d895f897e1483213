// What a solver sees. It includes no system header, because thousands of mutants are compiled.
#pragma once

// Rows as strings.
typedef char Text[20][20];

// `board` has n rows of '.' and '*'. `answer` starts as zeros and gets n rows of 'X' and '.'.
void solve(int n, Text board, Text answer);

void* memcpy(void* to, const void* from, __SIZE_TYPE__ size);
void* memset(void* to, int byte, __SIZE_TYPE__ size);

// Every turn of a loop is counted, so "far too long" does not depend on the machine or its load.
// The price is that a solver cannot use do-while.
extern long turns_left;
#ifdef COUNT_TURNS
// clang-format off
#define for(...) for (__VA_ARGS__) if (--turns_left < 0) __builtin_trap(); else
#define while(...) while (__VA_ARGS__) if (--turns_left < 0) __builtin_trap(); else
// clang-format on
#endif

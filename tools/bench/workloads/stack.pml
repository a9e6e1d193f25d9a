/* stack.level, step for step. A local is 0 while it is out of scope. The top must fit a byte. */
#ifndef N
#define N 2
#endif
#ifndef K
#define K 3
#endif
#ifndef STEP
#define STEP d_step
#endif
#define SLOTS (N + 1)

byte top, link[SLOTS];

active [N] proctype worker() {
    byte node, i, seen, below;
    node = _pid + 1;
    i = 0;
    do
    :: i < K;
       do
       :: skip;                                 /* while (true) */
          seen = top;
          link[node] = seen % SLOTS;
          if
          :: STEP { top == seen; top = seen / SLOTS * SLOTS + node }; seen = 0; break
          :: STEP { top != seen; seen = 0 }
          fi
       od;
       do
       :: skip;                                 /* while (true) */
          seen = top;
          below = link[seen % SLOTS];
          if
          :: STEP { top == seen; top = (seen / SLOTS + 1) * SLOTS + below };
             node = seen % SLOTS;
             STEP { seen = 0; below = 0 };
             i++;
             break
          :: STEP { top != seen; seen = 0; below = 0 }
          fi
       od
    :: STEP { i >= K; i = 0; node = 0 }; break
    od;
end: false                                      /* dying would be one more step */
}

active proctype finally() {
    if                                          /* one step; -DBFS would split an atomic */
    :: timeout && top == N * K * SLOTS
    :: timeout && !(top == N * K * SLOTS); assert(false)
    fi;
end: false
}

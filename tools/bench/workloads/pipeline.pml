/* pipeline.level, step for step. A local is 0 while it is out of scope. */
#ifndef N
#define N 3
#endif
#ifndef K
#define K 4
#endif
#ifndef STEP
#define STEP d_step
#endif

byte slot[N + 1];

active [N] proctype stage() {
    byte i, item;
    i = 1;
    do
    :: i <= K;
       slot[_pid] != 0;
       item = slot[_pid];
       slot[_pid] = 0;
       slot[_pid + 1] == 0;
       STEP { slot[_pid + 1] = item; item = 0 };
       i++
    :: STEP { i > K; i = 0 }; break
    od;
end: false                                      /* dying would be one more step */
}

active proctype source() {
    byte i;
    i = 1;
    do
    :: i <= K; slot[0] == 0; slot[0] = i; i++
    :: STEP { i > K; i = 0 }; break
    od;
end: false
}

active proctype sink() {
    byte i;
    i = 1;
    do
    :: i <= K; slot[N] != 0; assert(slot[N] == i); slot[N] = 0; i++
    :: STEP { i > K; i = 0 }; break
    od;
end: false
}

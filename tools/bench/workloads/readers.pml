/* readers.level, step for step. A local is 0 while it is out of scope. */
#ifndef R
#define R 3
#endif
#ifndef W
#define W 2
#endif
#ifndef V
#define V 3
#endif
#ifndef STEP
#define STEP d_step
#endif

bit turnstile = 1, mutex = 1, room = 1;
byte readers, version;

inline take(permit) { STEP { permit; permit = 0 } }

active [R] proctype reader() {
    byte seen;
    do
    :: skip;                                    /* while (true) */
       take(turnstile);
       turnstile = 1;
       take(mutex);
       if
       :: STEP { readers == 0; readers++ }; take(room)
       :: STEP { readers != 0; readers++ }
       fi;
       mutex = 1;
       seen = version;
       STEP { assert(version == seen); seen = 0 };
       take(mutex);
       if
       :: STEP { readers == 1; readers-- }; room = 1
       :: STEP { readers != 1; readers-- }
       fi;
       mutex = 1
    od
}

active [W] proctype writer() {
    byte newer;
    do
    :: skip;                                    /* while (true) */
       take(turnstile);
       take(room);
       newer = (version + 1) % V;
       STEP { version = newer; newer = 0 };
       turnstile = 1;
       room = 1
    od
}

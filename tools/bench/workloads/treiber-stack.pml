/* The twin of treiber-stack.cs. Nodes come from a pool, and counts of references stand in for the garbage collector:
   a node is cleared as soon as nothing refers to it, and the lowest free one is taken first. Each step has one shared
   access, and a local is cleared once it is dead. */
#ifndef Workers
#define Workers 2
#endif
#ifndef Depth
#define Depth 2
#endif
/* A paused worker can keep a whole old stack alive. Node 0 is null. */
#define NODES (1 + (Workers + 1) * Workers * Depth)

byte value[NODES], next[NODES], refs[NODES];
byte stack;
hidden byte gone, after;

inline keep(n) {
  if
  :: n != 0 -> refs[n]++
  :: else
  fi
}

inline release(n) {
  gone = n;
  n = 0;
  do
  :: gone == 0 -> break
  :: gone != 0 && refs[gone] > 1 -> refs[gone]--; break
  :: else -> after = next[gone]; refs[gone] = 0; value[gone] = 0; next[gone] = 0; gone = after
  od;
  skip
}

active [Workers] proctype worker() {
  byte i, node, top;
  do
  :: d_step {
       i < Depth;
       if
       :: node == 0 ->
          node = 1;
          do
          :: refs[node] != 0 -> node++
          :: else -> break
          od;
          refs[node] = 1;
          value[node] = _pid + 1
       :: else
       fi;
       top = stack;
       keep(top)
     };
     d_step {
       if
       :: stack == top -> next[node] = top; stack = node; node = 0; i++
       :: else
       fi;
       release(top)
     }
  :: d_step {
       i >= Depth;
       top = stack;
       assert(top != 0);
       keep(top)
     };
     /* `next` never changes once a node is shared, so reading it is no step. */
     d_step {
       if
       :: stack == top ->
          assert(value[top] >= 1 && value[top] <= Workers);
          stack = next[top];
          keep(stack);
          refs[top]--;
          i = (i + 1) % (2 * Depth)
       :: else
       fi;
       release(top)
     }
  od
}

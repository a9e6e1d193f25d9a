-- stack.level, step for step. A local is undefined while it is out of scope.
const N: 2;
const K: 3;
const SLOTS: N + 1;

type
  id: 0 .. N - 1;
  word: 0 .. (N * K + 1) * SLOTS;
  position: enum { Own, Init, Test, Push, PushRead, Link, PushSwap, Pushed, Pop, PopRead, Follow, PopSwap, Keep,
                   Popped, Next, Ended };

var
  top: word;
  link: array [0 .. N] of 0 .. N;
  worker: array [id] of record pc: position; node: 0 .. N; i: 0 .. K; seen: word; below: 0 .. N; end;
  checked: boolean;

startstate begin
  top := 0; checked := false;
  for n: 0 .. N do link[n] := 0; end;
  for t: id do worker[t].pc := Own; end;
end;

ruleset me: id do alias w: worker[me] do
  rule "step" w.pc != Ended ==> begin
    switch w.pc
    case Own: w.node := me + 1; w.pc := Init;
    case Init: w.i := 0; w.pc := Test;
    case Test: if w.i < K then w.pc := Push; else undefine w.i; undefine w.node; w.pc := Ended; end;
    case Push: w.pc := PushRead;
    case PushRead: w.seen := top; w.pc := Link;
    case Link: link[w.node] := w.seen % SLOTS; w.pc := PushSwap;
    case PushSwap:
      if top = w.seen then top := w.seen / SLOTS * SLOTS + w.node; w.pc := Pushed;
      else undefine w.seen; w.pc := Push; end;
    case Pushed: undefine w.seen; w.pc := Pop;
    case Pop: w.pc := PopRead;
    case PopRead: w.seen := top; w.pc := Follow;
    case Follow: w.below := link[w.seen % SLOTS]; w.pc := PopSwap;
    case PopSwap:
      if top = w.seen then top := (w.seen / SLOTS + 1) * SLOTS + w.below; w.pc := Keep;
      else undefine w.seen; undefine w.below; w.pc := Pop; end;
    case Keep: w.node := w.seen % SLOTS; w.pc := Popped;
    case Popped: undefine w.seen; undefine w.below; w.pc := Next;
    case Next: w.i := w.i + 1; w.pc := Test;
    end;
  end;
end; end;

-- It stays enabled, so that the last state is no deadlock.
rule "finally" forall t: id do worker[t].pc = Ended end ==> begin
  assert top = N * K * SLOTS "the stack is not empty";
  checked := true;
end;

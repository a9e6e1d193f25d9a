-- pipeline.level, step for step. A local is undefined while it is out of scope.
const N: 3;
const K: 4;

type
  position: enum { Init, Test, AwaitItem, Take, Empty, AwaitRoom, Give, Next, Ended };
  looper: record pc: position; i: 1 .. K + 1; end;

var
  slot: array [0 .. N] of 0 .. K;
  source: looper;
  stage: array [0 .. N - 1] of looper;
  item: array [0 .. N - 1] of 1 .. K;
  sink: looper;

-- The three parts of the `for` that every thread runs.
procedure count(var w: looper; body: position); begin
  switch w.pc
  case Init: w.i := 1; w.pc := Test;
  case Test: if w.i <= K then w.pc := body; else undefine w.i; w.pc := Ended; end;
  case Next: w.i := w.i + 1; w.pc := Test;
  end;
end;

startstate begin
  for n: 0 .. N do slot[n] := 0; end;
  for t: 0 .. N - 1 do stage[t].pc := Init; end;
  source.pc := Init; sink.pc := Init;
end;

rule "source" source.pc != Ended & (source.pc != AwaitRoom | slot[0] = 0) ==> begin
  switch source.pc
  case AwaitRoom: source.pc := Give;
  case Give: slot[0] := source.i; source.pc := Next;
  else count(source, AwaitRoom);
  end;
end;

ruleset me: 0 .. N - 1 do alias w: stage[me] do
  rule "stage" w.pc != Ended & (w.pc != AwaitItem | slot[me] != 0) & (w.pc != AwaitRoom | slot[me + 1] = 0) ==> begin
    switch w.pc
    case AwaitItem: w.pc := Take;
    case Take: item[me] := slot[me]; w.pc := Empty;
    case Empty: slot[me] := 0; w.pc := AwaitRoom;
    case AwaitRoom: w.pc := Give;
    case Give: slot[me + 1] := item[me]; undefine item[me]; w.pc := Next;
    else count(w, AwaitItem);
    end;
  end;
end; end;

rule "sink" sink.pc != Ended & (sink.pc != AwaitItem | slot[N] != 0) ==> begin
  switch sink.pc
  case AwaitItem: sink.pc := Take;
  case Take: assert slot[N] = sink.i "out of order"; sink.pc := Empty;
  case Empty: slot[N] := 0; sink.pc := Next;
  else count(sink, AwaitItem);
  end;
end;

-- It stays enabled, so that the last state is no deadlock.
rule "ended" source.pc = Ended & sink.pc = Ended & forall t: 0 .. N - 1 do stage[t].pc = Ended end ==> begin
end;

-- bakery.level, step for step.
const N: 8;
const MOST: 13;
type thread: 0 .. N - 1;
var
  ticket: array [thread] of 0 .. MOST;
  pc: array [thread] of 0 .. 4;
function highest(): 0 .. MOST; var most: 0 .. MOST; begin
  most := 0;
  for j: thread do if ticket[j] > most then most := ticket[j]; end; end;
  return most;
end;
startstate begin clear ticket; clear pc; end;
ruleset me: thread do
  rule pc[me] = 0 ==> begin pc[me] := 1; end;
  rule pc[me] = 1 & highest() < MOST ==> begin ticket[me] := highest() + 1; pc[me] := 2; end;
  rule pc[me] = 2 & forall j: thread do ticket[j] = 0 | ticket[j] >= ticket[me] end ==> begin
    assert forall j: thread do pc[j] != 3 end "critical section";
    pc[me] := 3;
  end;
  rule pc[me] = 3 ==> begin pc[me] := 4; end;
  rule pc[me] = 4 ==> begin ticket[me] := 0; pc[me] := 0; end;
end;

-- paxos.level, step for step.
const A: 5;
const B: 2;
const V: 2;
type
  acceptor: 0 .. A - 1;
  ballot: 0 .. B - 1;
var
  prepared: array [ballot] of boolean;
  promise: array [ballot] of array [acceptor] of 0 .. B;
  proposal: array [ballot] of 0 .. V;
  voted: array [ballot] of array [acceptor] of boolean;
  floor: array [acceptor] of 0 .. B;
  last: array [acceptor] of 0 .. B;
  chosen: 0 .. V;
  pc: 0 .. 1;
function promises(b: ballot): 0 .. A; var count: 0 .. A; begin
  count := 0;
  for a: acceptor do if promise[b][a] != 0 then count := count + 1; end; end;
  return count;
end;
function votes(b: ballot): 0 .. A; var count: 0 .. A; begin
  count := 0;
  for a: acceptor do if voted[b][a] then count := count + 1; end; end;
  return count;
end;
startstate begin
  clear prepared; clear promise; clear proposal; clear voted; clear floor; clear last; clear chosen; clear pc;
end;
rule pc = 0 ==> begin pc := 1; end;
ruleset b: ballot do
  rule pc = 1 ==> begin prepared[b] := true; pc := 0; end;
  ruleset a: acceptor do
    rule pc = 1 & prepared[b] & floor[a] <= b ==> begin floor[a] := b + 1; promise[b][a] := last[a] + 1; pc := 0; end;
    rule pc = 1 & proposal[b] != 0 & floor[a] <= b + 1 ==> begin
      floor[a] := b + 1; last[a] := b + 1; voted[b][a] := true; pc := 0;
    end;
  end;
  ruleset wish: 1 .. V do
    rule pc = 1 & proposal[b] = 0 & 2 * promises(b) > A ==> var newest: 0 .. B; begin
      newest := 0;
      for a: acceptor do if promise[b][a] > newest + 1 then newest := promise[b][a] - 1; end; end;
      if newest = 0 then proposal[b] := wish; else proposal[b] := proposal[newest - 1]; end;
      pc := 0;
    end;
  end;
  rule pc = 1 & 2 * votes(b) > A ==> begin
    assert chosen = 0 | chosen = proposal[b] "assertion";
    chosen := proposal[b];
    pc := 0;
  end;
end;

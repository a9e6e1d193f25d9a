-- lru.level, step for step.
const N: 9;
const USES: 4;
type line: 0 .. N - 1;
var
  age: array [line] of line;
  uses: 0 .. USES - 1;
  pc: 0 .. 2;
startstate begin clear age; clear uses; clear pc; end;
rule pc = 0 ==> begin for j: line do age[j] := j; end; pc := 1; end;
rule pc = 1 ==> begin pc := 2; end;
ruleset used: line do
  rule pc = 2 ==> var oldest: 0 .. N; begin
    oldest := 0;
    for j: line do
      if age[j] = N - 1 then oldest := oldest + 1; end;
      if age[j] < age[used] then age[j] := age[j] + 1; end;
    end;
    assert oldest = 1 "assertion";
    age[used] := 0;
    uses := (uses + 1) % USES;
    pc := 1;
  end;
end;

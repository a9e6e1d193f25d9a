-- road.level, step for step.
const N: 3;
const LENGTH: 80;
type car: 0 .. N - 1;
var
  road: array [0 .. LENGTH - 1] of 0 .. N;
  cell: array [car] of 0 .. LENGTH - 1;
  pc: array [car] of 0 .. 3;
startstate begin clear road; clear cell; clear pc; end;
ruleset me: car do
  rule pc[me] = 0 ==> begin cell[me] := me; pc[me] := 1; end;
  rule pc[me] = 1 & road[cell[me]] = 0 ==> begin road[cell[me]] := me + 1; pc[me] := 2; end;
  rule pc[me] = 2 ==> begin pc[me] := 3; end;
  rule pc[me] = 3 & road[(cell[me] + 1) % LENGTH] = 0 ==> begin
    assert road[cell[me]] = me + 1 "assertion";
    road[cell[me]] := 0;
    cell[me] := (cell[me] + 1) % LENGTH;
    road[cell[me]] := me + 1;
    pc[me] := 2;
  end;
end;

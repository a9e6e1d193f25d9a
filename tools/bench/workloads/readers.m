-- readers.level, step for step. A local is undefined while it is out of scope.
const R: 3;
const W: 2;
const V: 3;

type
  reader_id: scalarset(R);
  writer_id: scalarset(W);
  reading: enum { Top, Turn, Pass, Lock, Join, SwitchOn, Unlock, Read, Check, Relock, Part, SwitchOff, Done };
  writing: enum { Start, Block, Enter, Load, Store, Unblock, Leave };

var
  turnstile: boolean;
  mutex: boolean;
  room: boolean;
  readers: 0 .. R;
  version: 0 .. V - 1;
  reader: array [reader_id] of record pc: reading; seen: 0 .. V - 1; end;
  writer: array [writer_id] of record pc: writing; newer: 0 .. V - 1; end;

startstate begin
  turnstile := true; mutex := true; room := true; readers := 0; version := 0;
  for t: reader_id do reader[t].pc := Top; end;
  for t: writer_id do writer[t].pc := Start; end;
end;

ruleset me: reader_id do alias w: reader[me] do
  rule "read" (w.pc != Turn | turnstile) & ((w.pc != Lock & w.pc != Relock) | mutex) & (w.pc != SwitchOn | room) ==> begin
    switch w.pc
    case Top: w.pc := Turn;
    case Turn: turnstile := false; w.pc := Pass;
    case Pass: turnstile := true; w.pc := Lock;
    case Lock: mutex := false; w.pc := Join;
    case Join: readers := readers + 1; if readers = 1 then w.pc := SwitchOn; else w.pc := Unlock; end;
    case SwitchOn: room := false; w.pc := Unlock;
    case Unlock: mutex := true; w.pc := Read;
    case Read: w.seen := version; w.pc := Check;
    case Check: assert version = w.seen "the version changed"; undefine w.seen; w.pc := Relock;
    case Relock: mutex := false; w.pc := Part;
    case Part: readers := readers - 1; if readers = 0 then w.pc := SwitchOff; else w.pc := Done; end;
    case SwitchOff: room := true; w.pc := Done;
    case Done: mutex := true; w.pc := Top;
    end;
  end;
end; end;

ruleset me: writer_id do alias w: writer[me] do
  rule "write" (w.pc != Block | turnstile) & (w.pc != Enter | room) ==> begin
    switch w.pc
    case Start: w.pc := Block;
    case Block: turnstile := false; w.pc := Enter;
    case Enter: room := false; w.pc := Load;
    case Load: w.newer := (version + 1) % V; w.pc := Store;
    case Store: version := w.newer; undefine w.newer; w.pc := Unblock;
    case Unblock: turnstile := true; w.pc := Leave;
    case Leave: room := true; w.pc := Start;
    end;
  end;
end; end;

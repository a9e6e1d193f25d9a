// Where an attempt stands and what help it has had, kept through reloads and visits to the menu.
import { address, flag, type Params } from "../navigation/address";
import type { Router } from "../navigation/router";
import { readStoredJson, writeStored } from "../ui/storage";
import { sharedLength, startsWith, type Step } from "./moves";

/** What came with a link, and so is somebody else's play. */
interface Loan {
  moves: Step[];
  /** How many of them the player has since made in person, from the start. */
  repeated: number;
  claim: boolean;
}

interface Unfinished {
  address: string;
  moves: Step[];
  hinted: boolean;
  loan: Loan;
}

const noLoan: Loan = { moves: [], repeated: 0, claim: false };
const keyOf = (screen: string, id: string): string => `attempt:${screen}/${id}`;
const unfinished = (screen: string, id: string): Unfinished | null => readStoredJson(keyOf(screen, id));

/** Where the player left a level or a puzzle, or else its start. */
export const resumeAddress = (screen: string, id: string): string =>
  unfinished(screen, id)?.address ?? address(screen, id);

export class AttemptRecord {
  private hinted = false;
  private loan = noLoan;

  /** `id` is empty for a level that the address carries, which the menu doesn't list. */
  constructor(
    private readonly router: Router,
    private readonly screen: string,
    private readonly id: string,
  ) {}

  /** Takes in the address, which holds `moves`. */
  arrive(moves: Step[]): void {
    const { params, memo } = this.router;
    const left = unfinished(this.screen, this.id);
    const claim = params.has("claimed");
    this.hinted ||= params.has("hinted") || left?.hinted === true;
    if (memo) this.loan = memo as Loan;
    else if (left && !claim && startsWith(left.moves, moves)) this.loan = left.loan;
    else this.loan = { moves, repeated: 0, claim };
  }

  /** What the core must know to credit a win at `moves`. A link's win is only shown; its first moves are a hint. */
  credit(moves: Step[]): { hinted: boolean; preview: boolean } {
    const lent = sharedLength(moves, this.loan.moves);
    const rests = lent > this.loan.repeated;
    return { hinted: this.hinted || (rests && lent < moves.length), preview: rests && lent === moves.length };
  }

  /** A claim of safety owes nothing to the moves before it. */
  claimCredit(): { hinted: boolean; preview: boolean } {
    return { hinted: this.hinted, preview: this.loan.claim };
  }

  moved(from: Step[], to: Step[]): void {
    const { moves, repeated } = this.loan;
    if (sharedLength(from, moves) <= repeated)
      this.loan = { ...this.loan, repeated: Math.max(repeated, sharedLength(to, moves)) };
  }

  claimed(): void {
    this.loan = { ...this.loan, claim: false };
  }

  tookHint(): void {
    this.hinted = true;
  }

  restart(): void {
    this.hinted = false;
    this.loan = noLoan;
  }

  /** Writes the position into the address, and keeps it for the menu until it is won. */
  write(position: { moves: Step[]; params: Params; won: boolean }, replace: boolean): void {
    const { moves, params, won } = position;
    const { hinted, loan } = this;
    const here = address(this.screen, this.id, { ...params, hinted: flag(hinted) });
    this.router.record(here, { replace, memo: loan });
    // Looking at somebody's win leaves the player's own attempt as it was.
    if (!this.id || (won && (loan.claim || this.credit(moves).preview))) return;
    const kept: Unfinished = { address: here, moves, hinted, loan };
    const isWorthKeeping = !won && (hinted || moves.length > 0);
    writeStored(keyOf(this.screen, this.id), isWorthKeeping ? JSON.stringify(kept) : null);
  }
}

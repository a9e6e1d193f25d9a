// Words for a best result, which keep what was done with hints apart from what was done without.
import { count } from "../ui/words";

interface Best {
  fewest: number;
  par: number | null;
  /** Every win used hints. */
  hinted: boolean;
  /** The fewest without hints, where the best win used them and a longer one did not. */
  unaided: number | undefined;
}

export function bestInWords({ fewest, par, hinted, unaided }: Best, unit: string): string[] {
  const againstPar = (amount: number): string[] => (par === null ? [] : [amount <= par ? "at par" : `par ${par}`]);
  if (unaided !== undefined) return [`${count(unaided, unit)} unaided`, ...againstPar(unaided), `${fewest} with hints`];
  return [count(fewest, unit), ...againstPar(fewest), ...(hinted ? ["with hints"] : [])];
}

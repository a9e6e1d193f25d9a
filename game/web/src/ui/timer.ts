// Does something after a while.
import { useEffect } from "preact/hooks";

/** Does `act` once, `milliseconds` after `moment` last changed; never while the moment is null. */
export function useAfter(milliseconds: number, moment: string | number | null, act: () => void): void {
  useEffect(() => {
    if (moment === null) return undefined;
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  }, [moment, milliseconds]);
}

// The tooltip that explains a line or a name, on hover, focus and touch, and links to the Manual.
import { autoUpdate, computePosition, flip, offset, shift } from "@floating-ui/dom";
import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { address } from "../navigation/address";
import type { Tooltip } from "../protocol";
import { Sentence } from "./sentence";

const hoverMs = 350;
const lingerMs = 200;

interface Shown {
  tooltip: Tooltip;
  anchor: Element;
}

export class Tooltips {
  readonly shown = signal<Shown | null>(null);
  private timer = 0;

  show(shown: Shown | null, delayMs = 0): void {
    this.hold();
    if (delayMs > 0) this.timer = setTimeout(() => (this.shown.value = shown), delayMs);
    else this.shown.value = shown;
  }

  hold(): void {
    clearTimeout(this.timer);
  }
}

const TooltipContext = createContext(new Tooltips());

/** Gives the attributes that make an element show a tooltip. */
export function useTooltip(): (tooltip: Tooltip | null) => Omit<JSX.HTMLAttributes<HTMLElement>, "ref"> {
  const tooltips = useContext(TooltipContext);
  return (tooltip) => {
    if (!tooltip) return {};
    const at = ({ currentTarget }: Event): Shown => {
      const element = currentTarget as Element;
      return { tooltip, anchor: element };
    };
    return {
      "aria-description": tooltip.text,
      onPointerMove: (event) => event.pointerType === "mouse" && tooltips.show(at(event), hoverMs),
      onPointerLeave: (event) => event.pointerType === "mouse" && tooltips.show(null, lingerMs),
      onFocus: (event) => tooltips.show(at(event)),
      onBlur: () => tooltips.show(null, lingerMs),
    };
  };
}

/** For a line of code, its row as far as the longest line beside it, so that the tooltip hides none of them. */
function keepClear(anchor: Element): DOMRect {
  const row = anchor.getBoundingClientRect();
  const texts = anchor.parentElement?.querySelectorAll(".line-text, .arrows") ?? [];
  const right = Math.max(...[...texts].map((text) => text.getBoundingClientRect().right));
  return texts.length > 0 ? new DOMRect(row.x, row.y, right - row.x, row.height) : row;
}

function Bubble({ tooltips, shown }: { tooltips: Tooltips; shown: Shown }): JSX.Element {
  const bubble = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = bubble.current;
    if (!element) return;
    const middleware = [
      offset(10),
      flip({ crossAxis: false, fallbackPlacements: ["left", "bottom", "top"] }),
      shift({ padding: 8 }),
    ];
    const place = async (): Promise<void> => {
      const { x, y } = await computePosition({ getBoundingClientRect: () => keepClear(shown.anchor) }, element, {
        placement: "right",
        strategy: "fixed",
        middleware,
      });
      element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    };
    return autoUpdate(shown.anchor, element, () => void place());
  }, [shown.anchor]);
  const { text, manual } = shown.tooltip;
  return (
    <div
      class="tooltip"
      role="tooltip"
      ref={bubble}
      onPointerEnter={() => tooltips.hold()}
      onPointerLeave={() => tooltips.show(null, lingerMs)}
      onFocusIn={() => tooltips.hold()}
    >
      <p>
        <Sentence text={text} />
      </p>
      {manual && (
        <a href={address("manual", manual)}>
          Read more in the Manual <kbd aria-hidden="true">M</kbd>
        </a>
      )}
    </div>
  );
}

function Layer({ tooltips }: { tooltips: Tooltips }): JSX.Element | null {
  const shown = tooltips.shown.value;
  return shown?.anchor.isConnected ? <Bubble tooltips={tooltips} shown={shown} /> : null;
}

export function WithTooltips({ tooltips, children }: { tooltips: Tooltips; children: ComponentChildren }): JSX.Element {
  return (
    <TooltipContext.Provider value={tooltips}>
      {children}
      <Layer tooltips={tooltips} />
    </TooltipContext.Provider>
  );
}

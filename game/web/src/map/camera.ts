// Pan and zoom for the Map, by mouse, wheel, touch and buttons.
import { select } from "d3-selection";
import { zoom, type ZoomBehavior, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Layout, Point } from "./layout";

/** Below this scale, states are too small to hit. */
const legibleScale = 0.55;
const largestFit = 1.5;
const margin = 30;

export class Camera {
  private readonly behaviour: ZoomBehavior<SVGSVGElement, unknown>;
  private fittedWidth = 0;

  constructor(
    private readonly svg: SVGSVGElement,
    scene: SVGGElement,
  ) {
    this.behaviour = zoom<SVGSVGElement, unknown>().scaleExtent([0.05, 4]).clickDistance(4);
    this.behaviour.on("zoom", () => scene.setAttribute("transform", zoomTransform(svg).toString()));
    select(svg).call(this.behaviour).on("dblclick.zoom", null);
  }

  zoomBy(factor: number): void {
    this.behaviour.scaleBy(select(this.svg), factor);
  }

  /** Shows the whole layout; or, given `focus` and too little room, a legible part around it. */
  fit({ width, height }: Layout, focus?: Point): void {
    const { clientWidth, clientHeight } = this.svg;
    this.fittedWidth = clientWidth;
    const whole = Math.min(clientWidth / width, clientHeight / height, (largestFit * clientHeight) / 480);
    const scale = focus ? Math.max(whole, legibleScale) : whole;
    const offset = (room: number, size: number, wanted = size / 2): number =>
      size * scale <= room
        ? (room - size * scale) / 2
        : Math.min(0, Math.max(room - size * scale, room / 2 - wanted * scale));
    const transform = zoomIdentity
      .translate(offset(clientWidth, width, focus?.x), offset(clientHeight, height, focus?.y))
      .scale(scale);
    this.behaviour.transform(select(this.svg), transform);
  }

  /** Fits again if the room has changed by more than a scroll bar, so that a click leaves the view alone. */
  refit(layout: Layout, focus?: Point): void {
    if (Math.abs(this.svg.clientWidth - this.fittedWidth) > margin) this.fit(layout, focus);
  }

  /** Pans only if `point` is out of view. */
  reveal(point: Point): void {
    const [x, y] = zoomTransform(this.svg).apply([point.x, point.y]);
    const inView = x > margin && y > margin && x < this.svg.clientWidth - margin && y < this.svg.clientHeight - margin;
    if (!inView) this.behaviour.translateTo(select(this.svg), point.x, point.y);
  }
}

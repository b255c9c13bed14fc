import { expect, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { TERMS } from "../../web/engine/base/messages/terms.js";
import { CHARTS, chartsOf } from "../../web/engine/present/charts/catalogue.js";
import { touches } from "../../web/engine/present/charts/geometry.js";
import { trace } from "../../web/engine/present/charts/scales.js";
import { CHART_WORDS } from "../../web/engine/present/charts/words.js";
import { panned, toUnit, WHOLE, withCurve, zoomed } from "../../web/page/charts/zoom.js";
import { table } from "./support.js";
import { matrixRows } from "./trials.js";

// The first and last put the threshold's dot beyond the axes of the DET.
test.each([-9, undefined, 9])("with the threshold at %s, every zoom shows a curve", async (threshold) => {
  const [system] = (await analyse([table("score.csv", matrixRows())], { threshold })).systems;
  const selected = { system, number: 0 };
  const context = { selected, all: [selected], words: CHART_WORDS.en, terms: TERMS.en };
  for (const name of chartsOf({ systems: [system] })) {
    const spec = CHARTS[name].spec(context, {});
    const cursor = CHARTS[name].cursor?.(context);
    const curves = spec.series
      .filter(({ ink }) => ink !== "muted")
      .map(({ points }) => trace(points, spec).map(toUnit(spec)));
    const showsCurve = (view) => curves.some((line) => touches(line, view));
    let view = WHOLE;
    for (let step = 1; step <= 10; step++) {
      view = zoomed(spec, view, 2, cursor);
      expect(view.right - view.left).toBeCloseTo(2 ** -step, 9);
      expect(showsCurve(view), `${name}, step ${step}`).toBe(true);
    }
    expect(showsCurve(withCurve(spec, panned(spec, view, { x: 300, y: 200 }))), name).toBe(true);
    for (let step = 1; step <= 10; step++) view = zoomed(spec, view, 1 / 2, cursor);
    expect(view).toBe(WHOLE);
  }
});

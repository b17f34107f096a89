import type { Forecast, Scored } from "../forecast.ts";
import type { Layout } from "../layout.ts";
import { Estimator } from "./estimator.ts";
import { WEIGHTS, weightCount } from "./shape.ts";

export function learnedForecast(layout: Layout, weights: Float32Array): Forecast {
  const estimator = new Estimator(layout);
  const { sheet, network } = estimator;
  if (weights.length !== weightCount(sheet.inputs)) {
    throw new Error(`The weights do not fit ${layout.variant.name}. Train them again.`);
  }
  network.floats.set(weights, WEIGHTS);

  function reading({ card }: Scored): Estimator {
    sheet.clear();
    for (const [box, points] of card) sheet.fill(layout.slotOf(box), points);
    return estimator;
  }

  return {
    exact: false,
    expected: (scored) => reading(scored).expected(),
    appraise: (scored, slots, outcomes) => reading(scored).appraise(slots, outcomes),
  };
}

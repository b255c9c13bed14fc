import type { ComponentChildren } from "preact";
import { isRough, ruleOf } from "../../engine/sections/common/tables.js";
import { count, operator, percent, plainPercent, range, score } from "../../engine/base/format.js";
import { shortThreshold, type Threshold } from "../../engine/base/report.js";
import { clamp } from "../../engine/base/clamp.js";
import { scoreRange } from "../../engine/present/charts/context.js";
import { STEPS_BY_KEY, thresholdAfterSteps, thresholdNear } from "../state/picking.js";
import { terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { Term } from "../widgets/containers.js";
import { NumberField } from "../widgets/controls.js";
import { Range } from "../widgets/range.js";
import { SystemSelect } from "./headline.js";

const SLIDER_STEPS = 1000;

/** Moves the threshold to where a chart or the slider was dragged. */
export function dragTo(result: Result): (threshold: Threshold, resolution?: number) => void {
  return (threshold, resolution) => {
    result.moveTo(
      threshold === null || resolution === undefined
        ? threshold
        : thresholdNear(result.system.peek(), threshold, resolution, result.hasAllCounts),
    );
  };
}

function stepOnKey(result: Result, keys: RegExp) {
  return (event: KeyboardEvent) => {
    const steps = STEPS_BY_KEY[event.key];
    if (!steps || !keys.test(event.key)) return;
    event.preventDefault();
    result.moveTo(
      thresholdAfterSteps(result.system.peek(), result.latestThreshold, event.shiftKey ? 10 * steps : steps),
    );
  };
}

function ThresholdControl({ result }: { result: Result }) {
  const system = result.system.value;
  const threshold = result.threshold.value;
  const short = shortThreshold(system, threshold);
  const [low, high] = scoreRange(system);
  const place =
    threshold === null ? Number(system.higherIsGenuine) : clamp((threshold - low) / (high - low), 0, 1);
  return (
    <div class="threshold-control">
      <NumberField
        label={
          <>
            <Term of="threshold">{text.value.bar.acceptWhen}</Term> {operator(system.higherIsGenuine)}
          </>
        }
        value={short === null ? "" : score(short)}
        placeholder={terms.value.rejectAll}
        live
        accepts={(value) => !Number.isNaN(value)}
        onValue={result.moveTo}
        onKeyDown={stepOnKey(result, /^Arrow(Up|Down)/u)}
      />
      <Range
        class="no-print"
        max={SLIDER_STEPS}
        value={Math.round(place * SLIDER_STEPS)}
        aria-label={terms.value.threshold}
        aria-valuetext={ruleOf(terms.value, system, { threshold })}
        onInput={({ currentTarget }) =>
          dragTo(result)(
            low + (currentTarget.valueAsNumber / SLIDER_STEPS) * (high - low),
            (high - low) / SLIDER_STEPS,
          )
        }
        onKeyDown={stepOnKey(result, /^(Arrow|Page)/u)}
      />
    </div>
  );
}

interface Props {
  result: Result;
  /** The reader has been told that every figure is rough. */
  isCalledRough?: boolean;
}

export function ErrorRates({ result, isCalledRough }: Props) {
  const system = result.system.value;
  const between = result.between.value;
  const readout = (
    rate: "far" | "frr",
    errors: "falseAccepts" | "falseRejects",
    side: "impostor" | "genuine",
  ) => {
    const ends = between
      ? [between.strict, between.lenient].sort((a, b) => a[errors] - b[errors])
      : [system.atThreshold];
    const [least = system.atThreshold, most = least] = ends;
    const isExact = least[errors] === most[errors];
    return (
      <span class={`readout ${side}`} data-testid={rate}>
        <Term of={rate}>{rate.toUpperCase()}</Term>{" "}
        <b>{isExact ? percent(least[rate]) : range([least[rate] ?? 0, most[rate] ?? 0])}</b>{" "}
        <span class="note">
          {terms.value.countOf(
            isExact ? count(least[errors]) : range([least[errors], most[errors]], count),
            count(system[side]),
          )}
        </span>
        {!isCalledRough && isRough(most[errors]) && (
          <span class="rough">
            <Term of="rough">{text.value.rough}</Term>
          </span>
        )}
      </span>
    );
  };
  return (
    <div class="readouts">
      {readout("far", "falseAccepts", "impostor")}
      {readout("frr", "falseRejects", "genuine")}
    </div>
  );
}

/** Moves the threshold to a named place, and stays pressed while it is there. */
export function Jump({ result, name, to }: { result: Result; name: string; to: Threshold }) {
  const system = result.system.value;
  return (
    <button
      type="button"
      class="small"
      aria-pressed={shortThreshold(system, to) === shortThreshold(system, result.threshold.value)}
      onClick={() => result.moveTo(to)}
    >
      {name}
    </button>
  );
}

function PlainJumps({ result }: Props) {
  const { eerPoint, atFar } = result.system.value;
  return (
    <>
      <SystemSelect result={result} />
      <span class="note">{text.value.bar.jumpTo}</span>
      <Jump result={result} name="EER" to={eerPoint.threshold} />
      {atFar
        .filter(({ measurable }) => measurable)
        .map(({ target, threshold }) => (
          <Jump key={target} result={result} name={`FAR ${plainPercent(target)}`} to={threshold} />
        ))}
    </>
  );
}

/** `children` stand under the slider, in place of a jump to each FAR target. */
export function ThresholdBar({ result, isCalledRough, children }: Props & { children?: ComponentChildren }) {
  return (
    <section class="card threshold-bar" aria-label={terms.value.threshold}>
      <ThresholdControl result={result} />
      <ErrorRates result={result} isCalledRough={isCalledRough} />
      <div class="row jumps no-print">
        {children ?? <PlainJumps result={result} />}
        {result.between.value && <span class="caution">{text.value.bar.between}</span>}
      </div>
    </section>
  );
}

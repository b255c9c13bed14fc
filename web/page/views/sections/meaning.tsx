import { useMemo, useState } from "preact/hooks";
import { fromPercent, plainPercent, score } from "../../../engine/base/format.js";
import { shortThreshold } from "../../../engine/base/report.js";
import { chanceOf, EVEN_SHARE, isShare } from "../../../engine/sections/common/llr.js";
import { chanceChart } from "../../../engine/present/charts/protocol-charts.js";
import { chanceText, codeFor, llrAt, ownLlr } from "../../../engine/sections/calibration.js";
import { fusionFormula } from "../../../engine/sections/fusion.js";
import type { LinearLlr } from "../../../engine/wasm/core.js";
import { canFuse, setFusion } from "../../state/fusing.js";
import type { Result } from "../../state/result.js";
import { ChartView } from "../../widgets/chart-view.js";
import { CopyButton, NumberField } from "../../widgets/controls.js";
import { controlWords } from "./protocol-words.js";
import { SectionChart, useSectionContext } from "./section-chart.js";
import { Blocks, type SectionProps } from "./shared.js";

function Chances({ result, llr, share }: { result: Result; llr: LinearLlr; share: number }) {
  const t = controlWords.value;
  const { reliability } = result.system.value;
  const [typed, setTyped] = useState<number>();
  const value = typed ?? shortThreshold(result.system.value, result.threshold.value) ?? Infinity;
  const context = useSectionContext(result, reliability);
  const spec = useMemo(() => chanceChart(context, share), [context, share]);
  const chance = chanceOf(llrAt(llr, value), share);
  const isKnown = Number.isFinite(value);
  return (
    <>
      <div class="row">
        <NumberField label={t.anyScore} value={isKnown ? score(value) : ""} live onValue={setTyped} />
        <NumberField
          label={t.share}
          value={plainPercent(share).slice(0, -1)}
          unit="%"
          accepts={(percent) => isShare(fromPercent(percent))}
          onValue={(percent) => result.patch({ genuineShare: fromPercent(percent) })}
        />
        <output class="meaning">
          {isKnown && t.means(chanceText(chance), llrAt(llr, value).toFixed(2))}
        </output>
      </div>
      <div class="side-by-side">
        <ChartView
          spec={spec}
          cursor={isKnown ? { marks: [{ x: value, y: chance, ink: "text", shape: "dot" }] } : undefined}
        />
        <SectionChart result={result} chart="reliability" drawn={reliability}>
          <p class="note">{t.reliability}</p>
        </SectionChart>
      </div>
    </>
  );
}

function CopyFormula({ code }: { code: string }) {
  return (
    <div class="row no-print">
      <CopyButton label={controlWords.value.copyFormula} value={() => code} />
    </div>
  );
}

export function Meaning(props: SectionProps) {
  const { result } = props;
  const llr = ownLlr(result.system.value);
  const { genuineShare = EVEN_SHARE } = result.all.value;
  return (
    <>
      {llr && <Chances key={result.selected.value} result={result} llr={llr} share={genuineShare} />}
      <Blocks {...props} showTitles />
      {llr && <CopyFormula code={codeFor(llr, genuineShare).join("\n")} />}
    </>
  );
}

export function Fusion(props: SectionProps) {
  const t = controlWords.value;
  const { workspace, result } = props;
  const { source } = result;
  const code = fusionFormula(result.report.value);
  const isFused = source?.options.fuse ?? false;
  return (
    <>
      {(!source || isFused) && <Blocks {...props} showTitles />}
      <div class="row no-print">
        {code && <CopyButton label={t.copyFormula} value={() => code} />}
        {source && (
          <button
            type="button"
            class={isFused ? "link" : undefined}
            disabled={!isFused && !canFuse(result)}
            onClick={() => setFusion(workspace, result, !isFused)}
          >
            {isFused ? t.unfuse : t.fuse}
          </button>
        )}
        {source && !isFused && <span class="note">{canFuse(result) ? t.fuseHint : t.fuseNeedsTwo}</span>}
      </div>
    </>
  );
}

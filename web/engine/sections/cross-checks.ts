// What the thresholds that the conclusion can name do to unscored attempts, spoofs and the eval set.
// Every link holds it, since the conclusion would mislead without.
import * as v from "valibot";
import { FAR_SETTINGS } from "../analysis/settings.js";
import {
  at,
  type CrossCheck,
  type OperatingPoint,
  type Rates,
  type SystemReport,
  type Totals,
  totalsOf,
} from "../base/report.js";
import * as form from "./common/forms.js";
import deploy, { adviceOf } from "./deploy.js";
import { always, defineSection, forEach } from "./section.js";

/** The EER's point, and then each that is advised. */
function checkedPoints(system: SystemReport): OperatingPoint[] {
  return [system.eerPoint, ...adviceOf(system).filter(({ threshold }) => threshold !== null)];
}

type Confusion = Pick<Rates, "trueAccepts" | "trueRejects" | "falseAccepts" | "falseRejects">;

function totalsIn({ trueAccepts, trueRejects, falseAccepts, falseRejects }: Confusion): Totals {
  return { genuine: trueAccepts + falseRejects, impostor: trueRejects + falseAccepts };
}

const { count } = form;
const schema = v.array(
  v.object({
    eval: v.optional(v.strictTuple([count, count, count, count])),
    spoof: v.optional(v.strictTuple([count, count])),
  }),
);

function written({ eval: set, spoof }: CrossCheck): v.InferOutput<typeof schema>[number] {
  return {
    eval: set && [set.trueAccepts, set.trueRejects, set.falseAccepts, set.falseRejects],
    spoof: spoof && [spoof.count, spoof.accepted],
  };
}

export default defineSection({
  name: "crossChecks",
  words: {
    en: { title: "Cross-checks", hint: "Unscored attempts, spoofs and the eval set" },
    zh: { title: "交叉检查", hint: "没有分数的尝试、伪造样本和评估集" },
  },
  eager: always,
  uses: FAR_SETTINGS,
  needs: [deploy],

  async compute({ scores, facts: { depths, evalPartners }, systems }) {
    const { trials, evalTrials } = scores;
    if (depths.some(({ hasSpoof }) => hasSpoof)) await trials.readSpoof();
    return forEach(systems, async (index, system) => {
      const [partner, hasSpoof] = [evalPartners?.[index], depths[index]?.hasSpoof];
      if (partner === undefined && !hasSpoof && system.missingGenuine === 0) return undefined;
      const checks = checkedPoints(system).map(async ({ threshold }): Promise<CrossCheck> => {
        const set = partner === undefined ? undefined : await evalTrials?.ask("ratesAt", partner, threshold);
        const spoof = hasSpoof ? await trials.ask("spoofAt", index, threshold) : undefined;
        return {
          threshold,
          frrWithMissing: (await trials.ask("ratesAt", index, threshold)).frrWithMissing,
          eval: set && (await scores.calculate("rates", set, totalsIn(set))),
          spoof: spoof ? { count: spoof.count, accepted: spoof.accepted } : undefined,
        };
      });
      return { crossChecks: await Promise.all(checks) };
    });
  },

  shared: "always",
  wire: {
    schema,
    write: ({ crossChecks }) => crossChecks?.map(written),
    read(found, system, core) {
      const points = checkedPoints(system);
      form.require(found.length === points.length);
      const crossChecks = points.map((point, place): CrossCheck => {
        const { eval: counts, spoof } = at(found, place);
        const { threshold } = point;
        const set = counts && {
          threshold,
          trueAccepts: counts[0],
          trueRejects: counts[1],
          falseAccepts: counts[2],
          falseRejects: counts[3],
        };
        form.require(!spoof || (spoof[0] > 0 && spoof[1] <= spoof[0]));
        return {
          threshold,
          frrWithMissing: core.ratesWithIntervals(point, totalsOf(system), system.missingGenuine)
            .frrWithMissing,
          eval: set && core.rates(set, totalsIn(set)),
          spoof: spoof && { count: spoof[0], accepted: spoof[1] },
        };
      });
      return { crossChecks };
    },
  },
});

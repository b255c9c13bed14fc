import type { FunctionComponent } from "preact";
import type { FileSource, Result } from "../../state/result.js";
import { Identification, WorstErrors } from "./by-name.js";
import { Comparison, Confidence } from "./confidence.js";
import { Deploy, EvalSet, OperatingPoints } from "./deploy.js";
import { describingColumns, Groups } from "./groups.js";
import { Paper } from "./paper.js";
import type { SectionProps } from "./shared.js";

interface OwnView {
  View: FunctionComponent<SectionProps>;
  /** Whether files get its fold, if that is not the section's own rule. */
  isOffered?: (source: FileSource, result: Result) => boolean;
}

/** Only sections with controls or a chart are here. Any other is drawn from its blocks. */
export const VIEWS: Partial<Record<string, OwnView>> = {
  deploy: { View: Deploy, isOffered: () => true },
  eval: { View: EvalSet },
  targets: { View: OperatingPoints },
  worst: { View: WorstErrors },
  intervals: { View: Confidence },
  comparison: { View: Comparison, isOffered: (_source, result) => result.visible.value.length > 1 },
  groups: {
    View: Groups,
    isOffered: ({ options, previews }) => Boolean(options.group) || describingColumns(previews).length > 0,
  },
  paper: { View: Paper },
  ranks: { View: Identification },
};

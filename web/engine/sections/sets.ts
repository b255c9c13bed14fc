// Each entry's system and set, and its errors at the threshold from a development set.
import * as v from "valibot";
import { cellOf } from "../base/entries.js";
import type { Entry } from "../base/report.js";
import * as form from "./common/forms.js";
import { defineSection } from "./section.js";

export const cellForm = v.object({ system: form.text, set: form.text, atDev: v.optional(form.point) });
type CellForm = v.InferOutput<typeof cellForm>;

export function writeCell({ system, set, atDev }: Entry): CellForm | undefined {
  if (system === undefined || set === undefined) return undefined;
  return { system: form.shortened(system), set: form.shortened(set), atDev };
}

export function readCell({ system, set, atDev }: CellForm, { genuine, impostor }: Entry) {
  form.require(!atDev || (atDev.falseAccepts <= impostor && atDev.falseRejects <= genuine));
  return { ...cellOf(system, set), ...(atDev && { atDev }) };
}

export default defineSection({
  name: "sets",
  words: {
    en: { title: "Test sets", hint: "Which system scored which set" },
    zh: { title: "测试集", hint: "各系统所测的数据集" },
  },

  shared: "always",
  wire: { schema: cellForm, write: writeCell, read: readCell },
  wireAcross: {
    schema: form.text,
    write: ({ devSet }) => devSet && form.shortened(devSet),
    read: (devSet) => ({ devSet }),
  },
});

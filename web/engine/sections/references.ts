// Curves that came as rates, with no scores. The main figures hold them.
import * as v from "valibot";
import * as form from "./common/forms.js";
import { defineSection } from "./section.js";

const rates = v.array(form.rate);

export default defineSection({
  name: "references",
  words: {
    en: { title: "Curves given as rates", hint: "With no scores" },
    zh: { title: "直接给出的曲线", hint: "没有分数" },
  },

  shared: "always",
  wireAcross: {
    schema: v.pipe(
      v.array(v.object({ name: form.text, eer: v.nullable(form.rate), far: rates, frr: rates })),
      v.minLength(1),
    ),
    write: ({ references }) =>
      references?.map(({ name, eer, points }) => ({
        name: form.shortened(name),
        eer,
        far: points.map(({ far }) => far),
        frr: points.map(({ frr }) => frr),
      })),
    read: (curves) => ({
      references: curves.map(({ name, eer, far, frr }) => {
        form.require(far.length > 0 && far.length === frr.length);
        return { name, eer, points: far.map((rate, place) => ({ far: rate, frr: frr[place] ?? 0 })) };
      }),
    }),
  },
});

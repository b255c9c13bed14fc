// The paper section computes and shows average precision. Its form in a link is fixed, so this has a name of its own.
import * as v from "valibot";
import * as form from "./common/forms.js";
import paper from "./paper.js";
import { defineSection } from "./section.js";

export default defineSection({
  name: "averagePrecision",
  words: paper.words,
  shared: { with: "paper" },
  wire: {
    schema: v.object({ genuine: form.rate, impostor: form.rate }),
    write: (system) => system.averagePrecision,
    read: (averagePrecision) => ({ averagePrecision }),
  },
});

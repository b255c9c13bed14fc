// Seeded damage to each kind of file that we parse ourselves. It must give tables or a refusal, never a crash.
import fc from "fast-check";
import { expect, test } from "vitest";
import { EerlabError } from "../../web/engine/index.js";
import { fixtureBytes, tablesIn, zip } from "./containers.js";
import { file, npy } from "./support.js";
import { workbook } from "./workbook.js";

const RUNS = Number(process.env.EERLAB_MUTATIONS ?? 150);

const vector = Buffer.from(await npy("", "<f8", [2], Float64Array.of(0.5, 1)).arrayBuffer());
const RECORDS = '[{"a": {"b": [1, 2]}, "s": 0.5, "t": "\\u00e9"}, {"s": NaN, "m": [{"s": 1e-3}]}]';
const SHEET = `<worksheet><row r="1"><c r="A1" t="inlineStr"><is><t>s</t></is></c><c t="b"><v>1</v></c></row>
<row><c r="B2" s="1"><v>0.5</v></c></row><mergeCell ref="A1:A2"/></worksheet>`;
const asItIs = (bytes) => bytes;

/** A seed, and how to wrap it once damaged, since a checksum would keep the damage from the parser inside. */
const SEEDS = {
  records: [RECORDS, asItIs],
  objects: [
    '{"x": {"0": 0.5, "1": 0.2}, "y": {"columns": ["a"], "index": [0], "data": [[1]]}, "z": [[1, 2], [3]]}',
    asItIs,
  ],
  notebook: [
    "# run\ny = np.array([1, 0], dtype=int)\nScores:\n[[0.5 1.]\n [nan 2]]\nz = [('a', True)]",
    asItIs,
  ],
  zip: [zip({ "a/b.txt": "1\n2\n", "c.json": RECORDS }), asItIs],
  npz: [vector, (bytes) => zip({ "a.npy": bytes, "b.npy": vector })],
  sheet: [SHEET, (bytes) => workbook({ S: String(bytes) })],
  octave: [
    "# name: s\n# type: matrix\n# rows: 2\n# columns: 2\n 1 2\n 3 NA\n# name: y\n# type: bool matrix\n# ndims: 2\n 1 2\n 1\n 0\n",
    asItIs,
  ],
  "plain MAT": [fixtureBytes("small.mat"), asItIs],
  "compressed MAT": [fixtureBytes("struct.mat"), asItIs],
};

const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 255, ...Buffer.from("[]{}(),:\"'<>\n019.")));
const edit = fc.record({
  at: fc.nat(),
  remove: fc.nat(2),
  insert: fc.array(anyByte, { maxLength: 2 }),
  keepsLength: fc.boolean(),
});

test.each(Object.keys(SEEDS))("damaged %s", async (name) => {
  const [seed, wrap] = SEEDS[name];
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
    const bytes = [...Buffer.from(seed)];
    for (const { at, remove, insert, keepsLength } of edits)
      bytes.splice(at % bytes.length, keepsLength ? insert.length : remove, ...insert);
    try {
      await tablesIn(file("a", wrap(Buffer.from(bytes))));
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof EerlabError)) throw error;
      outcomes.add("refused");
    }
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS, unbiased: true });
  expect(outcomes).toEqual(new Set(["read", "refused"]));
});

import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../../../engine/base/format.js";
import { at } from "../../../engine/base/report.js";
import { csvFile } from "../../simulate.js";
import { download } from "../../state/files.js";
import { localCore } from "../../state/local-core.js";
import { Dialog } from "../../widgets/containers.js";
import { CopyButton, Progress } from "../../widgets/controls.js";
import { stored } from "../../state/stored.js";
import { linkTo } from "../place.js";
import { words } from "../text/words.js";
import { analyseHere, AS_ANALYSE_READS } from "../use-simulation.js";
import { Choices } from "../widgets.js";
import { answersFor, MOST_SEEDS, scoresFor, seedsIn, type Shape } from "./assignment.js";

const pasted = stored("seeds", "");

async function rowFor(shape: Shape, seed: string) {
  const file = scoresFor(shape, seed);
  const analysis = await analyseHere(file, AS_ANALYSE_READS);
  const answers = answersFor(await localCore(), analysis);
  analysis.close();
  const link = linkTo("playground", { seed, t: undefined });
  return { seed, file: file.name, ...answers, link: `"${link}"` };
}

function ForStudents() {
  const t = words.value.homework;
  return (
    <>
      <p>{t.intro}</p>
      <ol class="tasks">
        {t.tasks.map((task) => (
          <li key={task}>{task}</li>
        ))}
      </ol>
    </>
  );
}

/** The tasks, with a link that has the sliders and leaves the seed to the student. */
function assignment(): string {
  const t = words.value.homework;
  const link = linkTo("playground", { seed: "", t: undefined });
  return [link, t.intro, ...t.tasks.map((task, index) => `${index + 1}. ${task}`)].join("\n");
}

function ForLecturer({ shape }: { shape: Shape }) {
  const t = words.value.homework;
  const list = seedsIn(pasted.value);
  const seeds = "seeds" in list ? list.seeds : [];
  const [share, setShare] = useState<number>();
  const working = useRef<AbortController | undefined>(undefined);
  const stop = () => {
    working.current?.abort();
    setShare(undefined);
  };
  useEffect(() => stop, []);

  const downloadKey = async () => {
    const { signal } = (working.current = new AbortController());
    const rows = [];
    for (const seed of seeds) {
      setShare(rows.length / seeds.length);
      rows.push(await rowFor(shape, seed));
      if (signal.aborted) return;
    }
    const cells = rows.map((row) => Object.values<string | number | null>(row).map((cell) => cell ?? ""));
    const key = csvFile("answer-key.csv", [Object.keys(at(rows, 0)), ...cells]);
    download(key.name, key);
    stop();
  };
  return (
    <>
      <h3>{t.set}</h3>
      <div class="row">
        <CopyButton label={t.copy} value={assignment} />
        <span class="note">{t.aboutCopy}</span>
      </div>
      <h3>{t.mark}</h3>
      <label class="field wide">
        <span>{t.seeds}</span>
        <textarea
          rows={4}
          value={pasted.value}
          placeholder={"20261001\n20261002"}
          aria-invalid={!("seeds" in list)}
          onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
        />
      </label>
      {"line" in list && (
        <p class="invalid" role="alert">
          {t.notASeed(count(list.line), list.notASeed.slice(0, 40))}
        </p>
      )}
      {"tooMany" in list && (
        <p class="invalid" role="alert">
          {t.tooMany(count(list.tooMany), count(MOST_SEEDS))}
        </p>
      )}
      {share === undefined ? (
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={seeds.length === 0}
            onClick={() => void downloadKey()}
          >
            {t.download}
          </button>
          <span class="note">{t.about(count(seeds.length))}</span>
        </div>
      ) : (
        <Progress label={t.working} share={share} onCancel={stop} />
      )}
      <p class="note">{t.aboutRange}</p>
    </>
  );
}

export function HomeworkDialog({ shape, onClose }: { shape: Shape; onClose: () => void }) {
  const t = words.value.homework;
  const [reader, setReader] = useState(0);
  return (
    <Dialog title={t.title} onClose={onClose}>
      <Choices label={t.reader} names={t.readers} value={reader} set={setReader} />
      {reader === 0 ? <ForStudents /> : <ForLecturer shape={shape} />}
    </Dialog>
  );
}

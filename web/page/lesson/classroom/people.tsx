// Who is easy to recognise, and who is easy to imitate. Students know themselves by their tags.
import { useMemo } from "preact/hooks";
import { count } from "../../../engine/base/format.js";
import type { Axis, ChartSpec, Mark } from "../../../engine/present/charts/spec.js";
import { ChartView } from "../../widgets/chart-view.js";
import { settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { words } from "../text/words.js";
import type { Student } from "./measure.js";

type Rank = "recognisedRank" | "imitatedRank";
const SIDES = { recognisedRank: "genuine", imitatedRank: "impostor" } as const;
const RANKS = Object.keys(SIDES) as Rank[];

export function leaders(students: Student[], rank: Rank): Student[] {
  return students.toSorted((a, b) => a[rank] - b[rank]).slice(0, 3);
}

/** Those whose tag begins with what was typed. */
function matching(students: Student[]): Student[] {
  const typed = settingsOf("classroom").tag.value.normalize("NFKC").replace(/\s/gu, "").toUpperCase();
  return students.filter(({ name }) => name.startsWith(typed));
}

function sought(students: Student[]): Student | undefined {
  const found = matching(students);
  return found.length === 1 ? found[0] : undefined;
}

function FindTag({ students }: { students: Student[] }) {
  const t = words.value.classroom;
  const { tag } = settingsOf("classroom");
  const found = sought(students);
  return (
    <>
      <label class="field find">
        {t.find}
        <input
          value={tag.value}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={({ currentTarget }) => tag.set(currentTarget.value)}
        />
      </label>
      <p class="outcome" role="status" data-testid="found">
        {found && t.standing(found.name, count(found.recognisedRank), count(found.imitatedRank))}
        {matching(students).length === 0 && t.noSuchTag}
      </p>
    </>
  );
}

function axisFor(label: string, shortLabel: string, means: number[]): Axis {
  const [low, high] = [Math.min(...means), Math.max(...means)];
  const room = Math.max(0.02, 0.12 * (high - low));
  return { label, shortLabel, scale: "linear", min: Math.max(0, low - room), max: Math.min(1, high + room) };
}

export function People({ students }: { students: Student[] }) {
  const t = words.value.classroom;
  const found = sought(students);
  const spec = useMemo((): ChartSpec => {
    const pointOf = ({ meanGenuine: x, meanImpostor: y }: Student) => ({ x, y });
    const points = students.map((student) => ({ ...pointOf(student), tip: () => [student.name] }));
    const named = new Map<Student | undefined, Pick<Mark, "ink" | "shape">>([
      ...RANKS.map((rank) => [leaders(students, rank)[0], { ink: SIDES[rank], shape: "dot" }] as const),
      [found, { ink: "text", shape: "diamond" }],
    ]);
    return {
      title: t.peopleTitle,
      x: axisFor(
        ...t.meanGenuine,
        points.map(({ x }) => x),
      ),
      y: axisFor(
        ...t.meanImpostor,
        points.map(({ y }) => y),
      ),
      series: [{ label: "", ink: "muted", scatter: true, points }],
      marks: [...named].flatMap(([student, pen]) =>
        student ? [{ ...pointOf(student), ...pen, label: student.name }] : [],
      ),
    };
  }, [students, found, t]);
  return (
    <div class="pair wider-left">
      <ChartView spec={spec} fontSize={chartFont.value} />
      <div class="card stack leaders">
        <FindTag students={students} />
        {RANKS.map((rank) => (
          <div key={rank} data-testid={rank}>
            <b class={SIDES[rank]}>{t.easiest[rank]}</b>
            <ol>
              {leaders(students, rank).map((student) => (
                <li key={student.name} value={student[rank]}>
                  {student.name}
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </div>
  );
}

/** Every tag at once, so that a whole room can look itself up. */
export function Tags({ students }: { students: Student[] }) {
  const t = words.value.classroom;
  return (
    <div class="card playing tags">
      <div class="row spread">
        <p class="row">
          {RANKS.map((rank) => (
            <span key={rank} class={`rank ${SIDES[rank]}`}>
              {t.rankIn[rank]}
            </span>
          ))}
        </p>
        <FindTag students={students} />
      </div>
      <ul
        style={{ "--digits": String(students.length).length }}
        tabIndex={0}
        aria-label={t.allTags}
        data-testid="tags"
      >
        {matching(students).map((student) => (
          <li key={student.name}>
            <b>{student.name}</b>
            {RANKS.map((rank) => (
              <span key={rank} class={`rank ${SIDES[rank]}`} title={t.rankIn[rank]}>
                {student[rank]}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}

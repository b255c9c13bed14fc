// Spark, Dask and Hugging Face save one table as several files, and their names say so.

/** The name up to the part's number, that number, and the rest. */
const PART = /^((?:.*[/\\])?(?:part[-.]|[^/\\]+-(?=\d{5}-of-\d{5})))(\d+)((?:[-.][^/\\]*)?)$/u;
/** Anyone may call a file `part-1.csv`, so text needs Spark's five digits. */
const TEXT_PART = /(^|[/\\])part-\d{5}([-.][^/\\]*)?$|-of-\d{5}\.[^/\\]*$/u;
/** Spark's id for the job that wrote a part. Delta Lake gives each part its own. */
const JOB = /^-(?!of-).*?(?=[-.]c\d{3}\.)/u;
/** What those programs leave beside the parts. */
const BESIDE_PARTS =
  /(^|[/\\])(_SUCCESS|_(common_)?metadata|_(started|committed)_\d+|\.[^/\\]*\.crc)$|(^|\/)_delta_log\//u;

/** As the workers of one job number their files. */
export const SHARD_NAME = /(?<![a-z])(rank|shard|part|chunk|gpu|worker|job)[_.-]?\d+/iu;

interface Named {
  name: string;
  size?: number;
}

/** Parquet parts are opened as one table. Any others are opened one by one, and the core pools them. */
export const isParquet = ({ name }: Named): boolean => name.endsWith(".parquet");
const isPart = (file: Named) => PART.test(file.name) && (isParquet(file) || TEXT_PART.test(file.name));

/** A file, or the parts of one table. */
export type Parts<File> = [File, ...File[]];

function groupedBy<File>(files: File[], keyOf: (file: File) => unknown): Parts<File>[] {
  const groups = new Map<unknown, Parts<File>>();
  for (const file of files) {
    const key = keyOf(file);
    if (!groups.get(key)?.push(file)) groups.set(key, [file]);
  }
  return [...groups.values()];
}

function piecesOf(file: Named) {
  const [, start = "", number = "", rest = ""] = (isPart(file) && PART.exec(file.name)) || [];
  const counter = /[-.]c(\d{3})\./u.exec(rest)?.[1] ?? "";
  const place = Number(number) * 1000 + Number(counter);
  const job = JOB.exec(rest)?.[0] ?? "";
  return { start, place, job, end: rest.slice(job.length).replace(/^([-.]c)\d{3}/u, "$1") };
}

/** Each table numbers its parts from 0, so a number that comes twice shows two tables. */
function asTables<File extends Named>(files: Parts<File>): Parts<File>[] {
  const isOne = (parts: File[]) => new Set(parts.map((file) => piecesOf(file).place)).size === parts.length;
  const tables = isOne(files) ? [files] : groupedBy(files, (file) => piecesOf(file).job);
  return tables.flatMap((parts) =>
    isOne(parts)
      ? [parts.sort((a, b) => piecesOf(a).place - piecesOf(b).place)]
      : parts.map((file): Parts<File> => [file]),
  );
}

/** Each file alone, but for the parts of a table, which stand together in their own order. */
export function byTable<File extends Named>(files: File[]): Parts<File>[] {
  const hasParts = files.some((file) => isPart(file) && file.size !== 0);
  // Spark writes a file of no bytes for a part with no rows.
  const isData = (file: File) =>
    !BESIDE_PARTS.test(file.name) && !(isPart(file) && !isParquet(file) && file.size === 0);
  const alike = groupedBy(hasParts ? files.filter(isData) : files, (file) => {
    const { start, end } = piecesOf(file);
    return start ? start + end : Symbol();
  });
  return alike.flatMap(asTables);
}

/** A shard's number, or with none, any in the file's own name. */
function withoutNumber(name: string): string {
  return SHARD_NAME.test(name) ? name.replace(SHARD_NAME, "$1") : name.replace(/\d+(?=[^/\\]*$)/gu, "0");
}

/** As `byTable`, and with `poolEach` also the files whose paths differ only in a number. */
export function byPool<File extends Named>(files: File[], poolEach = false): Parts<File>[] {
  const poolOf = ([{ name }, more]: Parts<File>) => (poolEach && !more ? withoutNumber(name) : Symbol());
  return groupedBy(byTable(files), poolOf).map((tables) => tables.flat() as Parts<File>);
}

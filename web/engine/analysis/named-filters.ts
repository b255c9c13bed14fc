import type { FilePreview } from "../base/report.js";
import { type Filter, filtersOf, type ReadOptions } from "../input/options.js";
import { valuesFor } from "../input/scope.js";

/** The filters on these files as a reader knows them: by a column's heading if it has one, and with no file's name. */
export function namedFilters(options: ReadOptions, previews: FilePreview[]): Filter[] {
  const files = previews.map(({ file }) => file);
  const others = [...(options.eval ?? []), ...(options.asv ?? [])].map(({ name }) => name);
  return filtersOf(options).flatMap(({ column, value }) => {
    const references = previews.flatMap(({ file, columns }) =>
      valuesFor([column], file, [...files, ...others]).map(({ value: told }) => ({
        told,
        found:
          columns.find(({ name }) => name === told) ?? columns.find(({ number }) => `${number}` === told),
      })),
    );
    const reference = references.find(({ found }) => found?.name) ?? references[0];
    return reference ? { column: reference.found?.name || reference.told, value } : [];
  });
}

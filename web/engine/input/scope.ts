// Which files an option's value is for.

const withoutFolder = (path: string) => path.replace(/^.*[/\\]/su, "");

/** A file answers to its path or its name, and a container's member also to the container's. */
export function isCalled(file: string, name: string): boolean {
  const paths = Array.from(`${file}/`.matchAll(/\//gu), ({ index }) => file.slice(0, index));
  return paths.some(
    (path) => (path === file || /\.\w+$/u.test(path)) && [path, withoutFolder(path)].includes(name),
  );
}

/** The `FILE` of `FILE:VALUE`, if it is one of these. */
export function fileNamedBy(value: string, files: string[]): string | undefined {
  return Array.from(value.matchAll(/:/gu), ({ index }) => value.slice(0, index)).find((name) =>
    files.some((file) => isCalled(file, name)),
  );
}

export interface Scoped {
  value: string;
  namesFile: boolean;
}

/** The values for one of the files: those that name it, or if none does, those that name no file. */
export function valuesFor(values: string[], file: string, files: string[]): Scoped[] {
  const own = values.flatMap((value) => {
    const name = fileNamedBy(value, [file]);
    return name === undefined ? [] : { value: value.slice(name.length + 1), namesFile: true };
  });
  const general = values.filter((value) => fileNamedBy(value, files) === undefined);
  return own.length > 0 ? own : general.map((value) => ({ value, namesFile: false }));
}

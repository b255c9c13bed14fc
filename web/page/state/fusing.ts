// The fusion is of the systems on screen, and is fitted again when those change.
import type { Result } from "./result.js";
import type { Workspace } from "./workspace.js";

/** Those that the files gave, by the names that they were read with. */
function readSystems(result: Result): { shown: string[]; removed: string[] } {
  const { start, count } = result.portion.value;
  const systems = result.loaded.report.systems.slice(start, start + count);
  const names = (result.source?.options.fuse ? systems.slice(0, -1) : systems).map(({ name }) => name);
  const isRemoved = (index: number) => result.removed.value.includes(start + index);
  return {
    shown: names.filter((_, index) => !isRemoved(index)),
    removed: names.filter((_, index) => isRemoved(index)),
  };
}

export function canFuse(result: Result): boolean {
  return readSystems(result).shown.length > 1;
}

export function setFusion(workspace: Workspace, result: Result, fuse: boolean): void {
  const unfused = fuse ? readSystems(result).removed : undefined;
  workspace.reviseShown({ options: { ...result.source?.options, fuse, unfused } });
}

/** After a system was removed or brought back. With one part left, there is nothing to fuse. */
export function refitFusion(workspace: Workspace, result: Result): void {
  const { fuse, unfused = [] } = result.source?.options ?? {};
  if (fuse && JSON.stringify(unfused) !== JSON.stringify(readSystems(result).removed))
    setFusion(workspace, result, canFuse(result));
}

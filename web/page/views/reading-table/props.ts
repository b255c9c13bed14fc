import type { Draft } from "../../state/draft.js";
import type { Workspace } from "../../state/workspace.js";

export interface TableProps {
  workspace: Workspace;
  draft: Draft;
}

import { Workspace } from "../state/workspace.js";

/** One's own file in the playground. It stays while one is elsewhere, and is in no link. */
export const own = new Workspace();

// Loaded on demand, with the link codec and the exporters.
export { ExportDialog } from "./export-dialog.js";
export { ShareDialog } from "./share-dialog.js";

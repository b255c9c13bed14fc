// The engine's layers, which `docs/architecture.md` explains. An import of types counts like any other.
const LAYERS = [
  "wasm",
  "base",
  "core",
  "input",
  "analysis",
  "sections",
  "present",
  "link",
  "exports",
  "experiment",
  "module",
];

const inAnyOf = (layers) => `^web/engine/(${layers.join("|")})/`;

const rules = [
  ...LAYERS.map((layer, place) => ({
    name: `${layer}-uses-only-earlier-layers`,
    from: { path: inAnyOf([layer]) },
    to: { path: "^web/", pathNot: inAnyOf(LAYERS.slice(0, place + 1)) },
  })),
  {
    name: "only-index-stands-outside-the-layers",
    from: {},
    to: { path: "^web/engine/", pathNot: [inAnyOf(LAYERS), "^web/engine/index\\.ts$"] },
  },
  { name: "no-circle", from: {}, to: { circular: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules|^web/engine/wasm/" }, tsPreCompilationDeps: true },
};

export * from "../../engine/present/charts/spec.js";

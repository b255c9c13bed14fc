export * from "../../engine/present/charts/scales.js";

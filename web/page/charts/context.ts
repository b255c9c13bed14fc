export * from "../../engine/present/charts/context.js";

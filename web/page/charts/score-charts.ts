export * from "../../engine/present/charts/score-charts.js";

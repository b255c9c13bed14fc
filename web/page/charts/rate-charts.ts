export * from "../../engine/present/charts/rate-charts.js";

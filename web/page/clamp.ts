export { clamp } from "../engine/clamp.js";

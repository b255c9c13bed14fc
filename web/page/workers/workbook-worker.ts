import { expose } from "comlink";
import { sheetAsText } from "../../engine/input/workbook.js";
import { carryProblems } from "./problems.js";

carryProblems();
expose(sheetAsText);

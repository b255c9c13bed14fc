// A problem's arguments are text, even where they are numbers.
import { count } from "../format.js";

export const many = (text: string) => count(Number(text));
export const mebibytes = (text: string) => `${count(Number(text) / 2 ** 20)} MiB`;

import type { Ink } from "./spec.js";

export interface Palette {
  genuine: string;
  impostor: string;
  text: string;
  muted: string;
  grid: string;
  surface: string;
  systems: string[];
}

// Blue and vermilion stay apart under every common kind of colour blindness, and no system shares them.
export const LIGHT: Palette = {
  genuine: "#0069a8",
  impostor: "#c24d00",
  text: "#1b222a",
  muted: "#59636e",
  grid: "#e6e9ec",
  surface: "#ffffff",
  systems: [
    "#2b2f6b",
    "#008a66",
    "#b8458f",
    "#a37b00",
    "#6a4cd6",
    "#5c6670",
    "#8c2f39",
    "#2a9fb0",
    "#6f9a00",
    "#e8638a",
    "#7a4a1d",
    "#7f93e8",
  ],
};

export const DARK: Palette = {
  genuine: "#5cb8f0",
  impostor: "#ff9a52",
  text: "#e7ebef",
  muted: "#9ba6b2",
  grid: "#2a323b",
  surface: "#181d23",
  systems: [
    "#d3d6ff",
    "#3fcfa3",
    "#f08cc9",
    "#e6c84a",
    "#a68cff",
    "#9ba6b2",
    "#ff8f98",
    "#63dbe8",
    "#a9d64a",
    "#f2557f",
    "#c9a07a",
    "#6f86f5",
  ],
};

export function colourOf(ink: Ink, palette: Palette): string {
  return typeof ink === "number"
    ? (palette.systems[ink % palette.systems.length] ?? palette.text)
    : palette[ink];
}

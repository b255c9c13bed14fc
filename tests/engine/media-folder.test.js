import { expect, test } from "vitest";
import { MediaFolder } from "../../web/page/errors/media-folder.ts";

function match(name, paths) {
  const folder = new MediaFolder("top");
  for (const path of paths) folder.add({ path: `top/${path}` });
  const { found, file, ending } = folder.match(name);
  return file ? [file.path.slice("top/".length), ending] : found;
}

const TWO = ["ann/1.jpg", "bob/1.jpg"];

test.each([
  ["its path", "bob/1.jpg", TWO, ["bob/1.jpg", undefined]],
  ["a path from another machine", "D:\\data\\bob\\1.jpg", TWO, ["bob/1.jpg", "bob/1.jpg"]],
  [
    "its name, in any folder",
    "Ann_0001",
    ["ann/Ann_0001.jpg", "ann/Ann_0001.txt"],
    ["ann/Ann_0001.jpg", "Ann_0001"],
  ],
  [
    "a recording that was converted",
    "id1/a/1.wav",
    ["id1/a/1.m4a", "id1/b/1.wav"],
    ["id1/a/1.m4a", "id1/a/1.wav"],
  ],
  ["the extension as written", "1.png", ["1.jpg", "1.png"], ["1.png", undefined]],
  ["the letter case as written", "a.png", ["A.png", "a.png"], ["a.png", undefined]],
  ["the original before a copy", "ann/1.jpg", ["small/ann/1.jpg", ...TWO], ["ann/1.jpg", undefined]],
  ["an accent as macOS spells it", "Zo\u00eb.jpg", ["Zoe\u0308.jpg"], ["Zoe\u0308.jpg", undefined]],
  ["nothing, between two folders", "1.jpg", TWO, "several"],
  ["nothing, between two extensions", "1", ["1.jpg", "1.png"], "several"],
  ["nothing, for someone else's namesake", "ann/2.jpg", ["ann/1.jpg", "bob/2.jpg"], "none"],
  ["nothing, for a picture of a recording's name", "1.wav", ["1.jpg"], "none"],
  ["nothing, for a part of a name", "1.jpg", ["11.jpg"], "none"],
])("a sample is matched to %s", (_, name, paths, expected) => {
  expect(match(name, paths)).toEqual(expected);
});

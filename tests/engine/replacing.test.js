// What --out and --save may replace, and how they replace it.
import * as fs from "node:fs";
import { join } from "node:path";
import { Document, Packer } from "docx";
import { describe, expect, test } from "vitest";
import { isOwnFile, sealed } from "../../web/cli/own-files.js";
import { writeFiles } from "../../web/cli/write.js";
import { COMMAND } from "../e2e/server.js";
import { commandWith } from "./command.js";
import { systemsCsv } from "./systems.js";
import { lines } from "./trials.js";

const SCORES = systemsCsv(["score"], [3], 90);
const NAMES = ["t.html", "t.docx", "t.tex", "t.md", "t.csv", "t.svg", "t.pdf", "t.json"];
const writing = (...names) => names.flatMap((name) => [name.endsWith(".json") ? "--save" : "--out", name]);
const refused = (words) => ({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
const PASSED = { status: 0, stderr: "" };

function inFolder(files) {
  const command = commandWith({ "a.csv": SCORES, ...files });
  const at = (name) => join(command.folder, name);
  const read = (name, encoding = "utf8") => fs.readFileSync(at(name), encoding);
  const list = () => fs.readdirSync(command.folder).sort();
  const write = (...names) =>
    writeFiles(
      names.map((name) => ({ option: "out", path: at(name), content: "new\n" })),
      { inputs: [] },
    );
  return { ...command, at, read, list, write };
}

test("a forgotten name after --out costs no score file", () => {
  const { eerlab, read } = inFolder({ "b.csv": SCORES });
  expect(eerlab("--out", "a.csv", "b.csv")).toMatchObject(refused("a.csv already exists"));
  expect(read("a.csv")).toBe(SCORES);
});

test("each kind of file replaces an empty one and then its own, until someone edits it", async () => {
  const { eerlab, read, list } = inFolder(Object.fromEntries(NAMES.map((name) => [name, ""])));
  expect(eerlab("a.csv", ...writing(...NAMES), "--intervals", "--far", "20%,1e-7")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("only one table"),
  });
  const first = NAMES.map((name) => read(name, "latin1"));
  expect(eerlab("a.csv", ...writing(...NAMES), "--direction", "lower")).toMatchObject(PASSED);
  expect(NAMES.filter((name, index) => read(name, "latin1") === first[index])).toEqual([]);
  expect(list()).toEqual(["a.csv", ...NAMES].sort());

  const isOwnAfter = (name, change) =>
    isOwnFile(name.slice(1), Buffer.from(change(read(name, "latin1")), "latin1"));
  const unsealed = (text) => text.replace(/\n?^.*Written by eerlab.*$/mu, "");
  for (const name of ["t.html", "t.svg", "t.tex", "t.md"]) {
    expect(await isOwnAfter(name, (text) => text.replaceAll("\n", "\r\n")), name).toBe(true);
    expect(await isOwnAfter(name, (text) => text.replace("EER", "Our EER")), name).toBe(false);
    expect(await isOwnAfter(name, (text) => `${text}My notes\n`), name).toBe(false);
    expect(await isOwnAfter(name, unsealed), name).toBe(/html|svg/u.test(name));
  }
  expect(await isOwnAfter("t.pdf", (text) => `${text}\n9 0 obj\n<<>>\nendobj\n%%EOF`)).toBe(false);
  expect(await isOwnAfter("t.csv", (text) => text.replaceAll("\r\n", ",Notes\r\n"))).toBe(false);
  expect(await isOwnAfter("t.csv", (text) => `${text}My notes\r\n`)).toBe(false);
});

test("the table is known in Chinese, and with every column", async () => {
  const { eerlab, read } = inFolder({ "two.csv": systemsCsv(["score a", "score, b"], [2, 3], 300) });
  const options = [
    "--lang",
    "zh",
    "--intervals",
    "--columns",
    "eer,auc,tar,mindcf,intervals,differences,trials",
  ];
  expect(eerlab("two.csv", "--out", "t.csv", ...options)).toMatchObject(PASSED);
  expect(read("t.csv")).toMatch(/Δ EER.*"score, b"/su);
  expect(await isOwnFile(".csv", read("t.csv", null))).toBe(true);
});

test("files that only look like eerlab's are not taken for its own", async () => {
  const savedInWord = new Document({ creator: "eerlab", lastModifiedBy: "Ann", sections: [] });
  const others = [
    [".csv", "\ufeffSystem,Score,Label\r\na,0.5,1\r\n"],
    [".csv", "\ufeffSystem,Genuine,Impostor\r\na,90,12\r\na,85,31\r\n"],
    [".csv", "\ufeffSystem,EER\r\na,0.05\r\n"],
    [".csv", "System,EER\na,5%\n"],
    [".tex", `\\documentclass{article}\n${sealed(".tex", "A table\n")}`],
    [".md", sealed(".tex", "A table\n")],
    [".svg", '<svg xmlns="http://www.w3.org/2000/svg">\n<title>DET</title>\n</svg>\n'],
    [".html", "<!doctype html>\n<p>Written with eerlab</p>\n</html>\n"],
    [".json", '{"name":"eerlab-result"}'],
    [".docx", await Packer.toBuffer(savedInWord)],
    ...NAMES.map((name) => [name.slice(1), "eerlab"]),
  ];
  for (const [extension, content] of others)
    expect(await isOwnFile(extension, Buffer.from(content)), `${extension} ${content}`).toBe(false);
});

test("one refusal stops every file, and --force lifts it, but not for an input", () => {
  const { eerlab, read, list } = inFolder({ "paper.tex": "My paper", "mine.json": "{}" });
  const files = writing("new.md", "paper.tex", "mine.json");
  expect(eerlab("a.csv", ...files)).toMatchObject(refused("paper.tex already exists"));
  expect(eerlab("a.csv", ...files, "--out", "a.csv", "--force")).toMatchObject(refused("a.csv is an input"));
  expect(list()).toEqual(["a.csv", "mine.json", "paper.tex"]);
  expect(["a.csv", "mine.json", "paper.tex"].map((name) => read(name))).toEqual([SCORES, "{}", "My paper"]);

  expect(eerlab("a.csv", ...files, "--force")).toMatchObject(PASSED);
  expect(read("paper.tex")).toContain("\\toprule");
  expect(eerlab("mine.json", "--save", "mine.json", "--title", "Again")).toMatchObject(PASSED);
  expect(read("mine.json")).toContain("Again");
});

test("when the disk takes no more, the old files stay whole and the error names the file", () => {
  const { eerlab, run, read, list } = inFolder();
  const files = writing("t.md", "t.html");
  expect(eerlab("a.csv", ...files)).toMatchObject(PASSED);
  const before = [read("t.md"), read("t.html")];
  const limited = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, COMMAND];
  expect(run("sh", [...limited, "a.csv", "--lang", "zh", ...files])).toMatchObject(
    refused("--out t.html: cannot write it: file too large"),
  );
  expect([read("t.md"), read("t.html")]).toEqual(before);
  expect(list()).toEqual(["a.csv", "t.html", "t.md"]);
});

describe("the file that is written", () => {
  test("keeps the old one's permissions", async () => {
    const { at, read, write } = inFolder({ "t.csv": "" });
    fs.chmodSync(at("t.csv"), 0o660);
    await write("t.csv");
    expect([read("t.csv"), fs.statSync(at("t.csv")).mode & 0o777]).toEqual(["new\n", 0o660]);
  });

  test.skipIf(process.getuid() === 0)("is not a read-only one", async () => {
    const { at, write } = inFolder({ "t.csv": "" });
    fs.chmodSync(at("t.csv"), 0o444);
    await expect(write("t.csv")).rejects.toThrow("t.csv: cannot write it: permission denied");
  });

  test("is the one that a link leads to, whether or not it is there yet", async () => {
    const { at, read, write } = inFolder({ "empty.csv": "" });
    const links = {
      "1.csv": "empty.csv",
      "2.csv": "missing.csv",
      "3.csv": "a.csv",
      "4.md": "missing.csv",
      "5.csv": "5.csv",
    };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, at(name));
    await expect(write("2.csv", "4.md")).rejects.toThrow("the same file");
    await expect(write("3.csv")).rejects.toThrow("already exists");
    await expect(write("5.csv")).rejects.toThrow("too many symbolic links");
    await write("1.csv", "2.csv");
    expect([read("empty.csv"), read("missing.csv"), read("a.csv")]).toEqual(["new\n", "new\n", SCORES]);
    expect(["1.csv", "2.csv"].map((name) => fs.readlinkSync(at(name)))).toEqual(["empty.csv", "missing.csv"]);
  });

  test("may be a pipe, which stays one, but not a folder", async () => {
    const { at, run, write } = inFolder();
    run("mkfifo", ["pipe.csv"]);
    const [heard] = await Promise.all([fs.promises.readFile(at("pipe.csv"), "utf8"), write("pipe.csv")]);
    expect([heard, fs.statSync(at("pipe.csv")).isFIFO()]).toEqual(["new\n", true]);
    fs.mkdirSync(at("folder.csv"));
    await expect(write("folder.csv")).rejects.toThrow("that is a folder");
  });
});

test("no name's control characters reach the terminal, and names stay apart", () => {
  const people = ["ann\u001b[2J", "ann\u009b[2J", "bob\u0007", "cy\u202e"];
  const vector = (row) =>
    Array.from({ length: 8 }, (_, k) => Math.sin((row % 4) * k + 1) + Math.cos(row * k));
  const rows = Array.from({ length: 12 }, (_, row) => [people[row % 4], ...vector(row)]);
  const { eerlab } = inFolder({ "v.csv": lines([["person", ...vector(0).map((_, k) => `e${k}`)], ...rows]) });
  const [scores, json] = [eerlab("v.csv", "--scores"), eerlab("v.csv", "--json", "--title", people[1])];
  for (const { stdout } of [scores, json]) expect(stdout).not.toMatch(/[^\P{Cc}\r\n]|\u202e/u);
  for (const name of ["ann\\u001b[2J", "ann\\u009b[2J"]) expect(scores.stdout).toContain(name);
  expect(JSON.parse(json.stdout).title).toBe(people[1]);
});

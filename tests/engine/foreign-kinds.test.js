// A file that is not read is refused by its true kind, with the way out.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { describeProblem } from "../../web/engine/base/messages/index.js";
import { fixtureBytes, tablesIn, zip } from "./containers.js";
import { file, refusal } from "./support.js";

const bytes = (text) => Buffer.from(text, "latin1");
const tar = `${"scores.csv".padEnd(257, "\0")}ustar\x0000`;

test.each(
  [
    [fixtureBytes("objects.npz"), /labels.*pickle.*numpy\.load/u],
    [bytes("\x89HDF\r\n\x1a\n"), /HDF5.*h5py/u],
    ["MATLAB 7.3 MAT-file", /-v7/u],
    [bytes("\x80\x05\x95"), /pickle.*read_pickle/u],
    [zip({ "scores/data.pkl": "" }), /\.pt.*torch\.load/u],
    ['8\0\0\0\0\0\0\0{"s":{"dtype":"F32","shape":[2],"data_offsets":[0,8]}}', /safetensors.*savez/u],
    ["id10270-x6u-00001 \0BFV \x04\x02\0\0\0", /Kaldi.*copy-vector/u],
    ["Octave-1-L\0", /Octave.*-v7/u],
    ["# Created by Octave 9\n# name: s\n# type: scalar struct\n", /Octave.*-v7/u],
    [gzipSync("X\n\0\0\0\x03"), /\.rds.*readRDS/u],
    [gzipSync("RDX3\nX\n"), /R data.*load/u],
    ["<stata_dta><header>", /Stata/u],
    [gzipSync(tar), /tar archive.*Unpack/u],
    [bytes("7z\xbc\xaf'\x1c"), /7z archive/u],
    ["Rar!\x1a\x07\x01\0", /RAR archive/u],
    [bytes("\xfd7zXZ\0"), /xz.*Unpack/u],
    [bytes("\xd0\xcf\x11\xe0"), /\.xls\).*\.xlsx/u],
    [zip({ mimetype: "", "content.xml": "", "META-INF/manifest.xml": "" }), /\.ods/u],
    [zip({ "[Content_Types].xml": "", "word/document.xml": "" }), /document.*not a workbook/u],
    ["{\\rtf1\\ansi 0.5,1\\\n", /RTF.*plain text/u],
    ["version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n", /LFS.*git lfs pull/u],
    ['\n\n<!DOCTYPE html>\n<html lang="en">\n', /web page.*Raw/u],
    ['<?xml version="1.0"?>\n<Workbook>', /XML/u],
    ["404: Not Found", /error message/u],
    ['{\n "cells": [\n  {\n   "cell_type": "code",\n   "source": ["a", "b"]}]}', /Jupyter/u],
    ["import numpy as np\n\ndef eer(scores):\n    return 0.5\n", /source code/u],
    [
      "import numpy as np\ntargets = [0.1, 0.01]\nfor t in targets:\n    print(far(s[0], t))\n",
      /source code/u,
    ],
    ["import math\nfrom os import path\nedges = [0, 1, 2 * math.pi]\n", /source code/u],
    ["% EER\ns = load('s.txt');\n[far, frr] = rates(s, 100);\nplot(far, frr);\n", /source code/u],
    [bytes("\xff\xd8\xff\xe0"), /picture/u],
    ["RIFF\0\0\0\0WAVEfmt ", /sound.*scores or embeddings/u],
    ["%PDF-1.7\n", /PDF/u],
    [Float64Array.from({ length: 99 }, (_, index) => Math.sin(index)), /binary/u],
  ].map(([content, words]) => ({ content, words })),
)("$words", async ({ content, words }) => {
  const { problem, message } = await refusal(tablesIn(file("a", content)));
  expect(problem).toMatchObject({ code: "notScores", choices: [] });
  expect(message).toMatch(words);
  const isUnknown = describeProblem(problem, "zh").includes("无法读取的二进制文件");
  expect(isUnknown).toBe(problem.args[0] === "binary");
});

test.each([
  "import pandas as pd\nprint(table)\n0.5 1\n0.25 0\n",
  "set score\nset 0.5\nset 0.25\n",
  "# name: run\n0.5,1\n",
  "<s> 0.5\n<t> 0.25\n",
  "BM01,0.5\nID3,0.25\n",
  "return,class\nreturn,0.5\nreturn,0.25\n",
])("%j is a table", async (text) => {
  expect(await tablesIn(file("a", text))).toEqual({ a: text.trim().replaceAll("\n", " ") });
});

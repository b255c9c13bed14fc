import { describe, expect, test } from "vitest";
import { localHost } from "../../web/engine/input/local-host.js";
import { codeOf, codesIn, tagOf, takesIn } from "../../web/page/lesson/classroom/code.js";
import {
  LONGEST_CHAT,
  MOST_STUDENTS,
  NOBODY,
  studentsOf,
  withChat,
} from "../../web/page/lesson/classroom/roll.js";
import { simulatedTakes } from "../../web/page/lesson/game/takes.js";
import { fileOf, trialsOf } from "../../web/page/lesson/game/trials.js";
import { asInCode, countedEer } from "./classroom.js";
import { systemOf } from "./support.js";

const codeFor = (student, way = "tap") => codeOf(way, simulatedTakes(way, student, 4));
const codesFor = (count, way) => Array.from({ length: count }, (_, student) => codeFor(student, way));
const fullWidth = (text) => text.replace(/./gu, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

describe.each([
  ["tap", 41],
  ["type", 67],
])("a code for %s", (way, length) => {
  const code = codeFor(1, way);

  test("is short, and holds the takes", () => {
    expect(code).toMatch(new RegExp(`^[A-Z0-9]{${length}}$`, "u"));
    expect(takesIn(code)).toEqual(simulatedTakes(way, 1, 4).map((take) => take.map(asInCode)));
  });

  test.each([
    ["WeChat", `李雷 10:02\n老师，我的是${code}。谢谢[微笑]`],
    ["Zoom", `10:02:11 From Ann Lee to Everyone:\r\n\t${code}\r\n10:02:12 From Bo to Everyone:\r\n\tok`],
    ["Teams", `[10:02] Lee, Ann\u00a0${code}like 1`],
    ["a form's export", `ID,Name,Code,Time\n7,"Lee, Ann","${code}",2026-10-01`],
    ["letters on both sides", `mine${code}thanks`],
    ["lower case", code.toLowerCase()],
    ["a capital first letter", code[0] + code.slice(1).toLowerCase()],
    ["Markdown", `> **\`${code.slice(0, 9)}\`**_${code.slice(9)}_`],
    ["full-width letters", `（${fullWidth(code)}）`],
    ["invisible breaks", code.replace(/.{7}/gu, "$&\u200b\u00ad")],
    ["spaces", code.replace(/.{4}/gu, "$& ")],
    ["look-alikes", code.replaceAll("0", "O").replaceAll("1", "l").replaceAll("X", "×")],
    ["a file in UTF-16", Buffer.from(`Ann: ${code}`, "utf16le").toString()],
  ])("survives %s", (_chat, text) => {
    expect(codesIn(text)).toEqual({ codes: [code], damaged: 0 });
  });

  test("survives a line's end at any place", () => {
    for (let place = 1; place < length; place++)
      for (const end of ["\n", "\r\n> > ", "-\n    ", "=\r\n"])
        expect(codesIn(code.slice(0, place) + end + code.slice(place))).toEqual({
          codes: [code],
          damaged: 0,
        });
  });

  test("is counted and left out if any sign is changed, lost or swapped", () => {
    const next = codeFor(2, way);
    for (let place = 0; place < length; place++) {
      const [before, sign, after] = [code.slice(0, place), code[place], code.slice(place + 1)];
      const middles = [..."0123456789ABCDEFGHJKMNPQRSTUVWXYZ", ""].filter((other) => other !== sign);
      const damaged = middles.map((other) => before + other + after);
      if (after && after[0] !== sign) damaged.push(before + after[0] + sign + after.slice(1));
      for (const text of damaged)
        expect(codesIn(`小李：${text}。\n小王：${next}`), text).toEqual({ codes: [next], damaged: 1 });
    }
  });

  test("that is cut short does not swallow the next", () => {
    expect(codesIn(`${code.slice(0, 12)}\n${code}`)).toEqual({ codes: [code], damaged: 1 });
  });
});

test("a released code keeps its takes and its tag", () => {
  const takes = Array(4).fill([400, 100, 625, 484, 441]);
  expect(codeOf("tap", takes)).toBe("EERQTA0M68P2MA0M68P2MA0M68P2MA0M68P2MKKY3");
  expect(tagOf(codeOf("tap", takes))).toBe("C67978");
});

test("chatter is not taken for a code, whole or damaged", () => {
  const chatter = `What is the EER? Any volunteer, QT people? It starts with EERQT\nok
    https://zoom.example/j/123456789?pwd=Zk3mQ9xT7vB2nC5dF8gH1jK4pL6rS0wYa1b2c3d4 ${"9".repeat(80)}`;
  expect(codesIn(chatter)).toEqual({ codes: [], damaged: 0 });
});

test("pastes add up, and repeats and the other game's codes are counted", () => {
  const [a, b, c] = codesFor(3);
  const first = withChat(
    NOBODY,
    "tap",
    [a, b, a.toLowerCase(), codeFor(1, "type"), c.slice(0, 20)].join(" "),
  );
  expect(first.outcome).toEqual({ way: "tap", added: 2, repeated: 1, damaged: 1, ofOtherGame: 1 });
  const second = withChat(first.roll, "tap", [a, b, c].join("\n"));
  expect(second).toMatchObject({ roll: { tap: [a, b, c], type: [] }, outcome: { added: 1, repeated: 2 } });
  expect(withChat(NOBODY, "type", a).outcome).toMatchObject({ way: "tap", added: 1 });
});

test("a class or a chat past its limit is refused whole", () => {
  const tooMany = MOST_STUDENTS + 1;
  expect(withChat(NOBODY, "tap", codesFor(tooMany).join())).toEqual({ roll: NOBODY, outcome: { tooMany } });
  expect(withChat(NOBODY, "tap", " ".repeat(LONGEST_CHAT + 1)).outcome).toEqual({ tooLong: true });
});

test("simulated students fill a class of fewer than two, and only that", () => {
  const simulated = (count) => studentsOf("tap", codesFor(count)).filter((one) => one.isSimulated).length;
  expect([0, 1, 2].map(simulated)).toEqual([60, 59, 0]);
});

test("two students with one tag stay two people", () => {
  const seen = new Map();
  let student = 0;
  while (!seen.has(tagOf(codeFor(student)))) seen.set(tagOf(codeFor(student)), codeFor(student++));
  const pair = [codeFor(student), seen.get(tagOf(codeFor(student)))];
  expect(studentsOf("tap", pair).map(({ name }) => name)).toEqual(
    pair.map((code) => `${tagOf(code)}-${code.slice(-4)}`).sort(),
  );
});

test("300 students' file is read unasked, and has the EER that a separate count gives", async () => {
  const chat = codesFor(300).map((code, student) => `学生${student} 10:02\n${code}，收到`);
  const students = studentsOf("tap", withChat(NOBODY, "tap", chat.join("\n")).roll.tap);
  const takes = chat.map((_, student) => simulatedTakes("tap", student, 4).map((take) => take.map(asInCode)));
  expect(await systemOf(fileOf(trialsOf((await localHost()).core, students, "tap")))).toMatchObject({
    genuine: 1800,
    impostor: 717_600,
    people: 300,
    eer: expect.closeTo(countedEer(takes), 12),
  });
});

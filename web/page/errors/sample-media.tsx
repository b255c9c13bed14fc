// One sample's picture or sound. Its file is opened only once it scrolls into view, and let go with its row.
import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../../engine/base/format.js";
import type { Held } from "./held-trials.js";
import { kindOf, type MediaFolder, type MediaKind } from "./media-folder.js";
import { errorWords } from "./words.js";

type Shown =
  | { state: "missing" }
  | { state: "several"; files: number }
  | { state: "contested" | "gone"; path: string }
  | { state: "ready" | "unplayable"; path: string; kind: MediaKind; file: File; isNamed: boolean };

async function find(folder: MediaFolder, name: string, { scores, system }: Held): Promise<Shown> {
  const match = folder.match(name);
  if (match.found === "none") return { state: "missing" };
  if (match.found === "several") return { state: "several", files: match.files };
  const { path } = match.file;
  if (match.ending !== undefined && (await scores.trials.ask("namesEndingIn", system, match.ending)) > 1)
    return { state: "contested", path };
  try {
    const file = await match.file.open();
    // A file that has moved or changed since it was listed fails here, and is not blamed on its format.
    await file.slice(0, 1).arrayBuffer();
    return { state: "ready", path, kind: kindOf(path) ?? "picture", file, isNamed: match.isNamed };
  } catch {
    return { state: "gone", path };
  }
}

function pauseOthers({ currentTarget }: Event): void {
  for (const player of document.querySelectorAll<HTMLMediaElement>(".sample-media :is(audio, video)"))
    if (player !== currentTarget) player.pause();
}

interface PlayerProps {
  name: string;
  kind: MediaKind;
  file: File;
  onError: () => void;
  onEnlarge?: () => void;
}

function Player({ name, kind, file, onError, onEnlarge }: PlayerProps) {
  const [src, setSrc] = useState<string>();
  useEffect(() => {
    const address = URL.createObjectURL(file);
    setSrc(address);
    return () => URL.revokeObjectURL(address);
  }, [file]);
  if (!src) return null;
  if (kind !== "picture") {
    const Tag = kind === "sound" ? "audio" : "video";
    return (
      <Tag controls preload="metadata" aria-label={name} src={src} onError={onError} onPlay={pauseOthers} />
    );
  }
  const picture = <img src={src} alt={name} draggable={false} decoding="async" onError={onError} />;
  return onEnlarge ? (
    <button type="button" tabIndex={-1} aria-label={errorWords.value.enlarge(name)} onClick={onEnlarge}>
      {picture}
    </button>
  ) : (
    picture
  );
}

function whyNot(shown: Shown): string {
  const t = errorWords.value;
  if (shown.state === "missing") return t.missing;
  if (shown.state === "several") return t.several(count(shown.files));
  return "kind" in shown ? t.unplayable[shown.kind](shown.path) : t[shown.state](shown.path);
}

interface Props {
  folder: MediaFolder;
  name: string;
  held: Held;
  onEnlarge?: () => void;
}

export function SampleMedia({ folder, name, held, onEnlarge }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<Shown>();
  useEffect(() => {
    let isCurrent = true;
    setShown(undefined);
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      void find(folder, name, held).then((found) => isCurrent && setShown(found));
    });
    if (box.current) watcher.observe(box.current);
    return () => {
      isCurrent = false;
      watcher.disconnect();
    };
  }, [folder, name, held.scores, held.system]);
  return (
    <>
      <div ref={box} class="sample-media no-print">
        {shown?.state === "ready" ? (
          <Player
            {...shown}
            name={name}
            onEnlarge={onEnlarge}
            onError={() => setShown({ ...shown, state: "unplayable" })}
          />
        ) : (
          shown && <p class="note">{whyNot(shown)}</p>
        )}
      </div>
      {shown?.state === "ready" && !shown.isNamed && (
        <span class="note no-print">{errorWords.value.shownFile(shown.path)}</span>
      )}
    </>
  );
}

/** Plays the sounds or videos in `row` one after the other, or stops them. False if it has none. */
export function playAll(row: Element): boolean {
  const players = [...row.querySelectorAll<HTMLMediaElement>("audio, video")];
  const playing = players.find(({ paused }) => !paused);
  const play = (place: number) => {
    const player = players[place];
    if (!player) return;
    player.currentTime = 0;
    // A player pauses at its end too.
    player.onpause = () => {
      player.onpause = null;
      if (player.ended) play(place + 1);
    };
    // A file that cannot be played says so in its own place.
    player.play().catch(() => undefined);
  };
  if (playing) playing.pause();
  else play(0);
  return players.length > 0;
}

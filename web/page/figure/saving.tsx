import { useEffect, useState } from "preact/hooks";
import { FigureError } from "../../engine/present/figure/figure.js";
import type { Drawing } from "../../engine/present/figure/shapes.js";
import { download } from "../state/files.js";
import { CopyButton, Select } from "../widgets/controls.js";
import { inUnit } from "./paper-fields.js";
import { pngOf } from "./png.js";
import { changeLook, look } from "./state.js";
import { words } from "./words.js";

interface Props {
  name: string;
  drawing: Drawing;
  svg: string;
  pdf: () => Promise<BlobPart>;
}

const RESOLUTIONS = ["300", "600", "1200"].map((dots) => [dots, `${dots} dpi`] as const);

export function Saving({ name, drawing, svg, pdf }: Props) {
  const t = words.value;
  const { dotsPerInch, height, unit } = look.value;
  const [failure, setFailure] = useState<string>();
  useEffect(() => setFailure(undefined), [svg, dotsPerInch]);
  const png = () => pngOf(svg, drawing, dotsPerInch);
  const formats = { svg: () => svg, pdf, png };
  const save = async (format: keyof typeof formats) => {
    try {
      download(`${name}.${format}`, await formats[format]());
    } catch (error) {
      setFailure(error instanceof FigureError ? error.message : t.failed);
    }
  };
  const hasChinese = drawing.shapes.some((shape) => "text" in shape && /\p{Script=Han}/u.test(shape.text));
  return (
    <>
      <div class="row saving">
        <span>{t.saveAs}</span>
        {(["svg", "pdf", "png"] as const).map((format) => (
          <button
            key={format}
            type="button"
            class="primary"
            title={t.formats[format]}
            disabled={format === "pdf" && hasChinese}
            onClick={() => void save(format)}
          >
            {format.toUpperCase()}
          </button>
        ))}
        <Select
          label={t.resolution}
          hideLabel
          value={String(dotsPerInch)}
          options={RESOLUTIONS}
          onChange={(dots) => changeLook({ dotsPerInch: Number(dots) })}
        />
        <CopyButton label={t.copy} value={() => new ClipboardItem({ "image/png": png() })} />
        <span class="note">{t.measures(inUnit(drawing.width), inUnit(drawing.height), t.units[unit])}</span>
      </div>
      <p class="caution" role="status">
        {[failure, hasChinese && t.noChinesePdf, height && drawing.height > height && t.grown]
          .filter(Boolean)
          .join(" ")}
      </p>
    </>
  );
}

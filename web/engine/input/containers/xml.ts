import { Parser } from "saxen";
import { type Source, unheard } from "../source.js";

export type Attributes = Partial<Record<string, string>>;

/** Names come without their namespace prefixes, which writers choose freely. */
export interface XmlListener {
  open?(name: string, attributes: () => Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const local = (name: string) => name.slice(name.indexOf(":") + 1);

export async function readXml(source: Source, damaged: () => Error, listener: XmlListener): Promise<void> {
  const parser = new Parser();
  parser.on("openTag", (name, attributes, decode) =>
    listener.open?.(local(name), () => {
      const [given, found]: [Record<string, string>, Attributes] = [attributes(), {}];
      for (const key in given) found[local(key)] = decode(given[key] ?? "");
      return found;
    }),
  );
  parser.on("text", (text, decode) => listener.text?.(decode(text)));
  parser.on("cdata", (text) => listener.text?.(text));
  parser.on("closeTag", (name) => listener.close?.(local(name)));
  parser.on("error", () => {
    throw damaged();
  });
  const decoder = new TextDecoder();
  for await (const chunk of source.read(unheard)) parser.write(decoder.decode(chunk, { stream: true }));
  parser.end();
}

/** Where shared links should point, if the host set that at build time. */
declare const PUBLIC_URL: string;
/** This is the one-file copy of the page. */
declare const IS_OFFLINE_COPY: boolean;

declare module "svgcanvas" {
  export class Context {
    constructor(size: { width: number; height: number });
    getSvg(): SVGSVGElement;
  }
}

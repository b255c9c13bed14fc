// Apart from manual.js, because the build loads this file before it has installed any package.

/** One part shows at a time: the one that the address points into, or else the first. */
export const MANUAL_STYLE = `
:root { color-scheme: light dark; font: 16px/1.6 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
body { max-width: 52rem; margin: 0 auto 4rem; padding: 0 1rem; overflow-wrap: break-word }
body:has(:target) > article:not(:target, :has(:target)), body:not(:has(:target)) > article + article { display: none }
a { color: light-dark(#2b2f6b, #d3d6ff) }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem }
.parts { padding: .8rem 0; border-bottom: 1px solid #8885 }
.parts b { margin-right: auto }
h1 { margin-top: 2.5rem; font-size: 1.7rem; line-height: 1.25; scroll-margin-top: 7rem }
h2 { margin-top: 2.2rem; font-size: 1.25rem }
li { margin: .25rem 0 }
code { font-size: .88em }
pre { padding: .7rem; border-radius: .4rem; background: #8882; overflow: auto }
table { display: block; border-collapse: collapse; overflow: auto }
th, td { min-width: 2.6em; padding: .35rem .8rem .35rem 0; border-bottom: 1px solid #8885; text-align: start; vertical-align: top }
`;

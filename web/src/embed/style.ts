// A sheet made by script needs nothing from the host's Content-Security-Policy.
export const sheet = new CSSStyleSheet();
sheet.replaceSync(`
:host{display:block}
:host([hidden]){display:none}
.tickscope-bar{display:flex;flex-wrap:wrap;align-items:center;gap:8px;margin:8px 0 16px;font:13px/1.4 system-ui,sans-serif}
.tickscope-bar>span{opacity:.8}
.tickscope-bar button,.tickscope-box button{display:inline-flex;align-items:center;gap:7px;min-height:30px;margin:0;padding:0 12px;border:1px solid #8886;border-radius:6px;background:#8881;color:inherit;font:600 13px system-ui,sans-serif;cursor:pointer}
.tickscope-bar button:hover,.tickscope-box button:hover{border-color:#1fa596;background:#1fa59622}
.tickscope-bar>button:first-child::before{content:"";width:9px;height:10px;background:#1fa596;clip-path:polygon(0 0,100% 50%,0 100%)}
.tickscope-bar>span+button{margin-left:auto;font-weight:400}
.tickscope-box{display:grid;flex:100%;place-items:center;box-sizing:content-box;min-width:0;overflow:hidden;border:1px solid #8885;border-radius:8px;outline-color:color-mix(in srgb,currentColor,currentColor)}
.tickscope-box iframe{width:100%;height:100%;max-height:none;margin:0;border:0}
.tickscope-box p{margin:16px;overflow-wrap:anywhere}
`);

export function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

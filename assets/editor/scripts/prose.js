// Text that was styled on the preview, as Markdown.
const AROUND = { B: "**", STRONG: "**", I: "*", EM: "*", S: "~~", STRIKE: "~~" };
const BLOCKS = "p, div, h1, h2, h3, h4, h5, h6, ul, ol, blockquote, hr";

// Markdown that holds these is edited in the form, where none of it can be lost.
export const isTooRich = (html) => /<(table|pre|code)\b|<[^>]* title=|<a>/.test(html);

const escaped = (text) => text.replace(/\s+/g, " ").replace(/[\\*`[\]~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=\S)|&(?=#?\w+;)/gu, "\\$&");
const target = (address) => (/[\s()]/.test(address) ? `<${address}>` : address);
// Markdown takes no space inside its signs.
const wrapped = (text, before, after) => text.replace(/\S(.*\S)?/g, (words) => before + words + after);

function inline(node) {
  if (node.nodeType === Node.TEXT_NODE) return escaped(node.data);
  if (node.nodeName === "BR") return "\n";
  if (node.nodeName === "IMG") return `![${escaped(node.alt)}](${target(new URL(node.src).searchParams.get("name"))})`;
  const text = [...node.childNodes].map(inline).join("");
  if (node.nodeName === "A") return wrapped(text, "[", `](${target(node.getAttribute("href"))})`);
  return node.nodeName in AROUND ? wrapped(text, AROUND[node.nodeName], AROUND[node.nodeName]) : text;
}

function paragraph(nodes) {
  const lines = nodes.map(inline).join("").trim().split(/ *\n */);
  return lines.map((line) => line.replace(/^(#+ |[-+] |>|[-=]+$)/, "\\$1").replace(/^(\d+)([.)] )/, "$1\\$2")).join("\n");
}

function list(element) {
  const items = [...element.children].map((item) => blocks(item).join(item.querySelector("p + p") ? "\n\n" : "\n")).filter(Boolean);
  const lead = (index) => (element.nodeName === "OL" ? `${element.start + index}. ` : "- ");
  return items.map((text, index) => lead(index) + text.replace(/\n(?=.)/g, "\n" + " ".repeat(lead(index).length))).join("\n");
}

function block(element) {
  if (element.matches("ul, ol")) return [list(element)];
  if (element.matches("hr")) return ["---"];
  if (element.matches("blockquote")) return [toMarkdown(element).replace(/^/gm, "> ")];
  const level = Number(element.nodeName.match(/^H(\d)$/)?.[1] ?? 0);
  return blocks(element).map((text) => (level ? `${"#".repeat(level)} ${text.replaceAll("\n", " ")}` : text));
}

function blocks(parent) {
  const found = [];
  const run = [];
  for (const node of parent.childNodes) {
    if (node.matches?.(BLOCKS)) found.push(paragraph(run.splice(0)), ...block(node));
    else run.push(node);
  }
  return [...found, paragraph(run)].filter(Boolean);
}

export const toMarkdown = (element) => blocks(element).join("\n\n");

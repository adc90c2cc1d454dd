// Expressions, as calls to builtins/. See names.js.
const spread = (nodes, scopes) =>
  nodes.map((node) => (is(node, "Starred") ? `...$B.make_js_iterator(${js(node.value, scopes)})` : js(node, scopes)));
const isConstant = (node) =>
  is(node, "Constant") || (is(node, "UnaryOp") && isConstant(node.operand)) || (is(node, "Tuple") && node.elts.every(isConstant));

const brythonsConstant = ast.Constant.prototype.to_js;
generate("Constant", (node, scopes) => {
  // The linker must not take a user's text for a name in the runtime, and UTF-8 has no lone surrogates.
  const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  if (typeof node.value === "string") return `'${node.value.replace(/(?<=\$B|_b_)\.|[\ud800-\udfff]/gu, escape)}'`;
  if (node.value.ob_type === _b_.complex) return `$B.complex(0, ${node.value.imag.value})`;
  return node.value.source ? `_b_.bytes.$factory($B.$list([${node.value.source}]))` : brythonsConstant.call(node, scopes);
});

generate("Attribute", (node, scopes) => `$B.get(${js(node.value, scopes)}, '${mangled(node.attr, scopes)}')`);
generate("Subscript", (node, scopes) => `$B.item(${js(node.value, scopes)}, ${js(node.slice, scopes)})`);
generate(
  "Slice",
  ({ lower, upper, step }, scopes) =>
    `$B.slice(${[lower, upper, ...(given(step) ? [step] : [])].map((part) => (given(part) ? js(part, scopes) : "_b_.None"))})`,
);

// Only integers are worked out here: the compiler's own arithmetic is not the mended one.
generate("BinOp", (node, scopes) => {
  const op = opclass2dunder[node.op.constructor.$name],
    operands = [js(node.left, scopes), js(node.right, scopes)];
  if (operands.every((code) => /^\d+n?$/.test(code))) {
    const [x, y] = operands.map((code) => BigInt(String(code).replace("n", "")));
    const result = {
      __add__: () => x + y,
      __sub__: () => x - y,
      __mul__: () => x * y,
      __pow__: () => y <= 64 && x ** y,
      __lshift__: () => y <= 64 && x << y,
    }[op]?.();
    if (typeof result === "bigint") return Number.isSafeInteger(Number(result)) ? Number(result) : `${result}n`;
  }
  return `$B.rich_op('${op}', ${operands})`;
});

generate("Compare", (node, scopes) => {
  let left = js(node.left, scopes);
  const tests = node.ops.map((op, at) => {
    const kind = op.$name ?? op.constructor.$name,
      isLast = at === node.ops.length - 1;
    const operands = [left, `${isLast ? "" : "locals.$op = "}${js(node.comparators[at], scopes)}`];
    left = "locals.$op";
    if (kind === "Is" || kind === "IsNot") return `((${operands.join(kind === "Is" ? ") === (" : ") !== (")}))`;
    if (kind === "In" || kind === "NotIn") return `${kind === "In" ? "" : "!"}$B.$is_member(${operands})`;
    return `$B.rich_comp('${opclass2dunder[kind]}', ${operands})`;
  });
  return `(${tests.join(" && ")})`;
});

generate("List", (node, scopes) => `$B.$list([${spread(node.elts, scopes)}])`);
generate("Tuple", (node, scopes) => `$B.fast_tuple([${spread(node.elts, scopes)}])`);
generate(
  "Set",
  ({ elts }, scopes) => `$B.${elts.length > 2 && elts.every(isConstant) ? "constant_set" : "set_of"}($B.$list([${spread(elts, scopes)}]))`,
);
generate(
  "Dict",
  ({ keys, values }, scopes) =>
    `$B.dict([${values.map((value, at) => (given(keys[at]) ? `[${js(keys[at], scopes)}, ${js(value, scopes)}]` : `...$B.pairs_in(${js(value, scopes)})`))}])`,
);

generate("Call", (node, scopes) => {
  const { func, args, keywords } = node;
  if (func.id === "super" && !args.length) {
    const real = scopes.filter((scope) => !scope.parent);
    const method = real.findLast((scope, at) => scope.type === "def" && real[at - 1].type === "class");
    if (!method) compiler_error(node, "super() outside a method");
    return `$B.$call(_b_.super, made.type, ${reference(scopes, method, parameters(method.ast.args)[0].arg)})`;
  }
  const callee = is(func, "Attribute")
    ? `$B.call_method(${js(func.value, scopes)}, '${mangled(func.attr, scopes)}'`
    : `$B.$call(${js(func, scopes)}`;
  const positional = spread(args, scopes);
  // A modulus needs `pow`, which `**` alone doesn't link.
  if (func.attr === "__pow__") positional.unshift("...(_b_.pow, [])");
  const key = (name) => (RARE_MEMBERS.includes(name) ? `'${name}'` : name);
  const named = keywords.filter(({ arg }) => given(arg)).map(({ arg, value }) => `${key(arg)}: ${js(value, scopes)}`);
  const mappings = keywords.filter(({ arg }) => !given(arg)).map(({ value }) => js(value, scopes));
  return `${[callee, ...positional, ...(keywords.length ? [`{$kw: [${[`{${named}}`, ...mappings]}]}`] : [])]})`;
});

generate("JoinedStr", (node, scopes) => `(${node.values.map((part) => js(part, scopes)).join(" + ") || "''"})`);
generate("FormattedValue", (node, scopes) => {
  const convert = { 97: "_b_.ascii", 114: "_b_.repr", 115: "$B.make_str" }[node.conversion];
  const value = `${convert ?? ""}(${js(node.value, scopes)})`;
  return given(node.format_spec) ? `_b_.format(${value}, ${js(node.format_spec, scopes)})` : convert ? value : `$B.shown${value}`;
});

generate("Await", (node, scopes) => `(await $B.awaited(${js(node.value, scopes)}))`);
generate("Yield", (node, scopes) => `(yield ${given(node.value) ? js(node.value, scopes) : "_b_.None"})`);
generate("YieldFrom", (node, scopes) => `(yield* $B.delegated(${js(node.value, scopes)}))`);

// Each is a function with variables of its own. `take` writes what becomes of an item.
function comprehension(node, scopes, start, take) {
  const items = `$B.make_js_iterator(${js(node.generators[0].iter, scopes)})`;
  return within(new Scope("comprehension", "comprehension", node), scopes, (locals) => {
    const opened = node.generators.flatMap((loop, at) => [
      `for (let item of ${at ? `$B.make_js_iterator(${js(loop.iter, scopes)})` : "items"}) {\n${assignment(loop.target, "item", scopes)}`,
      ...loop.ifs.map((test) => `if ($B.$bool(${js(test, scopes)})) {\n`),
    ]);
    const body = opened.join("") + take() + "}".repeat(opened.length);
    if (!start) return `$B.generated(function* (${locals}, items) ${block(locals, body)}({}, ${items}))`;
    return `(function (${locals}, items, result) ${block(locals, `${body}\nreturn result`)}({}, ${items}, ${start}))`;
  });
}
generate("GeneratorExp", (node, scopes) => comprehension(node, scopes, "", () => `yield (${js(node.elt, scopes)})`));
generate("ListComp", (node, scopes) => comprehension(node, scopes, "$B.$list([])", () => `result.push(${js(node.elt, scopes)})`));
generate("SetComp", (node, scopes) =>
  comprehension(node, scopes, "$B.set_of($B.$list([]))", () => `$B.set_add(result, ${js(node.elt, scopes)})`),
);
generate("DictComp", (node, scopes) =>
  comprehension(node, scopes, "$B.dict([])", () => `$B.store(result, ${js(node.key, scopes)}, ${js(node.value, scopes)})`),
);

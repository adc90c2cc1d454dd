// Statements. Brython writes out frames, tracing and positions for each of them. Here they are short calls to
// runtime/functions.js. See names.js.

// A traceback shows the line that failed, not the last one of a `finally`.
const keepingLine = (code) => `$B.push_lineno(frame);\n${code}\n;$B.pop_lineno(frame);\n`;
// Python makes these class methods without being asked.
const CLASS_METHODS = ["__init_subclass__", "__class_getitem__"];
const ITERATORS = ["enumerate", "filter", "map", "reversed", "zip"].map((name) => `_b_.${name}`);

generate("Module", (node, scopes) => {
  init_scopes.call(node, "module", scopes);
  const name = make_scope_name(scopes);
  return `function ($B, _b_, def, ${name}, frame) ${block(name, add_body(node.body, scopes))}`;
});

generate(
  "Import",
  (node, scopes) =>
    line(node) +
    node.names
      .map(({ name, asname }) => {
        const top = name.split(".")[0];
        if (given(asname)) return `${stored(asname, scopes)} = $B.load("${name}");`;
        return `${top === name ? "" : `$B.load("${name}");`}${stored(top, scopes)} = $B.load("${top}");`;
      })
      .join(""),
);

generate("ImportFrom", (node, scopes) => {
  if (!node.names.length) return "";
  const path = node.level ? $B.package.split(".").slice(0, 1 - node.level || undefined) : [];
  const origin = [...path, ...(given(node.module) ? [node.module] : [])].join(".");
  const names = node.names.map(({ name, asname }) => (given(asname) ? [name, asname] : [name]));
  for (const pair of names) stored($B.last(pair), scopes);
  const scope = ownerOf($B.last(names[0]), scopes);
  const listed = [origin, ...names.map((pair) => pair.join(":"))].join(" ");
  return `${line(node)}$B.take(${make_scope_name(scopes, scope)}, "${listed}");`;
});

function callable(node, name, scopes, body) {
  const { posonlyargs, args, kwonlyargs, vararg, kwarg, defaults, kw_defaults } = node.args;
  const names = [...posonlyargs, ...args, ...kwonlyargs].map(({ arg }) => mangled(arg, scopes));
  const keywords = kwonlyargs.flatMap(({ arg }, at) =>
    given(kw_defaults[at]) ? `${mangled(arg, scopes)}: ${js(kw_defaults[at], scopes)}` : [],
  );
  const more = Object.entries({
    defaults: defaults.length && `[${defaults.map((value) => js(value, scopes))}]`,
    keywords: keywords.length && `{${keywords}}`,
    kwonly: kwonlyargs.length,
    posonly: posonlyargs.length,
    vararg: given(vararg) && `"${vararg.arg}"`,
    kwarg: given(kwarg) && `"${kwarg.arg}"`,
  }).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
  const yields = scopes.symtable.table.blocks.get(fast_id(node)).generator;
  const waits = node instanceof ast.AsyncFunctionDef;
  const code = within(new Scope(name.replace(/\W/g, ""), "def", node), scopes, (locals) => {
    for (const { arg } of parameters(node.args)) stored(arg, scopes);
    return `${waits ? "async " : ""}function${yields ? "*" : ""} (${locals}, frame) ${block(locals, body())}`;
  });
  const running = waits ? `$B.waiting(${code})` : yields ? `$B.yielding(${code})` : code;
  return `def("${[name, ...names].join(" ")} ", ${running}${more.length ? `, {${more}}` : ""})`;
}

function definition(node, scopes, make) {
  const decorators = node.decorator_list.map((decorator) => js(decorator, scopes));
  if (CLASS_METHODS.includes(node.name) && !decorators.length && last_scope(scopes).type === "class") decorators.push("_b_.classmethod");
  // A function is bound before its body can run, but a class is not.
  if (!is(node, "ClassDef") && !decorators.length) stored(node.name, scopes);
  const made = decorators.reduceRight((inner, outer) => `$B.$call(${outer}, ${inner})`, make());
  return `${line(node)}${stored(node.name, scopes)} = ${made};`;
}

generate("FunctionDef", (node, scopes) =>
  definition(node, scopes, () =>
    callable(
      node,
      node.name,
      scopes,
      () => add_body(node.body, scopes) + ($B.last(node.body) instanceof ast.Return ? "" : "\n;return _b_.None"),
    ),
  ),
);

generate("Lambda", (node, scopes) => callable(node, "<lambda>", scopes, () => `${line(node)}return (${js(node.body, scopes)})`));

generate("Return", (node, scopes) => `${line(node)}return (${given(node.value) ? js(node.value, scopes) : "_b_.None"});`);

generate("ClassDef", (node, scopes) =>
  definition(node, scopes, () => {
    if (node.keywords.length) compiler_error(node, "a class takes no keywords");
    const bases = spread(node.bases, scopes).map((base) => (ITERATORS.includes(base) ? `$B.as_base(${base})` : base));
    const body = within(
      new Scope(node.name, "class", node),
      scopes,
      (locals) => `function (${locals}, made) ${block(locals, add_body(node.body, scopes))}`,
    );
    return `$B.make_class("${node.name}", [${bases}], ${body})`;
  }),
);

function loop(node, scopes, head, start) {
  const id = make_id();
  const body = branch(node, scopes, () => start() + add_body(node.body, scopes), id);
  const otherwise = node.orelse.length ? `if (no_break_${id}) {\n${branch(node.orelse, scopes, () => add_body(node.orelse, scopes))}}` : "";
  return `${line(node)}var no_break_${id} = true\n${head} {\n${body}}${otherwise}`;
}
generate("For", (node, scopes) =>
  loop(node, scopes, `for (let item of $B.make_js_iterator(${js(node.iter, scopes)}))`, () => assignment(node.target, "item", scopes)),
);
generate("While", (node, scopes) =>
  loop(node, scopes, `while ($B.set_lineno(frame, ${node.lineno}) && $B.$bool(${js(node.test, scopes)}))`, () => ""),
);

generate(
  "Assert",
  (node, scopes) =>
    `${line(node)}if (!$B.$bool(${js(node.test, scopes)})) throw $B.$call(_b_.AssertionError${given(node.msg) ? `, ${js(node.msg, scopes)}` : ""});`,
);

generate("Raise", (node, scopes) => {
  if (given(node.exc)) return `${line(node)}throw $B.raised(${[node.exc, node.cause].filter(given).map((part) => js(part, scopes))});`;
  const at = scopes.findLastIndex((scope) => is(scope.ast, "ExceptHandler"));
  if (at < 0) compiler_error(node, "`raise` outside `except`");
  // In a `finally`, the exception that is on its way out comes before the one that was caught.
  const passing = scopes.slice(at).flatMap(({ ast }) => (ast.passing ? ((ast.isRead = true), ast.passing) : []));
  return `${line(node)}throw ${["caught", ...passing].reverse().join(" ?? ")};`;
});

function handling(node, scopes) {
  const body = branch(
    node,
    scopes,
    () => (given(node.name) ? `${stored(node.name, scopes)} = caught;\n` : "") + add_body(node.body, scopes),
  );
  const unbinds = given(node.name) && survey(last_scope(scopes).ast).unbound.has(node.name);
  return unbinds ? `try {\n${body}} finally { delete ${variable(node.name, scopes)} }` : body;
}

function plainHandlers(nodes, scopes) {
  const test = ({ type }) => (given(type) ? `$B.$isinstance(caught, ${js(type, scopes)})` : "true");
  return `${nodes.map((node) => `if (${test(node)}) {\n${handling(node, scopes)}} else `).join("")}throw caught`;
}

function starHandlers(nodes, scopes) {
  const each = (node) =>
    `if (caught = group.take(${js(node.type, scopes)})) try {\n${handling(node, scopes)}} catch (thrown) { group.fail(thrown) }\n`;
  return `let group = $B.sharing(caught);\n${nodes.map(each).join("")}group.finish()`;
}

const attempt = (handlersOf) => (node, scopes) => {
  const id = make_id();
  let otherwise;
  let code = branch(node, scopes, () => {
    const body = add_body(node.body, scopes);
    otherwise = add_body(node.orelse, scopes);
    return body;
  });
  if (node.handlers.length) {
    const handlers = handlersOf(node.handlers, scopes);
    code = `try {\n${code}${otherwise && `;passed_${id} = true`}} catch (caught) {\ncaught = $B.exception(caught);\n${handlers} }`;
  }
  if (otherwise) code = `var passed_${id} = false;\n${code}\nif (passed_${id}) {\n${otherwise}\n}`;
  if (!node.finalbody.length) return line(node) + code;
  // Stands for the node of the `finally`, which has none.
  const ending = { passing: `passing_${id}` };
  const last = keepingLine(branch(ending, scopes, () => add_body(node.finalbody, scopes)));
  const [start, note] = ending.isRead ? [`var passing_${id} = null;\n`, `catch (thrown) { throw passing_${id} = thrown } `] : ["", ""];
  return `${line(node)}${start}try {\n${code}\n} ${note}finally {\n${last}}`;
};
generate("Try", attempt(plainHandlers));
generate("TryStar", attempt(starHandlers));

for (const [kind, a] of [
  ["With", ""],
  ["AsyncWith", "a"],
]) {
  generate(kind, (node, scopes) => {
    const call = (...parts) => (a ? `await $B.awaited($B.call_method(${parts}))` : `$B.call_method(${parts})`);
    const entered = node.items.map(
      ({ context_expr, optional_vars }) =>
        `{\nlet context = ${js(context_expr, scopes)}, failed = false, value = ${call("context", `'__${a}enter__'`)};\n` +
        `try {\n${given(optional_vars) ? assignment(optional_vars, "value", scopes) : ""}`,
    );
    const exit = (...error) => call("context", `'__${a}exit__'`, ...error, "_b_.None");
    const left =
      `\n} catch (thrown) {\nfailed = $B.exception(thrown);\n` +
      `if (!$B.$bool(${exit("failed.ob_type", "failed")})) throw failed\n` +
      `} finally {\nif (!failed) ${exit("_b_.None", "_b_.None")}\n}}`;
    return line(node) + entered.join("") + branch(node, scopes, () => add_body(node.body, scopes)) + left.repeat(entered.length);
  });
}

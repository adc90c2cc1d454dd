// Which scope a name belongs to, and whether it is sure to be bound. This file and the three after it are
// spliced into Brython's code generator as one block, and use its functions.
const { ast } = $B;
const js = (node, scopes) => $B.js_from_ast(node, scopes);
const given = (node) => node && node !== _b_.None;
const line = (node) => `$B.set_lineno(frame, ${node.lineno});\n`;
const generate = (kind, to_js) =>
  (ast[kind].prototype.to_js = function (scopes) {
    return to_js(this, scopes);
  });
const is = (node, ...kinds) => kinds.includes(node.constructor.$name);
const mangled = (name, scopes) => mangle(scopes, last_scope(scopes), name);
const COMPREHENSIONS = ["ListComp", "SetComp", "DictComp", "GeneratorExp"];
const DEFINITIONS = ["FunctionDef", "AsyncFunctionDef", "ClassDef"];

function within(scope, scopes, make) {
  scopes.push(scope);
  const code = make(make_scope_name(scopes, scope));
  scopes.pop();
  return code;
}
// What a branch binds is not sure to be bound after it.
const branch = (node, scopes, make, id) => within(copy_scope($B.last(scopes), node, id), scopes, make) + "\n";
const block = (name, code) => `{\n${/\blocals\b/.test(code) ? `var locals = ${name};\n` : ""}${code}\n}`;

const children = (node) =>
  Object.entries(node)
    .flatMap(([field, value]) => (field[0] === "$" ? [] : value))
    .filter((each) => typeof each?.constructor?.$name === "string");
const parameters = ({ posonlyargs, args, kwonlyargs, vararg, kwarg }) =>
  [...posonlyargs, ...args, ...kwonlyargs, vararg, kwarg].filter(given);

// The names that a scope binds, those that it declares to be another's, and those that it may unbind.
function survey(root) {
  if (root.$survey) return root.$survey;
  const found = (root.$survey = { bound: new Set(), global: new Set(), nonlocal: new Set(), unbound: new Set(), rebound: new Set() });
  const caught = new Set(),
    readFreely = new Set();

  // `depth` is 0 in the scope itself, 1 in its comprehensions, and 2 in its functions and classes.
  function visit(node, depth, handling) {
    const bind = (name) => depth === 0 && typeof name === "string" && found.bound.add(name);
    if (is(node, "Name")) {
      if (is(node.ctx, "Del")) found.unbound.add(node.id);
      if (!is(node.ctx, "Load")) bind(node.id);
      else if (!handling.includes(node.id)) readFreely.add(node.id);
    } else if (is(node, "alias")) bind(given(node.asname) ? node.asname : node.name.split(".")[0]);
    else if (is(node, "NamedExpr") && depth === 1) found.bound.add(node.target.id);
    else if (is(node, "Global", "Nonlocal")) {
      for (const name of node.names) (depth ? found.rebound : is(node, "Global") ? found.global : found.nonlocal).add(name);
    } else if (is(node, ...DEFINITIONS, "ExceptHandler", "MatchAs", "MatchStar", "MatchMapping")) bind(node.name ?? node.rest);
    if (is(node, "ExceptHandler") && given(node.name) && !depth) caught.add(node.name);

    const inner = is(node, ...DEFINITIONS, "Lambda") ? 2 : is(node, ...COMPREHENSIONS) ? depth || 1 : depth;
    const stillHandling = is(node, "ExceptHandler") ? [...handling, node.name] : is(node, ...DEFINITIONS, "Lambda") ? [] : handling;
    for (const child of children(node)) visit(child, inner, stillHandling);
  }

  if (is(root, ...COMPREHENSIONS)) root.generators.forEach(({ target }) => visit(target, 0, []));
  else [root.body].flat().forEach((node) => visit(node, 0, []));
  if (root.args) parameters(root.args).forEach(({ arg }) => found.bound.add(arg));
  // Python unbinds the name of an `except` after it, which matters only if other code reads that name.
  for (const name of caught) if (readFreely.has(name)) found.unbound.add(name);
  return found;
}

function ownerOf(name, scopes) {
  const own = last_scope(scopes);
  for (const scope of scopes.filter((each) => !each.parent).reverse()) {
    if (scope.type === "class" && scope !== own) continue;
    const { bound, global, nonlocal } = survey(scope.ast);
    if (global.has(name)) break;
    if (bound.has(name) && !nonlocal.has(name)) return scope;
  }
  return scopes[0];
}

// The runtime looks for these only if a bundle holds the word in quotes.
const RARE_MEMBERS = ["__bytes__", "__hash__", "__instancecheck__", "__slots__", "__subclasscheck__"];
const variable = (name, scopes) =>
  make_scope_name(scopes, ownerOf(name, scopes)) + (RARE_MEMBERS.includes(name) ? `['${name}']` : `.${mangled(name, scopes)}`);

// Where to store a name. From here on in this branch it is bound.
function stored(name, scopes) {
  if (ownerOf(name, scopes) === last_scope(scopes)) $B.last(scopes).locals.add(name);
  return variable(name, scopes);
}

function loaded(name, scopes) {
  const owner = ownerOf(name, scopes),
    { bound, unbound, rebound } = survey(owner.ast);
  const origin = (scope) => (scope.parent ? origin(scope.parent) : scope);
  if (!unbound.has(name) && scopes.some((scope) => origin(scope) === owner && scope.locals.has(name))) return variable(name, scopes);
  const places = [make_scope_name(scopes, owner)],
    quoted = `'${mangled(name, scopes)}'`;
  if (owner.type === "def" || owner.type === "comprehension")
    return `$B.${owner === last_scope(scopes) ? "local" : "lookup"}(${quoted}, ${places})`;
  if (name === "__class__" && scopes.some((scope) => scope.type === "class")) return "made.type";
  if (owner.type === "class") places.push(make_scope_name(scopes, scopes[0]));
  if (builtins_scope.locals.has(name)) {
    if (!bound.has(name) && !rebound.has(name)) return `_b_.${name}`;
    places.push(`{${name}: _b_.${name}}`);
  }
  return `$B.lookup(${quoted}, ${places})`;
}

generate("Name", (node, scopes) => loaded(node.id, scopes));
generate("Global", () => "");
generate("Nonlocal", () => "");

generate("NamedExpr", (node, scopes) => `(${variable(node.target.id, scopes)} = ${js(node.value, scopes)})`);

function assignment(target, code, scopes) {
  if (is(target, "Name")) return `${stored(target.id, scopes)} = ${code};\n`;
  if (is(target, "Attribute")) return `$B.set(${code}, ${js(target.value, scopes)}, '${mangled(target.attr, scopes)}');\n`;
  if (is(target, "Subscript")) return `$B.put(${code}, ${js(target.value, scopes)}, ${js(target.slice, scopes)});\n`;
  const values = `values_${make_id()}`,
    star = target.elts.findIndex((each) => is(each, "Starred"));
  return (
    `var ${values} = $B.unpacked(${code}, ${target.elts.length}${star < 0 ? "" : `, ${star}`});\n` +
    target.elts.map((each, at) => assignment(at === star ? each.value : each, `${values}[${at}]`, scopes)).join("")
  );
}

generate("Assign", ({ targets, value, ...node }, scopes) => {
  if (targets.length === 1) return line(node) + assignment(targets[0], js(value, scopes), scopes);
  return `${line(node)}var shared = ${js(value, scopes)};\n${targets.map((target) => assignment(target, "shared", scopes)).join("")}`;
});

generate("AugAssign", ({ target, op, value, ...node }, scopes) => {
  const [sign] = Object.entries($B.op2ast_class).find(([, [, kind]]) => kind === (op.$name ? op : op.constructor));
  const changed = (old) => `$B.augm_assign(${old}, '${sign}=', ${js(value, scopes)})`;
  if (is(target, "Name")) return line(node) + assignment(target, changed(loaded(target.id, scopes)), scopes);
  const [get, set, key] = is(target, "Attribute")
    ? ["get", "set", `'${mangled(target.attr, scopes)}'`]
    : ["item", "put", js(target.slice, scopes)];
  return `${line(node)}var owner = ${js(target.value, scopes)}, key = ${key};\n$B.${set}(${changed(`$B.${get}(owner, key)`)}, owner, key);`;
});

function deletion(target, scopes) {
  if (is(target, "Name")) return `${loaded(target.id, scopes)};\ndelete ${variable(target.id, scopes)};\n`;
  if (is(target, "Attribute")) return `$B.$delattr(${js(target.value, scopes)}, '${mangled(target.attr, scopes)}');\n`;
  if (is(target, "Subscript")) return `$B.$delitem(${js(target.value, scopes)}, ${js(target.slice, scopes)});\n`;
  return target.elts.map((each) => deletion(each, scopes)).join("");
}
generate("Delete", (node, scopes) => line(node) + node.targets.map((target) => deletion(target, scopes)).join(""));

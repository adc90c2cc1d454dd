// Takes docstrings, annotations and code for type checkers out of Brython's syntax tree. Working on
// this tree keeps line numbers true, and makes the output the same under every version of CPython.
function strip(node) {
  const { ast } = __BRYTHON__;
  const isNode = (value) => typeof value?.constructor?.$name === "string";
  const placed = (made, original) => (__BRYTHON__.copy_position(made, original), made);

  function kept(statement) {
    if (statement instanceof ast.Expr && statement.value instanceof ast.Constant) return [];
    if (statement instanceof ast.ImportFrom && statement.module === "__future__") return [];
    if (statement instanceof ast.If && (statement.test.id ?? statement.test.attr) === "TYPE_CHECKING") {
      return (statement.orelse ?? []).flatMap(kept);
    }
    if (statement instanceof ast.AnnAssign) {
      return statement.value ? [placed(new ast.Assign([statement.target], statement.value), statement)] : [];
    }
    return [statement];
  }

  if (Array.isArray(node)) return node.forEach(strip);
  if (!isNode(node)) return;
  for (const field of ["annotation", "returns"]) {
    if (node[field]) node[field] = undefined;
  }
  for (const field of ["body", "orelse", "finalbody"]) {
    const block = node[field];
    if (Array.isArray(block) && block.length) {
      node[field] = block.flatMap(kept);
      if (!node[field].length) node[field].push(placed(new ast.Pass(), block[0]));
    }
  }
  Object.values(node).forEach(strip);
}

// mappingproxy: a class's `__dict__`, or the dict behind a view, which can be read but not changed.
(function ($B) {
  const _b_ = $B.builtins;
  const proxy = $B.mappingproxy;

  $B.read_only = (mapping) => ({ ob_type: proxy, mapping });
  const behind = (value) => (value?.ob_type === proxy ? value.mapping : value);

  proxy.tp_iter = ({ mapping }) => $B.$iter(mapping);
  proxy.mp_length = ({ mapping }) => $B.size(mapping);
  proxy.mp_subscript = ({ mapping }, key) => $B.item(mapping, key);
  proxy.sq_contains = ({ mapping }, key) => $B.$is_member(key, mapping);
  proxy.tp_richcompare = ({ mapping }, other, op) => $B.rich_comp(op, mapping, behind(other));
  proxy.nb_or = (left, right) => _b_.dict.nb_or(behind(left), behind(right));
  proxy.tp_str = ({ mapping }) => _b_.repr(mapping);
  proxy.tp_repr = ({ mapping }) => `mappingproxy(${_b_.repr(mapping)})`;
  proxy.tp_hash = _b_.None;

  const methods = (proxy.tp_funcs = {});
  function passed(method) {
    return (self, ...args) => method(self.mapping, ...args);
  }
  proxy.tp_methods = ["copy", "get", "items", "keys", "values", "__reversed__"];
  methods.copy = passed(_b_.dict.tp_funcs.copy);
  methods.get = passed(_b_.dict.tp_funcs.get);
  methods.items = passed(_b_.dict.tp_funcs.items);
  methods.keys = passed(_b_.dict.tp_funcs.keys);
  methods.values = passed(_b_.dict.tp_funcs.values);
  methods.__reversed__ = passed(_b_.dict.tp_funcs.__reversed__);
})(__BRYTHON__);

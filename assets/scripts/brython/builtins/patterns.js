// What `match` asks of its subject. Each gives the values for the inner patterns, or false.
(function ($B) {
  const _b_ = $B.builtins;
  const NULL = $B.NULL;

  $B.match_sequence = function (subject, count, star = -1) {
    // The library's deque has the mark.
    if (!$B.$isinstance(subject, [_b_.list, _b_.tuple, _b_.range]) && !$B.defines(subject, "__is_sequence__")) return false;
    return (star < 0 ? $B.size(subject) === count : $B.size(subject) >= count - 1) && $B.unpacked(subject, count, star);
  };

  // The last value is a dict of the other keys.
  $B.match_mapping = function (subject, keys) {
    if (!$B.is_dict(subject)) return false;
    const values = keys.map((key) => (_b_.dict.sq_contains(subject, key) ? _b_.dict.mp_subscript(subject, key) : NULL));
    const rest = $B.dict($B.pairs_in(subject).filter(([key]) => !keys.some((each) => $B.is_or_equals(each, key))));
    return !values.includes(NULL) && [...values, rest];
  };

  $B.match_class = function (subject, cls, count, keywords) {
    if (!$B.is_type(cls)) $B.type_error("called match pattern must be a class");
    if (!$B.$isinstance(subject, cls)) return false;
    // For str, int and their like, the one positional pattern is for the subject itself.
    const own = cls.tp_flags & $B.TPFLAGS.MATCH_SELF ? [null] : [];
    const names = count ? $B.$getattr(cls, "__match_args__", own) : own;
    if (names !== own && !($B.is_tuple(names) && names.every($B.is_str))) $B.type_error("__match_args__ must be a tuple of strings");
    if (count > names.length) $B.type_error(`${cls.tp_name}() accepts ${names.length} positional sub-patterns (${count} given)`);
    const wanted = [...names.slice(0, count), ...keywords];
    if (new Set(wanted).size < wanted.length) $B.type_error(`${cls.tp_name}() got multiple sub-patterns for an attribute`);
    const values = wanted.map((name) => (name === null ? subject : $B.$getattr(subject, name, NULL)));
    return !values.includes(NULL) && values;
  };
})(__BRYTHON__);

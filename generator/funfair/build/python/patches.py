"""Edits to Brython's source text. Faults that a whole new function can mend are in the glue."""

from collections.abc import Iterable
from typing import NamedTuple

from funfair.build.python.sources import unexpected_brython


class Patch(NamedTuple):
    """Replaces `old`, or everything from `old` up to the next `until`, which stays."""

    old: str
    new: str = ""
    until: str | None = None


def patched(source: str, patches: Iterable[Patch]) -> str:
    for old, new, until in patches:
        if source.count(old) != 1:
            raise unexpected_brython(f"it does not contain {old!r} exactly once")
        start = source.index(old)
        end = start + len(old)
        if until is not None:
            end = source.find(until, end)
            if end < 0:
                raise unexpected_brython(f"{until!r} does not follow {old!r}")
        source = source[:start] + new + source[end:]
    return source


def before(old: str, addition: str) -> Patch:
    return Patch(old, addition + old)


def after(old: str, addition: str) -> Patch:
    return Patch(old, old + addition)


def resumed(awaited: str) -> Patch:
    return Patch(f"await $B.promise({awaited})", f"$B.resume(await $B.suspend({awaited}))")


# A string with an emoji is either a primitive or a String object, depending on what made it.
PLAIN_KEY = "if(key instanceof String)key=key.valueOf()\n"

RUNTIME = (
    # Slow, and it throws when navigator.language is not a valid tag.
    Patch("var formatter=new Intl.DateTimeFormat(", until="$B.METH_VARARGS"),
    # Keys such as "2" would otherwise lose their insertion order.
    before(
        "var new_str_key\n",
        PLAIN_KEY + "if(typeof key=='string'&&!self[TABLE]&&/^\\d/.test(key))convert_all_str(self)\n",
    ),
    after("dict.$delitem=function(self,key,hash){", PLAIN_KEY),
    # Positions in a primitive string would count an emoji twice, and some methods refuse a String object.
    Patch(
        "function conv_str(obj){if(typeof obj=='string'){return obj}",
        "function conv_str(obj){if(typeof obj=='string'){"
        "return /[\\ud800-\\udbff]/.test(obj)?$B.String(obj):obj}",
    ),
    Patch('if(is_list ||typeof obj=="string"){item=', "if(is_list){item="),
    Patch(
        "[chars.slice(0,i).join(''),sep,chars.slice(i+sep.length).join('')]",
        "[_self.slice(0,i),sep,_self.slice(i+sep.length)]",
    ),
    Patch("suffix=suffix.ob_type ? suffix.$brython_value :suffix", "suffix=to_chars(suffix)"),
    Patch(
        "s.slice(s.length-suffix.length).join('')==suffix",
        "s.slice(s.length-suffix.length).join('')==suffix.join('')",
    ),
    Patch("RegExp.escape(sep)", "RegExp.escape(String(sep))"),
    # super() would make a code object, through the sys module, to learn the name of `self`.
    Patch(
        "pyframe=$B.module_getattr(",
        "co_varnames=frame[4]?.$function_infos[$B.func_attrs.arg_names]??[]\n",
        until="if(co_varnames.length > 0)",
    ),
    # `match` would take the stand-ins for real classes.
    Patch("if($B.imported['collections.abc']){Sequence=", "if(false){Sequence="),
    Patch("if($B.imported['collections.abc']){Mapping=", "if(false){Mapping="),
    # A dict that JavaScript had seen would read and store JavaScript values from then on.
    Patch("jsobj[key]=pyobj2jsobj(entry.value)}\npyobj[JSOBJ]=jsobj", "jsobj[key]=pyobj2jsobj(entry.value)}"),
    Patch(
        "if(pyobj.$is_async){\nlet jsobj=",
        "return $B.callback(pyobj)}\n",
        until="return pyobj}\nfunction convert_to",
    ),
    # Elements keep the browser's own methods. Brython's addEventListener holds every listener for good,
    # and its closest raises where nothing matches.
    Patch('case "addEventListener":\nreturn DOMNode', "}\n", until='if(attr=="select" &&'),
    # Every assignment to an element would list the properties of all its prototypes, for a warning.
    Patch("function warn(msg){console.log(msg)", until="self[attr]=$B.pyobj2jsobj(value)"),
    # A function that returns a coroutine for its caller to await would get a warning.
    Patch("if($B.frame_obj !==null){var frame=$B.frame_obj.frame\nframe.$coroutine=res", until="return res}"),
)

COMPILER = (
    before("function make_id(){", "$B.restart_ids=function(){uuid=0}\n"),
    # The `else` of a `try` would run after `break` and `continue`.
    Patch(
        "`var failed${id} = false\\n`}\nvar try_scope=copy_scope($B.last(scopes))\ntry_scope.type='try'",
        "`var failed${id} = true\\n`}\nvar try_scope=copy_scope($B.last(scopes))\ntry_scope.type='try'",
    ),
    after(
        "try_scope.type='try'\nscopes.push(try_scope)\njs+=add_body(this.body,scopes)+'\\n'\n",
        "if(has_else){js+=`;failed${id} = false\\n`}\n",
    ),
    # See coroutines.js.
    resumed("${$B.js_from_ast(this.value, scopes)}"),
    resumed("$B.$call(aenter_${id}, mgr_${id})"),
    resumed("aexit_${id}(mgr_${id}, _b_.None, _b_.None, _b_.None)"),
    Patch("var $b = await $B.promise(", "var $b = $B.resume(await $B.suspend("),
    Patch("$B.$getattr(err_${id}, '__traceback__')))", "$B.$getattr(err_${id}, '__traceback__'))))"),
)

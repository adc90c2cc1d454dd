"""The parts of Brython that no page can need, because its Python is compiled and bundled already."""

from funfair.build.python.patches import Patch

END_OF_SECTION = "\n;\n"
END = "})(__BRYTHON__);"

# Built-in names that go with them. The build refuses code that uses one.
MISSING_BUILTINS = ("anext", "breakpoint", "compile", "eval", "exec", "help", "input", "memoryview", "open")


def section(start: str) -> Patch:
    """Empties one of the functions that Brython's source is a series of."""
    return Patch(start, END, until=END_OF_SECTION)


COMPILER = (
    Patch("// >>> brython compiler chain", until="// <<< brython compiler chain"),
    section("const tokens=['ENDMARKER'"),
    # The tokenizer. Its section opens with what str.isalpha needs.
    section("const FT_START="),
    # The syntax tree's classes.
    Patch("__BRYTHON__.ast_classes={", until=END_OF_SECTION),
    section("var binary_ops={'+':'Add'"),
    # The code generator, but for the functions that compiled code calls to look a name up.
    Patch(
        "function ast_dump(",
        "var builtins_scope={locals:new Set(Object.keys(_b_))}\n",
        until="function resolve_in_namespace(",
    ),
    section('var $operators=$B.op2method.subset("all")\n'),
    # Everything that makes code from text, which a strict Content-Security-Policy forbids.
    section("var $$eval=_b_.eval="),
    Patch("_b_.compile=function(){", until="_b_.debug="),
    Patch("'compile',"),
    Patch("'eval','exec',"),
    Patch("var func=new Function('_b_','__file__',globals_name,'return '+code.co_code)", "var func"),
    Patch("$B.JSMeta.tp_new=function(", until="$B.set_func_names($B.JSMeta,"),
    Patch("$B.update_VFS=function(", END, until=END_OF_SECTION),
)

LOADING = (
    # Feature tests, polyfills, storage, and the addresses of the page and the standard library.
    Patch(
        'try{\neval("async function* f(){}")',
        ";(function($B){var _window=globalThis\n",
        until="$B.file_cache={}",
    ),
    # The search for scripts in the page, with its observers and its cache in IndexedDB.
    section("if($B.VFS_timestamp && $B.VFS_timestamp > $B.timestamp){"),
    Patch("var _window\nif($B.isNode){", until="$B.clone=function("),
    Patch("var ast=$B.ast\n", END, until=END_OF_SECTION),
    # Imports over the network. modules.js takes their place.
    section("$B.make_import_paths=function("),
    Patch("$B.module_setattr($B.imported.builtins,'__spec__'", END, until=END_OF_SECTION),
    Patch("__BRYTHON__.builtin_module_names=", until=END_OF_SECTION),
    Patch('case "headers":\nif(self.nodeType==Node.DOCUMENT_NODE){', until='case "addEventListener":'),
)

LIBRARY = (
    Patch("var docs={", until=END_OF_SECTION),
    # Files and buffers.
    section("function make_lines(self){"),
    section("$B.memory_iterator.tp_iter="),
    Patch("_b_.anext=function(){", until="_b_.any="),
    Patch("_b_.breakpoint=function(){", until="_b_.callable="),
    Patch("var help=_b_.help=", until="_b_.hex="),
    Patch("_b_.input=function(", until="_b_.isinstance="),
    Patch("else{\nconsole.log('missing builtin function',builtin_func)}"),
    # Tracebacks that need the parser. errors.js takes their place.
    Patch("function make_report(lines,positions){", until="$B.get_stderr="),
    section("$B.show_error=function("),
    # The built-in modules keep what docs/brython.md lists. browser.html alone makes over 100 classes.
    Patch(
        "var browser={$package:true",
        "var browser={window:win,console:$B.jsobj2pyobj(console),document:$B.DOMNode.$factory(document)}\n"
        "modules['browser.html']={}\n",
        until="modules['browser']=browser",
    ),
    Patch("extends:function(js_constr){", until="JSObject:$B.JSObj,"),
    Patch('load:function(script_url){console.log(\'"javascript.load"', until="Math:self.Math"),
    Patch("py2js:function(src,module_name){", until="pyobj2jsobj:function("),
    Patch(
        "modules['_sys']={",
        "modules._sys={stderr:$io.$factory('error'),stdout:$io.$factory('log')}\n"
        "modules._warnings={warn:function(warning){console.warn(_b_.repr(warning))}}\n",
        until="var MAX_CANDIDATE_ITEMS=",
    ),
    Patch('var responseType={"text"', until='var Future=$B.make_builtin_class("Future")'),
    Patch("modules['browser.aio']={ajax:", "modules['browser.aio']={Future}\n", until="function load(name,"),
    Patch("if(!($B.isWebWorker ||$B.isNode)){modules['browser'].html=", until="_b_.__builtins__="),
    Patch("$B.promise=function(obj){", END, until=END_OF_SECTION),
)

CUTS = (*COMPILER, *LOADING, *LIBRARY)

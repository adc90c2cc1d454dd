"""A stand-in for WeChat, written from its manual: its servers on loopback, and its part in the browser."""

import hashlib
import json
import re
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

APP_ID, SECRET = "wx0123456789abcdef", "0123456789abcdef0123456789abcdef"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 MicroMessenger/8.0.50"
ANDROID = "Mozilla/5.0 (Linux; Android 13; wv) Chrome/116.0 Mobile Safari/537.36 MicroMessenger/8.0.50"
# The manual says that the order is checked, and that the fragment must be there.
AUTHORIZE = re.compile(
    rf"https://open\.weixin\.qq\.com/connect/oauth2/authorize\?appid={APP_ID}&redirect_uri=([^&:/]+)"
    r"&response_type=code&scope=snsapi_base&state=([a-zA-Z0-9]{1,128})(#wechat_redirect)?"
)
SDK = "https://res.wx.qq.com/open/js/jweixin-1.6.0.js"
# An iPhone checks a signature against the address first opened, and Android against the present one.
SDK_SCRIPT = """
window.menu = {};
const opened = performance.getEntriesByType("navigation")[0].name;
let allowed = [], state = 0, waiting = [], failed = () => {};
window.wx = {
  async config(given) {
    const address = (/iPhone/.test(navigator.userAgent) ? opened : location.href).split("#")[0];
    state = (await wechatVerifies(given, address)) ? 1 : -1;
    allowed = state > 0 ? given.jsApiList : [];
    if (state < 0) failed({errMsg: "config:invalid signature"});
    waiting.splice(0).forEach((call) => call());
  },
  ready: (call) => (state ? call() : waiting.push(call)),
  error: (call) => (failed = call),
};
for (const name of ["updateAppMessageShareData", "updateTimelineShareData"])
  wx[name] = ({title, desc, link, imgUrl}) => allowed.includes(name) && (menu[name] = {title, desc, link, imgUrl});
"""


class WeChat(ThreadingHTTPServer):
    """While `open` is set it answers, with `instead` if that is given: a status and a body."""

    daemon_threads, request_queue_size = True, 128

    def __init__(self, clock):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.clock = f"http://127.0.0.1:{self.server_port}", clock
        self.calls, self.visits, self.instead, self.open = [], [], None, threading.Event()
        self._codes, self._used, self._tickets, self._token = {}, set(), {}, secrets.token_hex(60)
        self.open.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def code_for(self, openid, snapshot=False):
        code = secrets.token_hex(16)
        self._codes[code] = (
            self.clock() + 300,
            {"openid": openid, **({"is_snapshotuser": 1} if snapshot else {})},
        )
        return code

    def verifies(self, given, address):
        fields = {"url": address, "timestamp": given["timestamp"], "noncestr": given["nonceStr"]}
        valid = [ticket for ticket, until in self._tickets.items() if self.clock() < until]
        texts = [
            "&".join(f"{k}={v}" for k, v in sorted({**fields, "jsapi_ticket": each}.items()))
            for each in valid
        ]
        return given["appId"] == APP_ID and given["signature"] in [
            hashlib.sha1(t.encode()).hexdigest() for t in texts
        ]

    def inhabit(self, context, openid, snapshot=False):
        """Makes a browser's context this person's WeChat. None of its requests leaves the machine."""

        def answer(route):
            if route.request.url == SDK:
                route.fulfill(content_type="text/javascript", body=SDK_SCRIPT)
            elif asked := AUTHORIZE.fullmatch(route.request.url):
                self.visits.append(route.request.url)
                back = f"{unquote(asked[1])}?code={self.code_for(openid, snapshot)}&state={asked[2]}"
                route.fulfill(status=302, headers={"Location": back})
            else:
                route.abort()

        context.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", "localhost"), answer)
        context.expose_function("wechatVerifies", self.verifies)

    def answer(self, method, path, given):
        if path == "/cgi-bin/ticket/getticket":
            if given.get("access_token") != self._token or given.get("type") != "jsapi":
                return _error(40001, "invalid credential, access_token is invalid or not latest")
            self._tickets[ticket := secrets.token_urlsafe(64)] = self.clock() + 7200
            return {"errcode": 0, "errmsg": "ok", "ticket": ticket, "expires_in": 7200}
        if given.get("appid") != APP_ID:
            return _error(40013, "invalid appid")
        if given.get("secret") != SECRET:
            return _error(40125, "invalid appsecret")
        if (path, given.get("grant_type")) == ("/cgi-bin/stable_token", "client_credential"):
            return (
                {"access_token": self._token, "expires_in": 7200}
                if method == "POST"
                else _error(43002, "require POST method")
            )
        if (path, given.get("grant_type")) != ("/sns/oauth2/access_token", "authorization_code"):
            return _error(40002, "invalid grant_type")
        until, person = self._codes.get(given.get("code"), (0, None))
        if until <= self.clock():
            return _error(40029, "invalid code")
        if given["code"] in self._used:
            return _error(40163, "code been used")
        self._used.add(given["code"])
        return {
            "access_token": "A",
            "expires_in": 7200,
            "refresh_token": "R",
            "scope": "snsapi_base",
            **person,
        }

    def handle_error(self, request, client_address):
        """A caller that gave up."""

    def close(self):
        self.open.set()
        self.shutdown()
        self.server_close()


def _error(code, words):
    return {"errcode": code, "errmsg": f"{words}, rid: {secrets.token_hex(8)}"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        asked, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.calls.append(asked.path)
        self.server.open.wait()
        given = json.loads(body) if body else dict(parse_qsl(asked.query))
        status, text = self.server.instead or (
            200,
            json.dumps(self.server.answer(self.command, asked.path, given)),
        )
        self.send_response(status)
        self.send_header("Content-Type", "text/plain")
        self.end_headers()
        self.wfile.write(text.encode())

    do_POST = do_GET

    def log_message(self, *arguments):
        pass

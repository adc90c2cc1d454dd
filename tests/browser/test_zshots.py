from tests.browser.test_wallet import *
from tests.browser.test_map import TOWN, FILES
D="/tmp/wt/shots/wallet/"
ZH="""
title: 集五福 抽大奖
language: zh-CN
theme: {name: night}
chances: {per_day: 9}
prizes:
  coins: {name: 10 积分, points: 10}
  a: {name: 爱国福, card: yes, icon: 🧧}
  b: {name: 富强福, card: yes, icon: 🏮}
  c: {name: 和谐福, card: yes}
  mug: {name: 保温杯, expires: 2020-01-01}
milestones: {1: {points: 50}, 3: {prize: mug}, 8: {draw: {a: 50%}}}
pages:
  - {id: w, type: wheel, draw: {a: 40%, b: 20%, c: 20%, coins: 20%}}
"""
def test_s(visit):
    p=visit(ZH, **MOVING); n=[0]
    def s(p=p):
        p.page.wait_for_timeout(900); p.page.screenshot(path=f"{D}z{n[0]}.png"); n[0]+=1
    p.page.evaluate("luck.push(0)"); p.page.click(PLAY); p.turn_over(); s(); p.page.click("[data-action=collect]"); s(); p.page.click(CLOSE); s()
    p.page.click("[data-action=prizes]"); s(); p.page.click(CLOSE);p.page.click("[data-action=rules]"); p.page.evaluate("document.querySelector('.dialog-body').scrollTop=999"); s(); p.page.click(CLOSE)
    p.page.set_viewport_size({"width":1280,"height":720}); p.page.wait_for_timeout(500); p.page.screenshot(path=D+"desk.png")
    q=visit(TOWN.replace("visit: 3, prize: mug,","visit: 1, prize: mug, points: 9,").replace("A mug","A mug, card: yes"), FILES, has_touch=True)
    q.page.tap("[data-spot=well]"); q.page.click(CLOSE); s(q); q.page.click(CLOSE); print(q.text(DIALOG))
    from PIL import Image
    out=Image.new("RGB",(390*6,844+720))
    for i in range(6): out.paste(Image.open(f"{D}z{i}.png"),(390*i,0))
    out.paste(Image.open(D+"desk.png"),(0,844)); out.save(D+"all2.png")

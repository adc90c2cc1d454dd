# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: wheel                   # names the built folder and players' saved games, so keep it once you are live
title: Spin for a Scoop
description: Three free spins a day. Stay cool!
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London     # chances renew at midnight here
currency: GBP
# url: https://example.com/scoop/    # where it will live, so that shared links show a picture
# starts: 2030-07-01 09:00
# ends: 2030-07-31

theme:
  name: fresh               # or festival, or night
  primary: "#f0367c"        # your brand's colour; keep the quotes
  logo: art/logo.svg

strings:
  play: Spin

rules: rules.md

chances:
  per_day: 3

prizes:
  tub:
    name: Family tub
    image: art/tub.svg
    code: BIGTUB
    instructions: A whole litre of any flavour. Show this code at the counter.
    cost: 4.50
    per_player: 1
    fallback: cone          # for a player who has had a tub
  sundae:
    name: Super sundae
    image: art/sundae.svg
    code: SUNDAE
    instructions: Three scoops and a cherry. Show this code at the counter.
    cost: 2.20
    per_player: 1
    fallback: topping
  cone:
    name: Double cone
    image: art/cone.svg
    code: TWOSCOOPS
    instructions: Pick any two flavours. Show this code at the counter.
    cost: 1.10
  coupon:
    name: 15% off
    image: art/coupon.svg
    code: SCOOP15
    link: https://example.com/order
    instructions: Enter the code when you order online.
    cost: 1.80
  topping:
    name: Free topping
    image: art/topping.svg
    code: ONTOP
    instructions: With any cone or cup. Show this code at the counter.
    cost: 0.15

pages:
  - id: spin
    type: wheel
    draw: {tub: 0.5%, sundae: 2%, cone: 8%, coupon: 25%, topping: 30%}    # the rest win nothing
    segments:               # clockwise from the top; leave them out to have them arranged for you
      - {prize: tub, colour: "#ffd84d"}
      - coupon
      - cone
      - {label: No luck, colour: "#8fe8cf"}
      - {prize: sundae, colour: "#ffd84d"}
      - coupon
      - topping
      - {label: No luck, colour: "#8fe8cf"}

# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: calendar                # names the built folder and players' saved games, so keep it once you are live
title: The Gingerbread House
description: A little treat behind every door.
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London     # doors open at midnight here
currency: GBP
# url: https://example.com/advent/    # where it will live, so that shared links show a picture

theme:
  name: night               # or festival, or fresh
  primary: "#c8242f"        # your brand's colour; keep the quotes
  logo: art/logo.svg
  background: art/night.svg

prizes:
  hamper:
    name: Festive hamper
    image: art/hamper.svg
    code: HAMPER
    instructions: Show this code at the till.
    cost: 35
    per_player: 1
  voucher:
    name: 10% off your shop
    image: art/voucher.svg
    code: GINGER10
    link: https://example.com/shop
    cost: 2.50
  cocoa:
    name: Hot chocolate
    image: art/cocoa.svg
    code: COCOA
    instructions: Show this code in our café.
    cost: 0.60
  biscuit:
    name: Gingerbread biscuit
    image: art/gingerbread.svg
    code: CRUNCH
    instructions: Show this code at the bakery.
    cost: 0.25

draws:                      # named, so that many doors share one
  lucky:
    odds: {hamper: 0.5%, voucher: 10%, cocoa: 20%}

chances:
  per_day: 1                # for the wheel. Doors cost none

pages:
  - id: advent
    type: calendar
    # These days are past, so that you can try every door. Write your own, or use "Move doors" in `funfair edit`.
    catch_up: yes           # earlier doors stay open; with no, each opens on its own day only
    shuffle: yes            # half the fun is finding today's
    doors:
      - {date: 2025-12-01, image: art/gingerbread.svg, prize: biscuit, body: Welcome in! The first one is on us.}
      - {date: 2025-12-02, image: art/orange.svg, body: Stud an orange with cloves and the whole room smells of December.}
      - {date: 2025-12-03, draw: lucky}
      - {date: 2025-12-04, image: art/candle.svg, body: Trim the wick before you light it and a candle burns without smoke.}
      - {date: 2025-12-05, image: art/snowman.svg, body: What do snowmen have for breakfast? **Ice crispies.**}
      - {date: 2025-12-06, image: art/cocoa.svg, prize: cocoa, body: Come in from the cold.}
      - {date: 2025-12-07, page: spin}
      - {date: 2025-12-08, image: art/gingerbread.svg, body: Chill your dough overnight and your biscuits keep their shape.}
      - {date: 2025-12-09, draw: lucky}
      - {date: 2025-12-10, image: art/tree.svg, body: A fresh tree drinks two litres a day. Top it up!}
      - {date: 2025-12-11, image: art/cocoa.svg, body: A pinch of salt makes hot chocolate taste richer.}
      - {date: 2025-12-12, image: art/voucher.svg, prize: voucher, body: Halfway there!}
      - {date: 2025-12-13, draw: lucky}
      - {date: 2025-12-14, page: spin}
      - {date: 2025-12-15, image: art/orange.svg, body: Dry orange slices in a low oven and hang them on the tree.}
      - {date: 2025-12-16, draw: lucky}
      - {date: 2025-12-17, image: art/snowman.svg, body: What do you call an old snowman? **A puddle.**}
      - {date: 2025-12-18, image: art/gingerbread.svg, prize: biscuit, body: Fresh from the oven.}
      - {date: 2025-12-19, image: art/candle.svg, body: Leave a kind note for a neighbour today.}
      - {date: 2025-12-20, draw: lucky}
      - {date: 2025-12-21, page: spin}
      - {date: 2025-12-22, image: art/orange.svg, body: Warm apple juice with cinnamon and a strip of peel.}
      - {date: 2025-12-23, image: art/tree.svg, body: One more sleep until the big door!}
      - {date: 2025-12-24, image: art/hamper.svg, draw: {hamper: 2%, voucher: 98%}, body: Merry Christmas from all of us!}

  - id: spin                # open only while a door to it is
    type: wheel
    heading: The Sunday Spin
    draw: lucky

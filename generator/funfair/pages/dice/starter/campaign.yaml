# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: dice                    # names the built folder and players' saved games, so keep it once you are live
title: Lucky Lap
description: Five free rolls a day. Land on a prize to keep it!
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London     # chances renew at midnight here
currency: GBP
# url: https://example.com/lucky-lap/    # where it will live, so that shared links show a picture
# starts: 2030-11-01 09:00
# ends: 2030-11-11

theme:
  name: autumn              # or festival, night or fresh
  primary: "#d9481c"        # your brand's colour; keep the quotes
  logo: art/logo.svg

rules: rules.md

chances:
  per_day: 5

tasks:                      # ways to earn more rolls
  daily: {type: check_in, name: Say hello each day}
  sale: {type: link, name: See what’s in the sale, link: "https://example.com/sale", chances: 2}

prizes:
  coupon:
    name: 10% off
    image: art/coupon.svg
    code: LUCKY10
    link: https://example.com/sale
    instructions: Enter the code at the checkout.
    cost: 4
  delivery:
    name: Free delivery
    image: art/delivery.svg
    code: SHIPFREE
    link: https://example.com/sale
    instructions: For any order, large or small.
    cost: 3.50
  coffee:
    name: A coffee on us
    image: art/coffee.svg
    code: FLATWHITE
    instructions: Show this code in any of our cafés.
    cost: 1.20
  tote:
    name: Tote bag
    image: art/tote.svg
    code: TOTE
    link: https://example.com/tote
    instructions: Free with your next order.
    cost: 2
    per_player: 1
    fallback: coupon
  headphones:
    name: Half-price headset
    image: art/headphones.svg
    code: LISTEN50
    link: https://example.com/headphones
    cost: 30
    per_player: 1
    fallback: coupon

pages:
  - id: board
    type: dice
    columns: 5
    rows: 5
    button: Tomorrow’s rolls
    cells:                  # clockwise; 0 is the top-left corner
      0: {label: Start}
      2: {prize: coupon}
      3: {jump: 3}
      4: {draw: {headphones: 2%, tote: 18%, coffee: 40%}}    # the other 40% win nothing
      6: {prize: coffee}
      8: {chances: 1}
      9: {prize: delivery}
      11: {jump: -2}
      12: {draw: {headphones: 2%, tote: 18%, coffee: 40%}}
      14: {prize: tote}
    below:                  # the sale under the game; `above` takes the same blocks
      - type: products
        heading: The autumn sale
        items:
          - {name: Maple mug, image: art/sale/mug.svg, price: £9, old_price: £14, badge: Save £5, link: "https://example.com/mug"}
          - {name: Lambswool bobble hat, image: art/sale/hat.svg, price: £18, old_price: £30, badge: 40% off, link: "https://example.com/hat"}
          - {name: Puddle boots, image: art/sale/boots.svg, price: £32, old_price: £45, link: "https://example.com/boots"}
          - {name: Spiced pumpkin candle, image: art/sale/candle.svg, price: £12, badge: New, link: "https://example.com/candle"}
      - type: banner
        image: art/sale/banner.svg
        alt: Sale, up to 40% off
        link: https://example.com/sale
      - type: text
        body: Won a code? It works on **sale prices** too.
      - type: button
        label: Shop the whole sale
        link: https://example.com/sale
  - id: tomorrow
    type: text
    heading: See you tomorrow
    image: art/headphones.svg
    body: Your pawn waits where it stopped. **Five new rolls** arrive at midnight.
    button: Back to the board
    next: board

# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: exchange                # names the built folder and players' saved games, so keep it once you are live
title: Star Collector
description: Five cards get you a telescope deal!
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London     # chances renew at midnight here
currency: GBP
# url: https://example.com/star-collector/    # where it will live, so that shared links show a picture
# starts: 2030-11-01 09:00
# ends: 2030-11-21

theme:
  name: night               # or festival, or fresh
  primary: "#7c4dff"        # your brand's colour; keep the quotes
  logo: art/logo.svg

rules: rules.md

chances:
  per_day: 6

tasks:
  daily: {type: check_in, name: Look up each night}

milestones:                 # on a player's first, fifth and twentieth roll
  1: {prize: moon}
  5: {points: 20}
  20: {draw: sky}

prizes:
  sun: {name: Sun, image: art/cards/sun.svg, card: yes}
  moon: {name: Moon, image: art/cards/moon.svg, card: yes}
  earth: {name: Earth, image: art/cards/earth.svg, card: yes}
  saturn: {name: Saturn, image: art/cards/saturn.svg, card: yes}
  comet: {name: Comet, image: art/cards/comet.svg, card: yes}
  telescope:
    name: Half-price telescope
    image: art/telescope.svg
    code: STARGAZER
    link: https://example.com/telescope
    cost: 40
  cocoa:
    name: Hot chocolate
    image: art/cocoa.svg
    code: MILKYWAY
    instructions: Show this code in the café.
    cost: 0.80
  poster:
    name: Star map
    image: art/poster.svg
    code: NORTHSTAR
    instructions: Pick it up at the shop.
    cost: 1.50
  ticket:
    name: 2-for-1 tickets
    image: art/ticket.svg
    code: TWOSTARS
    link: https://example.com/tickets
    cost: 5

draws:                      # named, so that cells, a milestone and an offer share it
  sky:
    name: Sky cards
    odds: {sun: 28%, moon: 22%, earth: 28%, saturn: 17%, comet: 5%}

pages:
  - id: board
    type: dice
    columns: 5
    rows: 5
    button: Exchange
    lap: {points: 20}       # for passing or stopping on cell 0
    cells:                  # clockwise; 0 is the top-left corner
      2: {points: 5}
      3: {draw: sky, label: Sky card}
      5: {prize: sun}
      6: {jump: 3}
      8: {chances: 1}
      9: {draw: sky, label: Sky card}
      10: {points: 10}
      12: {prize: earth}
      13: {jump: -2}
      14: {draw: sky, label: Sky card}
      15: {points: 5}
  - id: shop
    type: exchange
    heading: Star Exchange
    offers:
      set: {price: {cards: [sun, moon, earth, saturn, comet]}, prize: telescope, limit: 1}
      cocoa: {price: {points: 50}, prize: cocoa, limit: 3}
      poster: {price: {points: 120}, prize: poster, limit: 1}
      tickets: {price: {points: 200}, prize: ticket, limit: 1}
      pack: {name: Mystery card, price: {points: 40}, draw: sky}
      spares: {price: {cards: [sun, sun]}, points: 25}
      roll: {price: {points: 30}, chances: 1}

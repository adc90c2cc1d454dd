# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: table                   # names the built folder and players' saved games, so keep it once you are live
title: Power Lines
description: Bid for power plants, link up the country and light the most cities.
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London
currency: GBP
# url: https://example.com/power-lines/    # where it will live, so that shared links show a picture

theme:
  name: night               # or festival, or fresh
  primary: "#4a48d4"        # your brand's colour; keep the quotes
  logo: art/logo.svg
  background: art/valley.svg

rules: rules.md

# As it is, people play against bots, or pass one phone round. For a lobby, chat and games between
# phones, start `funfair backend run .` on a server and give its address:
# backend:
#   url: https://play.example.com

# The game can be about anything. These words and the `fuels` at the foot turn it into a chain of bakeries:
# strings:
#   table_plant: bakery
#   table_plants: bakeries
#   table_fuel: flour
#   table_light: feed
#   table_lights: feeds
#   table_last_round: "Last round: most {table_cities} fed wins"
#   table_burns: uses

prizes:
  bulb:
    name: A free smart bulb
    image: art/bulb.svg
    code: BRIGHTIDEA
    link: https://example.com/shop
    instructions: Put a bulb in your basket and enter the code.
    cost: 3
  week:
    name: A week of free power
    image: art/home.svg
    code: LIGHTSON
    link: https://example.com/switch
    instructions: Enter the code when you switch to us.
    cost: 18

pages:
  # A short film. Places and sizes are in the stage's own units, from its top left corner.
  - id: opening
    type: scene
    heading: Power Lines
    description: >-
      The sun sets on a valley of dark towns. A spark runs along the lines from a power station, and the
      towns light up one by one. Then the Power Lines logo lands.
    stage: [1600, 1600]
    camera: {to: [800, 900]}        # the opening shot
    layers:                         # from back to front; a greater depth is further away
      - {id: sky, image: scene/sky.svg, depth: 3}
      - {id: night, image: scene/night.svg, depth: 3, opacity: 0%}
      - {id: peaks, image: scene/peaks.svg, place: [0, 600], depth: 1.2}
      - {id: land, image: scene/land.svg, place: [0, 800]}
      - {id: everywhere, image: scene/everywhere.svg, place: [0, 790], opacity: 0%}
      - {id: far, image: scene/far.svg, place: [710, 830], opacity: 0%}
      - {id: middle, image: scene/middle.svg, place: [380, 910], opacity: 0%}
      - {id: station, image: scene/station.svg, place: [380, 1130]}
      - {id: near, image: scene/near.svg, place: [670, 1030], opacity: 0%}
      - {id: spark, image: scene/spark.svg, place: [637, 1195], opacity: 0%}
      - {id: woods, image: scene/woods.svg, place: [0, 1300], depth: 0.85}
    timeline:
      # Night falls, and the camera closes in on the station.
      - {at: 0s, sound: scene/lights.mp3}
      - {at: 0.4s, duration: 2.6s, fade: {layer: night, to: 100%}}
      - {at: 0.4s, duration: 2s, camera: {to: [800, 1180], zoom: 1.1}}
      # A spark runs from pylon to pylon, and each town lights as it passes.
      - {at: 1.6s, duration: 0.4s, fade: {layer: spark, to: 100%}}
      - {at: 2s, duration: 0.4s, move: {layer: spark, to: [770, 1170]}, ease: in}
      - {at: 2.4s, duration: 0.4s, move: {layer: spark, to: [790, 1010]}, ease: out}
      - {at: 2.7s, duration: 0.5s, fade: {layer: near, to: 100%}}
      - {at: 3.2s, duration: 0.5s, move: {layer: spark, to: [675, 917]}}
      - {at: 3.6s, duration: 0.5s, fade: {layer: middle, to: 100%}}
      - {at: 4.1s, duration: 0.5s, move: {layer: spark, to: [820, 833]}}
      - {at: 4.5s, duration: 0.5s, fade: {layer: far, to: 100%}}
      - {at: 4.9s, duration: 0.4s, fade: {layer: spark, to: 0%}}
      # The camera draws back from a whole country alight, and the logo lands.
      - {at: 4.6s, duration: 1.8s, camera: {to: [800, 980], zoom: 1}}
      - {at: 5.3s, duration: 0.8s, fade: {layer: everywhere, to: 100%}}
      - {at: 6.6s, stamp: scene/logo.svg}
    hold: 2s

  - id: game
    type: table
    heading: Power Lines
    players: 3              # seats at the table, from 2 to 6; bots fill the empty ones
    length: short           # about 15 minutes; or long
    finish: {prize: bulb}   # for playing to the end, once a player
    win: {prize: week}      # for winning, as well
    # With a backend:
    # chat: no
    # turn_time: 45s        # then a bot plays for whoever keeps the others waiting
    # Your own fuels; each can have an `image` too:
    # fuels:
    #   peat: Rye
    #   gas: Spelt
    #   pellets: Oat
    #   crystal: {name: Almond, colour: "#d9822b"}
    # Your own map: a picture, its cities as [id, x, y] in the picture's pixels, and links as
    # [city, city, cost]. List about 20 cities; `funfair check` finds any that can't be reached.
    # image: art/my-map.png
    # cities:
    #   - {id: harbour, name: Old Harbour, x: 220, y: 900}
    #   - [market, 520, 760]
    #   - [hilltop, 800, 420]
    # links:
    #   - [harbour, market, 6]
    #   - [market, hilltop, 14]

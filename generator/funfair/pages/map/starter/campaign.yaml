# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: map                     # names the built folder and players' saved games, so keep it once you are live
title: Spark Island
description: Find six landmarks on the island and win a week of free power.
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London
currency: GBP
# url: https://example.com/spark-island/    # where it will live, so that shared links show a picture

theme:
  name: fresh               # or festival, or night
  primary: "#12b48b"        # your brand's colour; keep the quotes
  logo: art/logo.svg

strings:                    # any of the interface's words can be replaced
  hunt_goal: Find all {count} landmarks to win a prize!

prizes:
  power:
    name: A week of free power
    image: art/prize.svg
    code: SPARK7
    link: https://example.com/switch
    instructions: Enter the code when you switch to Spark.
    cost: 18

pages:
  # A short film. Places and sizes are in the stage's own units, from its top left corner.
  - id: opening
    type: scene
    heading: Spark Island
    description: >-
      A power station stands on an island under a blue sky. Its furnaces light, smoke rises and darkens
      the sky, and the colour drains away. Then the Spark Island logo lands, in full colour.
    stage: [1600, 1600]
    camera: {to: [800, 1040]}       # the opening shot
    layers:                         # from back to front; a greater depth is further away
      - {id: sky, image: scene/sky.svg, depth: 5}
      - {id: clouds, image: scene/clouds.svg, place: [0, 240], depth: 2.5}
      - {id: birds, image: scene/birds.svg, place: [520, 740], depth: 1.5}
      - {id: storm, image: scene/storm.svg, depth: 3, opacity: 0%}
      - {id: hills, image: scene/hills.svg, place: [0, 960], depth: 1.25}
      - {id: island, image: scene/island.svg, place: [0, 1130]}
      - {id: station, image: scene/station.svg, place: [500, 790]}
      - {id: fire, image: scene/fire.svg, place: [620, 1040], opacity: 0%}
      - {id: shore, image: scene/shore.svg, place: [0, 1280], depth: 0.7}
    timeline:
      # A long shot, with birdsong.
      - {at: 0s, duration: 4s, sound: {file: scene/birds.mp3, loop: yes, fade: 1s}}
      - {at: 0s, duration: 10s, move: {layer: clouds, to: [70, 240]}, ease: steady}
      - {at: 0s, duration: 5s, move: {layer: birds, to: [1150, 600]}, ease: steady}
      # The camera closes in, and the furnaces light.
      - {at: 1.2s, duration: 3s, camera: {to: [800, 950], zoom: 1.8}}
      - {at: 2.2s, sound: {file: scene/furnace.mp3, loop: yes, fade: 1.5s, volume: 80%}}
      - {at: 2.4s, duration: 1.2s, fade: {layer: fire, to: 100%}}
      - {at: 2.8s, particles: {kind: smoke, place: [800, 826], to: [840, 110], size: 300, count: 22, behind: station}}
      - {at: 3.1s, particles: {kind: smoke, place: [706, 886], to: [640, 280], size: 220, count: 18, behind: station}}
      - {at: 3.3s, particles: {kind: smoke, place: [894, 886], to: [1050, 290], size: 220, count: 18, behind: station}}
      - {at: 3s, duration: 3s, particles: {kind: sparks, place: [800, 805], to: [820, 590], count: 12, behind: station}}
      # It follows the smoke into a darkening sky.
      - {at: 4.4s, duration: 2.6s, camera: {to: [830, 440], zoom: 2}}
      - {at: 4.2s, duration: 2.6s, fade: {layer: storm, to: 100%}, darken: 15%}
      # It comes back down while the colour drains away.
      - {at: 7.1s, duration: 2.4s, camera: {to: [800, 960], zoom: 1.2}, drain: "#5585f0"}
      # The logo lands, and holds.
      - {at: 9.6s, stamp: scene/logo.svg}
      - {at: 9.85s, sound: scene/thud.mp3}
    hold: 2s

  - id: town
    type: map
    heading: Spark Island
    next: end               # the page below is reached only from its spot
    image: art/town.svg     # one picture of any size, or rows of equal `tiles`
    hunt: {prize: power}    # for visiting every spot; add `visit: 4` to ask for fewer
    spots:                  # in the picture's own pixels, from its top left corner
      - id: wind
        name: Breezy Downs
        polygon: [[300, 470], [590, 390], [880, 500], [860, 800], [640, 950], [320, 1030]]
        image: art/wind.svg
        body: Five turbines on the hill and four at sea. **The sheep hardly look up.**
      - id: dam
        name: Silver Falls Dam
        x: 1200             # a circle
        y: 820
        radius: 200
        image: art/dam.svg
        body: The lake is **the island's battery**. When the wind drops, the gates open.
      - id: solar
        name: Sunny Meadow
        polygon: [[1530, 930], [1810, 780], [2070, 910], [1930, 1050], [1790, 1070]]
        image: art/solar.svg
        body: These panels drink in the daylight, **even under cloud**. Your roof could do the same.
        link: https://example.com/solar
        button: Solar for your home
      - id: museum
        name: The Old Power Station
        polygon: [[1560, 1570], [1690, 1210], [1890, 1150], [2010, 1360], [2110, 1500], [1780, 1670]]
        page: museum        # opens a page in place of a card, with a way back
      - id: funfair
        name: Bright Lights Fair
        x: 1840
        y: 2080
        radius: 280
        image: art/funfair.svg
        body: Every bulb on the big wheel runs on **this morning's breeze**. Hold on to your hat!
      - id: lighthouse
        name: Gull Point Light
        x: 510
        y: 2630
        radius: 190
        image: art/lighthouse.svg
        body: It once burned oil. Now it **stores sunshine by day** and guides the boats home by night.

  - id: museum
    type: text
    heading: The Old Power Station
    image: art/museum.svg
    body: |
      For eighty years these chimneys darkened the island's sky. Then wind, sun and water took over.

      Today the turbine hall is **a museum**, and swifts nest where the smoke came out.

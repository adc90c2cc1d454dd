# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: memory                  # names the built folder and players' saved games, so keep it once you are live
title: Reef Pairs
description: Dive in and match the sea life. Quick eyes win!
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London     # chances renew at midnight here
currency: GBP
# url: https://example.com/reef-pairs/    # where it will live, so that shared links show a picture
# starts: 2030-07-01 09:00
# ends: 2030-07-31

theme:
  name: night               # or festival, or fresh
  primary: "#0b74c4"        # your brand's colour; keep the quotes
  logo: art/logo.svg
  background: art/reef.svg

rules: rules.md

chances:
  per_day: 3

tasks:                      # ways to earn more rounds
  daily: {type: check_in, name: Dive in each day}
  feeding: {type: link, name: See today’s feeding times, link: "https://example.com/feeding"}

prizes:
  tickets:
    name: Two free tickets
    image: art/tickets.svg
    code: DEEPBLUE
    instructions: Good for any day this season. Show this code at the door.
    cost: 9
    per_player: 1
    fallback: lolly
  toy:
    name: Cuddly whale
    image: art/whale.svg
    code: BIGSPLASH
    instructions: Show this code in the gift shop, and take one home.
    cost: 3.50
    per_player: 1
    fallback: lolly
  lolly:
    name: Ice lolly
    image: art/lolly.svg
    code: COOLFIN
    instructions: Any flavour from the café. Show this code at the till.
    cost: 0.40

pages:
  - id: pairs
    type: memory
    pairs: 6                # 2 to 18. With more pictures than pairs, each round takes some at random
    faces:                  # leave these out to use our 18. A name is for screen readers
      - {image: art/clownfish.svg, name: Clownfish}
      - {image: art/octopus.svg, name: Octopus}
      - {image: art/turtle.svg, name: Turtle}
      - {image: art/crab.svg, name: Crab}
      - {image: art/whale.svg, name: Whale}
      - {image: art/starfish.svg, name: Starfish}
      - {image: art/jellyfish.svg, name: Jellyfish}
      - {image: art/seahorse.svg, name: Seahorse}
    back: art/back.svg
    scores:                 # a round earns the highest that it reaches. `funfair forecast` shows who does
      - {min: 700, prize: lolly}
      - {min: 1000, draw: {toy: 15%, lolly: 85%}}
      - {min: 1170, prize: tickets}
    # leaderboard: {period: week, ranks: {1: {prize: tickets}, 2-10: {prize: toy}}}    # needs a backend

# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: marquee                 # names the built folder and players' saved games, so keep it once you are live
title: Movie Night
description: Three free turns a day in the spotlight!
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London     # chances renew at midnight here
currency: GBP
# url: https://example.com/movie-night/    # where it will live, so that shared links show a picture
# starts: 2030-11-01 09:00
# ends: 2030-11-11

theme:
  name: night               # or festival, or fresh
  primary: "#2456d6"        # your brand's colour; keep the quotes
  logo: art/logo.svg

rules: rules.md

chances:
  per_day: 3

tasks:                      # ways to earn more turns
  daily: {type: check_in, name: Drop by each day}
  films: {type: link, name: See what’s on this week, link: "https://example.com/films", chances: 2}

prizes:
  pass:
    name: 50% off pass
    image: art/pass.svg
    code: STARPASS
    link: https://example.com/pass
    instructions: Half off your first month of unlimited films.
    cost: 9
    per_player: 1
    fallback: popcorn
  tickets:
    name: 2 for 1 tickets
    image: art/tickets.svg
    code: PLUSONE
    link: https://example.com/films
    instructions: Enter the code when you book two seats.
    cost: 6
    per_player: 1
    fallback: popcorn
  glasses:
    name: 3D upgrade
    image: art/glasses.svg
    code: DEPTH3
    link: https://example.com/films
    instructions: See any 3D film at the 2D price.
    cost: 2
  popcorn:
    name: Popcorn
    image: art/popcorn.svg
    code: POPSTAR
    instructions: Show this code and your ticket at the counter.
    cost: 0.80
  drink:
    name: Cold drink
    image: art/drink.svg
    code: FIZZ
    instructions: Show this code and your ticket at the counter.
    cost: 0.50
  ice_cream:
    name: Ice cream
    image: art/ice_cream.svg
    code: SCOOP
    instructions: Show this code and your ticket at the counter.
    cost: 1

pages:
  - id: lights
    type: marquee
    draw:                   # the other 35% win nothing
      pass: 1%
      tickets: 4%
      glasses: 10%
      popcorn: 20%
      drink: 18%
      ice_cream: 12%
    cells:                  # clockwise from the top left; leave this out and they are arranged for you
      - popcorn
      - pass
      - drink
      - {label: Next time}    # a cell with no prize wins nothing
      - glasses
      - tickets
      - ice_cream
      - {label: No luck}

# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: catch                   # names the built folder and players' saved games, so keep it once you are live
title: Lucky Rain
description: 20 seconds. Catch all the luck you can!
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London     # chances renew at midnight here
currency: GBP
# url: https://example.com/lucky-rain/    # where it will live, so that shared links show a picture
# starts: 2030-02-01 09:00
# ends: 2030-02-17

theme:
  name: festival            # or night, or fresh
  primary: "#e4393c"        # your brand's colour; keep the quotes
  logo: art/logo.svg

rules: rules.md

chances:
  per_day: 3

tasks:                      # ways to earn more rounds
  daily: {type: check_in, name: Say hello each day}
  menu: {type: link, name: See the New Year menu, link: "https://example.com/menu"}

prizes:
  feast:
    name: Feast for two
    image: art/feast.svg
    code: FEAST88
    instructions: Book a table, and show this code when you arrive.
    cost: 18
    per_player: 1
    fallback: dumplings
  dumplings:
    name: Free dumplings
    image: art/dumplings.svg
    code: STEAMY
    instructions: A basket of six with any main dish. Show this code when you order.
    cost: 1.60
  tea:
    name: Pot of tea
    image: art/tea.svg
    code: JASMINE
    instructions: Jasmine or oolong, on the house. Show this code when you order.
    cost: 0.50
  cookie:
    name: Fortune cookie
    image: art/cookie.svg
    code: CRACKIT
    instructions: Show this code at the counter, and see what the year holds.
    cost: 0.10

pages:
  - id: rain
    type: catch
    duration: 20s
    per_second: 3           # how thick the rain is
    fall: 3s                # from top to bottom
    things:                 # add `image: art/mine.png` to any of them
      - {worth: 10, share: 15}
      - {worth: 50, share: 2, speed: 140%}
      - {worth: -30, share: 3, speed: 90%}    # this one costs points
    scores:                 # a round earns the highest that it reaches
      - {min: 250, prize: cookie}
      - {min: 700, prize: tea}
      - {min: 1300, draw: {feast: 5%, dumplings: 95%}}
    # leaderboard:          # it needs a backend
    #   period: week
    #   ranks: {1: {prize: feast}, 2-10: {prize: dumplings}}

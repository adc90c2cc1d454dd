# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: scratch                 # names the built folder and players' saved games, so keep it once you are live
title: Lucky Leaf
description: Three free cards a day. Get growing!
sounds: yes  # short effects, which players can mute
language: en                # or zh-CN
timezone: Europe/London     # chances renew at midnight here
currency: GBP
# url: https://example.com/lucky-leaf/    # where it will live, so that shared links show a picture
# starts: 2030-07-01 09:00
# ends: 2030-07-31

theme:
  name: fresh               # or festival, or night
  primary: "#17874f"        # your brand's colour; keep the quotes
  logo: art/logo.svg

rules: rules.md

strings:                    # any of the interface's words can be replaced
  chances_left: Cards left

chances:
  per_day: 3

tasks:                      # ways to earn more cards
  daily: {type: check_in, name: Say hello each day}
  plants: {type: link, name: See this week’s new plants, link: "https://example.com/plants"}

prizes:
  plant:
    name: House plant
    image: art/plant.svg
    code: BIGLEAF
    instructions: Any plant from the window, pot and all. Show this code at the till.
    cost: 6
    per_player: 1
    fallback: seeds
  bouquet:
    name: Fresh flowers
    image: art/bouquet.svg
    code: INBLOOM
    instructions: A bunch picked this morning. Show this code at the till.
    cost: 2.40
    per_player: 1
    fallback: seeds
  cactus:
    name: 2-for-1 cacti
    image: art/cactus.svg
    code: PRICKLES
    instructions: Buy one little cactus, and its friend is on us.
    cost: 1.10
  can:
    name: 20% off any tool
    image: art/can.svg
    code: DIGIN20
    link: https://example.com/tools
    instructions: Enter the code at the checkout, or show it at the till.
    cost: 0.80
  seeds:
    name: Packet of seeds
    image: art/seeds.svg
    code: SOWME
    instructions: Sunflowers, sweet peas or basil. Show this code at the till.
    cost: 0.40

pages:
  - id: card
    type: scratch
    draw: {plant: 1%, bouquet: 4%, cactus: 12%, can: 18%, seeds: 35%}    # the other 30% win nothing
    threshold: 50%          # once this much is scratched off, the rest clears itself
    # foil: art/foil.png    # your own picture in place of the silver, 10 wide by 7 high

# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: quiz                    # names the built folder and players' saved answers, so keep it once you are live
title: What’s your night sky?
description: Six questions. One very nosy universe.
language: en                # or zh-CN
url: https://example.com/night-sky/    # where it will live: this feeds the poster's QR code, so put yours here

theme:
  name: night               # or festival, or fresh
  primary: "#6c45d2"        # your brand's colour; keep the quotes
  background: art/background.svg       # wide screens show only its top

music: media/music-box.mp3  # starts with the first tap; remove this line for silence
sounds: yes  # short effects, which players can mute

pages:
  - id: cover
    type: cover
    image: art/cover.svg
    video: media/aurora.mp4 # a silent loop behind the page
    button: Read my stars

  # Each answer adds to some traits, and the result with the highest score wins.
  # After changing any, `funfair forecast` shows how often each result comes up.
  - id: awake
    type: question
    text: It’s 2 a.m. Why are you still up?
    image: art/clock.svg
    transition: curtain     # how this page comes on
    video: media/aurora.mp4
    options:
      - {text: I hid my guests’ shoes, scores: {warm: 3, cool: 1}}
      - {text: I’ve just had the BEST idea, scores: {bold: 3, dreamy: 1}}
      - {text: Colour-coding tomorrow, scores: {steady: 3, warm: 1}}
      - {text: I’m not. This is a dream., scores: {cosy: 3, dreamy: 1}}

  - id: chat
    type: question
    text: The group chat is on fire. You…
    image: art/chat.svg
    options:
      - {text: Started it. With love., scores: {warm: 3, bold: 1}}
      - {text: "Reply: “So, Friday at 7?”", scores: {steady: 3, cosy: 1}}    # a colon or a comma needs quotes
      - {text: Send a haiku. In March., scores: {dreamy: 3, cosy: 1}}
      - {text: Drop one meme. Vanish., scores: {cool: 3, bold: 1}}

  - id: snack
    type: question
    text: The fridge light calls. Pick your midnight feast.
    options:                # answers can be pictures
      - {text: Cocoa. Extra clouds., image: art/cocoa.svg, scores: {cosy: 3, dreamy: 1}}
      - {text: Volcano noodles, image: art/noodles.svg, scores: {bold: 3, cool: 1}}
      - {text: A cheese with a CV, image: art/cheese.svg, scores: {cool: 3, steady: 1}}
      - {text: Cake for everyone, image: art/cake.svg, scores: {warm: 3, cosy: 1}}

  - id: balloon
    type: question
    text: This balloon is yours till dawn. Where to?
    image: art/balloon.svg
    transition: curtain
    effect: clouds          # a flight through clouds, behind the page
    options:
      - {text: Up. How fast does it go?, scores: {bold: 3, cool: 1}}
      - {text: Wherever the wind fancies, scores: {dreamy: 3, bold: 1}}
      - {text: See page 4 of my itinerary, scores: {steady: 3, warm: 1}}
      - {text: Does the basket recline?, scores: {cosy: 3, steady: 1}}

  - id: fallen
    type: question
    text: The sky just fell into your garden. Now what?
    effect: drop            # the answers and these props fall into a pile
    props:
      - {image: art/star.svg}
      - {image: art/moon.svg}
      - {image: art/planet.svg}
      - {image: art/cloud.svg}
      - {image: art/star.svg}
      - {image: art/shooting-star.svg}
    options:
      - {text: Put the kettle on, scores: {warm: 3, steady: 1}}
      - {text: Ring the insurers, scores: {steady: 3, cool: 1}}
      - {text: Wear it, scores: {cool: 3, dreamy: 1}}
      - {text: Write it a poem, scores: {dreamy: 3, warm: 1}}

  - id: wish
    type: question
    text: One lantern, one wish. Make it count.
    image: art/lantern.svg
    transition: curtain
    video: media/aurora.mp4
    options:
      - {text: A one-way ticket, scores: {bold: 3, steady: 1}}
      - {text: To speak fluent cat, scores: {dreamy: 3, cosy: 1}}
      - {text: My own entrance music, scores: {cool: 3, warm: 1}}
      - {text: Five more minutes in bed, scores: {cosy: 3, bold: 1}}

  - id: looking
    type: cover
    heading: Searching the sky…
    body: Hold still. Something is waving at you.
    image: art/telescope.svg
    video: media/aurora.mp4
    advance_after: 2s       # goes on by itself

  - id: result
    type: result
    heading: Found you!
    transition: curtain

results:                    # the earlier one wins a tie
  - id: north-star
    title: The North Star
    traits: steady
    image: art/north-star.svg
    colors: ["#c9edff", "#4f8dff"]
    text:                   # each player gets one of these, and keeps it
      - The whole sky turns around you, mostly because you have the booking reference.
      - Sailors have trusted you for centuries. So has everyone who ever forgot a charger.
      - You say “I’m easy” and then produce a spreadsheet. Nobody has ever been lost with you.
    attracted: shooting-star
    keep_away: planet
  - id: moon
    title: The Full Moon
    traits: warm
    image: art/moon.svg
    colors: ["#fff0bd", "#f7a53a"]
    text:
      - You light up a room, feed everyone in it and move whole oceans for your friends.
      - People stay out far too late when you’re around. Some of them howl. It is not a phase.
      - You remember every birthday, and strangers tell you their life stories at bus stops.
    attracted: planet
    keep_away: aurora
  - id: shooting-star
    title: The Shooting Star
    traits: bold
    image: art/shooting-star.svg
    colors: ["#ffb24d", "#ff5d8f"]
    text:
      - You arrive late, on fire, with a great story. People wish on you. Mostly that you’d slow down.
      - Zero to brand-new hobby in four seconds. You have never once read the instructions.
      - “What’s the worst that could happen?” is your motto. Annoyingly, it keeps working out.
    attracted: north-star
    keep_away: cloud
  - id: cloud
    title: The Sleepy Cloud
    traits: cosy
    image: art/cloud.svg
    colors: ["#eee6ff", "#9c86ee"]
    text:
      - Soft on the outside, softer on the inside. Your silver lining is a second duvet.
      - Your ideal night out is a night in. Everyone breathes more slowly when you drift by.
      - You would do anything for your friends, as long as it can be done lying down.
    attracted: aurora
    keep_away: shooting-star
  - id: aurora
    title: The Aurora Fox
    traits: dreamy
    image: art/aurora.svg
    colors: ["#62e8c4", "#8f62ee"]
    text:
      - Rare, dazzling and impossible to schedule. People travel miles in case you turn up.
      - You have forty tabs open in your head, and one of them is playing beautiful music.
      - You feel things in colours that have no names yet. You will text back when the light is right.
    attracted: cloud
    keep_away: moon
  - id: planet
    title: The Ringed Planet
    traits: cool
    image: art/planet.svg
    colors: ["#c79bff", "#ffc84d"]
    text:
      - You liked yourself, so you put a ring on it. Several, in fact. They look incredible.
      - You don’t chase, you have gravity. At the last count, over a hundred moons agreed.
      - Cool at the surface, a storm of opinions beneath, and never once underdressed.
    attracted: moon
    keep_away: north-star

# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: canvas                  # names the built folder, so keep it once you are live
title: The Midnight Garden
description: An invitation to a summer night under glass.
language: en                # or zh-CN
timezone: Europe/London
# url: https://example.com/invitation/    # where it will live, so that shared links show a picture

theme:
  name: night               # or festival, or fresh
  primary: "#17626a"        # your brand's colour; keep the quotes
  background: art/garden.svg

pages:
  - id: invitation
    type: canvas            # a swipe up turns the page; or add swipe: left
    layout:
      width: 750            # a box is [x, y, width, height] in these pixels
      height: 1334
      layers:               # from back to front
        - {image: art/glasshouse.svg, box: [90, 50, 570, 739], entrance: fade, alt: A glasshouse lit up under a full moon}
        - {image: art/lantern.svg, box: [10, 0, 160, 320], entrance: drop, motion: swing}
        - {image: art/lantern-rose.svg, box: [580, 0, 160, 250], entrance: drop, motion: swing}
        - {image: art/flowers.svg, box: [20, 530, 710, 331], entrance: rise}
        - {image: art/sparkle.svg, box: [170, 330, 70, 70], motion: twinkle}
        - {image: art/sparkle.svg, box: [510, 300, 90, 90], motion: twinkle}
        - {text: YOU ARE INVITED TO, box: [100, 862, 550, 44], size: 28, color: "#f2d48a", entrance: fade}
        - {text: The Midnight Garden, box: [20, 910, 710, 110], size: 62, font: serif, bold: yes, color: "#fff6df", entrance: rise}
        - {image: art/rule.svg, box: [225, 1026, 300, 30], entrance: pop}
        - {text: Saturday 21 June · from 8 pm, box: [60, 1070, 630, 56], size: 36, font: serif, color: "#fff6df", entrance: rise}

  - id: welcome
    type: canvas
    layout:
      width: 750
      height: 1334
      layers:
        - {image: art/card.svg, box: [50, 90, 650, 986], entrance: rise}
        - {text: "Dear friend,", box: [130, 340, 490, 90], size: 62, font: serif, bold: yes, color: "#14424e", entrance: fade}
        - text: Once a year, the moonflowers open all at once. We put out the lamps, light the lanterns and keep the doors open until the last petal closes. Come and see it with us.
          box: [135, 450, 480, 360]
          size: 34
          font: serif
          color: "#2b4650"
          entrance: fade
        - {text: Fern & Finch, box: [175, 830, 400, 60], size: 42, font: serif, bold: yes, color: "#96651a", entrance: fade}
        - {image: art/spray.svg, box: [85, 930, 580, 212], entrance: pop}
        - {image: art/sparkle.svg, box: [30, 110, 100, 100], motion: twinkle}
        - {image: art/sparkle.svg, box: [630, 70, 80, 80], motion: twinkle}

  - id: evening
    type: canvas
    layout:
      width: 750
      height: 1334
      layers:
        - {image: art/lantern-rose.svg, box: [10, 0, 160, 250], motion: swing}
        - {image: art/lantern.svg, box: [580, 0, 160, 320], motion: swing}
        - {text: The evening, box: [150, 190, 450, 100], size: 66, font: serif, bold: yes, color: "#fff6df", entrance: drop}
        - {image: art/rule.svg, box: [225, 300, 300, 30], entrance: pop}
        - {image: art/drinks.svg, box: [60, 390, 630, 210], entrance: left, delay: 0.3s}
        - {text: 8 pm, box: [280, 432, 360, 60], size: 46, font: serif, bold: yes, align: left, color: "#f2d48a", entrance: left, delay: 0.3s}
        - {text: Drinks by the lily pond, box: [280, 498, 380, 56], size: 31, align: left, color: "#fff6df", entrance: left, delay: 0.3s}
        - {image: art/supper.svg, box: [60, 640, 630, 210], entrance: right, delay: 0.55s}
        - {text: 9 pm, box: [280, 682, 360, 60], size: 46, font: serif, bold: yes, align: left, color: "#f2d48a", entrance: right, delay: 0.55s}
        - {text: Supper under the palms, box: [280, 748, 390, 56], size: 31, align: left, color: "#fff6df", entrance: right, delay: 0.55s}
        - {image: art/dancing.svg, box: [60, 890, 630, 210], entrance: left, delay: 0.8s}
        - {text: Midnight, box: [280, 932, 360, 60], size: 46, font: serif, bold: yes, align: left, color: "#f2d48a", entrance: left, delay: 0.8s}
        - {text: Moonflowers and music, box: [280, 998, 390, 56], size: 31, align: left, color: "#fff6df", entrance: left, delay: 0.8s}

  - id: reply
    type: canvas
    layout:
      width: 750
      height: 1334
      layers:
        - {text: "Will you join us?", box: [60, 110, 630, 100], size: 66, font: serif, bold: yes, color: "#fff6df", entrance: drop}
        - {image: art/map.svg, box: [60, 250, 630, 480], entrance: rise, alt: Open the map, link: "https://example.com/map"}
        - {image: art/pin.svg, box: [370, 318, 70, 96], entrance: drop, delay: 0.7s, motion: float}
        - {image: art/spray.svg, box: [175, 660, 400, 146], entrance: pop}
        - {text: The Old Glasshouse, box: [60, 820, 630, 64], size: 46, font: serif, bold: yes, color: "#f2d48a", entrance: fade}
        - {text: "Willow Park, five minutes from the station", box: [40, 888, 670, 50], size: 30, color: "#fff6df", entrance: fade}
        - {button: Save my place, box: [145, 990, 460, 116], link: "https://example.com/rsvp", entrance: pop, motion: pulse}
        - {text: Read it again, box: [225, 1140, 300, 104], size: 30, color: "#fff6df", page: invitation, entrance: fade}

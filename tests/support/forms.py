"""A campaign with a form before play, and one that claims a prize."""

CONSENT = "I accept the [privacy notice](https://example.com/privacy)."

FORMS = f"""
title: Test fair
ends: 2060-01-01
prizes:
  bike: {{name: A bicycle, icon: 🚲, claim: delivery}}
  pen: {{name: A pen}}
pages:
  - id: join
    type: form
    heading: Join the fair
    required: yes
    fields:
      - {{id: name, label: Your name, max_length: 20}}
      - {{id: phone, type: phone, label: Mobile, help: We only call winners.}}
      - {{id: email, type: email, label: Email, required: no}}
      - {{id: size, type: choice, label: Shirt size, options: [S, M, L], required: no}}
      - {{id: privacy, type: consent, text: "{CONSENT}"}}
      - {{id: news, type: consent, text: Send me news., required: no}}
  - id: delivery
    type: form
    heading: Where shall we send it?
    fields:
      - {{id: address, type: long_text, label: Address}}
  - id: board
    type: dice
    cells:
      1: {{prize: bike}}
      2: {{prize: bike}}
      3: {{prize: pen}}
"""

POSTED = """
title: Test fair
timezone: Asia/Tokyo
starts: 2030-11-01
ends: 2030-11-10
currency: EUR
prizes:
  bike: {name: A bicycle, icon: 🚲, claim: delivery, cost: 120.5}
  pen: {name: A pen, cost: 2}
pages:
  - id: join
    type: form
    heading: Join the fair
    required: yes
    fields:
      - {id: name, label: Your name}
      - {id: phone, type: phone, label: Mobile}
      - {id: born, type: birth_date, label: Date of birth, min_age: 18}
  - id: delivery
    type: form
    heading: Where shall we send it?
    fields:
      - {id: to, type: address, label: Address, country: DE}
      - {id: size, type: choice, label: Frame, options: [S, L], required: no}
  - id: board
    type: dice
    cells:
      1: {prize: bike}
      2: {prize: bike}
      3: {prize: pen}
"""

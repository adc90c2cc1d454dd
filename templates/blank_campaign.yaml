# Change anything here and save: `funfair serve` shows it at once.
format: 1
id: blank                   # names the built folder and players' saved games, so keep it once you are live
title: My campaign
language: en                # or zh-CN
timezone: UTC               # chances renew at midnight here

theme:
THEME

pages:
  - id: cover
    type: cover

# Gear and spells, as in a game file but for `name`. Gear never changes damage.

items:
  sword:
    name: {ru: меч, en: sword}
    kind: melee
    bonus: {melee_attack: 10}
  shield:
    name: {ru: щит, en: shield}
    kind: shield
    bonus: {melee_defence: 5, ranged_defence: 10}
  great_axe:
    name: {ru: секира, en: great axe}
    kind: melee
    hands: 2
    bonus: {melee_attack: 20, melee_defence: -5}
  paired_knives:
    name: {ru: парные ножи, en: paired knives}
    kind: melee
    hands: 2
    bonus: {melee_attack: 15, melee_defence: 5}
  bow:
    name: {ru: лук, en: bow}
    kind: ranged
    hands: 2
    bonus: {ranged_attack: 15}
  # Staff and wand are `melee`: they must be held like weapons, and `ranged` would let them shoot.
  staff:
    name: {ru: посох, en: staff}
    kind: melee
    hands: 2
    bonus: {magic_attack: 15}
  wand:
    name: {ru: жезл, en: wand}
    kind: melee
    bonus: {magic_attack: 10}

# `bolt` and `heal` are built in.
spells:
  oakskin:
    name: {ru: дубовая кожа, en: oakskin}
    target: ally
    effect: {melee_defence: 15, ranged_defence: 15}
  keen_eye:
    name: {ru: верный глаз, en: keen eye}
    target: ally
    effect: {melee_attack: 15, ranged_attack: 15, magic_attack: 15}
  mire:
    name: {ru: трясина, en: mire}
    target: enemy
    effect: {speed: -2}
  evil_eye:
    name: {ru: сглаз, en: evil eye}
    target: enemy
    effect: {melee_attack: -15, ranged_attack: -15, magic_attack: -15}

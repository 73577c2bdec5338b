# How a hero is made. The books have no such rules: these are Vataga's own.

creation:
  start:
    {strength: 10, agility: 10, mind: 10, life: 20, speed: 4,
     melee_attack: 10, ranged_attack: 10, magic_attack: 10,
     melee_defence: 10, ranged_defence: 10, magic_defence: 10}
  # One point buys +1 to a number or +2 life; five buy +1 speed.
  points: 60
  # Strength has half the cap of agility and mind, because a point there gives twice the damage.
  most_points:
    {strength: 15, agility: 30, mind: 30, life: 10, speed: 10,
     melee_attack: 15, ranged_attack: 15, magic_attack: 15,
     melee_defence: 15, ranged_defence: 15, magic_defence: 15}
  skill_points: 100
  most_on_a_skill: 60
  # `bolt` and `heal` take a place like any other spell.
  spells_at_mind: {20: 2, 30: 3}

races:
  human:
    name: {ru: человек, en: human}
    bonus: {life: 10}
  # The rules know this key: a light elf shoots and casts with an enemy beside him.
  light_elf:
    name: {ru: светлый эльф, en: light elf}
    bonus: {ranged_attack: 5}
  dwarf:
    name: {ru: гном, en: dwarf}
    bonus: {life: 10, melee_defence: 5, magic_defence: 5, speed: -1}
  orc:
    name: {ru: орк, en: orc}
    bonus: {strength: 5, life: 10, magic_defence: -5}

# There is no first aid, because only camp and magic heal.
skills:
  tracking: {ru: следопытство, en: tracking}
  locks: {ru: взлом, en: locks}
  persuasion: {ru: убеждение, en: persuasion}
  stealth: {ru: скрытность, en: stealth}
  lore: {ru: знание преданий, en: lore}
  climbing: {ru: лазание, en: climbing}
  haggling: {ru: торг, en: haggling}
  boatcraft: {ru: лодочное дело, en: boatcraft}

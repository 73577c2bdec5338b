kind: battle
items:
  меч:
    kind: melee
    hands: 1
    bonus: {melee_attack: 10}
  щит:
    kind: shield
    hands: 1
    bonus: {melee_defence: 5, ranged_defence: 10}
  секира:
    kind: melee
    hands: 2
    bonus: {melee_attack: 20, melee_defence: -5}
  парные ножи:
    kind: melee
    hands: 2
    bonus: {melee_attack: 15, melee_defence: 5}
  лук:
    kind: ranged
    hands: 2
    bonus: {ranged_attack: 15}
  посох:
    kind: melee
    hands: 2
    bonus: {magic_attack: 15}
  жезл:
    kind: melee
    hands: 1
    bonus: {magic_attack: 10}
  sword:
    kind: melee
    hands: 1
    bonus: {melee_attack: 10}
  club:
    kind: melee
    hands: 1
    bonus: {strength: 2}
  great axe:
    kind: melee
    hands: 2
    bonus: {strength: 8}
  bow:
    kind: ranged
    hands: 2
    bonus: {}
  sling:
    kind: ranged
    hands: 1
    bonus: {ranged_attack: 5}
  shield:
    kind: shield
    hands: 1
    bonus: {melee_defence: 20, ranged_defence: 20}
  buckler:
    kind: shield
    hands: 0
    bonus: {melee_defence: 5}
  mail:
    kind: worn
    hands: 1
    bonus: {melee_defence: 7, speed: -1}
  amulet:
    kind: worn
    hands: 1
    bonus: {magic_attack: 15}
  rope:
    kind: other
    hands: 1
    bonus: {agility: 50}
spells:
  дубовая кожа:
    target: ally
    effect: {melee_defence: 15, ranged_defence: 15}
  верный глаз:
    target: ally
    effect: {melee_attack: 15, ranged_attack: 15, magic_attack: 15}
  трясина:
    target: enemy
    effect: {speed: -2}
  сглаз:
    target: enemy
    effect: {melee_attack: -15, ranged_attack: -15, magic_attack: -15}
  bark:
    target: ally
    effect: {melee_defence: 15}
  stone:
    target: ally
    effect: {melee_defence: 4}
  slow:
    target: enemy
    effect: {speed: -9}
map: ['....', '....']
fighters:
  Arn: {side: attackers, at: A1}
  Bor: {side: attackers, at: A2}
  Orc: {side: defenders, at: D1}
title: Бой
moves:
- {do: wait, who: Arn, text: Arn ждёт.}
- {do: wait, who: Bor, text: Bor ждёт.}
- {do: wait, who: Orc, text: Orc ждёт.}
expect:
  state:
    round: 2
    phase: attackers
    winner: null
    awaited: [Arn, Bor]
    map: ['....', '....']
    ground: {}
    fighters:
      Arn:
        side: attackers
        at: A1
        down: false
        race: null
        wields: []
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 10
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 20
        speed: 4
        health: 20
        in_play: {strength: 10, agility: 10, mind: 10, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 20, speed: 4}
        point_blank: false
        wears: []
        carries: []
        coins: 0
        spells: []
        skills: {}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
      Bor:
        side: attackers
        at: A2
        down: false
        race: null
        wields: []
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 10
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 20
        speed: 4
        health: 20
        in_play: {strength: 10, agility: 10, mind: 10, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 20, speed: 4}
        point_blank: false
        wears: []
        carries: []
        coins: 0
        spells: []
        skills: {}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
      Orc:
        side: defenders
        at: D1
        down: false
        race: null
        wields: []
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 10
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 20
        speed: 4
        health: 20
        in_play: {strength: 10, agility: 10, mind: 10, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 20, speed: 4}
        point_blank: false
        wears: []
        carries: []
        coins: 0
        spells: []
        skills: {}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
    last_noticed: {}

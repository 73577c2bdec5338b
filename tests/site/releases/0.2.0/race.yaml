# В этом файле нет сцен игры, их постов и бросков. Они есть в книге и в архиве, который даёт кнопка «Скачать игру целиком».
kind: campaign
groups:
  Ravens:
    leader: Arn
    members:
      Arn: {}
      Bor: {}
  Foxes:
    leader: Eik
    members:
      Eik: {}
      Fay: {}
  Geese:
    leader: Gus
    members:
      Gus: {}
  Owls: {muster: true}
title: Гонка <на> север
deadline: 48h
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
moves:
- {do: post, who: Arn, group: Ravens, text: 'тайна-воронов [img]24121fc8a6f5cf40c82da837[/img]'}
- {do: post, who: Bor, group: Ravens}
- {do: post, who: Eik, group: Foxes}
- {do: post, who: Fay, group: Foxes}
- {do: post, who: Gus, group: Geese, text: тайна-гусей}
- do: camp
  who: Arn
  group: Ravens
  rolls: [90]
- {do: close_turn, group: Ravens}
- do: camp
  who: Eik
  group: Foxes
  rolls: [22]
- {do: close_turn, group: Foxes}
- do: battle
  group: Ravens
  against: Foxes
  side: attackers
  map: ['.....', '....*']
  at: {Arn: A1, Bor: A2, Eik: B1, Fay: E2}
- {do: strike, who: Arn, target: Eik, group: Ravens, text: Бью с размаху.}
- {do: wait, who: Bor, group: Ravens}
- {do: strike, who: Eik, target: Arn, group: Foxes}
- do: wait
  who: Fay
  group: Foxes
  text: тайна-лис
  rolls: [73, 67]
- do: camp
  who: Gus
  group: Geese
  rolls: [34]
expect:
  state:
    winners: []
    groups:
      Ravens:
        turn: 1
        day: 30
        phase: battle
        awaited: [Arn, Bor]
        leader: Arn
        camped: true
        encounter: nothing
        vacancies: 0
        obstacles: {}
        against: Foxes
        fork: null
        mission: null
        fight_due: null
        trader:
          sells: {}
          buys: {}
        members:
          Arn:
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
            race: null
            point_blank: false
            wields: []
            wears: []
            carries: []
            coins: 0
            spells: []
            skills: {}
            points: 0
            skill_points: 0
            wounds: []
            temperament: null
            in_play: {strength: 10, agility: 10, mind: 10, melee_attack: 10, 
                ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
                ranged_defence: 10, magic_defence: 10, life: 20, speed: 4}
            misses: 0
            lagging: false
            dead: false
            vote: null
            asks: null
          Bor:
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
            race: null
            point_blank: false
            wields: []
            wears: []
            carries: []
            coins: 0
            spells: []
            skills: {}
            points: 0
            skill_points: 0
            wounds: []
            temperament: null
            in_play: {strength: 10, agility: 10, mind: 10, melee_attack: 10, 
                ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
                ranged_defence: 10, magic_defence: 10, life: 20, speed: 4}
            misses: 0
            lagging: false
            dead: false
            vote: null
            asks: null
        battle:
          round: 2
          phase: attackers
          winner: null
          awaited: [Arn, Bor]
          map: ['.....', '....*']
          ground: {}
          fighters:
            Arn:
              side: attackers
              at: A1
              down: false
              race: null
              wields: []
              ordered: false
              exposed: true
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
            Eik:
              side: defenders
              at: B1
              down: false
              race: null
              wields: []
              ordered: false
              exposed: true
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
            Fay:
              side: defenders
              at: E2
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
      Foxes:
        turn: 1
        day: 30
        phase: battle
        awaited: [Arn, Bor]
        leader: Eik
        camped: true
        encounter: find
        vacancies: 0
        obstacles: {}
        against: Ravens
        fork: null
        mission: null
        fight_due: null
        trader:
          sells: {}
          buys: {}
        members:
          Eik:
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
            race: null
            point_blank: false
            wields: []
            wears: []
            carries: []
            coins: 0
            spells: []
            skills: {}
            points: 0
            skill_points: 0
            wounds: []
            temperament: null
            in_play: {strength: 10, agility: 10, mind: 10, melee_attack: 10, 
                ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
                ranged_defence: 10, magic_defence: 10, life: 20, speed: 4}
            misses: 0
            lagging: false
            dead: false
            vote: null
            asks: null
          Fay:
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
            race: null
            point_blank: false
            wields: []
            wears: []
            carries: []
            coins: 0
            spells: []
            skills: {}
            points: 0
            skill_points: 0
            wounds: []
            temperament: null
            in_play: {strength: 10, agility: 10, mind: 10, melee_attack: 10, 
                ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
                ranged_defence: 10, magic_defence: 10, life: 20, speed: 4}
            misses: 0
            lagging: false
            dead: false
            vote: null
            asks: null
        battle:
          round: 2
          phase: attackers
          winner: null
          awaited: [Arn, Bor]
          map: ['.....', '....*']
          ground: {}
          fighters:
            Arn:
              side: attackers
              at: A1
              down: false
              race: null
              wields: []
              ordered: false
              exposed: true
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
            Eik:
              side: defenders
              at: B1
              down: false
              race: null
              wields: []
              ordered: false
              exposed: true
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
            Fay:
              side: defenders
              at: E2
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
      Geese:
        turn: 1
        day: 0
        phase: orders
        awaited: []
        leader: Gus
        camped: true
        encounter: nothing
        vacancies: 0
        obstacles: {}
        against: null
        fork: null
        mission: null
        fight_due: null
        trader:
          sells: {}
          buys: {}
        members:
          Gus:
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
            race: null
            point_blank: false
            wields: []
            wears: []
            carries: []
            coins: 0
            spells: []
            skills: {}
            points: 0
            skill_points: 0
            wounds: []
            temperament: null
            in_play: {strength: 10, agility: 10, mind: 10, melee_attack: 10, 
                ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
                ranged_defence: 10, magic_defence: 10, life: 20, speed: 4}
            misses: 0
            lagging: false
            dead: false
            vote: null
            asks: null
        battle: null
      Owls:
        turn: 1
        day: 0
        phase: muster
        awaited: []
        leader: null
        camped: false
        encounter: null
        vacancies: 0
        obstacles: {}
        against: null
        fork: null
        mission: null
        fight_due: null
        trader:
          sells: {}
          buys: {}
        members: {}
        battle: null

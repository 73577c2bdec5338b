title: Шайка огра
map: "##..*...##\n*.....^..*\n...#......\n..........\n......#...\n*..^.....*\n##...*..##\n"
look: desert
fighters:
  Рыцарь:
    portrait: knight
    strength: 4
    agility: 1
    mind: 0
    life: 26
    speed: 5
    wields: [длинный меч, круглый щит]
    wears: [кольчуга]
    spells: [оглушающий удар]
    skills: {атлетика: 5, убеждение: 3}
    side: attackers
    at: B4
  Следопыт:
    portrait: archer
    strength: 1
    agility: 4
    mind: 1
    life: 28
    wields: [лук]
    wears: [кожаная куртка]
    carries: [булава]
    skills: {скрытность: 5, атлетика: 3}
    side: attackers
    at: B3
  Чародей:
    portrait: mage
    strength: 0
    agility: 2
    mind: 4
    life: 28
    spells: [bolt, огненный шар, каменная кожа]
    skills: {знание преданий: 5, убеждение: 3}
    side: attackers
    at: A4
  Жрец:
    portrait: healer
    strength: 2
    agility: 1
    mind: 3
    life: 28
    wields: [булава, круглый щит]
    wears: [кожаная куртка]
    spells: [bolt, heal, заживление ран]
    skills: {убеждение: 5, знание преданий: 3}
    side: attackers
    at: B5
  Огр:
    portrait: ogre
    strength: 5
    agility: -1
    mind: -1
    life: 48
    wields: [секира]
    wears: [кожаная куртка]
    side: defenders
    at: I4
  Гоблин 1:
    portrait: goblin
    strength: 1
    agility: 2
    life: 12
    speed: 5
    wields: [копьё]
    side: defenders
    at: I3
  Гоблин 2:
    portrait: goblin
    strength: 1
    agility: 2
    life: 12
    speed: 5
    wields: [копьё]
    side: defenders
    at: I5
  Пращник:
    portrait: poacher
    agility: 3
    life: 10
    speed: 5
    wields: [праща]
    side: defenders
    at: J4
  Пещерный паук:
    portrait: spider
    strength: 2
    agility: 3
    mind: -2
    life: 18
    speed: 6
    wields: [ядовитые жвалы]
    side: defenders
    at: J3
kind: battle
library:
  system:
    stats:
      strength: {group: Способности, default: 0, least: -3, most: 10, 
          least_after_wounds: -3, price: 3, step: 1}
      agility: {group: Способности, default: 0, least: -3, most: 10, 
          least_after_wounds: -3, price: 3, step: 1}
      mind: {group: Способности, default: 0, least: -3, most: 10, 
          least_after_wounds: -3, price: 3, step: 1}
      life: {default: 16, price: 1, step: 2}
      speed: {default: 4, price: 4, step: 1}
      броня: {formula: 10 + ловкость}
      мана: {least: 0, formula: 2 * ум, resource: true, refill: battle}
      melee_attack: {hidden: true}
      ranged_attack: {hidden: true}
      magic_attack: {hidden: true}
      melee_defence: {hidden: true}
      ranged_defence: {hidden: true}
      magic_defence: {hidden: true}
    attacks:
      strike:
        hits: d20 + сила + 2 >= цель.броня
        damage: оружие.урон + сила
        critical: {when: бросок = 20, damage: урон + оружие.урон, always_hits: 
            true}
        fumble: {when: бросок = 1}
        unarmed: d4
      shoot:
        hits: d20 + ловкость + 2 >= цель.броня + 2 * цель.укрытие
        damage: оружие.урон + ловкость
        critical: {when: бросок = 20, damage: урон + оружие.урон, always_hits: 
            true}
        fumble: {when: бросок = 1}
      cast: {hits: d20 + ум + 2 >= 11 + цель.ум, damage: d6 + ум, range: 8}
    conditions:
      отравление: {damage: d4, rounds: '2'}
      оглушение: {stuns: true, rounds: '1'}
    initiative: d20 + ловкость
    wounds:
      die: d20
      table:
        разбитое плечо:
          rolls: 1-2
          effect: {strength: -1}
        вывих колена:
          rolls: 3-4
          effect: {agility: -1}
        звон в голове:
          rolls: 5-6
          effect: {mind: -1}
        глубокая рана:
          rolls: 7-8
          effect: {life: -4}
    rewards: {points: 1, skill_points: 1}
    checks: {skill: d20 + умение >= сложность, difficulty: 12, heal: d20 + ум >=
        10, healing: 2d8 + ум}
  items:
    длинный меч: {kind: melee, damage: d8}
    секира: {kind: melee, hands: 2, damage: d12}
    копьё: {kind: melee, hands: 2, damage: d8, reach: 2}
    булава: {kind: melee, damage: d6}
    лук: {kind: ranged, hands: 2, damage: d8, range: 10}
    праща: {kind: ranged, damage: d4, range: 6}
    круглый щит:
      kind: shield
      bonus: {броня: 2}
    кожаная куртка:
      kind: worn
      bonus: {броня: 1}
    кольчуга:
      kind: worn
      bonus: {броня: 4, speed: -1}
    ядовитые жвалы: {kind: melee, hands: 0, damage: d6, condition: отравление, 
        reserved: true}
  spells:
    огненный шар:
      damage: 3d6
      cost: {мана: 4}
      target: enemy
      area: 1
      friendly_fire: true
    заживление ран:
      range: 6
      cost: {мана: 2}
      target: ally
      healing: 2d6 + ум
    каменная кожа:
      range: 6
      cost: {мана: 2}
      target: ally
      effect: {броня: 3}
      rounds: '3'
    оглушающий удар: {damage: d4 + сила, condition: оглушение, target: enemy, 
        like: strike, cooldown: 3}
  creation:
    points: 24
    most_points: {strength: 12, agility: 12, mind: 12, life: 8, speed: 4}
    skill_points: 8
    most_on_a_skill: 5
    spells_at_mind: {'0': 1, '2': 2, '3': 3}
    things: 3
  skills:
    атлетика: {}
    скрытность: {}
    знание преданий: {}
    убеждение: {}
  heroes:
    Рыцарь:
      about: меч, щит и кольчуга
      sheet:
        strength: 4
        agility: 1
        mind: 0
        life: 26
        speed: 5
        wields: [длинный меч, круглый щит]
        wears: [кольчуга]
        spells: [оглушающий удар]
        skills: {атлетика: 5, убеждение: 3}
        portrait: knight
    Следопыт:
      about: стреляет издали
      sheet:
        strength: 1
        agility: 4
        mind: 1
        life: 28
        wields: [лук]
        wears: [кожаная куртка]
        carries: [булава]
        skills: {скрытность: 5, атлетика: 3}
        portrait: archer
    Чародей:
      about: жжёт толпу
      sheet:
        strength: 0
        agility: 2
        mind: 4
        life: 28
        spells: [bolt, огненный шар, каменная кожа]
        skills: {знание преданий: 5, убеждение: 3}
        portrait: mage
    Жрец:
      about: лечит в бою
      sheet:
        strength: 2
        agility: 1
        mind: 3
        life: 28
        wields: [булава, круглый щит]
        wears: [кожаная куртка]
        spells: [bolt, heal, заживление ран]
        skills: {убеждение: 5, знание преданий: 3}
        portrait: healer
  enemies:
    Гоблин:
      about: достаёт копьём через клетку
      sheet:
        strength: 1
        agility: 2
        life: 12
        speed: 5
        wields: [копьё]
        portrait: goblin
    Пращник:
      about: стреляет издали
      sheet:
        agility: 3
        life: 10
        speed: 5
        wields: [праща]
        portrait: poacher
    Пещерный паук:
      about: укус ядовит
      sheet:
        strength: 2
        agility: 3
        mind: -2
        life: 18
        speed: 6
        wields: [ядовитые жвалы]
        portrait: spider
    Огр:
      about: медлительный и очень сильный
      sheet:
        strength: 5
        agility: -1
        mind: -1
        life: 48
        wields: [секира]
        wears: [кожаная куртка]
        portrait: ogre
  maps:
    Старая каменоломня:
      map: "##..*...##\n*.....^..*\n...#......\n..........\n......#...\n*..^.....*\n\
        ##...*..##"
      starts:
        attackers: [B4, B3, A4, B5, A3, A5]
        defenders: [I4, I3, I5, J4, J3, J5]
      look: desert
  fights:
    Шайка огра:
      map: Старая каменоломня
      enemies: {Огр: 1, Гоблин: 2, Пращник: 1, Пещерный паук: 1}
moves:
- {do: end_phase}
expect:
  state:
    round: 1
    phase: defenders
    winner: null
    awaited: [Огр, Гоблин 1, Гоблин 2, Пращник, Пещерный паук]
    map: ['##..*...##', '*.....^..*', '...#......', '..........', '......#...', '*..^.....*',
      '##...*..##']
    ground: {}
    fighters:
      Рыцарь:
        side: attackers
        at: B4
        down: false
        race: null
        wields: [длинный меч, круглый щит]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 4
        agility: 1
        mind: 0
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 26
        speed: 5
        stats: {броня: 11, мана: 0}
        health: 26
        in_play: {strength: 4, agility: 1, mind: 0, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 26, speed: 4, броня: 17,
          мана: 0}
        point_blank: false
        wears: [кольчуга]
        carries: []
        coins: 0
        spells: [оглушающий удар]
        skills: {атлетика: 5, убеждение: 3}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
        resources: {мана: 0}
      Следопыт:
        side: attackers
        at: B3
        down: false
        race: null
        wields: [лук]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 1
        agility: 4
        mind: 1
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 28
        speed: 4
        stats: {броня: 14, мана: 2}
        health: 28
        in_play: {strength: 1, agility: 4, mind: 1, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 28, speed: 4, броня: 15,
          мана: 2}
        point_blank: false
        wears: [кожаная куртка]
        carries: [булава]
        coins: 0
        spells: []
        skills: {скрытность: 5, атлетика: 3}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
        resources: {мана: 2}
      Чародей:
        side: attackers
        at: A4
        down: false
        race: null
        wields: []
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 0
        agility: 2
        mind: 4
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 28
        speed: 4
        stats: {броня: 12, мана: 8}
        health: 28
        in_play: {strength: 0, agility: 2, mind: 4, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 28, speed: 4, броня: 12,
          мана: 8}
        point_blank: false
        wears: []
        carries: []
        coins: 0
        spells: [bolt, огненный шар, каменная кожа]
        skills: {знание преданий: 5, убеждение: 3}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
        resources: {мана: 8}
      Жрец:
        side: attackers
        at: B5
        down: false
        race: null
        wields: [булава, круглый щит]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 2
        agility: 1
        mind: 3
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 28
        speed: 4
        stats: {броня: 11, мана: 6}
        health: 28
        in_play: {strength: 2, agility: 1, mind: 3, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 28, speed: 4, броня: 14,
          мана: 6}
        point_blank: false
        wears: [кожаная куртка]
        carries: []
        coins: 0
        spells: [bolt, heal, заживление ран]
        skills: {убеждение: 5, знание преданий: 3}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
        resources: {мана: 6}
      Огр:
        side: defenders
        at: I4
        down: false
        race: null
        wields: [секира]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 5
        agility: -1
        mind: -1
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 48
        speed: 4
        stats: {броня: 9, мана: 0}
        health: 48
        in_play: {strength: 5, agility: -1, mind: -1, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 48, speed: 4, броня: 10,
          мана: 0}
        point_blank: false
        wears: [кожаная куртка]
        carries: []
        coins: 0
        spells: []
        skills: {}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
        resources: {мана: 0}
      Гоблин 1:
        side: defenders
        at: I3
        down: false
        race: null
        wields: [копьё]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 1
        agility: 2
        mind: 0
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 12
        speed: 5
        stats: {броня: 12, мана: 0}
        health: 12
        in_play: {strength: 1, agility: 2, mind: 0, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 12, speed: 5, броня: 12,
          мана: 0}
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
        resources: {мана: 0}
      Гоблин 2:
        side: defenders
        at: I5
        down: false
        race: null
        wields: [копьё]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 1
        agility: 2
        mind: 0
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 12
        speed: 5
        stats: {броня: 12, мана: 0}
        health: 12
        in_play: {strength: 1, agility: 2, mind: 0, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 12, speed: 5, броня: 12,
          мана: 0}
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
        resources: {мана: 0}
      Пращник:
        side: defenders
        at: J4
        down: false
        race: null
        wields: [праща]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 0
        agility: 3
        mind: 0
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 10
        speed: 5
        stats: {броня: 13, мана: 0}
        health: 10
        in_play: {strength: 0, agility: 3, mind: 0, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 10, speed: 5, броня: 13,
          мана: 0}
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
        resources: {мана: 0}
      Пещерный паук:
        side: defenders
        at: J3
        down: false
        race: null
        wields: [ядовитые жвалы]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 2
        agility: 3
        mind: -2
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 18
        speed: 6
        stats: {броня: 13, мана: 0}
        health: 18
        in_play: {strength: 2, agility: 3, mind: -2, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 18, speed: 6, броня: 13,
          мана: 0}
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
        resources: {мана: 0}
    last_noticed: {}

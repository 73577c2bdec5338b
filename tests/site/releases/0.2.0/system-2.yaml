title: Ночь на постоялом дворе
fighters:
  Фехтовальщик:
    portrait: scout
    life: 12
    stats: {удаль: 6, оборона: 4}
    wields: [сабля, малый щит]
    spells: [вихрь]
    skills: {убеждение: 3, скрытность: 2}
    side: attackers
  Охотник:
    portrait: archer
    life: 12
    stats: {меткость: 6, оборона: 4}
    wields: [самострел]
    spells: [прицельный выстрел]
    skills: {следопытство: 3, скрытность: 2}
    side: attackers
  Ведьма:
    portrait: witch
    mind: 6
    life: 12
    stats: {оборона: 3, выдержка: 4}
    spells: [bolt, морок, целебное слово]
    skills: {знание преданий: 3, убеждение: 2}
    side: attackers
  Оборотень:
    portrait: wolf
    mind: 3
    life: 18
    stats: {удаль: 7, оборона: 3}
    wields: [когти]
    side: defenders
  Головорез 1:
    portrait: bandit
    life: 7
    stats: {удаль: 4}
    wields: [сабля]
    side: defenders
  Головорез 2:
    portrait: bandit
    life: 7
    stats: {удаль: 4}
    wields: [сабля]
    side: defenders
  Дозорный:
    portrait: poacher
    life: 6
    stats: {меткость: 4}
    wields: [самострел]
    side: defenders
kind: battle
library:
  system:
    stats:
      удаль: {group: Кубики, default: 2, least: 1, most: 12, price: 2, step: 1}
      меткость: {group: Кубики, default: 2, least: 1, most: 12, price: 2, step: 
          1}
      mind: {group: Кубики, default: 2, least: 1, most: 12, price: 2, step: 1}
      оборона: {group: Кубики, default: 2, least: 1, most: 12, price: 2, step: 1}
      life: {default: 8, price: 1, step: 1}
      выдержка: {default: 3, least: 0, price: 2, step: 1, resource: true, 
          recovers: '1', refill: battle}
      speed: {hidden: true}
      strength: {hidden: true}
      agility: {hidden: true}
      melee_attack: {hidden: true}
      ranged_attack: {hidden: true}
      magic_attack: {hidden: true}
      melee_defence: {hidden: true}
      ranged_defence: {hidden: true}
      magic_defence: {hidden: true}
    attacks:
      strike: {hits: (удаль)d6cs>=4 > (цель.оборона)d6cs>=5, damage: разница + 
          оружие.урон}
      shoot: {hits: (меткость)d6cs>=4 > (цель.оборона)d6cs>=5, damage: разница +
          оружие.урон}
      cast: {hits: (ум)d6cs>=4 > (цель.ум)d6cs>=5, damage: разница + 1}
    conditions:
      кровотечение: {damage: '1', rounds: '3'}
      ужас:
        effect: {удаль: -2, меткость: -2}
        rounds: '2'
    map: false
    wounds:
      die: d6
      table:
        непослушная рука:
          rolls: '1'
          effect: {удаль: -1, меткость: -1}
        хромота:
          rolls: '2'
          effect: {оборона: -1}
    rewards: {points: 1, skill_points: 1, to: winners}
    checks: {skill: (умение + 2)d6cs>=4 >= сложность, difficulty: 2, heal: 
        (ум)d6cs>=4 >= 2, healing: бросок + 2}
  items:
    сабля: {kind: melee, damage: '1'}
    бердыш:
      kind: melee
      hands: 2
      bonus: {оборона: -1}
      damage: '2'
    самострел: {kind: ranged, hands: 2, damage: '1'}
    малый щит:
      kind: shield
      bonus: {оборона: 1}
    когти: {kind: melee, hands: 0, condition: кровотечение, reserved: true}
  spells:
    вихрь:
      damage: разница
      cost: {выдержка: 3}
      target: enemy
      like: strike
      area: 1
      most_targets: 3
    прицельный выстрел:
      hits: (меткость + 3)d6cs>=4 > (цель.оборона)d6cs>=5
      damage: разница + оружие.урон
      cost: {выдержка: 3}
      target: enemy
      like: shoot
    морок:
      cost: {выдержка: 2}
      condition: ужас
      target: enemy
      area: 1
      most_targets: 2
    целебное слово:
      cost: {выдержка: 3}
      target: ally
      healing: (ум)d6cs>=4 + 1
    парирование:
      target: self
      effect: {оборона: 3}
      rounds: '0'
      first: true
      everyone: true
      reserved: true
  creation:
    points: 16
    most_points: {удаль: 8, меткость: 8, mind: 8, оборона: 6, life: 6, выдержка: 
        4}
    skill_points: 5
    most_on_a_skill: 3
    spells_at_mind: {'1': 1, '4': 2, '5': 3}
  skills:
    следопытство: {}
    скрытность: {}
    знание преданий: {}
    убеждение: {}
  heroes:
    Фехтовальщик:
      about: бьётся с тремя сразу
      sheet:
        life: 12
        stats: {удаль: 6, оборона: 4}
        wields: [сабля, малый щит]
        spells: [вихрь]
        skills: {убеждение: 3, скрытность: 2}
        portrait: scout
    Охотник:
      about: редко промахивается
      sheet:
        life: 12
        stats: {меткость: 6, оборона: 4}
        wields: [самострел]
        spells: [прицельный выстрел]
        skills: {следопытство: 3, скрытность: 2}
        portrait: archer
    Ведьма:
      about: пугает и лечит
      sheet:
        mind: 6
        life: 12
        stats: {оборона: 3, выдержка: 4}
        spells: [bolt, морок, целебное слово]
        skills: {знание преданий: 3, убеждение: 2}
        portrait: witch
  enemies:
    Головорез:
      about: опасен в шайке
      sheet:
        life: 7
        stats: {удаль: 4}
        wields: [сабля]
        portrait: bandit
    Дозорный:
      about: с самострелом
      sheet:
        life: 6
        stats: {меткость: 4}
        wields: [самострел]
        portrait: poacher
    Оборотень:
      about: раны от когтей кровоточат
      sheet:
        mind: 3
        life: 18
        stats: {удаль: 7, оборона: 3}
        wields: [когти]
        portrait: wolf
  fights:
    Ночь на постоялом дворе:
      enemies: {Оборотень: 1, Головорез: 2, Дозорный: 1}
moves:
- {do: end_phase}
expect:
  state:
    round: 1
    phase: defenders
    winner: null
    awaited: [Оборотень, Головорез 1, Головорез 2, Дозорный]
    map: []
    ground: {}
    fighters:
      Фехтовальщик:
        side: attackers
        at: null
        down: false
        race: null
        wields: [сабля, малый щит]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 2
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 12
        speed: 4
        stats: {удаль: 6, меткость: 2, оборона: 4, выдержка: 3}
        health: 12
        in_play: {strength: 10, agility: 10, mind: 2, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 12, speed: 4, удаль: 6, 
            меткость: 2, оборона: 5, выдержка: 3}
        point_blank: false
        wears: []
        carries: []
        coins: 0
        spells: [вихрь]
        skills: {убеждение: 3, скрытность: 2}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
        resources: {выдержка: 3}
      Охотник:
        side: attackers
        at: null
        down: false
        race: null
        wields: [самострел]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 2
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 12
        speed: 4
        stats: {удаль: 2, меткость: 6, оборона: 4, выдержка: 3}
        health: 12
        in_play: {strength: 10, agility: 10, mind: 2, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 12, speed: 4, удаль: 2, 
            меткость: 6, оборона: 4, выдержка: 3}
        point_blank: false
        wears: []
        carries: []
        coins: 0
        spells: [прицельный выстрел]
        skills: {следопытство: 3, скрытность: 2}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
        resources: {выдержка: 3}
      Ведьма:
        side: attackers
        at: null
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
        mind: 6
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 12
        speed: 4
        stats: {удаль: 2, меткость: 2, оборона: 3, выдержка: 4}
        health: 12
        in_play: {strength: 10, agility: 10, mind: 6, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 12, speed: 4, удаль: 2, 
            меткость: 2, оборона: 3, выдержка: 4}
        point_blank: false
        wears: []
        carries: []
        coins: 0
        spells: [bolt, морок, целебное слово]
        skills: {знание преданий: 3, убеждение: 2}
        points: 0
        skill_points: 0
        wounds: []
        temperament: null
        spells_in_force: []
        resources: {выдержка: 4}
      Оборотень:
        side: defenders
        at: null
        down: false
        race: null
        wields: [когти]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 3
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 18
        speed: 4
        stats: {удаль: 7, меткость: 2, оборона: 3, выдержка: 3}
        health: 18
        in_play: {strength: 10, agility: 10, mind: 3, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 18, speed: 4, удаль: 7, 
            меткость: 2, оборона: 3, выдержка: 3}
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
        resources: {выдержка: 3}
      Головорез 1:
        side: defenders
        at: null
        down: false
        race: null
        wields: [сабля]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 2
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 7
        speed: 4
        stats: {удаль: 4, меткость: 2, оборона: 2, выдержка: 3}
        health: 7
        in_play: {strength: 10, agility: 10, mind: 2, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 7, speed: 4, удаль: 4, 
            меткость: 2, оборона: 2, выдержка: 3}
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
        resources: {выдержка: 3}
      Головорез 2:
        side: defenders
        at: null
        down: false
        race: null
        wields: [сабля]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 2
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 7
        speed: 4
        stats: {удаль: 4, меткость: 2, оборона: 2, выдержка: 3}
        health: 7
        in_play: {strength: 10, agility: 10, mind: 2, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 7, speed: 4, удаль: 4, 
            меткость: 2, оборона: 2, выдержка: 3}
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
        resources: {выдержка: 3}
      Дозорный:
        side: defenders
        at: null
        down: false
        race: null
        wields: [самострел]
        ordered: false
        exposed: false
        watching: false
        asks: null
        left: null
        strength: 10
        agility: 10
        mind: 2
        melee_attack: 10
        ranged_attack: 10
        magic_attack: 10
        melee_defence: 10
        ranged_defence: 10
        magic_defence: 10
        life: 6
        speed: 4
        stats: {удаль: 2, меткость: 4, оборона: 2, выдержка: 3}
        health: 6
        in_play: {strength: 10, agility: 10, mind: 2, melee_attack: 10, 
            ranged_attack: 10, magic_attack: 10, melee_defence: 10, 
            ranged_defence: 10, magic_defence: 10, life: 6, speed: 4, удаль: 2, 
            меткость: 4, оборона: 2, выдержка: 3}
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
        resources: {выдержка: 3}
    last_noticed: {}

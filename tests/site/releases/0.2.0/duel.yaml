kind: duel
fighters:
  Arn: {wants: dice}
  Bor: {wants: dice}
title: Поединок
moves:
- {do: attack, who: Arn, text: Выпад., roll: 2}
- {do: defend, who: Bor, text: Блок., roll: 7}
- {do: yield, who: Bor}
expect:
  state:
    mode: dice
    phase: over
    turn: null
    round: null
    winner: Arn
    winners: [Arn]
    last: {wound: none, decisive: false}
    attack: null
    attacks: []
    fighters:
      Arn:
        wants: dice
        skills: {}
        turns: 1
        strain: 1
        fatigue: fresh
        wounds: []
        side: null
        npc: false
        out: null
        off_balance: false
      Bor:
        wants: dice
        skills: {}
        turns: 1
        strain: 1
        fatigue: fresh
        wounds: []
        side: null
        npc: false
        out: null
        off_balance: false

title: {ru: Колокол за Гнилой гатью, en: The Bell beyond the Rotten Causeway}
pitch:
  ru: >-
    В большой паводок паромный колокол ушёл под воду, и с тех пор переправа ничья. Старики двух деревень
    рассудили так: кто поднимет колокол и первым в него ударит, тому ею и владеть. Каждая деревня шлёт
    пятерых. Впереди волчий лес, болото, застава и озеро, а на старой звоннице, говорят, уже кто-то жжёт
    костры. Побеждает группа, которая потратит меньше игровых дней.
  en: >-
    The ferry bell went under in the great flood, and the crossing has been nobody's since. The elders of
    two villages have agreed that whoever raises the bell and rings it first shall own the crossing. Each
    village sends five. Ahead lie a forest of wolves, a bog, a toll fort and a lake, and they say that
    someone is already lighting fires in the old belfry. The group that spends the fewest game days wins.

# Only one turn in ten rolls an ambush, and battles are the only growth, so the road has set fights.
# `side` is the group's. The enemies take the other side's start cells in this order.
fights:
  wolves: {map: ford, side: defenders, enemies: {wolf: 6}}
  bog_beast: {map: causeway, side: defenders, enemies: {bog_beast: 1}}
  garrison: {map: toll_fort, side: attackers, enemies: {bandit: 3, poacher: 2}}
  gang: {map: belfry, side: attackers, enemies: {chief: 1, bandit: 2, poacher: 2, hexer: 1}}

# A group takes one of a leg's `ways`. An obstacle's `damage`, `delay` and `fight` are the harm that
# a failed try brings, `risk` times in a hundred.
legs:
  - name: {ru: Лес, en: The forest}
    text:
      ru: >-
        30 дней лесной дорогой. Третью ночь за группой идёт стая, а у брода выходит из кустов: бой с шестью
        волками на карте «Брод», группа защищается. Обойти стаю нельзя: это первый бой, и за него дают
        первые очки.
      en: >-
        30 days on the forest road. A pack has followed the group for three nights, and at the ford it
        breaks cover: a fight with six wolves on the Ford map, the group defending. There is no way round:
        this is the first battle, and it brings the first points.
    ways:
      - {name: {ru: Лесная дорога, en: The forest road}, days: 30, fight: wolves}

  - name: {ru: Развилка, en: The fork}
    text:
      ru: >-
        Дорогу выбирает лидер. Большак безопасен, но это 60 дней, то есть два хода. По Гнилой гати всего
        30 дней, только тропу надо ещё найти: проверка на следопытство, риск 50%. Если риск сработал,
        группа плутает ещё 15 дней и будит болотное чудище: бой на карте «Гнилая гать», группа защищается.
        Если тропу не нашёл никто, но и беды не случилось, группа выбирается наугад и дней не теряет.
      en: >-
        The leader chooses. The high road is safe, but takes 60 days, which is two turns. The Rotten
        Causeway takes only 30 days, but the path must be found: a tracking check, risk 50%. If the harm
        comes, the group wanders for 15 more days and wakes the bog beast: a fight on the Rotten Causeway
        map, the group defending. If nobody finds the path and no harm comes, the group blunders through
        and loses no days.
    ways:
      - {name: {ru: Большак, en: The high road}, days: 60}
      - name: {ru: Гать, en: The causeway}
        days: 30
        obstacle:
          name: {ru: Тропа через топь, en: The path through the bog}
          skills: [tracking]
          risk: 50
          delay: 15
          fight: bog_beast

  - name: {ru: Застава, en: The toll fort}
    text:
      ru: >-
        30 дней до заставы. Мытников оттуда давно выжили разбойники, и пошлину они берут всем, что найдут.
        С ними можно договориться (убеждение, риск 40%) или проскользнуть мимо ночью (скрытность, риск
        60%). Если риск сработал, все попытки провалились или группа сама идёт на приступ, будет бой
        на карте «Застава»: три разбойника и два браконьера, группа атакует. Кто прошёл без боя, остаётся
        цел, но и очков не получает.
      en: >-
        30 days to the toll fort. Bandits drove the tollmen out long ago, and their toll is whatever you
        have. The group may talk its way through (persuasion, risk 40%) or slip past by night (stealth,
        risk 60%). If the harm comes, if every try fails, or if the group chooses to storm the gate, there
        is a fight on the Toll fort map: three bandits and two poachers, the group attacking. Those who
        pass without a fight stay whole, but earn no points.
    ways:
      - name: {ru: Договориться, en: Talk}
        days: 30
        obstacle:
          name: {ru: Караул у ворот, en: The watch at the gate}
          skills: [persuasion]
          risk: 40
          fight: garrison
      - name: {ru: Проскользнуть, en: Slip past}
        days: 30
        obstacle:
          name: {ru: Лаз под частоколом, en: The gap under the palisade}
          skills: [stealth]
          risk: 60
          fight: garrison
      - {name: {ru: Взять приступом, en: Storm the gate}, days: 30, fight: garrison}

  - name: {ru: Озеро, en: The lake}
    text:
      ru: >-
        Берегом идти 30 дней. Напрямик, на брошенной рыбацкой лодке, выйдет 15 дней: проверка на лодочное
        дело, риск 30%. Если риск сработал, неудачливого кормчего бросает на камни: 10 урона. Если с лодкой
        не сладил никто, остаётся берег. Обязательного боя здесь нет; для засады есть карта «Берег озера».
      en: >-
        The shore takes 30 days. Straight across, in an abandoned fishing boat, takes 15 days: a boatcraft
        check, risk 30%. If the harm comes, whoever was steering is thrown on the rocks for 10 damage. If
        nobody can handle the boat, the shore it is. There is no set fight here; for an ambush, use the
        Lake shore map.
    ways:
      - {name: {ru: Берегом, en: Along the shore}, days: 30}
      - name: {ru: На лодке, en: By boat}
        days: 15
        obstacle:
          name: {ru: Рыбацкая лодка, en: The fishing boat}
          skills: [boatcraft]
          risk: 30
          damage: 10

  - name: {ru: Звонница, en: The belfry}
    text:
      ru: >-
        12 дней до затопленной звонницы. Колокол лежит под ней на мелководье, а в развалинах засела шайка,
        которая хочет продать его на медь. Бой на карте «Звонница»: атаман, два разбойника, два браконьера
        и колдун; группа атакует. Это самый тяжёлый бой, так что напомните игрокам о лечении. Победители
        поднимают колокол и бьют в него: объявите, что группа достигла цели.
      en: >-
        12 days to the flooded belfry. The bell lies in the shallows below it, and the ruin is held by a
        gang who mean to sell it for scrap. A fight on the Belfry map: the chief, two bandits, two poachers
        and the hexer, the group attacking. It is the hardest fight, so remind the players to heal. The
        winners raise the bell and ring it: declare that the group has reached the goal.
    ways:
      - {name: {ru: К звоннице, en: To the belfry}, days: 12, fight: gang}

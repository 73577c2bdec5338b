# В этом файле нет сцен игры, их постов и бросков. Они есть в книге и в архиве, который даёт кнопка «Скачать игру целиком».
kind: story
title: Дождь
characters:
  Arn: {}
  Bor: {}
  Cid: {}
  Barman: {npc: true}
moves: []
expect:
  state:
    phase: writing
    characters:
      Arn: {retired: false}
      Bor: {retired: false}
      Cid: {retired: false}

# A fighter's mark on the map is the first two letters of his name, so no two heroes share them.
heroes:
  ru: [Ждан, Вера, Мирон, Лада, Тихон, Злата, Гордей, Ярина, Фрол, Нежа, Бажен, Ульяна,
       Олег, Дарья, Кузьма, Рогнеда, Савва, Есеня, Путята, Агата, Чеслав, Юна, Ивар, Снежа]
  en: [Bram, Cora, Finn, Gwen, Hugh, Ivy, Ned, Orla, Piers, Sybil, Tam, Una,
       Dunn, Ada, Jory, Edda, Kit, Lark, Rowan, Mabel, Quinn, Vida, Wyn, Nora]

# The first two are the mission's villages.
groups:
  ru: [Ольховка, Заречье, Вольная ватага, Серые гуси, Лесное братство, Медный грош]
  en: [Alderby, Overwater, Free Company, Grey Geese, Greenwood Band, Copper Penny]

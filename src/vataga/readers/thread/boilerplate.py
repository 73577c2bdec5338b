"""The lines that forums put round a post, in Russian and English."""

import re


def line(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


CLOCK = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[ap]m)?"
_MONTH = (
    r"(?:янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"[^\W\d]{0,6}\.?"
)
_WEEKDAY = (
    r"(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|Mon|Tue|Wed|Thu|Fri|Sat|Sun|Пн|Вт|Ср|Чт|Пт|Сб|Вс"
    r"|Понедельник|Вторник|Сред[ау]|Четверг|Пятниц[ау]|Суббот[ау]|Воскресенье)"
)
_DAY = (
    r"(?:[0-9]{4}[-./][0-9]{2}[-./][0-9]{2}"
    rf"|(?:{_WEEKDAY}, )?[0-9]{{1,2}}[-./][0-9]{{1,2}}[-./][0-9]{{2}}(?:[0-9]{{2}})?"
    rf"|(?:{_WEEKDAY},? )?(?:[0-9]{{1,2}}(?:st|nd|rd|th)? {_MONTH}|{_MONTH} [0-9]{{1,2}}(?:st|nd|rd|th)?)"
    rf"(?:,? [0-9]{{4}}(?: ?г(?:ода|\.)?)?)?|Сегодня|Вчера|Today|Yesterday|(?:Во? )?{_WEEKDAY})"
)
DAY_AND_TIME = rf"(?:{_DAY},? (?:(?:в|at|-) )?{CLOCK}|{CLOCK},? {_DAY})"
DATE = rf"(?:{DAY_AND_TIME}|{_DAY}|(?:[0-9]{{1,2}} |an? )?[\w.]{{1,8}} (?:назад|ago)|Только что|Just now)"
IS_DATE = line(DATE)

EDITED = line(
    r"\(?(?:Отредактировано|Последний раз редактировал(?:ось|ся)|Последнее (?:редактирование|изменение)"
    r"|Изменено|Сообщение отредактировал(?:а|\(а\))?|This post has been edited|Last edited|Edited)"
    rf"(?!\w).{{0,80}}?(?:{DATE}|{CLOCK})(?:\W.{{0,80}})?"
    r"|\((?:ред\.?|изменено|edited)\)"
)
SIGNATURE = line(r"Подпись(?: автора)?:?|(?:Author'?s |User )?Signature:?|_{17,18}|-{20}")
PAGE_FOOT = line(
    r"(?:Страниц[аы]|Pages?): ?[«‹0-9].*|(?:Вы здесь|You are here) ?».*|Быстрый ответ|Quick (?:reply|post)"
    r"|Напишите ваше сообщение и нажмите отправить|Вернуться к началу|Top|Post Reply|Вернуться в «.*»"
    r"|(?:Реакции|Reactions):.*|You must log in or register to reply here\.|Войдите или зарегистрируйтесь.*"
    r"|(?:(?:Quote )?Reply With Quote|(?:Цитата )?Ответить с цитированием)(?: .{1,60})?|Share this post"
    r"|(?:Back to top|Вернуться к началу|Top|Наверх)(?: (?:Profile|Профиль|View user's"
    r"|Посмотреть профиль).*)?"
    r"|(?:Go to the top of the page|Перейти в начало страницы).*|Поделиться сообщением|.{1,100} likes? this\."
)
PAGE_TOP = line(r"(?:Вы здесь|You are here) ?».*|.* \| ходы игроков \| .*|(?:Страниц[аы]|Pages?): ?[«‹0-9].*")
_CAPTION = line(
    r"Сообщений [0-9]+ страница [0-9]+ из [0-9]+|Posts [0-9]+ to [0-9]+ of [0-9]+"
    r"|Автор Сообщение|Author Message"
    r"|Link to post|Share on other sites|Ссылка на сообщение|Поделиться на други[ех] сайт(?:ы|ах)"
    r"|Recommended Posts|Рекомендованные сообщения|Comment|Post Cancel|Комментарий"
    r"|Вставить ник|\+?Цитировать сообщение"
)
_BUTTON = (
    r"(?:Профиль|ЛС|E-?mail|Вебсайт|Сайт|Цитировать|Цитата|Редактировать|Изменить|Удалить|Пожаловаться|Жалоба"
    r"|Ответить|Ответ|Нравится|Мне нравится|Поделиться|Спасибо|Активен|Неактивен|Онлайн|Офф?лайн"
    r"|Profile|PM|Website|Quote|Edit|Delete|Report|Reply|Like|Share|Online|Offline)"
)
BUTTONS = line(rf"{_BUTTON}(?:[ |·•+]{{0,3}}{_BUTTON}){{1,12}}|Цитировать Сообщение [0-9]{{1,6}}")
# With its capital, since one such word may also be a line of the post.
BUTTON = re.compile(rf"(?!Спасибо)(?:\+ ?)?{_BUTTON}")
RATING = line(r"0|[+-][0-9]{1,3}")

COUNTER = line(
    r"(?P<key>Зарегистрирован(?:а|\(а\))?|Регистрация|Приглашений|Сообщени[йя]|Уважение|Позитив|Репутация"
    r"|Пров[её]л(?:а|\(а\))? на форуме|Последний визит|Сейчас на форуме|Реакции|Симпатии|Баллы"
    r"|Registered|Joined|Invitations|Posts|Messages|Respect|Positive|Reputation|Reaction score|Points"
    r"|Time (?:spent )?on (?:the )?forum|Last visit)(?: ?:.{0,60}| [0-9A-Z].{0,25})?"
)
PARTICULAR = line(
    r"(?:Пол|Возраст|Откуда|Награды|Контактная информация|IP|ICQ|Skype|Gender|Age|From|Location|Contact)"
    r" ?:.{0,80}|Активен|Неактивен|Онлайн|Офф?лайн|В сети|Не в сети|Online|Offline|Location|Откуда"
)
RANK = line(
    r"(?:(?:Активный|Новый|Известный|Заслуженный) )?(?:участник|пользователь)|Новичок|Гость|Игрок"
    r"|(?:Супер-?)?модератор|Администратор|Команда форума|Автор темы|Thread starter|Guest|Newbie"
    r"|(?:(?:New|Active|Well-known|Staff|Senior|Junior|Advanced) )?members?|Administrators?|Moderators?"
    r"|Site Admin|Original poster|Пользователи|Администраторы|Модераторы"
)
# A line of the profile on the forums of `text_layouts`. A post may well begin with one of the loose keys.
_PLACES = ("адрес", "откуда", "из", "location", "from")
LOOSE_KEYS = (*_PLACES, "пол", "возраст", "награды", "замечания", "статус", "gender", "age", "status")
FIELD = line(
    rf"(?P<key>{'|'.join(LOOSE_KEYS)}|Зарегистрирован|(?:Дата р|Р)егистраци[ия]|Сообщени[йя]|Группа|Репутация"
    r"|Симпатии|Баллы|Пользователь №|Вес репутации|Благодарил \(а\)|Поблагодарили|Сказал\(а\) спасибо"
    r"|Joined|Join Date|Posts|Messages|Group|Reputation|Rep Power|Likes Received|Trophy Points|Member No\.)"
    r"(?P<value>: .{1,60}| [0-9].{0,20})?(?(value)|:?)"
)


def is_value(key: str, text: str) -> bool:
    """Return True for the value of a profile's field that stands on a line of its own."""
    if key in _PLACES or key in ("пол", "gender"):
        return len(text) <= 40 and not text.endswith((".", "!", "?", "…"))
    return bool(re.fullmatch(r"[-+0-9,. ]+|\w{3,9}\.? [0-9]{4}", text) or IS_DATE.fullmatch(text))


def is_round_a_post(text: str) -> bool:
    """Return True for a button, a caption or a mark of an edit."""
    return any(one.fullmatch(text) for one in (PAGE_FOOT, BUTTONS, BUTTON, EDITED, _CAPTION))

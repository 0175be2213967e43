### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = uk
language-name = Українська
language-direction = ltr
list-comma = { ", " }
languages-auto = Як на цьому пристрої
voice-lacks-own = На цьому пристрої немає українського голосу, тому гра не може говорити. Голос можна додати в налаштуваннях пристрою.
voice-lacks-other = Деякі слова не озвучуються: на цьому пристрої немає голосу для їхньої мови.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Назад
ok = Гаразд
cancel = Скасувати
wait = Зачекай трохи
read-on = Читати далі
    .press = Натисни, щоб читати далі
scan-step = Натисни, щоб перейти далі. Зачекай, щоб вибрати.
scan-resting = Перепочинок. Натисни, щоб продовжити.
stars =
    { $all ->
        [one] { $won } з { $all } зірки
       *[any] { $won } з { $all } зірок
    }
medal-par = Найменше кроків
medal-gems = Усі самоцвіти
medal-perfect = Усе ідеально
medal-unguided = Без провідника
spoken-medal = Медаль: { $medal }
spoken-figure = { $name }: { $value }

## The title and quitting

title = Beatcrawl
title-play = Грати
quit = Вийти з гри
quit-question = Вийти з гри?
    .text =
        { $unsaved ->
            [0] { "" }
           *[any] Ще не все збережено. Гра спробує ще раз.
        }
    .no = Залишитися
    .yes = Вийти

## Choosing a level

levels = Рівні
levels-night = Ніч
    .hint = Складніші рівні, кожен зі своїм ритмом.
levels-reading = Шукаю твої рівні
levels-own = Твої рівні
    .about = Рівні в { $place } і ті, які ти перетягнеш у вікно гри.
    .readme = Рівні (.ron) і пакунки (.zip) із цієї папки з’являються у списку «Твої рівні».
levels-endless = Без кінця
    .hint = Три серця, реліквії на вибір, і що далі, то важче.
levels-best = рекорд { $score }
levels-broken = пошкоджено
level-refused = Цей рівень не вдається відкрити. Для автора: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Прибрати рівень
levels-remove-question = Прибрати рівень «{ $name }»?
    .text =
        { $browser ->
            [0] Твої зірки залишаться, а файл буде відкладено, не знищено.
           *[any] Твої зірки залишаться. Щоб повернути рівень, знову відкрий його файл або посилання.
        }
    .no = Залишити
    .yes = Прибрати
set-kept = Набір «{ $name }» тепер у списку «Твої рівні».

## Making a level by playing

make = Створити рівень
    .hint = Натискай під музику, і твій ритм стане ворогами.
    .text = Вибери музику.
make-how = Натискай у будь-якому ритмі, який тобі до вподоби, і часом роби перерви. Коли закінчиш, перестань натискати.
make-done = Це твій рівень?
    .text =
        { $count ->
            [1] З твого натискання вийде один ворог.
            [one] З твоїх натискань вийде { $count } ворог.
            [few] З твоїх натискань вийде { $count } вороги.
           *[many] З твоїх натискань вийде { $count } ворогів.
        }
    .yes = Так, зберегти
make-nothing = Жодне натискання не влучило в такт
    .text = Кожне натискання в такт стає ворогом. Натискай під музику, коли маркер доходить до цілі.
make-naming = Вибери назву
make-name-blue = Гопак слизнячка
make-name-bat = Бугі кажана
make-name-ghost = Вальс привида
make-name-crab = Коломийка краба
make-name-star = Підскоки зірочки
make-name-toadstool = Марш мухомора
make-share = Поділитися
    .hint =
        { $song ->
            [0] Зберігає файл, який можна дати друзям. У ньому є твоє ім’я.
           *[any] Зберігає файл, який можна дати друзям. У ньому є твоє ім’я та пісня.
        }

## In a level

level-opening = Відкриваю: { $name }
level-by = Авторство: { $author }
level-start = Натисни, щоб почати
level-watch = Натисни, щоб подивитися
level-carry-on = Грати далі
level-room = кімната { $room }
level-again = Почати спочатку
level-again-question = Почати спочатку?
    .text = Ти втратиш своє місце в кімнаті { $room }.
    .no = Зберегти місце
level-leave = Вийти з рівня
level-pausing = Зараз буде пауза
level-reloaded = Завантажено знову.
level-no-bot = Бот не може це зіграти: { $why }
level-hearts =
    { $left ->
        [1] Останнє серце
        [one] Залишилося { $left } серце
        [few] Залишилося { $left } серця
       *[many] Залишилося { $left } сердець
    }
news-vault = Скарбниця. { vault-aim }. Натисни, щоб подати м’яч
news-vault-untimed = Скарбниця. Натисни, щоб подати м’яч
news-ball-lost = М’яч утік
news-ball-lost-serve = М’яч утік. Натисни, щоб подати новий
news-vault-cleared = Шлях відкрито. Бонус: { $points }
news-vault-skipped = Скарбницю пропущено
pause = Пауза
pause-score = Твій рахунок зараз: { $score }. Він збережеться, якщо ти вийдеш.
pause-skip-vault = Пропустити скарбницю
    .hint = Ти втратиш лише бонус за неї.

## Results

results-cleared = { $name }: пройдено
results-no-hearts = Серця скінчилися
results-replay-over = Кінець запису
results-solving = Рахую твої медалі
results-stop = Перестань натискати, щоб іти далі.
results-new-best = Новий рекорд із цими налаштуваннями!
results-best = Твій рекорд із цими налаштуваннями: { $score }.
results-earlier-settings = Саме так зіграно більшу частину рівня.
results-next = Наступний рівень
results-play = Зіграти ще раз
results-watch = Подивитися ще раз
results-practise = Потренуватися
    .hint = Відрізок, де було найважче. Твої зірки й рахунок не зміняться.
results-practice = Тренування
results-suggestion = Подивитися пораду

## Help

help = Довідка
topic-playing = Як грати
    .text = Натисни в такт музиці, щоб стрибнути на одну кімнату. Вороги піднімають і опускають щити за своїм візерунком. Бий, коли щит опущено. Чекання забирає кілька балів, але ніколи не забирає зірок, і тут ніхто не гине.
topic-hazards = Пастки, самоцвіти й пружини
    .text = Пастка ранить, якщо ти стоїш на ній, коли вона спрацьовує, тож сплануй усю перебіжку. Щоб узяти самоцвіт чи скористатися пружиною, стрибни туди на відкритому кроці.
topic-guide = Провідник
    .text = Провідник — це велика крапка і дзвіночок. Коли він перестає допомагати, стеж за візерунками: вороги, пастки, самоцвіти й пружини показують і співають свої відкриті кроки. Його можна ввімкнути назавжди: Налаштування, Темп і час, Провідник.
topic-memory = Поклики, темрява і тиша
    .text = Деякі вороги співають поклик. Повтори його, коли щит опуститься. Перед темрявою вивчи візерунки, а потім тримай їх у голові. У тиші музика замовкає, тож тримай пульс самостійно.
topic-vaults = Скарбниці
    .text = Розбий стіну, щоб іти далі. Натискай, коли м’яч приземляється: трохи раніше — він полетить ліворуч, трохи пізніше — праворуч. Якщо м’яч утече, ти втратиш лише один бонусний бал. Скарбницю можна пропустити в меню паузи.
topic-ear = Гра на слух
    .text = Слухай перед кожним кроком: ясний дзвіночок означає «натискай», а глухий стук — «чекай». Тихий писк означає, що шлях вільний. Він стає вищим, коли щось наближається.
topic-pausing = Пауза
    .text = Перестань натискати. Після відліку відкриється меню паузи, і це чекання нічого не коштує. Escape вмикає паузу одразу.
topic-helpers = Для помічників
    .text = { help-helpers-key }
sounds = Звуки
    .entry = Послухати звуки
    .text = Вибери звук, щоб його почути.
sound-opening = Натисни на наступному кроці
sound-shut = Чекай
sound-path = Шлях вільний
sound-facing = Щось стоїть на шляху
sound-open-trap = Пастка безпечна
sound-open-gem = Самоцвіт сяє
sound-open-spring = Пружина готова
sound-dark-ahead = Попереду темрява
sound-hop = Стрибок
sound-strike = Удар
sound-bounce = Відскок
sound-early = Зарано
sound-late = Запізно
sound-trap = Пастка
sound-gem = Самоцвіт
sound-brick = Ліворуч розбивається цеглина
sound-lost = М’яч утік

## Fitting and the switch test

fit = Підлаштувати гру під мене
    .hint = Хвилина чи дві натискань — і гра знайде зручні для тебе налаштування.
    .start = Почати
    .stop = Припинити підлаштування
    .done =
        { $presses ->
            [0] Це все.
           *[any] Чудово! Уже можна зупинитися.
        }
fit-no-press = Натискань не помічено
    .text = Тому нічого не вдалося виміряти. Спробуй ще раз і натискай, коли світло або маркер дає знак. «Перевірити мій перемикач» у Налаштуваннях покаже, чи доходять твої натискання.
proposal = Гарно натискаєш!
    .nothing = Гра вже тобі підходить.
    .yes = Так, будь ласка
    .no = Ні, дякую
proposal-change = { $setting } з «{ $old }» на «{ $new }»
switch-test = Перевірка перемикача
    .entry = Перевірити мій перемикач
    .hint = Показує, що надсилає перемикач і що відсіюють фільтри.
    .text = Натискай як завгодно. Щоб відкрити меню, перестань натискати.
    .countdown = Меню через { $seconds } с
    .again = Перевіряти далі
    .line = { $name }, { $ms } мс: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = очікування
    .counted = зараховано
    .ignored = не враховано, { $why }

## Profiles

who = Хто грає?
    .new = Хтось новий
profiles = Профілі
    .text = Це профіль «{ $name }».
    .new = Новий профіль
    .choose-name = Вибери ім’я
    .remove = Прибрати цей профіль
    .bring-back = Повернути профіль
    .brought-back = Профіль «{ $name }» повернуто.
profiles-remove-question = Прибрати профіль «{ $name }»?
    .text = Він не зникне назавжди: його можна буде повернути.
    .no = Залишити
    .yes = Прибрати
profiles-are-you = Ти — { $name }?
    .text = У цьому профілі меню працюють по-своєму. Він відкриється, лише якщо ти вибереш «Так».
    .no = Ні
    .yes = Так
    .lapse = Профіль «{ $name }» не відкрито.
profile-first-name = Гравець
profile-names = Лисичка, Видра, Панда, Тигр, Снігур, Дельфін, Коала, Борсук, Пінгвін, Зебра, Їжачок, Лама
profile-unreadable = Не вдалося прочитати твій профіль: { $why }. Його залишено без змін.
profile-from-copy = Твій профіль було пошкоджено, тому завантажено його останню цілу копію.
profile-lost = Твій профіль було пошкоджено, а цілої копії немає, тому він починається спочатку.
profile-damage-kept = Пошкоджені дані збережено в папці «{ $folder }».
profile-newer = Твій профіль створено в новішій версії Beatcrawl. Його залишено без змін, а те, що ти зробиш тут, збережеться поруч.
profile-bad-setting = Збережене налаштування повернулося до типового значення: { $why }.
carry-file = Зберегти як файл
    .hint = Щоб відновити профіль, перетягни файл у гру.
    .title = Профіль
carry-bookmark = Зберегти як закладку
    .hint = Закладка повертає твої налаштування й зірки.
    .title = Тепер додай сторінку в закладки
    .text = Доки ти не натиснеш, адреса сторінки містить твої сьогоднішні налаштування й зірки. Їх зможе прочитати кожен, кому ти даси цю адресу.
    .page-title = Beatcrawl: { $name }
restore-done = Профіль «{ $name }» відновлено.
restore-renamed = Відновлено як «{ $name }». Профіль «{ $other }», який уже був тут, не змінився.
restore-same = Профіль «{ $name }» уже є тут, із тими самими налаштуваннями.
restore-question = Відновити налаштування профілю «{ $name }»?
    .text = Вони змінилися, відколи зроблено цю копію. Відновлення змінить: { $changes }. Зірки залишаться.
    .no = Залишити як є
    .yes = Відновити

## Replays, reports and files

records-kept = Збережених спроб у профілі «{ $name }»: { $count }. Вони ніколи не залишають цього пристрою.
records-report = Зберегти звіт
    .hint = Сторінка про твою точність у часі. Її можна надрукувати або надіслати.
    .title = Звіт
records-last = Зберегти останній запис
    .title = Запис
records-all = Зберегти всі мої записи
    .hint = Одним файлом zip.
    .title = Записи
records-none = Для звіту ще немає даних. Спочатку зіграй якийсь рівень.
records-delete = Видалити мої записи
records-delete-question = Видалити твої записи?
    .text = Зірки й рекорди залишаться.
    .no = Залишити
    .yes = Видалити
saved-as = Збережено як { $place }
place-browser = цьому браузері
place-downloads = { $name } (у папці завантажень)
save-failed = Гра не може зберігати дані в { $place }: { $why }.
save-no-room = не залишилося місця
save-blocked = там, де має бути папка, лежить файл
save-forbidden = немає дозволу туди записувати
save-later = { $error } Можеш грати далі, а гра пробуватиме знову.
save-caught-up = Тепер усе збережено.
arrival-kept = «{ $name }» тепер у списку «Твої рівні».
arrival-revised = «{ $name }» замінює свою попередню версію у списку «Твої рівні».
arrival-refused = Не вдається відкрити { $file }: { $why }
file-newer = файл створено в новішій версії Beatcrawl (формат { $version }); онови гру, щоб його відкрити
arrival-bad-bookmark = Профіль у цьому посиланні обрізано або пошкоджено.
link-bad-preset = режиму «{ $name }» немає; спробуй classic, standard, relaxed, unhurried або untimed
link-bad-settings = Налаштування з посилання не застосовано: { $why }.

## The sound device

device-none = Немає звукового пристрою: гра триває без звуку.
device-lost = Звуковий пристрій зник. Можеш зачекати на нього або грати далі без звуку.
device-back = Звук повернувся.
device-stalled = Комп’ютер завис, тому гра стала на паузу.

## Settings

settings = Налаштування
settings-group-timing = Темп і час
settings-group-switch = Перемикач
settings-group-menus = Меню
settings-group-sound = Звук
settings-group-picture = Зображення
settings-group-records = Записи і звіти
settings-clash = { $setting }: поки що { $value }, бо коротший час не працював би з налаштуваннями твого перемикача.
settings-no-value = `{ $name }` не має значення; напиши НАЗВА=ЗНАЧЕННЯ
settings-unknown = налаштування `{ $name }` немає; найближче — `{ $nearest }`
settings-bad-value = `{ $name }` не може мати значення `{ $value }`; дозволено: { $allowed }
settings-takes-toggle = true або false
settings-takes-number = від { $least } до { $most }
settings-takes-whole = ціле число від { $least } до { $most }
trial-question = Тобі так зручно?
    .text = Якщо не залишиш цю зміну, старе налаштування повернеться само.
    .no = Скасувати
    .yes = Залишити
    .lapse = Старе налаштування повернулося.
trial-countdown = Повернення через { $seconds } с
presets = Режим гри
    .hint = Наскільки швидко й точно треба натискати.
    .own = власний
    .keep = Залишити мій власний
preset-classic = класичний
    .help = Натискання на кожну долю такту і вузьке вікно.
preset-standard = стандартний
    .help = Натискання на кожну долю такту.
preset-relaxed = спокійний
    .help = Близько секунди між натисканнями і широке вікно.
preset-unhurried = неквапливий
    .help = Близько двох секунд між натисканнями і жодних промахів.
preset-untimed = вільний темп
    .help = Натискай, коли хочеш.
values-lower = Менші значення
values-higher = Більші значення
values-as-now = як зараз
value-on = увімкнено
value-off = вимкнено
value-auto = авто
value-step = покрокове
value-direct = пряме
value-plain = базовий
value-full = повний
value-simple = простий
value-fading = тимчасовий
value-yellow = жовтий
value-red = червоний
value-green = зелений
value-blue = синій
value-pink = рожевий
value-white = білий
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }%
unit-ms = { $number } мс
unit-seconds = { $number } с
unit-fps = { $number } кадр/с
setting-window = Вікно часу
    .help = Наскільки далеко від кроку може бути натискання, щоб усе ще влучити.
setting-min_step_ms = Найкоротший крок
    .help = Найменший час між кроками. Музика зберігає свій темп.
setting-speed = Швидкість
    .help = Темп у відсотках від звичайного темпу рівня.
setting-auto_walk = Автоходьба
    .help = Переносить тебе через порожні кімнати.
setting-untimed = Вільний темп
    .help = Натискання в будь-яку мить безпечно переносить тебе до наступного місця перепочинку.
setting-guide = Провідник
    .help = Повний: доріжка і дзвіночок кажуть, коли натискати. Тимчасовий: лише при першій зустрічі з кожним видом і коли ти помиляєшся чи чекаєш. Вимкнено: стеж за візерунками.
setting-offset_ms = Твоя поправка
    .help = З яким запізненням надходять твої натискання. Її вимірює підлаштування.
setting-bounce_ms = Фільтр брязкоту
    .help = Замикання протягом цього часу після останнього руху перемикача належить до того самого натискання.
setting-acceptance_ms = Час утримання
    .help = Коротше замикання не враховується. Момент натискання все одно визначає перший контакт.
setting-cooldown_ms = Ігнорування повторів
    .help = Натискання протягом цього часу після попереднього не враховуються.
setting-act_on_release = Дія після відпускання
    .help = Натискання зараховується, коли перемикач відпущено.
setting-pause_after_s = Пауза через
    .help = Не натискай стільки часу, щоб стати на паузу. Візерунок попереду завжди встигне прозвучати двічі.
setting-hold_to_pause_ms = Пауза утриманням
    .help = Якщо тримати перемикач стільки часу, гра стане на паузу. Нуль вимикає цю функцію.
setting-system_keys = Системні клавіші
    .help = Control, Alt, Super, медіаклавіші та клавіші читача екрана теж працюють як перемикач.
setting-menus = Керування меню
    .help = Авто: натискання вибирає. Покрокове: натискання пересуває, а чекання вибирає. Пряме: стрілки, вказівник або геймпад. Два перемикачі: один пересуває, другий вибирає.
setting-scan_ms = Час сканування
    .help = Як довго підсвічено пункт меню.
setting-first_item_ms = Затримка на першому пункті
    .help = Наскільки довше підсвічено перший пункт меню.
setting-scan_loops = Кількість циклів сканування
    .help = Після стількох циклів сканування зупиняється до натискання. Якщо нуль, не зупиняється ніколи.
setting-language = Мова
    .help = Мова тексту й голосу. Авто бере мову пристрою.
setting-music_volume = Гучність музики
    .help = Пульс і музика.
setting-cue_volume = Гучність сигналів
    .help = Вороги, відлік і сканування меню.
setting-effects_volume = Гучність ефектів
    .help = Відповіді на натискання.
setting-speech = Мовлення
    .help = Озвучує меню, таблички й результати.
setting-speech_rate = Темп мовлення
    .help = Як швидко говорить голос.
setting-speech_volume = Гучність мовлення
    .help = Як гучно говорить голос.
setting-mono = Моно
    .help = Однаковий звук в обох вухах.
setting-device_delay_ms = Затримка навушників
    .help = Затримка, про яку звуковий пристрій не повідомляє, як у бездротових навушниках.
setting-view = Вигляд
    .help = Простий — це чорне тло, на якому лише персонаж, найближча річ і маркер.
setting-focus_colour = Колір виділення
    .help = Єдиний колір усього важливого в простому вигляді.
setting-text_size = Розмір тексту
    .help = Розмір усіх написів.
setting-marker_size = Розмір маркера
    .help = Розмір маркера, який рухається до кожного кроку.
setting-high_contrast = Високий контраст
    .help = Яскраві фігури й текст на чорному тлі.
setting-reduced_motion = Менше руху
    .help = Прибирає трясіння, паралакс і частинки.
setting-fullscreen = На весь екран
    .help = Гра займає весь екран.
setting-graphics = Режим графіки
    .help = Базовий малюється швидше. Авто вибирає його, коли немає відеокарти.
setting-max_fps = Ліміт кадрів
    .help = Найбільша кількість кадрів за секунду.
setting-keep_replays = Зберігати записи
    .help = Зберігає кожну спробу на цьому пристрої: для звітів і щоб продовжити незавершений рівень.

## Your music

music = Твоя музика
    .hint = Будь-яка твоя пісня стає рівнем.
    .text =
        { $browser ->
            [0] Щоб додати пісню, перетягни її у вікно гри.
           *[any] Щоб додати пісню, перетягни її сюди або відкрий на початковій сторінці.
        }
music-browse = Переглянути папку з музикою
    .hint = Пісні в { $place }.
    .title = Папка з музикою
music-finding = Шукаю твої пісні
music-none = У { $place } немає пісень.
music-by-artist = За виконавцем
music-by-folder = За папкою
music-no-artist = Невідомий виконавець
music-count =
    { $count ->
        [one] { $count } пісня
        [few] { $count } пісні
       *[many] { $count } пісень
    }
music-listening = Роблю рівень із пісні «{ $name }»
music-gone = Файл пісні переміщено або видалено. Знайди його в папці з музикою або перетягни у вікно гри, і зірки повернуться.
music-unreadable = Не вдається прочитати файл пісні: { $why }.
music-kept =
    { $count ->
        [1] «{ $name }» тепер у списку «Твоя музика».
        [one] { $count } пісня тепер у списку «Твоя музика».
        [few] { $count } пісні тепер у списку «Твоя музика».
       *[many] { $count } пісень тепер у списку «Твоя музика».
    }
music-remove = Прибрати зі списку
music-remove-question = Прибрати «{ $name }» зі списку?
    .text = Твої зірки залишаться, і твій файл теж.
    .no = Залишити
    .yes = Прибрати
difficulty-easy = Легкий
    .hint = Прості вороги, далеко один від одного.
difficulty-medium = Середній
    .hint = Більше ворогів і трохи пасток.
difficulty-hard = Складний
    .hint = Довгі візерунки, один за одним.

## Fitting in rounds

fit-round = Гра в натискання
    .hint = Вона коротка й допомагає підлаштувати все під тебе.
    .later = Не зараз

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Матимеш одну секунду на кожне натискання.
        [one] Матимеш { $seconds } секунду на кожне натискання.
        [few] Матимеш { $seconds } секунди на кожне натискання.
        [many] Матимеш { $seconds } секунд на кожне натискання.
       *[other] Матимеш { $seconds } секунди на кожне натискання.
    }
proposal-room = Трохи раніше чи пізніше — не біда.
proposal-timing = Гра піде за твоїм ритмом.
proposal-filters = Випадкові дотики не рахуватимуться.
proposal-menus = Меню чекатиме довше.
proposal-exact = Точні налаштування
    .hint = Для помічника: що виміряно і що зміниться.
    .text = Пропозиція: { $changes }.
    .paces = Кроки припадають на долі музики, тому у вбудованих рівнях між ними від { $least } до { $most } с.

## Demonstrations

demonstration = Дивись
    .spoken = Дивись і слухай.
    .skip = Натисни, щоб пропустити
demonstrations = Покажи мені як
idea-lane = Коли натискати
    .words = Натискай, коли велика крапка в кільці.
idea-walking = Іду без натискань
    .words = Ти йдеш без натискань. Натисни, щоб ударити.
idea-patterns = Коли чекати
    .words = Хрестик або стук означає «чекай». Крапка або дзвіночок означає «вперед».
idea-alone = Без провідника
    .words = Немає ні крапки, ні дзвіночка? Натискай, коли ворог співає, а його щит опущено.
idea-calls = Поклик і відповідь
    .words = Спочатку ворог співає. Потім натискай у тому самому ритмі.
idea-dark = У темряві
    .words = Вивчи візерунок при світлі. У темряві він триває.
idea-hush = Коли музика замовкає
    .words = Пульс триває. Тримай його в голові.
idea-offbeats = Між долями такту
    .words = Музика рахує долі: раз, два. Деякі кроки — між ними.
idea-aiming = Як цілитися м’ячем
    .words = Натисни раніше — полетить ліворуч. Пізніше — праворуч.

## The figures behind a result

figures = Мої числа
score-steps =
    Рівень дає { $budget ->
        [one] { $budget } бал
        [few] { $budget } бали
       *[many] { $budget } балів
    }, а кожен крок музики забирає один. Усього кроків: { $steps }.
score-bonus = Бали за самоцвіти і скарбниці: { $points }.
score-damage = Бали, втрачені через ушкодження: { $points }.
score-share = Твоя частка балів така сама, як частка влучних натискань: { $hits } з { $presses }.
score-stars = Чекання ніколи не забирає зірок.
score-endless = Твій рахунок — це номер кімнати, до якої вдалося дійти.
score-unfinished = Рахунок є лише за пройдений рівень.
score-preset = Цей рахунок іде в залік твого рекорду в режимі «{ $preset }».
score-settings = Цей рахунок іде в залік твого рекорду з такими налаштуваннями: { $settings }.
score-setting = { $setting } { $value }

## The first launch

welcome = Вітаємо! З чого почнемо?
    .text = Твій перемикач — це будь-яка клавіша, кнопка чи дотик. Натисни, коли засвітиться відповідь, що описує того, хто гратиме.
welcome-menus = Уміє вибирати з меню
    .hint = Рівні, які чекають на тебе, у вільному темпі.
welcome-rhythm = Уже може грати в ритмі
    .hint = Три натискання, щоб підлаштувати гру під тебе, а потім короткий рівень.
welcome-direct = Керує стрілками, вказівником або геймпадом
    .hint = Для тих, кому не потрібне сканування.
welcome-new = Лише знайомиться з перемикачем
    .hint = Перші кроки: натискання вмикає музику. Помилитися неможливо.

## The activities

first-steps = Перші кроки
    .hint = Для тих, хто лише знайомиться з перемикачем.
activity-music = Увімкни музику
    .hint = Мій перемикач щось робить.
    .start = Натисни, і заграє музика.
activity-build = Збери оркестр
    .hint = Ще раз, і ще більше.
    .start = Натисни, щоб розбити стіну.
activity-wait = Дочекайся
    .hint = Зараз чи ще ні.
    .start = Чекай. Натисни, коли хтось прийде.
activity-choose = Вибери
    .hint = Оце, а не те.
    .start = Вибери свою музику.
activity-piece-cellar = Синій слизнячок
activity-piece-grotto = Рожевий грибок
activity-piece-forge = Помаранчевий вогник
activity-piece-belfry = Зелений привид
activity-piece-throne = Золота корона
activity-blank = Нічого
activity-prompt = Натисни, коли захочеш.
activity-more = Ще?
activity-again = Ще раз
activity-else = Щось інше
activity-no-song = Не вдається відтворити «{ $name }», тож ось наша музика. { $why }

## A sitting

sitting = Заняття
    .hint = Те, що запланував помічник, одне за одним.
sitting-next = Далі: { $name }
sitting-over = Ось і все!
sitting-level-gone = Цього рівня тут більше немає.
lineup = План заняття
    .text =
        { $count ->
            [0] У плані ще нічого немає.
           *[any] У такому порядку: { $names }.
        }
lineup-add = Додати
lineup-remove = Прибрати: { $name }

## For helpers

helpers = Для помічників
    .hint = Власні пісня й картинка того, хто грає, час винагороди та блокування.
favourite-song = Пісня
    .text = Винагородою може бути будь-яка пісня зі списку «Твоя музика».
    .none = Наша музика
picture = Картинка
    .own = Власна
    .hint =
        { $browser ->
            [0] Перетягни картинку PNG або JPEG у це вікно.
           *[any] Перетягни картинку PNG або JPEG на цю сторінку чи відкрий її.
        }
picture-unreadable = Не вдається прочитати цю картинку. Збережи її як файл PNG або JPEG. ({ $why })
picture-question = Використати цю картинку в «Перших кроках»?
    .text = Вона буде винагородою в профілі «{ $name }». Копія зберігатиметься на цьому пристрої.
    .no = Ні
    .yes = Використати
picture-remove = Більше не показувати цю картинку?
    .text = Нашу копію буде видалено. Твій файл залишиться цілим.
    .no = Залишити
    .yes = Видалити
lock-check = Щоб увімкнути блокування, покажи, що вмієш із нього вийти. Натисни зараз Escape або потримай два протилежні кути екрана дві секунди.
    .no = Не вмикати
    .done = Блокування ввімкнено. Із вправи виходять так само.
lock-untried = Блокування виходу ввімкнено. Щоб вийти, натисни Escape, потримай два протилежні кути екрана або нічого не натискай { $minutes ->
        [one] { $minutes } хвилину
        [few] { $minutes } хвилини
       *[many] { $minutes } хвилин
    }.
    .lifted = Блокування виходу вимкнено, бо ніхто не показав, що вміє тут із нього вийти.
settings-group-firststeps = Перші кроки
setting-reward_s = Час винагороди
    .help = Як довго грає музика у вправі. Вона закінчується на найближчій долі.
setting-choices = Картинки на вибір
    .help = Скільки картинок пропонує вправа «Вибери».
setting-blank_choice = Порожня картинка
    .help = Робить одну картинку у вправі «Вибери» порожньою й беззвучною, щоб показати, чи вибір свідомий.
setting-sitting_min = Тривалість заняття
    .help = Скільки хвилин відведено на весь план заняття.
setting-opens_with = На початку
    .help = З чого починає цей профіль.
setting-helper_lock = Блокування виходу
    .help = Вправа триває без меню. Вийти можна лише клавішею Escape або утримуючи два протилежні кути.
unit-minutes = { $number } хв
value-menus = меню
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = заняття

## The report

report-section-activities = Перші кроки
report-activities = Кожен рядок — одне заняття. Час до натискання — це медіана часу від кінця винагороди або від появи істоти до наступного натискання. У людини, яка натискає навмання, на час винагороди чи очікування припала б приблизно та частка натискань, яку наведено у стовпці «Навмання».
report-choices = Що було вибрано
report-column-lasted = Хвилини
report-column-a-minute = Натискань за хвилину
report-column-answer = Час до натискання
report-column-idle = Натискання під час винагороди чи очікування
report-column-chance = Навмання
report-column-prompts = Підказки
report-column-chosen = Вибір
report-column-chosen-times = Скільки разів
report-column-lit-first = З них — коли підсвічено першим
report-stay = «{ $activity }»: дані ще не вказують на наступний етап. Для цього ознаки мають бути на { $sittings } заняттях поспіль; ваші власні спостереження можуть сказати більше.
report-rung-music = «{ activity-music }»: на останніх { $sittings } заняттях натискання відбувалися невдовзі після зупинки музики і рідко — поки вона грала. Це типова ознака розуміння зв’язку причини й наслідку, хоча й не доказ. Варто спробувати вправу «{ activity-build }».
report-rung-build = «{ activity-build }»: на останніх { $sittings } заняттях натискання відбувалися невдовзі після кінця кожної частини, і підказок було мало. Варто спробувати вправу «{ activity-wait }».
report-rung-wait = «{ activity-wait }»: на останніх { $sittings } заняттях натискання відбувалися невдовзі після появи істоти, а в інший час — значно рідше, ніж було б навмання. Варто спробувати вправу «{ activity-choose }».
report-rung-choose = «{ activity-choose }»: на останніх { $sittings } заняттях порожню картинку вибрано значно рідше, ніж було б навмання, тож вибір видається свідомим. Варто спробувати рівні в режимі «Вільний темп».

## Play together

together = Грати разом
    .hint = Двоє людей, у кожного свій перемикач, на одному рівні.
together-who = Хто гратиме з тобою?
together-side =
    { $right ->
        [1] { $name } — праворуч.
       *[any] { $name } — ліворуч.
    }
together-claim = { $name }, натисни свій перемикач
    .taken = Цим уже користується { $name }. Натисни інший або торкнися іншої половини екрана.
    .lapse = Для гри разом потрібні два перемикачі, а обох не було чути.
together-lobby = { $left } і { $right }
    .leave = Завершити гру разом
together-again = Ви обоє втратите свої місця.
together-cheers = { $name } вболіває!
together-finished = { $name } уже на фініші. Натискай, щоб уболівати!
together-finale = Разом вам усе вдалося!
together-stars = { $name }: { $stars }
together-another = Інший рівень
together-figures = Числа: { $name }
together-settings = Чиї налаштування?
    .text = Після зміни швидкості, довжини кроку або вікна рівень почнеться спочатку для обох.

## Figures on pages

figure-star-finish = Фініш
figure-star-unhurt = Без ушкоджень
figure-star-hits = 90% влучань
figure-soon = рано
figure-late = пізно
figure-counted = зараховано
figure-filtered = відсіяно
figure-progress = { $percent }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = серія
gauge-room = кімната { $room }
gauge-bonus = Бонус { $points }
gauge-wide = Велика ракетка { $count }
gauge-slow = Повільний м’яч { $count }
gauge-multi = Більше м’ячів { $count }

## Words during play

vault-aim = Натисни раніше, щоб цілити ліворуч, пізніше — праворуч
banner-pausing = Пауза через { $seconds }
banner-serve = натисни й подай
banner-perfect = ідеально
banner-good = добре
banner-too-soon = зарано
banner-too-late = запізно
banner-blocked = блок
banner-ouch = ой
banner-chain-broken = ланцюг урвався
banner-ball-lost = м’яч утік
banner-vault = скарбниця +{ $points }
banner-gem = самоцвіт +{ $points }
banner-counting-in = відлік
banner-window-used = крок уже зроблено
banner-stunned = оглушення
banner-carried = гра тебе несе
banner-excused = збій звуку
banner-answer-missed = чекай на поклик
call-theirs = Слухай
call-yours = Твоя черга
dark-remember = Запам’ятай

## Keys and buttons, as the switch test names them

control-character = Клавіша { $character }
control-named = { $name }
control-unknown = Клавіша
control-space = Пробіл
control-enter = Enter
control-tab = Tab
control-backspace = Backspace
control-delete = Delete
control-shift = Shift
control-control = Ctrl
control-home = Home
control-end = End
control-page-up = Page Up
control-page-down = Page Down
control-up = Стрілка вгору
control-down = Стрілка вниз
control-left = Стрілка ліворуч
control-right = Стрілка праворуч
control-left-button = Ліва кнопка
control-right-button = Права кнопка
control-middle-button = Середня кнопка
control-other-button = Кнопка миші
control-touch = Дотик
control-pad = Кнопка геймпада

## The desktop

help-helpers-key =
    Утримуй { $system ->
        [macos] Option
       *[other] Control
    }, щоб керувати будь-яким меню стрілками та клавішею Enter або вказівником. Escape повертає назад.
device-unreadable =
    Цей обліковий запис не має дозволу читати адаптер перемикачів «{ $name }». Щоб дозволити, виконай у терміналі «sudo usermod -aG input $USER», а потім вийди із системи й увійди знову.
device-awake = Хтось грає

## The lane

lane-soon = рано
lane-late = пізно

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Велика ракетка
power-slow = Повільний м’яч
power-multi = Більше м’ячів

## Calendars

calendar-level = Твій тиждень
    .description = Кожна цеглина — це подія. Розбий їх усі!
calendar-untitled = Без назви
calendar-day =
    { $weekday ->
        [1] пн
        [2] вт
        [3] ср
        [4] чт
        [5] пт
        [6] сб
       *[7] нд
    } { $day }
calendar-when = { $day }, { $time }
decline = Відхилити зустрічі
    .hint = Зберегти відмови від зустрічей, які вдалося розбити.
decline-owner = Яка адреса твоя?
decline-question = Відхилити ці зустрічі?
    .text = Гра збереже відповідь на кожну, а надіслати їх зможеш ти. Сама вона нічого не надсилає.
    .no = Ні, залишити
    .yes =
        { $count ->
            [1] Так, зберегти відповідь
            [one] Так, зберегти { $count } відповідь
            [few] Так, зберегти { $count } відповіді
           *[many] Так, зберегти { $count } відповідей
        }
decline-meeting = { $when }: { $title }, організовує { $organiser }
decline-pick = Вибрати, які саме
    .meeting = { $when }: { $title }
    .declined = Відхилити
    .kept = Залишити
decline-saved = Збережено в { $place }. Надішли кожен файл організаторові, вказаному в його назві.

## Headlines

feed-level = Новини
    .description = Злови м’яч, щоб почути заголовок. Потім натисни, щоб знову підкинути його.
feed-read = Прочитані заголовки
    .save = Зберегти список

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = файл більший за { $mib } МіБ; експортуй меншу частину
calendar-not-text = це не текст у UTF-8; експортуй календар ще раз
calendar-damaged = це не цілий календар; експортуй його ще раз як файл .ics
calendar-no-events = у ньому немає подій; експортуй інший календар
calendar-unknown-zone = часовий пояс «{ $zone }» невідомий; експортуй календар ще раз
calendar-crowded = подій забагато для однієї стіни; експортуй менший календар
feed-damaged = це не ціла стрічка RSS чи Atom; завантаж стрічку ще раз
feed-no-headlines = у стрічці немає заголовків; спробуй іншу

## The secret

secret = Секрет знайдено!
secret-smash = Розбий назву
secret-firework = Феєрверк

## The level that Endless makes

level-endless = Без кінця
    .description = Три серця. Як далеко ти зайдеш?
levels-random = Випадкове підземелля
    .hint = Щоразу нові кімнати.
level-daily = Підземелля дня
    .description = «Без кінця», де сьогодні в усіх однакові кімнати.
level-first-endless = Перше «Без кінця»
    .description = Три серця і жодних реліквій.
score-crawl = Твій рахунок — це номер кімнати, до якої вдалося дійти, тобто { $room }, і ще { $points } за самоцвіти, серії та реліквії.
gauge-score = Рахунок { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Реліквії
    .hint = Що робить кожна з них і як вона звучить.
relics-count =
    { $count ->
        [one] { $count } реліквія
        [few] { $count } реліквії
       *[many] { $count } реліквій
    }
shrine-reached = Вибери реліквію
    .full = Вибери, чим замінити реліквію «{ $relic }»
shrine-press = Натисни, коли світиться потрібна реліквія.
    .full = Натисни, коли світиться потрібна реліквія. Вона замінить реліквію «{ $relic }».
shrine-lit = { $relic }. { $description }
shrine-taken = Узято: { $relic }
relic-shield = Щит
    .description = Блокує удар і відновлюється в дорозі.
relic-chalice = Чаша
    .description = Самоцвіти повертають втрачені серця.
relic-fang = Ікло
    .description = Довгі серії повертають втрачені серця.
relic-phoenix = Фенікс
    .description = Один раз оживаєш з усіма серцями.
relic-boots = Чоботи
    .description = Довші стрибки дають бали, але вікно вужче.
relic-feather = Пір’їна
    .description = Ширше вікно і більше балів за серії.
relic-hammer = Молот
    .description = Менше ударів по броні й босах, і за них є бали.
relic-key = Ключ
    .description = Вороги відкриті на крок довше.
relic-bomb = Бомба
    .description = Часом підриває наступного ворога і дає бали.
relic-wand = Чарівна паличка
    .description = Пастки стають самоцвітами.
relic-magnet = Магніт
    .description = Береш самоцвіти на будь-якому кроці, і балів більше.
relic-fork = Камертон
    .description = Бали за ворогів, переможених ідеально.
relic-crown = Корона
    .description = Значно більше балів, але на одне серце менше.
relic-lantern = Ліхтар
    .description = Темрява й тиша нічого не ховають і дають бали.

## Levels made from songs

chart-untitled = Пісня
chart-our-pulse = У цій музиці немає чіткого пульсу, тому поверх неї звучить наш. Натискай разом із ним.
chart-no-beats = Долі в цій пісні надто нерівні, щоб під неї грати; спробуй іншу пісню

## Gates

gate-wait = чекай біля брами
gate-flown = політ до брами
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [one] Брама відчиниться через { $seconds } секунду
        [few] Брама відчиниться через { $seconds } секунди
       *[many] Брама відчиниться через { $seconds } секунд
    }

## In the report

report-reason-gate-shut = браму зачинено
    .meaning = Персонаж чекав біля брами на її момент у музиці.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = файл пошкоджено або гра не відтворює такого формату; скопіюй його ще раз або візьми AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV чи FLAC
song-unknown-encoding = звук у цьому файлі збережено так, що гра не може його відтворити; збережи його як MP3 або FLAC
song-protected = пісню захищено від копіювання, тому її відтворює лише програвач її магазину; візьми копію без захисту, наприклад із компакт-диска
song-channels =
    пісня має { $count ->
        [one] { $count } канал
        [few] { $count } канали
       *[many] { $count } каналів
    }; збережи її як моно або стерео
song-too-long = пісня довша за дозволені { $minutes } хв; вибери коротшу або обріж цю
song-empty = у пісні немає звуку; скопіюй або збережи її ще раз
song-ends-before-first-beat = пісня закінчується на { $ms } мс, ще до першої долі; зменш `first_beat_ms`
song-damaged = пісню пошкоджено або обрізано; скопіюй або збережи її ще раз

## Finding a song's beat

tempo-silent = у пісні сама тиша; перевір, чи це той файл
tempo-too-short =
    у пісні менше ніж { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунди
        [many] { $seconds } секунд
       *[other] { $seconds } секунди
    } звуку, а цього замало, щоб знайти пульс; візьми довший твір

## Why the switch's filters ignored a closing

filtered-switch-bounce = брязкіт контактів
filtered-too-short = надто коротке
filtered-cool-down = ігнорування повторів
filtered-paused = пауза

## A run's result

summary-finished = Пройдено, { $stars } з 3 зірок
summary-unfinished = Не пройдено
summary-endless-over = Досягнуто кімнати { $room }
summary-endless-left = Перервано в кімнаті { $room }
summary-score = Рахунок
summary-steps = Кроки
summary-hits = Влучання
summary-misses = Промахи
summary-accuracy = Точність
summary-damage = Ушкодження
summary-number = { $number }
summary-percent = { $percent }%
log-unwritten = Не вдалося записати журнал { $path }: { $cause }
replay-disagrees = результат відрізняється від записаного в Beatcrawl { $version } (кімната { $room }, влучань { $hits }, промахів { $misses }, ушкоджень { $damage }, рахунок { $score })

## Fitting's tasks

task-reaction = Злови світло
    .instruction = Дочекайся світла і звуку. Тоді натисни.
task-repeat = Знову і знову
    .instruction = Натискай знову і знову, так швидко, як тобі зручно.
task-slow-steps = Повільні кроки
    .instruction = Ноти йдуть угору, а велика крапка наближається до кільця. Натисни, коли вона туди дійде.
task-own-pace = Твій темп
    .instruction = Тепер у твоєму темпі. Натискай щоразу, коли велика крапка доходить до кільця.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } мс
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } с
measured-reaction = Ти реагуєш за { $time }.
measured-lateness =
    { $side ->
        [before] Ти натискаєш за { $time } до кроку.
        [after] Ти натискаєш через { $time } після кроку.
       *[on] Ти натискаєш точно на крок.
    }
measured-spread = Момент натискання коливається приблизно на { $time }.
measured-press = Натискання триває { $time }.
measured-repeat = Ти можеш натиснути знову через { $time }.
measured-quickest = Між твоїми найшвидшими натисканнями було { $time }.
measured-bounce = Твій перемикач має брязкіт контактів.
measured-brush = Деякі дотики надто легкі, щоб бути натисканнями.
measured-tremor = За одним натисканням часом ідуть інші.
measured-no-timing = Замало натискань припало на кроки, щоб виміряти твою точність у часі.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Ти натискаєш приблизно за { $time } до кроку. Гра може це врахувати.
        [after] Ти натискаєш приблизно через { $time } після кроку. Гра може це врахувати.
       *[on] Ти натискаєш майже точно на крок. Гра може це врахувати.
    }
suggested-pace = Ці кроки були дуже швидкі. Повільніші можуть допомогти.
suggested-room =
    { $presses ->
        [one] Промахів: { $misses } з { $presses } натискання.
       *[any] Промахів: { $misses } з { $presses } натискань.
    } Гра може дати тобі більше часу.

## The page

report-heading = Звіт Beatcrawl
report-title =
    { $count ->
        [0] Звіт Beatcrawl: спроб ще немає
       *[any] Звіт Beatcrawl: { $names }
    }
report-empty = Зіграйте рівень з увімкненим налаштуванням «Зберігати записи», а потім створіть звіт ще раз.
report-left-out = Спробу на рівні «{ $level }» ({ $date }) не включено: { $cause }
report-footer = Створено в Beatcrawl { $version }. Час наведено так, як його виміряла гра: він містить усі затримки перемикача чи навушників, про які їй не повідомили. Натискання поза межами графіка показано на його краю. Це запис гри, а не клінічний тест.
report-unnamed = Без імені
report-logs = Журнали натискань
    .aside = Журнал не містить ні поправки, ні відпускань перемикача. Запізнення тут — це те, що залишилося після особистої поправки. Припускається, що журнали описують гру однієї людини в заданому ритмі.
    .note = журнал: додайте поправку, з якою грали, до lateness_ms і offset_ms; якщо min_step_ms довший, залиште його
report-counts =
    { $sessions ->
        [one] { $sessions } сеанс
        [few] { $sessions } сеанси
       *[many] { $sessions } сеансів
    } · { $runs ->
        [one] { $runs } спроба
        [few] { $runs } спроби
       *[many] { $runs } спроб
    } · { $closings ->
        [one] { $closings } замикання перемикача
        [few] { $closings } замикання перемикача
       *[many] { $closings } замикань перемикача
    }
report-sections = Розділи звіту: { $name }
report-section-short = Коротко
report-section-figures = Особливості натискання
report-section-notes = Нотатки
report-section-fittings = Що виміряло кожне підлаштування
report-section-slips = Збої звуку
report-section-proposal = Пропоновані налаштування
report-section-errors = Похибка в часі
report-section-change = Зміни між сеансами
report-section-drift = Дрейф протягом сеансу
report-section-ignored = Невраховані натискання
report-section-rooms = Кімнати, де було важко
report-section-runs = Спроби і як їх записано

## Figures and dates

report-signed =
    { $sign ->
        [-1] −{ $size }
        [1] +{ $size }
       *[0] { $size }
    }
report-ms = { $ms } мс
report-seconds = { NUMBER($seconds, minimumFractionDigits: 2) } с
report-run-time = { NUMBER($seconds, minimumFractionDigits: 3) } с
report-rough = { $seconds } с
report-range = від { $from } до { $to }
report-unknown = невідомо
report-date-day =
    { $day } { $month ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    } { $year }
report-date-short =
    { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] Час місцевий, за часовим поясом браузера, у якому створено звіт: { $zone }.
       *[system] Час місцевий, за часовим поясом комп’ютера, на якому створено звіт: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Час місцевий, за годинником браузера, у якому створено звіт: UTC{ $offset } в останній день.
           *[system] Час місцевий, за годинником комп’ютера, на якому створено звіт: UTC{ $offset } в останній день.
        }

## The headings of columns and tiles

report-column-closings = Замикання
report-column-damage = Ушкодження
report-column-default = Типове
report-column-drift = Дрейф
report-column-effect = Що робить
report-column-ended = Завершено
report-column-error = Похибка
report-column-excused = Невраховані промахи
report-column-habits = Також помічено
report-column-hits = Влучання
report-column-holds = Що в ній
report-column-last-played = В останній грі
report-column-lateness = Запізнення
report-column-meaning = Що сталося
report-column-median = Медіана запізнення
report-column-misses = Промахи
report-column-moments = Хвилини й секунди від початку спроби
report-column-platform = Платформа
report-column-played = Час гри
report-column-press = Тривалість натискання
report-column-presses = Натискання
report-column-proposed = Пропозиція
report-column-reaction = Час реакції
report-column-reason = Причина
report-column-repeat = Найшвидший повтор
report-column-result = Результат
report-column-room = Кімната
report-column-run = Спроба
report-column-runs = Спроби
report-column-score = Рахунок
report-column-session = Сеанс
report-column-setting = Налаштування
report-column-settings = Налаштування
report-column-spread = Розкид
report-column-stamping = Як фіксувався час натискань
report-column-time = Час
report-column-timed = Натискання в ритмічній грі
report-column-verdict = Оцінка
report-column-version = Версія гри
report-column-when = Коли
report-column-why = Чому
report-column-window = Вікно часу

## In short

report-point-played =
    { $runs ->
        [one] Зроблено { $runs } спробу
        [few] Зроблено { $runs } спроби
       *[many] Зроблено { $runs } спроб
    } { $minutes ->
        [0] менш ніж за хвилину
        [one] приблизно за { $minutes } хвилину
        [few] приблизно за { $minutes } хвилини
       *[many] приблизно за { $minutes } хвилин
    }, з них завершено { $finished }.
report-point-reaction = Під час підлаштування ({ $date }) реакція на сигнал займала близько { $time }.
report-point-repeat = Може натиснути знову приблизно через { $time }.
report-point-timing =
    .late = У рівнях зазвичай натискає приблизно через { $time } після долі, з розкидом { $spread }.
    .on = У рівнях зазвичай натискає точно на долю, з розкидом { $spread }.
    .early = У рівнях зазвичай натискає приблизно за { $time } до долі, з розкидом { $spread }.
report-point-hits =
    { $timed ->
        [one] Із { $timed } натискання в ритмічній грі вчасними були { $share }.
       *[any] Із { $timed } натискань у ритмічній грі вчасними були { $share }.
    } Це залежить від рівнів і налаштувань, які зазвичай допускали { $reach } у кожен бік.
    .of-logs =
        { $timed ->
            [one] Із { $timed } натискання в ритмічній грі вчасними були { $share }.
           *[any] Із { $timed } натискань у ритмічній грі вчасними були { $share }.
        } Це залежить від рівнів і налаштувань.
report-point-settings =
    { $changes ->
        [0] Останні спроби не вказують на потребу змінювати налаштування.
        [one] Останні спроби вказують на потребу змінити { $changes } налаштування: див. «Пропоновані налаштування».
        [few] Останні спроби вказують на потребу змінити { $changes } налаштування: див. «Пропоновані налаштування».
       *[many] Останні спроби вказують на потребу змінити { $changes } налаштувань: див. «Пропоновані налаштування».
    }
report-point-sound =
    { $runs ->
        [one] Звук пристрою давав збій у { $runs } спробі.
       *[any] Звук пристрою давав збій у { $runs } спробах.
    } Промахи одразу після збою не враховано.

## How they press

report-tile-reaction = Від сигналу, якого не можна було передбачити, до натискання.
report-tile-repeat = Від натискання до натискання, коли просять натискати швидко.
report-tile-lateness = Медіана часу від кроку до натискання. Менше нуля означає випередження.
report-tile-spread = Наскільки цей час коливається. Що менше, то стабільніше.
report-tile-press = Як довго перемикач залишається натиснутим.
report-source =
    .fitting = Підлаштування, { $date }
    .play = У рівнях
report-unmeasured = Не виміряно
    .why = Час реакції та найшвидший повтор вимірює лише підлаштування. Для запізнення й розкиду потрібно не менше { $fewest } натискань у ритмічній грі, а гра у вільному темпі їх не дає.
report-outpaced =
    { $runs ->
        [one] У { $runs } спробі натискання розсіяні по всьому проміжку між кроками, тому з них не визначити ні запізнення, ні розкиду.
       *[any] У { $runs } спробах натискання розсіяні по всьому проміжку між кроками, тому з них не визначити ні запізнення, ні розкиду.
    } Підлаштування вимірює їх на повільніших кроках.
    .note = натискання розсіяні по всьому проміжку між кроками, тому з них не визначити ні запізнення, ні розкиду
report-notes =
    .name = Повне ім’я людини, яка грає
    .by = Хто склав
    .date = Дата
    .aside = Введений тут текст буде надруковано, але не збережено в цьому файлі. Щоб зберегти його, надрукуйте у PDF.

## Fittings

report-fittings = Підлаштування, від найдавнішого
    .what = Підлаштування має власні завдання, тому ці дані не залежать від жодного рівня.
report-habit =
    .bounce = Брязкіт контактів, до { $time }.
    .brush = Легкі дотики, до { $time }.
    .tremor = Мимовільні повторні натискання, протягом { $time }.

## Slips of the sound

report-slips = Спроби з натисканням одразу після збою
    .none = Жодне натискання не припало на час одразу після збою звуку.
    .what = Перевантажений пристрій може пропускати або затримувати звук, і тоді долі зсуваються. Це провина пристрою, тому промах у наступні дві секунди не враховується. Збій, після якого не було натискання, не записується.
    .moments =
        { $more ->
            [0] { $first }
           *[any] { $first } і ще { $more }
        }

## Proposed settings

report-proposal = Зміни, які пропонує підлаштування
    .none =
        { $runs ->
            [1] За натисканнями в ритмічній грі з останньої спроби (їх { $timed }) підлаштування нічого б не змінило.
            [one] За натисканнями в ритмічній грі з { $runs } останньої спроби (їх { $timed }) підлаштування нічого б не змінило.
           *[any] За натисканнями в ритмічній грі з { $runs } останніх спроб (їх { $timed }) підлаштування нічого б не змінило.
        }
    .some =
        { $runs ->
            [1] За натисканнями в ритмічній грі з останньої спроби (їх { $timed }) підлаштування внесло б такі зміни.
            [one] За натисканнями в ритмічній грі з { $runs } останньої спроби (їх { $timed }) підлаштування внесло б такі зміни.
           *[any] За натисканнями в ритмічній грі з { $runs } останніх спроб (їх { $timed }) підлаштування внесло б такі зміни.
        } Його мета — щонайменше 95% влучань.
    .shift = { $time } від значення, з яким грали
    .at-least = щонайменше { $time }
    .aside = Підлаштування в меню гри вимірює можливості людини власними завданнями, і воно надійніше. У грі натискання, що запізнилося більш ніж на пів кроку, сприймається як передчасне, і ніщо не перевіряє, як швидко людина може натискати.

## Plots

report-errors = Натискання за похибкою в часі
    .what = Наскільки далеко від свого кроку було кожне натискання, з урахуванням особистої поправки.
    .window = Вікно зазвичай сягало { $reach } у кожен бік.
    .misses =
        { $all ->
            [0] Промахів не було.
           *[any] Промахи: { $early } зарано, { $late } запізно.
        }
    .early = рано
    .axis = похибка в часі, мс
    .late = пізно
    .below = менше { $time }
    .above = { $time } і більше
    .description =
        { $presses ->
            [one] Гістограма похибки в часі для { $presses } натискання.
           *[any] Гістограма похибки в часі для { $presses } натискань.
        } Половина з них лежить між { $low } і { $high }.
    .table = Похибка в часі у вигляді таблиці
report-change = Від сеансу { $first } до сеансу { $last } запізнення змінилося з { $old_lateness } до { $new_lateness }, розкид — з { $old_spread } до { $new_spread }, а влучання — з { $old_hits } до { $new_hits }. Рівні й налаштування в різних сеансах можуть відрізнятися.
    .none = Для цього потрібні два сеанси ритмічної гри з перервою щонайменше в годину.
    .description = Запізнення й розкид у кожному сеансі. Дані наведено в наступній таблиці.
    .table = Сеанси
report-drift = Запізнення протягом сеансу { $session }
    .what = Дедалі пізніші натискання можуть бути ознакою втоми.
    .latest = Це останні сеанси ({ $shown }), від найновішого.
    .session = Сеанс { $session }: { $label }
    .unknown = Натискань замало, щоб показати дрейф.
    .earlier = Остання третина натискань надходила на { $time } раніше, ніж перша.
    .later = Остання третина натискань надходила на { $time } пізніше, ніж перша.
    .axis = Час гри, хвилини й секунди
    .description = Запізнення протягом сеансу { $session }, натискання за натисканням. { $finding }
    .table = Сеанс { $session } у вигляді таблиці
report-lateness-axis = Запізнення, мс
report-key-hit = Влучання
report-key-miss = Промахи
report-key-zero = Крок
report-key-window = Звичайне вікно
report-key-dot = Влучання
report-key-cross = Промах
report-key-trend = Медіана
report-key-run = Кожна друга спроба
report-key-lateness = Запізнення
report-key-range = Один розкид у кожен бік

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Невраховані замикання за причинами
    .none = Жодне замикання перемикача не було відсіяне чи проігнороване.
    .some =
        { $all ->
            [one] Гра не врахувала { $ignored } з { $all } замикання.
           *[any] Гра не врахувала { $ignored } з { $all } замикань.
        } Невраховане натискання нічого не коштує.
report-no-reason = причину не вказано
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = Контакт кілька разів замкнувся за одне натискання.
report-reason-too-short = { filtered-too-short }
    .meaning = Воно закінчилося раніше, ніж минув час утримання.
report-reason-cool-down = { filtered-cool-down }
    .meaning = Воно припало на час ігнорування повторів після попереднього натискання.
report-reason-paused = { filtered-paused }
    .meaning = Гра стала на паузу, перш ніж воно стало натисканням.
report-reason-counting-in = відлік
    .meaning = Воно припало на відлік.
report-reason-step-already-used = крок уже зроблено
    .meaning = У цей крок уже влучило попереднє натискання.
report-reason-stunned = оглушення
    .meaning = Персонаж був оглушений після відскоку від щита.
report-reason-answer-already-missed = відповідь уже пропущено
    .meaning = Це був правильний крок відповіді на поклик, але один із попередніх було пропущено.
report-reason-being-carried = перенесення
    .meaning = Персонажа переносила допоміжна функція.
report-reason-the-sound-slipped = збій звуку
    .meaning = Це був би промах, але звук щойно дав збій.
report-reason-level-over = кінець рівня
    .meaning = Рівень уже закінчився.
report-reason-too-soon-for-the-ball = зарано для м’яча
    .meaning = У скарбниці: воно надійшло до вікна часу для м’яча.
report-reason-too-late-for-the-ball = запізно для м’яча
    .meaning = У скарбниці: воно надійшло після втрати м’яча.
report-reason-no-ball-to-hit = нічого відбивати
    .meaning = У скарбниці: біля ракетки не було м’яча.
report-reason-no-relic-lit = жодна реліквія не світилася
    .meaning = Біля вівтаря: воно надійшло раніше, ніж засвітилася перша реліквія.

## Rooms that hurt

report-rooms = Кімнати з ушкодженнями або промахами
    .worst = Найважчі кімнати: { $shown } з { $all }
    .none = У жодній кімнаті не було ушкоджень чи промахів.
    .unknown = У цих журналах не вказано, де зроблено кожне натискання.
    .causes = Ушкоджень завдає піднятий щит або пастка. Промах зараховується тій кімнаті, до якої персонаж намагався ввійти.
    .of-logs = Журнал показує відскоки від щитів, але не ушкодження від пасток.
    .room = { $title }, кімната{ "\u00A0" }{ $room }
report-holds-enemy = ворог «{ $name }»
report-holds-caller = ворог «{ $name }», чий поклик треба повторити
report-holds-in-dark = { $what }, у темряві
report-holds-in-hush = { $what }, без музики
report-holds-trap = пастка
report-holds-gem = самоцвіт
report-holds-spring = пружина
report-holds-sign = табличка
report-holds-vault = скарбниця
report-holds-gate = брама
report-holds-shrine = вівтар
report-holds-exit = вихід
report-holds-nothing = нічого

## Runs and their presses

report-runs = Спроби, від найдавнішої
report-numbered-run = { $run }. { $title }
report-of-run = Спроба { $run }: { $text }
report-result =
    .finished = { $stars } з 3 зірок
    .unfinished = не пройдено
    .endless-over = досягнуто кімнати { $room }
    .endless-left = перервано в кімнаті { $room }
report-setting = { $label }: { $value }.
report-settings = Налаштування і кожна їх зміна
    .when =
        { $leg ->
            [0] Зі спроби { $run }
           *[any] Під час спроби { $run }
        }
report-equipment = Обладнання
report-latest-presses = Кожне натискання в останніх спробах
report-presses = Кожне натискання
    .aside = Щоб отримати їх усі у форматі CSV, додайте --presses до команди report.
    .all = Натискання у спробі { $run }
    .first = Перші натискання у спробі { $run }: { $shown } з { $all }
report-verdict-hop = стрибок
report-verdict-strike = удар
report-verdict-bounce = відскок
report-verdict-early = зарано
report-verdict-late = запізно
report-verdict-return = м’яч відбито
report-verdict-ignored = не враховано
report-why =
    .untimed = вільний темп
    .shielded = у межах вікна, але щит було піднято
    .inside = у межах вікна
    .outside = поза вікном

## The browser's start page

page-name = Beatcrawl
page-description = Ритмічне підземелля на одну кнопку для тих, хто грає одним перемикачем.
page-title-of-link = { $options } – { page-name }
page-loading = Завантаження…
page-starting = Запуск…
page-start = Натисни перемикач, щоб почати
page-start-with-screen-reader = Почати з моїм читачем екрана
page-screen-reader-hint = Щоб слухати гру через читач екрана, перейди до наступної кнопки.
page-open = Відкрити пісню, рівень або профіль…
page-authors = Створювати рівні…
page-workshop = Відкрити майстерню
page-keys = Твій перемикач — будь-яка клавіша, навіть Tab. Shift+Tab — вихід із гри.
page-ready-to-open = Готово до відкриття: { $files }.
page-downloading = Файл { $file } ще завантажується і відкриється, щойно надійде.

## What keeps the game from running in a browser

page-try-again = Натисни перемикач, щоб спробувати ще раз
page-needs-javascript = Грі потрібен JavaScript, а в цьому браузері його вимкнено.
page-needs-newer-browser = Цей браузер застарий для гри. Онови його або спробуй інший.
page-needs-https = Грі потрібна адреса, що починається з https, інакше браузери не дають їй звуку.
page-needs-webgl = Грі потрібен WebGL2, а в цьому браузері його немає або його вимкнено. Увімкни прискорення графіки в налаштуваннях браузера або спробуй інший.
page-not-downloaded = Не вдалося завантажити гру. Перевір мережу.
page-not-loaded = Не вдалося запустити гру. Якщо це повториться, спробуй інший браузер. Цей повідомляє: { $cause }
page-stopped = Гра зупинилася. Пройдені рівні й налаштування збережено.

## Files that the page cannot open

page-file-too-large = Не вдається відкрити { $file }: файл більший за { $mib } МіБ. Візьми коротшу пісню або збережи її як MP3 чи Ogg.
page-file-one-too-many = Файл { $file } не відкрито: разом з іншими він займає понад { $mib } МіБ. Відкрий його окремо.
page-file-unreadable = Не вдається прочитати { $file }. Якщо це папка, відкрий файли з неї. Якщо ні, скопіюй файл на цей пристрій і відкрий копію.
page-link-elsewhere = Не вдається відкрити { $file }: рівень має бути на тому самому сайті, що й гра. Завантаж його й перетягни у гру.
page-link-refused = Не вдається відкрити { $file }: сайт відповів помилкою { $status }. Перевір посилання або попроси нове.
page-link-unreachable = Не вдалося завантажити { $file }. Перевір мережу й онови сторінку. Якщо цей файл уже відкривали, він є у списку «Твої рівні».
page-feed-unreachable = Ця сторінка не може отримати { $address }. Завантаж стрічку й відкрий її файл.

## The browser's storage

page-storage-full = Сховище цього браузера заповнене, тому твої найновіші записи й рівні ще не збережено. Видали записи чи рівні або звільни місце на пристрої. Гра пробуватиме знову.
page-storage-refused = Цей браузер не дає грі зберігати записи й рівні. Дозволь цьому сайту зберігати дані або вийди з приватного режиму. Гра пробуватиме знову.

## Long lists

list-range = { $first } – { $last }
list-half-done = пройдено частково
levels-count =
    { $count ->
        [one] { $count } пункт
        [few] { $count } пункти
       *[many] { $count } пунктів
    }
levels-challenges = Випробування
    .hint = «Без кінця», останній бос і класичний рівень.

## Two switches

value-two_switch = два перемикачі
scan-two-switches = Один перемикач пересуває. Другий вибирає.
teaching = Призначити два перемикачі
    .hint = Для гри вдвох або меню на два перемикачі, коли твої перемикачі нетипові.
    .first = Натисни перший перемикач. У меню він пересуває підсвітку.
    .second = Тепер натисни другий перемикач. У меню він вибирає.
    .same = Це перший перемикач. Натисни інший.
    .lapse = Твої перемикачі працюють як раніше.
teaching-menus = Використати мої два перемикачі
    .hint = Натисни той, що має пересувати, а потім той, що має вибирати.
teaching-question = Вони працюють?
    .text = Пересувай першим перемикачем, а вибирай другим.
    .no = Скасувати
    .yes = Залишити

## Hiding items

hiding = Вибрати, що показувати
    .hint = Для помічників: залиш тільки ті пункти, які потрібні цій людині.
    .text = У першому меню завжди лишається шлях до всіх пунктів.
    .title = Перше меню
    .shown = показано
    .hidden = приховано
hiding-all = Приховати все
    .done = Усе приховано. Тепер вибери, що показувати.
hiding-none = Показати все
    .done = Усе показано.
title-helpers = Для помічників
title-helpers-question = Відкрити повне меню?
    .text = У ньому є приховані пункти.
    .no = Ні
    .yes = Так

## Faces

profiles-face = Змінити мою картинку

## A zone's name, and what it teaches

words-the-cellar-d27f16 = Льох
words-the-cellar-c4bdcd = Стрибай у такт і бий, коли щит опущено.

## A zone's name, and what it teaches

words-the-grotto-d29efc = Грот
words-the-grotto-06d345 = Самоцвіти й пружини люблять терплячих.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = Кузня
words-the-forge-3019b7 = Серед пасток ніде стати. Сплануй перебіжку.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = Дзвіниця
words-the-belfry-d01951 = Ланцюги — це фрази. Грай їх до кінця.

## A zone's name, and what it teaches

words-the-throne-f18241 = Трон
words-the-throne-973380 = Усе одразу, у мінливому темпі.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = Льох уночі
words-the-cellar-by-night-dccdb1 = Ступай між долями такту і свінгуй.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = Грот уночі
words-the-grotto-by-night-64adf8 = Три кроки на долю, а світло гасне.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = Кузня вночі
words-the-forge-by-night-80fd01 = Швидкі кроки, а в тиші треба рахувати.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = Дзвіниця вночі
words-the-belfry-by-night-0a795c = Мотиви кульгають, задкують і зсуваються.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = Трон уночі
words-the-throne-by-night-04dc65 = Найскладніші ритми з усіх.

## The level Setting Out

words-setting-out-9263cb = Рушаймо!
words-setting-out-6d0960 = Відчуй пульс. Тут тобі ніщо не зашкодить.
words-setting-out-1523b7 = Збирай самоцвіти! Натискай, коли велика крапка в кільці.
words-setting-out-ff77e3 = Слизнячки м’які. Стрибай по них!
words-setting-out-08974d = Вдар по пудингу чотири рази.
words-setting-out-8abc5a = Деякі самоцвіти то з’являються, то зникають. Зачекай, доки вони засяють.

## The level Shields Up

words-shields-up-1f96a9 = Щити вгору
words-shields-up-0e7f8b = Жовтий затуляється на кожному четвертому кроці. Три стрибки і перерва.
words-shields-up-896b40 = Натискай, коли щит опущено. Можна спокійно зачекати.

## The level On the One

words-on-the-one-3d2221 = На раз
words-on-the-one-dd2ae4 = Фіолетовий відкривається лише на першому кроці з чотирьох. Підійди, зачекай, бий.
words-on-the-one-17d2ce = Цей довго не відкривається. Чекай, чекай, чекай, гоп!

## The level Left, Right

words-left--right-1176b0 = Лівою, правою
words-left--right-194c31 = Солдатики відкриваються на раз і три, кажани — на два й чотири. Зміни ногу.
words-left--right-dcb7e4 = Ці чудовиська роблять так: відкрито, закрито, відкрито, закрито.

## The level Knock, Knock

words-knock--knock-f0cafc = Тук-тук
words-knock--knock-bd9a81 = Послухай стук, а тоді постукай так само.
words-knock--knock-eb0e60 = Він стукає, а потім слухає. Постукай так само.

## The level The Cellarer

words-the-cellarer-972f12 = Ключник
words-the-cellarer-5f7ea8 = Він знає всі способи захисту в льоху і змінює їх після кожного твого удару.
words-the-cellarer-39d324 = Деякі чудовиська змінюються, коли їх удариш.

## The level Glimmer

words-glimmer-4d60af = Блискітки
words-glimmer-1fedc3 = У кожного самоцвіта своя мить. Більшість варта чекання.
words-glimmer-b474e1 = Самоцвіти дають бали. Зачекай, доки вони засяють.
words-glimmer-03d96c = Удариш у щит привида — і в голові запаморочиться.

## The level Leapfrog

words-leapfrog-a2ba83 = Стриб-скок
words-leapfrog-9b61d4 = Пружини перекидають тебе через халепи, а часом і через скарби.
words-leapfrog-284cdb = Стрибай на пружину, коли вона готова, і лети!
words-leapfrog-81f8ee = Пружина може перекинути тебе й через самоцвіти.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = Вальс мухоморів
words-toadstool-waltz-6651fb = Три долі в такті. На раз бий, на два і три кружляй.
words-toadstool-waltz-2063b1 = Рахуй до трьох.

## The level Crab Walk

words-crab-walk-9f5300 = Боком, як краб
words-crab-walk-9487bb = Довго, довго, коротко. Краби рахують: три, три, два.
words-crab-walk-d4668b = Краби відкриваються так: довго, довго, коротко.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Пані Перлина
words-mother-of-pearl-585743 = Королева озерця стереже свої перли трійками і двійками.

## The level Hot Plates

words-hot-plates-7f8e52 = Гарячі плити
words-hot-plates-e3ca3d = Підлога кусається. Переходь, поки вона холодна, і не барися.
words-hot-plates-f91f20 = Пастки можуть поранити. Не зупиняйся на них!

## The level Conveyor

words-conveyor-55c50b = Конвеєр
words-conveyor-191785 = Стрічкою мандрує холодне місце. Стрибай разом із ним і не спиняйся.
words-conveyor-319c0e = Дочекайся слушної миті. А тоді не спиняйся!

## The level Run-Up

words-run-up-5d5efb = З розгону
words-run-up-56a18d = Біля цих вартових ніде безпечно чекати. Сплануй розгін, перш ніж рушити.
words-run-up-3e61ba = Добіжи до чудовиська саме тоді, коли воно відкривається.

## The level Five Against Four

words-five-against-four-3ac575 = П’ять проти чотирьох
words-five-against-four-420879 = Шестерні крутяться на п’ять, тож у кожному такті відкриваються в іншу мить.
words-five-against-four-98549b = Біля колеса рахуй до п’яти. Закрите відкине тебе назад.

## The level The Smith

words-the-smith-406890 = Коваль
words-the-smith-02ccaa = Молот, молот, перерва. Його молотобійці б’ються серед жару, а сам він відкидає тебе назад.

## The level Three Strokes

words-three-strokes-51265c = Бім, бам, бом
words-three-strokes-c246b6 = Дзвін має продзвонити до кінця. Пропустиш удар — він почне спочатку.
words-three-strokes-b6ae16 = Бий у дзвін щоразу, коли він відкривається, інакше він почне спочатку.

## The level Moonlight

words-moonlight-41f756 = Місячне сяйво
words-moonlight-c8c587 = Рахунок на шість: спершу дві трійки, потім три двійки. Місяць грає і так, і так.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Передзвін
words-ringing-the-changes-6d83ff = У кожного дзвонаря свій мотив. Дослухай його до кінця, а тоді повтори.

## The level Seven Stars

words-seven-stars-8d0b59 = Сім зірок
words-seven-stars-df7037 = Сімки й дев’ятки мандрують тактом. Слухай ворога, а не барабан.
words-seven-stars-a74c03 = Зірки рахують: два, два, три.

## The level The Great Bell

words-the-great-bell-c30c51 = Великий Дзвін
words-the-great-bell-572f4a = Він видзвонює чверті, а потім відбиває годину. Не загуби жодного удару.

## The level Quick March

words-quick-march-a3cb68 = Бігом руш!
words-quick-march-2f83fb = Барабан варти прискорюється що вісім тактів.
words-quick-march-847aa1 = Музика стає швидшою. Не відставай!

## The level Stop Time

words-stop-time-ffc368 = Замри!
words-stop-time-8eca05 = Черепи відкриваються двічі, а тоді затамовують подих. Оркестр теж.
words-stop-time-76b5ad = Черепи довго закриті. Зачекай на них.

## The level The Treasury

words-the-treasury-260bda = Королівські скарби
words-the-treasury-721927 = Кожна пружина перекидає через скарб, а кожен скарб має вартового. Вибирай.

## The level The Long Stair

words-the-long-stair-cf2072 = Довгі сходи
words-the-long-stair-8d0216 = На кожному поверсі вежа. Кожен удар скорочує чекання вдвічі, і підйом швидшає.
words-the-long-stair-bda696 = Після кожного твого удару вежа відкривається частіше.

## The level The Usurper

words-the-usurper-6a2c6c = Самозванець
words-the-usurper-1b055e = За старими королями сидить той, хто вкрав по мотиву з кожної зали.
words-the-usurper-c30352 = Вдар короля п’ять разів. Не пропусти своєї черги!

## The level Tiptoe

words-tiptoe-03ac37 = Навшпиньки
words-tiptoe-e819e2 = Ступай між долями такту і нікого не розбуди.

## The level Soft Shoe

words-soft-shoe-263c7e = М’які капці
words-soft-shoe-c4b94d = Шафл: довго, коротко, довго, коротко.

## The level The Bandleader

words-the-bandleader-e7fe7f = Диригент
words-the-bandleader-ef0979 = Чарльстон: один удар на долю, а другий трохи поспішає.

## The level Three Drips

words-three-drips-5b12d7 = Три краплі
words-three-drips-1858c0 = Тріолі: три рівні кроки на кожну долю.

## The level Echo Pool

words-echo-pool-0c34eb = Озерце луни
words-echo-pool-e726e0 = Кожен поклик на ноту довший. Повтори його весь.

## The level The Two Tides

words-the-two-tides-be13c1 = Два припливи
words-the-two-tides-a1b730 = Три проти двох. Зіграй один ритм, потім другий, а тоді обидва.

## The level Iron Horse

words-iron-horse-1bd2f7 = Залізний кінь
words-iron-horse-5313cc = Галоп: два швидкі кроки перед кожною долею.

## The level Cold Furnace

words-cold-furnace-0059c0 = Холодна піч
words-cold-furnace-2524df = Перша доля зникла. Тримай її в голові.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = Водяний молот
words-the-trip-hammer-4c7ee6 = Чотири удари на три долі.

## The level The Limping Clock

words-the-limping-clock-f72f86 = Кульгавий годинник
words-the-limping-clock-2121af = П’ять доль у такті: довго, довго, коротко, коротко.

## The level Looking Glass

words-looking-glass-8890ea = Задзеркалля
words-looking-glass-04ec55 = Зіграй кожен мотив від початку, а потім задом наперед.

## The level The Clockmaker

words-the-clockmaker-f8d028 = Годинникар
words-the-clockmaker-3905a8 = Один мотив, який щоразу звучить на крок пізніше.

## The level Masquerade

words-masquerade-172379 = Маскарад
words-masquerade-f95617 = Візерунок дзвону: сім ударів на дванадцять кроків.

## The level Third Time

words-third-time-bf259d = За третім разом
words-third-time-243215 = Зіграй тричі й закінчи на першій долі.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = Безсонна королева
words-the-sleepless-queen-990b3e = Її колискова стає вдвічі швидшою, а потім ще вдвічі.

## The level Classic

words-classic-bf65e2 = Класика
words-classic-36802e = Коридор із гри To the Beat: дев’ять ворогів, і більше нічого на шляху.

## The level Warm-up

words-warm-up-73dfa2 = Розминка
words-warm-up-10fea2 = Здобудь свою першу зірку.
words-warm-up-e234b0 = Натискай, щоб стрибати по слизнячках!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = диригент
words-enemy-011086 = кажан
words-enemy-a4d24a = жук
words-enemy-f25ae9 = дзвін
words-enemy-2f16cf = синій
words-enemy-9a5bd0 = бос
words-enemy-59368d = ключник
words-enemy-1663d4 = чарльстон
words-enemy-e944d1 = куранти
words-enemy-a70a60 = мушля
words-enemy-95deb1 = годинникар
words-enemy-cdfc0d = шестерня
words-enemy-a4e0b0 = комета
words-enemy-dc27f1 = бондар
words-enemy-513aa2 = краб
words-enemy-0df6ca = цвіркун
words-enemy-54eed4 = луна
words-enemy-788329 = жаринка
words-enemy-5e7688 = світлячок
words-enemy-7bd1fd = привид
words-enemy-db6552 = великий дзвін
words-enemy-7e0a0a = хабанера
words-enemy-4c4b78 = молот
words-enemy-00e66e = ручний дзвоник
words-enemy-0b1343 = година
words-enemy-489ac9 = блазень
words-enemy-64a7e8 = король
words-enemy-148ec9 = солдатик
words-enemy-979b6d = пересмішник
words-enemy-4cb431 = місяць
words-enemy-5547cc = нічний метелик
words-enemy-0147e9 = пані Перлина
words-enemy-ad8588 = тритон
words-enemy-387029 = сова
words-enemy-a241d3 = папуга
words-enemy-bf563f = примара
words-enemy-f1e2d5 = кухарчук
words-enemy-8e3ccc = пудинг
words-enemy-64cc40 = порхавка
words-enemy-5d4b23 = фіолетовий
words-enemy-35c20f = чверть
words-enemy-70ba9e = королева
words-enemy-95bd1c = череп
words-enemy-4ee63f = коваль
words-enemy-34cbb9 = павук
words-enemy-53263f = зірка
words-enemy-73dbba = молотобоєць
words-enemy-a6fbdd = приплив
words-enemy-7f1fd2 = ропуха
words-enemy-bc79de = мухомор
words-enemy-7e9cf7 = вежа
words-enemy-dff897 = малий дзвін
words-enemy-acb443 = тук-тук
words-enemy-f5099b = самозванець
words-enemy-80631f = блудний вогник
words-enemy-dfeab6 = жовтий

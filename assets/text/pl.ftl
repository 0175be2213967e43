### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = pl
language-name = Polski
language-direction = ltr
list-comma = { ", " }
languages-auto = Jak na tym urządzeniu
voice-lacks-own = To urządzenie nie ma polskiego głosu, więc gra nie może mówić. Głos można dodać w ustawieniach urządzenia.
voice-lacks-other = Niektóre słowa nie są czytane: to urządzenie nie ma głosu w ich języku.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Wstecz
ok = OK
cancel = Anuluj
wait = Poczekaj chwilę
read-on = Czytaj dalej
    .press = Naciśnij, aby czytać dalej
scan-step = Naciśnij, aby przejść dalej. Poczekaj, aby wybrać.
scan-resting = Przerwa. Naciśnij, aby wznowić.
stars =
    { $all ->
        [one] { $won } z { $all } gwiazdki
       *[any] { $won } z { $all } gwiazdek
    }
medal-par = Najmniej kroków
medal-gems = Wszystkie klejnoty
medal-perfect = Wszystko idealnie
medal-unguided = Bez przewodnika
spoken-medal = Medal: { $medal }
spoken-figure = { $name }: { $value }

## The title and quitting

title = Beatcrawl
title-play = Graj
quit = Wyjdź z gry
quit-question = Wyjść z gry?
    .text =
        { $unsaved ->
            [0] { "" }
           *[any] Nie wszystko jest jeszcze zapisane. Gra spróbuje jeszcze raz.
        }
    .no = Zostań
    .yes = Wyjdź

## Choosing a level

levels = Poziomy
levels-night = Noc
    .hint = Trudniejsze poziomy, każdy z własnym rytmem.
levels-reading = Szukam twoich poziomów
levels-own = Twoje poziomy
    .about = Poziomy w { $place } i te, które przeciągniesz do okna gry.
    .readme = Poziomy (.ron) i paczki (.zip) z tego folderu pojawiają się na liście „Twoje poziomy”.
levels-endless = Bez końca
    .hint = Trzy serca, artefakty do wyboru i coraz trudniej.
levels-best = rekord { $score }
levels-broken = uszkodzony
level-refused = Nie można otworzyć tego poziomu. Dla autora: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Usuń poziom
levels-remove-question = Usunąć poziom „{ $name }”?
    .text =
        { $browser ->
            [0] Twoje gwiazdki zostaną, a plik będzie odłożony na bok, nie skasowany.
           *[any] Twoje gwiazdki zostaną. Aby odzyskać poziom, otwórz ponownie jego plik lub link.
        }
    .no = Zostaw
    .yes = Usuń
set-kept = Zestaw „{ $name }” jest już na liście „Twoje poziomy”.

## Making a level by playing

make = Zrób poziom
    .hint = Naciskaj do muzyki, a twój rytm zmieni się we wrogów.
    .text = Wybierz muzykę.
make-how = Naciskaj w takim rytmie, jaki lubisz, i czasem rób przerwy. Kiedy skończysz, przestań naciskać.
make-done = Czy to twój poziom?
    .text =
        { $count ->
            [one] Z twojego naciśnięcia powstanie { $count } wróg.
           *[any] Z twoich naciśnięć powstanie { $count } wrogów.
        }
    .yes = Tak, zachowaj
make-nothing = Żadne naciśnięcie nie trafiło w puls
    .text = Każde naciśnięcie zgodne z pulsem zmienia się we wroga. Naciskaj do muzyki, gdy znacznik dociera do celu.
make-naming = Wybierz nazwę
make-name-blue = Galop glutka
make-name-bat = Boogie nietoperza
make-name-ghost = Walczyk duszka
make-name-crab = Krakowiak kraba
make-name-star = Harce gwiazdki
make-name-toadstool = Marsz muchomora
make-share = Podziel się
    .hint =
        { $song ->
            [0] Zapisuje plik, który możesz komuś dać. Jest w nim twoje imię.
           *[any] Zapisuje plik, który możesz komuś dać. Jest w nim twoje imię i piosenka.
        }

## In a level

level-opening = Otwieram: { $name }
level-by = Autorstwo: { $author }
level-start = Naciśnij, aby zacząć
level-watch = Naciśnij, aby obejrzeć
level-carry-on = Graj dalej
level-room = komnata { $room }
level-again = Zacznij od nowa
level-again-question = Zacząć od nowa?
    .text = Stracisz swoje miejsce w komnacie { $room }.
    .no = Zachowaj miejsce
level-leave = Wyjdź z poziomu
level-pausing = Zaraz pauza
level-reloaded = Wczytano ponownie.
level-no-bot = Bot nie umie tego zagrać: { $why }
level-hearts =
    { $left ->
        [one] Ostatnie serce
        [few] Zostały { $left } serca
       *[many] Zostało { $left } serc
    }
news-vault = Skarbiec. { vault-aim }. Naciśnij, aby zaserwować
news-vault-untimed = Skarbiec. Naciśnij, aby zaserwować
news-ball-lost = Piłka uciekła
news-ball-lost-serve = Piłka uciekła. Naciśnij, aby zaserwować
news-vault-cleared = Droga otwarta. Premia: { $points }
news-vault-skipped = Skarbiec pominięty
pause = Pauza
pause-score = Twój wynik do tej pory: { $score }. Zachowasz go, jeśli wyjdziesz.
pause-skip-vault = Pomiń skarbiec
    .hint = Stracisz tylko premię za niego.

## Results

results-cleared = { $name }: ukończono
results-no-hearts = Serca się skończyły
results-replay-over = Koniec powtórki
results-solving = Liczę twoje medale
results-stop = Przestań naciskać, aby przejść dalej.
results-new-best = Nowy rekord przy tych ustawieniach!
results-best = Twój rekord przy tych ustawieniach: { $score }.
results-earlier-settings = Tak było przez większość tej rozgrywki.
results-next = Następny poziom
results-play = Zagraj jeszcze raz
results-watch = Obejrzyj jeszcze raz
results-practise = Poćwicz
    .hint = Odcinek, na którym było najtrudniej. Nie zmienia twoich gwiazdek ani wyników.
results-practice = Trening
results-suggestion = Zobacz propozycję

## Help

help = Pomoc
topic-playing = Jak grać
    .text = Naciśnij zgodnie z pulsem muzyki, aby skoczyć o jedną komnatę. Wrogowie podnoszą i opuszczają tarcze według wzoru. Atakuj, gdy tarcza jest opuszczona. Czekanie zabiera kilka punktów, ale nigdy nie zabiera gwiazdek. Nikt tu nie ginie.
topic-hazards = Pułapki, klejnoty i sprężyny
    .text = Pułapka rani, jeśli na niej stoisz, gdy się włącza, więc zaplanuj całe przejście. Aby wziąć klejnot lub użyć sprężyny, wskocz tam na otwartym kroku.
topic-guide = Przewodnik
    .text = Przewodnik to duża kropka i dzwonek. Gdy przestaje pomagać, kieruj się wzorami: wrogowie, pułapki, klejnoty i sprężyny pokazują i śpiewają swoje otwarte kroki. Możesz włączyć go na stałe: Ustawienia, Tempo i czas, Przewodnik.
topic-memory = Zawołania, ciemność i cisza
    .text = Niektórzy wrogowie śpiewają zawołanie. Powtórz je, gdy tarcza opadnie. Zanim wejdziesz w ciemność, naucz się wzorów i miej je w głowie. W ciszy muzyka milknie, więc samodzielnie trzymaj puls.
topic-vaults = Skarbce
    .text = Rozbij mur, aby iść dalej. Naciskaj, gdy piłka ląduje. Jeśli naciśniesz trochę wcześniej, poleci w lewo, a jeśli później, w prawo. Gdy piłka ucieknie, tracisz tylko punkt premii. Skarbiec można pominąć w menu pauzy.
topic-ear = Gra ze słuchu
    .text = Słuchaj tuż przed każdym krokiem: jasny dzwonek znaczy „naciśnij”, a głuchy stuk znaczy „czekaj”. Ciche piknięcie znaczy, że droga jest wolna. Robi się wyższe, gdy coś się zbliża.
topic-pausing = Pauza
    .text = Przestań naciskać. Po odliczaniu otworzy się menu pauzy, a to czekanie nic nie kosztuje. Escape włącza pauzę od razu.
topic-helpers = Dla opiekunów
    .text = { help-helpers-key }
sounds = Dźwięki
    .entry = Posłuchaj dźwięków
    .text = Wybierz dźwięk, aby go usłyszeć.
sound-opening = Naciśnij na następnym kroku
sound-shut = Czekaj
sound-path = Droga wolna
sound-facing = Coś stoi na drodze
sound-open-trap = Pułapka jest bezpieczna
sound-open-gem = Klejnot błyszczy
sound-open-spring = Sprężyna jest gotowa
sound-dark-ahead = Przed tobą ciemność
sound-hop = Skok
sound-strike = Atak
sound-bounce = Odbicie od tarczy
sound-early = Za wcześnie
sound-late = Za późno
sound-trap = Pułapka
sound-gem = Klejnot
sound-brick = Cegła pęka po lewej
sound-lost = Piłka uciekła

## Fitting and the switch test

fit = Dopasuj grę do mnie
    .hint = Minuta lub dwie naciskania, i gra znajdzie dobre dla ciebie ustawienia.
    .start = Zacznij
    .stop = Przerwij dopasowanie
    .done =
        { $presses ->
            [0] To już koniec.
           *[any] Brawo! Możesz już przestać.
        }
fit-no-press = Nie wykryto naciśnięcia
    .text = Dlatego nic nie udało się zmierzyć. Spróbuj jeszcze raz i naciskaj, gdy światło lub znacznik da znak. „Sprawdź mój przełącznik” w Ustawieniach pokaże, czy naciśnięcia docierają do gry.
proposal = Dobra robota!
    .nothing = Gra już do ciebie pasuje.
    .yes = Tak, poproszę
    .no = Nie, dziękuję
proposal-change = { $setting } z „{ $old }” na „{ $new }”
switch-test = Test przełącznika
    .entry = Sprawdź mój przełącznik
    .hint = Pokazuje, co wysyła przełącznik i co zatrzymują filtry.
    .text = Naciskaj, jak chcesz. Aby otworzyć menu, przestań naciskać.
    .countdown = Menu za { $seconds } s
    .again = Sprawdzaj dalej
    .line = { $name }, { $ms } ms: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = czeka
    .counted = zaliczone
    .ignored = pominięte, { $why }

## Profiles

who = Kto gra?
    .new = Ktoś nowy
profiles = Profile
    .text = Ten profil to { $name }.
    .new = Nowy profil
    .choose-name = Wybierz imię
    .remove = Usuń ten profil
    .bring-back = Przywróć profil
    .brought-back = Profil { $name } wrócił.
profiles-remove-question = Usunąć profil { $name }?
    .text = Zostanie odłożony na bok i będzie można go przywrócić.
    .no = Zostaw
    .yes = Usuń
profiles-are-you = Czy ty to { $name }?
    .text = W tym profilu menu obsługuje się inaczej. Otworzy się tylko wtedy, gdy wybierzesz „Tak”.
    .no = Nie
    .yes = Tak
    .lapse = Nie otwarto profilu { $name }.
profile-first-name = Gracz
profile-names = Lis, Wydra, Panda, Tygrys, Rudzik, Delfin, Koala, Borsuk, Pingwin, Zebra, Jeżyk, Lama
profile-unreadable = Nie udało się odczytać twojego profilu: { $why }. Pozostaje bez zmian.
profile-from-copy = Twój profil był uszkodzony, więc wczytano jego ostatnią dobrą kopię.
profile-lost = Twój profil był uszkodzony i nie ma dobrej kopii, więc zaczyna się od nowa.
profile-damage-kept = Uszkodzone dane zachowano w folderze „{ $folder }”.
profile-newer = Twój profil pochodzi z nowszej wersji Beatcrawl. Pozostaje bez zmian, a to, co zrobisz tutaj, zapisze się obok niego.
profile-bad-setting = Zapisane ustawienie wróciło do wartości domyślnej: { $why }.
carry-file = Zapisz jako plik
    .hint = Aby przywrócić profil, przeciągnij plik do gry.
    .title = Profil
carry-bookmark = Zapisz jako zakładkę
    .hint = Zakładka przywraca twoje ustawienia i gwiazdki.
    .title = Dodaj teraz tę stronę do zakładek
    .text = Dopóki nie naciśniesz, adres strony zawiera twoje dzisiejsze ustawienia i gwiazdki. Każdy, komu dasz ten adres, może je odczytać.
    .page-title = Beatcrawl: { $name }
restore-done = Przywrócono profil { $name }.
restore-renamed = Przywrócono jako { $name }. Profil { $other }, który już tu był, pozostaje bez zmian.
restore-same = Profil { $name } już tu jest i ma te same ustawienia.
restore-question = Przywrócić ustawienia profilu { $name }?
    .text = Zmieniły się od czasu zrobienia tej kopii. Przywrócenie zmieni: { $changes }. Gwiazdki zostaną.
    .no = Zostaw bez zmian
    .yes = Przywróć

## Replays, reports and files

records-kept = Zapisane rozgrywki profilu { $name }: { $count }. Nigdy nie opuszczają tego urządzenia.
records-report = Zapisz raport
    .hint = Strona o twoim wyczuciu czasu, do wydrukowania lub udostępnienia.
    .title = Raport
records-last = Zapisz ostatnią powtórkę
    .title = Powtórka
records-all = Zapisz wszystkie powtórki
    .hint = W jednym pliku zip.
    .title = Powtórki
records-none = Nie ma jeszcze danych do raportu. Najpierw rozegraj jakiś poziom.
records-delete = Usuń moje powtórki
records-delete-question = Usunąć twoje powtórki?
    .text = Gwiazdki i rekordy zostaną.
    .no = Zostaw
    .yes = Usuń
saved-as = Zapisano jako { $place }
place-browser = tej przeglądarce
place-downloads = { $name } (w folderze Pobrane)
save-failed = Gra nie może zapisywać w { $place }: { $why }.
save-no-room = brakuje miejsca
save-blocked = tam, gdzie powinien być folder, jest plik
save-forbidden = nie ma tam prawa zapisu
save-later = { $error } Możesz grać dalej, a gra będzie ponawiać próby.
save-caught-up = Wszystko jest już zapisane.
arrival-kept = „{ $name }” jest już na liście „Twoje poziomy”.
arrival-revised = „{ $name }” zastępuje swoją wcześniejszą wersję na liście „Twoje poziomy”.
arrival-refused = Nie można otworzyć { $file }: { $why }
file-newer = plik pochodzi z nowszej wersji Beatcrawl (format { $version }); zaktualizuj grę, aby go otworzyć
arrival-bad-bookmark = Profil w tym linku jest ucięty lub uszkodzony.
link-bad-preset = nie ma trybu „{ $name }”; spróbuj classic, standard, relaxed, unhurried lub untimed
link-bad-settings = Nie użyto ustawień z linku: { $why }.

## The sound device

device-none = Brak urządzenia audio: gra toczy się bez dźwięku.
device-lost = Urządzenie audio zniknęło. Możesz na nie poczekać albo grać dalej bez dźwięku.
device-back = Dźwięk wrócił.
device-stalled = Komputer się zaciął, więc gra włączyła pauzę.

## Settings

settings = Ustawienia
settings-group-timing = Tempo i czas
settings-group-switch = Przełącznik
settings-group-menus = Menu
settings-group-sound = Dźwięk
settings-group-picture = Obraz
settings-group-records = Powtórki i raporty
settings-clash = { $setting }: na razie { $value }, bo krótszy czas nie działałby z ustawieniami twojego przełącznika.
settings-no-value = `{ $name }` nie ma wartości; napisz NAZWA=WARTOŚĆ
settings-unknown = nie ma ustawienia `{ $name }`; najbardziej podobne to `{ $nearest }`
settings-bad-value = `{ $name }` nie może mieć wartości `{ $value }`; dozwolone: { $allowed }
settings-takes-toggle = true lub false
settings-takes-number = od { $least } do { $most }
settings-takes-whole = liczba całkowita od { $least } do { $most }
trial-question = Czy tak ci pasuje?
    .text = Jeśli nie zachowasz zmiany, poprzednie ustawienie wróci samo.
    .no = Cofnij
    .yes = Zachowaj
    .lapse = Wróciło poprzednie ustawienie.
trial-countdown = Powrót za { $seconds } s
presets = Tryb gry
    .hint = Jak szybko i dokładnie trzeba naciskać.
    .own = własny
    .keep = Zostaw mój własny
preset-classic = klasyczny
    .help = Naciśnięcie na każde uderzenie pulsu i wąskie okno.
preset-standard = standardowy
    .help = Naciśnięcie na każde uderzenie pulsu.
preset-relaxed = spokojny
    .help = Około sekundy między naciśnięciami i szerokie okno.
preset-unhurried = niespieszny
    .help = Około dwóch sekund między naciśnięciami i żadnych chybień.
preset-untimed = dowolne tempo
    .help = Naciskaj, kiedy chcesz.
values-lower = Niższe wartości
values-higher = Wyższe wartości
values-as-now = jak teraz
value-on = włączono
value-off = wyłączono
value-auto = auto
value-step = krokowe
value-direct = bezpośrednie
value-plain = podstawowy
value-full = pełny
value-simple = prosty
value-fading = zanikający
value-yellow = żółty
value-red = czerwony
value-green = zielony
value-blue = niebieski
value-pink = różowy
value-white = biały
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }%
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } kl./s
setting-window = Okno czasu
    .help = Jak daleko od kroku może wypaść naciśnięcie, by wciąż było trafieniem.
setting-min_step_ms = Najkrótszy krok
    .help = Najmniejszy odstęp między krokami. Muzyka zachowuje swoje tempo.
setting-speed = Szybkość
    .help = Tempo w procentach zwykłego tempa poziomu.
setting-auto_walk = Automatyczny marsz
    .help = Przenosi cię przez puste komnaty.
setting-untimed = Dowolne tempo
    .help = Naciśnięcie w dowolnej chwili przenosi cię bezpiecznie do następnego miejsca odpoczynku.
setting-guide = Przewodnik
    .help = Pełny: tor i dzwonek mówią, kiedy nacisnąć. Zanikający: tylko przy pierwszej rzeczy danego rodzaju oraz gdy się mylisz lub czekasz. Wyłączono: kieruj się wzorami.
setting-offset_ms = Twoje przesunięcie
    .help = Z jakim opóźnieniem docierają twoje naciśnięcia. Mierzy je dopasowanie.
setting-bounce_ms = Filtr drgań styków
    .help = Załączenie w tym czasie od ostatniego ruchu przełącznika należy do tego samego naciśnięcia.
setting-acceptance_ms = Czas akceptacji
    .help = Krótsze załączenie jest pomijane. Za moment naciśnięcia nadal uznaje się pierwszy kontakt.
setting-cooldown_ms = Ignorowanie powtórzeń
    .help = Naciśnięcia w tym czasie od poprzedniego są pomijane.
setting-act_on_release = Aktywacja po zwolnieniu
    .help = Naciśnięcie liczy się w chwili puszczenia przełącznika.
setting-pause_after_s = Pauza po
    .help = Nie naciskaj przez ten czas, aby włączyć pauzę. Wzór przed tobą zawsze zdąży zagrać dwa razy.
setting-hold_to_pause_ms = Pauza po przytrzymaniu
    .help = Przytrzymanie przełącznika przez ten czas włącza pauzę. Zero wyłącza tę funkcję.
setting-system_keys = Klawisze systemowe
    .help = Control, Alt, Super, klawisze multimedialne i klawisze czytnika ekranu też działają jak przełącznik.
setting-menus = Sterowanie menu
    .help = Auto: naciśnięcie wybiera. Krokowe: naciśnięcie przesuwa, a czekanie wybiera. Bezpośrednie: strzałki, wskaźnik lub pad. Dwa przełączniki: jeden przesuwa, drugi wybiera.
setting-scan_ms = Czas skanowania
    .help = Jak długo pozycja menu jest podświetlona.
setting-first_item_ms = Opóźnienie pierwszej pozycji
    .help = O ile dłużej podświetlona jest pierwsza pozycja menu.
setting-scan_loops = Liczba cykli skanowania
    .help = Po tylu cyklach skanowanie zatrzymuje się i czeka na naciśnięcie. Przy zerze trwa bez końca.
setting-language = Język
    .help = Język tekstów i głosu. Auto wybiera język urządzenia.
setting-music_volume = Głośność muzyki
    .help = Puls i muzyka.
setting-cue_volume = Głośność sygnałów
    .help = Wrogowie, odliczanie i skanowanie menu.
setting-effects_volume = Głośność efektów
    .help = Odpowiedzi na naciśnięcie.
setting-speech = Mowa
    .help = Czyta na głos menu, tabliczki i wyniki.
setting-speech_rate = Tempo mowy
    .help = Jak szybko mówi głos.
setting-speech_volume = Głośność mowy
    .help = Jak głośno mówi głos.
setting-mono = Mono
    .help = Ten sam dźwięk w obu uszach.
setting-device_delay_ms = Opóźnienie słuchawek
    .help = Opóźnienie, którego urządzenie audio nie zgłasza, jak w słuchawkach bezprzewodowych.
setting-view = Widok
    .help = Widok prosty to czarne tło, a na nim tylko postać, najbliższa rzecz i znacznik.
setting-focus_colour = Kolor wyróżnienia
    .help = Jedyny kolor ważnych rzeczy w prostym widoku.
setting-text_size = Rozmiar tekstu
    .help = Rozmiar wszystkich napisów.
setting-marker_size = Rozmiar znacznika
    .help = Rozmiar znacznika, który wędruje do każdego kroku.
setting-high_contrast = Wysoki kontrast
    .help = Jasne kształty i tekst na czarnym tle.
setting-reduced_motion = Mniej ruchu
    .help = Wyłącza wstrząsy, paralaksę i cząsteczki.
setting-fullscreen = Pełny ekran
    .help = Gra zajmuje cały ekran.
setting-graphics = Tryb grafiki
    .help = Podstawowy rysuje się szybciej. Auto wybiera go, gdy nie ma karty graficznej.
setting-max_fps = Limit klatek
    .help = Największa liczba klatek na sekundę.
setting-keep_replays = Zachowuj powtórki
    .help = Zachowuje każdą rozgrywkę na tym urządzeniu, do raportów i do wznawiania nieukończonych poziomów.

## Your music

music = Twoja muzyka
    .hint = Każda twoja piosenka może stać się poziomem.
    .text =
        { $browser ->
            [0] Aby dodać piosenkę, przeciągnij ją do okna gry.
           *[any] Aby dodać piosenkę, przeciągnij ją tutaj lub otwórz na stronie startowej.
        }
music-browse = Przeglądaj folder z muzyką
    .hint = Piosenki w { $place }.
    .title = Folder z muzyką
music-finding = Szukam twoich piosenek
music-none = Nie ma piosenek w { $place }.
music-by-artist = Według wykonawcy
music-by-folder = Według folderu
music-no-artist = Nieznany wykonawca
music-count =
    { $count ->
        [one] { $count } piosenka
        [few] { $count } piosenki
       *[many] { $count } piosenek
    }
music-listening = Robię poziom z piosenki „{ $name }”
music-gone = Plik piosenki został przeniesiony lub usunięty. Znajdź go w folderze z muzyką lub przeciągnij do okna gry, a gwiazdki wrócą.
music-unreadable = Nie można odczytać pliku piosenki: { $why }.
music-kept =
    { $count ->
        [one] „{ $name }” jest już na liście „Twoja muzyka”.
        [few] { $count } piosenki są już na liście „Twoja muzyka”.
       *[many] { $count } piosenek jest już na liście „Twoja muzyka”.
    }
music-remove = Usuń z listy
music-remove-question = Usunąć „{ $name }” z listy?
    .text = Twoje gwiazdki zostaną i twój plik też.
    .no = Zostaw
    .yes = Usuń z listy
difficulty-easy = Łatwy
    .hint = Łatwi wrogowie, daleko od siebie.
difficulty-medium = Średni
    .hint = Więcej wrogów i trochę pułapek.
difficulty-hard = Trudny
    .hint = Długie wzory, jeden za drugim.

## Fitting in rounds

fit-round = Zabawa w naciskanie
    .hint = Jest krótka i pomaga dopasować grę do ciebie.
    .later = Nie teraz

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Będziesz mieć jedną sekundę na każde naciśnięcie.
        [few] Będziesz mieć { $seconds } sekundy na każde naciśnięcie.
        [many] Będziesz mieć { $seconds } sekund na każde naciśnięcie.
       *[other] Będziesz mieć { $seconds } sekundy na każde naciśnięcie.
    }
proposal-room = Trochę za wcześnie lub za późno? Nic nie szkodzi.
proposal-timing = Gra dostosuje się do twojego rytmu.
proposal-filters = Przypadkowe stuknięcia nie będą się liczyć.
proposal-menus = Menu będzie czekać dłużej.
proposal-exact = Dokładne ustawienia
    .hint = Dla opiekuna: co zmierzono i co by się zmieniło.
    .text = Propozycja: { $changes }.
    .paces = Kroki wypadają na uderzenia pulsu muzyki, więc we wbudowanych poziomach dzieli je od { $least } do { $most } s.

## Demonstrations

demonstration = Popatrz
    .spoken = Popatrz i posłuchaj.
    .skip = Naciśnij, aby pominąć
demonstrations = Pokaż mi jak
idea-lane = Kiedy nacisnąć
    .words = Naciśnij, gdy duża kropka jest w kółku.
idea-walking = Idę bez naciskania
    .words = Idziesz bez naciskania. Naciśnij, aby zaatakować.
idea-patterns = Kiedy czekać
    .words = Krzyżyk lub stuk znaczy „czekaj”. Kropka lub dzwonek znaczy „idź”.
idea-alone = Bez przewodnika
    .words = Nie ma kropki ani dzwonka? Naciśnij, gdy wróg śpiewa i ma opuszczoną tarczę.
idea-calls = Zawołanie i odpowiedź
    .words = Najpierw wróg śpiewa. Potem ty naciskasz w tym samym rytmie.
idea-dark = W ciemności
    .words = Naucz się wzoru, póki jest jasno. W ciemności trwa on dalej.
idea-hush = Gdy muzyka milknie
    .words = Puls trwa dalej. Miej go w głowie.
idea-offbeats = Między uderzeniami
    .words = Niektóre kroki wypadają między uderzeniami pulsu.
idea-aiming = Celowanie piłką
    .words = Naciśnij wcześniej, a poleci w lewo. Naciśnij później, a poleci w prawo.

## The figures behind a result

figures = Moje liczby
score-steps =
    Poziom daje { $budget ->
        [one] { $budget } punkt
        [few] { $budget } punkty
       *[many] { $budget } punktów
    }, a każdy krok muzyki zabiera jeden. Kroków było: { $steps }.
score-bonus = Punkty za klejnoty i skarbce: { $points }.
score-damage = Punkty stracone przez obrażenia: { $points }.
score-share = Zostaje ci taka część punktów, jaką stanowią celne naciśnięcia: { $hits } z { $presses }.
score-stars = Czekanie nigdy nie kosztuje gwiazdki.
score-endless = Twój wynik to numer osiągniętej komnaty.
score-unfinished = Wynik jest tylko za ukończony poziom.
score-preset = Ten wynik liczy się do twojego rekordu w tym trybie gry: { $preset }.
score-settings = Ten wynik liczy się do twojego rekordu przy ustawieniach: { $settings }.
score-setting = { $setting } { $value }

## The first launch

welcome = Witaj! Od czego zaczniemy?
    .text = Twoim przełącznikiem jest dowolny klawisz, przycisk lub dotyk. Naciśnij, gdy podświetli się odpowiedź, która pasuje do osoby grającej.
welcome-menus = Umie wybierać z menu
    .hint = Poziomy, które na ciebie czekają, w dowolnym tempie.
welcome-rhythm = Może już grać w rytmie
    .hint = Trzy naciśnięcia, by dopasować grę do ciebie, a potem krótki poziom.
welcome-direct = Używa strzałek, wskaźnika lub pada
    .hint = Dla osób, które nie potrzebują skanowania.
welcome-new = Dopiero poznaje przełącznik
    .hint = Pierwsze kroki: naciśnięcie włącza muzykę. Nie da się pomylić.

## The activities

first-steps = Pierwsze kroki
    .hint = Dla kogoś, kto dopiero poznaje przełącznik.
activity-music = Włącz muzykę
    .hint = Mój przełącznik coś robi.
    .start = Naciśnij, a zagra muzyka.
activity-build = Zbierz zespół
    .hint = Jeszcze raz, i więcej.
    .start = Naciśnij, aby rozbić mur.
activity-wait = Zaczekaj
    .hint = Teraz, jeszcze nie.
    .start = Czekaj. Naciśnij, gdy ktoś przyjdzie.
activity-choose = Wybierz
    .hint = To, a nie tamto.
    .start = Wybierz swoją muzykę.
activity-piece-cellar = Niebieski glutek
activity-piece-grotto = Różowy grzybek
activity-piece-forge = Pomarańczowy płomyk
activity-piece-belfry = Zielony duszek
activity-piece-throne = Złota korona
activity-blank = Nic
activity-prompt = Naciśnij, kiedy zechcesz.
activity-more = Jeszcze?
activity-again = Jeszcze raz
activity-else = Coś innego
activity-no-song = Nie można odtworzyć „{ $name }”, więc zagra nasza muzyka. { $why }

## A sitting

sitting = Zajęcia
    .hint = To, co zaplanował opiekun, jedno po drugim.
sitting-next = Dalej: { $name }
sitting-over = To już wszystko!
sitting-level-gone = Tego poziomu już tu nie ma.
lineup = Plan zajęć
    .text =
        { $count ->
            [0] W planie jeszcze nic nie ma.
           *[any] W tej kolejności: { $names }.
        }
lineup-add = Dodaj
lineup-remove = Usuń: { $name }

## For helpers

helpers = Dla opiekunów
    .hint = Własna piosenka i obrazek osoby grającej, czas nagrody i blokada.
favourite-song = Piosenka
    .text = Nagrodą może być każda piosenka z listy „Twoja muzyka”.
    .none = Nasza muzyka
picture = Obrazek
    .own = Własny
    .hint =
        { $browser ->
            [0] Przeciągnij obrazek PNG lub JPEG do tego okna.
           *[any] Przeciągnij obrazek PNG lub JPEG na tę stronę albo go otwórz.
        }
picture-unreadable = Nie można odczytać tego obrazka. Zapisz go jako plik PNG lub JPEG. ({ $why })
picture-question = Użyć tego obrazka w Pierwszych krokach?
    .text = Będzie nagrodą w profilu { $name }. Kopia zostanie na tym urządzeniu.
    .no = Nie
    .yes = Użyj
picture-remove = Przestać używać tego obrazka?
    .text = Nasza kopia zostanie usunięta. Twój plik pozostanie nietknięty.
    .no = Zostaw
    .yes = Usuń
lock-check = Aby włączyć blokadę, pokaż, że umiesz z niej wyjść. Naciśnij teraz Escape albo przytrzymaj dwa przeciwległe rogi ekranu przez dwie sekundy.
    .no = Nie włączaj
    .done = Blokada jest włączona. Z zabawy wychodzi się w ten sam sposób.
lock-untried = Blokada wyjścia jest włączona. Aby wyjść, naciśnij Escape, przytrzymaj dwa przeciwległe rogi ekranu albo nic nie naciskaj przez { $minutes ->
        [one] minutę
        [few] { $minutes } minuty
       *[many] { $minutes } minut
    }.
    .lifted = Blokada wyjścia jest wyłączona, bo nikt nie pokazał, że umie z niej tutaj wyjść.
settings-group-firststeps = Pierwsze kroki
setting-reward_s = Czas nagrody
    .help = Jak długo gra muzyka w zabawie. Kończy się na najbliższym uderzeniu pulsu.
setting-choices = Obrazki do wyboru
    .help = Ile obrazków pokazuje zabawa „Wybierz”.
setting-blank_choice = Pusty obrazek
    .help = Jeden obrazek w zabawie „Wybierz” jest pusty i cichy, co pokazuje, czy wybór jest celowy.
setting-sitting_min = Czas zajęć
    .help = Ile minut trwa łącznie cały plan zajęć.
setting-opens_with = Na początek
    .help = Od czego zaczyna ten profil.
setting-helper_lock = Blokada wyjścia
    .help = Zabawa trwa bez menu. Wyjść można tylko klawiszem Escape lub przytrzymując dwa przeciwległe rogi.
unit-minutes = { $number } min
value-menus = menu
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = zajęcia

## The report

report-section-activities = Pierwsze kroki
report-activities = Każdy wiersz to jedne zajęcia. Czas do naciśnięcia to mediana czasu od końca nagrody lub od pojawienia się stworka do następnego naciśnięcia. U osoby naciskającej losowo na czas nagrody lub czekania przypadłby mniej więcej taki odsetek naciśnięć, jaki podaje kolumna „Losowo”.
report-choices = Dokonane wybory
report-column-lasted = Minuty
report-column-a-minute = Naciśnięcia na minutę
report-column-answer = Czas do naciśnięcia
report-column-idle = Naciśnięcia podczas nagrody lub czekania
report-column-chance = Losowo
report-column-prompts = Podpowiedzi
report-column-chosen = Wybór
report-column-chosen-times = Ile razy
report-column-lit-first = W tym jako pierwszy podświetlony
report-stay = „{ $activity }”: dane nie wskazują jeszcze na kolejny etap. Oznaki muszą wystąpić na { $sittings } kolejnych zajęciach; więcej może powiedzieć obserwowanie osoby grającej.
report-rung-music = „{ activity-music }”: na ostatnich { $sittings } zajęciach naciśnięcia następowały wkrótce po ucichnięciu muzyki, a rzadko w jej trakcie. To typowa oznaka rozumienia związku przyczyny i skutku, choć nie dowód. Warto spróbować zabawy „{ activity-build }”.
report-rung-build = „{ activity-build }”: na ostatnich { $sittings } zajęciach naciśnięcia następowały wkrótce po końcu każdej części, przy niewielu podpowiedziach. Warto spróbować zabawy „{ activity-wait }”.
report-rung-wait = „{ activity-wait }”: na ostatnich { $sittings } zajęciach naciśnięcia następowały wkrótce po pojawieniu się stworka, a w innych chwilach znacznie rzadziej, niż wynikałoby z przypadku. Warto spróbować zabawy „{ activity-choose }”.
report-rung-choose = „{ activity-choose }”: na ostatnich { $sittings } zajęciach pusty obrazek był wybierany znacznie rzadziej, niż wynikałoby z przypadku, więc wybory wyglądają na celowe. Warto spróbować poziomów w trybie „Dowolne tempo”.

## Play together

together = Grajcie razem
    .hint = Dwie osoby, każda ze swoim przełącznikiem, na jednym poziomie.
together-who = Kto z tobą zagra?
together-side =
    { $right ->
        [1] { $name } jest po prawej.
       *[any] { $name } jest po lewej.
    }
together-claim = { $name }, naciśnij swój przełącznik
    .taken = Tego używa już { $name }. Naciśnij inny albo dotknij drugiej połowy ekranu.
    .lapse = Do wspólnej gry potrzeba dwóch przełączników, a nie było słychać obu.
together-lobby = { $left } i { $right }
    .leave = Zakończ wspólną grę
together-again = Obie osoby stracą swoje miejsca.
together-cheers = { $name } kibicuje!
together-finished = { $name } jest już na mecie. Naciskaj, aby kibicować!
together-finale = Udało się wam razem!
together-stars = { $name }: { $stars }
together-another = Inny poziom
together-figures = Liczby: { $name }
together-settings = Czyje ustawienia?
    .text = Po zmianie szybkości, długości kroku lub okna obie osoby zaczynają poziom od nowa.

## Figures on pages

figure-star-finish = Meta
figure-star-unhurt = Bez obrażeń
figure-star-hits = 90% trafień
figure-soon = wcześnie
figure-late = późno
figure-counted = zaliczone
figure-filtered = odrzucone
figure-progress = { $percent }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = seria
gauge-room = komnata { $room }
gauge-bonus = Premia { $points }
gauge-wide = Duża paletka { $count }
gauge-slow = Powolna piłka { $count }
gauge-multi = Więcej piłek { $count }

## Words during play

vault-aim = Naciśnij wcześniej, by celować w lewo, a później – w prawo
banner-pausing = Pauza za { $seconds }
banner-serve = naciśnij i serwuj
banner-perfect = idealnie
banner-good = dobrze
banner-too-soon = za wcześnie
banner-too-late = za późno
banner-blocked = blok
banner-ouch = auć
banner-chain-broken = łańcuch zerwany
banner-ball-lost = piłka uciekła
banner-vault = skarbiec +{ $points }
banner-gem = klejnot +{ $points }
banner-counting-in = odliczanie
banner-window-used = krok już użyty
banner-stunned = ogłuszenie
banner-carried = gra cię niesie
banner-excused = dźwięk się zaciął
banner-answer-missed = czekaj na zawołanie
call-theirs = Słuchaj
call-yours = Twoja kolej
dark-remember = Zapamiętaj

## Keys and buttons, as the switch test names them

control-character = Klawisz { $character }
control-named = { $name }
control-unknown = Klawisz
control-space = Spacja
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
control-up = Strzałka w górę
control-down = Strzałka w dół
control-left = Strzałka w lewo
control-right = Strzałka w prawo
control-left-button = Lewy przycisk
control-right-button = Prawy przycisk
control-middle-button = Środkowy przycisk
control-other-button = Przycisk myszy
control-touch = Dotyk
control-pad = Przycisk pada

## The desktop

help-helpers-key =
    Przytrzymaj { $system ->
        [macos] Option
       *[other] Control
    }, aby obsługiwać dowolne menu strzałkami i klawiszem Enter lub wskaźnikiem. Escape cofa.
device-unreadable =
    To konto nie ma prawa odczytu interfejsu przełączników „{ $name }”. Aby je nadać, uruchom w terminalu „sudo usermod -aG input $USER”, a potem wyloguj się i zaloguj ponownie.
device-awake = Ktoś gra

## The lane

lane-soon = wcześnie
lane-late = późno

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Duża paletka
power-slow = Powolna piłka
power-multi = Więcej piłek

## Calendars

calendar-level = Twój tydzień
    .description = Każda cegła to wydarzenie. Rozbij je wszystkie!
calendar-untitled = Bez tytułu
calendar-day =
    { $weekday ->
        [1] pon.
        [2] wt.
        [3] śr.
        [4] czw.
        [5] pt.
        [6] sob.
       *[7] niedz.
    } { $day }
calendar-when = { $day }, { $time }
decline = Odrzuć spotkania
    .hint = Zapisz odmowy udziału w rozbitych spotkaniach.
decline-owner = Który adres jest twój?
decline-question = Odrzucić te spotkania?
    .text = Gra zapisze odpowiedź na każde z nich, a ty możesz je wysłać. Sama niczego nie wysyła.
    .no = Nie, zostaw je
    .yes =
        { $count ->
            [one] Tak, zapisz odpowiedź
           *[any] Tak, zapisz { $count } odpowiedzi
        }
decline-meeting = { $when }: { $title }, organizuje { $organiser }
decline-pick = Wybierz, które
    .meeting = { $when }: { $title }
    .declined = Odrzuć
    .kept = Zostaw
decline-saved = Zapisano w { $place }. Wyślij każdy plik organizatorowi podanemu w jego nazwie.

## Headlines

feed-level = Wiadomości
    .description = Złap piłkę, aby usłyszeć nagłówek. Potem naciśnij, aby znów posłać ją w górę.
feed-read = Przeczytane nagłówki
    .save = Zapisz listę

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = plik jest większy niż { $mib } MiB; wyeksportuj mniejszą część
calendar-not-text = to nie jest tekst UTF-8; wyeksportuj kalendarz ponownie
calendar-damaged = to nie jest cały kalendarz; wyeksportuj go ponownie jako plik .ics
calendar-no-events = nie ma w nim wydarzeń; wyeksportuj inny kalendarz
calendar-unknown-zone = strefa czasowa „{ $zone }” jest nieznana; wyeksportuj kalendarz ponownie
calendar-crowded = wydarzeń jest za dużo na jeden mur; wyeksportuj mniejszy kalendarz
feed-damaged = to nie jest cały kanał RSS ani Atom; pobierz kanał ponownie
feed-no-headlines = nie ma w nim nagłówków; spróbuj innego kanału

## The secret

secret = Sekret odkryty!
secret-smash = Rozbij nazwę
secret-firework = Fajerwerk

## The level that Endless makes

level-endless = Bez końca
    .description = Trzy serca. Jak daleko dojdziesz?
levels-random = Losowy loch
    .hint = Za każdym razem nowe komnaty.
level-daily = Loch dnia
    .description = „Bez końca” z komnatami, które dziś są takie same dla wszystkich.
level-first-endless = Dawne „Bez końca”
    .description = Trzy serca i żadnych artefaktów.
score-crawl = Twój wynik to numer osiągniętej komnaty, czyli { $room }, plus { $points } za klejnoty, serie i artefakty.
gauge-score = Wynik { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Artefakty
    .hint = Co każdy z nich robi i jak brzmi.
relics-count =
    { $count ->
        [one] { $count } artefakt
        [few] { $count } artefakty
       *[many] { $count } artefaktów
    }
shrine-reached = Wybierz artefakt
    .full = Wybierz, czym zastąpić artefakt „{ $relic }”
shrine-press = Naciśnij, gdy świeci artefakt, który chcesz wziąć.
    .full = Naciśnij, gdy świeci artefakt, który chcesz wziąć. Zastąpi on artefakt „{ $relic }”.
shrine-lit = { $relic }. { $description }
shrine-taken = Nowy artefakt: { $relic }
relic-shield = Tarcza
    .description = Blokuje cios i odnawia się po drodze.
relic-chalice = Kielich
    .description = Klejnoty przywracają stracone serca.
relic-fang = Kieł
    .description = Długie serie przywracają stracone serca.
relic-phoenix = Feniks
    .description = Raz odradzasz się z kompletem serc.
relic-boots = Buty
    .description = Dłuższe skoki dają punkty, ale okno jest węższe.
relic-feather = Piórko
    .description = Szersze okno i więcej punktów za serie.
relic-hammer = Młot
    .description = Mniej ataków na zbroje i bossów, a do tego punkty.
relic-key = Klucz
    .description = Wrogowie są otwarci o krok dłużej.
relic-bomb = Bomba
    .description = Czasem wysadza następnego wroga i daje punkty.
relic-wand = Różdżka
    .description = Pułapki zmieniają się w klejnoty.
relic-magnet = Magnes
    .description = Bierzesz klejnoty na dowolnym kroku, za więcej punktów.
relic-fork = Kamerton
    .description = Punkty za wrogów pokonanych idealnie.
relic-crown = Korona
    .description = Dużo więcej punktów, ale o jedno serce mniej.
relic-lantern = Latarnia
    .description = Ciemność i cisza nic nie kryją i dają punkty.

## Levels made from songs

chart-untitled = Piosenka
chart-our-pulse = Ta muzyka nie ma wyraźnego pulsu, więc dodajemy własny. Naciskaj razem z nim.
chart-no-beats = Puls tej piosenki jest zbyt nierówny, by do niego grać; spróbuj innej piosenki

## Gates

gate-wait = czekaj przy bramie
gate-flown = lot do bramy
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [one] Brama otworzy się za sekundę
        [few] Brama otworzy się za { $seconds } sekundy
       *[many] Brama otworzy się za { $seconds } sekund
    }

## In the report

report-reason-gate-shut = brama zamknięta
    .meaning = Postać czekała przy bramie na właściwy moment w muzyce.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = plik jest uszkodzony albo gra nie odtwarza tego formatu; skopiuj go ponownie lub użyj AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV lub FLAC
song-unknown-encoding = dźwięk w tym pliku zapisano w sposób, którego gra nie obsługuje; zapisz go jako MP3 lub FLAC
song-protected = piosenka jest zabezpieczona przed kopiowaniem, więc odtworzy ją tylko odtwarzacz jej sklepu; użyj kopii bez zabezpieczeń, na przykład z płyty CD
song-channels =
    piosenka ma { $count ->
        [one] { $count } kanał
        [few] { $count } kanały
       *[many] { $count } kanałów
    }; zapisz ją jako mono lub stereo
song-too-long = piosenka przekracza limit { $minutes } min; wybierz krótszą lub ją przytnij
song-empty = w piosence nie ma dźwięku; skopiuj lub zapisz ją ponownie
song-ends-before-first-beat = piosenka kończy się po { $ms } ms, przed pierwszym uderzeniem pulsu; zmniejsz `first_beat_ms`
song-damaged = piosenka jest uszkodzona lub ucięta; skopiuj lub zapisz ją ponownie

## Finding a song's beat

tempo-silent = w piosence jest tylko cisza; sprawdź, czy to właściwy plik
tempo-too-short =
    piosenka ma mniej niż { $seconds ->
        [one] { $seconds } sekundę
        [few] { $seconds } sekundy
        [many] { $seconds } sekund
       *[other] { $seconds } sekundy
    } dźwięku, za mało, by znaleźć puls; użyj dłuższego utworu

## Why the switch's filters ignored a closing

filtered-switch-bounce = drganie styków
filtered-too-short = za krótkie
filtered-cool-down = ignorowanie powtórzeń
filtered-paused = pauza

## A run's result

summary-finished = Ukończono, { $stars } z 3 gwiazdek
summary-unfinished = Nie ukończono
summary-endless-over = Osiągnięto komnatę { $room }
summary-endless-left = Przerwano w komnacie { $room }
summary-score = Wynik
summary-steps = Kroki
summary-hits = Trafienia
summary-misses = Chybienia
summary-accuracy = Celność
summary-damage = Obrażenia
summary-number = { $number }
summary-percent = { $percent }%
log-unwritten = Nie udało się zapisać dziennika { $path }: { $cause }
replay-disagrees = rezultat różni się od zapisanego przez Beatcrawl { $version } (komnata { $room }, trafienia { $hits }, chybienia { $misses }, obrażenia { $damage }, wynik { $score })

## Fitting's tasks

task-reaction = Złap światło
    .instruction = Poczekaj na światło i dźwięk. Wtedy naciśnij.
task-repeat = Raz za razem
    .instruction = Naciskaj raz za razem, tak szybko, jak ci wygodnie.
task-slow-steps = Powolne kroki
    .instruction = Dźwięki idą w górę, a duża kropka zbliża się do kółka. Naciśnij, gdy tam dotrze.
task-own-pace = Twoje tempo
    .instruction = Teraz w twoim tempie. Naciśnij za każdym razem, gdy duża kropka dotrze do kółka.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = Twój czas reakcji to { $time }.
measured-lateness =
    { $side ->
        [before] Naciskasz { $time } przed krokiem.
        [after] Naciskasz { $time } po kroku.
       *[on] Naciskasz równo z krokiem.
    }
measured-spread = Moment naciśnięcia waha się o około { $time }.
measured-press = Naciśnięcie trwa { $time }.
measured-repeat = Możesz nacisnąć ponownie po { $time }.
measured-quickest = Odstęp między twoimi najszybszymi naciśnięciami to { $time }.
measured-bounce = Styki twojego przełącznika drgają.
measured-brush = Niektóre dotknięcia są zbyt lekkie, by były naciśnięciami.
measured-tremor = Po jednym naciśnięciu czasem następują kolejne.
measured-no-timing = Za mało naciśnięć pasowało do kroków, by zmierzyć twoje wyczucie czasu.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Naciskasz około { $time } przed krokiem. Gra może to uwzględnić.
        [after] Naciskasz około { $time } po kroku. Gra może to uwzględnić.
       *[on] Naciskasz mniej więcej równo z krokiem. Gra może to uwzględnić.
    }
suggested-pace = Te kroki były bardzo szybkie. Wolniejsze mogą pomóc.
suggested-room =
    { $presses ->
        [one] Chybienia: { $misses } z { $presses } naciśnięcia.
       *[any] Chybienia: { $misses } z { $presses } naciśnięć.
    } Gra może dać ci więcej czasu.

## The page

report-heading = Raport Beatcrawl
report-title =
    { $count ->
        [0] Raport Beatcrawl: jeszcze bez rozgrywek
       *[any] Raport Beatcrawl: { $names }
    }
report-empty = Rozegraj poziom z włączonym ustawieniem „Zachowuj powtórki”, a potem utwórz raport ponownie.
report-left-out = Pominięto rozgrywkę na poziomie „{ $level }” ({ $date }): { $cause }
report-footer = Utworzono w Beatcrawl { $version }. Czasy podano tak, jak zmierzyła je gra: obejmują każde opóźnienie przełącznika lub słuchawek, którego jej nie podano. Naciśnięcie spoza zakresu wykresu jest rysowane na jego krawędzi. To zapis gry, a nie test kliniczny.
report-unnamed = Bez imienia
report-logs = Dzienniki naciśnięć
    .aside = Dziennik nie zawiera przesunięcia ani zwolnień przełącznika. Opóźnienie oznacza tu to, co zostało po odjęciu przesunięcia osoby grającej. Przyjęto, że dzienniki dotyczą jednej osoby grającej w rytmie.
    .note = dziennik: dodaj przesunięcie użyte w grze do lateness_ms i offset_ms; jeśli min_step_ms jest dłuższe, zachowaj je
report-counts =
    { $sessions ->
        [one] { $sessions } sesja
        [few] { $sessions } sesje
       *[many] { $sessions } sesji
    } · { $runs ->
        [one] { $runs } rozgrywka
        [few] { $runs } rozgrywki
       *[many] { $runs } rozgrywek
    } · { $closings ->
        [one] { $closings } załączenie przełącznika
        [few] { $closings } załączenia przełącznika
       *[many] { $closings } załączeń przełącznika
    }
report-sections = Części raportu: { $name }
report-section-short = W skrócie
report-section-figures = Sposób naciskania
report-section-notes = Notatki
report-section-fittings = Pomiary z każdego dopasowania
report-section-slips = Zacięcia dźwięku
report-section-proposal = Proponowane ustawienia
report-section-errors = Błąd czasowy
report-section-change = Zmiany między sesjami
report-section-drift = Dryf w trakcie sesji
report-section-ignored = Pominięte naciśnięcia
report-section-rooms = Komnaty, które sprawiły trudność
report-section-runs = Rozgrywki i sposób ich zapisu

## Figures and dates

report-signed =
    { $sign ->
        [-1] −{ $size }
        [1] +{ $size }
       *[0] { $size }
    }
report-ms = { $ms } ms
report-seconds = { NUMBER($seconds, minimumFractionDigits: 2) } s
report-run-time = { NUMBER($seconds, minimumFractionDigits: 3) } s
report-rough = { $seconds } s
report-range = od { $from } do { $to }
report-unknown = brak danych
report-date-day =
    { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }
report-date-short =
    { $day } { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] Godziny podano według czasu lokalnego, w strefie przeglądarki, w której powstał raport: { $zone }.
       *[system] Godziny podano według czasu lokalnego, w strefie komputera, na którym powstał raport: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Godziny podano według czasu lokalnego, z zegara przeglądarki, w której powstał raport: UTC{ $offset } w ostatnim dniu.
           *[system] Godziny podano według czasu lokalnego, z zegara komputera, na którym powstał raport: UTC{ $offset } w ostatnim dniu.
        }

## The headings of columns and tiles

report-column-closings = Załączenia
report-column-damage = Obrażenia
report-column-default = Domyślnie
report-column-drift = Dryf
report-column-effect = Działanie
report-column-ended = Koniec
report-column-error = Błąd
report-column-excused = Niewliczone chybienia
report-column-habits = Inne obserwacje
report-column-hits = Trafienia
report-column-holds = Zawartość
report-column-last-played = Ostatnio w grze
report-column-lateness = Opóźnienie
report-column-meaning = Co się stało
report-column-median = Mediana opóźnienia
report-column-misses = Chybienia
report-column-moments = Minuty i sekundy od początku rozgrywki
report-column-platform = Platforma
report-column-played = Czas gry
report-column-press = Długość naciśnięcia
report-column-presses = Naciśnięcia
report-column-proposed = Propozycja
report-column-reaction = Czas reakcji
report-column-reason = Powód
report-column-repeat = Najszybsze powtórzenie
report-column-result = Rezultat
report-column-room = Komnata
report-column-run = Rozgrywka
report-column-runs = Rozgrywki
report-column-score = Wynik
report-column-session = Sesja
report-column-setting = Ustawienie
report-column-settings = Ustawienia
report-column-spread = Rozrzut
report-column-stamping = Sposób odczytu czasu naciśnięć
report-column-time = Czas
report-column-timed = Naciśnięcia w grze rytmicznej
report-column-verdict = Ocena
report-column-version = Wersja gry
report-column-when = Kiedy
report-column-why = Dlaczego
report-column-window = Okno czasu

## In short

report-point-played =
    { $runs ->
        [one] { $runs } rozgrywka
        [few] { $runs } rozgrywki
       *[many] { $runs } rozgrywek
    } { $minutes ->
        [0] w niecałą minutę
        [one] w ciągu około minuty
       *[any] w ciągu około { $minutes } minut
    }, z czego ukończono { $finished }.
report-point-reaction = Podczas dopasowania ({ $date }) reakcja na sygnał zajmowała około { $time }.
report-point-repeat = Potrafi nacisnąć ponownie po około { $time }.
report-point-timing =
    .late = Podczas gry naciska zwykle około { $time } po uderzeniu pulsu, z rozrzutem { $spread }.
    .on = Podczas gry naciska zwykle równo z pulsem, z rozrzutem { $spread }.
    .early = Podczas gry naciska zwykle około { $time } przed uderzeniem pulsu, z rozrzutem { $spread }.
report-point-hits =
    { $timed ->
        [one] Z { $timed } naciśnięcia w grze rytmicznej { $share } wypadło w porę.
       *[any] Z { $timed } naciśnięć w grze rytmicznej { $share } wypadło w porę.
    } Zależy to od poziomów i ustawień, które zwykle dopuszczały { $reach } w każdą stronę.
    .of-logs =
        { $timed ->
            [one] Z { $timed } naciśnięcia w grze rytmicznej { $share } wypadło w porę.
           *[any] Z { $timed } naciśnięć w grze rytmicznej { $share } wypadło w porę.
        } Zależy to od poziomów i ustawień.
report-point-settings =
    { $changes ->
        [0] Ostatnie rozgrywki nie wskazują na potrzebę zmiany ustawień.
        [one] Ostatnie rozgrywki sugerują zmianę jednego ustawienia: zob. „Proponowane ustawienia”.
       *[any] Ostatnie rozgrywki sugerują zmianę { $changes } ustawień: zob. „Proponowane ustawienia”.
    }
report-point-sound =
    { $runs ->
        [one] Dźwięk urządzenia zaciął się w { $runs } rozgrywce.
       *[any] Dźwięk urządzenia zaciął się w { $runs } rozgrywkach.
    } Chybień tuż po zacięciu nie liczono.

## How they press

report-tile-reaction = Od sygnału, którego nie dało się przewidzieć, do naciśnięcia.
report-tile-repeat = Od naciśnięcia do naciśnięcia, po prośbie o szybkie naciskanie.
report-tile-lateness = Mediana czasu od kroku do naciśnięcia. Wartość ujemna oznacza wyprzedzenie.
report-tile-spread = Jak bardzo ten czas się waha. Im mniej, tym równiej.
report-tile-press = Jak długo przełącznik jest wciśnięty.
report-source =
    .fitting = Dopasowanie, { $date }
    .play = Podczas gry
report-unmeasured = Nie zmierzono
    .why = Czas reakcji i najszybsze powtórzenie mierzy tylko dopasowanie. Opóźnienie i rozrzut wymagają co najmniej { $fewest } naciśnięć w grze rytmicznej, a gra w dowolnym tempie ich nie dostarcza.
report-outpaced =
    { $runs ->
        [one] W { $runs } rozgrywce naciśnięcia były rozsiane po całym czasie między krokami, więc nie da się z niej wyznaczyć opóźnienia ani rozrzutu.
       *[any] W { $runs } rozgrywkach naciśnięcia były rozsiane po całym czasie między krokami, więc nie da się z nich wyznaczyć opóźnienia ani rozrzutu.
    } Dopasowanie mierzy je przy wolniejszych krokach.
    .note = naciśnięcia były rozsiane po całym czasie między krokami, więc nie da się wyznaczyć opóźnienia ani rozrzutu
report-notes =
    .name = Imię i nazwisko osoby grającej
    .by = Osoba sporządzająca
    .date = Data
    .aside = Wpisany tu tekst będzie na wydruku, ale nie zapisze się w tym pliku. Aby go zachować, wydrukuj do PDF.

## Fittings

report-fittings = Dopasowania, od najstarszego
    .what = Dopasowanie ma własne zadania, więc te dane nie zależą od żadnego poziomu.
report-habit =
    .bounce = Drgania styków, do { $time }.
    .brush = Muśnięcia, do { $time }.
    .tremor = Mimowolne powtórne naciśnięcia, w ciągu { $time }.

## Slips of the sound

report-slips = Rozgrywki z naciśnięciem tuż po zacięciu
    .none = Żadne naciśnięcie nie wypadło tuż po zacięciu dźwięku.
    .what = Obciążone urządzenie może gubić lub opóźniać dźwięk, co przesuwa puls. To wina urządzenia, więc chybienie w ciągu następnych dwóch sekund nie jest liczone. Zacięcie, po którym nie było naciśnięcia, nie jest zapisywane.
    .moments =
        { $more ->
            [0] { $first }
           *[any] { $first } i jeszcze { $more }
        }

## Proposed settings

report-proposal = Zmiany proponowane przez dopasowanie
    .none =
        { $runs ->
            [one] Na podstawie { $timed } naciśnięć w grze rytmicznej z ostatniej rozgrywki dopasowanie niczego by nie zmieniło.
           *[any] Na podstawie { $timed } naciśnięć w grze rytmicznej z ostatnich { $runs } rozgrywek dopasowanie niczego by nie zmieniło.
        }
    .some =
        { $runs ->
            [one] Na podstawie { $timed } naciśnięć w grze rytmicznej z ostatniej rozgrywki dopasowanie wprowadziłoby te zmiany.
           *[any] Na podstawie { $timed } naciśnięć w grze rytmicznej z ostatnich { $runs } rozgrywek dopasowanie wprowadziłoby te zmiany.
        } Celem jest co najmniej 95% trafień.
    .shift = { $time } względem wartości użytej w grze
    .at-least = co najmniej { $time }
    .aside = Dopasowanie z menu gry bada osobę grającą własnymi zadaniami i jest pewniejsze. W grze naciśnięcie spóźnione o ponad pół kroku uchodzi za przedwczesne i nic nie sprawdza, jak szybko dana osoba potrafi naciskać.

## Plots

report-errors = Naciśnięcia według błędu czasowego
    .what = Jak daleko od swojego kroku wypadło każde naciśnięcie, po uwzględnieniu przesunięcia.
    .window = Okno sięgało zwykle { $reach } w każdą stronę.
    .misses =
        { $all ->
            [0] Żadne naciśnięcie nie chybiło.
           *[any] Chybienia: { $early } za wcześnie, { $late } za późno.
        }
    .early = wcześnie
    .axis = błąd czasowy, ms
    .late = późno
    .below = poniżej { $time }
    .above = { $time } i więcej
    .description =
        { $presses ->
            [one] Histogram błędu czasowego { $presses } naciśnięcia.
           *[any] Histogram błędu czasowego { $presses } naciśnięć.
        } Połowa z nich mieści się między { $low } a { $high }.
    .table = Błąd czasowy w tabeli
report-change = Od sesji { $first } do sesji { $last } opóźnienie zmieniło się z { $old_lateness } na { $new_lateness }, rozrzut z { $old_spread } na { $new_spread }, a trafienia z { $old_hits } na { $new_hits }. Poziomy i ustawienia mogą się różnić między sesjami.
    .none = Potrzebne są dwie sesje gry rytmicznej w odstępie co najmniej godziny.
    .description = Opóźnienie i rozrzut w każdej sesji. Dane są w następnej tabeli.
    .table = Sesje
report-drift = Opóźnienie w trakcie sesji { $session }
    .what = Coraz późniejsze naciśnięcia mogą być oznaką zmęczenia.
    .latest = Oto ostatnie sesje ({ $shown }), od najnowszej.
    .session = Sesja { $session }: { $label }
    .unknown = Naciśnięć jest za mało, by pokazać dryf.
    .earlier = Ostatnia jedna trzecia naciśnięć wypadała o { $time } wcześniej niż pierwsza.
    .later = Ostatnia jedna trzecia naciśnięć wypadała o { $time } później niż pierwsza.
    .axis = Czas gry, minuty i sekundy
    .description = Opóźnienie w trakcie sesji { $session }, naciśnięcie po naciśnięciu. { $finding }
    .table = Sesja { $session } w tabeli
report-lateness-axis = Opóźnienie, ms
report-key-hit = Trafienia
report-key-miss = Chybienia
report-key-zero = Krok
report-key-window = Typowe okno
report-key-dot = Trafienie
report-key-cross = Chybienie
report-key-trend = Mediana
report-key-run = Co druga rozgrywka
report-key-lateness = Opóźnienie
report-key-range = Jeden rozrzut w każdą stronę

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Pominięte załączenia według powodu
    .none = Żadnego załączenia przełącznika nie odfiltrowano ani nie pominięto.
    .some =
        { $all ->
            [one] Gra pominęła { $ignored } z { $all } załączenia.
           *[any] Gra pominęła { $ignored } z { $all } załączeń.
        } Pominięte naciśnięcie nic nie kosztuje.
report-no-reason = nie podano powodu
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = Styk drgał w trakcie jednego naciśnięcia.
report-reason-too-short = { filtered-too-short }
    .meaning = Skończyło się przed upływem czasu akceptacji.
report-reason-cool-down = { filtered-cool-down }
    .meaning = Nastąpiło w czasie ignorowania powtórzeń po poprzednim naciśnięciu.
report-reason-paused = { filtered-paused }
    .meaning = Gra włączyła pauzę, zanim stało się naciśnięciem.
report-reason-counting-in = odliczanie
    .meaning = Nastąpiło podczas odliczania.
report-reason-step-already-used = krok już użyty
    .meaning = W ten krok trafiło już wcześniejsze naciśnięcie.
report-reason-stunned = ogłuszenie
    .meaning = Postać była ogłuszona po odbiciu od tarczy.
report-reason-answer-already-missed = odpowiedź już chybiona
    .meaning = Był to właściwy krok odpowiedzi na zawołanie, ale wcześniejszy został opuszczony.
report-reason-being-carried = przenoszenie
    .meaning = Funkcja wspomagająca przenosiła postać.
report-reason-the-sound-slipped = zacięcie dźwięku
    .meaning = Byłoby chybieniem, ale dźwięk właśnie się zaciął.
report-reason-level-over = koniec poziomu
    .meaning = Poziom już się skończył.
report-reason-too-soon-for-the-ball = za wcześnie na piłkę
    .meaning = W skarbcu: nastąpiło przed oknem czasu piłki.
report-reason-too-late-for-the-ball = za późno na piłkę
    .meaning = W skarbcu: nastąpiło po utracie piłki.
report-reason-no-ball-to-hit = brak piłki do zagrania
    .meaning = W skarbcu: przy paletce nie było żadnej piłki.
report-reason-no-relic-lit = żaden artefakt nie świecił
    .meaning = Przy ołtarzu: nastąpiło przed podświetleniem pierwszego artefaktu.

## Rooms that hurt

report-rooms = Komnaty z obrażeniami lub chybieniami
    .worst = Najtrudniejsze komnaty: { $shown } z { $all }
    .none = W żadnej komnacie nie było obrażeń ani chybień.
    .unknown = Te dzienniki nie podają, gdzie nastąpiło każde naciśnięcie.
    .causes = Obrażenia zadaje podniesiona tarcza lub pułapka. Chybienie przypisuje się komnacie, do której postać próbowała wejść.
    .of-logs = Dziennik pokazuje odbicia od tarcz, ale nie obrażenia od pułapek.
    .room = { $title }, komnata{ "\u00A0" }{ $room }
report-holds-enemy = wróg „{ $name }”
report-holds-caller = wróg „{ $name }”, którego zawołanie trzeba powtórzyć
report-holds-in-dark = { $what }, w ciemności
report-holds-in-hush = { $what }, bez muzyki
report-holds-trap = pułapka
report-holds-gem = klejnot
report-holds-spring = sprężyna
report-holds-sign = tabliczka
report-holds-vault = skarbiec
report-holds-gate = brama
report-holds-shrine = ołtarz
report-holds-exit = wyjście
report-holds-nothing = nic

## Runs and their presses

report-runs = Rozgrywki, od najstarszej
report-numbered-run = { $run }. { $title }
report-of-run = Rozgrywka { $run }: { $text }
report-result =
    .finished = { $stars } z 3 gwiazdek
    .unfinished = nie ukończono
    .endless-over = osiągnięto komnatę { $room }
    .endless-left = przerwano w komnacie { $room }
report-setting = { $label }: { $value }.
report-settings = Ustawienia i każda ich zmiana
    .when =
        { $leg ->
            [0] Od rozgrywki { $run }
           *[any] W trakcie rozgrywki { $run }
        }
report-equipment = Sprzęt
report-latest-presses = Każde naciśnięcie z ostatnich rozgrywek
report-presses = Każde naciśnięcie
    .aside = Aby uzyskać wszystkie w formacie CSV, dodaj --presses do polecenia report.
    .all = Naciśnięcia w rozgrywce { $run }
    .first = Początkowe naciśnięcia w rozgrywce { $run }: { $shown } z { $all }
report-verdict-hop = skok
report-verdict-strike = atak
report-verdict-bounce = odbicie od tarczy
report-verdict-early = za wcześnie
report-verdict-late = za późno
report-verdict-return = zagranie piłki
report-verdict-ignored = pominięte
report-why =
    .untimed = dowolne tempo
    .shielded = w oknie czasu, ale tarcza była podniesiona
    .inside = w oknie czasu
    .outside = poza oknem czasu

## The browser's start page

page-name = Beatcrawl
page-description = Rytmiczne lochy na jeden przycisk, dla osób grających jednym przełącznikiem.
page-title-of-link = { $options } – { page-name }
page-loading = Wczytywanie…
page-starting = Uruchamianie…
page-start = Naciśnij przełącznik, aby zacząć
page-start-with-screen-reader = Zacznij z moim czytnikiem ekranu
page-screen-reader-hint = Aby słuchać gry przez czytnik ekranu, przejdź do następnego przycisku.
page-open = Otwórz piosenkę, poziom lub profil…
page-authors = Twórz poziomy…
page-workshop = Otwórz warsztat
page-keys = Każdy klawisz jest twoim przełącznikiem, nawet Tab. Shift+Tab to wyjście z gry.
page-ready-to-open = Gotowe do otwarcia: { $files }.
page-downloading = Plik { $file } jeszcze się pobiera i otworzy się, gdy dotrze.

## What keeps the game from running in a browser

page-try-again = Naciśnij przełącznik, aby spróbować ponownie
page-needs-javascript = Gra wymaga JavaScriptu, który jest wyłączony w tej przeglądarce.
page-needs-newer-browser = Ta przeglądarka jest za stara dla gry. Zaktualizuj ją lub użyj innej.
page-needs-https = Gra wymaga adresu zaczynającego się od https, inaczej przeglądarki nie dają jej dźwięku.
page-needs-webgl = Gra wymaga WebGL2, a w tej przeglądarce go nie ma lub jest wyłączony. Włącz akcelerację grafiki w jej ustawieniach albo użyj innej przeglądarki.
page-not-downloaded = Nie udało się pobrać gry. Sprawdź połączenie z siecią.
page-not-loaded = Nie udało się wczytać gry. Jeśli to się powtórzy, użyj innej przeglądarki. Ta zgłasza: { $cause }
page-stopped = Gra się zatrzymała. Ukończone poziomy i ustawienia są zapisane.

## Files that the page cannot open

page-file-too-large = Nie można otworzyć { $file }: plik jest większy niż { $mib } MiB. Użyj krótszej piosenki albo zapisz ją jako MP3 lub Ogg.
page-file-one-too-many = Nie otwarto { $file }: razem z innymi plikami zajmuje ponad { $mib } MiB. Otwórz go osobno.
page-file-unreadable = Nie można odczytać { $file }. Jeśli to folder, otwórz pliki, które zawiera. Jeśli nie, skopiuj plik na to urządzenie i otwórz kopię.
page-link-elsewhere = Nie można otworzyć { $file }: poziom musi być w tej samej witrynie co gra. Pobierz go i przeciągnij do gry.
page-link-refused = Nie można otworzyć { $file }: witryna odpowiedziała błędem { $status }. Sprawdź link lub poproś o nowy.
page-link-unreachable = Nie udało się pobrać { $file }. Sprawdź połączenie z siecią i wczytaj stronę ponownie. Jeśli ten plik był już otwierany, jest na liście „Twoje poziomy”.
page-feed-unreachable = Ta strona nie może pobrać { $address }. Pobierz kanał i otwórz jego plik.

## The browser's storage

page-storage-full = Pamięć tej przeglądarki jest pełna, więc twoje najnowsze powtórki i poziomy nie są jeszcze zapisane. Usuń powtórki lub poziomy albo zwolnij miejsce na urządzeniu. Gra ponawia próby.
page-storage-refused = Ta przeglądarka nie pozwala grze zapisywać powtórek ani poziomów. Zezwól tej witrynie na przechowywanie danych lub wyjdź z trybu prywatnego. Gra ponawia próby.

## Long lists

list-range = { $first } – { $last }
list-half-done = w połowie
levels-count =
    { $count ->
        [one] { $count } pozycja
        [few] { $count } pozycje
       *[many] { $count } pozycji
    }
levels-challenges = Wyzwania
    .hint = „Bez końca”, ostatni boss i klasyczny poziom.

## Two switches

value-two_switch = dwa przełączniki
scan-two-switches = Jeden przełącznik przesuwa. Drugi wybiera.
teaching = Przypisz dwa przełączniki
    .hint = Dla dwóch osób lub do menu na dwa przełączniki, gdy twoje przełączniki są nietypowe.
    .first = Naciśnij pierwszy przełącznik. W menu będzie przesuwać podświetlenie.
    .second = Teraz naciśnij drugi przełącznik. W menu będzie wybierać.
    .same = To jest pierwszy przełącznik. Naciśnij ten drugi.
    .lapse = Twoje przełączniki działają tak jak przedtem.
teaching-menus = Użyj moich dwóch przełączników
    .hint = Naciśnij ten, który ma przesuwać, a potem ten, który ma wybierać.
teaching-question = Czy działają?
    .text = Przesuwaj pierwszym przełącznikiem, a wybieraj drugim.
    .no = Cofnij
    .yes = Zachowaj

## Hiding items

hiding = Wybierz, co widać
    .hint = Dla opiekunów: zostaw tylko pozycje, których ta osoba potrzebuje.
    .text = W pierwszym menu zawsze zostaje dostęp do wszystkich pozycji.
    .title = Pierwsze menu
    .shown = widoczne
    .hidden = ukryte
hiding-all = Ukryj wszystko
    .done = Wszystko jest ukryte. Teraz wybierz, co pokazać.
hiding-none = Pokaż wszystko
    .done = Wszystko jest widoczne.
title-helpers = Dla opiekunów
title-helpers-question = Otworzyć całe menu?
    .text = Są w nim ukryte pozycje.
    .no = Nie
    .yes = Tak

## Faces

profiles-face = Zmień mój obrazek

## A zone's name, and what it teaches

words-the-cellar-d27f16 = Piwnica
words-the-cellar-c4bdcd = Skacz do rytmu i atakuj, gdy tarcza jest opuszczona.

## A zone's name, and what it teaches

words-the-grotto-d29efc = Grota
words-the-grotto-06d345 = Klejnoty i sprężyny nagradzają cierpliwych.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = Kuźnia
words-the-forge-3019b7 = Wśród pułapek nie ustoisz. Zaplanuj przejście.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = Dzwonnica
words-the-belfry-d01951 = Łańcuchy to frazy. Zagraj je od początku do końca.

## A zone's name, and what it teaches

words-the-throne-f18241 = Tron
words-the-throne-973380 = Wszystko naraz, w zmiennym tempie.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = Piwnica nocą
words-the-cellar-by-night-dccdb1 = Stąpaj między uderzeniami pulsu i swinguj.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = Grota nocą
words-the-grotto-by-night-64adf8 = Trzy kroki na jedno uderzenie, a światła gasną.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = Kuźnia nocą
words-the-forge-by-night-80fd01 = Szybkie kroki i cisza, w której trzeba liczyć.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = Dzwonnica nocą
words-the-belfry-by-night-0a795c = Motywy, które kuleją, zawracają i się przesuwają.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = Tron nocą
words-the-throne-by-night-04dc65 = Najtrudniejsze rytmy ze wszystkich.

## The level Setting Out

words-setting-out-9263cb = W drogę!
words-setting-out-6d0960 = Złap puls. Tutaj nic ci nie grozi.
words-setting-out-1523b7 = Zbieraj klejnoty! Naciśnij, gdy duża kropka jest w kółku.
words-setting-out-ff77e3 = Glutki są miękkie. Skacz po nich!
words-setting-out-08974d = Zaatakuj budyń cztery razy.
words-setting-out-8abc5a = Niektóre klejnoty pojawiają się i znikają. Poczekaj, aż zabłysną.

## The level Shields Up

words-shields-up-1f96a9 = Tarcze w górę
words-shields-up-0e7f8b = Żółty zasłania się co czwarty krok. Trzy skoki i przerwa.
words-shields-up-896b40 = Naciśnij, gdy tarcza jest opuszczona. Możesz spokojnie poczekać.

## The level On the One

words-on-the-one-3d2221 = Na raz
words-on-the-one-dd2ae4 = Fioletowy otwiera się tylko na pierwszym z czterech kroków. Podejdź, poczekaj, atakuj.
words-on-the-one-17d2ce = Ten długo się nie otwiera. Czekaj, czekaj, czekaj, hop!

## The level Left, Right

words-left--right-1176b0 = Lewa, prawa
words-left--right-194c31 = Piechurzy otwierają się na raz i trzy, nietoperze na dwa i cztery. Zmień nogę.
words-left--right-dcb7e4 = Te potwory robią tak: otwarte, zamknięte, otwarte, zamknięte.

## The level Knock, Knock

words-knock--knock-f0cafc = Puk, puk
words-knock--knock-bd9a81 = Posłuchaj pukania, a potem zapukaj tak samo.
words-knock--knock-eb0e60 = Potwór puka, a potem słucha. Zapukaj tak samo.

## The level The Cellarer

words-the-cellarer-972f12 = Piwniczy
words-the-cellarer-5f7ea8 = Zna każdy sposób obrony w piwnicy i zmienia go po każdym twoim ataku.
words-the-cellarer-39d324 = Niektóre potwory zmieniają się, gdy je atakujesz.

## The level Glimmer

words-glimmer-4d60af = Błyskotki
words-glimmer-1fedc3 = Każdy klejnot ma swoją chwilę. Na większość warto poczekać.
words-glimmer-b474e1 = Klejnoty dają punkty. Poczekaj, aż zabłysną.
words-glimmer-03d96c = Gdy wpadniesz na tarczę duszka, zakręci ci się w głowie.

## The level Leapfrog

words-leapfrog-a2ba83 = Żabie skoki
words-leapfrog-9b61d4 = Sprężyny przerzucają cię nad kłopotami, a czasem nad skarbami.
words-leapfrog-284cdb = Wskocz na sprężynę, gdy jest gotowa, i leć!
words-leapfrog-81f8ee = Sprężyna może cię przerzucić także nad klejnotami.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = Walc muchomorów
words-toadstool-waltz-6651fb = Takt na trzy. Na raz atak, na dwa i trzy obrót.
words-toadstool-waltz-2063b1 = Licz do trzech.

## The level Crab Walk

words-crab-walk-9f5300 = Krabim krokiem
words-crab-walk-9487bb = Długo, długo, krótko. Kraby liczą: trzy, trzy, dwa.
words-crab-walk-d4668b = Kraby otwierają się tak: długo, długo, krótko.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Matka Pereł
words-mother-of-pearl-585743 = Królowa sadzawki strzeże swoich pereł trójkami i dwójkami.

## The level Hot Plates

words-hot-plates-7f8e52 = Gorące płyty
words-hot-plates-e3ca3d = Podłoga gryzie. Przejdź, póki jest chłodna, i nie zwlekaj.
words-hot-plates-f91f20 = Pułapki mogą zranić. Nie zatrzymuj się na nich!

## The level Conveyor

words-conveyor-55c50b = Taśmociąg
words-conveyor-191785 = Po taśmie wędruje chłodne miejsce. Wskocz razem z nim i nie stawaj.
words-conveyor-319c0e = Poczekaj na dobrą chwilę. Potem idź bez przerwy!

## The level Run-Up

words-run-up-5d5efb = Z rozbiegu
words-run-up-56a18d = Przy tych strażnikach nie ma gdzie bezpiecznie czekać. Zaplanuj rozbieg, zanim ruszysz.
words-run-up-3e61ba = Dobiegnij do potwora akurat wtedy, gdy się otwiera.

## The level Five Against Four

words-five-against-four-3ac575 = Pięć kontra cztery
words-five-against-four-420879 = Zębatki kręcą się na pięć, więc w każdym takcie otwierają się w innej chwili.
words-five-against-four-98549b = Przy zębatce licz do pięciu. Zamknięta odrzuci cię w tył.

## The level The Smith

words-the-smith-406890 = Kowal
words-the-smith-02ccaa = Młot, młot, przerwa. Jego czeladnicy walczą wśród żaru, a on odrzuca cię w tył.

## The level Three Strokes

words-three-strokes-51265c = Bim, bam, bom
words-three-strokes-c246b6 = Dzwon musi wybić wszystko do końca. Jeśli opuścisz uderzenie, zacznie od nowa.
words-three-strokes-b6ae16 = Atakuj dzwon za każdym razem, gdy się otwiera, inaczej zacznie od nowa.

## The level Moonlight

words-moonlight-41f756 = Blask księżyca
words-moonlight-c8c587 = Sześć uderzeń: najpierw dwie trójki, potem trzy dwójki. Księżyc gra i tak, i tak.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Co dzwonnik, to melodia
words-ringing-the-changes-6d83ff = Każdy dzwonnik ma własny motyw. Wysłuchaj go do końca, a potem powtórz.

## The level Seven Stars

words-seven-stars-8d0b59 = Siedem gwiazd
words-seven-stars-df7037 = Siódemki i dziewiątki wędrują po takcie. Słuchaj wroga, nie bębna.
words-seven-stars-a74c03 = Gwiazdy liczą: dwa, dwa, trzy.

## The level The Great Bell

words-the-great-bell-c30c51 = Wielki Dzwon
words-the-great-bell-572f4a = Wydzwania kwadranse, a potem wybija godzinę. Nie zgub żadnego uderzenia.

## The level Quick March

words-quick-march-a3cb68 = Biegiem marsz!
words-quick-march-2f83fb = Bęben straży przyspiesza co osiem taktów.
words-quick-march-847aa1 = Muzyka przyspiesza. Dotrzymaj jej kroku!

## The level Stop Time

words-stop-time-ffc368 = Muzyka stop!
words-stop-time-8eca05 = Czaszki otwierają się dwa razy, a potem wstrzymują oddech. Zespół też.
words-stop-time-76b5ad = Czaszki długo są zamknięte. Poczekaj na nie.

## The level The Treasury

words-the-treasury-260bda = Królewskie skarby
words-the-treasury-721927 = Każda sprężyna przerzuca nad skarbem, a każdy skarb ma strażnika. Wybieraj.

## The level The Long Stair

words-the-long-stair-cf2072 = Długie schody
words-the-long-stair-8d0216 = Na każdym piętrze wieża. Każdy atak skraca czekanie o połowę, a wspinaczka przyspiesza.
words-the-long-stair-bda696 = Po każdym twoim ataku wieża otwiera się częściej.

## The level The Usurper

words-the-usurper-6a2c6c = Samozwaniec
words-the-usurper-1b055e = Za dawnymi królami siedzi ten, który z każdej sali ukradł jeden motyw.
words-the-usurper-c30352 = Zaatakuj króla pięć razy. Nie przegap żadnej kolejki!

## The level Tiptoe

words-tiptoe-03ac37 = Na paluszkach
words-tiptoe-e819e2 = Stąpaj między uderzeniami pulsu i nikogo nie obudź.

## The level Soft Shoe

words-soft-shoe-263c7e = Szur, szur
words-soft-shoe-c4b94d = Rytm shuffle: długo, krótko, długo, krótko.

## The level The Bandleader

words-the-bandleader-e7fe7f = Dyrygent
words-the-bandleader-ef0979 = Charleston: jeden dźwięk równo z pulsem, a drugi trochę się spieszy.

## The level Three Drips

words-three-drips-5b12d7 = Trzy krople
words-three-drips-1858c0 = Triole: trzy równe kroki na każde uderzenie pulsu.

## The level Echo Pool

words-echo-pool-0c34eb = Sadzawka echa
words-echo-pool-e726e0 = Każde zawołanie jest o nutę dłuższe. Powtórz je w całości.

## The level The Two Tides

words-the-two-tides-be13c1 = Dwa przypływy
words-the-two-tides-a1b730 = Trzy kontra dwa. Zagraj jeden rytm, potem drugi, a potem oba.

## The level Iron Horse

words-iron-horse-1bd2f7 = Żelazny rumak
words-iron-horse-5313cc = Galop: dwa szybkie kroki przed każdym uderzeniem pulsu.

## The level Cold Furnace

words-cold-furnace-0059c0 = Zimny piec
words-cold-furnace-2524df = Brakuje pierwszego uderzenia. Miej je w głowie.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = Młot wodny
words-the-trip-hammer-4c7ee6 = Cztery ciosy na trzy uderzenia pulsu.

## The level The Limping Clock

words-the-limping-clock-f72f86 = Kulejący zegar
words-the-limping-clock-2121af = Takt na pięć: długo, długo, krótko, krótko.

## The level Looking Glass

words-looking-glass-8890ea = Lustereczko
words-looking-glass-04ec55 = Zagraj każdy motyw od początku, a potem od końca.

## The level The Clockmaker

words-the-clockmaker-f8d028 = Zegarmistrz
words-the-clockmaker-3905a8 = Jeden motyw, za każdym razem o krok później.

## The level Masquerade

words-masquerade-172379 = Maskarada
words-masquerade-f95617 = Wzór dzwonu: siedem uderzeń na dwanaście kroków.

## The level Third Time

words-third-time-bf259d = Do trzech razy sztuka
words-third-time-243215 = Zagraj trzy razy i skończ na pierwszym uderzeniu taktu.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = Bezsenna królowa
words-the-sleepless-queen-990b3e = Jej kołysanka robi się dwa razy szybsza, a potem znów dwa razy szybsza.

## The level Classic

words-classic-bf65e2 = Klasyka
words-classic-36802e = Korytarz z gry To the Beat: dziewięciu wrogów i nic więcej na drodze.

## The level Warm-up

words-warm-up-73dfa2 = Rozgrzewka
words-warm-up-10fea2 = Zdobądź pierwszą gwiazdkę.
words-warm-up-e234b0 = Naciskaj, aby skakać po glutkach!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = dyrygent
words-enemy-011086 = nietoperz
words-enemy-a4d24a = żuk
words-enemy-f25ae9 = dzwon
words-enemy-2f16cf = niebieski
words-enemy-9a5bd0 = boss
words-enemy-59368d = piwniczy
words-enemy-1663d4 = charleston
words-enemy-e944d1 = kurant
words-enemy-a70a60 = małż
words-enemy-95deb1 = zegarmistrz
words-enemy-cdfc0d = zębatka
words-enemy-a4e0b0 = kometa
words-enemy-dc27f1 = bednarz
words-enemy-513aa2 = krab
words-enemy-0df6ca = świerszcz
words-enemy-54eed4 = echo
words-enemy-788329 = węgielek
words-enemy-5e7688 = świetlik
words-enemy-7bd1fd = duszek
words-enemy-db6552 = wielki dzwon
words-enemy-7e0a0a = habanera
words-enemy-4c4b78 = młot
words-enemy-00e66e = dzwonek ręczny
words-enemy-0b1343 = godzina
words-enemy-489ac9 = błazen
words-enemy-64a7e8 = król
words-enemy-148ec9 = piechur
words-enemy-979b6d = naśladowca
words-enemy-4cb431 = księżyc
words-enemy-5547cc = ćma
words-enemy-0147e9 = matka pereł
words-enemy-ad8588 = traszka
words-enemy-387029 = sowa
words-enemy-a241d3 = papuga
words-enemy-bf563f = zjawa
words-enemy-f1e2d5 = kuchcik
words-enemy-8e3ccc = budyń
words-enemy-64cc40 = purchawka
words-enemy-5d4b23 = fioletowy
words-enemy-35c20f = kwadrans
words-enemy-70ba9e = królowa
words-enemy-95bd1c = czaszka
words-enemy-4ee63f = kowal
words-enemy-34cbb9 = pająk
words-enemy-53263f = gwiazda
words-enemy-73dbba = czeladnik
words-enemy-a6fbdd = przypływ
words-enemy-7f1fd2 = ropucha
words-enemy-bc79de = muchomor
words-enemy-7e9cf7 = wieża
words-enemy-dff897 = sygnaturka
words-enemy-acb443 = puk-puk
words-enemy-f5099b = samozwaniec
words-enemy-80631f = błędny ognik
words-enemy-dfeab6 = żółty

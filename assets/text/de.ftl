### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = de
language-name = Deutsch
language-direction = ltr
list-comma = { ", " }
languages-auto = Wie auf diesem Gerät
voice-lacks-own = Dieses Gerät hat keine deutsche Stimme, darum kann das Spiel nicht sprechen. In den Einstellungen des Geräts kannst du eine Stimme hinzufügen.
voice-lacks-other = Manche Wörter werden nicht gesprochen: Dieses Gerät hat keine Stimme für ihre Sprache.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Zurück
ok = OK
cancel = Abbrechen
wait = Bitte warten
read-on = Weiterlesen
    .press = Drücke zum Weiterlesen
scan-step = Drücken schaltet weiter. Warten wählt aus.
scan-resting = Ruhepause. Drücke, dann geht es weiter.
stars =
    { $all ->
        [one] { $won } von { $all } Stern
       *[other] { $won } von { $all } Sternen
    }
medal-par = Par
medal-gems = Alle Juwelen
medal-perfect = Alles perfekt
medal-unguided = Ohne Lotsen
spoken-medal = Medaille: { $medal }
spoken-figure = { $name } { $value }

## The title and quitting

title = Beatcrawl
title-play = Spielen
quit = Beenden
quit-question = Das Spiel beenden?
    .text =
        { $unsaved ->
            [0] { "" }
           *[other] Noch ist nicht alles gespeichert. Das Spiel versucht es noch einmal.
        }
    .no = Bleiben
    .yes = Beenden

## Choosing a level

levels = Level
levels-night = Nacht
    .hint = Schwerere Level, jedes mit eigenem Rhythmus.
levels-reading = Deine Level werden gesucht
levels-own = Deine Level
    .about = Level in { $place } und alle, die du auf das Fenster ziehst.
    .readme = Level (.ron) und Pakete (.zip) in diesem Ordner erscheinen unter „Deine Level“.
levels-endless = Endlos
    .hint = Drei Herzen, Relikte zur Auswahl, und es wird immer schwerer.
levels-best = Rekord { $score }
levels-broken = defekt
level-refused = Dieses Level lässt sich nicht öffnen. Für die Person, die es gebaut hat: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Ein Level entfernen
levels-remove-question = { $name } entfernen?
    .text =
        { $browser ->
            [0] Deine Sterne bleiben. Die Datei wird beiseitegelegt, nicht gelöscht.
           *[other] Deine Sterne bleiben. Um es zurückzuholen, öffne die Datei oder den Link noch einmal.
        }
    .no = Behalten
    .yes = Entfernen
set-kept = Die Sammlung { $name } ist jetzt unter „Deine Level“.

## Making a level by playing

make = Ein Level bauen
    .hint = Drücke zur Musik, und aus deinem Rhythmus werden Gegner.
    .text = Wähle die Musik.
make-how = Drücke in einem Rhythmus, der dir gefällt, mit ein paar Pausen. Wenn du fertig bist, hör auf zu drücken.
make-done = Ist das dein Level?
    .text =
        { $count ->
            [one] Aus deinem Tastendruck wird { $count } Gegner.
           *[other] Aus deinen Tastendrücken werden { $count } Gegner.
        }
    .yes = Ja, behalten
make-nothing = Kein Tastendruck war im Takt
    .text = Aus jedem Tastendruck im Takt wird ein Gegner. Drücke passend zur Musik, wenn der Marker sein Ziel erreicht.
make-naming = Wähle einen Namen
make-name-blue = Schleim-Stampfer
make-name-bat = Fledermaus-Boogie
make-name-ghost = Geisterwalzer
make-name-crab = Krabben-Krabbler
make-name-star = Sternensprung
make-name-toadstool = Pilz-Polka
make-share = Teilen
    .hint =
        { $song ->
            [0] Speichert eine Datei zum Weitergeben. Darin steht dein Name.
           *[other] Speichert eine Datei zum Weitergeben. Darin sind dein Name und das Lied.
        }

## In a level

level-opening = { $name } wird geöffnet
level-by = Von { $author }
level-start = Drücke zum Starten
level-watch = Drücke zum Zuschauen
level-carry-on = Weiterspielen
level-room = Raum { $room }
level-again = Neu anfangen
level-again-question = Neu anfangen?
    .text = Du würdest deinen Platz in Raum { $room } verlieren.
    .no = Platz behalten
level-leave = Level verlassen
level-pausing = Gleich ist Pause
level-reloaded = Neu geladen.
level-no-bot = Der Bot kann das nicht spielen: { $why }
level-hearts =
    { $left ->
        [one] Letztes Herz
       *[other] Noch { $left } Herzen
    }
news-vault = Gewölbe. { vault-aim }. Drücke, dann kommt der Ball
news-vault-untimed = Gewölbe. Drücke, dann kommt der Ball
news-ball-lost = Ball verloren
news-ball-lost-serve = Ball verloren. Drücke, dann kommt ein neuer
news-vault-cleared = Der Weg ist frei. Bonus { $points }
news-vault-skipped = Gewölbe übersprungen
pause = Pause
pause-score = Dein Punktestand ist bisher { $score }. Er bleibt, wenn du aufhörst.
pause-skip-vault = Gewölbe überspringen
    .hint = Du verlierst nur seinen Bonus.

## Results

results-cleared = { $name } geschafft
results-no-hearts = Keine Herzen mehr
results-replay-over = Ende der Aufzeichnung
results-solving = Deine Medaillen werden gezählt
results-stop = Hör auf zu drücken, dann geht es weiter.
results-new-best = Ein neuer Rekord mit diesen Einstellungen!
results-best = Dein Rekord mit diesen Einstellungen ist { $score }.
results-earlier-settings = So hast du den größten Teil gespielt.
results-next = Nächstes Level
results-play = Nochmal spielen
results-watch = Nochmal ansehen
results-practise = Üben
    .hint = Das Stück, das am meisten wehgetan hat. An deinen Sternen und Punkten ändert das nichts.
results-practice = Übung
results-suggestion = Vorschlag ansehen

## Help

help = Hilfe
topic-playing = So wird gespielt
    .text = Drücke im Takt, dann hüpfst du einen Raum weiter. Gegner heben und senken ihren Schild nach einem Muster. Greif an, wenn der Schild unten ist. Warten kostet ein paar Punkte, aber nie einen Stern, und niemand stirbt.
topic-hazards = Fallen, Juwelen und Sprungfedern
    .text = Eine Falle tut weh, wenn du darauf stehst und sie losgeht. Plane also deinen Weg hinüber. Ein Juwel oder eine Sprungfeder erwischst du, wenn du bei einem offenen Schritt daraufhüpfst.
topic-guide = Der Lotse
    .text = Der Lotse, das sind der große Punkt und das Klingeln. Wenn er dich allein lässt, achte auf die Muster: Gegner, Fallen, Juwelen und Sprungfedern zeigen und singen ihre offenen Schritte. Unter Einstellungen, Timing, Lotse kannst du ihn immer anlassen.
topic-memory = Rufe, Dunkelheit und Stille
    .text = Manche Gegner singen einen Ruf. Wenn der Schild sinkt, spiel den Ruf nach. Lerne die Muster, bevor es dunkel wird, und behalte sie im Kopf. In der Stille hört die Musik auf, also halte selbst den Takt.
topic-vaults = Gewölbe
    .text = Zerbrich die Mauer, dann geht es weiter. Drücke, wenn der Ball landet: Drückst du früh, fliegt er nach links, drückst du spät, nach rechts. Ein verlorener Ball kostet nur einen Bonuspunkt. Im Pausenmenü kannst du ein Gewölbe überspringen.
topic-ear = Nach Gehör spielen
    .text = Kurz vor jedem Schritt heißt ein helles Klingeln „drücken“ und ein dumpfes Klopfen „warten“. Ein leises Piepen heißt, dass der Weg frei ist. Es wird höher, wenn etwas näher kommt.
topic-pausing = Pause machen
    .text = Hör auf zu drücken. Nach einem Countdown öffnet sich das Pausenmenü, und das Warten kostet nichts. Mit Escape ist sofort Pause.
topic-helpers = Für Helfende
    .text = { help-helpers-key }
sounds = Die Klänge
    .entry = Klänge anhören
    .text = Wähle einen aus, um ihn zu hören.
sound-opening = Beim nächsten Schritt drücken
sound-shut = Warten
sound-path = Der Weg ist frei
sound-facing = Etwas ist im Weg
sound-open-trap = Eine Falle ist harmlos
sound-open-gem = Ein Juwel funkelt
sound-open-spring = Eine Sprungfeder ist bereit
sound-dark-ahead = Gleich wird es dunkel
sound-hop = Hüpfer
sound-strike = Angriff
sound-bounce = Abpraller
sound-early = Zu früh
sound-late = Zu spät
sound-trap = Falle
sound-gem = Juwel
sound-brick = Ein Stein zerbricht, links
sound-lost = Ball verloren

## Fitting and the switch test

fit = Spiel an mich anpassen
    .hint = Ein, zwei Minuten drücken, und das Spiel findet Einstellungen, die zu dir passen.
    .start = Starten
    .stop = Anpassung beenden
    .done =
        { $presses ->
            [0] Das war alles.
           *[other] Gut gemacht! Du kannst jetzt aufhören.
        }
fit-no-press = Kein Tastendruck erkannt
    .text = Darum ließ sich nichts messen. Versuch es noch einmal und drücke, wenn das Licht oder der Marker es anzeigt. „Meinen Taster testen“ in den Einstellungen zeigt, ob dein Drücken ankommt.
proposal = Gut gedrückt!
    .nothing = Das Spiel passt schon so zu dir.
    .yes = Ja, bitte
    .no = Nein, danke
proposal-change = { $setting } von „{ $old }“ auf „{ $new }“
switch-test = Tastertest
    .entry = Meinen Taster testen
    .hint = Zeigt, was dein Taster sendet und was gefiltert wird.
    .text = Drücke, wie du magst. Hörst du auf, kommt das Menü.
    .countdown = Menü in { $seconds } s
    .again = Weiter testen
    .line = { $name }, { $ms } ms: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = wartet
    .counted = gezählt
    .ignored = ignoriert, { $why }

## Profiles

who = Wer spielt?
    .new = Jemand Neues
profiles = Profile
    .text = Dieses Profil heißt { $name }.
    .new = Neues Profil
    .choose-name = Wähle einen Namen
    .remove = Dieses Profil entfernen
    .bring-back = Ein Profil zurückholen
    .brought-back = { $name } ist wieder da.
profiles-remove-question = { $name } entfernen?
    .text = Das Profil wird beiseitegelegt und lässt sich zurückholen.
    .no = Behalten
    .yes = Entfernen
profiles-are-you = Bist du { $name }?
    .text = Dieses Profil bedient die Menüs auf eigene Art. Es wird nur geöffnet, wenn du Ja sagst.
    .no = Nein
    .yes = Ja
    .lapse = { $name } wurde nicht geöffnet.
profile-first-name = Gast
profile-names = Fuchs, Otter, Panda, Tiger, Rotkehlchen, Delfin, Koala, Dachs, Pinguin, Zebra, Igel, Lama
profile-unreadable = Dein Profil ließ sich nicht lesen: { $why }. Es bleibt, wie es ist.
profile-from-copy = Dein Profil war beschädigt, darum wurde die letzte heile Kopie geladen.
profile-lost = Dein Profil war beschädigt und hat keine heile Kopie, darum fängt es von vorn an.
profile-damage-kept = Was beschädigt war, liegt im Ordner „{ $folder }“.
profile-newer = Dein Profil stammt aus einem neueren Beatcrawl. Es bleibt, wie es ist, und was du hier machst, wird daneben gespeichert.
profile-bad-setting = Eine gespeicherte Einstellung wurde zurückgesetzt: { $why }.
carry-file = Als Datei speichern
    .hint = Zum Wiederherstellen zieh die Datei auf das Spiel.
    .title = Profil
carry-bookmark = Als Lesezeichen speichern
    .hint = Das Lesezeichen holt deine Einstellungen und Sterne zurück.
    .title = Setze jetzt ein Lesezeichen für diese Seite
    .text = Bis du drückst, enthält die Adresse der Seite deine Einstellungen und Sterne von heute. Alle, denen du diese Adresse gibst, können sie lesen.
    .page-title = Beatcrawl: { $name }
restore-done = Das Profil { $name } ist wiederhergestellt.
restore-renamed = Wiederhergestellt als { $name }. Das bisherige Profil { $other } bleibt unverändert.
restore-same = { $name } ist schon da, mit denselben Einstellungen.
restore-question = Die Einstellungen von { $name } wiederherstellen?
    .text = Sie wurden geändert, seit diese Kopie entstand. Das Wiederherstellen ändert { $changes }. Die Sterne bleiben.
    .no = So lassen
    .yes = Übernehmen

## Replays, reports and files

records-kept = Gespeicherte Durchgänge von { $name }: { $count }. Sie verlassen dieses Gerät nie.
records-report = Bericht speichern
    .hint = Eine Seite über dein Timing, zum Ausdrucken oder Teilen.
    .title = Bericht
records-last = Meine letzte Aufzeichnung speichern
    .title = Aufzeichnung
records-all = Alle meine Aufzeichnungen speichern
    .hint = Als eine ZIP-Datei.
    .title = Aufzeichnungen
records-none = Es gibt noch nichts zu berichten. Spiel zuerst ein Level.
records-delete = Meine Aufzeichnungen löschen
records-delete-question = Deine Aufzeichnungen löschen?
    .text = Sterne und Rekorde bleiben.
    .no = Behalten
    .yes = Löschen
saved-as = Gespeichert als { $place }
place-browser = diesem Browser
place-downloads = { $name }, in deinen Downloads
save-failed = Das Spiel kann in { $place } nicht speichern: { $why }.
save-no-room = Es ist kein Platz mehr frei
save-blocked = Wo ein Ordner sein sollte, liegt eine Datei
save-forbidden = Es darf dort nicht schreiben
save-later = { $error } Du kannst weiterspielen. Das Spiel versucht es später wieder.
save-caught-up = Jetzt ist alles gespeichert.
arrival-kept = { $name } ist jetzt unter „Deine Level“.
arrival-revised = { $name } hat unter „Deine Level“ die frühere Version ersetzt.
arrival-refused = { $file } lässt sich nicht öffnen: { $why }
file-newer = Die Datei stammt aus einem neueren Beatcrawl (Format { $version }); aktualisiere das Spiel, um sie zu öffnen
arrival-bad-bookmark = Das Profil in diesem Link ist unvollständig oder beschädigt.
link-bad-preset = Es gibt keine Vorlage „{ $name }“; versuch classic, standard, relaxed, unhurried oder untimed
link-bad-settings = Die Einstellungen im Link werden nicht verwendet: { $why }.

## The sound device

device-none = Kein Audiogerät: Es geht ohne Ton weiter.
device-lost = Das Audiogerät ist weg. Du kannst darauf warten oder ohne Ton weiterspielen.
device-back = Der Ton ist wieder da.
device-stalled = Der Computer hat gestockt, darum macht das Spiel Pause.

## Settings

settings = Einstellungen
settings-group-timing = Timing
settings-group-switch = Taster
settings-group-menus = Menüs
settings-group-sound = Ton
settings-group-picture = Bild
settings-group-records = Aufzeichnungen und Berichte
settings-clash = { $setting } steht vorerst auf { $value }, denn kürzer geht es mit deinen Taster-Einstellungen nicht.
settings-no-value = `{ $name }` hat keinen Wert; schreib NAME=WERT
settings-unknown = Es gibt keine Einstellung `{ $name }`; am ähnlichsten ist `{ $nearest }`
settings-bad-value = `{ $name }` kann nicht `{ $value }` sein; möglich ist { $allowed }
settings-takes-toggle = true oder false
settings-takes-number = { $least } bis { $most }
settings-takes-whole = eine ganze Zahl von { $least } bis { $most }
trial-question = Klappt das so für dich?
    .text = Wenn du die neue Einstellung nicht behältst, kommt die alte von selbst zurück.
    .no = Rückgängig
    .yes = Behalten
    .lapse = Die alte Einstellung ist zurück.
trial-countdown = Zurück in { $seconds } s
presets = Vorlage
    .hint = Wie schnell und genau du drücken musst.
    .own = eigene
    .keep = Meine eigene behalten
preset-classic = klassisch
    .help = Auf jeden Schlag drücken, mit engem Zeitfenster.
preset-standard = normal
    .help = Auf jeden Schlag drücken.
preset-relaxed = entspannt
    .help = Etwa eine Sekunde bis zum nächsten Drücken, und ein weites Zeitfenster.
preset-unhurried = gemütlich
    .help = Etwa zwei Sekunden bis zum nächsten Drücken, und nichts geht daneben.
preset-untimed = ohne Zeitdruck
    .help = Drücke, wann du magst.
values-lower = Kleinere Werte
values-higher = Größere Werte
values-as-now = wie jetzt
value-on = an
value-off = aus
value-auto = automatisch
value-step = schrittweise
value-direct = direkt
value-plain = schlicht
value-full = voll
value-simple = einfach
value-fading = nachlassend
value-yellow = gelb
value-red = rot
value-green = grün
value-blue = blau
value-pink = rosa
value-white = weiß
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }{ "\u00A0" }%
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } fps
setting-window = Zeitfenster
    .help = Wie weit ein Tastendruck vom Schritt entfernt sein darf und trotzdem trifft.
setting-min_step_ms = Kürzester Schritt
    .help = Die kürzeste Zeit zwischen zwei Schritten. Die Musik behält ihr Tempo.
setting-speed = Tempo
    .help = Mit welchem Anteil seines Tempos das Level gespielt wird.
setting-auto_walk = Von selbst laufen
    .help = Trägt dich durch leere Räume.
setting-untimed = Ohne Zeitdruck
    .help = Egal, wann du drückst: Du wirst sicher zum nächsten Ruheplatz getragen.
setting-guide = Lotse
    .help = Voll: Die Spur und das Klingeln sagen, wann du drücken sollst. Nachlassend: nur beim ersten Mal für jede Art, und wenn du dich vertust oder wartest. Aus: Achte auf die Muster.
setting-offset_ms = Dein Versatz
    .help = Mit wie viel Verspätung dein Drücken ankommt. Die Anpassung misst das.
setting-bounce_ms = Entprellzeit
    .help = Ein Kontakt so kurz nach der letzten Bewegung des Tasters gehört zum selben Tastendruck.
setting-acceptance_ms = Haltezeit
    .help = Ein kürzerer Kontakt wird ignoriert. Als Zeitpunkt eines Tastendrucks gilt trotzdem der erste Kontakt.
setting-cooldown_ms = Sperrzeit
    .help = Ein Tastendruck so kurz nach dem letzten wird ignoriert.
setting-act_on_release = Beim Loslassen auslösen
    .help = Ein Tastendruck zählt, wenn der Taster losgelassen wird.
setting-pause_after_s = Pause nach
    .help = Wenn du so lange nicht drückst, ist Pause. Vorher läuft das Muster vor dir immer zweimal ab.
setting-hold_to_pause_ms = Halten für Pause
    .help = Wenn du den Taster so lange hältst, ist Pause. Null schaltet das aus.
setting-system_keys = Systemtasten
    .help = Auch Strg, Alt, Super, Medientasten und Screenreader-Tasten zählen als Taster.
setting-menus = Ansteuerung
    .help = Automatisch: Drücken wählt. Schrittweise: Drücken schaltet weiter, Warten wählt. Direkt: Pfeile, Zeiger oder Gamepad. Zwei Taster: Einer schaltet weiter, einer wählt.
setting-scan_ms = Scanzeit
    .help = Wie lange ein Menüpunkt hervorgehoben bleibt.
setting-first_item_ms = Zusatzzeit am Anfang
    .help = Wie viel länger der erste Menüpunkt hervorgehoben bleibt.
setting-scan_loops = Scanrunden
    .help = Nach so vielen Runden ruht das Scanning, bis gedrückt wird. Bei null ruht es nie.
setting-language = Sprache
    .help = Die Sprache der Texte und der Stimme. „Automatisch“ richtet sich nach dem Gerät.
setting-music_volume = Lautstärke Musik
    .help = Der Takt und die Musik.
setting-cue_volume = Lautstärke Signale
    .help = Gegner, das Einzählen und das Scanning im Menü.
setting-effects_volume = Lautstärke Effekte
    .help = Die Klänge, die auf einen Tastendruck folgen.
setting-speech = Sprachausgabe
    .help = Liest Menüs, Tafeln und Ergebnisse vor.
setting-speech_rate = Sprechtempo
    .help = Wie schnell die Stimme spricht.
setting-speech_volume = Lautstärke Stimme
    .help = Wie laut die Stimme ist.
setting-mono = Mono
    .help = Spielt auf beiden Ohren denselben Ton.
setting-device_delay_ms = Kopfhörer-Latenz
    .help = Eine Verzögerung, die das Audiogerät nicht meldet, etwa bei kabellosen Kopfhörern.
setting-view = Ansicht
    .help = „Einfach“ ist schwarz und zeigt nur die Spielfigur, das nächste Ding und den Marker.
setting-focus_colour = Fokusfarbe
    .help = Die eine Farbe für alles Wichtige in der einfachen Ansicht.
setting-text_size = Textgröße
    .help = Die Größe aller Texte.
setting-marker_size = Markergröße
    .help = Die Größe des Markers, der zu jedem Schritt wandert.
setting-high_contrast = Hoher Kontrast
    .help = Helle Formen und Texte auf Schwarz.
setting-reduced_motion = Weniger Bewegung
    .help = Schaltet Wackeln, Parallaxe und Partikel ab.
setting-fullscreen = Vollbild
    .help = Füllt den Bildschirm.
setting-graphics = Grafik
    .help = „Schlicht“ ist schneller gezeichnet. „Automatisch“ wählt das, wenn es keine Grafikkarte gibt.
setting-max_fps = Maximale Bildrate
    .help = Wie viele Bilder höchstens pro Sekunde gezeichnet werden.
setting-keep_replays = Aufzeichnungen behalten
    .help = Speichert jeden Durchgang auf diesem Gerät, für Berichte und zum Weiterspielen angefangener Level.

## Your music

music = Deine Musik
    .hint = Aus jedem deiner Lieder wird ein Level.
    .text =
        { $browser ->
            [0] Zieh ein Lied auf das Fenster, um es hinzuzufügen.
           *[other] Um ein Lied hinzuzufügen, zieh es hierher oder öffne es auf der Startseite.
        }
music-browse = Im Musikordner stöbern
    .hint = Die Lieder in { $place }.
    .title = Der Musikordner
music-finding = Deine Lieder werden gesucht
music-none = In { $place } gibt es keine Lieder.
music-by-artist = Nach Interpret
music-by-folder = Nach Ordner
music-no-artist = Interpret unbekannt
music-count =
    { $count ->
        [one] { $count } Lied
       *[other] { $count } Lieder
    }
music-listening = Aus { $name } wird ein Level
music-gone = Die Datei des Liedes wurde verschoben oder gelöscht. Such sie im Musikordner oder zieh sie auf das Fenster, dann sind auch die Sterne wieder da.
music-unreadable = Die Datei des Liedes lässt sich nicht lesen: { $why }.
music-kept =
    { $count ->
        [one] { $name } ist jetzt unter „Deine Musik“.
       *[other] { $count } Lieder sind jetzt unter „Deine Musik“.
    }
music-remove = Von der Liste nehmen
music-remove-question = { $name } von der Liste nehmen?
    .text = Deine Sterne bleiben, und deine eigene Datei auch.
    .no = Behalten
    .yes = Entfernen
difficulty-easy = Leicht
    .hint = Einfache Gegner, mit Platz dazwischen.
difficulty-medium = Mittel
    .hint = Mehr Gegner und ein paar Fallen.
difficulty-hard = Schwer
    .hint = Lange Muster, dicht hintereinander.

## Fitting in rounds

fit-round = Ein Drückspiel
    .hint = Es ist kurz und hilft dem Spiel, sich an dich anzupassen.
    .later = Jetzt nicht

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Du bekommst für jedes Drücken eine Sekunde Zeit.
       *[other] Du bekommst für jedes Drücken { $seconds } Sekunden Zeit.
    }
proposal-room = Ein bisschen zu früh oder zu spät macht nichts.
proposal-timing = Das Spiel folgt deinem eigenen Takt.
proposal-filters = Stupser aus Versehen zählen nicht.
proposal-menus = Die Menüs warten länger.
proposal-exact = Genaue Einstellungen
    .hint = Für Helfende: was gemessen wurde und was sich ändern würde.
    .text = Vorschlag: { $changes }.
    .paces = Die Schritte fallen auf die Schläge der Musik. In den eingebauten Leveln liegen sie darum { $least } bis { $most } s auseinander.

## Demonstrations

demonstration = Schau zu
    .spoken = Schau und hör zu.
    .skip = Drücke zum Überspringen
demonstrations = Zeig es mir
idea-lane = Wann ich drücke
    .words = Drücke, wenn der große Punkt im Ring ist.
idea-walking = Von selbst laufen
    .words = Du läufst von selbst. Drücke, um anzugreifen.
idea-patterns = Wann ich warte
    .words = Kreuz oder Klopfen heißt warten. Punkt oder Klingeln heißt los.
idea-alone = Ohne den Lotsen
    .words = Kein Punkt und kein Klingeln? Drücke, wenn der Gegner singt und sein Schild unten ist.
idea-calls = Ruf und Antwort
    .words = Erst singt der Gegner. Dann drückst du denselben Rhythmus.
idea-dark = Im Dunkeln
    .words = Lerne das Muster im Hellen. Im Dunkeln geht es weiter.
idea-hush = Wenn die Musik aufhört
    .words = Der Takt geht weiter. Behalte ihn im Kopf.
idea-offbeats = Zwischen den Schlägen
    .words = Manche Schritte liegen zwischen den Schlägen.
idea-aiming = Mit dem Ball zielen
    .words = Drückst du früh, geht es nach links. Drückst du spät, nach rechts.

## The figures behind a result

figures = Meine Zahlen
score-steps = Das Level gibt { $budget } Punkte, und jeder Schritt der Musik zieht einen ab: insgesamt { $steps }.
score-bonus = Punkte für Juwelen und Gewölbe: { $points }.
score-damage = Abzug für Schaden: { $points }.
score-share = Je öfter du triffst, desto mehr Punkte behältst du. Treffer: { $hits } von { $presses }.
score-stars = Warten kostet nie einen Stern.
score-endless = Deine Punktzahl ist der Raum, den du erreicht hast.
score-unfinished = Punkte gibt es nur für ein geschafftes Level.
score-preset = Diese Punktzahl zählt für deinen Rekord mit der Vorlage „{ $preset }“.
score-settings = Diese Punktzahl zählt für deinen Rekord mit { $settings }.
score-setting = { $setting } { $value }

## The first launch

welcome = Willkommen! Wo fangen wir an?
    .text = Jede Taste, jeder Knopf und jede Berührung ist dein Taster. Drücke, wenn die Antwort leuchtet, die zur spielenden Person passt.
welcome-menus = Kann im Menü auswählen
    .hint = Level, die auf dich warten, ohne Zeitdruck.
welcome-rhythm = Bereit für Rhythmus
    .hint = Dreimal drücken, damit sich das Spiel an dich anpasst, und dann ein kurzes Level.
welcome-direct = Nutzt Pfeile, Zeiger oder Gamepad
    .hint = Für alle, die kein Scanning brauchen.
welcome-new = Neu am Taster
    .hint = Erste Schritte: Drücken macht Musik. Nichts kann schiefgehen.

## The activities

first-steps = Erste Schritte
    .hint = Für alle, die neu am Taster sind.
activity-music = Musik machen
    .hint = Mein Taster bewirkt etwas.
    .start = Drücke für Musik.
activity-build = Bau die Band
    .hint = Nochmal, und mehr.
    .start = Drücke, dann zerbricht die Mauer.
activity-wait = Warte ab
    .hint = Jetzt, noch nicht.
    .start = Warte. Drücke, wenn jemand kommt.
activity-choose = Auswählen
    .hint = Das hier, nicht das da.
    .start = Wähle deine Musik.
activity-piece-cellar = Blauer Schleim
activity-piece-grotto = Rosa Pilz
activity-piece-forge = Orange Flamme
activity-piece-belfry = Grüner Geist
activity-piece-throne = Goldene Krone
activity-blank = Nichts
activity-prompt = Drücke, wenn du so weit bist.
activity-more = Mehr?
activity-again = Nochmal
activity-else = Etwas anderes
activity-no-song = { $name } lässt sich nicht abspielen, darum kommt hier unsere Musik. { $why }

## A sitting

sitting = Einheit
    .hint = Was jemand für dich vorbereitet hat, eins nach dem anderen.
sitting-next = Als Nächstes: { $name }
sitting-over = Fertig!
sitting-level-gone = Dieses Level ist nicht mehr da.
lineup = Ablauf einer Einheit
    .text =
        { $count ->
            [0] Noch ist nichts geplant.
           *[other] In dieser Reihenfolge: { $names }.
        }
lineup-add = Hinzufügen
lineup-remove = „{ $name }“ herausnehmen

## For helpers

helpers = Für Helfende
    .hint = Eigenes Lied und Bild der spielenden Person, Dauer der Belohnung und die Sperre.
favourite-song = Lied
    .text = Jedes Lied unter „Deine Musik“ kann die Belohnung sein.
    .none = Unsere Musik
picture = Bild
    .own = Eigenes
    .hint =
        { $browser ->
            [0] Zieh ein PNG- oder JPEG-Bild auf dieses Fenster.
           *[other] Zieh ein PNG- oder JPEG-Bild auf diese Seite, oder öffne eines.
        }
picture-unreadable = Dieses Bild lässt sich nicht lesen. Speichere es als PNG- oder JPEG-Datei. ({ $why })
picture-question = Dieses Bild in „Erste Schritte“ verwenden?
    .text = Es wird die Belohnung für { $name }. Eine Kopie bleibt auf diesem Gerät.
    .no = Nein
    .yes = Verwenden
picture-remove = Dieses Bild nicht mehr verwenden?
    .text = Unsere Kopie wird gelöscht. Deine eigene Datei bleibt unberührt.
    .no = Behalten
    .yes = Löschen
lock-check = Um die Sperre einzuschalten, zeig, dass du wieder herauskommst. Drücke jetzt Escape, oder halte zwei gegenüberliegende Ecken des Bildschirms zwei Sekunden lang gedrückt.
    .no = Ausgeschaltet lassen
    .done = Die Sperre ist an. Genauso verlässt du eine Aktivität.
lock-untried = Die Menüsperre ist an. Zum Verlassen drücke Escape, halte zwei gegenüberliegende Ecken des Bildschirms gedrückt oder drücke { $minutes } Minuten lang nichts.
    .lifted = Die Menüsperre ist aus, denn hier hat noch niemand gezeigt, dass sie sich verlassen lässt.
settings-group-firststeps = Erste Schritte
setting-reward_s = Dauer der Belohnung
    .help = Wie lange die Musik einer Aktivität spielt. Sie endet auf dem nächstgelegenen Schlag.
setting-choices = Bilder zur Auswahl
    .help = Wie viele Bilder „Auswählen“ anbietet.
setting-blank_choice = Leeres Bild
    .help = Macht ein Bild in „Auswählen“ leer und stumm. So zeigt sich, ob eine Wahl gewollt ist.
setting-sitting_min = Dauer der Einheit
    .help = Die Minuten, die auf den Ablauf einer Einheit verteilt werden.
setting-opens_with = Einstieg
    .help = Wo dieses Profil beginnt.
setting-helper_lock = Menüsperre
    .help = Eine Aktivität läuft ohne Menü weiter. Nur Escape oder das Halten zweier gegenüberliegender Ecken beendet sie.
unit-minutes = { $number } min
value-menus = Menüs
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = Einheit

## The report

report-section-activities = Erste Schritte
report-activities = Jede Zeile ist eine Einheit. Die Zeit bis zum Drücken ist der Median der Zeit vom Ende einer Belohnung oder vom Erscheinen der Figur bis zum nächsten Tastendruck. „Zufallsniveau“ gibt an, welcher Anteil der Tastendrücke bei zufälligem Drücken etwa in eine Belohnung oder Wartezeit fiele.
report-choices = Getroffene Auswahl
report-column-lasted = Minuten
report-column-a-minute = Tastendrücke pro Minute
report-column-answer = Zeit bis zum Drücken
report-column-idle = Tastendrücke während Belohnung oder Wartezeit
report-column-chance = Zufallsniveau
report-column-prompts = Aufforderungen
report-column-chosen = Auswahl
report-column-chosen-times = Anzahl
report-column-lit-first = Davon als Erstes hervorgehoben
report-stay = { $activity }: Die Zahlen sprechen noch nicht für die nächste Stufe. Dazu müssen sich die Anzeichen in { $sittings } Einheiten in Folge zeigen; eigene Beobachtungen können mehr aussagen.
report-rung-music = { activity-music }: In den letzten { $sittings } Einheiten wurde bald nach dem Ende der Musik gedrückt und selten, während sie lief. Das ist das übliche Anzeichen dafür, dass Ursache und Wirkung verstanden sind, aber kein Beweis. Vorschlag: „{ activity-build }“.
report-rung-build = { activity-build }: In den letzten { $sittings } Einheiten wurde bald nach dem Ende jedes Teils gedrückt, mit wenigen Aufforderungen. Vorschlag: „{ activity-wait }“.
report-rung-wait = { activity-wait }: In den letzten { $sittings } Einheiten wurde bald nach dem Erscheinen der Figur gedrückt und sonst weit seltener, als zufällig zu erwarten wäre. Vorschlag: „{ activity-choose }“.
report-rung-choose = { activity-choose }: In den letzten { $sittings } Einheiten wurde das leere Bild weit seltener gewählt, als zufällig zu erwarten wäre; die Auswahl wirkt also gewollt. Vorschlag: Level mit der Vorlage „Ohne Zeitdruck“.

## Play together

together = Zusammen spielen
    .hint = Zu zweit in einem Level, mit je einem Taster.
together-who = Wer spielt mit dir?
together-side =
    { $right ->
        [1] { $name } ist rechts.
       *[other] { $name } ist links.
    }
together-claim = { $name }, drücke deinen Taster
    .taken = Den hat schon { $name }. Drücke einen anderen, oder berühre die andere Hälfte des Bildschirms.
    .lapse = Zum Zusammenspielen braucht ihr zwei Taster, und ich habe nicht beide gehört.
together-lobby = { $left } und { $right }
    .leave = Nicht mehr zusammen spielen
together-again = Ihr würdet beide euren Platz verlieren.
together-cheers = { $name } feuert dich an!
together-finished = { $name } ist im Ziel. Drücke zum Anfeuern!
together-finale = Ihr habt es zusammen geschafft!
together-stars = { $name }: { $stars }
together-another = Noch ein Level
together-figures = Zahlen für { $name }
together-settings = Wessen Einstellungen?
    .text = Ändern sich Tempo, Schrittdauer oder Zeitfenster, beginnt das Level für beide von vorn.

## Figures on pages

figure-star-finish = Im Ziel
figure-star-unhurt = Kein Schaden
figure-star-hits = 90 % Treffer
figure-soon = früh
figure-late = spät
figure-counted = gezählt
figure-filtered = gefiltert
figure-progress = { $percent }{ "\u00A0" }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = Serie
gauge-room = Raum { $room }
gauge-bonus = Bonus { $points }
gauge-wide = Breiter Schläger { $count }
gauge-slow = Zeitlupe { $count }
gauge-multi = Multiball { $count }

## Words during play

vault-aim = Früh drücken zielt nach links, spät nach rechts
banner-pausing = Pause in { $seconds }
banner-serve = drücke für den Ball
banner-perfect = perfekt
banner-good = gut
banner-too-soon = zu früh
banner-too-late = zu spät
banner-blocked = geblockt
banner-ouch = aua
banner-chain-broken = Kette gerissen
banner-ball-lost = Ball verloren
banner-vault = Gewölbe +{ $points }
banner-gem = Juwel +{ $points }
banner-counting-in = Einzählen
banner-window-used = Schritt schon genutzt
banner-stunned = benommen
banner-carried = wirst getragen
banner-excused = Ton hat gehakt
banner-answer-missed = warte auf den Ruf
call-theirs = Hör zu
call-yours = Jetzt du
dark-remember = Merk es dir

## Keys and buttons, as the switch test names them

control-character = Taste { $character }
control-named = { $name }
control-unknown = Eine Taste
control-space = Leertaste
control-enter = Eingabetaste
control-tab = Tab
control-backspace = Rücktaste
control-delete = Entf
control-shift = Umschalt
control-control = Strg
control-home = Pos1
control-end = Ende
control-page-up = Bild auf
control-page-down = Bild ab
control-up = Pfeil nach oben
control-down = Pfeil nach unten
control-left = Pfeil nach links
control-right = Pfeil nach rechts
control-left-button = Linke Maustaste
control-right-button = Rechte Maustaste
control-middle-button = Mittlere Maustaste
control-other-button = Maustaste
control-touch = Berührung
control-pad = Gamepad-Taste

## The desktop

help-helpers-key =
    Halte { $system ->
        [macos] die Wahltaste
       *[other] Strg
    } gedrückt, um jedes Menü mit den Pfeiltasten und der Eingabetaste oder mit dem Zeiger zu bedienen. Mit Escape geht es zurück.
device-unreadable =
    Dieses Konto darf das Taster-Interface „{ $name }“ nicht lesen. Um es zu erlauben, führe in einem Terminal „sudo usermod -aG input $USER“ aus und melde dich dann ab und wieder an.
device-awake = Jemand spielt gerade

## The lane

lane-soon = früh
lane-late = spät

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Breiter Schläger
power-slow = Zeitlupe
power-multi = Multiball

## Calendars

calendar-level = Deine Woche
    .description = Jeder Stein ist ein Termin. Zerbrich sie alle!
calendar-untitled = Ohne Titel
calendar-day =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    } { $day }.
calendar-when = { $day }, { $time }
decline = Termine absagen
    .hint = Speichert Absagen für die Termine, die du zerbrochen hast.
decline-owner = Welche Adresse ist deine?
decline-question = Diese Termine absagen?
    .text = Das Spiel speichert für jeden eine Absage, die du verschicken kannst. Es verschickt selbst nichts.
    .no = Nein, behalten
    .yes =
        { $count ->
            [one] Ja, die Absage speichern
           *[other] Ja, { $count } Absagen speichern
        }
decline-meeting = { $when }: { $title }, von { $organiser }
decline-pick = Einzeln auswählen
    .meeting = { $when }: { $title }
    .declined = Absagen
    .kept = Behalten
decline-saved = Gespeichert in { $place }. Schick jede Datei an die einladende Person, nach der sie benannt ist.

## Headlines

feed-level = Die Nachrichten
    .description = Fang den Ball, dann hörst du eine Schlagzeile. Drücke danach, um ihn wieder hochzuschicken.
feed-read = Vorgelesene Schlagzeilen
    .save = Liste speichern

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = Die Datei ist größer als { $mib } MiB; exportiere weniger
calendar-not-text = Die Datei ist kein UTF-8-Text; exportiere den Kalender noch einmal
calendar-damaged = Der Kalender ist unvollständig; exportiere ihn noch einmal als .ics-Datei
calendar-no-events = Der Kalender hat keine Termine; exportiere einen anderen
calendar-unknown-zone = Die Zeitzone „{ $zone }“ ist unbekannt; exportiere den Kalender noch einmal
calendar-crowded = Es sind zu viele Termine für eine Mauer; exportiere einen kleineren Kalender
feed-damaged = Das ist kein vollständiger RSS- oder Atom-Feed; lade den Feed noch einmal herunter
feed-no-headlines = Der Feed hat keine Schlagzeilen; versuch einen anderen

## The secret

secret = Du hast das Geheimnis entdeckt!
secret-smash = Zerbrich den Namen
secret-firework = Feuerwerk

## The level that Endless makes

level-endless = Endlos
    .description = Drei Herzen. Wie weit kommst du?
levels-random = Zufallsverlies
    .hint = Jedes Mal neue Räume.
level-daily = Verlies des Tages
    .description = Endlos, heute mit denselben Räumen für alle.
level-first-endless = Endlos (Original)
    .description = Drei Herzen und keine Relikte.
score-crawl = Deine Punktzahl ist der erreichte Raum ({ $room }) plus { $points } für Juwelen, Serien und Relikte.
gauge-score = Punkte { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Relikte
    .hint = Was jedes kann und wie es klingt.
relics-count =
    { $count ->
        [one] { $count } Relikt
       *[other] { $count } Relikte
    }
shrine-reached = Wähle ein Relikt
    .full = Wähle ein Relikt im Tausch gegen { $relic }
shrine-press = Drücke, wenn das Relikt leuchtet, das du willst.
    .full = Drücke, wenn das Relikt leuchtet, das du willst. Es ersetzt { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = Genommen: { $relic }
relic-shield = Schild
    .description = Schützt einmal und lädt sich unterwegs auf.
relic-chalice = Kelch
    .description = Juwelen bringen Herzen zurück.
relic-fang = Reißzahn
    .description = Lange Serien bringen Herzen zurück.
relic-phoenix = Phönix
    .description = Einmal stehst du mit allen Herzen wieder auf.
relic-boots = Stiefel
    .description = Weite Hüpfer geben Punkte, aber das Zeitfenster ist enger.
relic-feather = Feder
    .description = Größeres Zeitfenster, mehr Punkte für Serien.
relic-hammer = Hammer
    .description = Gepanzerte und Bosse fallen schneller und geben Punkte.
relic-key = Schlüssel
    .description = Gegner bleiben einen Schritt länger offen.
relic-bomb = Bombe
    .description = Sprengt manchmal den nächsten Gegner und gibt Punkte.
relic-wand = Zauberstab
    .description = Aus Fallen werden Juwelen.
relic-magnet = Magnet
    .description = Juwelen bei jedem Schritt, für mehr Punkte.
relic-fork = Stimmgabel
    .description = Siege mit perfekten Angriffen geben Punkte.
relic-crown = Krone
    .description = Viel mehr Punkte, aber ein Herz weniger.
relic-lantern = Laterne
    .description = Dunkel und Stille verbergen nichts und geben Punkte.

## Levels made from songs

chart-untitled = Ein Lied
chart-our-pulse = Diese Musik hat keinen klaren Takt, darum spielen wir unseren Puls dazu. Drücke mit dem Puls.
chart-no-beats = Der Takt dieses Liedes ist zum Spielen zu ungleichmäßig; versuch ein anderes Lied

## Gates

gate-wait = warte am Tor
gate-flown = zum Tor geflogen
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [one] Das Tor öffnet sich in einer Sekunde
       *[other] Das Tor öffnet sich in { $seconds } Sekunden
    }

## In the report

report-reason-gate-shut = Tor geschlossen
    .meaning = Die Spielfigur wartete an einem Tor auf dessen Moment in der Musik.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = Die Datei ist beschädigt, oder das Spiel kennt ihr Format nicht; kopiere sie noch einmal, oder nimm AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV oder FLAC
song-unknown-encoding = Der Ton in dieser Datei ist so gespeichert, dass das Spiel ihn nicht abspielen kann; speichere ihn als MP3 oder FLAC
song-protected = Das Lied ist kopiergeschützt, darum kann nur der Player des Shops es abspielen; nimm eine Kopie ohne Schutz, etwa von einer CD
song-channels = Das Lied hat { $count } Kanäle; speichere es in Mono oder Stereo
song-too-long = Das Lied ist länger als die erlaubten { $minutes } Minuten; wähle ein kürzeres, oder kürze es
song-empty = Das Lied enthält keinen Ton; kopiere oder speichere es noch einmal
song-ends-before-first-beat = Das Lied endet bei { $ms } ms, vor seinem ersten Schlag; verringere `first_beat_ms`
song-damaged = Das Lied ist beschädigt oder unvollständig; kopiere oder speichere es noch einmal

## Finding a song's beat

tempo-silent = Das Lied ist stumm; prüfe, ob es die richtige Datei ist
tempo-too-short =
    Das Lied hat weniger als { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } Ton, zu wenig, um einen Takt zu finden; nimm ein längeres Stück

## Why the switch's filters ignored a closing

filtered-switch-bounce = Prellen
filtered-too-short = zu kurz
filtered-cool-down = Sperrzeit
filtered-paused = Pause

## A run's result

summary-finished = Geschafft, mit { $stars } von 3 Sternen
summary-unfinished = Nicht beendet
summary-endless-over = Raum { $room } erreicht
summary-endless-left = In Raum { $room } aufgehört
summary-score = Punkte
summary-steps = Schritte
summary-hits = Treffer
summary-misses = Daneben
summary-accuracy = Trefferquote
summary-damage = Schaden
summary-number = { $number }
summary-percent = { $percent }{ "\u00A0" }%
log-unwritten = Das Protokoll { $path } ließ sich nicht schreiben: { $cause }
replay-disagrees = Das Ergebnis weicht von dem ab, das Beatcrawl { $version } aufgezeichnet hat (Raum { $room }, Treffer { $hits }, Fehlversuche { $misses }, Schaden { $damage }, Punkte { $score })

## Fitting's tasks

task-reaction = Fang das Licht
    .instruction = Warte auf das Licht und den Ton. Dann drücke.
task-repeat = Immer wieder
    .instruction = Drücke immer wieder, so schnell, wie es sich gut anfühlt.
task-slow-steps = Langsame Schritte
    .instruction = Die Töne steigen, und der große Punkt kommt zum Ring. Drücke, wenn er dort ist.
task-own-pace = Dein eigenes Tempo
    .instruction = Jetzt in deinem eigenen Tempo. Drücke jedes Mal, wenn der große Punkt im Ring ankommt.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = Du reagierst in { $time }.
measured-lateness =
    { $side ->
        [before] Du drückst { $time } vor dem Schritt.
        [after] Du drückst { $time } nach dem Schritt.
       *[on] Du drückst genau auf den Schritt.
    }
measured-spread = Dein Timing schwankt um etwa { $time }.
measured-press = Ein Tastendruck dauert { $time }.
measured-repeat = Du kannst nach { $time } wieder drücken.
measured-quickest = Deine schnellsten Tastendrücke lagen { $time } auseinander.
measured-bounce = Dein Taster prellt.
measured-brush = Manche Berührungen sind zu leicht für einen Tastendruck.
measured-tremor = Auf einen Tastendruck folgen manchmal weitere.
measured-no-timing = Zu wenige Tastendrücke folgten den Schritten, um dein Timing zu messen.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Du drückst etwa { $time } vor dem Schritt. Das Spiel kann sich darauf einstellen.
        [after] Du drückst etwa { $time } nach dem Schritt. Das Spiel kann sich darauf einstellen.
       *[on] Du drückst ziemlich genau auf den Schritt. Das Spiel kann sich darauf einstellen.
    }
suggested-pace = Diese Schritte waren sehr schnell. Langsamere könnten helfen.
suggested-room =
    { $presses ->
        [one] Daneben: { $misses } von { $presses } Tastendruck. Das Spiel kann dir mehr Spielraum geben.
       *[other] Daneben: { $misses } von { $presses } Tastendrücken. Das Spiel kann dir mehr Spielraum geben.
    }

## The page

report-heading = Beatcrawl-Bericht
report-title =
    { $count ->
        [0] Beatcrawl-Bericht: Noch keine Durchgänge
       *[other] Beatcrawl-Bericht: { $names }
    }
report-empty = Ein Level mit eingeschaltetem „Aufzeichnungen behalten“ spielen und den Bericht dann neu erstellen.
report-left-out = Der Durchgang von { $level } am { $date } ist nicht enthalten: { $cause }
report-footer = Erstellt mit Beatcrawl { $version }. Die Zeiten sind so angegeben, wie das Spiel sie gemessen hat: Sie enthalten jede Verzögerung durch Taster oder Kopfhörer, die ihm nicht bekannt war. Ein Tastendruck außerhalb eines Diagramms ist an dessen Rand eingezeichnet. Dies ist eine Dokumentation des Spielens, kein klinischer Test.
report-unnamed = Person ohne Namen
report-logs = Tastendruck-Protokolle
    .aside = Ein Protokoll enthält weder den Versatz noch das Loslassen. Die Verspätung ist hier der Rest nach Abzug des Versatzes, und es wird angenommen, dass die Protokolle vom Spiel einer einzigen Person mit Zeitvorgabe stammen.
    .note = ein Protokoll: den beim Spielen verwendeten Versatz zu lateness_ms und offset_ms addieren; ein längeres min_step_ms beibehalten
report-counts =
    { $sessions ->
        [one] { $sessions } Sitzung
       *[other] { $sessions } Sitzungen
    } · { $runs ->
        [one] { $runs } Durchgang
       *[other] { $runs } Durchgänge
    } · { $closings ->
        [one] { $closings } Tasterkontakt
       *[other] { $closings } Tasterkontakte
    }
report-sections = Abschnitte zu { $name }
report-section-short = Kurz gefasst
report-section-figures = Wie die Person drückt
report-section-notes = Notizen
report-section-fittings = Messwerte der Anpassungen
report-section-slips = Wann der Ton aussetzte
report-section-proposal = Vorgeschlagene Einstellungen
report-section-errors = Zeitliche Abweichung
report-section-change = Veränderung zwischen Sitzungen
report-section-drift = Drift während einer Sitzung
report-section-ignored = Ignorierte Tastendrücke
report-section-rooms = Räume mit Schaden
report-section-runs = Durchgänge und ihre Erfassung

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
report-range = { $from } bis { $to }
report-unknown = nicht bekannt
report-date-day =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
report-date-short =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] Die Uhrzeiten sind Ortszeit, in der Zeitzone des Browsers, der diesen Bericht erstellt hat: { $zone }.
       *[system] Die Uhrzeiten sind Ortszeit, in der Zeitzone des Computers, der diesen Bericht erstellt hat: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Die Uhrzeiten sind Ortszeit, nach der Uhr des Browsers, der diesen Bericht erstellt hat: UTC{ $offset } am letzten Tag.
           *[system] Die Uhrzeiten sind Ortszeit, nach der Uhr des Computers, der diesen Bericht erstellt hat: UTC{ $offset } am letzten Tag.
        }

## The headings of columns and tiles

report-column-closings = Kontakte
report-column-damage = Schaden
report-column-default = Standard
report-column-drift = Drift
report-column-effect = Wirkung
report-column-ended = Ende
report-column-error = Abweichung
report-column-excused = Nicht gewertete Fehlversuche
report-column-habits = Außerdem beobachtet
report-column-hits = Treffer
report-column-holds = Inhalt
report-column-last-played = Zuletzt gespielt
report-column-lateness = Verspätung
report-column-meaning = Was geschah
report-column-median = Verspätung (Median)
report-column-misses = Fehlversuche
report-column-moments = Minuten und Sekunden ab Beginn des Durchgangs
report-column-platform = Plattform
report-column-played = Spielzeit
report-column-press = Druckdauer
report-column-presses = Tastendrücke
report-column-proposed = Vorschlag
report-column-reaction = Reaktionszeit
report-column-reason = Grund
report-column-repeat = Schnellste Wiederholung
report-column-result = Ergebnis
report-column-room = Raum
report-column-run = Durchgang
report-column-runs = Durchgänge
report-column-score = Punkte
report-column-session = Sitzung
report-column-setting = Einstellung
report-column-settings = Einstellungen
report-column-spread = Streuung
report-column-stamping = Art der Zeiterfassung
report-column-time = Zeit
report-column-timed = Tastendrücke mit Zeitvorgabe
report-column-verdict = Wertung
report-column-version = Spielversion
report-column-when = Wann
report-column-why = Warum
report-column-window = Zeitfenster

## In short

report-point-played =
    { $runs ->
        [one] Hat { $runs } Durchgang
       *[other] Hat { $runs } Durchgänge
    } { $minutes ->
        [0] in weniger als einer Minute
        [one] in etwa einer Minute
       *[other] in etwa { $minutes } Minuten
    } gespielt und davon { $finished } abgeschlossen.
report-point-reaction = Brauchte bei der Anpassung am { $date } etwa { $time }, um auf ein Signal zu reagieren.
report-point-repeat = Kann nach etwa { $time } erneut drücken.
report-point-timing =
    .late = Drückt in Leveln meist etwa { $time } nach dem Schlag, plus/minus { $spread }.
    .on = Drückt in Leveln meist auf den Schlag, plus/minus { $spread }.
    .early = Drückt in Leveln meist etwa { $time } vor dem Schlag, plus/minus { $spread }.
report-point-hits =
    { $timed ->
        [one] Von { $timed } Tastendruck mit Zeitvorgabe waren { $share } rechtzeitig.
       *[other] Von { $timed } Tastendrücken mit Zeitvorgabe waren { $share } rechtzeitig.
    } Das hängt von den Leveln und Einstellungen ab, die meist { $reach } in jede Richtung zuließen.
    .of-logs =
        { $timed ->
            [one] Von { $timed } Tastendruck mit Zeitvorgabe waren { $share } rechtzeitig.
           *[other] Von { $timed } Tastendrücken mit Zeitvorgabe waren { $share } rechtzeitig.
        } Das hängt von den Leveln und Einstellungen ab.
report-point-settings =
    { $changes ->
        [0] Die letzten Durchgänge legen keine Änderung der Einstellungen nahe.
        [one] Die letzten Durchgänge legen nahe, eine Einstellung zu ändern: siehe „Vorgeschlagene Einstellungen“.
       *[other] Die letzten Durchgänge legen nahe, { $changes } Einstellungen zu ändern: siehe „Vorgeschlagene Einstellungen“.
    }
report-point-sound =
    { $runs ->
        [one] Der Ton des Geräts hatte in { $runs } Durchgang Aussetzer.
       *[other] Der Ton des Geräts hatte in { $runs } Durchgängen Aussetzer.
    } Fehlversuche kurz nach einem Aussetzer wurden nicht gewertet.

## How they press

report-tile-reaction = Von einem nicht vorhersehbaren Signal bis zum Tastendruck.
report-tile-repeat = Von Tastendruck zu Tastendruck, wenn schnell gedrückt werden soll.
report-tile-lateness = Der Median der Zeit vom Schritt bis zum Tastendruck. Unter null heißt zu früh.
report-tile-spread = Wie stark das schwankt. Kleiner heißt gleichmäßiger.
report-tile-press = Wie lange der Taster gehalten wird.
report-source =
    .fitting = Anpassung, { $date }
    .play = In Leveln
report-unmeasured = Nicht gemessen
    .why = Nur die Anpassung misst Reaktionszeit und schnellste Wiederholung. Verspätung und Streuung brauchen { $fewest } Tastendrücke mit Zeitvorgabe, und das Spielen ohne Zeitdruck liefert keine.
report-outpaced =
    { $runs ->
        [one] In { $runs } Durchgang verteilten sich die Tastendrücke über die ganze Zeit zwischen den Schritten, daher liefert er weder Verspätung noch Streuung.
       *[other] In { $runs } Durchgängen verteilten sich die Tastendrücke über die ganze Zeit zwischen den Schritten, daher liefern sie weder Verspätung noch Streuung.
    } Die Anpassung misst beides mit langsameren Schritten.
    .note = die Tastendrücke verteilten sich über die ganze Zeit zwischen den Schritten, daher liefern sie weder Verspätung noch Streuung
report-notes =
    .name = Vollständiger Name der Person
    .by = Verfasst von
    .date = Datum
    .aside = Was hier eingegeben wird, wird gedruckt, aber nicht in dieser Datei gespeichert. Zum Aufbewahren als PDF drucken.

## Fittings

report-fittings = Anpassungen, älteste zuerst
    .what = Die Anpassung stellt eigene Aufgaben, daher hängen diese Werte von keinem Level ab.
report-habit =
    .bounce = Prellen des Tasters, bis zu { $time }.
    .brush = Flüchtige Berührungen, bis zu { $time }.
    .tremor = Ungewollte Doppelauslösungen, innerhalb von { $time }.

## Slips of the sound

report-slips = Durchgänge mit einem Tastendruck kurz nach einem Aussetzer
    .none = Kein Tastendruck kam kurz nach einem Tonaussetzer.
    .what = Ein ausgelastetes Gerät kann Ton auslassen oder verzögern, was den Takt verschiebt. Das liegt am Gerät, daher wird ein Fehlversuch in den nächsten zwei Sekunden nicht gewertet. Ein Aussetzer, auf den kein Tastendruck folgt, wird nicht erfasst.
    .moments =
        { $more ->
            [0] { $first }
            [one] { $first } und { $more } weiterer
           *[other] { $first } und { $more } weitere
        }

## Proposed settings

report-proposal = Änderungen, die die Anpassung vorschlägt
    .none =
        { $runs ->
            [one] Anhand der { $timed } Tastendrücke mit Zeitvorgabe aus dem letzten Durchgang würde die Anpassung nichts ändern.
           *[other] Anhand der { $timed } Tastendrücke mit Zeitvorgabe aus den letzten { $runs } Durchgängen würde die Anpassung nichts ändern.
        }
    .some =
        { $runs ->
            [one] Anhand der { $timed } Tastendrücke mit Zeitvorgabe aus dem letzten Durchgang würde die Anpassung Folgendes ändern.
           *[other] Anhand der { $timed } Tastendrücke mit Zeitvorgabe aus den letzten { $runs } Durchgängen würde die Anpassung Folgendes ändern.
        } Ziel sind mindestens 95 % Treffer.
    .shift = { $time } gegenüber dem gespielten Wert
    .at-least = mindestens { $time }
    .aside = Die Anpassung im Menü des Spiels misst mit eigenen Aufgaben und ist zuverlässiger. Im Spiel gilt ein Tastendruck, der mehr als einen halben Schritt zu spät kommt, als zu früh, und nichts prüft, wie schnell die Person drücken kann.

## Plots

report-errors = Tastendrücke nach zeitlicher Abweichung
    .what = Wie weit jeder Tastendruck von seinem Schritt entfernt lag, nach Abzug des Versatzes.
    .window = Das Zeitfenster reichte meist { $reach } nach jeder Seite.
    .misses =
        { $all ->
            [0] Es gab keine Fehlversuche.
           *[other] Fehlversuche: { $early } zu früh, { $late } zu spät.
        }
    .early = früh
    .axis = Abweichung, ms
    .late = spät
    .below = unter { $time }
    .above = ab { $time }
    .description =
        { $presses ->
            [one] Histogramm der zeitlichen Abweichung von { $presses } Tastendruck.
           *[other] Histogramm der zeitlichen Abweichung von { $presses } Tastendrücken.
        } Die Hälfte liegt zwischen { $low } und { $high }.
    .table = Zeitliche Abweichung als Tabelle
report-change = Von Sitzung { $first } bis Sitzung { $last } ging die Verspätung von { $old_lateness } auf { $new_lateness }, die Streuung von { $old_spread } auf { $new_spread } und die Trefferquote von { $old_hits } auf { $new_hits }. Level und Einstellungen können sich zwischen den Sitzungen unterscheiden.
    .none = Dafür sind zwei Sitzungen mit Zeitvorgabe nötig, im Abstand von mindestens einer Stunde.
    .description = Verspätung und Streuung in jeder Sitzung. Die Werte stehen in der nächsten Tabelle.
    .table = Sitzungen
report-drift = Verspätung im Verlauf von Sitzung { $session }
    .what = Immer spätere Tastendrücke können ein Zeichen von Ermüdung sein.
    .latest = Dies sind die letzten { $shown } Sitzungen, neueste zuerst.
    .session = Sitzung { $session }: { $label }
    .unknown = Es gibt zu wenige Tastendrücke, um eine Drift zu zeigen.
    .earlier = Das letzte Drittel der Tastendrücke kam { $time } früher als das erste.
    .later = Das letzte Drittel der Tastendrücke kam { $time } später als das erste.
    .axis = Spielzeit, Minuten und Sekunden
    .description = Verspätung im Verlauf von Sitzung { $session }, für jeden Tastendruck. { $finding }
    .table = Sitzung { $session } als Tabelle
report-lateness-axis = Verspätung, ms
report-key-hit = Treffer
report-key-miss = Fehlversuche
report-key-zero = Der Schritt
report-key-window = Das übliche Zeitfenster
report-key-dot = Treffer
report-key-cross = Fehlversuch
report-key-trend = Median
report-key-run = Jeder zweite Durchgang
report-key-lateness = Verspätung
report-key-range = Einfache Streuung nach jeder Seite

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Ignorierte Kontakte, nach Grund
    .none = Kein Tasterkontakt wurde gefiltert oder ignoriert.
    .some =
        { $all ->
            [one] Das Spiel hat { $ignored } von { $all } Kontakt ignoriert.
           *[other] Das Spiel hat { $ignored } von { $all } Kontakten ignoriert.
        } Ein ignorierter Tastendruck bringt keinen Nachteil.
report-no-reason = kein Grund angegeben
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = Der Kontakt prellte innerhalb eines Tastendrucks.
report-reason-too-short = { filtered-too-short }
    .meaning = Der Kontakt endete vor Ablauf der Haltezeit.
report-reason-cool-down = { filtered-cool-down }
    .meaning = Der Kontakt kam in der Sperrzeit nach dem letzten Tastendruck.
report-reason-paused = { filtered-paused }
    .meaning = Das Spiel pausierte, bevor aus dem Kontakt ein Tastendruck wurde.
report-reason-counting-in = Einzählen
    .meaning = Der Tastendruck kam während des Einzählens.
report-reason-step-already-used = Schritt schon genutzt
    .meaning = Ein früherer Tastendruck hatte diesen Schritt schon getroffen.
report-reason-stunned = benommen
    .meaning = Die Spielfigur war nach dem Abprallen von einem Schild benommen.
report-reason-answer-already-missed = Antwort schon verpasst
    .meaning = Es war ein richtiger Schritt der Antwort auf einen Ruf, aber ein früherer war verpasst worden.
report-reason-being-carried = wurde getragen
    .meaning = Eine Spielhilfe trug gerade die Spielfigur.
report-reason-the-sound-slipped = Tonaussetzer
    .meaning = Es wäre ein Fehlversuch gewesen, aber der Ton hatte gerade ausgesetzt.
report-reason-level-over = Level vorbei
    .meaning = Das Level war zu Ende.
report-reason-too-soon-for-the-ball = zu früh für den Ball
    .meaning = Der Tastendruck kam in einem Gewölbe vor dem Zeitfenster des Balls.
report-reason-too-late-for-the-ball = zu spät für den Ball
    .meaning = Der Tastendruck kam in einem Gewölbe, als der Ball schon verloren war.
report-reason-no-ball-to-hit = kein Ball zu treffen
    .meaning = In einem Gewölbe war kein Ball in der Nähe des Schlägers.
report-reason-no-relic-lit = kein Relikt leuchtete
    .meaning = Der Tastendruck kam an einem Schrein, bevor das erste Relikt leuchtete.

## Rooms that hurt

report-rooms = Räume mit Schaden oder Fehlversuchen
    .worst = Die { $shown } schwierigsten von { $all } Räumen
    .none = Kein Raum führte zu Schaden oder einem Fehlversuch.
    .unknown = Diese Protokolle geben nicht an, wo jeweils gedrückt wurde.
    .causes = Schaden entsteht durch einen erhobenen Schild oder eine Falle. Ein Fehlversuch zählt für den Raum, der betreten werden sollte.
    .of-logs = Ein Protokoll zeigt Abpraller von Schilden, aber keinen Schaden durch Fallen.
    .room = { $title }, Raum{ "\u00A0" }{ $room }
report-holds-enemy = Gegner „{ $name }“
report-holds-caller = Gegner „{ $name }“, dessen Ruf nachgespielt werden muss
report-holds-in-dark = { $what }, im Dunkeln
report-holds-in-hush = { $what }, ohne Musik
report-holds-trap = Falle
report-holds-gem = Juwel
report-holds-spring = Sprungfeder
report-holds-sign = Tafel
report-holds-vault = Gewölbe
report-holds-gate = Tor
report-holds-shrine = Schrein
report-holds-exit = Ausgang
report-holds-nothing = nichts

## Runs and their presses

report-runs = Durchgänge, älteste zuerst
report-numbered-run = { $run }. { $title }
report-of-run = Durchgang { $run }: { $text }
report-result =
    .finished = { $stars } von 3 Sternen
    .unfinished = nicht beendet
    .endless-over = Raum { $room } erreicht
    .endless-left = in Raum { $room } aufgehört
report-setting = { $label }: { $value }.
report-settings = Einstellungen und jede Änderung daran
    .when =
        { $leg ->
            [0] Ab Durchgang { $run }
           *[other] Während Durchgang { $run }
        }
report-equipment = Ausstattung
report-latest-presses = Jeder Tastendruck der letzten Durchgänge
report-presses = Jeder Tastendruck
    .aside = Um alle als CSV zu erhalten, --presses an den Befehl report anhängen.
    .all = Die Tastendrücke von Durchgang { $run }
    .first = Die ersten { $shown } von { $all } Tastendrücken aus Durchgang { $run }
report-verdict-hop = Hüpfer
report-verdict-strike = Angriff
report-verdict-bounce = Abpraller
report-verdict-early = zu früh
report-verdict-late = zu spät
report-verdict-return = Ball zurückgespielt
report-verdict-ignored = ignoriert
report-why =
    .untimed = ohne Zeitdruck
    .shielded = im Zeitfenster, aber der Schild war oben
    .inside = im Zeitfenster
    .outside = außerhalb des Zeitfensters

## The browser's start page

page-name = Beatcrawl
page-description = Ein Rhythmus-Abenteuer für alle, die mit einem einzigen Taster spielen.
page-title-of-link = { $options } – { page-name }
page-loading = Wird geladen …
page-starting = Wird gestartet …
page-start = Drücke deinen Taster zum Starten
page-start-with-screen-reader = Mit meinem Screenreader starten
page-screen-reader-hint = Um das Spiel über deinen Screenreader zu hören, geh zur nächsten Schaltfläche.
page-open = Lied, Level oder Profil öffnen …
page-authors = Level bauen …
page-workshop = Werkstatt öffnen
page-keys = Jede Taste ist dein Taster, sogar Tab. Mit Umschalt+Tab verlässt du das Spiel.
page-ready-to-open = Bereit zum Öffnen: { $files }.
page-downloading = { $file } wird noch heruntergeladen und öffnet sich danach.

## What keeps the game from running in a browser

page-try-again = Drücke deinen Taster für einen neuen Versuch
page-needs-javascript = Das Spiel braucht JavaScript, und das ist in diesem Browser ausgeschaltet.
page-needs-newer-browser = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn, oder versuch einen anderen.
page-needs-https = Das Spiel braucht eine Adresse, die mit https beginnt, sonst erlauben ihm Browser keinen Ton.
page-needs-webgl = Das Spiel braucht WebGL2, und das fehlt in diesem Browser oder ist ausgeschaltet. Schalte in seinen Einstellungen die Grafikbeschleunigung ein, oder versuch einen anderen Browser.
page-not-downloaded = Das Spiel ließ sich nicht herunterladen. Prüfe die Netzwerkverbindung.
page-not-loaded = Das Spiel ließ sich nicht laden. Wenn das noch einmal passiert, versuch einen anderen Browser. Dieser meldet: { $cause }
page-stopped = Das Spiel läuft nicht mehr. Geschaffte Level und die Einstellungen sind gespeichert.

## Files that the page cannot open

page-file-too-large = { $file } lässt sich nicht öffnen: Die Datei ist größer als { $mib } MiB. Nimm ein kürzeres Lied, oder speichere es als MP3 oder Ogg.
page-file-one-too-many = { $file } wurde nicht geöffnet: Mit den anderen Dateien sind es mehr als { $mib } MiB. Öffne die Datei einzeln.
page-file-unreadable = { $file } lässt sich nicht lesen. Wenn es ein Ordner ist, öffne die Dateien darin. Sonst kopiere die Datei auf dieses Gerät und öffne die Kopie.
page-link-elsewhere = { $file } lässt sich nicht öffnen: Ein Level muss auf derselben Website liegen wie das Spiel. Lade es herunter und zieh es auf das Spiel.
page-link-refused = { $file } lässt sich nicht öffnen: Die Website hat mit Fehler { $status } geantwortet. Prüfe den Link, oder bitte um einen neuen.
page-link-unreachable = { $file } ließ sich nicht herunterladen. Prüfe die Netzwerkverbindung und lade die Seite neu. Wenn du es schon einmal geöffnet hast, findest du es unter „Deine Level“.
page-feed-unreachable = Diese Seite kann { $address } nicht abrufen. Lade den Feed herunter und öffne seine Datei.

## The browser's storage

page-storage-full = Der Speicher dieses Browsers ist voll, darum sind deine neuesten Aufzeichnungen und Level noch nicht gespeichert. Lösche Aufzeichnungen oder Level, oder schaffe Platz auf diesem Gerät. Das Spiel versucht es weiter.
page-storage-refused = Dieser Browser lässt das Spiel keine Aufzeichnungen und Level speichern. Erlaube dieser Website, Daten zu speichern, oder verlasse den privaten Modus. Das Spiel versucht es weiter.

## Long lists

list-range = { $first } bis { $last }
list-half-done = halb geschafft
levels-count =
    { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
levels-challenges = Challenges
    .hint = Endlos, der letzte Boss und das klassische Level.

## Two switches

value-two_switch = zwei Taster
scan-two-switches = Ein Taster schaltet weiter. Der andere wählt aus.
teaching = Zwei Taster zuweisen
    .hint = Für das Spiel zu zweit oder Menüs mit zwei Tastern, wenn deine Taster nicht die üblichen sind.
    .first = Drücke den ersten Taster. In Menüs schaltet er weiter.
    .second = Drücke jetzt den zweiten Taster. In Menüs wählt er aus.
    .same = Das ist der erste Taster. Drücke den anderen.
    .lapse = Deine Taster bleiben, wie sie waren.
teaching-menus = Meine eigenen zwei Taster nutzen
    .hint = Drücke erst den, der weiterschalten soll, und dann den, der auswählen soll.
teaching-question = Funktionieren sie?
    .text = Schalte mit dem ersten Taster weiter und wähle mit dem zweiten aus.
    .no = Rückgängig
    .yes = Behalten

## Hiding items

hiding = Wählen, was zu sehen ist
    .hint = Für Helfende: nur die Einträge übrig lassen, die diese Person braucht.
    .text = Im ersten Menü bleibt immer ein Weg zurück zu allen Einträgen.
    .title = Das erste Menü
    .shown = sichtbar
    .hidden = verborgen
hiding-all = Alles verbergen
    .done = Alles ist verborgen. Wähle jetzt, was zu sehen sein soll.
hiding-none = Alles zeigen
    .done = Alles ist sichtbar.
title-helpers = Für Helfende
title-helpers-question = Das ganze Menü öffnen?
    .text = Es enthält auch die verborgenen Einträge.
    .no = Nein
    .yes = Ja

## Faces

profiles-face = Mein Bild ändern

## A zone's name, and what it teaches

words-the-cellar-d27f16 = Der Keller
words-the-cellar-c4bdcd = Hüpf im Takt und greif an, wenn der Schild unten ist.

## A zone's name, and what it teaches

words-the-grotto-d29efc = Die Grotte
words-the-grotto-06d345 = Juwelen und Sprungfedern belohnen alle, die warten.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = Die Schmiede
words-the-forge-3019b7 = Auf Fallen kannst du nicht stehen bleiben. Plane deinen Weg.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = Der Glockenturm
words-the-belfry-d01951 = Ketten sind kleine Melodien. Spiel sie ganz durch.

## A zone's name, and what it teaches

words-the-throne-f18241 = Der Thron
words-the-throne-973380 = Alles auf einmal, und das Tempo wechselt.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = Der Keller bei Nacht
words-the-cellar-by-night-dccdb1 = Geh zwischen den Schlägen, und swing mit.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = Die Grotte bei Nacht
words-the-grotto-by-night-64adf8 = Drei Schritte pro Schlag, und das Licht geht aus.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = Die Schmiede bei Nacht
words-the-forge-by-night-80fd01 = Schnelle Schritte, und Stille, in der du weiterzählst.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = Der Glockenturm bei Nacht
words-the-belfry-by-night-0a795c = Motive, die hinken, sich umdrehen und verrutschen.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = Der Thron bei Nacht
words-the-throne-by-night-04dc65 = Die allerschwersten Rhythmen.

## The level Setting Out

words-setting-out-9263cb = Auf geht’s
words-setting-out-6d0960 = Finde den Takt. Hier kann dir nichts wehtun.
words-setting-out-1523b7 = Hol dir die Juwelen! Drücke, wenn der große Punkt im Ring ist.
words-setting-out-ff77e3 = Schleime sind weich. Hüpf drauf!
words-setting-out-08974d = Triff den Pudding viermal.
words-setting-out-8abc5a = Manche Juwelen kommen und gehen. Warte, bis sie funkeln.

## The level Shields Up

words-shields-up-1f96a9 = Schilde hoch
words-shields-up-0e7f8b = Gelb schützt sich bei einem von vier Schritten. Drei Hüpfer und eine Pause.
words-shields-up-896b40 = Drücke, wenn der Schild unten ist. Du darfst ruhig warten.

## The level On the One

words-on-the-one-3d2221 = Auf die Eins
words-on-the-one-dd2ae4 = Lila öffnet sich nur beim ersten von vier Schritten. Hingehen, warten, angreifen.
words-on-the-one-17d2ce = Dieses Monster lässt sich Zeit. Warten, warten, warten, los!

## The level Left, Right

words-left--right-1176b0 = Links, rechts
words-left--right-194c31 = Marschierer öffnen sich auf eins und drei, Fledermäuse auf zwei und vier. Wechsle den Fuß.
words-left--right-dcb7e4 = Diese Monster gehen auf, zu, auf, zu.

## The level Knock, Knock

words-knock--knock-f0cafc = Klopf, klopf
words-knock--knock-bd9a81 = Hör dir das Klopfen an, und klopf dann genauso zurück.
words-knock--knock-eb0e60 = Erst klopft es, dann hört es zu. Klopf genauso zurück.

## The level The Cellarer

words-the-cellarer-972f12 = Der Kellermeister
words-the-cellarer-5f7ea8 = Er kennt jede Deckung im Keller und wechselt sie bei jedem deiner Angriffe.
words-the-cellarer-39d324 = Manche Monster verändern sich, wenn du sie triffst.

## The level Glimmer

words-glimmer-4d60af = Gefunkel
words-glimmer-1fedc3 = Jedes Juwel hat seinen Moment. Meist lohnt sich das Warten.
words-glimmer-b474e1 = Juwelen bringen Punkte. Warte, bis sie funkeln.
words-glimmer-03d96c = Triffst du den Schild eines Geistes, wird dir schwindelig.

## The level Leapfrog

words-leapfrog-a2ba83 = Bockspringen
words-leapfrog-9b61d4 = Sprungfedern werfen dich über Gefahren hinweg, und manchmal über Schätze.
words-leapfrog-284cdb = Hüpf auf eine Sprungfeder, wenn sie bereit ist, und flieg!
words-leapfrog-81f8ee = Mit einer Sprungfeder kannst du auch an Juwelen vorbeifliegen.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = Fliegenpilz-Walzer
words-toadstool-waltz-6651fb = Drei Schläge pro Takt. Greif auf eins an, und dreh dich auf zwei und drei.
words-toadstool-waltz-2063b1 = Zähl immer bis drei.

## The level Crab Walk

words-crab-walk-9f5300 = Krebsgang
words-crab-walk-9487bb = Lang, lang, kurz. Krabben zählen drei, drei, zwei.
words-crab-walk-d4668b = Krabben öffnen sich lang, lang, kurz.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Perlmutter
words-mother-of-pearl-585743 = Die Königin des Teichs bewacht ihre Perlen in Dreiern und Zweiern.

## The level Hot Plates

words-hot-plates-7f8e52 = Heiße Sohlen
words-hot-plates-e3ca3d = Der Boden beißt. Geh hinüber, solange er kühl ist, und trödle nicht.
words-hot-plates-f91f20 = Fallen können wehtun. Bleib nicht darauf stehen!

## The level Conveyor

words-conveyor-55c50b = Am laufenden Band
words-conveyor-191785 = Eine kühle Stelle wandert das Band entlang. Steig mit ihr auf und bleib in Bewegung.
words-conveyor-319c0e = Warte auf den richtigen Moment. Dann immer weiter!

## The level Run-Up

words-run-up-5d5efb = Mit Anlauf
words-run-up-56a18d = Neben diesen Wachen kannst du nirgends sicher warten. Plane den Weg, bevor du losläufst.
words-run-up-3e61ba = Komm genau dann beim Monster an, wenn es sich öffnet.

## The level Five Against Four

words-five-against-four-3ac575 = Fünf gegen vier
words-five-against-four-420879 = Zahnräder drehen sich in Fünfern, darum wandern ihre Lücken durch den Takt.
words-five-against-four-98549b = Zähl bei einem Rad bis fünf. Ist es zu, wirft es dich zurück.

## The level The Smith

words-the-smith-406890 = Der Schmied
words-the-smith-02ccaa = Hammer, Hammer, Pause. Seine Gesellen kämpfen über der Glut, und er wirft dich zurück.

## The level Three Strokes

words-three-strokes-51265c = Bim, bam, bum
words-three-strokes-c246b6 = Eine Glocke will ganz durchgeläutet sein. Verpasst du einen Schlag, fängt sie von vorn an.
words-three-strokes-b6ae16 = Triff eine Glocke jedes Mal, wenn sie sich öffnet, sonst fängt sie von vorn an.

## The level Moonlight

words-moonlight-41f756 = Mondschein
words-moonlight-c8c587 = Sechs Schläge, erst zweimal drei und dann dreimal zwei. Der Mond spielt beides.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Wechselläuten
words-ringing-the-changes-6d83ff = Jeder Glöckner hat sein eigenes Motiv. Hör es dir ganz an, und spiel es dann nach.

## The level Seven Stars

words-seven-stars-8d0b59 = Siebengestirn
words-seven-stars-df7037 = Siebener und Neuner wandern durch den Takt. Folge dem Gegner, nicht der Trommel.
words-seven-stars-a74c03 = Sterne zählen zwei, zwei, drei.

## The level The Great Bell

words-the-great-bell-c30c51 = Die große Glocke
words-the-great-bell-572f4a = Sie läutet die Viertel und schlägt dann die Stunde. Lass keinen Schlag aus.

## The level Quick March

words-quick-march-a3cb68 = Marsch, marsch!
words-quick-march-2f83fb = Die Trommel der Wache wird alle acht Takte schneller.
words-quick-march-847aa1 = Die Musik wird schneller. Bleib dran!

## The level Stop Time

words-stop-time-ffc368 = Stopptanz
words-stop-time-8eca05 = Schädel öffnen sich zweimal und halten dann die Luft an. Die Band auch.
words-stop-time-76b5ad = Schädel bleiben lange zu. Warte auf sie.

## The level The Treasury

words-the-treasury-260bda = Die Schatzkammer
words-the-treasury-721927 = Jede Sprungfeder lässt einen Schatz aus, und jeder Schatz hat eine Wache. Du hast die Wahl.

## The level The Long Stair

words-the-long-stair-cf2072 = Die lange Treppe
words-the-long-stair-8d0216 = Auf jedem Absatz ein Turm. Jeder Angriff halbiert das Warten, und der Aufstieg wird schneller.
words-the-long-stair-bda696 = Mit jedem Treffer öffnet sich ein Turm öfter.

## The level The Usurper

words-the-usurper-6a2c6c = Der Thronräuber
words-the-usurper-1b055e = Hinter den alten Königen sitzt einer, der aus jeder Halle ein Motiv gestohlen hat.
words-the-usurper-c30352 = Triff einen König fünfmal. Lass keine Chance aus!

## The level Tiptoe

words-tiptoe-03ac37 = Auf Zehenspitzen
words-tiptoe-e819e2 = Schleich zwischen den Schlägen, und weck niemanden auf.

## The level Soft Shoe

words-soft-shoe-263c7e = Leise Sohlen
words-soft-shoe-c4b94d = Ein Shuffle: lang, kurz, lang, kurz.

## The level The Bandleader

words-the-bandleader-e7fe7f = Der Bandleader
words-the-bandleader-ef0979 = Der Charleston: einer auf dem Schlag, und einer, der früher kommt.

## The level Three Drips

words-three-drips-5b12d7 = Drei Tropfen
words-three-drips-1858c0 = Triolen: drei gleich lange Schritte auf jeden Schlag.

## The level Echo Pool

words-echo-pool-0c34eb = Echoteich
words-echo-pool-e726e0 = Jeder Ruf wird einen Ton länger. Spiel alles nach.

## The level The Two Tides

words-the-two-tides-be13c1 = Ebbe und Flut
words-the-two-tides-a1b730 = Drei gegen zwei. Spiel erst das eine, dann das andere, dann beides.

## The level Iron Horse

words-iron-horse-1bd2f7 = Dampfross
words-iron-horse-5313cc = Ein Galopp: Zwei schnelle Schritte führen zu jedem Schlag.

## The level Cold Furnace

words-cold-furnace-0059c0 = Der Ofen ist aus
words-cold-furnace-2524df = Der erste Schlag fehlt. Zähl ihn im Kopf mit.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = Das Hammerwerk
words-the-trip-hammer-4c7ee6 = Vier Hiebe in der Zeit von drei Schlägen.

## The level The Limping Clock

words-the-limping-clock-f72f86 = Die hinkende Uhr
words-the-limping-clock-2121af = Fünf Schläge pro Takt: lang, lang, kurz, kurz.

## The level Looking Glass

words-looking-glass-8890ea = Spieglein, Spieglein
words-looking-glass-04ec55 = Spiel jedes Motiv erst vorwärts und dann rückwärts.

## The level The Clockmaker

words-the-clockmaker-f8d028 = Der Uhrmacher
words-the-clockmaker-3905a8 = Ein Motiv, das jedes Mal einen Schritt später kommt.

## The level Masquerade

words-masquerade-172379 = Maskenball
words-masquerade-f95617 = Ein Glockenmuster: Es läutet siebenmal in zwölf Schritten.

## The level Third Time

words-third-time-bf259d = Aller guten Dinge
words-third-time-243215 = Spiel es dreimal, und lande auf dem ersten Schlag.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = Die schlaflose Königin
words-the-sleepless-queen-990b3e = Ihr Schlaflied wird doppelt so schnell, und dann noch einmal doppelt so schnell.

## The level Classic

words-classic-bf65e2 = Klassiker
words-classic-36802e = Der Gang aus „To the Beat“: neun Gegner, und sonst ist nichts im Weg.

## The level Warm-up

words-warm-up-73dfa2 = Aufwärmen
words-warm-up-10fea2 = Hol dir deinen ersten Stern.
words-warm-up-e234b0 = Drücke und hüpf auf die Schleime!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = Bandleader
words-enemy-011086 = Fledermaus
words-enemy-a4d24a = Käfer
words-enemy-f25ae9 = Glocke
words-enemy-2f16cf = Blau
words-enemy-9a5bd0 = Boss
words-enemy-59368d = Kellermeister
words-enemy-1663d4 = Charleston
words-enemy-e944d1 = Glockenspiel
words-enemy-a70a60 = Muschel
words-enemy-95deb1 = Uhrmacher
words-enemy-cdfc0d = Zahnrad
words-enemy-a4e0b0 = Komet
words-enemy-dc27f1 = Fassbinder
words-enemy-513aa2 = Krabbe
words-enemy-0df6ca = Grille
words-enemy-54eed4 = Echo
words-enemy-788329 = Glut
words-enemy-5e7688 = Glühwürmchen
words-enemy-7bd1fd = Geist
words-enemy-db6552 = große Glocke
words-enemy-7e0a0a = Habanera
words-enemy-4c4b78 = Hammer
words-enemy-00e66e = Handglocke
words-enemy-0b1343 = Stunde
words-enemy-489ac9 = Hofnarr
words-enemy-64a7e8 = König
words-enemy-148ec9 = Marschierer
words-enemy-979b6d = Nachahmer
words-enemy-4cb431 = Mond
words-enemy-5547cc = Motte
words-enemy-0147e9 = Perlmutter
words-enemy-ad8588 = Molch
words-enemy-387029 = Eule
words-enemy-a241d3 = Papagei
words-enemy-bf563f = Phantom
words-enemy-f1e2d5 = Schankbursche
words-enemy-8e3ccc = Pudding
words-enemy-64cc40 = Bovist
words-enemy-5d4b23 = Lila
words-enemy-35c20f = Viertelstunde
words-enemy-70ba9e = Königin
words-enemy-95bd1c = Schädel
words-enemy-4ee63f = Schmied
words-enemy-34cbb9 = Spinne
words-enemy-53263f = Stern
words-enemy-73dbba = Geselle
words-enemy-a6fbdd = Flut
words-enemy-7f1fd2 = Kröte
words-enemy-bc79de = Fliegenpilz
words-enemy-7e9cf7 = Turm
words-enemy-dff897 = Sopranglocke
words-enemy-acb443 = Klopfzeichen
words-enemy-f5099b = Thronräuber
words-enemy-80631f = Irrlicht
words-enemy-dfeab6 = Gelb

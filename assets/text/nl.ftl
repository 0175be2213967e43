### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = nl
language-name = Nederlands
language-direction = ltr
list-comma = { ", " }
languages-auto = Zoals op dit apparaat
voice-lacks-own = Dit apparaat heeft geen Nederlandse stem, dus het spel kan niet praten. Je kunt een stem toevoegen in de instellingen van het apparaat.
voice-lacks-other = Sommige woorden worden niet uitgesproken: dit apparaat heeft geen stem voor hun taal.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Terug
ok = Oké
cancel = Annuleren
wait = Even wachten
read-on = Verder lezen
    .press = Druk om verder te lezen
scan-step = Druk om verder te gaan. Wacht om te kiezen.
scan-resting = Even rust. Druk om door te gaan.
stars =
    { $all ->
        [one] { $won } van { $all } ster
       *[other] { $won } van { $all } sterren
    }
medal-par = Par
medal-gems = Alle juwelen
medal-perfect = Alles perfect
medal-unguided = Zonder gids
spoken-medal = Medaille: { $medal }
spoken-figure = { $name } { $value }

## The title and quitting

title = Beatcrawl
title-play = Spelen
quit = Afsluiten
quit-question = Het spel afsluiten?
    .text =
        { $unsaved ->
            [0] { "" }
           *[other] Nog niet alles wat je deed is opgeslagen. Het spel probeert het nog één keer.
        }
    .no = Blijven
    .yes = Afsluiten

## Choosing a level

levels = Levels
levels-night = Nacht
    .hint = Moeilijkere levels, elk met een eigen ritme.
levels-reading = Je levels worden gezocht
levels-own = Jouw levels
    .about = Levels in { $place }, en alles wat je naar het venster sleept.
    .readme = Levels (.ron) en pakketten (.zip) in deze map verschijnen bij ‘Jouw levels’.
levels-endless = Eindeloos
    .hint = Drie hartjes, relikwieën om te kiezen, en het wordt steeds moeilijker.
levels-best = record { $score }
levels-broken = kapot
level-refused = Dit level kan niet worden geopend. Voor de maker: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Een level weghalen
levels-remove-question = { $name } weghalen?
    .text =
        { $browser ->
            [0] Je sterren blijven. Het bestand wordt apart gezet, niet gewist.
           *[other] Je sterren blijven. Open het bestand of de link opnieuw om het terug te krijgen.
        }
    .no = Houden
    .yes = Weghalen
set-kept = De set { $name } staat nu bij ‘Jouw levels’.

## Making a level by playing

make = Een level maken
    .hint = Druk mee met de muziek, en je ritme verandert in vijanden.
    .text = Kies de muziek.
make-how = Druk mee in een ritme dat je leuk vindt, met af en toe een rust. Ben je klaar, stop dan met drukken.
make-done = Is dit je level?
    .text =
        { $count ->
            [one] Je knopdruk wordt { $count } vijand.
           *[other] Je knopdrukken worden { $count } vijanden.
        }
    .yes = Ja, bewaren
make-nothing = Geen enkele knopdruk was op de tel
    .text = Elke knopdruk op de tel wordt een vijand. Druk als de stip zijn doel bereikt, op de maat van de muziek.
make-naming = Kies een naam
make-name-blue = Slijmstamp
make-name-bat = Vleermuisboogie
make-name-ghost = Spokenwals
make-name-crab = Krabbenschuifel
make-name-star = Sterrensprong
make-name-toadstool = Paddenstoelpolka
make-share = Delen
    .hint =
        { $song ->
            [0] Slaat een bestand op om aan iemand te geven. Je naam staat erin.
           *[other] Slaat een bestand op om aan iemand te geven. Je naam en het liedje zitten erin.
        }

## In a level

level-opening = { $name } wordt geopend
level-by = Door { $author }
level-start = Druk om te beginnen
level-watch = Druk om te kijken
level-carry-on = Verder spelen
level-room = kamer { $room }
level-again = Opnieuw beginnen
level-again-question = Opnieuw beginnen?
    .text = Dan raak je je plek in kamer { $room } kwijt.
    .no = Mijn plek houden
level-leave = Level verlaten
level-pausing = Zo meteen pauze
level-reloaded = Opnieuw geladen.
level-no-bot = De bot kan dit niet spelen: { $why }
level-hearts =
    { $left ->
        [one] Laatste hartje
       *[other] Nog { $left } hartjes
    }
news-vault = Kluis. { vault-aim }. Druk om te serveren
news-vault-untimed = Kluis. Druk om te serveren
news-ball-lost = Bal kwijt
news-ball-lost-serve = Bal kwijt. Druk om te serveren
news-vault-cleared = De weg is vrij. Bonus { $points }
news-vault-skipped = Kluis overgeslagen
pause = Pauze
pause-score = Je score tot nu toe is { $score }. Die blijft bewaard als je stopt.
pause-skip-vault = Kluis overslaan
    .hint = Je mist alleen de bonus ervan.

## Results

results-cleared = { $name } gehaald
results-no-hearts = De hartjes zijn op
results-replay-over = Einde van de opname
results-solving = Je medailles worden geteld
results-stop = Stop met drukken om verder te gaan.
results-new-best = Een nieuw record met deze instellingen!
results-best = Je record met deze instellingen is { $score }.
results-earlier-settings = Zo heb je het grootste deel gespeeld.
results-next = Volgend level
results-play = Nog eens spelen
results-watch = Nog eens kijken
results-practise = Oefenen
    .hint = Het stuk dat het meest pijn deed. Je sterren en scores veranderen er niet door.
results-practice = Oefening
results-suggestion = Een tip bekijken

## Help

help = Hulp
topic-playing = Zo speel je
    .text = Druk op de tel om één kamer verder te springen. Vijanden doen hun schild omhoog en omlaag in een patroon. Sla als het schild omlaag is. Wachten kost een paar punten, maar nooit een ster, en niemand gaat dood.
topic-hazards = Vallen, juwelen en springplanken
    .text = Een val doet pijn als je erop staat wanneer hij afgaat, dus bedenk eerst hoe je oversteekt. Een juweel of springplank pak je door erop te springen bij een open stap.
topic-guide = De gids
    .text = De gids is de grote stip en het belletje. Laat de gids je los, let dan op de patronen: vijanden, vallen, juwelen en springplanken tonen en zingen hun open stappen. Bij Instellingen, Timing, Gids kun je hem aan laten staan.
topic-memory = Roep, donker en stilte
    .text = Sommige vijanden zingen een roep. Speel die na als het schild zakt. Leer de patronen voordat het donker wordt, en onthoud ze. In een stilte stopt de muziek, dus houd zelf de maat.
topic-vaults = Kluizen
    .text = Breek de muur om verder te gaan. Druk als de bal neerkomt: vroeg stuurt hem naar links, laat naar rechts. Een verloren bal kost maar één bonuspunt. In het pauzemenu kun je een kluis overslaan.
topic-ear = Spelen op gehoor
    .text = Vlak voor elke stap betekent een helder belletje ‘drukken’, en een doffe klop ‘wachten’. Een zacht piepje betekent dat de weg vrij is. Het wordt hoger als er iets dichterbij komt.
topic-pausing = Pauzeren
    .text = Stop met drukken. Na het aftellen gaat het pauzemenu open, en het wachten kost niets. Met Escape is het meteen pauze.
topic-helpers = Voor begeleiders
    .text = { help-helpers-key }
sounds = De geluiden
    .entry = De geluiden horen
    .text = Kies er een om het te horen.
sound-opening = Druk bij de volgende stap
sound-shut = Wacht
sound-path = De weg is vrij
sound-facing = Er staat iets in de weg
sound-open-trap = Een val is veilig
sound-open-gem = Een juweel glinstert
sound-open-spring = Een springplank staat klaar
sound-dark-ahead = Straks wordt het donker
sound-hop = Sprong
sound-strike = Slag
sound-bounce = Botsing
sound-early = Te vroeg
sound-late = Te laat
sound-trap = Val
sound-gem = Juweel
sound-brick = Een steen breekt, links
sound-lost = Bal kwijt

## Fitting and the switch test

fit = Stem het spel op mij af
    .hint = Een minuut of twee drukken, en het spel vindt instellingen die bij je passen.
    .start = Beginnen
    .stop = Stoppen met afstemmen
    .done =
        { $presses ->
            [0] Dat was het.
           *[other] Goed gedaan! Je mag nu stoppen.
        }
fit-no-press = Geen knopdruk gezien
    .text = Er viel dus niets te meten. Probeer het nog eens, en druk als het licht of de stip erom vraagt. Met ‘Mijn schakelaar testen’, bij Instellingen, zie je of je knopdrukken aankomen.
proposal = Goed gedrukt!
    .nothing = Het spel past zo al bij je.
    .yes = Ja, graag
    .no = Nee, dank je
proposal-change = { $setting } van ‘{ $old }’ naar ‘{ $new }’
switch-test = Schakelaartest
    .entry = Mijn schakelaar testen
    .hint = Laat zien wat je schakelaar stuurt, en wat er wordt gefilterd.
    .text = Druk zoals je wilt. Wil je naar het menu, stop dan met drukken.
    .countdown = Menu over { $seconds } s
    .again = Verder testen
    .line = { $name }, { $ms } ms: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = wacht
    .counted = geteld
    .ignored = genegeerd, { $why }

## Profiles

who = Wie speelt er?
    .new = Nieuwe speler
profiles = Profielen
    .text = Dit profiel heet { $name }.
    .new = Nieuw profiel
    .choose-name = Kies een naam
    .remove = Dit profiel weghalen
    .bring-back = Een profiel terughalen
    .brought-back = { $name } is terug.
profiles-remove-question = { $name } weghalen?
    .text = Het profiel wordt apart gezet, en je kunt het terughalen.
    .no = Houden
    .yes = Weghalen
profiles-are-you = Ben jij { $name }?
    .text = Dit profiel bedient de menu’s op een eigen manier. Het gaat alleen open als je ja zegt.
    .no = Nee
    .yes = Ja
    .lapse = { $name } is niet geopend.
profile-first-name = Speler
profile-names = Vos, Otter, Panda, Tijger, Roodborst, Dolfijn, Koala, Das, Pinguïn, Zebra, Egel, Lama
profile-unreadable = Je profiel kon niet worden gelezen: { $why }. Het blijft zoals het is.
profile-from-copy = Je profiel was beschadigd, dus de laatste goede kopie is geladen.
profile-lost = Je profiel was beschadigd en heeft geen goede kopie, dus het begint opnieuw.
profile-damage-kept = Wat beschadigd was, is bewaard in de map ‘{ $folder }’.
profile-newer = Je profiel komt uit een nieuwere Beatcrawl. Het blijft zoals het is, en wat je hier doet wordt ernaast opgeslagen.
profile-bad-setting = Een opgeslagen instelling staat weer op de standaardwaarde: { $why }.
carry-file = Opslaan als bestand
    .hint = Sleep het bestand naar het spel om het terug te zetten.
    .title = Profiel
carry-bookmark = Opslaan als bladwijzer
    .hint = De bladwijzer brengt je instellingen en sterren terug.
    .title = Maak nu een bladwijzer van deze pagina
    .text = Tot je drukt, bevat het adres van de pagina je instellingen en sterren van vandaag. Iedereen aan wie je dat adres geeft, kan ze lezen.
    .page-title = Beatcrawl: { $name }
restore-done = Het profiel { $name } is teruggezet.
restore-renamed = Teruggezet als { $name }. Het profiel { $other } dat hier al was, is niet veranderd.
restore-same = { $name } is er al, met dezelfde instellingen.
restore-question = De instellingen van { $name } terugzetten?
    .text = Ze zijn veranderd sinds deze kopie is gemaakt. Terugzetten verandert { $changes }. De sterren blijven.
    .no = Zo laten
    .yes = Terugzetten

## Replays, reports and files

records-kept = Bewaarde rondes van { $name }: { $count }. Ze verlaten dit apparaat nooit.
records-report = Een verslag opslaan
    .hint = Een pagina over je timing, om af te drukken of te delen.
    .title = Verslag
records-last = Mijn laatste opname opslaan
    .title = Opname
records-all = Al mijn opnames opslaan
    .hint = Als één zipbestand.
    .title = Opnames
records-none = Er is nog niets voor een verslag. Speel eerst een level.
records-delete = Mijn opnames wissen
records-delete-question = Je opnames wissen?
    .text = Sterren en records blijven.
    .no = Houden
    .yes = Wissen
saved-as = Opgeslagen als { $place }
place-browser = deze browser
place-downloads = { $name }, bij je downloads
save-failed = Het spel kan niet opslaan in { $place }: { $why }.
save-no-room = er is geen ruimte meer
save-blocked = er staat een bestand waar een map hoort te staan
save-forbidden = het heeft daar geen schrijfrechten
save-later = { $error } Je kunt doorspelen, en het spel blijft het proberen.
save-caught-up = Alles is nu opgeslagen.
arrival-kept = { $name } staat nu bij ‘Jouw levels’.
arrival-revised = { $name } heeft de vorige versie bij ‘Jouw levels’ vervangen.
arrival-refused = { $file } kan niet worden geopend: { $why }
file-newer = het komt uit een nieuwere Beatcrawl (formaat { $version }); werk het spel bij om het te openen
arrival-bad-bookmark = Het profiel in deze link is onvolledig of beschadigd.
link-bad-preset = er is geen speelstand ‘{ $name }’; probeer classic, standard, relaxed, unhurried of untimed
link-bad-settings = De instellingen in de link worden niet gebruikt: { $why }.

## The sound device

device-none = Geen geluidsapparaat: het spel gaat zonder geluid verder.
device-lost = Het geluidsapparaat is weg. Je kunt erop wachten, of zonder geluid doorspelen.
device-back = Het geluid is terug.
device-stalled = De computer haperde, dus het spel staat op pauze.

## Settings

settings = Instellingen
settings-group-timing = Timing
settings-group-switch = Schakelaar
settings-group-menus = Menu’s
settings-group-sound = Geluid
settings-group-picture = Beeld
settings-group-records = Opnames en verslagen
settings-clash = { $setting } staat voorlopig op { $value }, want korter werkt niet met de instellingen van je schakelaar.
settings-no-value = `{ $name }` heeft geen waarde; schrijf NAAM=WAARDE
settings-unknown = er is geen instelling `{ $name }`; `{ $nearest }` lijkt er het meest op
settings-bad-value = `{ $name }` kan niet `{ $value }` zijn; toegestaan is { $allowed }
settings-takes-toggle = true of false
settings-takes-number = { $least } tot en met { $most }
settings-takes-whole = een geheel getal, van { $least } tot en met { $most }
trial-question = Werkt dit voor jou?
    .text = Als je dit niet houdt, komt de oude instelling vanzelf terug.
    .no = Terugzetten
    .yes = Houden
    .lapse = De oude instelling is terug.
trial-countdown = Terug over { $seconds } s
presets = Speelstand
    .hint = Hoe snel en precies je moet drukken.
    .own = eigen
    .keep = Mijn eigen stand houden
preset-classic = klassiek
    .help = Op elke tel drukken, met een krap tijdvenster.
preset-standard = standaard
    .help = Op elke tel drukken.
preset-relaxed = ontspannen
    .help = Ongeveer een seconde tussen twee keer drukken, en een ruim tijdvenster.
preset-unhurried = rustig aan
    .help = Ongeveer twee seconden tussen twee keer drukken, en geen missers.
preset-untimed = zonder timing
    .help = Druk wanneer je wilt.
values-lower = Lagere waarden
values-higher = Hogere waarden
values-as-now = zoals nu
value-on = aan
value-off = uit
value-auto = automatisch
value-step = stapsgewijs
value-direct = direct
value-plain = sober
value-full = volledig
value-simple = eenvoudig
value-fading = afbouwend
value-yellow = geel
value-red = rood
value-green = groen
value-blue = blauw
value-pink = roze
value-white = wit
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }%
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } fps
setting-window = Tijdvenster
    .help = Hoe ver een knopdruk van een stap af mag zitten om nog raak te zijn.
setting-min_step_ms = Kortste stap
    .help = De kortste tijd tussen twee stappen. De muziek houdt haar tempo.
setting-speed = Snelheid
    .help = Hoe snel het level speelt, als deel van het gewone tempo.
setting-auto_walk = Vanzelf lopen
    .help = Draagt je door lege kamers.
setting-untimed = Zonder timing
    .help = Wanneer je ook drukt, je wordt veilig naar de volgende rustplek gedragen.
setting-guide = Gids
    .help = Volledig: de baan en het belletje zeggen wanneer je moet drukken. Afbouwend: alleen bij de eerste van elke soort, en als je een foutje maakt of wacht. Uit: let op de patronen.
setting-offset_ms = Jouw tijdcorrectie
    .help = Met hoeveel vertraging je knopdrukken aankomen. Het afstemmen meet dit.
setting-bounce_ms = Denderfilter
    .help = Een contact zo kort na de laatste beweging van de schakelaar hoort bij dezelfde knopdruk.
setting-acceptance_ms = Acceptatietijd
    .help = Een korter contact wordt genegeerd. Het eerste contact blijft gelden als moment van de knopdruk.
setting-cooldown_ms = Negeertijd
    .help = Een knopdruk zo kort na de vorige wordt genegeerd.
setting-act_on_release = Reageren bij loslaten
    .help = Een knopdruk telt als de schakelaar wordt losgelaten.
setting-pause_after_s = Pauze na
    .help = Druk je zo lang niet, dan is het pauze. Het patroon vóór je speelt altijd eerst twee keer.
setting-hold_to_pause_ms = Vasthouden voor pauze
    .help = Houd je de schakelaar zo lang vast, dan is het pauze. Nul zet dit uit.
setting-system_keys = Systeemtoetsen
    .help = Control, Alt, Super, mediatoetsen en toetsen van de schermlezer tellen ook als schakelaar.
setting-menus = Menubediening
    .help = Automatisch: druk om te kiezen. Stapsgewijs: druk om verder te gaan, wacht om te kiezen. Direct: pijltjes, aanwijzer of gamepad. Twee schakelaars: de ene gaat verder en de andere kiest.
setting-scan_ms = Scantijd
    .help = Hoe lang een menu-item opgelicht blijft.
setting-first_item_ms = Extra tijd eerste item
    .help = Hoeveel langer het eerste item van een menu opgelicht blijft.
setting-scan_loops = Aantal scanrondes
    .help = Na zoveel rondes rust het scannen, tot er wordt gedrukt. Bij nul rust het nooit.
setting-language = Taal
    .help = De taal van de tekst en de stem. ‘Automatisch’ volgt het apparaat.
setting-music_volume = Volume muziek
    .help = De maat en de muziek.
setting-cue_volume = Volume signalen
    .help = Vijanden, het intellen en het scannen in menu’s.
setting-effects_volume = Volume effecten
    .help = Reacties op een knopdruk.
setting-speech = Spraak
    .help = Leest menu’s, bordjes en resultaten voor.
setting-speech_rate = Spreeksnelheid
    .help = Hoe snel de stem praat.
setting-speech_volume = Volume spraak
    .help = Hoe hard de stem klinkt.
setting-mono = Mono
    .help = Speelt in beide oren hetzelfde geluid.
setting-device_delay_ms = Vertraging koptelefoon
    .help = Een vertraging die het geluidsapparaat niet doorgeeft, zoals bij een draadloze koptelefoon.
setting-view = Weergave
    .help = ‘Eenvoudig’ is zwart, met alleen je figuurtje, het volgende ding en de stip.
setting-focus_colour = Focuskleur
    .help = De enige kleur voor alles wat belangrijk is in de eenvoudige weergave.
setting-text_size = Tekstgrootte
    .help = De grootte van alle tekst.
setting-marker_size = Grootte van de stip
    .help = De grootte van de stip die naar elke stap beweegt.
setting-high_contrast = Hoog contrast
    .help = Felle vormen en tekst op zwart.
setting-reduced_motion = Minder beweging
    .help = Zet schudden, parallax en deeltjes uit.
setting-fullscreen = Volledig scherm
    .help = Vult het scherm.
setting-graphics = Beeldkwaliteit
    .help = ‘Sober’ wordt sneller getekend. ‘Automatisch’ kiest dat als er geen grafische kaart is.
setting-max_fps = Maximale beeldsnelheid
    .help = Het hoogste aantal beelden per seconde.
setting-keep_replays = Opnames bewaren
    .help = Bewaart elke ronde op dit apparaat, voor verslagen en om verder te spelen in een level dat nog niet af is.

## Your music

music = Jouw muziek
    .hint = Elk liedje van jou wordt een level.
    .text =
        { $browser ->
            [0] Sleep een liedje naar het venster om het toe te voegen.
           *[other] Sleep een liedje hierheen of open het op de startpagina om het toe te voegen.
        }
music-browse = In de muziekmap kijken
    .hint = De liedjes in { $place }.
    .title = De muziekmap
music-finding = Je liedjes worden gezocht
music-none = Er staan geen liedjes in { $place }.
music-by-artist = Per artiest
music-by-folder = Per map
music-no-artist = Onbekende artiest
music-count =
    { $count ->
        [one] { $count } liedje
       *[other] { $count } liedjes
    }
music-listening = Van { $name } wordt een level gemaakt
music-gone = Het bestand van het liedje is verplaatst of gewist. Zoek het in de muziekmap of sleep het naar het venster, dan komen de sterren terug.
music-unreadable = Het bestand van het liedje kan niet worden gelezen: { $why }.
music-kept =
    { $count ->
        [one] { $name } staat nu bij ‘Jouw muziek’.
       *[other] { $count } liedjes staan nu bij ‘Jouw muziek’.
    }
music-remove = Van de lijst halen
music-remove-question = { $name } van de lijst halen?
    .text = Je sterren blijven, en je eigen bestand ook.
    .no = Houden
    .yes = Weghalen
difficulty-easy = Makkelijk
    .hint = Eenvoudige vijanden, met ruimte ertussen.
difficulty-medium = Gemiddeld
    .hint = Meer vijanden, en een paar vallen.
difficulty-hard = Moeilijk
    .hint = Lange patronen, dicht op elkaar.

## Fitting in rounds

fit-round = Een drukspelletje
    .hint = Het is kort, en helpt om het spel op jou af te stemmen.
    .later = Nu niet

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Je krijgt 1 seconde voor elke keer drukken.
       *[other] Je krijgt { $seconds } seconden voor elke keer drukken.
    }
proposal-room = Een beetje te vroeg of te laat geeft niet.
proposal-timing = Het spel volgt jouw eigen maat.
proposal-filters = Extra tikjes tellen niet mee.
proposal-menus = Menu’s wachten langer.
proposal-exact = Precieze instellingen
    .hint = Voor een begeleider: wat er is gemeten, en wat er zou veranderen.
    .text = Voorstel: { $changes }.
    .paces = Stappen vallen op de tellen van de muziek, dus in de ingebouwde levels liggen ze { $least } tot { $most } s uit elkaar.

## Demonstrations

demonstration = Kijk
    .spoken = Kijk en luister.
    .skip = Druk om over te slaan
demonstrations = Doe het voor
idea-lane = Wanneer druk ik?
    .words = Druk als de grote stip in de ring is.
idea-walking = Vanzelf lopen
    .words = Je loopt vanzelf. Druk om te slaan.
idea-patterns = Wanneer wacht ik?
    .words = Een kruis of een klop betekent wachten. Een stip of een belletje betekent gaan.
idea-alone = Zonder de gids
    .words = Geen stip en geen belletje? Druk als de vijand zingt en zijn schild omlaag is.
idea-calls = Roep en antwoord
    .words = Eerst zingt de vijand. Druk dan hetzelfde ritme.
idea-dark = In het donker
    .words = Leer het patroon in het licht. In het donker gaat het door.
idea-hush = Als de muziek stopt
    .words = De maat gaat door. Tel mee in je hoofd.
idea-offbeats = Tussen de tellen
    .words = Sommige stappen vallen tussen de tellen.
idea-aiming = De bal richten
    .words = Druk vroeg voor links. Druk laat voor rechts.

## The figures behind a result

figures = Mijn getallen
score-steps = Het level geeft { $budget } punten, en bij elke stap van de muziek gaat er 1 af: { $steps } in totaal.
score-bonus = Juwelen en kluizen leverden { $points } op.
score-damage = Schade kostte { $points }.
score-share = Hoe vaker je raak drukt, hoe meer punten je houdt. Raak: { $hits } van { $presses }.
score-stars = Wachten kost nooit een ster.
score-endless = Je score is de kamer die je hebt bereikt.
score-unfinished = Alleen een uitgespeeld level heeft een score.
score-preset = Deze score telt voor je record in de speelstand ‘{ $preset }’.
score-settings = Deze score telt voor je record met { $settings }.
score-setting = { $setting } { $value }

## The first launch

welcome = Welkom! Waar zullen we beginnen?
    .text = Elke toets, knop of aanraking is je schakelaar. Druk als het antwoord oplicht dat bij de speler past.
welcome-menus = Kan kiezen uit een menu
    .hint = Levels die op je wachten, zonder timing.
welcome-rhythm = Klaar voor ritme
    .hint = Drie keer drukken om het spel op je af te stemmen, en dan een kort level.
welcome-direct = Gebruikt pijltjes, aanwijzer of gamepad
    .hint = Voor spelers die niet hoeven te scannen.
welcome-new = Begint net met een schakelaar
    .hint = Eerste stapjes: drukken maakt muziek. Er kan niets misgaan.

## The activities

first-steps = Eerste stapjes
    .hint = Voor wie net met een schakelaar begint.
activity-music = Maak muziek
    .hint = Mijn schakelaar doet iets.
    .start = Druk voor muziek.
activity-build = Bouw het orkest
    .hint = Nog eens, en meer.
    .start = Druk om de muur te breken.
activity-wait = Wacht af
    .hint = Nu, nog niet.
    .start = Wacht. Druk als er iemand komt.
activity-choose = Kiezen
    .hint = Deze, niet die.
    .start = Kies je muziek.
activity-piece-cellar = Blauw slijmpje
activity-piece-grotto = Roze paddenstoel
activity-piece-forge = Oranje vlam
activity-piece-belfry = Groen spook
activity-piece-throne = Gouden kroon
activity-blank = Niets
activity-prompt = Druk als je er klaar voor bent.
activity-more = Meer?
activity-again = Nog eens
activity-else = Iets anders
activity-no-song = { $name } kan niet worden afgespeeld, dus hier is onze muziek. { $why }

## A sitting

sitting = Oefensessie
    .hint = Wat een begeleider heeft klaargezet, het een na het ander.
sitting-next = Hierna: { $name }
sitting-over = Helemaal klaar!
sitting-level-gone = Dit level is er niet meer.
lineup = Programma van een oefensessie
    .text =
        { $count ->
            [0] Er staat nog niets klaar.
           *[other] In deze volgorde: { $names }.
        }
lineup-add = Toevoegen
lineup-remove = ‘{ $name }’ eruit halen

## For helpers

helpers = Voor begeleiders
    .hint = Het eigen liedje en plaatje van de speler, de duur van een beloning, en het slot.
favourite-song = Liedje
    .text = Elk liedje bij ‘Jouw muziek’ kan de beloning zijn.
    .none = Onze muziek
picture = Plaatje
    .own = Eigen plaatje
    .hint =
        { $browser ->
            [0] Sleep een PNG- of JPEG-plaatje naar dit venster.
           *[other] Sleep een PNG- of JPEG-plaatje naar deze pagina, of open er een.
        }
picture-unreadable = Dit plaatje kan niet worden gelezen. Sla het op als PNG- of JPEG-bestand. ({ $why })
picture-question = Dit plaatje gebruiken in ‘Eerste stapjes’?
    .text = Het wordt de beloning voor { $name }. Op dit apparaat wordt een kopie bewaard.
    .no = Nee
    .yes = Gebruiken
picture-remove = Dit plaatje niet meer gebruiken?
    .text = Onze kopie wordt gewist. Je eigen bestand blijft zoals het is.
    .no = Houden
    .yes = Wissen
lock-check = Laat zien dat je er weer uit kunt, dan gaat het slot aan. Druk nu op Escape, of houd twee tegenoverliggende hoeken van het scherm twee seconden vast.
    .no = Niet aanzetten
    .done = Het slot staat aan. Op dezelfde manier verlaat je een activiteit.
lock-untried = Het menuslot staat aan. Wil je eruit, druk dan op Escape, houd twee tegenoverliggende hoeken van het scherm vast, of druk { $minutes } minuten nergens op.
    .lifted = Het menuslot staat uit, want hier heeft nog niemand laten zien eruit te kunnen.
settings-group-firststeps = Eerste stapjes
setting-reward_s = Duur van de beloning
    .help = Hoe lang de muziek van een activiteit speelt. Ze stopt op de dichtstbijzijnde tel.
setting-choices = Plaatjes om uit te kiezen
    .help = Hoeveel plaatjes de activiteit ‘Kiezen’ aanbiedt.
setting-blank_choice = Leeg plaatje
    .help = Maakt één plaatje in ‘Kiezen’ leeg en stil, om te zien of een keuze bewust is.
setting-sitting_min = Duur van de oefensessie
    .help = De minuten die over het programma van een oefensessie worden verdeeld.
setting-opens_with = Begint met
    .help = Waar dit profiel begint.
setting-helper_lock = Menuslot
    .help = Een activiteit gaat door zonder menu. Je komt er alleen uit met Escape, of door twee tegenoverliggende hoeken vast te houden.
unit-minutes = { $number } min
value-menus = de menu’s
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = een oefensessie

## The report

report-section-activities = Eerste stapjes
report-activities = Elke rij is een oefensessie. De tijd tot drukken is de mediaan van de tijd vanaf het einde van een beloning, of vanaf de komst van het wezentje, tot de volgende knopdruk. ‘Kansniveau’ geeft aan welk deel van de knopdrukken bij willekeurig drukken ongeveer in een beloning of wachttijd zou vallen.
report-choices = Gemaakte keuzes
report-column-lasted = Minuten
report-column-a-minute = Knopdrukken per minuut
report-column-answer = Tijd tot drukken
report-column-idle = Knopdrukken tijdens beloning of wachttijd
report-column-chance = Kansniveau
report-column-prompts = Aansporingen
report-column-chosen = Keuze
report-column-chosen-times = Aantal keer
report-column-lit-first = Waarvan als eerste opgelicht
report-stay = { $activity }: de cijfers wijzen nog niet op het volgende niveau. Daarvoor moeten de tekenen in { $sittings } oefensessies op rij te zien zijn; eigen observatie van de speler kan meer vertellen.
report-rung-music = { activity-music }: in de laatste { $sittings } oefensessies werd er kort na het stoppen van de muziek gedrukt, en zelden terwijl die speelde. Dat is het gebruikelijke teken dat oorzaak en gevolg begrepen zijn, maar geen bewijs. Probeer ‘{ activity-build }’.
report-rung-build = { activity-build }: in de laatste { $sittings } oefensessies werd er kort na het einde van elk deel gedrukt, met weinig aansporingen. Probeer ‘{ activity-wait }’.
report-rung-wait = { activity-wait }: in de laatste { $sittings } oefensessies werd er kort na de komst van het wezentje gedrukt, en op andere momenten veel minder vaak dan op kansniveau. Probeer ‘{ activity-choose }’.
report-rung-choose = { activity-choose }: in de laatste { $sittings } oefensessies werd het lege plaatje veel minder vaak gekozen dan op kansniveau, dus de keuzes lijken bewust. Probeer levels in de speelstand ‘Zonder timing’.

## Play together

together = Samen spelen
    .hint = Met z’n tweeën in één level, elk met een schakelaar.
together-who = Wie speelt er met je mee?
together-side =
    { $right ->
        [1] { $name } speelt rechts.
       *[other] { $name } speelt links.
    }
together-claim = { $name }, druk op je schakelaar
    .taken = Die heeft { $name } al. Druk op een andere, of raak de andere helft van het scherm aan.
    .lapse = Voor samen spelen zijn twee schakelaars nodig, en ik heb ze niet allebei gehoord.
together-lobby = { $left } en { $right }
    .leave = Stoppen met samen spelen
together-again = Dan raken jullie allebei je plek kwijt.
together-cheers = { $name } juicht!
together-finished = { $name } is klaar. Druk om te juichen!
together-finale = Het is jullie samen gelukt!
together-stars = { $name }: { $stars }
together-another = Nog een level
together-figures = Getallen van { $name }
together-settings = Instellingen van wie?
    .text = Verandert de snelheid, de stapduur of het tijdvenster, dan begint het level voor allebei opnieuw.

## Figures on pages

figure-star-finish = Gehaald
figure-star-unhurt = Geen schade
figure-star-hits = 90% raak
figure-soon = vroeg
figure-late = laat
figure-counted = geteld
figure-filtered = gefilterd
figure-progress = { $percent }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = reeks
gauge-room = kamer { $room }
gauge-bonus = Bonus { $points }
gauge-wide = Breed batje { $count }
gauge-slow = Trage bal { $count }
gauge-multi = Multibal { $count }

## Words during play

vault-aim = Druk vroeg voor links, laat voor rechts
banner-pausing = Pauze over { $seconds }
banner-serve = druk om te serveren
banner-perfect = perfect
banner-good = goed
banner-too-soon = te vroeg
banner-too-late = te laat
banner-blocked = geblokt
banner-ouch = au
banner-chain-broken = ketting gebroken
banner-ball-lost = bal kwijt
banner-vault = kluis +{ $points }
banner-gem = juweel +{ $points }
banner-counting-in = intellen
banner-window-used = stap al gebruikt
banner-stunned = duizelig
banner-carried = je wordt gedragen
banner-excused = geluid haperde
banner-answer-missed = wacht op de roep
call-theirs = Luister
call-yours = Nu jij
dark-remember = Onthoud

## Keys and buttons, as the switch test names them

control-character = Toets { $character }
control-named = { $name }
control-unknown = Een toets
control-space = Spatiebalk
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
control-up = Pijl omhoog
control-down = Pijl omlaag
control-left = Pijl naar links
control-right = Pijl naar rechts
control-left-button = Linkermuisknop
control-right-button = Rechtermuisknop
control-middle-button = Middelste muisknop
control-other-button = Muisknop
control-touch = Aanraking
control-pad = Gamepadknop

## The desktop

help-helpers-key =
    Houd { $system ->
        [macos] Option
       *[other] Control
    } ingedrukt om elk menu met de pijltjes en Enter te bedienen, of met de aanwijzer. Escape gaat terug.
device-unreadable =
    Dit account mag de schakelaarinterface ‘{ $name }’ niet lezen. Om dat toe te staan, voer je in een terminal ‘sudo usermod -aG input $USER’ uit. Meld je daarna af en weer aan.
device-awake = Er speelt iemand

## The lane

lane-soon = vroeg
lane-late = laat

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Breed batje
power-slow = Trage bal
power-multi = Multibal

## Calendars

calendar-level = Jouw week
    .description = Elke steen is een afspraak. Breek ze allemaal!
calendar-untitled = Geen titel
calendar-day =
    { $weekday ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    } { $day }
calendar-when = { $day }, { $time }
decline = Vergaderingen afzeggen
    .hint = Sla antwoorden op voor de vergaderingen die je hebt stukgeslagen.
decline-owner = Welk adres is van jou?
decline-question = Deze vergaderingen afzeggen?
    .text = Het spel slaat voor elk een antwoord op, dat jij kunt versturen. Zelf verstuurt het niets.
    .no = Nee, houden
    .yes =
        { $count ->
            [one] Ja, het antwoord opslaan
           *[other] Ja, { $count } antwoorden opslaan
        }
decline-meeting = { $when }: { $title }, van { $organiser }
decline-pick = Zelf kiezen
    .meeting = { $when }: { $title }
    .declined = Afzeggen
    .kept = Houden
decline-saved = Opgeslagen in { $place }. Stuur elk bestand naar de organisator naar wie het is genoemd.

## Headlines

feed-level = Het nieuws
    .description = Vang de bal om een nieuwskop te horen. Druk daarna om hem weer omhoog te sturen.
feed-read = Voorgelezen koppen
    .save = De lijst opslaan

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = het is groter dan { $mib } MiB; exporteer er minder van
calendar-not-text = het is geen UTF-8-tekst; exporteer de agenda opnieuw
calendar-damaged = het is geen volledige agenda; exporteer die opnieuw als .ics-bestand
calendar-no-events = er staan geen afspraken in; exporteer een andere agenda
calendar-unknown-zone = de tijdzone ‘{ $zone }’ is onbekend; exporteer de agenda opnieuw
calendar-crowded = er staan te veel afspraken in voor één muur; exporteer een kleinere agenda
feed-damaged = het is geen volledige RSS- of Atom-feed; download de feed opnieuw
feed-no-headlines = er staan geen koppen in; probeer een andere feed

## The secret

secret = Je hebt het geheim gevonden!
secret-smash = Sla de naam stuk
secret-firework = Vuurwerk

## The level that Endless makes

level-endless = Eindeloos
    .description = Drie hartjes. Hoe ver kom jij?
levels-random = Willekeurige kerker
    .hint = Elke keer nieuwe kamers.
level-daily = Kerker van de dag
    .description = Eindeloos, met vandaag voor iedereen dezelfde kamers.
level-first-endless = Eindeloos (origineel)
    .description = Drie hartjes en geen relikwieën.
score-crawl = Je score is de kamer die je hebt bereikt, { $room }, plus { $points } voor juwelen, reeksen en relikwieën.
gauge-score = Score { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Relikwieën
    .hint = Wat ze doen, en hoe ze klinken.
relics-count =
    { $count ->
        [one] { $count } relikwie
       *[other] { $count } relikwieën
    }
shrine-reached = Kies een relikwie
    .full = Kies een relikwie in plaats van { $relic }
shrine-press = Druk als de relikwie die je wilt oplicht.
    .full = Druk als de relikwie die je wilt oplicht. Die vervangt { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = Gepakt: { $relic }
relic-shield = Schild
    .description = Houdt een klap tegen en laadt onderweg op.
relic-chalice = Kelk
    .description = Juwelen geven je hartjes terug.
relic-fang = Vampiertand
    .description = Lange reeksen geven je hartjes terug.
relic-phoenix = Feniks
    .description = Eén keer sta je weer op, met al je hartjes.
relic-boots = Laarzen
    .description = Verre sprongen geven punten, maar het tijdvenster is krapper.
relic-feather = Veer
    .description = Ruimer tijdvenster, meer punten voor reeksen.
relic-hammer = Hamer
    .description = Pantsers en bazen gaan sneller om, en geven punten.
relic-key = Sleutel
    .description = Vijanden blijven een stap langer open.
relic-bomb = Bom
    .description = Blaast soms de volgende vijand op, en geeft punten.
relic-wand = Toverstaf
    .description = Vallen veranderen in juwelen.
relic-magnet = Magneet
    .description = Pak juwelen op elke stap, voor meer punten.
relic-fork = Stemvork
    .description = Punten als je vijanden perfect verslaat.
relic-crown = Kroon
    .description = Veel meer punten, maar één hartje minder.
relic-lantern = Lantaarn
    .description = Donker en stilte verbergen niets, en geven punten.

## Levels made from songs

chart-untitled = Een liedje
chart-our-pulse = Deze muziek heeft geen duidelijke maat, dus we spelen er onze eigen puls bij. Druk mee met de puls.
chart-no-beats = De tellen van dit liedje zijn te ongelijk om op te spelen; probeer een ander liedje

## Gates

gate-wait = wacht op de poort
gate-flown = naar de poort gevlogen
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [one] De poort gaat over { $seconds } seconde open
       *[other] De poort gaat over { $seconds } seconden open
    }

## In the report

report-reason-gate-shut = poort dicht
    .meaning = De speler wachtte bij een poort op het moment in de muziek waarop die opengaat.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = dit is beschadigd, of geen soort liedje dat het spel kan afspelen; kopieer het opnieuw, of gebruik AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV of FLAC
song-unknown-encoding = het geluid in dit bestand is opgeslagen op een manier die het spel niet kan afspelen; sla het op als MP3 of FLAC
song-protected = het liedje heeft een kopieerbeveiliging, dus alleen de app van de winkel kan het afspelen; gebruik een kopie zonder beveiliging, bijvoorbeeld van een cd
song-channels = het liedje heeft { $count } kanalen; sla het op als mono of stereo
song-too-long = het liedje is langer dan de limiet van { $minutes } minuten; kies een korter liedje, of kort het in
song-empty = er zit geen geluid in het liedje; kopieer het opnieuw of sla het opnieuw op
song-ends-before-first-beat = het liedje eindigt op { $ms } ms, vóór de eerste tel; verlaag `first_beat_ms`
song-damaged = het liedje is beschadigd of onvolledig; kopieer het opnieuw of sla het opnieuw op

## Finding a song's beat

tempo-silent = het liedje is stil; controleer of dit het goede bestand is
tempo-too-short =
    het liedje heeft minder dan { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } seconden
    } geluid, te weinig om de maat te vinden; gebruik een langer stuk

## Why the switch's filters ignored a closing

filtered-switch-bounce = contactdender
filtered-too-short = te kort
filtered-cool-down = negeertijd
filtered-paused = pauze

## A run's result

summary-finished = Gehaald, met { $stars } van 3 sterren
summary-unfinished = Niet uitgespeeld
summary-endless-over = Kamer { $room } bereikt
summary-endless-left = Gestopt in kamer { $room }
summary-score = Score
summary-steps = Stappen
summary-hits = Raak
summary-misses = Mis
summary-accuracy = Precisie
summary-damage = Schade
summary-number = { $number }
summary-percent = { $percent }%
log-unwritten = Het logbestand { $path } kon niet worden geschreven: { $cause }
replay-disagrees = het resultaat is niet wat Beatcrawl { $version } heeft vastgelegd (kamer { $room }, raak { $hits }, mis { $misses }, schade { $damage }, score { $score })

## Fitting's tasks

task-reaction = Vang het licht
    .instruction = Wacht op het licht en het geluid. Druk dan.
task-repeat = Steeds opnieuw
    .instruction = Druk steeds opnieuw, zo snel als je prettig vindt.
task-slow-steps = Langzame stappen
    .instruction = De tonen gaan omhoog en de grote stip komt naar de ring. Druk als hij er is.
task-own-pace = Je eigen tempo
    .instruction = Nu in je eigen tempo. Druk elke keer als de grote stip bij de ring komt.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = Je reageert in { $time }.
measured-lateness =
    { $side ->
        [before] Je drukt { $time } vóór de stap.
        [after] Je drukt { $time } na de stap.
       *[on] Je drukt precies op de stap.
    }
measured-spread = Je timing varieert ongeveer { $time }.
measured-press = Een knopdruk duurt { $time }.
measured-repeat = Je kunt na { $time } opnieuw drukken.
measured-quickest = Je snelste knopdrukken lagen { $time } uit elkaar.
measured-bounce = Je schakelaar heeft contactdender.
measured-brush = Sommige aanrakingen zijn te licht voor een knopdruk.
measured-tremor = Na één knopdruk volgen er soms meer.
measured-no-timing = Te weinig knopdrukken volgden de stappen om je timing te meten.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Je drukt ongeveer { $time } vóór de stap. Het spel kan daar rekening mee houden.
        [after] Je drukt ongeveer { $time } na de stap. Het spel kan daar rekening mee houden.
       *[on] Je drukt vrijwel precies op de stap. Het spel kan daar rekening mee houden.
    }
suggested-pace = Deze stappen gingen erg snel. Langzamere kunnen helpen.
suggested-room =
    { $presses ->
        [one] Je drukte { $misses } van { $presses } keer mis. Het spel kan je meer speling geven.
       *[other] Je drukte { $misses } van de { $presses } keer mis. Het spel kan je meer speling geven.
    }

## The page

report-heading = Beatcrawl-verslag
report-title =
    { $count ->
        [0] Beatcrawl-verslag: nog geen rondes
       *[other] Beatcrawl-verslag: { $names }
    }
report-empty = Speel een level met ‘Opnames bewaren’ aan, en maak het verslag dan opnieuw.
report-left-out = De ronde van { $level } op { $date } is weggelaten: { $cause }
report-footer = Gemaakt door Beatcrawl { $version }. De tijden zijn zoals het spel ze heeft gemeten: ze bevatten elke vertraging van de schakelaar of de koptelefoon die het spel niet kende. Een knopdruk buiten het bereik van een grafiek is op de rand getekend. Dit is een registratie van het spelen, geen klinische test.
report-unnamed = Speler zonder naam
report-logs = Logbestanden van knopdrukken
    .aside = Een logbestand bevat geen tijdcorrectie en geen momenten van loslaten. De vertraging is hier wat overbleef na de tijdcorrectie van de speler, en er wordt aangenomen dat de logbestanden van één persoon zijn die met timing speelde.
    .note = een logbestand: tel de gebruikte tijdcorrectie op bij lateness_ms en offset_ms; behoud een eventuele langere min_step_ms
report-counts =
    { $sessions ->
        [one] { $sessions } sessie
       *[other] { $sessions } sessies
    } · { $runs ->
        [one] { $runs } ronde
       *[other] { $runs } rondes
    } · { $closings ->
        [one] { $closings } contact van de schakelaar
       *[other] { $closings } contacten van de schakelaar
    }
report-sections = Onderdelen voor { $name }
report-section-short = In het kort
report-section-figures = Hoe de speler drukt
report-section-notes = Notities
report-section-fittings = Wat elke afstemming heeft gemeten
report-section-slips = Wanneer het geluid haperde
report-section-proposal = Voorgestelde instellingen
report-section-errors = Afwijking in timing
report-section-change = Verandering tussen sessies
report-section-drift = Verloop tijdens een sessie
report-section-ignored = Genegeerde knopdrukken
report-section-rooms = Kamers met schade
report-section-runs = Rondes en hoe ze zijn vastgelegd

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
report-range = { $from } tot { $to }
report-unknown = niet bekend
report-date-day =
    { $day } { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
report-date-short =
    { $day } { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] De tijden zijn lokaal, in de tijdzone van de browser die dit verslag maakte: { $zone }.
       *[system] De tijden zijn lokaal, in de tijdzone van de computer die dit verslag maakte: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] De tijden zijn lokaal, volgens de klok van de browser die dit verslag maakte: UTC{ $offset } op de laatste dag.
           *[system] De tijden zijn lokaal, volgens de klok van de computer die dit verslag maakte: UTC{ $offset } op de laatste dag.
        }

## The headings of columns and tiles

report-column-closings = Contacten
report-column-damage = Schade
report-column-default = Standaard
report-column-drift = Verloop
report-column-effect = Wat het doet
report-column-ended = Einde
report-column-error = Afwijking
report-column-excused = Niet getelde missers
report-column-habits = Ook gezien
report-column-hits = Treffers
report-column-holds = Inhoud
report-column-last-played = Laatst gespeeld
report-column-lateness = Vertraging
report-column-meaning = Wat er gebeurde
report-column-median = Mediane vertraging
report-column-misses = Missers
report-column-moments = Minuten en seconden vanaf het begin van de ronde
report-column-platform = Platform
report-column-played = Speeltijd
report-column-press = Drukduur
report-column-presses = Knopdrukken
report-column-proposed = Voorstel
report-column-reaction = Reactietijd
report-column-reason = Reden
report-column-repeat = Snelste herhaling
report-column-result = Resultaat
report-column-room = Kamer
report-column-run = Ronde
report-column-runs = Rondes
report-column-score = Score
report-column-session = Sessie
report-column-setting = Instelling
report-column-settings = Instellingen
report-column-spread = Spreiding
report-column-stamping = Wijze van tijdmeting
report-column-time = Tijd
report-column-timed = Getimede knopdrukken
report-column-verdict = Uitkomst
report-column-version = Spelversie
report-column-when = Wanneer
report-column-why = Waarom
report-column-window = Tijdvenster

## In short

report-point-played =
    { $runs ->
        [one] Speelde { $runs } ronde
       *[other] Speelde { $runs } rondes
    } { $minutes ->
        [0] in minder dan een minuut
        [one] in ongeveer een minuut
       *[other] in ongeveer { $minutes } minuten
    }, en maakte er { $finished } af.
report-point-reaction = Had bij de afstemming op { $date } ongeveer { $time } nodig om op een signaal te reageren.
report-point-repeat = Kan na ongeveer { $time } opnieuw drukken.
report-point-timing =
    .late = Drukt in levels meestal ongeveer { $time } na de tel, plus of min { $spread }.
    .on = Drukt in levels meestal op de tel, plus of min { $spread }.
    .early = Drukt in levels meestal ongeveer { $time } vóór de tel, plus of min { $spread }.
report-point-hits =
    { $timed ->
        [one] Van { $timed } getimede knopdruk was { $share } op tijd.
       *[other] Van { $timed } getimede knopdrukken was { $share } op tijd.
    } Dat hangt af van de levels en instellingen, die meestal { $reach } naar beide kanten toelieten.
    .of-logs =
        { $timed ->
            [one] Van { $timed } getimede knopdruk was { $share } op tijd.
           *[other] Van { $timed } getimede knopdrukken was { $share } op tijd.
        } Dat hangt af van de levels en instellingen.
report-point-settings =
    { $changes ->
        [0] De laatste rondes geven geen aanleiding om de instellingen te wijzigen.
        [one] De laatste rondes geven aanleiding om één instelling te wijzigen: zie ‘Voorgestelde instellingen’.
       *[other] De laatste rondes geven aanleiding om { $changes } instellingen te wijzigen: zie ‘Voorgestelde instellingen’.
    }
report-point-sound =
    { $runs ->
        [one] Het geluid van het apparaat haperde in { $runs } ronde.
       *[other] Het geluid van het apparaat haperde in { $runs } rondes.
    } Missers vlak na een hapering zijn niet geteld.

## How they press

report-tile-reaction = Van een onvoorspelbaar signaal tot de knopdruk.
report-tile-repeat = Van knopdruk tot knopdruk, bij de vraag om snel te zijn.
report-tile-lateness = De mediane tijd van stap tot knopdruk. Onder nul is te vroeg.
report-tile-spread = Hoeveel dat varieert. Kleiner is gelijkmatiger.
report-tile-press = Hoe lang de schakelaar wordt vastgehouden.
report-source =
    .fitting = Afstemming, { $date }
    .play = In levels
report-unmeasured = Niet gemeten
    .why = Alleen de afstemming meet reactietijd en snelste herhaling. Voor vertraging en spreiding zijn { $fewest } getimede knopdrukken nodig, en spelen zonder timing levert die niet op.
report-outpaced =
    { $runs ->
        [one] In { $runs } ronde vielen de knopdrukken verspreid over de hele tijd tussen de stappen, dus die geeft geen vertraging of spreiding.
       *[other] In { $runs } rondes vielen de knopdrukken verspreid over de hele tijd tussen de stappen, dus die geven geen vertraging of spreiding.
    } De afstemming meet deze met langzamere stappen.
    .note = de knopdrukken vielen verspreid over de hele tijd tussen de stappen, dus ze geven geen vertraging of spreiding
report-notes =
    .name = Volledige naam van de speler
    .by = Geschreven door
    .date = Datum
    .aside = Wat hier wordt getypt, wordt afgedrukt maar niet in dit bestand bewaard. Druk af als pdf om het te bewaren.

## Fittings

report-fittings = Afstemmingen, oudste eerst
    .what = De afstemming heeft eigen opdrachten, dus deze cijfers hangen niet van een level af.
report-habit =
    .bounce = Contactdender, tot { $time }.
    .brush = Lichte aanrakingen, tot { $time }.
    .tremor = Onbedoelde tweede knopdrukken, binnen { $time }.

## Slips of the sound

report-slips = Rondes met een knopdruk vlak na een hapering
    .none = Geen enkele knopdruk kwam vlak na een hapering van het geluid.
    .what = Een zwaar belast apparaat kan geluid overslaan of vertragen, waardoor de tel verschuift. Dat ligt aan het apparaat, dus een misser in de twee seconden erna telt niet mee. Een hapering zonder knopdruk erna wordt niet vastgelegd.
    .moments =
        { $more ->
            [0] { $first }
           *[other] { $first } en nog { $more }
        }

## Proposed settings

report-proposal = Wijzigingen die de afstemming voorstelt
    .none =
        { $runs ->
            [one] Op basis van de { $timed } getimede knopdrukken van de laatste ronde zou de afstemming niets wijzigen.
           *[other] Op basis van de { $timed } getimede knopdrukken van de laatste { $runs } rondes zou de afstemming niets wijzigen.
        }
    .some =
        { $runs ->
            [one] Op basis van de { $timed } getimede knopdrukken van de laatste ronde zou de afstemming het volgende wijzigen.
           *[other] Op basis van de { $timed } getimede knopdrukken van de laatste { $runs } rondes zou de afstemming het volgende wijzigen.
        } Het doel is 95% treffers of meer.
    .shift = { $time } ten opzichte van de gespeelde waarde
    .at-least = minstens { $time }
    .aside = De afstemming in het menu van het spel meet de speler met eigen opdrachten en is betrouwbaarder. Tijdens het spelen geldt een knopdruk die meer dan een halve stap te laat is als te vroeg, en niets test hoe snel de speler kan drukken.

## Plots

report-errors = Knopdrukken naar afwijking in timing
    .what = Hoe ver elke knopdruk van zijn stap af viel, na de tijdcorrectie van de speler.
    .window = Het tijdvenster reikte meestal { $reach } naar beide kanten.
    .misses =
        { $all ->
            [0] Er waren geen missers.
           *[other] Missers: { $early } te vroeg, { $late } te laat.
        }
    .early = vroeg
    .axis = afwijking, ms
    .late = laat
    .below = onder { $time }
    .above = { $time } en meer
    .description =
        { $presses ->
            [one] Histogram van de afwijking in timing van { $presses } knopdruk.
           *[other] Histogram van de afwijking in timing van { $presses } knopdrukken.
        } De helft ligt tussen { $low } en { $high }.
    .table = Afwijking in timing als tabel
report-change = Van sessie { $first } tot sessie { $last } ging de vertraging van { $old_lateness } naar { $new_lateness }, de spreiding van { $old_spread } naar { $new_spread }, en het aandeel treffers van { $old_hits } naar { $new_hits }. Levels en instellingen kunnen per sessie verschillen.
    .none = Hiervoor zijn twee sessies met timing nodig, met minstens een uur ertussen.
    .description = Vertraging en spreiding per sessie. De cijfers staan in de volgende tabel.
    .table = Sessies
report-drift = Vertraging in de loop van sessie { $session }
    .what = Knopdrukken die steeds later komen, kunnen op vermoeidheid wijzen.
    .latest = Dit zijn de laatste { $shown } sessies, nieuwste eerst.
    .session = Sessie { $session }: { $label }
    .unknown = Er zijn te weinig knopdrukken om een verloop te tonen.
    .earlier = Het laatste derde deel van de knopdrukken kwam { $time } vroeger dan het eerste.
    .later = Het laatste derde deel van de knopdrukken kwam { $time } later dan het eerste.
    .axis = Speeltijd, minuten en seconden
    .description = Vertraging in de loop van sessie { $session }, per knopdruk. { $finding }
    .table = Sessie { $session } als tabel
report-lateness-axis = Vertraging, ms
report-key-hit = Treffers
report-key-miss = Missers
report-key-zero = De stap
report-key-window = Het gebruikelijke tijdvenster
report-key-dot = Treffer
report-key-cross = Misser
report-key-trend = Mediaan
report-key-run = Rondes om en om
report-key-lateness = Vertraging
report-key-range = Eenmaal de spreiding aan beide kanten

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Genegeerde contacten, per reden
    .none = Geen enkel contact van de schakelaar is gefilterd of genegeerd.
    .some =
        { $all ->
            [one] Het spel negeerde { $ignored } van { $all } contact.
           *[other] Het spel negeerde { $ignored } van de { $all } contacten.
        } Een genegeerde knopdruk kost de speler niets.
report-no-reason = geen reden opgegeven
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = Het contact denderde binnen één knopdruk.
report-reason-too-short = { filtered-too-short }
    .meaning = Het contact eindigde voordat de acceptatietijd om was.
report-reason-cool-down = { filtered-cool-down }
    .meaning = Het contact kwam binnen de negeertijd na de vorige knopdruk.
report-reason-paused = { filtered-paused }
    .meaning = Het spel ging op pauze voordat het contact een knopdruk werd.
report-reason-counting-in = intellen
    .meaning = De knopdruk kwam tijdens het intellen.
report-reason-step-already-used = stap al gebruikt
    .meaning = Een eerdere knopdruk had die stap al geraakt.
report-reason-stunned = duizelig
    .meaning = Het spelfiguurtje was duizelig na een botsing met een schild.
report-reason-answer-already-missed = antwoord al gemist
    .meaning = Het was een juiste stap van het antwoord op een roep, maar een eerdere was gemist.
report-reason-being-carried = werd gedragen
    .meaning = Een hulpfunctie droeg het spelfiguurtje.
report-reason-the-sound-slipped = geluid haperde
    .meaning = Het zou een misser zijn geweest, maar het geluid had net gehaperd.
report-reason-level-over = level voorbij
    .meaning = Het level was afgelopen.
report-reason-too-soon-for-the-ball = te vroeg voor de bal
    .meaning = In een kluis kwam de knopdruk vóór het tijdvenster van de bal.
report-reason-too-late-for-the-ball = te laat voor de bal
    .meaning = In een kluis kwam de knopdruk toen de bal al verloren was.
report-reason-no-ball-to-hit = geen bal om te raken
    .meaning = In een kluis was er geen bal in de buurt van het batje.
report-reason-no-relic-lit = geen relikwie opgelicht
    .meaning = Bij een altaar kwam de knopdruk voordat de eerste relikwie oplichtte.

## Rooms that hurt

report-rooms = Kamers met schade of missers
    .worst = De { $shown } lastigste van { $all } kamers
    .none = Geen enkele kamer gaf schade of een misser.
    .unknown = In deze logbestanden staat niet waar er telkens werd gedrukt.
    .causes = Schade komt van een geheven schild of een val. Een misser telt voor de kamer die de speler wilde binnengaan.
    .of-logs = Een logbestand toont botsingen met schilden, maar geen schade die een val aanricht.
    .room = { $title }, kamer{ "\u00A0" }{ $room }
report-holds-enemy = vijand ‘{ $name }’
report-holds-caller = vijand ‘{ $name }’, met een roep die moet worden nagespeeld
report-holds-in-dark = { $what }, in het donker
report-holds-in-hush = { $what }, zonder muziek
report-holds-trap = val
report-holds-gem = juweel
report-holds-spring = springplank
report-holds-sign = bordje
report-holds-vault = kluis
report-holds-gate = poort
report-holds-shrine = altaar
report-holds-exit = uitgang
report-holds-nothing = niets

## Runs and their presses

report-runs = Rondes, oudste eerst
report-numbered-run = { $run }. { $title }
report-of-run = Ronde { $run }: { $text }
report-result =
    .finished = { $stars } van 3 sterren
    .unfinished = niet uitgespeeld
    .endless-over = kamer { $room } bereikt
    .endless-left = gestopt in kamer { $room }
report-setting = { $label }: { $value }.
report-settings = Instellingen, en elke wijziging daarvan
    .when =
        { $leg ->
            [0] Vanaf ronde { $run }
           *[other] Tijdens ronde { $run }
        }
report-equipment = Apparatuur
report-latest-presses = Elke knopdruk van de laatste rondes
report-presses = Elke knopdruk
    .aside = Voeg --presses toe aan de opdracht report om ze allemaal als CSV te krijgen.
    .all = De knopdrukken van ronde { $run }
    .first = De eerste { $shown } van de { $all } knopdrukken van ronde { $run }
report-verdict-hop = sprong
report-verdict-strike = slag
report-verdict-bounce = botsing
report-verdict-early = te vroeg
report-verdict-late = te laat
report-verdict-return = bal teruggespeeld
report-verdict-ignored = genegeerd
report-why =
    .untimed = zonder timing
    .shielded = binnen het tijdvenster, maar het schild was omhoog
    .inside = binnen het tijdvenster
    .outside = buiten het tijdvenster

## The browser's start page

page-name = Beatcrawl
page-description = Een ritmeavontuur met één knop, voor spelers met één schakelaar.
page-title-of-link = { $options } – { page-name }
page-loading = Laden…
page-starting = Starten…
page-start = Druk op je schakelaar om te beginnen
page-start-with-screen-reader = Beginnen met mijn schermlezer
page-screen-reader-hint = Ga naar de volgende knop om het spel via je schermlezer te horen.
page-open = Een liedje, level of profiel openen…
page-authors = Levels maken…
page-workshop = De werkplaats openen
page-keys = Elke toets is je schakelaar, zelfs Tab. Met Shift+Tab verlaat je het spel.
page-ready-to-open = Klaar om { $files } te openen.
page-downloading = { $file } wordt nog gedownload, en gaat open zodra het er is.

## What keeps the game from running in a browser

page-try-again = Druk op je schakelaar om het opnieuw te proberen
page-needs-javascript = Het spel heeft JavaScript nodig, en dat staat in deze browser uit.
page-needs-newer-browser = Deze browser is te oud voor het spel. Werk hem bij, of probeer een andere.
page-needs-https = Het spel heeft een adres nodig dat met https begint, anders geven browsers het geen geluid.
page-needs-webgl = Het spel heeft WebGL2 nodig, en dat ontbreekt in deze browser of staat uit. Zet grafische versnelling aan in de instellingen van de browser, of probeer een andere.
page-not-downloaded = Het spel kon niet worden gedownload. Controleer het netwerk.
page-not-loaded = Het spel kon niet worden geladen. Probeer een andere browser als dit weer gebeurt. Deze meldt: { $cause }
page-stopped = Het spel is gestopt. Uitgespeelde levels en de instellingen zijn opgeslagen.

## Files that the page cannot open

page-file-too-large = { $file } kan niet worden geopend: het is groter dan { $mib } MiB. Gebruik een korter liedje, of sla het liedje op als MP3 of Ogg.
page-file-one-too-many = { $file } is niet geopend: samen met de andere bestanden is het meer dan { $mib } MiB. Open het apart.
page-file-unreadable = { $file } kan niet worden gelezen. Is het een map, open dan de bestanden erin. Zo niet, kopieer het dan naar dit apparaat en open de kopie.
page-link-elsewhere = { $file } kan niet worden geopend: een level moet op dezelfde site staan als het spel. Download het, en sleep het naar het spel.
page-link-refused = { $file } kan niet worden geopend: de site antwoordde met fout { $status }. Controleer de link, of vraag om een nieuwe.
page-link-unreachable = { $file } kon niet worden gedownload. Controleer het netwerk en laad de pagina opnieuw. Heb je het eerder geopend, dan staat het bij ‘Jouw levels’.
page-feed-unreachable = Deze pagina kan { $address } niet ophalen. Download de feed, en open het bestand.

## The browser's storage

page-storage-full = De opslag van deze browser is vol, dus je nieuwste opnames en levels zijn nog niet opgeslagen. Wis opnames of levels, of maak ruimte vrij op dit apparaat. Het spel blijft het proberen.
page-storage-refused = Deze browser laat het spel geen opnames en levels opslaan. Sta toe dat deze site gegevens opslaat, of verlaat de privémodus. Het spel blijft het proberen.

## Long lists

list-range = { $first } tot en met { $last }
list-half-done = half af
levels-count =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
levels-challenges = Uitdagingen
    .hint = Eindeloos, de eindbaas en het klassieke level.

## Two switches

value-two_switch = twee schakelaars
scan-two-switches = De ene schakelaar gaat verder. De andere kiest.
teaching = Twee schakelaars toewijzen
    .hint = Voor twee spelers, of menu’s met twee schakelaars, als je schakelaars niet de gebruikelijke zijn.
    .first = Druk op de eerste schakelaar. Daarmee ga je verder in menu’s.
    .second = Druk nu op de tweede schakelaar. Daarmee kies je in menu’s.
    .same = Dat is de eerste schakelaar. Druk op de andere.
    .lapse = Je schakelaars blijven zoals ze waren.
teaching-menus = Mijn eigen twee schakelaars gebruiken
    .hint = Druk op de schakelaar die verder moet gaan, en dan op de schakelaar die moet kiezen.
teaching-question = Werken ze?
    .text = Ga verder met de eerste schakelaar, en kies met de tweede.
    .no = Terugzetten
    .yes = Houden

## Hiding items

hiding = Kiezen wat er te zien is
    .hint = Voor begeleiders: laat alleen de items staan die deze speler nodig heeft.
    .text = Het eerste menu houdt altijd een weg terug naar alle items.
    .title = Het eerste menu
    .shown = zichtbaar
    .hidden = verborgen
hiding-all = Alles verbergen
    .done = Alles is verborgen. Kies nu wat er te zien moet zijn.
hiding-none = Alles tonen
    .done = Alles is zichtbaar.
title-helpers = Voor begeleiders
title-helpers-question = Het hele menu openen?
    .text = Daarin staan ook de verborgen items.
    .no = Nee
    .yes = Ja

## Faces

profiles-face = Mijn plaatje veranderen

## A zone's name, and what it teaches

words-the-cellar-d27f16 = De Kelder
words-the-cellar-c4bdcd = Spring op de maat, en sla als het schild omlaag is.

## A zone's name, and what it teaches

words-the-grotto-d29efc = De Grot
words-the-grotto-06d345 = Juwelen en springplanken belonen wie wacht.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = De Smidse
words-the-forge-3019b7 = Op een val kun je niet blijven staan. Plan je oversteek.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = De Klokkentoren
words-the-belfry-d01951 = Kettingen zijn deuntjes. Speel ze helemaal uit.

## A zone's name, and what it teaches

words-the-throne-f18241 = De Troon
words-the-throne-973380 = Alles tegelijk, in een wisselend tempo.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = De Kelder bij nacht
words-the-cellar-by-night-dccdb1 = Stap tussen de tellen, en swing mee.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = De Grot bij nacht
words-the-grotto-by-night-64adf8 = Drie stappen per tel, en het licht gaat uit.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = De Smidse bij nacht
words-the-forge-by-night-80fd01 = Snelle stappen, en stiltes waarin je doortelt.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = De Klokkentoren bij nacht
words-the-belfry-by-night-0a795c = Riedels die hinken, omkeren en verschuiven.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = De Troon bij nacht
words-the-throne-by-night-04dc65 = De allermoeilijkste ritmes.

## The level Setting Out

words-setting-out-9263cb = Op pad
words-setting-out-6d0960 = Vind de maat. Hier kan niets je pijn doen.
words-setting-out-1523b7 = Pak de juwelen! Druk als de grote stip in de ring is.
words-setting-out-ff77e3 = Slijmpjes zijn zacht. Spring erop!
words-setting-out-08974d = Raak de pudding vier keer.
words-setting-out-8abc5a = Sommige juwelen komen en gaan. Wacht tot ze glinsteren.

## The level Shields Up

words-shields-up-1f96a9 = Schilden omhoog
words-shields-up-0e7f8b = Geel heft zijn schild bij één op de vier stappen. Drie sprongen en een rust.
words-shields-up-896b40 = Druk als het schild omlaag is. Wachten mag best.

## The level On the One

words-on-the-one-3d2221 = Op de één
words-on-the-one-dd2ae4 = Paars gaat alleen op de eerste van vier stappen open. Ga erheen, wacht, sla.
words-on-the-one-17d2ce = Deze gaat niet gauw open. Wacht, wacht, wacht, nu!

## The level Left, Right

words-left--right-1176b0 = Links, rechts
words-left--right-194c31 = Stappers gaan open op één en drie, vleermuizen op twee en vier. Wissel van voet.
words-left--right-dcb7e4 = Deze monsters gaan open, dicht, open, dicht.

## The level Knock, Knock

words-knock--knock-f0cafc = Klop, klop
words-knock--knock-bd9a81 = Luister naar het kloppen, en klop dan hetzelfde terug.
words-knock--knock-eb0e60 = Eerst klopt het, dan luistert het. Klop hetzelfde terug.

## The level The Cellarer

words-the-cellarer-972f12 = De keldermeester
words-the-cellarer-5f7ea8 = Hij kent elke verdediging in de kelder, en kiest na elke slag van jou een andere.
words-the-cellarer-39d324 = Sommige monsters veranderen als je ze raakt.

## The level Glimmer

words-glimmer-4d60af = Geglinster
words-glimmer-1fedc3 = Elk juweel heeft zijn moment. De meeste zijn het wachten waard.
words-glimmer-b474e1 = Juwelen geven punten. Wacht tot ze glinsteren.
words-glimmer-03d96c = Raak je het schild van een spook, dan word je duizelig.

## The level Leapfrog

words-leapfrog-a2ba83 = Haasje-over
words-leapfrog-9b61d4 = Springplanken gooien je over gevaar heen, en soms over schatten.
words-leapfrog-284cdb = Spring op een springplank als die klaarstaat, en vlieg!
words-leapfrog-81f8ee = Met een springplank kun je ook juwelen voorbijvliegen.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = Zwammenwals
words-toadstool-waltz-6651fb = Drie tellen in de maat. Sla op één, en draai op twee en drie.
words-toadstool-waltz-2063b1 = Tel steeds tot drie.

## The level Crab Walk

words-crab-walk-9f5300 = Krabbengang
words-crab-walk-9487bb = Lang, lang, kort. Krabben tellen drie, drie, twee.
words-crab-walk-d4668b = Krabben gaan lang, lang, kort open.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Parelmoeder
words-mother-of-pearl-585743 = De koningin van de poel bewaakt haar parels in drieën en tweeën.

## The level Hot Plates

words-hot-plates-7f8e52 = Hete voeten
words-hot-plates-e3ca3d = De vloer bijt. Steek over zolang hij koel is, en treuzel niet.
words-hot-plates-f91f20 = Een val kan pijn doen. Blijf er niet op staan!

## The level Conveyor

words-conveyor-55c50b = Aan de lopende band
words-conveyor-191785 = Een koele plek schuift over de band. Stap mee op, en blijf in beweging.
words-conveyor-319c0e = Wacht op het goede moment. Loop dan steeds door!

## The level Run-Up

words-run-up-5d5efb = Aanloopje
words-run-up-56a18d = Naast deze wachters kun je nergens veilig wachten. Plan je aanloop voor je begint.
words-run-up-3e61ba = Kom precies bij het monster aan als het opengaat.

## The level Five Against Four

words-five-against-four-3ac575 = Vijf tegen vier
words-five-against-four-420879 = Tandwielen draaien in vijven, dus hun openingen schuiven door de maat.
words-five-against-four-98549b = Tel bij een wiel tot vijf. Een dicht wiel gooit je terug.

## The level The Smith

words-the-smith-406890 = De smid
words-the-smith-02ccaa = Hamer, hamer, rust. Zijn knechten vechten boven de kolen, en hij gooit je terug.

## The level Three Strokes

words-three-strokes-51265c = Bim, bam, bom
words-three-strokes-c246b6 = Een klok moet je tot het eind luiden. Mis je een slag, dan begint hij opnieuw.
words-three-strokes-b6ae16 = Raak een klok elke keer dat hij opengaat, anders begint hij opnieuw.

## The level Moonlight

words-moonlight-41f756 = Maneschijn
words-moonlight-c8c587 = Zes tellen, eerst twee keer drie en dan drie keer twee. De maan speelt het allebei.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Klok en klepel
words-ringing-the-changes-6d83ff = Elke klokkenluider heeft een eigen riedel. Luister tot het eind, en speel hem dan na.

## The level Seven Stars

words-seven-stars-8d0b59 = Zevengesternte
words-seven-stars-df7037 = Zevens en negens schuiven door de maat. Volg de vijand, niet de trom.
words-seven-stars-a74c03 = Sterren tellen twee, twee, drie.

## The level The Great Bell

words-the-great-bell-c30c51 = De grote klok
words-the-great-bell-572f4a = Hij luidt de kwartieren en slaat dan het uur. Mis geen enkele slag.

## The level Quick March

words-quick-march-a3cb68 = Voorwaarts, mars!
words-quick-march-2f83fb = De trom van de wacht gaat elke acht maten sneller.
words-quick-march-847aa1 = De muziek gaat sneller. Houd het tempo bij!

## The level Stop Time

words-stop-time-ffc368 = Stopdans
words-stop-time-8eca05 = Schedels gaan twee keer open en houden dan hun adem in. Het orkest ook.
words-stop-time-76b5ad = Schedels blijven lang dicht. Wacht op ze.

## The level The Treasury

words-the-treasury-260bda = De schatkamer
words-the-treasury-721927 = Elke springplank slaat een schat over, en elke schat heeft een wachter. Kies maar.

## The level The Long Stair

words-the-long-stair-cf2072 = De lange trap
words-the-long-stair-8d0216 = Een toren op elke overloop. Elke slag halveert het wachten, en de klim gaat steeds sneller.
words-the-long-stair-bda696 = Elke keer dat je een toren raakt, gaat hij vaker open.

## The level The Usurper

words-the-usurper-6a2c6c = De troonrover
words-the-usurper-1b055e = Voorbij de oude koningen zit er een die uit elke zaal een riedel heeft gestolen.
words-the-usurper-c30352 = Raak een koning vijf keer. Sla geen beurt over!

## The level Tiptoe

words-tiptoe-03ac37 = Op je tenen
words-tiptoe-e819e2 = Stap tussen de tellen, en maak niemand wakker.

## The level Soft Shoe

words-soft-shoe-263c7e = Op je sloffen
words-soft-shoe-c4b94d = Een shuffle: lang, kort, lang, kort.

## The level The Bandleader

words-the-bandleader-e7fe7f = De dirigent
words-the-bandleader-ef0979 = De charleston: één op de tel, en één die te vroeg komt.

## The level Three Drips

words-three-drips-5b12d7 = Drie druppels
words-three-drips-1858c0 = Triolen: drie gelijke stappen op elke tel.

## The level Echo Pool

words-echo-pool-0c34eb = Echoput
words-echo-pool-e726e0 = Elke roep wordt een noot langer. Speel alles na.

## The level The Two Tides

words-the-two-tides-be13c1 = Eb en vloed
words-the-two-tides-a1b730 = Drie tegen twee. Speel eerst het een, dan het ander, dan allebei.

## The level Iron Horse

words-iron-horse-1bd2f7 = Het ijzeren paard
words-iron-horse-5313cc = Een galop: twee snelle stappen vlak vóór elke tel.

## The level Cold Furnace

words-cold-furnace-0059c0 = Koude oven
words-cold-furnace-2524df = De eerste tel ontbreekt. Tel hem mee in je hoofd.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = De smeedhamer
words-the-trip-hammer-4c7ee6 = Vier klappen in de tijd van drie tellen.

## The level The Limping Clock

words-the-limping-clock-f72f86 = Het hinkende uurwerk
words-the-limping-clock-2121af = Vijf tellen in de maat: lang, lang, kort, kort.

## The level Looking Glass

words-looking-glass-8890ea = Spiegeltje, spiegeltje
words-looking-glass-04ec55 = Speel elke riedel eerst vooruit, en dan achteruit.

## The level The Clockmaker

words-the-clockmaker-f8d028 = De klokkenmaker
words-the-clockmaker-3905a8 = Eén riedel, die elke keer een stap later komt.

## The level Masquerade

words-masquerade-172379 = Gemaskerd bal
words-masquerade-f95617 = Een belpatroon van zeven slagen in twaalf stappen.

## The level Third Time

words-third-time-bf259d = Driemaal is scheepsrecht
words-third-time-243215 = Speel het drie keer, en land op de eerste tel.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = De slapeloze koningin
words-the-sleepless-queen-990b3e = Haar slaapliedje gaat twee keer zo snel, en dan nog eens twee keer zo snel.

## The level Classic

words-classic-bf65e2 = Klassiek
words-classic-36802e = De gang uit To the Beat: negen vijanden, en verder staat er niets in de weg.

## The level Warm-up

words-warm-up-73dfa2 = Opwarmertje
words-warm-up-10fea2 = Win je eerste ster.
words-warm-up-e234b0 = Druk en spring op de slijmpjes!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = dirigent
words-enemy-011086 = vleermuis
words-enemy-a4d24a = kever
words-enemy-f25ae9 = klok
words-enemy-2f16cf = blauw
words-enemy-9a5bd0 = baas
words-enemy-59368d = keldermeester
words-enemy-1663d4 = charleston
words-enemy-e944d1 = klokkenspel
words-enemy-a70a60 = schelp
words-enemy-95deb1 = klokkenmaker
words-enemy-cdfc0d = tandwiel
words-enemy-a4e0b0 = komeet
words-enemy-dc27f1 = kuiper
words-enemy-513aa2 = krab
words-enemy-0df6ca = krekel
words-enemy-54eed4 = echo
words-enemy-788329 = sintel
words-enemy-5e7688 = vuurvliegje
words-enemy-7bd1fd = spook
words-enemy-db6552 = grote klok
words-enemy-7e0a0a = habanera
words-enemy-4c4b78 = hamer
words-enemy-00e66e = handbel
words-enemy-0b1343 = uur
words-enemy-489ac9 = nar
words-enemy-64a7e8 = koning
words-enemy-148ec9 = stapper
words-enemy-979b6d = na-aper
words-enemy-4cb431 = maan
words-enemy-5547cc = mot
words-enemy-0147e9 = parelmoeder
words-enemy-ad8588 = salamander
words-enemy-387029 = uil
words-enemy-a241d3 = papegaai
words-enemy-bf563f = fantoom
words-enemy-f1e2d5 = keldermaatje
words-enemy-8e3ccc = pudding
words-enemy-64cc40 = stuifzwam
words-enemy-5d4b23 = paars
words-enemy-35c20f = kwartier
words-enemy-70ba9e = koningin
words-enemy-95bd1c = schedel
words-enemy-4ee63f = smid
words-enemy-34cbb9 = spin
words-enemy-53263f = ster
words-enemy-73dbba = smidsknecht
words-enemy-a6fbdd = getij
words-enemy-7f1fd2 = pad
words-enemy-bc79de = paddenstoel
words-enemy-7e9cf7 = toren
words-enemy-dff897 = sopraanklok
words-enemy-acb443 = klopdeuntje
words-enemy-f5099b = troonrover
words-enemy-80631f = dwaallichtje
words-enemy-dfeab6 = geel

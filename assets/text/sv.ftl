### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = sv
language-name = Svenska
language-direction = ltr
list-comma = { ", " }
languages-auto = Som på den här enheten
voice-lacks-own = Den här enheten har ingen svensk röst, så spelet kan inte prata. Du kan lägga till en röst i enhetens inställningar.
voice-lacks-other = Vissa ord läses inte upp: den här enheten har ingen röst för deras språk.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Tillbaka
ok = OK
cancel = Avbryt
wait = Vänta lite
read-on = Läs vidare
    .press = Tryck för att läsa vidare
scan-step = Tryck för att flytta. Vänta för att välja.
scan-resting = Vilar. Tryck för att fortsätta.
stars =
    { $all ->
        [one] { $won } av { $all } stjärna
       *[other] { $won } av { $all } stjärnor
    }
medal-par = Par
medal-gems = Alla juveler
medal-perfect = Allt perfekt
medal-unguided = Utan guide
spoken-medal = Medalj: { $medal }
spoken-figure = { $name } { $value }

## The title and quitting

title = Beatcrawl
title-play = Spela
quit = Avsluta
quit-question = Avsluta spelet?
    .text =
        { $unsaved ->
            [0] { "" }
           *[other] En del av det du har gjort är inte sparat än. Spelet försöker en gång till.
        }
    .no = Stanna
    .yes = Avsluta

## Choosing a level

levels = Banor
levels-night = Natt
    .hint = Svårare banor, var och en med sin egen rytm.
levels-reading = Letar efter dina banor
levels-own = Dina banor
    .about = Banor i { $place }, och alla som du släpper på fönstret.
    .readme = Banor (.ron) och paket (.zip) i den här mappen visas under ”Dina banor”.
levels-endless = Utan slut
    .hint = Tre hjärtan, reliker att välja, och det blir bara svårare.
levels-best = rekord { $score }
levels-broken = trasig
level-refused = Den här banan går inte att öppna. Till den som gjorde den: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Ta bort en bana
levels-remove-question = Ta bort { $name }?
    .text =
        { $browser ->
            [0] Dina stjärnor finns kvar, och filen läggs undan men raderas inte.
           *[other] Dina stjärnor finns kvar. Öppna filen eller länken igen för att få tillbaka banan.
        }
    .no = Behåll den
    .yes = Ta bort den
set-kept = Samlingen { $name } finns nu i ”Dina banor”.

## Making a level by playing

make = Gör en bana
    .hint = Tryck till musiken, så blir din rytm till fiender.
    .text = Välj musik.
make-how = Tryck i vilken rytm du vill, med några pauser. Sluta trycka när du är klar.
make-done = Är det din bana?
    .text =
        { $count ->
            [one] Ditt tryck blir { $count } fiende.
           *[other] Dina tryck blir { $count } fiender.
        }
    .yes = Ja, behåll den
make-nothing = Inget tryck var i takt
    .text = Varje tryck i takt blir en fiende. Tryck när markören når sitt mål, i takt med musiken.
make-naming = Välj ett namn
make-name-blue = Slemstamp
make-name-bat = Fladdermusbugg
make-name-ghost = Spökvals
make-name-crab = Krabbschottis
make-name-star = Stjärnskutt
make-name-toadstool = Svampmarsch
make-share = Dela den
    .hint =
        { $song ->
            [0] Sparar en fil som du kan ge till en kompis. Ditt namn finns i den.
           *[other] Sparar en fil som du kan ge till en kompis. Ditt namn och låten finns i den.
        }

## In a level

level-opening = Öppnar { $name }
level-by = Av { $author }
level-start = Tryck för att börja
level-watch = Tryck för att titta
level-carry-on = Fortsätt
level-room = rum { $room }
level-again = Börja om
level-again-question = Börja om?
    .text = Då förlorar du din plats i rum { $room }.
    .no = Behåll min plats
level-leave = Lämna banan
level-pausing = Snart paus
level-reloaded = Inläst på nytt.
level-no-bot = Datorn kan inte spela det här: { $why }
level-hearts =
    { $left ->
        [one] Sista hjärtat
       *[other] { $left } hjärtan kvar
    }
news-vault = Valv. { vault-aim }. Tryck för att serva
news-vault-untimed = Valv. Tryck för att serva
news-ball-lost = Tappad boll
news-ball-lost-serve = Tappad boll. Tryck för att serva
news-vault-cleared = Vägen är fri. Bonus { $points }
news-vault-skipped = Du hoppade över valvet
pause = Paus
pause-score = Du har { $score } poäng hittills. Resultatet sparas om du slutar.
pause-skip-vault = Hoppa över valvet
    .hint = Du går bara miste om dess bonus.

## Results

results-cleared = Du klarade { $name }
results-no-hearts = Slut på hjärtan
results-replay-over = Slut på reprisen
results-solving = Räknar dina medaljer
results-stop = Sluta trycka för att gå vidare.
results-new-best = Nytt rekord med de här inställningarna!
results-best = Ditt rekord med de här inställningarna är { $score }.
results-earlier-settings = Så spelade du det mesta av banan.
results-next = Nästa bana
results-play = Spela igen
results-watch = Titta igen
results-practise = Öva
    .hint = Biten som gjorde mest ont. Dina stjärnor och poäng ändras inte.
results-practice = Övning
results-suggestion = Se ett förslag

## Help

help = Hjälp
topic-playing = Så spelar du
    .text = Tryck i takt för att hoppa ett rum framåt. Fiender höjer och sänker sina sköldar i ett mönster. Slå när skölden är nere. Att vänta kostar några poäng, men aldrig en stjärna, och ingen dör.
topic-hazards = Fällor, juveler och studsmattor
    .text = En fälla gör ont om du står på den när den slår till, så planera din väg över. Hoppa på en juvel eller studsmatta vid ett öppet steg för att ta den.
topic-guide = Guiden
    .text = Guiden är den stora pricken och plinget. När den släpper taget följer du mönstren: fiender, fällor, juveler och studsmattor visar och sjunger sina öppna steg. Under Inställningar, Tajming, Guide kan du låta den vara på hela tiden.
topic-memory = Rop, mörker och tystnad
    .text = Vissa fiender sjunger ett rop. Härma det när skölden sänks. Lär dig mönstren före mörkret, och håll dem sedan i huvudet. I en tystnad stannar musiken, så håll takten själv.
topic-vaults = Valv
    .text = Slå sönder muren för att komma vidare. Tryck när bollen landar: ett tidigt tryck skickar den åt vänster, och ett sent åt höger. En tappad boll kostar bara en bonuspoäng. I pausmenyn kan du hoppa över ett valv.
topic-ear = Spela på gehör
    .text = Lyssna precis före varje steg: ett ljust pling betyder ”tryck”, och en dov knackning betyder ”vänta”. Ett mjukt pip betyder att vägen är fri, och det blir ljusare när något närmar sig.
topic-pausing = Ta paus
    .text = Sluta trycka. Efter en nedräkning öppnas pausmenyn, och väntan kostar ingenting. Escape pausar direkt.
topic-helpers = För stödpersoner
    .text = { help-helpers-key }
sounds = Ljuden
    .entry = Lyssna på ljuden
    .text = Välj ett för att höra det.
sound-opening = Tryck vid nästa steg
sound-shut = Vänta
sound-path = Vägen är fri
sound-facing = Något är i vägen
sound-open-trap = En fälla är ofarlig
sound-open-gem = En juvel glittrar
sound-open-spring = En studsmatta är redo
sound-dark-ahead = Snart blir det mörkt
sound-hop = Hopp
sound-strike = Slag
sound-bounce = Studs
sound-early = För tidigt
sound-late = För sent
sound-trap = Fälla
sound-gem = Juvel
sound-brick = En sten går sönder, till vänster
sound-lost = Tappad boll

## Fitting and the switch test

fit = Anpassa spelet till mig
    .hint = Tryck i en minut eller två, så hittar spelet inställningar som passar dig.
    .start = Börja
    .stop = Avbryt anpassningen
    .done =
        { $presses ->
            [0] Nu är det slut.
           *[other] Bra gjort! Nu kan du sluta.
        }
fit-no-press = Inget tryck märktes
    .text = Därför gick inget att mäta. Försök igen, och tryck när ljuset eller markören säger till. ”Testa min kontakt” i Inställningar visar om dina tryck kommer fram.
proposal = Bra tryckt!
    .nothing = Spelet passar dig som det är.
    .yes = Ja tack
    .no = Nej tack
proposal-change = { $setting } från ”{ $old }” till ”{ $new }”
switch-test = Kontakttest
    .entry = Testa min kontakt
    .hint = Visar vad din kontakt skickar, och vad som filtreras bort.
    .text = Tryck som du vill. Sluta trycka för att få menyn.
    .countdown = Meny om { $seconds } s
    .again = Fortsätt testa
    .line = { $name }, { $ms } ms: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = väntar
    .counted = räknades
    .ignored = ignorerades, { $why }

## Profiles

who = Vem spelar?
    .new = Någon ny
profiles = Profiler
    .text = Den här profilen heter { $name }.
    .new = Ny profil
    .choose-name = Välj ett namn
    .remove = Ta bort den här profilen
    .bring-back = Hämta tillbaka en profil
    .brought-back = { $name } är tillbaka.
profiles-remove-question = Ta bort { $name }?
    .text = Profilen läggs undan, och går att hämta tillbaka.
    .no = Behåll den
    .yes = Ta bort den
profiles-are-you = Är du { $name }?
    .text = Den här profilen styr menyerna på sitt eget sätt. Den öppnas bara om du säger ja.
    .no = Nej
    .yes = Ja
    .lapse = { $name } öppnades inte.
profile-first-name = Spelare
profile-names = Räv, Utter, Panda, Tiger, Rödhake, Delfin, Koala, Grävling, Pingvin, Zebra, Igelkott, Lama
profile-unreadable = Din profil gick inte att läsa: { $why }. Den lämnas som den är.
profile-from-copy = Din profil var skadad, så den senaste hela kopian har lästs in.
profile-lost = Din profil var skadad och har ingen hel kopia, så den börjar om.
profile-damage-kept = Det som var skadat finns kvar i mappen ”{ $folder }”.
profile-newer = Din profil kommer från ett nyare Beatcrawl. Den lämnas som den är, och det du gör här sparas bredvid den.
profile-bad-setting = En sparad inställning har fått tillbaka sitt standardvärde: { $why }.
carry-file = Spara som fil
    .hint = Släpp filen på spelet för att återställa profilen.
    .title = Profil
carry-bookmark = Spara som bokmärke
    .hint = Bokmärket hämtar tillbaka dina inställningar och stjärnor.
    .title = Bokmärk den här sidan nu
    .text = Tills du trycker innehåller sidans adress dina inställningar och stjärnor som de är i dag. Alla som du ger adressen till kan läsa dem.
    .page-title = Beatcrawl: { $name }
restore-done = Profilen { $name } är återställd.
restore-renamed = Återställd som { $name }. Profilen { $other } som redan fanns här är oförändrad.
restore-same = { $name } finns redan här, med samma inställningar.
restore-question = Återställa inställningarna för { $name }?
    .text = De har ändrats sedan den här kopian gjordes. En återställning ändrar { $changes }. Stjärnorna finns kvar.
    .no = Låt dem vara
    .yes = Återställ dem

## Replays, reports and files

records-kept = Sparade omgångar för { $name }: { $count }. De lämnar aldrig den här enheten.
records-report = Spara en rapport
    .hint = En sida om din tajming, att skriva ut eller dela.
    .title = Rapport
records-last = Spara min senaste repris
    .title = Repris
records-all = Spara alla mina repriser
    .hint = Som en zip-fil.
    .title = Repriser
records-none = Det finns inget att rapportera än. Spela en bana först.
records-delete = Radera mina repriser
records-delete-question = Radera dina repriser?
    .text = Stjärnor och rekord finns kvar.
    .no = Behåll dem
    .yes = Radera dem
saved-as = Sparat som { $place }
place-browser = den här webbläsaren
place-downloads = { $name }, bland dina hämtade filer
save-failed = Spelet kan inte spara i { $place }: { $why }.
save-no-room = det finns ingen plats kvar
save-blocked = det ligger en fil där det ska finnas en mapp
save-forbidden = det saknar behörighet att skriva där
save-later = { $error } Du kan spela vidare, och spelet fortsätter att försöka.
save-caught-up = Nu är allt sparat.
arrival-kept = { $name } finns nu i ”Dina banor”.
arrival-revised = { $name } har ersatt sin tidigare version i ”Dina banor”.
arrival-refused = { $file } går inte att öppna: { $why }
file-newer = filen kommer från ett nyare Beatcrawl (format { $version }); uppdatera spelet för att öppna den
arrival-bad-bookmark = Profilen i den här länken är ofullständig eller skadad.
link-bad-preset = det finns inget förval ”{ $name }”; prova classic, standard, relaxed, unhurried eller untimed
link-bad-settings = Inställningarna i länken används inte: { $why }.

## The sound device

device-none = Ingen ljudenhet: spelet fortsätter utan ljud.
device-lost = Ljudenheten är borta. Du kan vänta på den, eller spela vidare utan ljud.
device-back = Ljudet är tillbaka.
device-stalled = Datorn hakade upp sig, så spelet pausades.

## Settings

settings = Inställningar
settings-group-timing = Tajming
settings-group-switch = Manöverkontakt
settings-group-menus = Menyer
settings-group-sound = Ljud
settings-group-picture = Bild
settings-group-records = Repriser och rapporter
settings-clash = { $setting } är { $value } tills vidare, eftersom kortare tid inte fungerar med dina kontaktinställningar.
settings-no-value = `{ $name }` saknar värde; skriv NAMN=VÄRDE
settings-unknown = det finns ingen inställning `{ $name }`; den som är mest lik är `{ $nearest }`
settings-bad-value = `{ $name }` kan inte vara `{ $value }`; värdet ska vara { $allowed }
settings-takes-toggle = true eller false
settings-takes-number = { $least } till { $most }
settings-takes-whole = ett heltal, { $least } till { $most }
trial-question = Fungerar det här för dig?
    .text = Om du inte behåller det kommer den gamla inställningen tillbaka av sig själv.
    .no = Ångra
    .yes = Behåll det
    .lapse = Den gamla inställningen är tillbaka.
trial-countdown = Går tillbaka om { $seconds } s
presets = Förval
    .hint = Hur snabba och exakta dina tryck behöver vara.
    .own = eget
    .keep = Behåll mitt eget
preset-classic = klassiskt
    .help = Ett tryck på varje taktslag, med ett smalt tidsfönster.
preset-standard = standard
    .help = Ett tryck på varje taktslag.
preset-relaxed = avslappnat
    .help = Ungefär en sekund mellan trycken, och ett brett tidsfönster.
preset-unhurried = i lugn och ro
    .help = Ungefär två sekunder mellan trycken, och inga missar.
preset-untimed = utan tidskrav
    .help = Tryck när du vill.
values-lower = Lägre värden
values-higher = Högre värden
values-as-now = som nu
value-on = på
value-off = av
value-auto = auto
value-step = stegvis
value-direct = direkt
value-plain = avskalad
value-full = full
value-simple = enkel
value-fading = avtagande
value-yellow = gul
value-red = röd
value-green = grön
value-blue = blå
value-pink = rosa
value-white = vit
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }{ "\u00A0" }%
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } fps
setting-window = Tidsfönster
    .help = Hur långt från ett steg ett tryck får vara och ändå träffa.
setting-min_step_ms = Kortaste steg
    .help = Den kortaste tiden mellan två steg. Musiken behåller sitt tempo.
setting-speed = Hastighet
    .help = Hur fort banan spelas, som andel av sitt vanliga tempo.
setting-auto_walk = Gå automatiskt
    .help = Bär dig genom tomma rum.
setting-untimed = Utan tidskrav
    .help = Ett tryck när som helst bär dig tryggt till nästa viloplats.
setting-guide = Guide
    .help = Full: spåret och plinget säger när du ska trycka. Avtagande: bara för den första av varje sort, och när du gör fel eller väntar. Av: följ mönstren.
setting-offset_ms = Din tidsjustering
    .help = Hur sent dina tryck kommer fram. Anpassningen mäter det.
setting-bounce_ms = Studsfilter
    .help = En aktivering så här snart efter att kontakten senast rörde sig hör till samma tryck.
setting-acceptance_ms = Acceptanstid
    .help = En kortare aktivering ignoreras. Tiden för ett tryck räknas ändå från första beröringen.
setting-cooldown_ms = Spärrtid
    .help = Ett tryck som kommer så här snart efter det förra ignoreras.
setting-act_on_release = Aktivera vid släpp
    .help = Ett tryck räknas när kontakten släpps.
setting-pause_after_s = Paus efter
    .help = Sluta trycka så här länge för att pausa. Mönstret framför dig får alltid spelas två gånger först.
setting-hold_to_pause_ms = Håll för paus
    .help = Håll in kontakten så här länge för att pausa. Noll stänger av det.
setting-system_keys = Systemtangenter
    .help = Ctrl, Alt, Super, medietangenter och skärmläsarens tangenter räknas också som kontakten.
setting-menus = Styrsätt i menyer
    .help = Auto: ett tryck väljer. Stegvis: ett tryck flyttar och väntan väljer. Direkt: pilar, pekare eller handkontroll. Två kontakter: den ena flyttar och den andra väljer.
setting-scan_ms = Skanningstid
    .help = Hur länge ett menyval är markerat.
setting-first_item_ms = Extra tid på första valet
    .help = Hur mycket längre det första valet i en meny är markerat.
setting-scan_loops = Varv före vila
    .help = Skanningen vilar efter så här många varv, tills någon trycker. Med noll vilar den aldrig.
setting-language = Språk
    .help = Språket för texten och rösten. Auto följer enheten.
setting-music_volume = Musikvolym
    .help = Takten och musiken.
setting-cue_volume = Signalvolym
    .help = Fiender, inräkningen och skanningen i menyer.
setting-effects_volume = Effektvolym
    .help = Svar på ett tryck.
setting-speech = Tal
    .help = Läser upp menyer, skyltar och resultat.
setting-speech_rate = Talhastighet
    .help = Hur fort rösten pratar.
setting-speech_volume = Talvolym
    .help = Hur stark rösten är.
setting-mono = Mono
    .help = Spelar samma ljud i båda öronen.
setting-device_delay_ms = Fördröjning i hörlurar
    .help = En fördröjning som ljudenheten inte anger, som med trådlösa hörlurar.
setting-view = Vy
    .help = ”Enkel” är svart, med bara hjälten, nästa sak och markören.
setting-focus_colour = Fokusfärg
    .help = Den enda färgen på det som är viktigt i den enkla vyn.
setting-text_size = Textstorlek
    .help = Storleken på all text.
setting-marker_size = Markörstorlek
    .help = Storleken på markören som rör sig mot varje steg.
setting-high_contrast = Hög kontrast
    .help = Ljusa former och ljus text på svart.
setting-reduced_motion = Mindre rörelse
    .help = Tar bort skakningar, parallax och partiklar.
setting-fullscreen = Helskärm
    .help = Fyller skärmen.
setting-graphics = Grafik
    .help = ”Avskalad” går fortare att rita. ”Auto” väljer den när det inte finns något grafikkort.
setting-max_fps = Högsta bildfrekvens
    .help = Högsta antalet bilder som ritas på en sekund.
setting-keep_replays = Behåll repriser
    .help = Sparar varje omgång på den här enheten, för rapporter och för att kunna fortsätta en påbörjad bana.

## Your music

music = Din musik
    .hint = Alla dina låtar kan bli banor.
    .text =
        { $browser ->
            [0] Släpp en låt på fönstret för att lägga till den.
           *[other] Lägg till en låt genom att släppa den här eller öppna den från startsidan.
        }
music-browse = Bläddra i musikmappen
    .hint = Låtarna i { $place }.
    .title = Musikmappen
music-finding = Letar efter dina låtar
music-none = Det finns inga låtar i { $place }.
music-by-artist = Efter artist
music-by-folder = Efter mapp
music-no-artist = Okänd artist
music-count =
    { $count ->
        [one] { $count } låt
       *[other] { $count } låtar
    }
music-listening = Skapar en bana av { $name }
music-gone = Låtens fil har flyttats eller raderats. Leta upp den i musikmappen eller släpp den på fönstret, så kommer stjärnorna tillbaka.
music-unreadable = Låtens fil går inte att läsa: { $why }.
music-kept =
    { $count ->
        [one] { $name } finns nu i ”Din musik”.
       *[other] { $count } låtar finns nu i ”Din musik”.
    }
music-remove = Ta bort från listan
music-remove-question = Ta bort { $name } från listan?
    .text = Dina stjärnor finns kvar, och din egen fil också.
    .no = Behåll den
    .yes = Ta bort den
difficulty-easy = Lätt
    .hint = Enkla fiender, med plats emellan.
difficulty-medium = Medel
    .hint = Fler fiender, och några fällor.
difficulty-hard = Svår
    .hint = Långa mönster, tätt efter varandra.

## Fitting in rounds

fit-round = En trycklek
    .hint = Den är kort, och hjälper spelet att anpassa sig till dig.
    .later = Inte nu

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Du får en sekund på dig för varje tryck.
       *[other] Du får { $seconds } sekunder på dig för varje tryck.
    }
proposal-room = Lite för tidigt eller sent gör inget.
proposal-timing = Spelet följer din egen takt.
proposal-filters = Tryck av misstag räknas inte.
proposal-menus = Menyerna väntar längre.
proposal-exact = Exakta inställningar
    .hint = För en stödperson: vad som mättes, och vad som skulle ändras.
    .text = Förslag: { $changes }.
    .paces = Stegen följer musikens taktslag, så i de inbyggda banorna kommer de med { $least } till { $most } s mellanrum.

## Demonstrations

demonstration = Titta
    .spoken = Titta och lyssna.
    .skip = Tryck för att hoppa över
demonstrations = Visa mig hur
idea-lane = När ska jag trycka?
    .words = Tryck när den stora pricken är i ringen.
idea-walking = Gå av sig själv
    .words = Du går av dig själv. Tryck för att slå.
idea-patterns = När ska jag vänta?
    .words = Ett kryss eller en knackning betyder vänta. En prick eller ett pling betyder kör.
idea-alone = Utan guiden
    .words = Ingen prick och inget pling? Tryck när fienden sjunger och skölden är nere.
idea-calls = Rop och svar
    .words = Först sjunger fienden. Tryck sedan samma rytm.
idea-dark = I mörkret
    .words = Lär dig mönstret i ljuset. Det fortsätter i mörkret.
idea-hush = När musiken tystnar
    .words = Takten fortsätter. Håll den i huvudet.
idea-offbeats = Mellan taktslagen
    .words = Vissa steg kommer mellan taktslagen.
idea-aiming = Sikta med bollen
    .words = Tryck tidigt för vänster. Tryck sent för höger.

## The figures behind a result

figures = Mina siffror
score-steps = Banan ger { $budget } poäng, och varje steg i musiken drar av en poäng: sammanlagt { $steps }.
score-bonus = Juveler och valv gav { $points }.
score-damage = Skador kostade { $points }.
score-share = Ju fler tryck som träffar, desto mer poäng behåller du. Du träffade med { $hits } av { $presses }.
score-stars = Att vänta kostar aldrig en stjärna.
score-endless = Din poäng är det rum som du kom till.
score-unfinished = Bara en avklarad bana ger poäng.
score-preset = Den här poängen räknas till ditt rekord med förvalet ”{ $preset }”.
score-settings = Den här poängen räknas till ditt rekord med { $settings }.
score-setting = { $setting } { $value }

## The first launch

welcome = Välkommen! Var ska vi börja?
    .text = Vilken tangent, knapp eller beröring som helst är din kontakt. Tryck när svaret som passar spelaren lyser.
welcome-menus = Kan välja i en meny
    .hint = Banor som väntar på dig, utan tidskrav.
welcome-rhythm = Redo för rytm
    .hint = Tre tryck för att anpassa spelet till dig, och sedan en kort bana.
welcome-direct = Använder pilar, pekare eller handkontroll
    .hint = För spelare som inte behöver skanning.
welcome-new = Ny på kontaktstyrning
    .hint = Första stegen: ett tryck ger musik. Inget kan bli fel.

## The activities

first-steps = Första stegen
    .hint = För den som är ny på kontaktstyrning.
activity-music = Gör musik
    .hint = Min kontakt gör något.
    .start = Tryck för musik.
activity-build = Bygg bandet
    .hint = Igen, och mer.
    .start = Tryck för att slå sönder muren.
activity-wait = Vänta och se
    .hint = Nu, inte än.
    .start = Vänta. Tryck när någon kommer.
activity-choose = Välj
    .hint = Den här, inte den där.
    .start = Välj din musik.
activity-piece-cellar = Blå slemklump
activity-piece-grotto = Rosa svamp
activity-piece-forge = Orange låga
activity-piece-belfry = Grönt spöke
activity-piece-throne = Guldkrona
activity-blank = Ingenting
activity-prompt = Tryck när du är redo.
activity-more = Mer?
activity-again = Igen
activity-else = Något annat
activity-no-song = { $name } går inte att spela, så här kommer vår musik. { $why }

## A sitting

sitting = Övningspass
    .hint = Det som en stödperson har planerat, en sak i taget.
sitting-next = Nästa: { $name }
sitting-over = Färdigt!
sitting-level-gone = Den här banan finns inte kvar.
lineup = Schema för ett pass
    .text =
        { $count ->
            [0] Inget är planerat än.
           *[other] I den här ordningen: { $names }.
        }
lineup-add = Lägg till
lineup-remove = Ta bort ”{ $name }”

## For helpers

helpers = För stödpersoner
    .hint = Spelarens egen låt och bild, belöningens längd, och låset.
favourite-song = Låt
    .text = Vilken låt som helst i ”Din musik” kan vara belöningen.
    .none = Vår musik
picture = Bild
    .own = Egen bild
    .hint =
        { $browser ->
            [0] Släpp en PNG- eller JPEG-bild på det här fönstret.
           *[other] Släpp en PNG- eller JPEG-bild på den här sidan, eller öppna en.
        }
picture-unreadable = Den här bilden går inte att läsa. Spara den som en PNG- eller JPEG-fil. ({ $why })
picture-question = Använda den här bilden i ”Första stegen”?
    .text = Den blir belöningen för { $name }. En kopia sparas på den här enheten.
    .no = Nej
    .yes = Använd den
picture-remove = Sluta använda den här bilden?
    .text = Vår kopia raderas. Din egen fil påverkas inte.
    .no = Behåll den
    .yes = Radera den
lock-check = För att slå på låset måste du visa att du kan ta dig ur det. Tryck på Escape nu, eller håll fingrarna på två motsatta hörn av skärmen i två sekunder.
    .no = Slå inte på låset
    .done = Låset är på. Du lämnar en aktivitet på samma sätt.
lock-untried = Menylåset är på. Ta dig ur genom att trycka på Escape, hålla fingrarna på två motsatta hörn av skärmen, eller låta bli att trycka i { $minutes } minuter.
    .lifted = Menylåset är av, eftersom ingen har visat att det går att ta sig ur låset här.
settings-group-firststeps = Första stegen
setting-reward_s = Belöningstid
    .help = Hur länge musiken i en aktivitet spelas. Den slutar på närmaste taktslag.
setting-choices = Bilder att välja mellan
    .help = Hur många bilder aktiviteten ”Välj” visar.
setting-blank_choice = Tom bild
    .help = Gör en bild i aktiviteten ”Välj” tom och tyst, för att visa om ett val är avsiktligt.
setting-sitting_min = Passets längd
    .help = De minuter som fördelas på passets schema.
setting-opens_with = Börjar med
    .help = Var den här profilen börjar.
setting-helper_lock = Menylås
    .help = En aktivitet fortsätter utan meny. Den går bara att lämna med Escape, eller genom att hålla fingrarna på två motsatta hörn.
unit-minutes = { $number } min
value-menus = menyerna
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = ett pass

## The report

report-section-activities = Första stegen
report-activities = Varje rad är ett pass. Tid till tryck är mediantiden från slutet av en belöning, eller från att figuren dyker upp, till nästa tryck. ”Slumpnivå” anger ungefär hur stor andel av trycken som skulle komma under en belöning eller väntan om spelaren tryckte slumpmässigt.
report-choices = Gjorda val
report-column-lasted = Minuter
report-column-a-minute = Tryck per minut
report-column-answer = Tid till tryck
report-column-idle = Tryck under belöning eller väntan
report-column-chance = Slumpnivå
report-column-prompts = Uppmaningar
report-column-chosen = Val
report-column-chosen-times = Gånger
report-column-lit-first = Varav markerat först
report-stay = { $activity }: siffrorna pekar ännu inte mot nästa nivå. För det krävs att tecknen syns under { $sittings } pass i rad; egna iakttagelser av spelaren kan säga mer.
report-rung-music = { activity-music }: under de senaste { $sittings } passen kom trycken snart efter att musiken tystnat och sällan medan den spelade. Det är det vanliga tecknet på förståelse för orsak och verkan, men inget bevis. Prova ”{ activity-build }”.
report-rung-build = { activity-build }: under de senaste { $sittings } passen kom trycken snart efter att varje del tagit slut, med få uppmaningar. Prova ”{ activity-wait }”.
report-rung-wait = { activity-wait }: under de senaste { $sittings } passen kom trycken snart efter att figuren dykt upp, och annars långt mer sällan än slumpen skulle ge. Prova ”{ activity-choose }”.
report-rung-choose = { activity-choose }: under de senaste { $sittings } passen valdes den tomma bilden långt mer sällan än slumpen skulle ge, så valen verkar avsiktliga. Prova banor med förvalet ”Utan tidskrav”.

## Play together

together = Spela tillsammans
    .hint = Två personer på samma bana, med var sin kontakt.
together-who = Vem ska spela med dig?
together-side =
    { $right ->
        [1] { $name } är till höger.
       *[other] { $name } är till vänster.
    }
together-claim = { $name }, tryck på din kontakt
    .taken = { $name } har redan den kontakten. Tryck på en annan, eller rör vid andra halvan av skärmen.
    .lapse = För att spela tillsammans behövs två kontakter, och jag hörde inte båda.
together-lobby = { $left } och { $right }
    .leave = Sluta spela tillsammans
together-again = Då förlorar ni båda era platser.
together-cheers = { $name } hejar!
together-finished = { $name } är i mål. Tryck för att heja!
together-finale = Ni klarade det tillsammans!
together-stars = { $name }: { $stars }
together-another = En annan bana
together-figures = Siffror för { $name }
together-settings = Vems inställningar?
    .text = Om hastighet, stegtid eller tidsfönster ändras börjar banan om för båda.

## Figures on pages

figure-star-finish = I mål
figure-star-unhurt = Ingen skada
figure-star-hits = 90 % träffar
figure-soon = tidigt
figure-late = sent
figure-counted = räknade
figure-filtered = filtrerade
figure-progress = { $percent }{ "\u00A0" }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = svit
gauge-room = rum { $room }
gauge-bonus = Bonus { $points }
gauge-wide = Bred racket { $count }
gauge-slow = Långsam boll { $count }
gauge-multi = Multiboll { $count }

## Words during play

vault-aim = Tryck tidigt för vänster, sent för höger
banner-pausing = Paus om { $seconds }
banner-serve = tryck för att serva
banner-perfect = perfekt
banner-good = bra
banner-too-soon = för tidigt
banner-too-late = för sent
banner-blocked = blockerat
banner-ouch = aj
banner-chain-broken = bruten kedja
banner-ball-lost = tappad boll
banner-vault = valv +{ $points }
banner-gem = juvel +{ $points }
banner-counting-in = räknar in
banner-window-used = steget redan använt
banner-stunned = yr
banner-carried = du blir buren
banner-excused = ljudet hackade
banner-answer-missed = vänta på nästa rop
call-theirs = Lyssna
call-yours = Din tur
dark-remember = Kom ihåg

## Keys and buttons, as the switch test names them

control-character = Tangent { $character }
control-named = { $name }
control-unknown = En tangent
control-space = Mellanslag
control-enter = Enter
control-tab = Tabb
control-backspace = Backsteg
control-delete = Delete
control-shift = Skift
control-control = Ctrl
control-home = Home
control-end = End
control-page-up = Page Up
control-page-down = Page Down
control-up = Uppåtpil
control-down = Nedåtpil
control-left = Vänsterpil
control-right = Högerpil
control-left-button = Vänster musknapp
control-right-button = Höger musknapp
control-middle-button = Mittenknapp
control-other-button = Musknapp
control-touch = Beröring
control-pad = Knapp på handkontroll

## The desktop

help-helpers-key =
    Håll ned { $system ->
        [macos] Alternativ
       *[other] Ctrl
    } för att styra alla menyer med pilarna och Enter, eller med pekaren. Escape går tillbaka.
device-unreadable =
    Det här kontot får inte läsa kontaktboxen ”{ $name }”. Tillåt det genom att köra ”sudo usermod -aG input $USER” i en terminal, och logga sedan ut och in igen.
device-awake = Någon spelar

## The lane

lane-soon = tidigt
lane-late = sent

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Bred racket
power-slow = Långsam boll
power-multi = Multiboll

## Calendars

calendar-level = Din vecka
    .description = Varje sten är en händelse. Slå sönder alla!
calendar-untitled = Ingen titel
calendar-day =
    { $weekday ->
        [1] mån
        [2] tis
        [3] ons
        [4] tors
        [5] fre
        [6] lör
       *[7] sön
    } { $day }
calendar-when = { $day }, { $time }
decline = Tacka nej till möten
    .hint = Spara svar till mötena som du slog sönder.
decline-owner = Vilken adress är din?
decline-question = Tacka nej till de här mötena?
    .text = Spelet sparar ett svar till varje möte, som du kan skicka. Det skickar ingenting självt.
    .no = Nej, behåll dem
    .yes =
        { $count ->
            [one] Ja, spara svaret
           *[other] Ja, spara { $count } svar
        }
decline-meeting = { $when }: { $title }, från { $organiser }
decline-pick = Välj vilka
    .meeting = { $when }: { $title }
    .declined = Tacka nej
    .kept = Behåll
decline-saved = Sparat i { $place }. Skicka varje fil till den organisatör som den har namn efter.

## Headlines

feed-level = Nyheterna
    .description = Fånga bollen för att höra en rubrik. Tryck sedan för att skicka upp den igen.
feed-read = Upplästa rubriker
    .save = Spara listan

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = filen är större än { $mib } MiB; exportera en mindre del
calendar-not-text = filen är inte UTF-8-text; exportera kalendern igen
calendar-damaged = det är inte en hel kalender; exportera den igen som en .ics-fil
calendar-no-events = den har inga händelser; exportera en annan kalender
calendar-unknown-zone = tidszonen ”{ $zone }” är okänd; exportera kalendern igen
calendar-crowded = den har för många händelser för en mur; exportera en mindre kalender
feed-damaged = det är inte ett helt RSS- eller Atom-flöde; hämta flödet igen
feed-no-headlines = flödet har inga rubriker; prova ett annat

## The secret

secret = Du hittade hemligheten!
secret-smash = Krossa namnet
secret-firework = Fyrverkeri

## The level that Endless makes

level-endless = Utan slut
    .description = Tre hjärtan. Hur långt kommer du?
levels-random = Slumpat äventyr
    .hint = Nya rum varje gång.
level-daily = Dagens äventyr
    .description = Utan slut, med samma rum för alla i dag.
level-first-endless = Utan slut (original)
    .description = Tre hjärtan och inga reliker.
score-crawl = Din poäng är det rum som du kom till, { $room }, plus { $points } för juveler, sviter och reliker.
gauge-score = Poäng { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Reliker
    .hint = Vad var och en gör, och hur den låter.
relics-count =
    { $count ->
        [one] { $count } relik
       *[other] { $count } reliker
    }
shrine-reached = Välj en relik
    .full = Välj en relik i stället för { $relic }
shrine-press = Tryck när reliken som du vill ha lyser.
    .full = Tryck när reliken som du vill ha lyser. Den ersätter { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = Du tog: { $relic }
relic-shield = Sköld
    .description = Stoppar en smäll, och laddas medan du går.
relic-chalice = Bägare
    .description = Juveler ger tillbaka hjärtan.
relic-fang = Huggtand
    .description = Långa sviter ger tillbaka hjärtan.
relic-phoenix = Fenix
    .description = En gång reser du dig igen med alla hjärtan.
relic-boots = Stövlar
    .description = Längre hopp som ger poäng, men smalare tidsfönster.
relic-feather = Fjäder
    .description = Bredare tidsfönster, och sviter ger mer poäng.
relic-hammer = Hammare
    .description = Pansar och bossar tål färre slag, och ger poäng.
relic-key = Nyckel
    .description = Fiender är öppna ett steg längre.
relic-bomb = Bomb
    .description = Vissa slag spränger nästa fiende, och ger poäng.
relic-wand = Trollstav
    .description = Fällor blir till juveler.
relic-magnet = Magnet
    .description = Ta juveler på alla steg, och få mer poäng.
relic-fork = Stämgaffel
    .description = Besegra fiender med perfekta slag och få poäng.
relic-crown = Krona
    .description = Mycket mer poäng, men ett hjärta mindre.
relic-lantern = Lykta
    .description = Mörker och tystnad döljer inget, och ger poäng.

## Levels made from songs

chart-untitled = En låt
chart-our-pulse = Den här musiken har ingen tydlig takt, så vi spelar vår egen puls till den. Tryck med pulsen.
chart-no-beats = Låtens taktslag är för ojämna att spela till; prova en annan låt

## Gates

gate-wait = vänta på porten
gate-flown = du flög till porten
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [one] Porten öppnas om { $seconds } sekund
       *[other] Porten öppnas om { $seconds } sekunder
    }

## In the report

report-reason-gate-shut = stängd port
    .meaning = Spelaren väntade vid en port på det ögonblick i musiken då den öppnas.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = filen är skadad, eller inte en sorts låt som spelet kan spela; kopiera den igen, eller använd AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV eller FLAC
song-unknown-encoding = ljudet i den här filen är lagrat på ett sätt som spelet inte kan spela; spara det som MP3 eller FLAC
song-protected = låten är kopieringsskyddad, så bara butikens egen app kan spela den; använd en kopia utan skydd, till exempel från en cd
song-channels = låten har { $count } kanaler; spara den i mono eller stereo
song-too-long = låten är längre än gränsen på { $minutes } minuter; välj en kortare, eller klipp den
song-empty = låten innehåller inget ljud; kopiera eller spara den igen
song-ends-before-first-beat = låten slutar vid { $ms } ms, före sitt första taktslag; sänk `first_beat_ms`
song-damaged = låten är skadad eller ofullständig; kopiera eller spara den igen

## Finding a song's beat

tempo-silent = låten är tyst; kontrollera att det är rätt fil
tempo-too-short =
    låten har mindre än { $seconds ->
        [one] { $seconds } sekund
       *[other] { $seconds } sekunder
    } ljud, för lite för att hitta en takt; använd ett längre stycke

## Why the switch's filters ignored a closing

filtered-switch-bounce = kontaktstuds
filtered-too-short = för kort
filtered-cool-down = spärrtid
filtered-paused = paus

## A run's result

summary-finished = I mål, med { $stars } av 3 stjärnor
summary-unfinished = Inte avklarad
summary-endless-over = Kom till rum { $room }
summary-endless-left = Slutade i rum { $room }
summary-score = Poäng
summary-steps = Steg
summary-hits = Träffar
summary-misses = Missar
summary-accuracy = Träffsäkerhet
summary-damage = Skada
summary-number = { $number }
summary-percent = { $percent }{ "\u00A0" }%
log-unwritten = Loggen { $path } gick inte att skriva: { $cause }
replay-disagrees = resultatet är inte det som Beatcrawl { $version } registrerade (rum { $room }, träffar { $hits }, missar { $misses }, skada { $damage }, poäng { $score })

## Fitting's tasks

task-reaction = Fånga ljuset
    .instruction = Vänta på ljuset och ljudet. Tryck sedan.
task-repeat = Om och om igen
    .instruction = Tryck om och om igen, så fort som det känns bra.
task-slow-steps = Långsamma steg
    .instruction = Tonerna går uppåt och den stora pricken kommer till ringen. Tryck när den är framme.
task-own-pace = Din egen fart
    .instruction = Nu i din egen fart. Tryck varje gång den stora pricken kommer till ringen.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = Din reaktionstid är { $time }.
measured-lateness =
    { $side ->
        [before] Du trycker { $time } före steget.
        [after] Du trycker { $time } efter steget.
       *[on] Du trycker precis på steget.
    }
measured-spread = Din tajming varierar med ungefär { $time }.
measured-press = Ett tryck varar { $time }.
measured-repeat = Du kan trycka igen efter { $time }.
measured-quickest = Mellan dina snabbaste tryck gick det { $time }.
measured-bounce = Din kontakt studsar.
measured-brush = Vissa beröringar är för lätta för att vara tryck.
measured-tremor = Ett tryck följs ibland av fler.
measured-no-timing = För få tryck följde stegen för att din tajming skulle gå att mäta.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Du trycker ungefär { $time } före steget. Spelet kan ta hänsyn till det.
        [after] Du trycker ungefär { $time } efter steget. Spelet kan ta hänsyn till det.
       *[on] Du trycker nästan precis på steget. Spelet kan ta hänsyn till det.
    }
suggested-pace = De här stegen var väldigt snabba. Långsammare steg kan hjälpa.
suggested-room =
    { $presses ->
        [one] { $misses } av { $presses } tryck missade. Spelet kan ge dig mer marginal.
       *[other] { $misses } av { $presses } tryck missade. Spelet kan ge dig mer marginal.
    }

## The page

report-heading = Beatcrawl-rapport
report-title =
    { $count ->
        [0] Beatcrawl-rapport: Inga omgångar än
       *[other] Beatcrawl-rapport: { $names }
    }
report-empty = Spela en bana med ”Behåll repriser” på, och skapa sedan rapporten igen.
report-left-out = Omgången av { $level } den { $date } är utelämnad: { $cause }
report-footer = Skapad av Beatcrawl { $version }. Tiderna är som spelet mätte dem: de innehåller all fördröjning i kontakten eller hörlurarna som spelet inte kände till. Ett tryck utanför ett diagram ritas vid dess kant. Detta är dokumentation av spelande, inte ett kliniskt test.
report-unnamed = Namnlös spelare
report-logs = Tryckloggar
    .aside = En logg innehåller ingen tidsjustering och inga släpp. Fördröjningen är här det som återstod efter spelarens tidsjustering, och loggarna antas komma från en och samma persons spel med tidskrav.
    .note = en logg: lägg den använda tidsjusteringen till lateness_ms och offset_ms; behåll ett eventuellt längre min_step_ms
report-counts =
    { $sessions ->
        [one] { $sessions } session
       *[other] { $sessions } sessioner
    } · { $runs ->
        [one] { $runs } omgång
       *[other] { $runs } omgångar
    } · { $closings ->
        [one] { $closings } aktivering av kontakten
       *[other] { $closings } aktiveringar av kontakten
    }
report-sections = Avsnitt för { $name }
report-section-short = I korthet
report-section-figures = Hur spelaren trycker
report-section-notes = Anteckningar
report-section-fittings = Vad varje anpassning mätte
report-section-slips = När ljudet hackade
report-section-proposal = Föreslagna inställningar
report-section-errors = Tidsavvikelse
report-section-change = Förändring mellan sessioner
report-section-drift = Glidning under en session
report-section-ignored = Tryck som ignorerades
report-section-rooms = Rum som gav skada
report-section-runs = Omgångar och hur de registrerades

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
report-range = { $from } till { $to }
report-unknown = okänt
report-date-day =
    { $day } { $month ->
        [1] januari
        [2] februari
        [3] mars
        [4] april
        [5] maj
        [6] juni
        [7] juli
        [8] augusti
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
report-date-short =
    { $day } { $month ->
        [1] jan.
        [2] feb.
        [3] mars
        [4] apr.
        [5] maj
        [6] juni
        [7] juli
        [8] aug.
        [9] sep.
        [10] okt.
        [11] nov.
       *[12] dec.
    }
report-date-brief = { report-date-short } { $time }
report-date-whole = { report-date-short } { $year } kl. { $time }
report-zone =
    { $source ->
        [browser] Tiderna är lokala, i tidszonen för webbläsaren som skapade rapporten: { $zone }.
       *[system] Tiderna är lokala, i tidszonen för datorn som skapade rapporten: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Tiderna är lokala, enligt klockan i webbläsaren som skapade rapporten: UTC{ $offset } den sista dagen.
           *[system] Tiderna är lokala, enligt klockan i datorn som skapade rapporten: UTC{ $offset } den sista dagen.
        }

## The headings of columns and tiles

report-column-closings = Aktiveringar
report-column-damage = Skada
report-column-default = Standard
report-column-drift = Glidning
report-column-effect = Vad den gör
report-column-ended = Slutade
report-column-error = Avvikelse
report-column-excused = Borträknade missar
report-column-habits = Övriga iakttagelser
report-column-hits = Träffar
report-column-holds = Innehåll
report-column-last-played = Spelade senast
report-column-lateness = Fördröjning
report-column-meaning = Vad som hände
report-column-median = Fördröjning (median)
report-column-misses = Missar
report-column-moments = Minuter och sekunder in i omgången
report-column-platform = Plattform
report-column-played = Speltid
report-column-press = Trycktid
report-column-presses = Tryck
report-column-proposed = Förslag
report-column-reaction = Reaktionstid
report-column-reason = Orsak
report-column-repeat = Snabbaste upprepning
report-column-result = Resultat
report-column-room = Rum
report-column-run = Omgång
report-column-runs = Omgångar
report-column-score = Poäng
report-column-session = Session
report-column-setting = Inställning
report-column-settings = Inställningar
report-column-spread = Spridning
report-column-stamping = Hur trycken tidsstämplades
report-column-time = Tid
report-column-timed = Tryck med tidskrav
report-column-verdict = Utfall
report-column-version = Spelversion
report-column-when = När
report-column-why = Varför
report-column-window = Tidsfönster

## In short

report-point-played =
    { $runs ->
        [one] Spelade { $runs } omgång
       *[other] Spelade { $runs } omgångar
    } { $minutes ->
        [0] på mindre än en minut
        [one] på ungefär en minut
       *[other] på ungefär { $minutes } minuter
    }, och slutförde { $finished }.
report-point-reaction = Behövde vid anpassningen den { $date } ungefär { $time } för att svara på en signal.
report-point-repeat = Kan trycka igen efter ungefär { $time }.
report-point-timing =
    .late = Trycker i banorna oftast ungefär { $time } efter taktslaget, plus minus { $spread }.
    .on = Trycker i banorna oftast på taktslaget, plus minus { $spread }.
    .early = Trycker i banorna oftast ungefär { $time } före taktslaget, plus minus { $spread }.
report-point-hits =
    { $timed ->
        [one] Av { $timed } tryck med tidskrav kom { $share } i rätt tid.
       *[other] Av { $timed } tryck med tidskrav kom { $share } i rätt tid.
    } Det beror på banorna och inställningarna, som oftast tillät { $reach } åt vardera hållet.
    .of-logs =
        { $timed ->
            [one] Av { $timed } tryck med tidskrav kom { $share } i rätt tid.
           *[other] Av { $timed } tryck med tidskrav kom { $share } i rätt tid.
        } Det beror på banorna och inställningarna.
report-point-settings =
    { $changes ->
        [0] De senaste omgångarna talar inte för någon ändring av inställningarna.
        [one] De senaste omgångarna talar för att ändra en inställning: se ”Föreslagna inställningar”.
       *[other] De senaste omgångarna talar för att ändra { $changes } inställningar: se ”Föreslagna inställningar”.
    }
report-point-sound =
    { $runs ->
        [one] Enhetens ljud hackade i { $runs } omgång.
       *[other] Enhetens ljud hackade i { $runs } omgångar.
    } Ingen miss strax efter ett hack har räknats.

## How they press

report-tile-reaction = Från en signal som inte gick att förutse till trycket.
report-tile-repeat = Från tryck till tryck, när uppgiften är att vara snabb.
report-tile-lateness = Mediantiden från steg till tryck. Under noll är för tidigt.
report-tile-spread = Hur mycket det varierar. Mindre är jämnare.
report-tile-press = Hur länge kontakten hålls in.
report-source =
    .fitting = Anpassning, { $date }
    .play = I banorna
report-unmeasured = Inte mätt
    .why = Bara anpassningen mäter reaktionstid och snabbaste upprepning. Fördröjning och spridning kräver { $fewest } tryck med tidskrav, och spel utan tidskrav ger inga sådana.
report-outpaced =
    { $runs ->
        [one] I { $runs } omgång var trycken utspridda över hela tiden mellan stegen, så den ger ingen fördröjning eller spridning.
       *[other] I { $runs } omgångar var trycken utspridda över hela tiden mellan stegen, så de ger ingen fördröjning eller spridning.
    } Anpassningen mäter dessa med långsammare steg.
    .note = trycken var utspridda över hela tiden mellan stegen, så de ger ingen fördröjning eller spridning
report-notes =
    .name = Spelarens fullständiga namn
    .by = Skrivet av
    .date = Datum
    .aside = Det du skriver här kommer med i utskriften, men sparas inte i den här filen. Skriv ut till en PDF för att spara det.

## Fittings

report-fittings = Anpassningar, äldst först
    .what = Anpassningen har egna uppgifter, så de här värdena beror inte på någon bana.
report-habit =
    .bounce = Kontaktstuds, upp till { $time }.
    .brush = Lätta beröringar, upp till { $time }.
    .tremor = Oavsiktliga dubbeltryck, inom { $time }.

## Slips of the sound

report-slips = Omgångar med ett tryck strax efter ett hack
    .none = Inget tryck kom strax efter ett hack i ljudet.
    .what = En hårt belastad enhet kan tappa eller fördröja sitt ljud, vilket flyttar takten. Det är enhetens fel, så en miss under de följande två sekunderna räknas bort. Ett hack som inte följs av något tryck registreras inte.
    .moments =
        { $more ->
            [0] { $first }
           *[other] { $first } och { $more } till
        }

## Proposed settings

report-proposal = Ändringar som anpassningen föreslår
    .none =
        { $runs ->
            [one] Utifrån { $timed } tryck med tidskrav i den senaste omgången skulle anpassningen inte ändra något.
           *[other] Utifrån { $timed } tryck med tidskrav i de senaste { $runs } omgångarna skulle anpassningen inte ändra något.
        }
    .some =
        { $runs ->
            [one] Utifrån { $timed } tryck med tidskrav i den senaste omgången skulle anpassningen göra de här ändringarna.
           *[other] Utifrån { $timed } tryck med tidskrav i de senaste { $runs } omgångarna skulle anpassningen göra de här ändringarna.
        } Målet är minst 95 % träffar.
    .shift = { $time } från det värde som användes
    .at-least = minst { $time }
    .aside = Anpassningen i spelets meny mäter spelaren med egna uppgifter och är säkrare. Under spel tolkas ett tryck som är mer än ett halvt steg för sent som ett för tidigt, och inget prövar hur snabbt spelaren kan trycka.

## Plots

report-errors = Tryck fördelade efter tidsavvikelse
    .what = Hur långt från sitt steg varje tryck hamnade, efter spelarens tidsjustering.
    .window = Tidsfönstret sträckte sig oftast { $reach } åt vardera hållet.
    .misses =
        { $all ->
            [0] Inget tryck missade.
           *[other] Missar: { $early } för tidigt, { $late } för sent.
        }
    .early = tidigt
    .axis = tidsavvikelse, ms
    .late = sent
    .below = under { $time }
    .above = { $time } och över
    .description =
        { $presses ->
            [one] Histogram över tidsavvikelsen för { $presses } tryck.
           *[other] Histogram över tidsavvikelsen för { $presses } tryck.
        } Hälften ligger mellan { $low } och { $high }.
    .table = Tidsavvikelse som tabell
report-change = Från session { $first } till session { $last } gick fördröjningen från { $old_lateness } till { $new_lateness }, spridningen från { $old_spread } till { $new_spread }, och andelen träffar från { $old_hits } till { $new_hits }. Banor och inställningar kan skilja sig mellan sessionerna.
    .none = Det här kräver två sessioner med tidskrav, med minst en timmes mellanrum.
    .description = Fördröjning och spridning i varje session. Värdena finns i nästa tabell.
    .table = Sessioner
report-drift = Fördröjning under session { $session }
    .what = Tryck som kommer allt senare kan vara ett tecken på trötthet.
    .latest = Det här är de senaste { $shown } sessionerna, nyast först.
    .session = Session { $session }: { $label }
    .unknown = Trycken är för få för att visa någon glidning.
    .earlier = Den sista tredjedelen av trycken kom { $time } tidigare än den första.
    .later = Den sista tredjedelen av trycken kom { $time } senare än den första.
    .axis = Speltid, minuter och sekunder
    .description = Fördröjning under session { $session }, tryck för tryck. { $finding }
    .table = Session { $session } som tabell
report-lateness-axis = Fördröjning, ms
report-key-hit = Träffar
report-key-miss = Missar
report-key-zero = Steget
report-key-window = Det vanliga tidsfönstret
report-key-dot = Träff
report-key-cross = Miss
report-key-trend = Median
report-key-run = Varannan omgång
report-key-lateness = Fördröjning
report-key-range = En spridning åt vardera hållet

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Ignorerade aktiveringar, efter orsak
    .none = Ingen aktivering av kontakten filtrerades bort eller ignorerades.
    .some =
        { $all ->
            [one] Spelet ignorerade { $ignored } av { $all } aktivering.
           *[other] Spelet ignorerade { $ignored } av { $all } aktiveringar.
        } Ett ignorerat tryck kostar inte spelaren något.
report-no-reason = ingen orsak angiven
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = Kontakten studsade inom ett och samma tryck.
report-reason-too-short = { filtered-too-short }
    .meaning = Aktiveringen tog slut innan acceptanstiden hade gått.
report-reason-cool-down = { filtered-cool-down }
    .meaning = Aktiveringen kom inom spärrtiden efter förra trycket.
report-reason-paused = { filtered-paused }
    .meaning = Spelet pausades innan aktiveringen hann bli ett tryck.
report-reason-counting-in = inräkning
    .meaning = Trycket kom under en inräkning.
report-reason-step-already-used = steget redan använt
    .meaning = Ett tidigare tryck hade redan träffat det steget.
report-reason-stunned = yr
    .meaning = Spelfiguren var yr efter att ha studsat mot en sköld.
report-reason-answer-already-missed = svaret redan missat
    .meaning = Det var ett riktigt steg i svaret på ett rop, men ett tidigare hade missats.
report-reason-being-carried = blev buren
    .meaning = En hjälpfunktion bar spelfiguren.
report-reason-the-sound-slipped = ljudet hackade
    .meaning = Trycket skulle ha missat, men ljudet hade just hackat.
report-reason-level-over = banan slut
    .meaning = Banan hade tagit slut.
report-reason-too-soon-for-the-ball = för tidigt för bollen
    .meaning = I ett valv kom trycket före bollens tidsfönster.
report-reason-too-late-for-the-ball = för sent för bollen
    .meaning = I ett valv kom trycket när bollen redan var tappad.
report-reason-no-ball-to-hit = ingen boll att träffa
    .meaning = I ett valv fanns ingen boll nära racketen.
report-reason-no-relic-lit = ingen relik lyste
    .meaning = Vid ett altare kom trycket innan den första reliken lyste.

## Rooms that hurt

report-rooms = Rum med skada eller missar
    .worst = De { $shown } svåraste av { $all } rum
    .none = Inget rum orsakade skada eller någon miss.
    .unknown = De här loggarna anger inte var varje tryck gjordes.
    .causes = Skada kommer från en höjd sköld eller en fälla. En miss räknas till det rum som spelaren försökte gå in i.
    .of-logs = En logg visar studsar mot sköldar, men inte skada från fällor.
    .room = { $title }, rum{ "\u00A0" }{ $room }
report-holds-enemy = fienden ”{ $name }”
report-holds-caller = fienden ”{ $name }”, vars rop måste härmas
report-holds-in-dark = { $what }, i mörker
report-holds-in-hush = { $what }, utan musik
report-holds-trap = fälla
report-holds-gem = juvel
report-holds-spring = studsmatta
report-holds-sign = skylt
report-holds-vault = valv
report-holds-gate = port
report-holds-shrine = altare
report-holds-exit = utgång
report-holds-nothing = ingenting

## Runs and their presses

report-runs = Omgångar, äldst först
report-numbered-run = { $run }. { $title }
report-of-run = Omgång { $run }: { $text }
report-result =
    .finished = { $stars } av 3 stjärnor
    .unfinished = inte avklarad
    .endless-over = kom till rum { $room }
    .endless-left = slutade i rum { $room }
report-setting = { $label }: { $value }.
report-settings = Inställningar, och varje ändring av dem
    .when =
        { $leg ->
            [0] Från omgång { $run }
           *[other] Under omgång { $run }
        }
report-equipment = Utrustning
report-latest-presses = Varje tryck i de senaste omgångarna
report-presses = Varje tryck
    .aside = Lägg till --presses i kommandot report för att få alla som CSV.
    .all = Trycken i omgång { $run }
    .first = De första { $shown } av { $all } tryck i omgång { $run }
report-verdict-hop = hopp
report-verdict-strike = slag
report-verdict-bounce = studs
report-verdict-early = för tidigt
report-verdict-late = för sent
report-verdict-return = retur
report-verdict-ignored = ignorerat
report-why =
    .untimed = utan tidskrav
    .shielded = inom tidsfönstret, men skölden var uppe
    .inside = inom tidsfönstret
    .outside = utanför tidsfönstret

## The browser's start page

page-name = Beatcrawl
page-description = Ett rytmäventyr med en enda knapp, för dig som spelar med bara en kontakt.
page-title-of-link = { $options } – { page-name }
page-loading = Läser in …
page-starting = Startar …
page-start = Tryck på din kontakt för att börja
page-start-with-screen-reader = Börja med min skärmläsare
page-screen-reader-hint = Gå till nästa knapp för att höra spelet med din skärmläsare.
page-open = Öppna en låt, bana eller profil …
page-authors = Gör banor …
page-workshop = Öppna verkstaden
page-keys = Vilken tangent som helst är din kontakt, även Tabb. Skift+Tabb lämnar spelet.
page-ready-to-open = Redo att öppna { $files }.
page-downloading = { $file } hämtas fortfarande, och öppnas när den är här.

## What keeps the game from running in a browser

page-try-again = Tryck på din kontakt för att försöka igen
page-needs-javascript = Spelet behöver JavaScript, som är avstängt i den här webbläsaren.
page-needs-newer-browser = Den här webbläsaren är för gammal för spelet. Uppdatera den, eller prova en annan.
page-needs-https = Spelet behöver en adress som börjar med https, annars ger webbläsare det inget ljud.
page-needs-webgl = Spelet behöver WebGL2, som saknas eller är avstängt i den här webbläsaren. Slå på grafikacceleration i dess inställningar, eller prova en annan webbläsare.
page-not-downloaded = Spelet gick inte att hämta. Kontrollera nätverket.
page-not-loaded = Spelet gick inte att läsa in. Prova en annan webbläsare om det händer igen. Den här säger: { $cause }
page-stopped = Spelet har stannat. Avklarade banor och inställningarna är sparade.

## Files that the page cannot open

page-file-too-large = { $file } går inte att öppna: filen är större än { $mib } MiB. Använd en kortare låt, eller spara låten som MP3 eller Ogg.
page-file-one-too-many = { $file } öppnades inte: med de andra filerna blir det mer än { $mib } MiB. Öppna den för sig.
page-file-unreadable = { $file } går inte att läsa. Om det är en mapp, öppna filerna i den. Kopiera annars filen till den här enheten och öppna kopian.
page-link-elsewhere = { $file } går inte att öppna: en bana måste finnas på samma webbplats som spelet. Hämta den, och släpp den på spelet.
page-link-refused = { $file } går inte att öppna: webbplatsen svarade med fel { $status }. Kontrollera länken, eller be om en ny.
page-link-unreachable = { $file } gick inte att hämta. Kontrollera nätverket och läs in sidan igen. Om du har öppnat den förut finns den i ”Dina banor”.
page-feed-unreachable = Den här sidan kan inte hämta { $address }. Ladda ner flödet, och öppna filen.

## The browser's storage

page-storage-full = Webbläsarens lagring är full, så dina nyaste repriser och banor är inte sparade än. Radera repriser eller banor, eller frigör utrymme på den här enheten. Spelet fortsätter att försöka.
page-storage-refused = Den här webbläsaren låter inte spelet spara repriser och banor. Tillåt webbplatsen att lagra data, eller lämna det privata läget. Spelet fortsätter att försöka.

## Long lists

list-range = { $first } till { $last }
list-half-done = halvklar
levels-count =
    { $count ->
        [one] { $count } val
       *[other] { $count } val
    }
levels-challenges = Utmaningar
    .hint = Utan slut, sista bossen och den klassiska banan.

## Two switches

value-two_switch = två kontakter
scan-two-switches = Den ena kontakten flyttar. Den andra väljer.
teaching = Lär in två kontakter
    .hint = För två spelare, eller menyer med två kontakter, när dina kontakter inte är de vanliga.
    .first = Tryck på den första kontakten. I menyer flyttar den markeringen.
    .second = Tryck nu på den andra kontakten. I menyer väljer den.
    .same = Det där är den första kontakten. Tryck på den andra.
    .lapse = Dina kontakter är som förut.
teaching-menus = Använd mina egna två kontakter
    .hint = Tryck på den som ska flytta, och sedan på den som ska välja.
teaching-question = Fungerar de?
    .text = Flytta med den första kontakten, och välj med den andra.
    .no = Ångra
    .yes = Behåll dem

## Hiding items

hiding = Välj vad som visas
    .hint = För stödpersoner: lämna bara kvar de val som den här spelaren behöver.
    .text = Den första menyn har alltid kvar en väg tillbaka till alla val.
    .title = Den första menyn
    .shown = visas
    .hidden = döljs
hiding-all = Dölj allt
    .done = Allt är dolt. Välj nu vad som ska visas.
hiding-none = Visa allt
    .done = Allt visas.
title-helpers = För stödpersoner
title-helpers-question = Öppna hela menyn?
    .text = Där finns också de val som är dolda.
    .no = Nej
    .yes = Ja

## Faces

profiles-face = Byt min bild

## A zone's name, and what it teaches

words-the-cellar-d27f16 = Källaren
words-the-cellar-c4bdcd = Hoppa i takt, och slå när skölden är nere.

## A zone's name, and what it teaches

words-the-grotto-d29efc = Grottan
words-the-grotto-06d345 = Juveler och studsmattor belönar den som väntar.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = Smedjan
words-the-forge-3019b7 = Bland fällor finns ingenstans att stå. Planera din väg.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = Klocktornet
words-the-belfry-d01951 = Kedjor är små melodier. Spela dem ända till slutet.

## A zone's name, and what it teaches

words-the-throne-f18241 = Tronen
words-the-throne-973380 = Allt på en gång, i ett tempo som växlar.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = Källaren om natten
words-the-cellar-by-night-dccdb1 = Kliv mellan taktslagen, och låt det svänga.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = Grottan om natten
words-the-grotto-by-night-64adf8 = Tre steg per taktslag, och ljuset släcks.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = Smedjan om natten
words-the-forge-by-night-80fd01 = Snabba steg, och tystnader att räkna sig igenom.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = Klocktornet om natten
words-the-belfry-by-night-0a795c = Slingor som haltar, vänder och glider.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = Tronen om natten
words-the-throne-by-night-04dc65 = De allra svåraste rytmerna.

## The level Setting Out

words-setting-out-9263cb = Nu bär det av
words-setting-out-6d0960 = Hitta takten. Här kan inget skada dig.
words-setting-out-1523b7 = Ta juvelerna! Tryck när den stora pricken är i ringen.
words-setting-out-ff77e3 = Slemklumpar är mjuka. Hoppa på dem!
words-setting-out-08974d = Träffa puddingen fyra gånger.
words-setting-out-8abc5a = Vissa juveler kommer och går. Vänta tills de glittrar.

## The level Shields Up

words-shields-up-1f96a9 = Upp med skölden
words-shields-up-0e7f8b = Gul skyddar sig vart fjärde steg. Tre hopp och en paus.
words-shields-up-896b40 = Tryck när skölden är nere. Det går bra att vänta.

## The level On the One

words-on-the-one-3d2221 = På ettan
words-on-the-one-dd2ae4 = Lila öppnar sig bara på det första steget av fyra. Gå dit, vänta, slå.
words-on-the-one-17d2ce = Den här tar tid på sig. Vänta, vänta, vänta, kör!

## The level Left, Right

words-left--right-1176b0 = Vänster, höger
words-left--right-194c31 = Knektar öppnar sig på ettan och trean, fladdermöss på tvåan och fyran. Byt fot.
words-left--right-dcb7e4 = De här monstren är öppna, stängda, öppna, stängda.

## The level Knock, Knock

words-knock--knock-f0cafc = Knack, knack
words-knock--knock-bd9a81 = Lyssna på knackningarna, och knacka sedan likadant.
words-knock--knock-eb0e60 = Först knackar den, sedan lyssnar den. Knacka likadant.

## The level The Cellarer

words-the-cellarer-972f12 = Källarmästaren
words-the-cellarer-5f7ea8 = Han kan varje försvar i källaren, och byter till ett nytt varje gång du slår.
words-the-cellarer-39d324 = Vissa monster ändrar sig när du träffar dem.

## The level Glimmer

words-glimmer-4d60af = Glitter och glans
words-glimmer-1fedc3 = Varje juvel har sin stund. De flesta är värda att vänta på.
words-glimmer-b474e1 = Juveler ger poäng. Vänta tills de glittrar.
words-glimmer-03d96c = Träffar du ett spökes sköld blir du yr.

## The level Leapfrog

words-leapfrog-a2ba83 = Hoppa bock
words-leapfrog-9b61d4 = Studsmattor kastar dig över faror, och ibland över skatter.
words-leapfrog-284cdb = Hoppa på en studsmatta när den är redo, och flyg!
words-leapfrog-81f8ee = En studsmatta kan få dig att flyga förbi juveler också.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = Flugsvampsvals
words-toadstool-waltz-6651fb = Tre taktslag i varje takt. Slå på ettan, och snurra på tvåan och trean.
words-toadstool-waltz-2063b1 = Räkna till tre, om och om igen.

## The level Crab Walk

words-crab-walk-9f5300 = Krabbgång
words-crab-walk-9487bb = Lång, lång, kort. Krabbor räknar tre, tre, två.
words-crab-walk-d4668b = Krabbor öppnar sig så här: lång, lång, kort.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Pärlemor
words-mother-of-pearl-585743 = Dammens drottning vaktar sina pärlor i treor och tvåor.

## The level Hot Plates

words-hot-plates-7f8e52 = Heta plattor
words-hot-plates-e3ca3d = Golvet bits. Gå över medan det är svalt, och söla inte.
words-hot-plates-f91f20 = Fällor kan göra ont. Stanna inte på dem!

## The level Conveyor

words-conveyor-55c50b = På löpande band
words-conveyor-191785 = En sval fläck åker längs bandet. Kliv på med den, och håll dig i rörelse.
words-conveyor-319c0e = Vänta på rätt ögonblick. Fortsätt sedan utan att stanna!

## The level Run-Up

words-run-up-5d5efb = Ta sats
words-run-up-56a18d = Bredvid de här vakterna finns ingen trygg plats att vänta på. Planera vägen innan du börjar.
words-run-up-3e61ba = Kom fram till monstret precis när det öppnar sig.

## The level Five Against Four

words-five-against-four-3ac575 = Fem mot fyra
words-five-against-four-420879 = Kugghjul snurrar i femmor, så deras öppningar vandrar genom takten.
words-five-against-four-98549b = Räkna till fem vid ett hjul. Ett stängt hjul kastar dig bakåt.

## The level The Smith

words-the-smith-406890 = Smeden
words-the-smith-02ccaa = Hamra, hamra, vila. Hans gesäller slåss över glöden, och han kastar dig bakåt.

## The level Three Strokes

words-three-strokes-51265c = Bing, bang, bång
words-three-strokes-c246b6 = En klocka måste ringas ända till slutet. Missar du ett slag börjar den om.
words-three-strokes-b6ae16 = Träffa en klocka varje gång den öppnar sig, annars börjar den om.

## The level Moonlight

words-moonlight-41f756 = Månsken
words-moonlight-c8c587 = Sex taktslag, som två treor och sedan som tre tvåor. Månen spelar båda.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Annat ljud i klockan
words-ringing-the-changes-6d83ff = Varje ringare har sin egen slinga. Lyssna färdigt, och härma den sedan.

## The level Seven Stars

words-seven-stars-8d0b59 = Sjustjärnorna
words-seven-stars-df7037 = Sjuor och nior vandrar genom takten. Följ fienden, inte trumman.
words-seven-stars-a74c03 = Stjärnor räknar två, två, tre.

## The level The Great Bell

words-the-great-bell-c30c51 = Storklockan
words-the-great-bell-572f4a = Den ringer kvartarna och slår sedan timmen. Missa inget slag.

## The level Quick March

words-quick-march-a3cb68 = Framåt marsch
words-quick-march-2f83fb = Vaktens trumma går fortare var åttonde takt.
words-quick-march-847aa1 = Musiken går fortare. Häng med!

## The level Stop Time

words-stop-time-ffc368 = Dansstopp
words-stop-time-8eca05 = Dödskallar öppnar sig två gånger och håller sedan andan. Det gör bandet också.
words-stop-time-76b5ad = Dödskallar är stängda länge. Vänta på dem.

## The level The Treasury

words-the-treasury-260bda = Skattkammaren
words-the-treasury-721927 = Varje studsmatta tar dig förbi en skatt, och varje skatt har en vakt. Välj.

## The level The Long Stair

words-the-long-stair-cf2072 = Långa trappan
words-the-long-stair-8d0216 = Ett torn på varje avsats. Varje slag halverar väntan, och klättringen går allt fortare.
words-the-long-stair-bda696 = Varje gång du träffar ett torn öppnar det sig oftare.

## The level The Usurper

words-the-usurper-6a2c6c = Trontjuven
words-the-usurper-1b055e = Bortom de gamla kungarna sitter en som har stulit en slinga från varje sal.
words-the-usurper-c30352 = Träffa en kung fem gånger. Missa ingen chans!

## The level Tiptoe

words-tiptoe-03ac37 = Tassa på tå
words-tiptoe-e819e2 = Kliv mellan taktslagen, och väck ingen.

## The level Soft Shoe

words-soft-shoe-263c7e = Mjuka tofflor
words-soft-shoe-c4b94d = En shuffle: lång, kort, lång, kort.

## The level The Bandleader

words-the-bandleader-e7fe7f = Kapellmästaren
words-the-bandleader-ef0979 = Charleston: ett på taktslaget, och ett som kommer tidigt.

## The level Three Drips

words-three-drips-5b12d7 = Dripp, dropp, dripp
words-three-drips-1858c0 = Trioler: tre jämna steg på varje taktslag.

## The level Echo Pool

words-echo-pool-0c34eb = Ekodammen
words-echo-pool-e726e0 = Varje rop blir en ton längre. Härma alltihop.

## The level The Two Tides

words-the-two-tides-be13c1 = Ebb och flod
words-the-two-tides-a1b730 = Tre mot två. Spela det ena, sedan det andra, och sedan båda.

## The level Iron Horse

words-iron-horse-1bd2f7 = Järnhästen
words-iron-horse-5313cc = En galopp: två snabba steg leder in i varje taktslag.

## The level Cold Furnace

words-cold-furnace-0059c0 = Kalla ugnen
words-cold-furnace-2524df = Det första taktslaget saknas. Håll det i huvudet.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = Vattenhammaren
words-the-trip-hammer-4c7ee6 = Fyra hammarslag på tre taktslag.

## The level The Limping Clock

words-the-limping-clock-f72f86 = Det haltande uret
words-the-limping-clock-2121af = Fem taktslag i varje takt: lång, lång, kort, kort.

## The level Looking Glass

words-looking-glass-8890ea = Spegel, spegel
words-looking-glass-04ec55 = Spela varje slinga framlänges, och sedan baklänges.

## The level The Clockmaker

words-the-clockmaker-f8d028 = Urmakaren
words-the-clockmaker-3905a8 = En enda slinga, som kommer ett steg senare varje gång.

## The level Masquerade

words-masquerade-172379 = Maskerad
words-masquerade-f95617 = Ett klockmönster med sju slag på tolv steg.

## The level Third Time

words-third-time-bf259d = Tredje gången gillt
words-third-time-243215 = Spela slingan tre gånger, och landa på första taktslaget.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = Den sömnlösa drottningen
words-the-sleepless-queen-990b3e = Hennes vaggvisa går dubbelt så fort, och sedan dubbelt så fort igen.

## The level Classic

words-classic-bf65e2 = Klassikern
words-classic-36802e = Korridoren från To the Beat: nio fiender, och inget annat i vägen.

## The level Warm-up

words-warm-up-73dfa2 = Uppvärmning
words-warm-up-10fea2 = Vinn din första stjärna.
words-warm-up-e234b0 = Tryck för att hoppa på slemklumparna!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = kapellmästare
words-enemy-011086 = fladdermus
words-enemy-a4d24a = skalbagge
words-enemy-f25ae9 = klocka
words-enemy-2f16cf = blå
words-enemy-9a5bd0 = boss
words-enemy-59368d = källarmästare
words-enemy-1663d4 = charleston
words-enemy-e944d1 = klockspel
words-enemy-a70a60 = mussla
words-enemy-95deb1 = urmakare
words-enemy-cdfc0d = kugghjul
words-enemy-a4e0b0 = komet
words-enemy-dc27f1 = tunnbindare
words-enemy-513aa2 = krabba
words-enemy-0df6ca = syrsa
words-enemy-54eed4 = eko
words-enemy-788329 = glöd
words-enemy-5e7688 = eldfluga
words-enemy-7bd1fd = spöke
words-enemy-db6552 = storklocka
words-enemy-7e0a0a = habanera
words-enemy-4c4b78 = hammare
words-enemy-00e66e = handklocka
words-enemy-0b1343 = timme
words-enemy-489ac9 = narr
words-enemy-64a7e8 = kung
words-enemy-148ec9 = knekt
words-enemy-979b6d = härmapa
words-enemy-4cb431 = måne
words-enemy-5547cc = nattfjäril
words-enemy-0147e9 = pärlemor
words-enemy-ad8588 = salamander
words-enemy-387029 = uggla
words-enemy-a241d3 = papegoja
words-enemy-bf563f = fantom
words-enemy-f1e2d5 = källardräng
words-enemy-8e3ccc = pudding
words-enemy-64cc40 = röksvamp
words-enemy-5d4b23 = lila
words-enemy-35c20f = kvart
words-enemy-70ba9e = drottning
words-enemy-95bd1c = dödskalle
words-enemy-4ee63f = smed
words-enemy-34cbb9 = spindel
words-enemy-53263f = stjärna
words-enemy-73dbba = gesäll
words-enemy-a6fbdd = tidvatten
words-enemy-7f1fd2 = padda
words-enemy-bc79de = flugsvamp
words-enemy-7e9cf7 = torn
words-enemy-dff897 = lillklocka
words-enemy-acb443 = knackramsa
words-enemy-f5099b = trontjuv
words-enemy-80631f = irrbloss
words-enemy-dfeab6 = gul

### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = it
language-name = Italiano
language-direction = ltr
list-comma = { ", " }
languages-auto = Come su questo dispositivo
voice-lacks-own = Questo dispositivo non ha una voce italiana, quindi il gioco non può parlare. Puoi aggiungere una voce nelle impostazioni del dispositivo.
voice-lacks-other = Alcune parole non vengono lette: questo dispositivo non ha una voce per la loro lingua.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Indietro
ok = OK
cancel = Annulla
wait = Un momento
read-on = Leggi ancora
    .press = Premi per leggere ancora
scan-step = Premi per avanzare. Aspetta per scegliere.
scan-resting = A riposo. Premi per continuare.
stars =
    { $all ->
        [one] { $won } su { $all } stella
       *[other]
            { $won ->
                [one] { $won } stella su { $all }
               *[other] { $won } stelle su { $all }
            }
    }
medal-par = Minimo di passi
medal-gems = Tutte le gemme
medal-perfect = Tutto perfetto
medal-unguided = Senza guida
spoken-medal = Medaglia: { $medal }
spoken-figure = { $name }: { $value }

## The title and quitting

title = Beatcrawl
title-play = Gioca
quit = Esci dal gioco
quit-question = Uscire dal gioco?
    .text =
        { $unsaved ->
            [0] { "" }
           *[other] Una parte di ciò che hai fatto non è ancora salvata. Il gioco riproverà un’ultima volta.
        }
    .no = Resta
    .yes = Esci

## Choosing a level

levels = Livelli
levels-night = Notte
    .hint = Livelli più difficili, ognuno con il suo ritmo.
levels-reading = Cerco i tuoi livelli
levels-own = I tuoi livelli
    .about = I livelli che sono in { $place } e quelli che trascini sulla finestra.
    .readme = I livelli (.ron) e i pacchetti (.zip) di questa cartella compaiono in «I tuoi livelli».
levels-endless = Senza fine
    .hint = Tre cuori, reliquie da scegliere, e diventa sempre più difficile.
levels-best = record { $score }
levels-broken = danneggiato
level-refused = Questo livello non si può aprire. Per chi l’ha creato: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Togli un livello
levels-remove-question = Togliere { $name }?
    .text =
        { $browser ->
            [0] Le tue stelle restano, e il file viene messo da parte, non distrutto.
           *[other] Le tue stelle restano. Per riaverlo, apri di nuovo il suo file o il suo link.
        }
    .no = Tienilo
    .yes = Toglilo
set-kept = La serie { $name } ora è tra i tuoi livelli.

## Making a level by playing

make = Crea un livello
    .hint = Premi insieme alla musica, e il tuo ritmo si trasforma in nemici.
    .text = Scegli la musica.
make-how = Premi con il ritmo che vuoi, lasciando qualche pausa. Quando hai finito, smetti di premere.
make-done = È questo il tuo livello?
    .text =
        { $count ->
            [one] La tua pressione diventerà un nemico.
           *[other] Le tue pressioni diventeranno { $count } nemici.
        }
    .yes = Sì, tienilo
make-nothing = Nessuna pressione era a tempo
    .text = Ogni pressione sul battito diventa un nemico. Premi quando l’indicatore arriva al bersaglio, a tempo con la musica.
make-naming = Scegli il nome
make-name-blue = Il twist dello slime
make-name-bat = La polka del pipistrello
make-name-ghost = Il valzer del fantasma
make-name-crab = Il girotondo del granchio
make-name-star = La tarantella della stella
make-name-toadstool = La marcia del fungo
make-share = Condividilo
    .hint =
        { $song ->
            [0] Salva un file da dare a chi vuoi. Contiene il tuo nome.
           *[other] Salva un file da dare a chi vuoi. Contiene il tuo nome e la canzone.
        }

## In a level

level-opening = Apro { $name }
level-by = Di { $author }
level-start = Premi per iniziare
level-watch = Premi per guardare
level-carry-on = Continua
level-room = stanza { $room }
level-again = Ricomincia
level-again-question = Ricominciare?
    .text = Perderesti la strada fatta fino alla stanza { $room }.
    .no = Non ricominciare
level-leave = Esci dal livello
level-pausing = Pausa in arrivo
level-reloaded = Livello ricaricato.
level-no-bot = Il robot non riesce a giocarlo: { $why }
level-hearts =
    { $left ->
        [one] Ultimo cuore
       *[other] Restano { $left } cuori
    }
news-vault = Cripta. { vault-aim }. Premi per lanciare
news-vault-untimed = Cripta. Premi per lanciare
news-ball-lost = Palla persa
news-ball-lost-serve = Palla persa. Premi per lanciare
news-vault-cleared = La strada è aperta. Bonus: { $points }
news-vault-skipped = Cripta saltata
pause = In pausa
pause-score = Il tuo punteggio finora è { $score }. Resta salvato se esci.
pause-skip-vault = Salta la cripta
    .hint = Perdi solo il suo bonus.

## Results

results-cleared = { $name }: livello superato
results-no-hearts = Cuori finiti
results-replay-over = Fine del replay
results-solving = Conto le tue medaglie
results-stop = Smetti di premere per continuare.
results-new-best = Nuovo record con queste impostazioni!
results-best = Il tuo record con queste impostazioni è { $score }.
results-earlier-settings = È così che hai giocato quasi tutta la partita.
results-next = Prossimo livello
results-play = Gioca ancora
results-watch = Guarda ancora
results-practise = Allenati
    .hint = Il tratto che ti ha fatto più danni. Non cambia le tue stelle né i tuoi punteggi.
results-practice = Allenamento
results-suggestion = Vedi un consiglio

## Help

help = Aiuto
topic-playing = Come si gioca
    .text = Premi sul battito per saltare nella stanza dopo. I nemici alzano e abbassano lo scudo seguendo uno schema. Colpisci quando lo scudo è giù. Aspettare toglie qualche punto, ma mai una stella, e nessuno muore.
topic-hazards = Trappole, gemme e molle
    .text = Una trappola fa male se ci sei sopra quando scatta, quindi pensa prima a come attraversare. Per prendere una gemma o una molla, entra durante uno dei suoi passi aperti.
topic-guide = La guida
    .text = La guida è il pallino grande con il campanello. Quando smette di aiutarti, segui gli schemi: nemici, trappole, gemme e molle mostrano e cantano i loro passi aperti. In Impostazioni, Ritmo, Guida puoi tenerla sempre attiva.
topic-memory = Richiami, buio e silenzio
    .text = Alcuni nemici cantano un richiamo. Ripetilo quando lo scudo scende. Prima del buio, impara gli schemi e poi tienili a mente. Nel silenzio la musica si ferma, quindi il battito lo tieni tu.
topic-vaults = Cripte
    .text = Rompi il muro per proseguire. Premi quando la palla atterra: se premi presto va a sinistra, se premi tardi va a destra. Una palla persa costa solo un punto bonus. Dal menu di pausa puoi saltare una cripta.
topic-ear = Giocare a orecchio
    .text = Subito prima di ogni passo, un campanello squillante vuol dire «premi» e un toc sordo vuol dire «aspetta». Un bip leggero indica che la strada è libera, e diventa più acuto quando qualcosa si avvicina.
topic-pausing = Fare una pausa
    .text = Smetti di premere. Dopo un conto alla rovescia si apre il menu di pausa, e l’attesa non costa niente. Il tasto Esc mette subito in pausa.
topic-helpers = Per chi aiuta
    .text = { help-helpers-key }
sounds = I suoni
    .entry = Ascolta i suoni
    .text = Scegline uno per ascoltarlo.
sound-opening = Premi al prossimo passo
sound-shut = Aspetta
sound-path = La strada è libera
sound-facing = C’è qualcosa sulla strada
sound-open-trap = Ora la trappola non fa male
sound-open-gem = Una gemma brilla
sound-open-spring = Una molla è pronta
sound-dark-ahead = Arriva il buio
sound-hop = Salto
sound-strike = Colpo
sound-bounce = Rimbalzo
sound-early = Troppo presto
sound-late = Troppo tardi
sound-trap = Trappola
sound-gem = Gemma
sound-brick = Un mattone si rompe, a sinistra
sound-lost = Palla persa

## Fitting and the switch test

fit = Calibra il gioco per me
    .hint = Premi per un minuto o due e trovi le impostazioni adatte a te.
    .start = Inizia
    .stop = Ferma la calibrazione
    .done =
        { $presses ->
            [0] Abbiamo finito.
           *[other] Ben fatto! Ora puoi fermarti.
        }
fit-no-press = Non è arrivata nessuna pressione
    .text = Perciò non è stato possibile misurare niente. Riprova, e premi quando lo chiede la luce o l’indicatore. «Prova il mio sensore», nelle Impostazioni, mostra se le tue pressioni arrivano.
proposal = Ben fatto!
    .nothing = Il gioco è già adatto a te così com’è.
    .yes = Sì, grazie
    .no = No, grazie
proposal-change = { $setting } (da { $old } a { $new })
switch-test = Prova del sensore
    .entry = Prova il mio sensore
    .hint = Mostra che cosa invia il tuo sensore e che cosa viene filtrato.
    .text = Premi come vuoi. Per il menu, smetti di premere.
    .countdown = Menu tra { $seconds } s
    .again = Continua la prova
    .line = { $name }, { $ms } ms: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = in attesa
    .counted = accettato
    .ignored = ignorato, { $why }

## Profiles

who = Chi gioca?
    .new = Un’altra persona
profiles = Profili
    .text = Questo profilo è { $name }.
    .new = Nuovo profilo
    .choose-name = Scegli un nome
    .remove = Togli questo profilo
    .bring-back = Recupera un profilo
    .brought-back = { $name } è di nuovo qui.
profiles-remove-question = Togliere il profilo { $name }?
    .text = Viene messo da parte e si può recuperare.
    .no = Tienilo
    .yes = Toglilo
profiles-are-you = Sei { $name }?
    .text = Questo profilo usa i menu a modo suo. Si apre solo se dici di sì.
    .no = No
    .yes = Sì
    .lapse = Il profilo { $name } non è stato aperto.
profile-first-name = Protagonista
profile-names = Volpe, Lontra, Panda, Tigre, Pettirosso, Delfino, Koala, Tasso, Pinguino, Zebra, Riccio, Lama
profile-unreadable = Non è stato possibile leggere il tuo profilo: { $why }. Resta così com’è.
profile-from-copy = Il tuo profilo era danneggiato, quindi è stata caricata l’ultima copia integra.
profile-lost = Il tuo profilo era danneggiato e non ha copie integre, quindi riparte da zero.
profile-damage-kept = Ciò che era danneggiato è conservato nella cartella «{ $folder }».
profile-newer = Il tuo profilo viene da un Beatcrawl più recente. Resta così com’è, e ciò che fai qui viene salvato accanto.
profile-bad-setting = Un’impostazione salvata è tornata al valore predefinito: { $why }.
carry-file = Salva come file
    .hint = Per ripristinarlo, trascina il file sul gioco.
    .title = Profilo
carry-bookmark = Salva come segnalibro
    .hint = Il segnalibro ti restituisce impostazioni e stelle.
    .title = Aggiungi ora questa pagina ai segnalibri
    .text = Finché non premi, l’indirizzo della pagina contiene le tue impostazioni e le tue stelle come sono oggi. Chiunque riceva da te quell’indirizzo può leggerle.
    .page-title = Beatcrawl: { $name }
restore-done = Il profilo { $name } è stato ripristinato.
restore-renamed = Ripristinato come { $name }. Il profilo { $other } che era già qui non è cambiato.
restore-same = { $name } è già qui, con le stesse impostazioni.
restore-question = Ripristinare le impostazioni di { $name }?
    .text = Sono cambiate da quando è stata fatta questa copia. Il ripristino cambia quanto segue: { $changes }. Le stelle restano.
    .no = Lasciale come sono
    .yes = Ripristinale

## Replays, reports and files

records-kept = Partite conservate per { $name }: { $count }. Non lasciano mai questo dispositivo.
records-report = Salva un resoconto
    .hint = Una pagina su come vai a tempo, da stampare o condividere.
    .title = Resoconto
records-last = Salva il mio ultimo replay
    .title = Replay
records-all = Salva tutti i miei replay
    .hint = In un unico file zip.
    .title = Replay
records-none = Non ci sono ancora dati per un resoconto. Prima gioca un livello.
records-delete = Elimina i miei replay
records-delete-question = Eliminare i tuoi replay?
    .text = Le stelle e i record restano.
    .no = Tienili
    .yes = Eliminali
saved-as = Salvato come { $place }
place-browser = questo browser
place-downloads = { $name }, nei tuoi download
save-failed = Il gioco non riesce a salvare in { $place }: { $why }.
save-no-room = non c’è più spazio
save-blocked = c’è un file dove dovrebbe esserci una cartella
save-forbidden = non ha il permesso di scrivere lì
save-later = { $error } Puoi giocare ancora, e intanto continuerà a provare.
save-caught-up = Ora è tutto salvato.
arrival-kept = { $name } ora è tra i tuoi livelli.
arrival-revised = { $name } ha preso il posto della versione precedente tra i tuoi livelli.
arrival-refused = Impossibile aprire { $file }: { $why }
file-newer = viene da un Beatcrawl più recente (formato { $version }); aggiorna il gioco per aprirlo
arrival-bad-bookmark = Il profilo in questo link è incompleto o danneggiato.
link-bad-preset = la modalità «{ $name }» non esiste; prova classic, standard, relaxed, unhurried o untimed
link-bad-settings = Le impostazioni del link non vengono usate: { $why }.

## The sound device

device-none = Nessun dispositivo audio: il gioco continua senza suoni.
device-lost = Il dispositivo audio si è scollegato. Puoi aspettarlo o continuare a giocare senza suoni.
device-back = L’audio è tornato.
device-stalled = Il computer si è bloccato, quindi il gioco è andato in pausa.

## Settings

settings = Impostazioni
settings-group-timing = Ritmo
settings-group-switch = Sensore
settings-group-menus = Menu
settings-group-sound = Audio
settings-group-picture = Immagine
settings-group-records = Replay e resoconti
settings-clash = { $setting } per ora è { $value }, perché un valore più basso non funzionerebbe con le impostazioni del tuo sensore.
settings-no-value = `{ $name }` non ha un valore; scrivi NOME=VALORE
settings-unknown = l’impostazione `{ $name }` non esiste; la più simile è `{ $nearest }`
settings-bad-value = `{ $name }` non può essere `{ $value }`; accetta { $allowed }
settings-takes-toggle = true o false
settings-takes-number = da { $least } a { $most }
settings-takes-whole = un numero intero, da { $least } a { $most }
trial-question = Così va bene per te?
    .text = Se non confermi, torna l’impostazione di prima.
    .no = Annulla
    .yes = Conferma
    .lapse = È tornata l’impostazione di prima.
trial-countdown = Si torna indietro tra { $seconds } s
presets = Modalità
    .hint = Quanto devono essere rapide e precise le tue pressioni.
    .own = personale
    .keep = Tieni la mia
preset-classic = classica
    .help = Una pressione a ogni battito, con poco margine.
preset-standard = standard
    .help = Una pressione a ogni battito.
preset-relaxed = rilassata
    .help = Circa un secondo tra le pressioni, e un margine ampio.
preset-unhurried = senza fretta
    .help = Circa due secondi tra le pressioni, e niente errori.
preset-untimed = senza tempo
    .help = Premi quando vuoi.
values-lower = Valori più bassi
values-higher = Valori più alti
values-as-now = attuale
value-on = sì
value-off = no
value-auto = auto
value-step = passo passo
value-direct = diretto
value-plain = essenziale
value-full = completa
value-simple = semplice
value-fading = a scalare
value-yellow = giallo
value-red = rosso
value-green = verde
value-blue = blu
value-pink = rosa
value-white = bianco
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }%
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } fps
setting-window = Margine
    .help = Quanto una pressione può essere lontana dal passo e fare comunque centro.
setting-min_step_ms = Passo più breve
    .help = Il tempo minimo tra un passo e l’altro. La musica mantiene la sua velocità.
setting-speed = Velocità
    .help = A quale percentuale della velocità del livello si gioca.
setting-auto_walk = Camminata automatica
    .help = Ti porta attraverso le stanze vuote.
setting-untimed = Senza tempo
    .help = Una pressione in qualsiasi momento ti porta senza rischi al prossimo punto di sosta.
setting-guide = Guida
    .help = Completa: la corsia e il campanello dicono quando premere. A scalare: solo per il primo di ogni tipo, e quando sbagli o aspetti. No: segui gli schemi.
setting-offset_ms = Compensa il ritardo
    .help = Con quanto ritardo arrivano le tue pressioni. Lo misura la calibrazione.
setting-bounce_ms = Filtro antirimbalzo
    .help = Un contatto entro questo tempo dall’ultimo movimento del sensore fa parte della stessa pressione.
setting-acceptance_ms = Tempo di accettazione
    .help = Un contatto più breve viene ignorato. La pressione si misura comunque dal primo contatto.
setting-cooldown_ms = Ignora ripetizioni
    .help = Le pressioni entro questo tempo dalla precedente vengono ignorate.
setting-act_on_release = Attiva al rilascio
    .help = La pressione conta quando si rilascia il sensore.
setting-pause_after_s = Pausa dopo
    .help = Smetti di premere per questo tempo per andare in pausa. Prima, lo schema che hai davanti suona sempre due volte.
setting-hold_to_pause_ms = Tieni premuto per la pausa
    .help = Tenere premuto il sensore per questo tempo mette in pausa. Zero disattiva la funzione.
setting-system_keys = Tasti di sistema
    .help = Anche Control, Alt, Super, i tasti multimediali e quelli del lettore di schermo valgono come sensore.
setting-menus = Controllo dei menu
    .help = Auto: una pressione sceglie. Passo passo: una pressione avanza e l’attesa sceglie. Diretto: frecce, puntatore o gamepad. Due sensori: uno avanza e l’altro sceglie.
setting-scan_ms = Tempo di scansione
    .help = Per quanto tempo resta evidenziata una voce del menu.
setting-first_item_ms = Attesa sulla prima voce
    .help = Quanto dura in più la prima voce di un menu.
setting-scan_loops = Cicli di scansione
    .help = Dopo questi cicli la scansione va a riposo, finché non premi. Con zero non si ferma mai.
setting-language = Lingua
    .help = La lingua dei testi e della voce. Auto segue il dispositivo.
setting-music_volume = Volume della musica
    .help = Il battito e la musica.
setting-cue_volume = Volume dei segnali
    .help = I nemici, il conteggio iniziale e la scansione dei menu.
setting-effects_volume = Volume degli effetti
    .help = Le risposte a una pressione.
setting-speech = Sintesi vocale
    .help = Legge ad alta voce menu, cartelli e risultati.
setting-speech_rate = Velocità della voce
    .help = Quanto in fretta parla la voce.
setting-speech_volume = Volume della voce
    .help = Quanto è forte la voce.
setting-mono = Mono
    .help = Manda lo stesso suono a entrambe le orecchie.
setting-device_delay_ms = Ritardo delle cuffie
    .help = Un ritardo che il dispositivo audio non comunica, come quello delle cuffie senza fili.
setting-view = Vista
    .help = La vista semplice è nera, con solo il tuo personaggio, la prossima cosa e l’indicatore.
setting-focus_colour = Colore in evidenza
    .help = L’unico colore di ciò che conta nella vista semplice.
setting-text_size = Dimensione del testo
    .help = La dimensione di tutti i testi.
setting-marker_size = Dimensione dell’indicatore
    .help = La dimensione dell’indicatore che viaggia verso ogni passo.
setting-high_contrast = Contrasto elevato
    .help = Forme e testi luminosi su sfondo nero.
setting-reduced_motion = Movimento ridotto
    .help = Toglie scosse, parallasse e particelle.
setting-fullscreen = Schermo intero
    .help = Riempie lo schermo.
setting-graphics = Grafica
    .help = Quella essenziale è più rapida da disegnare. Auto la sceglie se non c’è una scheda grafica.
setting-max_fps = Limite di fotogrammi
    .help = Il massimo di fotogrammi disegnati in un secondo.
setting-keep_replays = Conserva i replay
    .help = Conserva ogni partita su questo dispositivo, per i resoconti e per continuare un livello non finito.

## Your music

music = La tua musica
    .hint = Ogni tua canzone diventa un livello.
    .text =
        { $browser ->
            [0] Trascina una canzone sulla finestra per aggiungerla.
           *[other] Per aggiungere una canzone, trascinala qui o aprila dalla pagina iniziale.
        }
music-browse = Sfoglia la cartella della musica
    .hint = Le canzoni in { $place }.
    .title = La cartella della musica
music-finding = Cerco le tue canzoni
music-none = Non ci sono canzoni in { $place }.
music-by-artist = Per artista
music-by-folder = Per cartella
music-no-artist = Artista sconosciuto
music-count =
    { $count ->
        [one] { $count } canzone
       *[other] { $count } canzoni
    }
music-listening = Creo un livello con { $name }
music-gone = Il file della canzone è stato spostato o eliminato. Cercalo nella cartella della musica o trascinalo sulla finestra, e le sue stelle torneranno.
music-unreadable = Impossibile leggere il file della canzone: { $why }.
music-kept =
    { $count ->
        [one] { $name } ora è nella tua musica.
       *[other] { $count } canzoni ora sono nella tua musica.
    }
music-remove = Toglila dall’elenco
music-remove-question = Togliere { $name } dall’elenco?
    .text = Le tue stelle restano, e anche il tuo file.
    .no = Tienila
    .yes = Toglila
difficulty-easy = Facile
    .hint = Nemici semplici, con spazio tra l’uno e l’altro.
difficulty-medium = Medio
    .hint = Più nemici e qualche trappola.
difficulty-hard = Difficile
    .hint = Schemi lunghi, uno dietro l’altro.

## Fitting in rounds

fit-round = Giochiamo a premere
    .hint = Dura poco e aiuta il gioco ad adattarsi a te.
    .later = Non ora

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Puoi avere un secondo per ogni pressione.
       *[other] Puoi avere { $seconds } secondi per ogni pressione.
    }
proposal-room = Un po’ prima o un po’ dopo va bene.
proposal-timing = Il gioco seguirà il tuo ritmo.
proposal-filters = I colpetti in più non conteranno.
proposal-menus = I menu aspetteranno di più.
proposal-exact = Valori esatti
    .hint = Per chi aiuta: che cosa è stato misurato e che cosa cambierebbe.
    .text = Proposta: { $changes }.
    .paces = I passi cadono sui battiti della musica, quindi nei livelli inclusi distano tra loro da { $least } a { $most } s.

## Demonstrations

demonstration = Guarda
    .spoken = Guarda e ascolta.
    .skip = Premi per andare oltre
demonstrations = Fammi vedere come
idea-lane = Quando premere
    .words = Premi quando il pallino grande è nell’anello.
idea-walking = Camminare senza premere
    .words = Cammini senza premere. Premi per colpire.
idea-patterns = Quando aspettare
    .words = Con una croce o un toc, aspetta. Con un pallino o un campanello, vai.
idea-alone = Senza la guida
    .words = Niente pallino e niente campanello? Premi quando il nemico canta e ha lo scudo giù.
idea-calls = Richiamo e risposta
    .words = Prima canta il nemico. Poi premi tu con lo stesso ritmo.
idea-dark = Al buio
    .words = Impara lo schema alla luce. Al buio continua uguale.
idea-hush = Quando la musica si ferma
    .words = Il battito continua. Tienilo a mente.
idea-offbeats = Tra un battito e l’altro
    .words = Alcuni passi cadono tra due battiti.
idea-aiming = Mirare con la palla
    .words = Se premi presto, va a sinistra. Se premi tardi, va a destra.

## The figures behind a result

figures = I miei numeri
score-steps = Il livello dà { $budget } punti, e ogni passo della musica ne toglie uno. In tutto, { $steps } in meno.
score-bonus = Punti aggiunti da gemme e cripte: { $points }.
score-damage = Punti tolti dai danni: { $points }.
score-share = I punti ti restano in proporzione ai tuoi centri: { $hits } su { $presses }.
score-stars = Aspettare non costa mai una stella.
score-endless = Il tuo punteggio è la stanza che hai raggiunto.
score-unfinished = Solo un livello finito ha un punteggio.
score-preset = Questo punteggio vale per il tuo record in modalità { $preset }.
score-settings = Questo punteggio vale per il tuo record con { $settings }.
score-setting = { $setting }: { $value }

## The first launch

welcome = Ciao! Da dove cominciamo?
    .text = Qualsiasi tasto, pulsante o tocco è il tuo sensore. Premilo quando si accende la risposta che descrive chi gioca.
welcome-menus = Sa scegliere da un menu
    .hint = Livelli che ti aspettano, senza dover andare a tempo.
welcome-rhythm = Può già seguire un ritmo
    .hint = Tre pressioni per adattare il gioco a te, e poi un livello breve.
welcome-direct = Usa frecce, puntatore o gamepad
    .hint = Per chi non ha bisogno della scansione.
welcome-new = Alle prime armi con il sensore
    .hint = Primi passi: premi e parte la musica. Non si può sbagliare.

## The activities

first-steps = Primi passi
    .hint = Per chi comincia a usare un sensore.
activity-music = Fai musica
    .hint = Il mio sensore fa qualcosa.
    .start = Premi per la musica.
activity-build = Forma la band
    .hint = Ancora, e sempre di più.
    .start = Premi per rompere il muro.
activity-wait = Aspetta che arrivi
    .hint = Adesso sì, adesso no.
    .start = Aspetta. Premi quando arriva qualcuno.
activity-choose = Scegli
    .hint = Questo sì, quello no.
    .start = Scegli la tua musica.
activity-piece-cellar = Slime blu
activity-piece-grotto = Fungo rosa
activity-piece-forge = Fiamma arancione
activity-piece-belfry = Fantasma verde
activity-piece-throne = Corona d’oro
activity-blank = Niente
activity-prompt = Premi quando vuoi.
activity-more = Ancora un po’?
activity-again = Ancora
activity-else = Qualcos’altro
activity-no-song = Non si può riprodurre { $name }, quindi ecco la nostra musica. { $why }

## A sitting

sitting = Seduta
    .hint = Quello che ha preparato chi ti aiuta, una cosa dopo l’altra.
sitting-next = Adesso: { $name }
sitting-over = Abbiamo finito!
sitting-level-gone = Questo livello non c’è più.
lineup = Scaletta della seduta
    .text =
        { $count ->
            [0] Non c’è ancora niente in scaletta.
           *[other] In quest’ordine: { $names }.
        }
lineup-add = Aggiungi
lineup-remove = Togli «{ $name }»

## For helpers

helpers = Per chi aiuta
    .hint = La canzone e l’immagine di chi gioca, la durata del premio e il blocco.
favourite-song = Canzone
    .text = Qualsiasi canzone in «La tua musica» può essere il premio.
    .none = La nostra musica
picture = Immagine
    .own = La sua
    .hint =
        { $browser ->
            [0] Trascina un’immagine PNG o JPEG su questa finestra.
           *[other] Trascina un’immagine PNG o JPEG su questa pagina, oppure aprine una.
        }
picture-unreadable = Impossibile leggere questa immagine. Salvala come file PNG o JPEG. ({ $why })
picture-question = Usare questa immagine in Primi passi?
    .text = Sarà il premio per { $name }. Una copia resta su questo dispositivo.
    .no = No
    .yes = Usala
picture-remove = Non usare più questa immagine?
    .text = La nostra copia viene eliminata. Il tuo file non viene toccato.
    .no = Tienila
    .yes = Eliminala
lock-check = Per attivare il blocco, dimostra di saperne uscire. Premi Esc adesso, oppure tieni premuti due angoli opposti dello schermo per due secondi.
    .no = Non attivarlo
    .done = Il blocco è attivo. Esci da un’attività nello stesso modo.
lock-untried = Il blocco dell’attività è attivo. Per uscire, premi Esc, tieni premuti due angoli opposti dello schermo, oppure non premere niente per { $minutes } minuti.
    .lifted = Il blocco dell’attività è disattivato, perché nessuno ha dimostrato di saperne uscire qui.
settings-group-firststeps = Primi passi
setting-reward_s = Durata del premio
    .help = Per quanto suona la musica di un’attività. Finisce sul battito più vicino.
setting-choices = Immagini tra cui scegliere
    .help = Quante immagini propone l’attività «Scegli».
setting-blank_choice = Immagine vuota
    .help = Rende vuota e muta un’immagine di «Scegli», per capire se la scelta è intenzionale.
setting-sitting_min = Durata della seduta
    .help = I minuti da dividere tra le voci della scaletta.
setting-opens_with = Si apre con
    .help = Da dove parte questo profilo.
setting-helper_lock = Blocco dell’attività
    .help = L’attività va avanti senza menu. Se ne esce solo con Esc o tenendo premuti due angoli opposti.
unit-minutes = { $number } min
value-menus = menu
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = una seduta

## The report

report-section-activities = Primi passi
report-activities = Ogni riga è una seduta. La latenza di risposta è il tempo mediano dalla fine di un premio, o dall’arrivo della creatura, alla pressione successiva. Chi premesse a caso farebbe durante un premio o un’attesa all’incirca la quota di pressioni indicata in «Per caso».
report-choices = Scelte effettuate
report-column-lasted = Minuti
report-column-a-minute = Pressioni al minuto
report-column-answer = Latenza di risposta
report-column-idle = Pressioni durante un premio o un’attesa
report-column-chance = Per caso
report-column-prompts = Sollecitazioni
report-column-chosen = Scelta
report-column-chosen-times = Volte
report-column-lit-first = Di queste, quando si è accesa per prima
report-stay = { $activity }: i dati non indicano ancora il gradino successivo. Occorre che gli indizi compaiano in { $sittings } sedute consecutive; l’osservazione diretta della persona può dire di più.
report-rung-music = { activity-music }: nelle ultime { $sittings } sedute, le pressioni sono arrivate poco dopo l’arresto della musica e di rado mentre suonava. È il consueto indizio che il rapporto causa-effetto è stato compreso, anche se non è una prova. Si suggerisce di provare «{ activity-build }».
report-rung-build = { activity-build }: nelle ultime { $sittings } sedute, le pressioni sono arrivate poco dopo la fine di ogni parte, con poche sollecitazioni. Si suggerisce di provare «{ activity-wait }».
report-rung-wait = { activity-wait }: nelle ultime { $sittings } sedute, le pressioni sono arrivate poco dopo la creatura e, negli altri momenti, molto meno spesso di quanto atteso per caso. Si suggerisce di provare «{ activity-choose }».
report-rung-choose = { activity-choose }: nelle ultime { $sittings } sedute, l’immagine vuota è stata scelta molto meno spesso di quanto atteso per caso, quindi le scelte sembrano intenzionali. Si suggerisce di provare i livelli in modalità Senza tempo.

## Play together

together = Gioca in coppia
    .hint = Due persone, ognuna con il suo sensore, nello stesso livello.
together-who = Chi gioca con te?
together-side =
    { $right ->
        [1] { $name } è a destra.
       *[other] { $name } è a sinistra.
    }
together-claim = { $name }, premi il tuo sensore
    .taken = Quello è di { $name }. Premine un altro, o tocca l’altra metà dello schermo.
    .lapse = Per giocare in coppia servono due sensori, e non li ho sentiti entrambi.
together-lobby = { $left } e { $right }
    .leave = Smetti di giocare in coppia
together-again = Perdereste la strada già fatta.
together-cheers = { $name } fa il tifo!
together-finished = { $name } ha finito. Premi per fare il tifo!
together-finale = Ce l’avete fatta insieme!
together-stars = { $name }: { $stars }
together-another = Un altro livello
together-figures = I numeri di { $name }
together-settings = Le impostazioni di chi?
    .text = Se cambiate velocità, passo o margine, il livello ricomincia per la coppia.

## Figures on pages

figure-star-finish = Traguardo
figure-star-unhurt = Zero danni
figure-star-hits = 90% di centri
figure-soon = presto
figure-late = tardi
figure-counted = accettato
figure-filtered = filtrato
figure-progress = { $percent }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = combo
gauge-room = stanza { $room }
gauge-bonus = Bonus { $points }
gauge-wide = Racchettone { $count }
gauge-slow = Palla lenta { $count }
gauge-multi = Multipalla { $count }

## Words during play

vault-aim = Se premi presto va a sinistra, se premi tardi a destra
banner-pausing = Pausa tra { $seconds }
banner-serve = premi per lanciare
banner-perfect = perfetto
banner-good = bene
banner-too-soon = troppo presto
banner-too-late = troppo tardi
banner-blocked = parata
banner-ouch = ahi
banner-chain-broken = catena spezzata
banner-ball-lost = palla persa
banner-vault = cripta +{ $points }
banner-gem = gemma +{ $points }
banner-counting-in = conteggio iniziale
banner-window-used = passo già usato
banner-stunned = gira la testa
banner-carried = ti porto io
banner-excused = salto dell’audio
banner-answer-missed = aspetta un altro richiamo
call-theirs = Ascolta
call-yours = Tocca a te
dark-remember = Ricorda

## Keys and buttons, as the switch test names them

control-character = Tasto { $character }
control-named = { $name }
control-unknown = Un tasto
control-space = Spazio
control-enter = Invio
control-tab = Tab
control-backspace = Backspace
control-delete = Canc
control-shift = Maiusc
control-control = Ctrl
control-home = Home
control-end = Fine
control-page-up = Pagina su
control-page-down = Pagina giù
control-up = Freccia su
control-down = Freccia giù
control-left = Freccia sinistra
control-right = Freccia destra
control-left-button = Pulsante sinistro
control-right-button = Pulsante destro
control-middle-button = Pulsante centrale
control-other-button = Pulsante del mouse
control-touch = Tocco
control-pad = Pulsante del gamepad

## The desktop

help-helpers-key =
    Tieni premuto { $system ->
        [macos] Opzione
       *[other] Control
    } per usare qualsiasi menu con le frecce e Invio, o con il puntatore. Esc torna indietro.
device-unreadable =
    Questo account non ha il permesso di leggere l’interfaccia per sensori «{ $name }». Per darglielo, esegui "sudo usermod -aG input $USER" in un terminale, poi esci dall’account e rientra.
device-awake = Qualcuno sta giocando

## The lane

lane-soon = presto
lane-late = tardi

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Racchettone
power-slow = Palla lenta
power-multi = Multipalla

## Calendars

calendar-level = La tua settimana
    .description = Ogni mattone è un evento. Rompili tutti!
calendar-untitled = Senza titolo
calendar-day =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    } { $day }
calendar-when = { $day }, { $time }
decline = Rifiuta riunioni
    .hint = Salva le risposte alle riunioni che hai mandato in pezzi.
decline-owner = Qual è il tuo indirizzo?
decline-question = Rifiutare queste riunioni?
    .text = Il gioco salva una risposta per ognuna, che poi invii tu. Non invia niente.
    .no = No, tienile
    .yes =
        { $count ->
            [one] Sì, salva la risposta
           *[other] Sì, salva { $count } risposte
        }
decline-meeting = { $when }: { $title }, da { $organiser }
decline-pick = Scegli quali
    .meeting = { $when }: { $title }
    .declined = Rifiuta
    .kept = Tieni
decline-saved = Salvato in { $place }. Ogni file porta il nome di chi organizza la riunione: invialo a quella persona.

## Headlines

feed-level = Le notizie
    .description = Prendi la palla per sentire un titolo. Poi premi per rilanciarla.
feed-read = Titoli letti
    .save = Salva l’elenco

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = supera { $mib } MiB; esportane una parte più piccola
calendar-not-text = non è testo UTF-8; esporta di nuovo il calendario
calendar-damaged = non è un calendario completo; esportalo di nuovo come file .ics
calendar-no-events = non ha eventi; esporta un altro calendario
calendar-unknown-zone = il suo fuso orario «{ $zone }» è sconosciuto; esporta di nuovo il calendario
calendar-crowded = ha troppi eventi per un solo muro; esporta un calendario più piccolo
feed-damaged = non è un feed RSS o Atom completo; scarica di nuovo il feed
feed-no-headlines = non ha titoli; prova un altro feed

## The secret

secret = Hai trovato il segreto!
secret-smash = Spacca il nome
secret-firework = Fuoco d’artificio

## The level that Endless makes

level-endless = Senza fine
    .description = Tre cuori. Fin dove puoi arrivare?
levels-random = Sotterraneo a sorpresa
    .hint = Stanze nuove ogni volta.
level-daily = Sotterraneo del giorno
    .description = Senza fine, oggi con le stesse stanze per chiunque.
level-first-endless = Senza fine originale
    .description = Tre cuori e nessuna reliquia.
score-crawl = Il tuo punteggio è la stanza che hai raggiunto, { $room }, più { $points } per gemme, centri di fila e reliquie.
gauge-score = Punti { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Reliquie
    .hint = Che cosa fa ognuna e che suono ha.
relics-count =
    { $count ->
        [one] { $count } reliquia
       *[other] { $count } reliquie
    }
shrine-reached = Scegli una reliquia
    .full = Scegli una reliquia al posto di { $relic }
shrine-press = Premi quando è accesa la reliquia che vuoi.
    .full = Premi quando è accesa la reliquia che vuoi. Prende il posto di { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = Hai preso: { $relic }
relic-shield = Scudo
    .description = Para un colpo, poi si ricarica per strada.
relic-chalice = Calice
    .description = Le gemme ridanno i cuori persi.
relic-fang = Zanna
    .description = Tanti centri di fila ridanno i cuori persi.
relic-phoenix = Fenice
    .description = Rinasci una volta, con tutti i cuori.
relic-boots = Stivali
    .description = Salti più lunghi che danno punti, ma meno margine.
relic-feather = Piuma
    .description = Più margine, e i centri di fila valgono di più.
relic-hammer = Martello
    .description = Corazze e boss cedono prima e danno punti.
relic-key = Chiave
    .description = I nemici restano aperti un passo in più.
relic-bomb = Bomba
    .description = A volte il prossimo nemico esplode e dà punti.
relic-wand = Bacchetta
    .description = Le trappole diventano gemme.
relic-magnet = Calamita
    .description = Prendi le gemme a qualsiasi passo, e valgono di più.
relic-fork = Diapason
    .description = Vincere con colpi perfetti dà punti.
relic-crown = Corona
    .description = Molti più punti, ma un cuore in meno.
relic-lantern = Lanterna
    .description = Buio e silenzio non nascondono nulla e danno punti.

## Levels made from songs

chart-untitled = Una canzone
chart-our-pulse = Questa musica non ha un battito chiaro, quindi ne aggiungiamo uno nostro. Premi a tempo con quello.
chart-no-beats = I battiti di questa canzone sono troppo irregolari per giocarci; prova un’altra canzone

## Gates

gate-wait = aspetta che si apra
gate-flown = in volo al cancello
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [one] Il cancello si apre tra un secondo
       *[other] Il cancello si apre tra { $seconds } secondi
    }

## In the report

report-reason-gate-shut = cancello chiuso
    .meaning = La persona aspettava davanti a un cancello che arrivasse il suo momento nella musica.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = è danneggiato, oppure non è un tipo di canzone che il gioco riproduce; copialo di nuovo, o usa AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV o FLAC
song-unknown-encoding = l’audio di questo file è memorizzato in un modo che il gioco non sa riprodurre; salvalo come MP3 o FLAC
song-protected = la canzone è protetta dalla copia, quindi la riproduce solo il lettore del suo negozio; usa una copia senza protezione, per esempio da un CD
song-channels = la canzone ha { $count } canali; salvala in mono o stereo
song-too-long = la canzone supera il limite di { $minutes } minuti; scegline una più corta, o tagliala
song-empty = la canzone non contiene audio; copiala o salvala di nuovo
song-ends-before-first-beat = la canzone finisce a { $ms } ms, prima del suo primo battito; riduci `first_beat_ms`
song-damaged = la canzone è danneggiata o incompleta; copiala o salvala di nuovo

## Finding a song's beat

tempo-silent = la canzone è solo silenzio; controlla che sia il file giusto
tempo-too-short =
    la canzone ha meno di { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    } di audio, troppo poco per trovare il battito; usa un brano più lungo

## Why the switch's filters ignored a closing

filtered-switch-bounce = rimbalzo del sensore
filtered-too-short = troppo breve
filtered-cool-down = ripetizione
filtered-paused = in pausa

## A run's result

summary-finished =
    Livello finito, con { $stars ->
        [one] una stella
       *[other] { $stars } stelle
    } su 3
summary-unfinished = Non finito
summary-endless-over = Raggiunta la stanza { $room }
summary-endless-left = Partita lasciata alla stanza { $room }
summary-score = Punti
summary-steps = Passi
summary-hits = Centri
summary-misses = Errori
summary-accuracy = Precisione
summary-damage = Danni
summary-number = { $number }
summary-percent = { $percent }%
log-unwritten = Non è stato possibile scrivere il registro { $path }: { $cause }
replay-disagrees = il risultato non è quello registrato da Beatcrawl { $version } (stanza { $room }, centri { $hits }, errori { $misses }, danni { $damage }, punti { $score })

## Fitting's tasks

task-reaction = Acchiappa la luce
    .instruction = Aspetta la luce e il suono. Poi premi.
task-repeat = Tante volte
    .instruction = Premi tante volte, in fretta ma senza sforzarti.
task-slow-steps = Passi lenti
    .instruction = Le note salgono e il pallino grande va verso l’anello. Premi quando ci arriva.
task-own-pace = Alla tua velocità
    .instruction = Ora alla tua velocità. Premi ogni volta che il pallino grande arriva all’anello.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = Il tuo tempo di reazione è di { $time }.
measured-lateness =
    { $side ->
        [before] Di solito premi { $time } prima del passo.
        [after] Di solito premi { $time } dopo il passo.
       *[on] Di solito premi proprio sul passo.
    }
measured-spread = Il momento in cui premi varia di circa { $time }.
measured-press = Una pressione dura { $time }.
measured-repeat = Puoi premere di nuovo dopo { $time }.
measured-quickest = Le tue pressioni più rapide distavano { $time }.
measured-bounce = Il contatto del tuo sensore rimbalza.
measured-brush = Alcuni tocchi sono troppo leggeri per essere pressioni.
measured-tremor = A volte una pressione è seguita da altre.
measured-no-timing = Le pressioni vicine ai passi sono troppo poche per misurare come vai a tempo.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Di solito premi circa { $time } prima del passo. Il gioco può tenerne conto.
        [after] Di solito premi circa { $time } dopo il passo. Il gioco può tenerne conto.
       *[on] Di solito premi quasi esattamente sul passo. Il gioco può tenerne conto.
    }
suggested-pace = Questi passi erano molto veloci. Passi più lenti possono aiutare.
suggested-room =
    { $presses ->
        [one] Su { $presses } pressione, hai fatto
       *[other] Su { $presses } pressioni, hai fatto
    } { $misses ->
        [one] un errore
       *[other] { $misses } errori
    }. Il gioco può darti più margine.

## The page

report-heading = Resoconto di Beatcrawl
report-title =
    { $count ->
        [0] Resoconto di Beatcrawl: ancora nessuna partita
       *[other] Resoconto di Beatcrawl: { $names }
    }
report-empty = Gioca un livello con «Conserva i replay» attivo, poi crea di nuovo il resoconto.
report-left-out = La partita a «{ $level }» in data { $date } è esclusa: { $cause }
report-footer = Creato da Beatcrawl { $version }. I tempi sono quelli misurati dal gioco: comprendono ogni ritardo del sensore o delle cuffie che non gli sia stato indicato. Una pressione oltre il limite di un grafico è disegnata sul bordo. Questa è una registrazione del gioco, non un test clinico.
report-unnamed = Persona senza nome
report-logs = Registri delle pressioni
    .aside = Un registro non contiene né la compensazione né i rilasci. Qui il ritardo è quello rimasto dopo la compensazione della persona, e si presume che i registri riguardino il gioco cronometrato di una sola persona.
    .note = un registro: sommare a lateness_ms e a offset_ms la compensazione usata nel gioco; mantenere min_step_ms se era più lungo
report-counts =
    { $sessions ->
        [one] { $sessions } sessione
       *[other] { $sessions } sessioni
    } · { $runs ->
        [one] { $runs } partita
       *[other] { $runs } partite
    } · { $closings ->
        [one] { $closings } contatto del sensore
       *[other] { $closings } contatti del sensore
    }
report-sections = Sezioni per { $name }
report-section-short = In breve
report-section-figures = Come preme
report-section-notes = Note
report-section-fittings = Che cosa ha misurato ogni calibrazione
report-section-slips = Quando l’audio è saltato
report-section-proposal = Impostazioni proposte
report-section-errors = Scarto temporale
report-section-change = Cambiamento tra le sessioni
report-section-drift = Deriva durante una sessione
report-section-ignored = Pressioni ignorate
report-section-rooms = Stanze che hanno causato danni
report-section-runs = Le partite e come sono state registrate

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
report-range = { $from } – { $to }
report-unknown = non noto
report-date-day =
    { $day } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }
report-date-short =
    { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] Gli orari sono locali, nel fuso del browser che ha creato questo resoconto: { $zone }.
       *[system] Gli orari sono locali, nel fuso del computer che ha creato questo resoconto: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Gli orari sono locali, secondo l’orologio del browser che ha creato questo resoconto: UTC{ $offset } nell’ultimo giorno.
           *[system] Gli orari sono locali, secondo l’orologio del computer che ha creato questo resoconto: UTC{ $offset } nell’ultimo giorno.
        }

## The headings of columns and tiles

report-column-closings = Contatti
report-column-damage = Danni
report-column-default = Predefinito
report-column-drift = Deriva
report-column-effect = Che cosa fa
report-column-ended = Fine
report-column-error = Scarto
report-column-excused = Errori non contati
report-column-habits = Altre osservazioni
report-column-hits = Centri
report-column-holds = Contiene
report-column-last-played = Ultima partita
report-column-lateness = Ritardo
report-column-meaning = Che cosa è successo
report-column-median = Ritardo mediano
report-column-misses = Errori
report-column-moments = Minuti e secondi dall’inizio della partita
report-column-platform = Piattaforma
report-column-played = Tempo di gioco
report-column-press = Durata della pressione
report-column-presses = Pressioni
report-column-proposed = Proposto
report-column-reaction = Reazione
report-column-reason = Motivo
report-column-repeat = Ripetizione più rapida
report-column-result = Risultato
report-column-room = Stanza
report-column-run = Partita
report-column-runs = Partite
report-column-score = Punteggio
report-column-session = Sessione
report-column-setting = Impostazione
report-column-settings = Impostazioni
report-column-spread = Dispersione
report-column-stamping = Come è stato rilevato l’istante delle pressioni
report-column-time = Tempo
report-column-timed = Pressioni cronometrate
report-column-verdict = Esito
report-column-version = Versione del gioco
report-column-when = Quando
report-column-why = Perché
report-column-window = Margine

## In short

report-point-played =
    { $runs ->
        [one] Ha giocato { $runs } partita
       *[other] Ha giocato { $runs } partite
    } { $minutes ->
        [0] in meno di un minuto
        [one] in circa un minuto
       *[other] in circa { $minutes } minuti
    } e { $finished ->
        [0] non ne ha finita nessuna
        [one] ne ha finita una
       *[other] ne ha finite { $finished }
    }.
report-point-reaction = Nella calibrazione in data { $date }, ha impiegato circa { $time } per rispondere a un segnale.
report-point-repeat = Riesce a premere di nuovo dopo circa { $time }.
report-point-timing =
    .late = Nei livelli, di solito preme circa { $time } dopo il battito, con una variabilità di { $spread }.
    .on = Nei livelli, di solito preme sul battito, con una variabilità di { $spread }.
    .early = Nei livelli, di solito preme circa { $time } prima del battito, con una variabilità di { $spread }.
report-point-hits =
    { $timed ->
        [one] Su { $timed } pressione cronometrata, la percentuale di centri è pari a { $share }.
       *[other] Su { $timed } pressioni cronometrate, la percentuale di centri è pari a { $share }.
    } Dipende dai livelli e dalle impostazioni, che di solito concedevano { $reach } di anticipo o di ritardo.
    .of-logs =
        { $timed ->
            [one] Su { $timed } pressione cronometrata, la percentuale di centri è pari a { $share }.
           *[other] Su { $timed } pressioni cronometrate, la percentuale di centri è pari a { $share }.
        } Dipende dai livelli e dalle impostazioni.
report-point-settings =
    { $changes ->
        [0] Le ultime partite non suggeriscono modifiche alle impostazioni.
        [one] Le ultime partite suggeriscono di modificare un’impostazione: vedi Impostazioni proposte.
       *[other] Le ultime partite suggeriscono di modificare { $changes } impostazioni: vedi Impostazioni proposte.
    }
report-point-sound =
    { $runs ->
        [one] L’audio del dispositivo è saltato in { $runs } partita.
       *[other] L’audio del dispositivo è saltato in { $runs } partite.
    } Non è stato contato nessun errore subito dopo un salto dell’audio.

## How they press

report-tile-reaction = Da un segnale imprevedibile alla pressione.
report-tile-repeat = Da una pressione alla successiva, quando si chiede di fare in fretta.
report-tile-lateness = Il tempo mediano dal passo alla pressione. Un valore negativo indica anticipo.
report-tile-spread = Quanto varia quel tempo. Un valore più basso indica più regolarità.
report-tile-press = Per quanto tempo il sensore resta premuto.
report-source =
    .fitting = Calibrazione, { $date }
    .play = Nei livelli
report-unmeasured = Non misurato
    .why = Solo la calibrazione misura la reazione e la ripetizione più rapida. Per ritardo e dispersione servono { $fewest } pressioni cronometrate, e il gioco senza tempo non ne fornisce.
report-outpaced =
    { $runs ->
        [one] In { $runs } partita le pressioni erano sparse in tutto l’intervallo tra i passi, quindi non se ne ricavano ritardo e dispersione.
       *[other] In { $runs } partite le pressioni erano sparse in tutto l’intervallo tra i passi, quindi non se ne ricavano ritardo e dispersione.
    } La calibrazione li misura su passi più lenti.
    .note = le pressioni erano sparse in tutto l’intervallo tra i passi, quindi non se ne ricavano ritardo e dispersione
report-notes =
    .name = Nome e cognome di chi gioca
    .by = Redatto da
    .date = Data
    .aside = Ciò che si scrive qui viene stampato, ma non salvato in questo file. Per conservarlo, stampare in PDF.

## Fittings

report-fittings = Calibrazioni, dalla meno recente
    .what = La calibrazione usa compiti propri, quindi questi dati non dipendono da nessun livello.
report-habit =
    .bounce = Rimbalzi del sensore, fino a { $time }.
    .brush = Sfioramenti, fino a { $time }.
    .tremor = Seconde pressioni involontarie, entro { $time }.

## Slips of the sound

report-slips = Partite con una pressione subito dopo un salto dell’audio
    .none = Nessuna pressione è arrivata subito dopo un salto dell’audio.
    .what = Un dispositivo sovraccarico può interrompere o ritardare l’audio, e questo sposta il battito. La colpa è del dispositivo, quindi un errore nei due secondi successivi non viene contato. Un salto dell’audio non seguito da pressioni non viene registrato.
    .moments =
        { $more ->
            [0] { $first }
            [one] { $first } e un altro
           *[other] { $first } e altri { $more }
        }

## Proposed settings

report-proposal = Modifiche proposte dalla calibrazione
    .none =
        { $runs ->
            [one] In base alle { $timed } pressioni cronometrate dell’ultima partita, la calibrazione non cambierebbe nulla.
           *[other] In base alle { $timed } pressioni cronometrate delle ultime { $runs } partite, la calibrazione non cambierebbe nulla.
        }
    .some =
        { $runs ->
            [one] In base alle { $timed } pressioni cronometrate dell’ultima partita, la calibrazione farebbe queste modifiche.
           *[other] In base alle { $timed } pressioni cronometrate delle ultime { $runs } partite, la calibrazione farebbe queste modifiche.
        } L’obiettivo è almeno il 95% di centri.
    .shift = { $time } rispetto al valore usato
    .at-least = almeno { $time }
    .aside = La calibrazione, nel menu del gioco, valuta la persona con compiti propri ed è più affidabile. Durante il gioco, una pressione in ritardo di oltre mezzo passo sembra in anticipo, e nulla verifica quanto in fretta la persona riesca a premere.

## Plots

report-errors = Pressioni per scarto temporale
    .what = Quanto dista ogni pressione dal suo passo, dopo la compensazione della persona.
    .window = Di solito il margine arrivava a { $reach } per lato.
    .misses =
        { $all ->
            [0] Nessun errore.
           *[other] Errori: { $early } in anticipo, { $late } in ritardo.
        }
    .early = anticipo
    .axis = scarto temporale, ms
    .late = ritardo
    .below = meno di { $time }
    .above = { $time } e oltre
    .description =
        { $presses ->
            [one] Istogramma dello scarto temporale di { $presses } pressione.
           *[other] Istogramma dello scarto temporale di { $presses } pressioni.
        } La metà è compresa tra { $low } e { $high }.
    .table = Tabella dello scarto temporale
report-change = Dalla sessione { $first } alla sessione { $last }, il ritardo è passato da { $old_lateness } a { $new_lateness }, la dispersione da { $old_spread } a { $new_spread } e i centri da { $old_hits } a { $new_hits }. Livelli e impostazioni possono variare tra le sessioni.
    .none = Servono due sessioni di gioco cronometrato, ad almeno un’ora di distanza.
    .description = Ritardo e dispersione in ogni sessione. I dati sono nella tabella seguente.
    .table = Sessioni
report-drift = Ritardo durante la sessione { $session }
    .what = Pressioni sempre più tardive possono essere un segno di affaticamento.
    .latest = Queste sono le ultime { $shown } sessioni, dalla più recente.
    .session = Sessione { $session }: { $label }
    .unknown = Le pressioni sono troppo poche per mostrare una deriva.
    .earlier = L’ultimo terzo delle pressioni è arrivato con { $time } di anticipo rispetto al primo.
    .later = L’ultimo terzo delle pressioni è arrivato con { $time } di ritardo rispetto al primo.
    .axis = Tempo di gioco, minuti e secondi
    .description = Ritardo durante la sessione { $session }, pressione per pressione. { $finding }
    .table = Tabella della sessione { $session }
report-lateness-axis = Ritardo, ms
report-key-hit = Centri
report-key-miss = Errori
report-key-zero = Il passo
report-key-window = Il margine abituale
report-key-dot = Centro
report-key-cross = Errore
report-key-trend = Mediana
report-key-run = Partite alterne
report-key-lateness = Ritardo
report-key-range = La dispersione, sui due lati

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Contatti ignorati, per motivo
    .none = Nessun contatto del sensore è stato filtrato o ignorato.
    .some =
        { $all ->
            [one] Su { $all } contatto, il gioco ne ha
           *[other] Su { $all } contatti, il gioco ne ha
        } { $ignored ->
            [one] ignorato uno
           *[other] ignorati { $ignored }
        }. Una pressione ignorata non penalizza chi gioca.
report-no-reason = nessun motivo indicato
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = Il contatto è rimbalzato all’interno di una stessa pressione.
report-reason-too-short = { filtered-too-short }
    .meaning = Il contatto è finito prima del tempo di accettazione.
report-reason-cool-down = { filtered-cool-down }
    .meaning = La pressione è arrivata entro il tempo di «Ignora ripetizioni» dalla precedente.
report-reason-paused = { filtered-paused }
    .meaning = Il gioco è andato in pausa prima che il contatto diventasse una pressione.
report-reason-counting-in = conteggio iniziale
    .meaning = La pressione è arrivata durante un conteggio iniziale.
report-reason-step-already-used = passo già usato
    .meaning = Una pressione precedente aveva già centrato quel passo.
report-reason-stunned = stordimento
    .meaning = Il personaggio era stordito dopo un rimbalzo su uno scudo.
report-reason-answer-already-missed = risposta già mancata
    .meaning = Era un passo giusto della risposta a un richiamo, ma ne era già stato mancato uno precedente.
report-reason-being-carried = trasporto in corso
    .meaning = Un aiuto del gioco stava trasportando il personaggio.
report-reason-the-sound-slipped = salto dell’audio
    .meaning = Sarebbe stato un errore, ma l’audio era appena saltato.
report-reason-level-over = livello finito
    .meaning = Il livello era già finito.
report-reason-too-soon-for-the-ball = troppo presto per la palla
    .meaning = In una cripta, la pressione è arrivata prima del margine della palla.
report-reason-too-late-for-the-ball = troppo tardi per la palla
    .meaning = In una cripta, la pressione è arrivata quando la palla era già persa.
report-reason-no-ball-to-hit = nessuna palla da colpire
    .meaning = In una cripta, non c’era nessuna palla vicino alla racchetta.
report-reason-no-relic-lit = nessuna reliquia accesa
    .meaning = In un santuario, la pressione è arrivata prima che si accendesse la prima reliquia.

## Rooms that hurt

report-rooms = Stanze con danni o errori
    .worst = Le { $shown } stanze peggiori su { $all }
    .none = Nessuna stanza ha causato danni o errori.
    .unknown = Questi registri non dicono dove è avvenuta ogni pressione.
    .causes = I danni vengono da uno scudo alzato o da una trappola. Un errore è attribuito alla stanza in cui la persona cercava di entrare.
    .of-logs = Un registro mostra i rimbalzi sugli scudi, ma non i danni delle trappole.
    .room = { $title }, stanza{ "\u00A0" }{ $room }
report-holds-enemy = nemico «{ $name }»
report-holds-caller = nemico «{ $name }», di cui va ripetuto il richiamo
report-holds-in-dark = { $what }, al buio
report-holds-in-hush = { $what }, senza musica
report-holds-trap = trappola
report-holds-gem = gemma
report-holds-spring = molla
report-holds-sign = cartello
report-holds-vault = cripta
report-holds-gate = cancello
report-holds-shrine = santuario
report-holds-exit = uscita
report-holds-nothing = niente

## Runs and their presses

report-runs = Partite, dalla meno recente
report-numbered-run = { $run }. { $title }
report-of-run = Partita { $run }: { $text }
report-result =
    .finished =
        { $stars ->
            [one] { $stars } stella su 3
           *[other] { $stars } stelle su 3
        }
    .unfinished = non finita
    .endless-over = raggiunta la stanza { $room }
    .endless-left = lasciata alla stanza { $room }
report-setting = { $label }: { $value }.
report-settings = Le impostazioni e ogni loro modifica
    .when =
        { $leg ->
            [0] Dalla partita { $run }
           *[other] Durante la partita { $run }
        }
report-equipment = Attrezzatura
report-latest-presses = Ogni pressione delle ultime partite
report-presses = Ogni pressione
    .aside = Per averle tutte in CSV, aggiungere --presses al comando report.
    .all = Le pressioni della partita { $run }
    .first = Le prime { $shown } delle { $all } pressioni della partita { $run }
report-verdict-hop = salto
report-verdict-strike = colpo
report-verdict-bounce = rimbalzo
report-verdict-early = in anticipo
report-verdict-late = in ritardo
report-verdict-return = ribattuta
report-verdict-ignored = ignorata
report-why =
    .untimed = senza tempo
    .shielded = entro il margine, ma con lo scudo alzato
    .inside = entro il margine
    .outside = fuori dal margine

## The browser's start page

page-name = Beatcrawl
page-description = Un sotterraneo a ritmo di musica con un solo tasto, per chi gioca con un unico sensore.
page-title-of-link = { $options } – { page-name }
page-loading = Caricamento…
page-starting = Avvio…
page-start = Premi il tuo sensore per iniziare
page-start-with-screen-reader = Inizia con il mio lettore di schermo
page-screen-reader-hint = Per ascoltare il gioco con il tuo lettore di schermo, passa al pulsante successivo.
page-open = Apri una canzone, un livello o un profilo…
page-authors = Crea livelli…
page-workshop = Apri il laboratorio
page-keys = Qualsiasi tasto è il tuo sensore, anche Tab. Maiusc+Tab esce dal gioco.
page-ready-to-open = Tutto pronto per aprire { $files }.
page-downloading = Il download di { $file } è ancora in corso. Si aprirà appena arriva.

## What keeps the game from running in a browser

page-try-again = Premi il tuo sensore per riprovare
page-needs-javascript = Il gioco ha bisogno di JavaScript, che in questo browser è disattivato.
page-needs-newer-browser = Questo browser è troppo vecchio per il gioco. Aggiornalo o provane un altro.
page-needs-https = Il gioco ha bisogno di un indirizzo che inizi con https, altrimenti i browser lo lasciano senza audio.
page-needs-webgl = Il gioco ha bisogno di WebGL2, che in questo browser manca o è disattivato. Attiva l’accelerazione grafica nelle sue impostazioni, o prova un altro browser.
page-not-downloaded = Non è stato possibile scaricare il gioco. Controlla la rete.
page-not-loaded = Non è stato possibile caricare il gioco. Se succede ancora, prova un altro browser. Questo dice: { $cause }
page-stopped = Il gioco si è fermato. I livelli finiti e le impostazioni sono salvati.

## Files that the page cannot open

page-file-too-large = Impossibile aprire { $file }: supera { $mib } MiB. Usa una canzone più corta, o salvala come MP3 o Ogg.
page-file-one-too-many = { $file } non è stato aperto: insieme agli altri file supera { $mib } MiB. Aprilo separatamente.
page-file-unreadable = Impossibile leggere { $file }. Se è una cartella, apri i file che contiene. Altrimenti copialo su questo dispositivo e apri la copia.
page-link-elsewhere = Impossibile aprire { $file }: un livello deve trovarsi sullo stesso sito del gioco. Scaricalo e trascinalo sul gioco.
page-link-refused = Impossibile aprire { $file }: il sito ha risposto con l’errore { $status }. Controlla il link o chiedine uno nuovo.
page-link-unreachable = Non è stato possibile scaricare { $file }. Controlla la rete e ricarica la pagina. Se l’hai già aperto in passato, è in «I tuoi livelli».
page-feed-unreachable = Questa pagina non riesce a ottenere { $address }. Scarica il feed e apri il suo file.

## The browser's storage

page-storage-full = La memoria di questo browser è piena, quindi i tuoi replay e livelli più recenti non sono ancora salvati. Elimina replay o livelli, o libera spazio su questo dispositivo. Il gioco continua a provare.
page-storage-refused = Questo browser non lascia che il gioco salvi replay e livelli. Consenti a questo sito di salvare dati, o esci dalla navigazione privata. Il gioco continua a provare.

## Long lists

list-range = Da { $first } a { $last }
list-half-done = a metà
levels-count =
    { $count ->
        [one] { $count } elemento
       *[other] { $count } elementi
    }
levels-challenges = Sfide
    .hint = Senza fine, il boss finale e il livello classico.

## Two switches

value-two_switch = due sensori
scan-two-switches = Un sensore avanza. L’altro sceglie.
teaching = Assegna due sensori
    .hint = Per due persone o per i menu a due sensori, quando i tuoi non sono i soliti.
    .first = Premi il primo sensore. Nei menu serve ad avanzare.
    .second = Ora premi il secondo sensore. Nei menu serve a scegliere.
    .same = Quello è il primo sensore. Premi l’altro.
    .lapse = I tuoi sensori restano com’erano.
teaching-menus = Usa i miei due sensori
    .hint = Premi quello per avanzare, e poi quello per scegliere.
teaching-question = Funzionano?
    .text = Avanza con il primo sensore e scegli con il secondo.
    .no = Annulla
    .yes = Tienili

## Hiding items

hiding = Scegli cosa mostrare
    .hint = Per chi aiuta: lascia solo le voci che servono a questa persona.
    .text = Dal primo menu si possono sempre ritrovare tutte le voci.
    .title = Il primo menu
    .shown = visibile
    .hidden = non visibile
hiding-all = Nascondi tutto
    .done = È tutto nascosto. Ora scegli cosa mostrare.
hiding-none = Mostra tutto
    .done = È tutto visibile.
title-helpers = Per chi aiuta
title-helpers-question = Aprire il menu completo?
    .text = Contiene anche le voci nascoste.
    .no = No
    .yes = Sì

## Faces

profiles-face = Cambia la mia immagine

## A zone's name, and what it teaches

words-the-cellar-d27f16 = La cantina
words-the-cellar-c4bdcd = Salta a tempo e colpisci quando lo scudo è giù.

## A zone's name, and what it teaches

words-the-grotto-d29efc = La grotta
words-the-grotto-06d345 = Gemme e molle premiano chi sa aspettare.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = La fucina
words-the-forge-3019b7 = Sulle trappole non ci si ferma. Prepara la tua corsa.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = Il campanile
words-the-belfry-d01951 = Le catene sono frasi. Suonale fino in fondo.

## A zone's name, and what it teaches

words-the-throne-f18241 = Il trono
words-the-throne-973380 = Tutto insieme, a una velocità che cambia.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = La cantina di notte
words-the-cellar-by-night-dccdb1 = Muoviti tra un battito e l’altro, a ritmo di swing.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = La grotta di notte
words-the-grotto-by-night-64adf8 = Tre passi per battito, e le luci si spengono.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = La fucina di notte
words-the-forge-by-night-80fd01 = Passi veloci, e silenzi in cui continuare a contare.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = Il campanile di notte
words-the-belfry-by-night-0a795c = Motivi che zoppicano, si rigirano e scivolano.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = Il trono di notte
words-the-throne-by-night-04dc65 = I ritmi più difficili di tutti.

## The level Setting Out

words-setting-out-9263cb = Si parte!
words-setting-out-6d0960 = Trova il battito. Qui niente può farti male.
words-setting-out-1523b7 = Prendi le gemme! Premi quando il pallino grande è nell’anello.
words-setting-out-ff77e3 = Gli slime sono morbidi. Saltaci sopra!
words-setting-out-08974d = Colpisci il budino quattro volte.
words-setting-out-8abc5a = Alcune gemme vanno e vengono. Aspetta che brillino.

## The level Shields Up

words-shields-up-1f96a9 = Scudi in alto!
words-shields-up-0e7f8b = Il giallo si difende un passo ogni quattro. Tre salti e una pausa.
words-shields-up-896b40 = Premi quando lo scudo è giù. Puoi anche aspettare.

## The level On the One

words-on-the-one-3d2221 = Buona la prima
words-on-the-one-dd2ae4 = Il viola si apre solo al primo passo su quattro. Arriva, aspetta, colpisci.
words-on-the-one-17d2ce = Questo è lento ad aprirsi. Aspetta, aspetta, aspetta, via!

## The level Left, Right

words-left--right-1176b0 = Sinistra, destra
words-left--right-194c31 = I soldatini si aprono sull’uno e sul tre, i pipistrelli sul due e sul quattro. Cambia piede.
words-left--right-dcb7e4 = Questi mostri si aprono, si chiudono, si aprono, si chiudono.

## The level Knock, Knock

words-knock--knock-f0cafc = Toc, toc
words-knock--knock-bd9a81 = Ascolta chi bussa, poi bussa allo stesso modo.
words-knock--knock-eb0e60 = Il mostro bussa e poi ascolta. Bussa anche tu allo stesso modo.

## The level The Cellarer

words-the-cellarer-972f12 = Il cantiniere
words-the-cellarer-5f7ea8 = Conosce tutte le difese della cantina, e passa a un’altra a ogni tuo colpo.
words-the-cellarer-39d324 = Alcuni mostri cambiano quando li colpisci.

## The level Glimmer

words-glimmer-4d60af = Luccichio
words-glimmer-1fedc3 = Ogni gemma ha il suo momento. Quasi tutte valgono l’attesa.
words-glimmer-b474e1 = Le gemme ti danno punti. Aspetta che brillino.
words-glimmer-03d96c = Se colpisci lo scudo di un fantasma, ti gira la testa.

## The level Leapfrog

words-leapfrog-a2ba83 = La cavallina
words-leapfrog-9b61d4 = Le molle ti lanciano oltre i guai, e a volte oltre i tesori.
words-leapfrog-284cdb = Salta su una molla quando è pronta, e vola!
words-leapfrog-81f8ee = Una molla può anche farti volare oltre le gemme.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = Il valzer dei funghi
words-toadstool-waltz-6651fb = Tre battiti per misura. Colpisci sull’uno e gira sul due e sul tre.
words-toadstool-waltz-2063b1 = Conta: un, due, tre.

## The level Crab Walk

words-crab-walk-9f5300 = A passo di granchio
words-crab-walk-9487bb = Lungo, lungo, corto. I granchi contano tre, tre, due.
words-crab-walk-d4668b = I granchi si aprono così: lungo, lungo, corto.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Madreperla
words-mother-of-pearl-585743 = La regina del laghetto difende le sue perle a tre a tre e a due a due.

## The level Hot Plates

words-hot-plates-7f8e52 = Ahi, scotta!
words-hot-plates-e3ca3d = Il pavimento morde. Attraversa finché è freddo, e non perdere tempo.
words-hot-plates-f91f20 = Le trappole possono far male. Non fermarti lì sopra!

## The level Conveyor

words-conveyor-55c50b = Il nastro che scorre
words-conveyor-191785 = Un punto fresco viaggia lungo il nastro. Sali quando passa e non fermarti.
words-conveyor-319c0e = Aspetta il momento giusto. Poi vai senza fermarti!

## The level Run-Up

words-run-up-5d5efb = La rincorsa
words-run-up-56a18d = Accanto a queste guardie non c’è un posto sicuro dove aspettare. Prepara la corsa prima di partire.
words-run-up-3e61ba = Raggiungi il mostro proprio quando si apre.

## The level Five Against Four

words-five-against-four-3ac575 = Cinque contro quattro
words-five-against-four-420879 = Gli ingranaggi girano in cinque, così si aprono ogni volta in un punto diverso della misura.
words-five-against-four-98549b = Con le ruote, conta fino a cinque. Una ruota chiusa ti butta indietro.

## The level The Smith

words-the-smith-406890 = Il fabbro
words-the-smith-02ccaa = Martello, martello, pausa. I suoi battitori lottano sui carboni ardenti, e lui ti butta indietro.

## The level Three Strokes

words-three-strokes-51265c = Tre rintocchi
words-three-strokes-c246b6 = Una campana va suonata fino in fondo. Se manchi un rintocco, ricomincia da capo.
words-three-strokes-b6ae16 = Colpisci la campana ogni volta che si apre. Se no, si ricomincia da capo.

## The level Moonlight

words-moonlight-41f756 = Chiaro di luna
words-moonlight-c8c587 = Sei battiti: due gruppi di tre e poi tre di due. La luna li suona in tutti e due i modi.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Din, don, dan
words-ringing-the-changes-6d83ff = Ogni campanaro ha il suo motivo. Ascoltalo tutto, poi ripetilo.

## The level Seven Stars

words-seven-stars-8d0b59 = Sette stelle
words-seven-stars-df7037 = I sette e i nove scivolano lungo la misura. Segui il nemico, non il tamburo.
words-seven-stars-a74c03 = Le stelle contano due, due, tre.

## The level The Great Bell

words-the-great-bell-c30c51 = Il campanone
words-the-great-bell-572f4a = Suona i quarti e poi batte le ore. Non perdere neanche un rintocco.

## The level Quick March

words-quick-march-a3cb68 = Avanti, marsc!
words-quick-march-2f83fb = Il tamburo della guardia accelera ogni otto misure.
words-quick-march-847aa1 = La musica va sempre più veloce. Tieni il passo!

## The level Stop Time

words-stop-time-ffc368 = Fermi tutti!
words-stop-time-8eca05 = I teschi si aprono due volte e poi trattengono il fiato. E anche la band.
words-stop-time-76b5ad = I teschi restano chiusi a lungo. Aspettali.

## The level The Treasury

words-the-treasury-260bda = La sala del tesoro
words-the-treasury-721927 = Ogni molla scavalca un tesoro, e ogni tesoro ha una guardia. Scegli.

## The level The Long Stair

words-the-long-stair-cf2072 = La lunga scalinata
words-the-long-stair-8d0216 = Una torre a ogni pianerottolo. Ogni colpo dimezza l’attesa, e la salita accelera.
words-the-long-stair-bda696 = Ogni volta che colpisci una torre, si apre più spesso.

## The level The Usurper

words-the-usurper-6a2c6c = L’usurpatore
words-the-usurper-1b055e = Oltre i vecchi re siede colui che ha rubato un motivo a ogni sala.
words-the-usurper-c30352 = Colpisci il re cinque volte. Non perdere un turno!

## The level Tiptoe

words-tiptoe-03ac37 = In punta di piedi
words-tiptoe-e819e2 = Muoviti tra un battito e l’altro, e non svegliare nessuno.

## The level Soft Shoe

words-soft-shoe-263c7e = Tip tap in pantofole
words-soft-shoe-c4b94d = Un passo che dondola: lungo, corto, lungo, corto.

## The level The Bandleader

words-the-bandleader-e7fe7f = Il direttore d’orchestra
words-the-bandleader-ef0979 = Il charleston: un colpo sul battito e uno in anticipo.

## The level Three Drips

words-three-drips-5b12d7 = Tre goccioline
words-three-drips-1858c0 = Terzine: tre passi uguali per ogni battito.

## The level Echo Pool

words-echo-pool-0c34eb = Il laghetto dell’eco
words-echo-pool-e726e0 = Ogni richiamo ha una nota in più. Ripetilo tutto.

## The level The Two Tides

words-the-two-tides-be13c1 = Le due maree
words-the-two-tides-a1b730 = Tre contro due. Suona un ritmo, poi l’altro, poi tutti e due.

## The level Iron Horse

words-iron-horse-1bd2f7 = Cavallo di ferro
words-iron-horse-5313cc = Un galoppo: due passi veloci prima di ogni battito.

## The level Cold Furnace

words-cold-furnace-0059c0 = Fornace fredda
words-cold-furnace-2524df = Manca il primo battito. Tienilo a mente.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = Il maglio
words-the-trip-hammer-4c7ee6 = Quattro colpi nel tempo di tre battiti.

## The level The Limping Clock

words-the-limping-clock-f72f86 = L’orologio che zoppica
words-the-limping-clock-2121af = Cinque battiti per misura: lungo, lungo, corto, corto.

## The level Looking Glass

words-looking-glass-8890ea = Specchio, specchio
words-looking-glass-04ec55 = Suona ogni motivo in avanti, e poi all’indietro.

## The level The Clockmaker

words-the-clockmaker-f8d028 = L’orologiaio
words-the-clockmaker-3905a8 = Un solo motivo, che ogni volta arriva un passo più tardi.

## The level Masquerade

words-masquerade-172379 = Ballo in maschera
words-masquerade-f95617 = Uno schema di sette rintocchi in dodici passi.

## The level Third Time

words-third-time-bf259d = Non c’è due senza tre
words-third-time-243215 = Suonalo tre volte e atterra sul primo battito.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = La regina insonne
words-the-sleepless-queen-990b3e = La sua ninna nanna raddoppia la velocità, e poi la raddoppia ancora.

## The level Classic

words-classic-bf65e2 = Classico
words-classic-36802e = Il corridoio di To the Beat: nove nemici e nient’altro sulla tua strada.

## The level Warm-up

words-warm-up-73dfa2 = Riscaldamento
words-warm-up-10fea2 = Vinci la tua prima stella.
words-warm-up-e234b0 = Premi per saltare sugli slime!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = direttore d’orchestra
words-enemy-011086 = pipistrello
words-enemy-a4d24a = scarabeo
words-enemy-f25ae9 = campana
words-enemy-2f16cf = blu
words-enemy-9a5bd0 = boss
words-enemy-59368d = cantiniere
words-enemy-1663d4 = charleston
words-enemy-e944d1 = carillon
words-enemy-a70a60 = vongola
words-enemy-95deb1 = orologiaio
words-enemy-cdfc0d = ingranaggio
words-enemy-a4e0b0 = cometa
words-enemy-dc27f1 = bottaio
words-enemy-513aa2 = granchio
words-enemy-0df6ca = grillo
words-enemy-54eed4 = eco
words-enemy-788329 = tizzone
words-enemy-5e7688 = lucciola
words-enemy-7bd1fd = fantasma
words-enemy-db6552 = campanone
words-enemy-7e0a0a = habanera
words-enemy-4c4b78 = martello
words-enemy-00e66e = campanella
words-enemy-0b1343 = ora
words-enemy-489ac9 = giullare
words-enemy-64a7e8 = re
words-enemy-148ec9 = soldatino
words-enemy-979b6d = imitatore
words-enemy-4cb431 = luna
words-enemy-5547cc = falena
words-enemy-0147e9 = madreperla
words-enemy-ad8588 = tritone
words-enemy-387029 = gufo
words-enemy-a241d3 = pappagallo
words-enemy-bf563f = spettro
words-enemy-f1e2d5 = garzone
words-enemy-8e3ccc = budino
words-enemy-64cc40 = vescia
words-enemy-5d4b23 = viola
words-enemy-35c20f = quarto d’ora
words-enemy-70ba9e = regina
words-enemy-95bd1c = teschio
words-enemy-4ee63f = fabbro
words-enemy-34cbb9 = ragno
words-enemy-53263f = stella
words-enemy-73dbba = battitore
words-enemy-a6fbdd = marea
words-enemy-7f1fd2 = rospo
words-enemy-bc79de = fungo
words-enemy-7e9cf7 = torre
words-enemy-dff897 = campana acuta
words-enemy-acb443 = due colpi
words-enemy-f5099b = usurpatore
words-enemy-80631f = fuoco fatuo
words-enemy-dfeab6 = giallo

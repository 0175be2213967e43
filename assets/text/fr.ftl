### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = fr
language-name = Français
language-direction = ltr
list-comma = { ", " }
languages-auto = Comme sur cet appareil
voice-lacks-own = Cet appareil n’a pas de voix française, donc le jeu ne peut pas parler. Tu peux ajouter une voix dans les réglages de l’appareil.
voice-lacks-other = Certains mots ne sont pas lus : cet appareil n’a pas de voix pour leur langue.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Retour
ok = OK
cancel = Annuler
wait = Un instant
read-on = Lire la suite
    .press = Appuie pour lire la suite
scan-step = Appuie pour avancer. Attends pour choisir.
scan-resting = Au repos. Appuie pour continuer.
stars =
    { $all ->
        [one] { $won } étoile sur { $all }
       *[other]
            { $won ->
                [one] { $won } étoile
               *[other] { $won } étoiles
            } sur { $all }
    }
medal-par = Minimum de pas
medal-gems = Toutes les gemmes
medal-perfect = Tout parfait
medal-unguided = Sans guide
spoken-medal = Médaille : { $medal }
spoken-figure = { $name } { $value }

## The title and quitting

title = Beatcrawl
title-play = Jouer
quit = Quitter
quit-question = Quitter le jeu ?
    .text =
        { $unsaved ->
            [0] { "" }
           *[other] Une partie de tes progrès n’est pas encore enregistrée. Le jeu va essayer une dernière fois.
        }
    .no = Rester
    .yes = Quitter

## Choosing a level

levels = Niveaux
levels-night = La nuit
    .hint = Des niveaux plus durs, chacun avec son propre rythme.
levels-reading = Recherche de tes niveaux
levels-own = Tes niveaux
    .about = Les niveaux qui sont dans { $place }, et ceux que tu déposes sur la fenêtre.
    .readme = Les niveaux (.ron) et les packs (.zip) de ce dossier apparaissent dans « Tes niveaux ».
levels-endless = Sans fin
    .hint = Trois cœurs, des reliques à choisir, et c’est de plus en plus dur.
levels-best = record { $score }
levels-broken = illisible
level-refused = Impossible d’ouvrir ce niveau. Pour la personne qui l’a créé : { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Retirer un niveau
levels-remove-question = Retirer { $name } ?
    .text =
        { $browser ->
            [0] Tu gardes tes étoiles, et son fichier est mis de côté, pas détruit.
           *[other] Tu gardes tes étoiles. Pour le retrouver, rouvre son fichier ou son lien.
        }
    .no = Le garder
    .yes = Le retirer
set-kept = La collection { $name } est maintenant dans « Tes niveaux ».

## Making a level by playing

make = Créer un niveau
    .hint = Appuie en musique, et ton rythme se change en ennemis.
    .text = Choisis la musique.
make-how = Appuie en suivant le rythme de ton choix, en laissant quelques temps vides. Quand tu as fini, arrête d’appuyer.
make-done = C’est bien ton niveau ?
    .text =
        { $count ->
            [one] Ton appui donnera { $count } ennemi.
           *[other] Tes appuis donneront { $count } ennemis.
        }
    .yes = Oui, le garder
make-nothing = Aucun appui n’était en rythme
    .text = Chaque appui en rythme devient un ennemi. Appuie quand le repère atteint sa cible, en suivant la musique.
make-naming = Choisis son nom
make-name-blue = La gigue du gluant
make-name-bat = Le rock de la chauve-souris
make-name-ghost = La valse du fantôme
make-name-crab = Le cha-cha du crabe
make-name-star = Le saut de l’étoile
make-name-toadstool = La marche des champignons
make-share = Le partager
    .hint =
        { $song ->
            [0] Enregistre un fichier à donner à tes amis. Il contient ton nom.
           *[other] Enregistre un fichier à donner à tes amis. Il contient ton nom et le morceau.
        }

## In a level

level-opening = Ouverture : { $name }
level-by = Par { $author }
level-start = Appuie pour commencer
level-watch = Appuie pour regarder
level-carry-on = Continuer
level-room = salle { $room }
level-again = Recommencer
level-again-question = Recommencer ?
    .text = Tu perdrais ta place dans la salle { $room }.
    .no = Garder ma place
level-leave = Quitter le niveau
level-pausing = Mise en pause
level-reloaded = Niveau rechargé.
level-no-bot = Le robot ne peut pas jouer ce niveau : { $why }
level-hearts =
    { $left ->
        [0] Plus aucun cœur
        [one] Dernier cœur
       *[other] Il reste { $left } cœurs
    }
news-vault = Chambre forte. { vault-aim }. Appuie pour lancer
news-vault-untimed = Chambre forte. Appuie pour lancer
news-ball-lost = Balle perdue
news-ball-lost-serve = Balle perdue. Appuie pour lancer
news-vault-cleared = Le passage est ouvert. Bonus { $points }
news-vault-skipped = Chambre forte passée
pause = Pause
pause-score = Pour l’instant, ton score est de { $score }. Il est gardé si tu pars.
pause-skip-vault = Passer la chambre forte
    .hint = Tu ne perds que son bonus.

## Results

results-cleared = { $name } : c’est gagné
results-no-hearts = Plus aucun cœur
results-replay-over = Fin de l’enregistrement
results-solving = Calcul de tes médailles
results-stop = Arrête d’appuyer pour continuer.
results-new-best = Nouveau record avec ces réglages !
results-best = Ton record avec ces réglages est de { $score }.
results-earlier-settings = C’est comme ça que tu as joué la plupart du temps.
results-next = Niveau suivant
results-play = Rejouer
results-watch = Revoir
results-practise = M’entraîner
    .hint = Le passage qui a fait le plus mal. Tes étoiles et tes scores ne changent pas.
results-practice = Entraînement
results-suggestion = Voir une suggestion

## Help

help = Aide
topic-playing = Comment jouer
    .text = Appuie en rythme pour sauter dans la salle suivante. Les ennemis lèvent et baissent leur bouclier selon un motif. Frappe quand le bouclier est baissé. Attendre coûte quelques points, mais jamais une étoile, et personne ne meurt.
topic-hazards = Pièges, gemmes et tremplins
    .text = Un piège fait mal si tu es dessus quand il se déclenche, alors prépare ta traversée. Pour prendre une gemme ou un tremplin, saute dessus pendant un de ses pas ouverts.
topic-guide = Le guide
    .text = Le guide, c’est le gros point et le tintement. Quand il te laisse faire, suis les motifs : les ennemis, les pièges, les gemmes et les tremplins montrent et chantent leurs pas ouverts. Pour le garder, va dans Réglages, Rythme, Guide.
topic-memory = Appels, noir et silence
    .text = Certains ennemis chantent un appel. Quand le bouclier se baisse, rejoue cet appel. Avant le noir, apprends les motifs, puis garde-les en tête. Dans un silence, la musique s’arrête : à toi de garder le rythme.
topic-vaults = Chambres fortes
    .text = Casse le mur pour continuer. Appuie quand la balle retombe : tôt, elle part à gauche, et tard, à droite. Une balle perdue ne coûte qu’un point de bonus. Le menu de pause permet de passer une chambre forte.
topic-ear = Jouer à l’oreille
    .text = Juste avant chaque pas, un tintement clair dit d’appuyer, et un toc sourd dit d’attendre. Un petit bip dit que la voie est libre, et il devient plus aigu quand quelque chose approche.
topic-pausing = Faire une pause
    .text = Arrête d’appuyer. Après un compte à rebours, le menu de pause s’ouvre, et l’attente ne coûte rien. Échap met en pause tout de suite.
topic-helpers = Pour les aidants
    .text = { help-helpers-key }
sounds = Les sons
    .entry = Écouter les sons
    .text = Choisis un son pour l’écouter.
sound-opening = Appuie au prochain pas
sound-shut = Attends
sound-path = La voie est libre
sound-facing = Quelque chose barre la route
sound-open-trap = Le piège est sans danger
sound-open-gem = La gemme brille
sound-open-spring = Le tremplin est prêt
sound-dark-ahead = Il va faire noir
sound-hop = Saut
sound-strike = Frappe
sound-bounce = Rebond
sound-early = Trop tôt
sound-late = Trop tard
sound-trap = Piège
sound-gem = Gemme
sound-brick = Une brique se casse, à gauche
sound-lost = Balle perdue

## Fitting and the switch test

fit = Ajuster le jeu pour moi
    .hint = Une ou deux minutes d’appuis pour trouver les réglages qui te vont.
    .start = Commencer
    .stop = Arrêter l’ajustement
    .done =
        { $presses ->
            [0] C’est fini.
           *[other] Bravo ! Tu peux t’arrêter.
        }
fit-no-press = Aucun appui n’a été reçu
    .text = Rien n’a donc pu être mesuré. Réessaie, et appuie quand la lumière ou le repère le demande. « Tester mon contacteur », dans Réglages, montre si tes appuis arrivent.
proposal = Bien joué !
    .nothing = Le jeu te va bien comme il est.
    .yes = Oui, je veux bien
    .no = Non, merci
proposal-change = « { $setting } » de { $old } à { $new }
switch-test = Test du contacteur
    .entry = Tester mon contacteur
    .hint = Montre ce que ton contacteur envoie, et ce qui est filtré.
    .text = Appuie comme tu veux. Pour le menu, arrête d’appuyer.
    .countdown = Menu dans { $seconds } s
    .again = Continuer le test
    .line = { $name }, { $ms } ms : { $fate }
    .spoken = { $name } : { $fate }
    .waiting = en attente
    .counted = compté
    .ignored = ignoré, { $why }

## Profiles

who = Qui joue ?
    .new = Quelqu’un d’autre
profiles = Profils
    .text = Ce profil s’appelle { $name }.
    .new = Nouveau profil
    .choose-name = Choisis un nom
    .remove = Retirer ce profil
    .bring-back = Récupérer un profil
    .brought-back = { $name } est de retour.
profiles-remove-question = Retirer le profil { $name } ?
    .text = Il est mis de côté, et pourra être récupéré.
    .no = Le garder
    .yes = Le retirer
profiles-are-you = Es-tu { $name } ?
    .text = Ce profil commande les menus à sa façon. Il ne s’ouvre que si tu réponds oui.
    .no = Non
    .yes = Oui
    .lapse = Le profil { $name } n’a pas été ouvert.
profile-first-name = Artiste
profile-names = Renard, Loutre, Panda, Tigre, Rouge-gorge, Dauphin, Koala, Raton laveur, Pingouin, Zèbre, Hérisson, Lama
profile-unreadable = Ton profil n’a pas pu être lu : { $why }. Il est laissé tel quel.
profile-from-copy = Ton profil était abîmé, donc sa dernière bonne copie a été chargée.
profile-lost = Ton profil était abîmé et n’a pas de bonne copie, donc il repart de zéro.
profile-damage-kept = Ce qui était abîmé est gardé dans le dossier « { $folder } ».
profile-newer = Ton profil vient d’un Beatcrawl plus récent. Il est laissé tel quel, et ce que tu fais ici est enregistré à côté.
profile-bad-setting = Un réglage enregistré est revenu à sa valeur par défaut : { $why }.
carry-file = Enregistrer dans un fichier
    .hint = Pour le restaurer, dépose le fichier sur le jeu.
    .title = Profil
carry-bookmark = Enregistrer dans un favori
    .hint = Le favori te rend tes réglages et tes étoiles.
    .title = Ajoute maintenant cette page aux favoris
    .text = Jusqu’à ton prochain appui, l’adresse de la page contient tes réglages et tes étoiles d’aujourd’hui. Toute personne à qui tu donnes cette adresse peut les lire.
    .page-title = Beatcrawl : { $name }
restore-done = Le profil { $name } est restauré.
restore-renamed = Profil restauré sous le nom { $name }. Le profil { $other } qui était ici n’a pas changé.
restore-same = { $name } est déjà là, avec les mêmes réglages.
restore-question = Restaurer les réglages du profil { $name } ?
    .text = Ils ont changé depuis cette copie. La restauration fait passer { $changes }. Les étoiles restent.
    .no = Les laisser tels quels
    .yes = Les restaurer

## Replays, reports and files

records-kept = Parties gardées pour { $name } : { $count }. Elles ne quittent jamais cet appareil.
records-report = Enregistrer un rapport
    .hint = Une page sur la précision de tes appuis, à imprimer ou à partager.
    .title = Rapport
records-last = Exporter mon dernier enregistrement
    .title = Enregistrement
records-all = Exporter tous mes enregistrements
    .hint = Dans un seul fichier zip.
    .title = Enregistrements
records-none = Il n’y a encore rien à mettre dans un rapport. Joue d’abord un niveau.
records-delete = Supprimer mes enregistrements
records-delete-question = Supprimer tes enregistrements ?
    .text = Les étoiles et les records restent.
    .no = Les garder
    .yes = Les supprimer
saved-as = Enregistré sous { $place }
place-browser = ce navigateur
place-downloads = { $name }, dans tes téléchargements
save-failed = Le jeu ne peut pas enregistrer dans { $place } : { $why }.
save-no-room = il n’y a plus de place
save-blocked = un fichier se trouve à la place d’un dossier
save-forbidden = il n’a pas le droit d’y écrire
save-later = { $error } Tu peux continuer à jouer, et il réessaiera.
save-caught-up = Tout est enregistré maintenant.
arrival-kept = { $name } est maintenant dans « Tes niveaux ».
arrival-revised = { $name } a remplacé son ancienne version dans « Tes niveaux ».
arrival-refused = Impossible d’ouvrir { $file } : { $why }
file-newer = il vient d’un Beatcrawl plus récent (format { $version }) ; mets le jeu à jour pour l’ouvrir
arrival-bad-bookmark = Le profil de ce lien est incomplet ou abîmé.
link-bad-preset = il n’y a pas de préréglage « { $name } » ; essaie classic, standard, relaxed, unhurried ou untimed
link-bad-settings = Les réglages du lien ne sont pas utilisés : { $why }.

## The sound device

device-none = Pas de sortie audio : le jeu continue sans le son.
device-lost = La sortie audio a disparu. Tu peux l’attendre, ou continuer sans le son.
device-back = Le son est revenu.
device-stalled = L’ordinateur s’est figé, alors le jeu s’est mis en pause.

## Settings

settings = Réglages
settings-group-timing = Rythme
settings-group-switch = Contacteur
settings-group-menus = Menus
settings-group-sound = Son
settings-group-picture = Image
settings-group-records = Enregistrements et rapports
settings-clash = « { $setting } » est à { $value } pour l’instant, car une durée plus courte ne marcherait pas avec les réglages de ton contacteur.
settings-no-value = `{ $name }` n’a pas de valeur ; écris NOM=VALEUR
settings-unknown = il n’y a pas de réglage `{ $name }` ; le plus proche est `{ $nearest }`
settings-bad-value = `{ $name }` ne peut pas valoir `{ $value }` ; il faut { $allowed }
settings-takes-toggle = true ou false
settings-takes-number = un nombre de { $least } à { $most }
settings-takes-whole = un nombre entier de { $least } à { $most }
trial-question = Est-ce que ça te va ?
    .text = Si tu ne gardes pas ce réglage, l’ancien revient tout seul.
    .no = Annuler
    .yes = Le garder
    .lapse = L’ancien réglage est revenu.
trial-countdown = Retour dans { $seconds } s
presets = Préréglage
    .hint = La rapidité et la précision demandées à tes appuis.
    .own = personnalisé
    .keep = Garder mes réglages
preset-classic = classique
    .help = Un appui par temps, marge étroite.
preset-standard = standard
    .help = Un appui par temps.
preset-relaxed = détendu
    .help = Environ une seconde par appui, grande marge.
preset-unhurried = tout doux
    .help = Environ deux secondes par appui, aucun raté.
preset-untimed = sans chrono
    .help = Appuie quand tu veux.
values-lower = Valeurs plus basses
values-higher = Valeurs plus hautes
values-as-now = valeur actuelle
value-on = oui
value-off = non
value-auto = auto
value-step = pas à pas
value-direct = direct
value-plain = mode léger
value-full = mode complet
value-simple = mode simple
value-fading = mode dégressif
value-yellow = jaune
value-red = rouge
value-green = vert
value-blue = bleu
value-pink = rose
value-white = blanc
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number } %
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } images/s
setting-window = Marge
    .help = L’écart permis entre un appui et le pas pour que l’appui soit réussi.
setting-min_step_ms = Durée minimale du pas
    .help = Le temps le plus court entre deux pas. La musique garde son tempo.
setting-speed = Vitesse
    .help = Le pourcentage du tempo normal du niveau.
setting-auto_walk = Marche auto
    .help = Te porte à travers les salles vides.
setting-untimed = Sans chrono
    .help = Un appui, à tout moment, te porte sans danger jusqu’à la prochaine halte.
setting-guide = Guide
    .help = Mode complet : la piste et le tintement disent quand appuyer. Mode dégressif : seulement pour le premier de chaque sorte, et quand tu te trompes ou que tu attends. Non : suis les motifs.
setting-offset_ms = Ton décalage
    .help = Le retard avec lequel tes appuis arrivent. L’ajustement le mesure.
setting-bounce_ms = Filtre anti-rebond
    .help = Un contact dans ce délai après le dernier mouvement du contacteur fait partie du même appui.
setting-acceptance_ms = Temps d’acceptation
    .help = Un contact plus court est ignoré. L’instant de l’appui reste celui de son premier contact.
setting-cooldown_ms = Délai après appui
    .help = Après un appui, les suivants sont ignorés pendant ce délai.
setting-act_on_release = Valider au relâchement
    .help = Un appui compte quand le contacteur est relâché.
setting-pause_after_s = Pause après
    .help = Le jeu se met en pause après cette durée sans appui. Il laisse toujours le motif suivant passer deux fois.
setting-hold_to_pause_ms = Pause par appui long
    .help = Maintenir le contacteur pendant cette durée met en pause. Zéro désactive cette fonction.
setting-system_keys = Touches système
    .help = Ctrl, Alt, Super, les touches multimédias et celles du lecteur d’écran servent aussi de contacteur.
setting-menus = Commande des menus
    .help = Auto : un appui choisit. Pas à pas : un appui avance et l’attente choisit. Direct : flèches, pointeur ou manette. Deux contacteurs : l’un avance et l’autre choisit.
setting-scan_ms = Temps de défilement
    .help = La durée pendant laquelle un élément du menu reste allumé.
setting-first_item_ms = Délai du premier élément
    .help = Le temps accordé en plus au premier élément d’un menu.
setting-scan_loops = Cycles avant repos
    .help = Après ce nombre de cycles, le défilement s’arrête jusqu’au prochain appui. À zéro, il ne s’arrête jamais.
setting-language = Langue
    .help = La langue des textes et de la voix. Auto suit l’appareil.
setting-music_volume = Volume de la musique
    .help = La pulsation et la musique.
setting-cue_volume = Volume des signaux
    .help = Les ennemis, le décompte et le défilement des menus.
setting-effects_volume = Volume des effets
    .help = Les réponses à un appui.
setting-speech = Voix
    .help = Lit les menus, les panneaux et les résultats.
setting-speech_rate = Débit de la voix
    .help = La vitesse à laquelle la voix parle.
setting-speech_volume = Volume de la voix
    .help = Le niveau sonore de la voix.
setting-mono = Mono
    .help = Joue le même son dans les deux oreilles.
setting-device_delay_ms = Latence du casque
    .help = Un retard que la sortie audio ne signale pas, comme avec un casque sans fil.
setting-view = Affichage
    .help = Le mode simple ne montre que le personnage, l’élément suivant et le repère, sur fond noir.
setting-focus_colour = Couleur principale
    .help = La seule couleur de ce qui compte, dans l’affichage simple.
setting-text_size = Taille du texte
    .help = La taille de tous les textes.
setting-marker_size = Taille du repère
    .help = La taille du repère qui avance vers chaque pas.
setting-high_contrast = Contraste élevé
    .help = Des formes et des textes clairs sur fond noir.
setting-reduced_motion = Animations réduites
    .help = Supprime les secousses, la parallaxe et les particules.
setting-fullscreen = Plein écran
    .help = Remplit tout l’écran.
setting-graphics = Graphismes
    .help = Le mode léger se dessine plus vite. Auto le choisit s’il n’y a pas de carte graphique.
setting-max_fps = Limite d’images
    .help = Le nombre maximal d’images dessinées par seconde.
setting-keep_replays = Garder les enregistrements
    .help = Garde un enregistrement de chaque partie sur cet appareil, pour les rapports et pour reprendre un niveau inachevé.

## Your music

music = Ta musique
    .hint = N’importe lequel de tes morceaux devient un niveau.
    .text =
        { $browser ->
            [0] Dépose un morceau sur la fenêtre pour l’ajouter.
           *[other] Pour ajouter un morceau, dépose-le ici ou ouvre-le depuis la page d’accueil.
        }
music-browse = Parcourir le dossier de musique
    .hint = Les morceaux qui sont dans { $place }.
    .title = Le dossier de musique
music-finding = Recherche de tes morceaux
music-none = Il n’y a aucun morceau dans { $place }.
music-by-artist = Par artiste
music-by-folder = Par dossier
music-no-artist = Artiste inconnu
music-count =
    { $count ->
        [one] { $count } morceau
       *[other] { $count } morceaux
    }
music-listening = Création d’un niveau avec { $name }
music-gone = Le fichier du morceau a été déplacé ou supprimé. Retrouve-le dans le dossier de musique ou dépose-le sur la fenêtre, et ses étoiles reviendront.
music-unreadable = Impossible de lire le fichier du morceau : { $why }.
music-kept =
    { $count ->
        [one] { $name } est maintenant dans « Ta musique ».
       *[other] { $count } morceaux sont maintenant dans « Ta musique ».
    }
music-remove = Le retirer de la liste
music-remove-question = Retirer { $name } de la liste ?
    .text = Tu gardes tes étoiles, et ton fichier aussi.
    .no = Le garder
    .yes = Le retirer
difficulty-easy = Facile
    .hint = Des ennemis simples, bien espacés.
difficulty-medium = Moyen
    .hint = Davantage d’ennemis, et quelques pièges.
difficulty-hard = Difficile
    .hint = De longs motifs, très rapprochés.

## Fitting in rounds

fit-round = Un jeu d’appuis
    .hint = Il est court, et aide le jeu à s’ajuster à toi.
    .later = Pas maintenant

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Tu peux avoir une seconde pour chaque appui.
        [one] Tu peux avoir { $seconds } seconde pour chaque appui.
       *[other] Tu peux avoir { $seconds } secondes pour chaque appui.
    }
proposal-room = Un peu tôt ou un peu tard, ça ira.
proposal-timing = Le jeu suivra ton rythme à toi.
proposal-filters = Les appuis en trop ne compteront pas.
proposal-menus = Les menus attendront plus longtemps.
proposal-exact = Réglages exacts
    .hint = Pour les aidants : ce qui a été mesuré, et ce qui changerait.
    .text = Proposition : { $changes }.
    .paces = Les pas tombent sur les temps de la musique : dans les niveaux du jeu, ils sont donc espacés de { $least } à { $most } s.

## Demonstrations

demonstration = Regarde
    .spoken = Regarde et écoute.
    .skip = Appuie pour passer
demonstrations = Montre-moi
idea-lane = Quand appuyer
    .words = Appuie quand le gros point est dans l’anneau.
idea-walking = La marche automatique
    .words = Tu avances sans rien faire. Appuie pour frapper.
idea-patterns = Quand attendre
    .words = Une croix ou un toc : attends. Un point ou un tintement : vas-y.
idea-alone = Sans le guide
    .words = Ni point ni tintement ? Appuie quand il chante et que son bouclier est baissé.
idea-calls = Appel et réponse
    .words = D’abord, il chante. Ensuite, appuie pour refaire le même rythme.
idea-dark = Dans le noir
    .words = Apprends le motif à la lumière. Il continue dans le noir.
idea-hush = Quand la musique s’arrête
    .words = Le rythme continue. Garde-le dans ta tête.
idea-offbeats = Entre les temps
    .words = Certains pas tombent entre les temps.
idea-aiming = Diriger la balle
    .words = Appuie tôt pour aller à gauche. Appuie tard pour aller à droite.

## The figures behind a result

figures = Mes chiffres
score-steps = Le niveau donne { $budget } points, et chaque pas de la musique en retire un, soit { $steps } en tout.
score-bonus = Les gemmes et les chambres fortes en ont ajouté { $points }.
score-damage = Les dégâts en ont retiré { $points }.
score-share = Tu gardes la part qui correspond à tes appuis réussis : { $hits } sur { $presses }.
score-stars = Attendre ne coûte jamais d’étoile.
score-endless = Ton score est le numéro de la salle que tu as atteinte.
score-unfinished = Seul un niveau terminé a un score.
score-preset = Ce score compte pour ton record avec le préréglage « { $preset } ».
score-settings = Ce score compte pour ton record avec ces réglages : { $settings }.
score-setting = { $setting } { $value }

## The first launch

welcome = Bienvenue ! Par où commencer ?
    .text = Touche, bouton ou écran : tout sert de contacteur. Appuie quand la réponse adaptée s’allume.
welcome-menus = Sait choisir dans un menu
    .hint = Des niveaux qui t’attendent, sans chrono.
welcome-rhythm = Peut jouer en rythme
    .hint = Trois appuis pour ajuster le jeu, puis un petit niveau.
welcome-direct = Sait utiliser flèches, pointeur ou manette
    .hint = Pour qui n’a pas besoin du défilement.
welcome-new = N’a jamais utilisé de contacteur
    .hint = Premiers pas : un appui fait de la musique. Aucune erreur possible.

## The activities

first-steps = Premiers pas
    .hint = Pour qui découvre le contacteur.
activity-music = Faire de la musique
    .hint = Mon contacteur fait quelque chose.
    .start = Appuie pour avoir de la musique.
activity-build = Former l’orchestre
    .hint = Encore, et toujours plus.
    .start = Appuie pour casser le mur.
activity-wait = Le bon moment
    .hint = Maintenant, ou pas encore.
    .start = Attends. Appuie quand quelqu’un arrive.
activity-choose = Choisir
    .hint = Celui-ci, pas celui-là.
    .start = Choisis ta musique.
activity-piece-cellar = Gluant bleu
activity-piece-grotto = Champignon rose
activity-piece-forge = Flamme orange
activity-piece-belfry = Fantôme vert
activity-piece-throne = Couronne dorée
activity-blank = Rien
activity-prompt = Appuie quand tu veux.
activity-more = Encore ?
activity-again = Encore
activity-else = Autre chose
activity-no-song = Impossible de jouer { $name }, alors voici notre musique. { $why }

## A sitting

sitting = Séance
    .hint = Ce que la personne qui t’aide a prévu, une activité après l’autre.
sitting-next = Ensuite : { $name }
sitting-over = C’est fini !
sitting-level-gone = Ce niveau n’est plus là.
lineup = Programme de la séance
    .text =
        { $count ->
            [0] Rien n’est encore prévu.
           *[other] Dans cet ordre : { $names }.
        }
lineup-add = Ajouter
lineup-remove = Retirer « { $name } »

## For helpers

helpers = Pour les aidants
    .hint = Le morceau et l’image de la personne qui joue, la durée d’une récompense, et le verrou.
favourite-song = Morceau
    .text = Tout morceau de « Ta musique » peut servir de récompense.
    .none = Notre musique
picture = Image
    .own = La sienne
    .hint =
        { $browser ->
            [0] Déposez une image PNG ou JPEG sur cette fenêtre.
           *[other] Déposez une image PNG ou JPEG sur cette page, ou ouvrez-en une.
        }
picture-unreadable = Impossible de lire cette image. Enregistrez-la au format PNG ou JPEG. ({ $why })
picture-question = Utiliser cette image dans « Premiers pas » ?
    .text = Elle servira de récompense pour { $name }. Une copie est gardée sur cet appareil.
    .no = Non
    .yes = L’utiliser
picture-remove = Ne plus utiliser cette image ?
    .text = Notre copie est supprimée. Votre fichier reste intact.
    .no = La garder
    .yes = La supprimer
lock-check = Pour activer le verrou, montrez que vous savez en sortir. Appuyez maintenant sur Échap, ou maintenez un appui sur deux coins opposés de l’écran pendant deux secondes.
    .no = Ne pas l’activer
    .done = Le verrou est activé. Quittez une activité de la même façon.
lock-untried =
    Le verrou d’activité est activé. Pour sortir, appuyez sur Échap, maintenez un appui sur deux coins opposés de l’écran, ou n’appuyez sur rien pendant { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
    .lifted = Le verrou d’activité est désactivé, car personne n’a montré savoir en sortir ici.
settings-group-firststeps = Premiers pas
setting-reward_s = Durée de la récompense
    .help = La durée de la musique d’une activité. Elle s’arrête sur le temps le plus proche.
setting-choices = Images au choix
    .help = Le nombre d’images que propose « Choisir ».
setting-blank_choice = Image vide
    .help = Rend une image de « Choisir » vide et muette, pour voir si un choix est intentionnel.
setting-sitting_min = Durée de la séance
    .help = Les minutes que se partagent les activités d’une séance.
setting-opens_with = S’ouvre sur
    .help = Là où ce profil démarre.
setting-helper_lock = Verrou d’activité
    .help = L’activité continue sans menu. On n’en sort qu’avec Échap, ou par un appui long sur deux coins opposés.
unit-minutes = { $number } min
value-menus = les menus
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = une séance

## The report

report-section-activities = Premiers pas
report-activities = Chaque ligne est une séance. Le temps de réponse est le délai médian entre la fin d’une récompense, ou l’arrivée de la créature, et l’appui suivant. Une personne qui appuierait au hasard ferait, pendant une récompense ou une attente, à peu près la part d’appuis indiquée sous « Au hasard ».
report-choices = Choix effectués
report-column-lasted = Minutes
report-column-a-minute = Appuis par minute
report-column-answer = Temps de réponse
report-column-idle = Appuis pendant une récompense ou une attente
report-column-chance = Au hasard
report-column-prompts = Incitations
report-column-chosen = Choix
report-column-chosen-times = Nombre de fois
report-column-lit-first = Dont allumé en premier
report-stay = { $activity } : les chiffres n’indiquent pas encore le palier suivant. Il faut pour cela en observer les signes pendant { $sittings } séances de suite ; ce que vous voyez de la personne peut vous en dire plus.
report-rung-music = { activity-music } : lors des { $sittings } dernières séances, les appuis sont venus peu après l’arrêt de la musique, et rarement pendant qu’elle jouait. C’est le signe habituel que le lien de cause à effet est compris, sans en être la preuve. Essayez « { activity-build } ».
report-rung-build = { activity-build } : lors des { $sittings } dernières séances, les appuis sont venus peu après la fin de chaque passage, avec peu d’incitations. Essayez « { activity-wait } ».
report-rung-wait = { activity-wait } : lors des { $sittings } dernières séances, les appuis sont venus peu après l’arrivée de la créature, et bien moins souvent qu’au hasard le reste du temps. Essayez « { activity-choose } ».
report-rung-choose = { activity-choose } : lors des { $sittings } dernières séances, l’image vide a été choisie bien moins souvent qu’au hasard ; les choix semblent donc intentionnels. Essayez les niveaux avec le préréglage « Sans chrono ».

## Play together

together = Jouer à deux
    .hint = Deux personnes, chacune avec son contacteur, dans un même niveau.
together-who = Qui va jouer avec toi ?
together-side =
    { $right ->
        [1] { $name } est à droite.
       *[other] { $name } est à gauche.
    }
together-claim = { $name }, appuie sur ton contacteur
    .taken = { $name } a déjà celui-là. Appuie sur un autre, ou touche l’autre moitié de l’écran.
    .lapse = Pour jouer à deux, il faut deux contacteurs, et je n’ai pas entendu les deux.
together-lobby = { $left } et { $right }
    .leave = Arrêter de jouer à deux
together-again = Vous perdriez vos places dans le niveau.
together-cheers = { $name } applaudit !
together-finished = { $name } a fini. Appuie pour applaudir !
together-finale = Vous avez réussi ensemble !
together-stars = { $name } : { $stars }
together-another = Un autre niveau
together-figures = Chiffres pour { $name }
together-settings = Les réglages de qui ?
    .text = Changer la vitesse, la cadence ou la marge fait recommencer le niveau pour vous deux.

## Figures on pages

figure-star-finish = Arrivée
figure-star-unhurt = Sans dégât
figure-star-hits = 90 % réussis
figure-soon = tôt
figure-late = tard
figure-counted = compté
figure-filtered = filtré
figure-progress = { $percent } %

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = série
gauge-room = salle { $room }
gauge-bonus = Bonus { $points }
gauge-wide = Raquette large { $count }
gauge-slow = Balle lente { $count }
gauge-multi = Multiballe { $count }

## Words during play

vault-aim = Appuie tôt pour viser à gauche, tard pour la droite
banner-pausing = Pause dans { $seconds }
banner-serve = appuie pour lancer
banner-perfect = parfait
banner-good = bien
banner-too-soon = trop tôt
banner-too-late = trop tard
banner-blocked = coup paré
banner-ouch = aïe
banner-chain-broken = chaîne brisée
banner-ball-lost = balle perdue
banner-vault = chambre forte +{ $points }
banner-gem = gemme +{ $points }
banner-counting-in = décompte
banner-window-used = un appui par pas
banner-stunned = tournis
banner-carried = on te porte
banner-excused = le son a sauté
banner-answer-missed = attends le prochain appel
call-theirs = Écoute
call-yours = À toi
dark-remember = Retiens bien

## Keys and buttons, as the switch test names them

control-character = Touche { $character }
control-named = { $name }
control-unknown = Une touche
control-space = Espace
control-enter = Entrée
control-tab = Tab
control-backspace = Retour arrière
control-delete = Suppr
control-shift = Maj
control-control = Ctrl
control-home = Début
control-end = Fin
control-page-up = Page précédente
control-page-down = Page suivante
control-up = Flèche haut
control-down = Flèche bas
control-left = Flèche gauche
control-right = Flèche droite
control-left-button = Bouton gauche
control-right-button = Bouton droit
control-middle-button = Bouton du milieu
control-other-button = Bouton de souris
control-touch = Écran tactile
control-pad = Bouton de manette

## The desktop

help-helpers-key =
    Maintenez { $system ->
        [macos] Option
       *[other] Ctrl
    } pour commander n’importe quel menu avec les flèches et Entrée, ou avec le pointeur. Échap revient en arrière.
device-unreadable = Ce compte n’a pas le droit de lire le boîtier de contacteurs « { $name } ». Pour l’autoriser, lancez "sudo usermod -aG input $USER" dans un terminal, puis fermez et rouvrez la session.
device-awake = Quelqu’un joue

## The lane

lane-soon = tôt
lane-late = tard

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Raquette large
power-slow = Balle lente
power-multi = Multiballe

## Calendars

calendar-level = Ta semaine
    .description = Chaque brique est un événement. Casse-les toutes !
calendar-untitled = Sans titre
calendar-day =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    } { $day }
calendar-when = { $day }, { $time }
decline = Refuser des réunions
    .hint = Enregistre des réponses aux réunions que tu as cassées.
decline-owner = Quelle adresse est la tienne ?
decline-question = Refuser ces réunions ?
    .text = Le jeu enregistre une réponse pour chacune, à toi de l’envoyer. Il n’envoie rien.
    .no = Non, les garder
    .yes =
        { $count ->
            [one] Oui, enregistrer la réponse
           *[other] Oui, enregistrer { $count } réponses
        }
decline-meeting = { $when } : { $title }, proposée par { $organiser }
decline-pick = Choisir lesquelles
    .meeting = { $when } : { $title }
    .declined = Refuser
    .kept = Garder
decline-saved = Enregistré dans { $place }. Envoie chaque fichier à la personne dont il porte le nom, qui organise la réunion.

## Headlines

feed-level = Les actualités
    .description = Attrape la balle pour entendre un titre. Puis appuie pour la relancer.
feed-read = Titres lus
    .save = Enregistrer la liste

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = il dépasse { $mib } Mio ; exportes-en une plus petite partie
calendar-not-text = ce n’est pas du texte UTF-8 ; exporte à nouveau le calendrier
calendar-damaged = ce n’est pas un calendrier complet ; exporte-le à nouveau dans un fichier .ics
calendar-no-events = il ne contient aucun événement ; exporte un autre calendrier
calendar-unknown-zone = son fuseau horaire « { $zone } » est inconnu ; exporte à nouveau le calendrier
calendar-crowded = il a trop d’événements pour un seul mur ; exporte un calendrier plus petit
feed-damaged = ce n’est pas un flux RSS ou Atom complet ; télécharge à nouveau le flux
feed-no-headlines = il ne contient aucun titre ; essaie un autre flux

## The secret

secret = Tu as trouvé le secret !
secret-smash = Fracasser le nom
secret-firework = Feu d’artifice

## The level that Endless makes

level-endless = Sans fin
    .description = Trois cœurs. Jusqu’où iras-tu ?
levels-random = Donjon surprise
    .hint = De nouvelles salles à chaque fois.
level-daily = Donjon du jour
    .description = « Sans fin », avec les mêmes salles pour tout le monde aujourd’hui.
level-first-endless = Sans fin, version d’origine
    .description = Trois cœurs et aucune relique.
score-crawl = Ton score est le numéro de la salle que tu as atteinte, { $room }, plus { $points } pour les gemmes, les séries et les reliques.
gauge-score = Score { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Reliques
    .hint = Le pouvoir et le son de chacune.
relics-count =
    { $count ->
        [one] { $count } relique
       *[other] { $count } reliques
    }
shrine-reached = Choisis une relique
    .full = Choisis une relique pour remplacer { $relic }
shrine-press = Appuie quand la relique que tu veux est allumée.
    .full = Appuie quand la relique que tu veux est allumée. Elle remplace { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = Tu as pris : { $relic }
relic-shield = Bouclier
    .description = Pare un coup, puis se recharge en route.
relic-chalice = Calice
    .description = Les gemmes rendent les cœurs perdus.
relic-fang = Croc
    .description = Les longues séries rendent les cœurs perdus.
relic-phoenix = Phénix
    .description = Tu renais une fois, avec tous tes cœurs.
relic-boots = Bottes
    .description = De grands sauts qui rapportent, mais moins de marge.
relic-feather = Plume
    .description = Une marge plus large, et les séries valent davantage.
relic-hammer = Marteau
    .description = Armures et boss cèdent plus vite, et rapportent.
relic-key = Clé
    .description = Les ennemis restent ouverts un pas de plus.
relic-bomb = Bombe
    .description = Parfois, l’ennemi suivant explose : des points en plus.
relic-wand = Baguette
    .description = Les pièges se changent en gemmes.
relic-magnet = Aimant
    .description = Les gemmes se prennent à chaque pas, et valent davantage.
relic-fork = Diapason
    .description = Des points si tu gagnes avec des frappes parfaites.
relic-crown = Couronne
    .description = Bien plus de points, mais un cœur en moins.
relic-lantern = Lanterne
    .description = Noir et silence ne cachent rien, et rapportent.

## Levels made from songs

chart-untitled = Un morceau
chart-our-pulse = Cette musique n’a pas de rythme net, alors on y ajoute notre pulsation. Appuie avec la pulsation.
chart-no-beats = Les temps de ce morceau sont trop irréguliers pour jouer ; essaie un autre morceau

## Gates

gate-wait = attends l’ouverture
gate-flown = envol vers le portail
gate-seconds = { $seconds }
gate-reached =
    Le portail s’ouvre dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }

## In the report

report-reason-gate-shut = portail fermé
    .meaning = La personne attendait devant un portail qu’arrive son moment dans la musique.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = ce fichier est abîmé, ou d’un type que le jeu ne lit pas ; copie-le à nouveau, ou utilise AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV ou FLAC
song-unknown-encoding = le son de ce fichier est codé d’une façon que le jeu ne sait pas lire ; enregistre-le en MP3 ou en FLAC
song-protected = le morceau est protégé contre la copie, et seul le lecteur de sa boutique peut le lire ; utilise une copie sans protection, tirée d’un CD par exemple
song-channels = le morceau a { $count } canaux ; enregistre-le en mono ou en stéréo
song-too-long = le morceau dépasse la limite de { $minutes } minutes ; choisis-en un plus court, ou coupe-le
song-empty = le morceau ne contient aucun son ; copie-le ou enregistre-le à nouveau
song-ends-before-first-beat = le morceau se termine à { $ms } ms, avant son premier temps ; diminue `first_beat_ms`
song-damaged = le morceau est abîmé ou incomplet ; copie-le ou enregistre-le à nouveau

## Finding a song's beat

tempo-silent = le morceau est silencieux ; vérifie que c’est le bon fichier
tempo-too-short =
    le morceau a moins de { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } de son, trop peu pour y trouver un rythme ; prends-en un plus long

## Why the switch's filters ignored a closing

filtered-switch-bounce = rebond du contacteur
filtered-too-short = trop court
filtered-cool-down = délai après appui
filtered-paused = en pause

## A run's result

summary-finished =
    Niveau terminé, avec { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 3
summary-unfinished = Niveau inachevé
summary-endless-over = Salle { $room } atteinte
summary-endless-left = Arrêt dans la salle { $room }
summary-score = Score
summary-steps = Pas
summary-hits = Réussis
summary-misses = Ratés
summary-accuracy = Précision
summary-damage = Dégâts
summary-number = { $number }
summary-percent = { $percent } %
log-unwritten = Le journal { $path } n’a pas pu être écrit : { $cause }
replay-disagrees = le résultat n’est pas celui que Beatcrawl { $version } a enregistré (salle { $room }, réussis { $hits }, ratés { $misses }, dégâts { $damage }, score { $score })

## Fitting's tasks

task-reaction = Attrape la lumière
    .instruction = Attends la lumière et le son. Puis appuie.
task-repeat = Encore et encore
    .instruction = Appuie encore et encore, aussi vite que tu peux sans forcer.
task-slow-steps = À pas lents
    .instruction = Les notes montent et le gros point va vers l’anneau. Appuie quand il y arrive.
task-own-pace = À ta vitesse
    .instruction = Maintenant, à ta vitesse. Appuie chaque fois que le gros point arrive dans l’anneau.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = Tu réagis en { $time }.
measured-lateness =
    { $side ->
        [before] Tu appuies { $time } avant le pas.
        [after] Tu appuies { $time } après le pas.
       *[on] Tu appuies pile sur le pas.
    }
measured-spread = Le moment de tes appuis varie d’environ { $time }.
measured-press = Un appui dure { $time }.
measured-repeat = Tu peux appuyer à nouveau après { $time }.
measured-quickest = Tes appuis les plus rapides étaient espacés de { $time }.
measured-bounce = Ton contacteur a des rebonds.
measured-brush = Certains contacts sont trop légers pour être des appuis.
measured-tremor = Un appui est parfois suivi d’autres appuis.
measured-no-timing = Trop peu d’appuis ont suivi les pas pour mesurer ta précision.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Tu appuies environ { $time } avant le pas. Le jeu peut en tenir compte.
        [after] Tu appuies environ { $time } après le pas. Le jeu peut en tenir compte.
       *[on] Tu appuies à peu près pile sur le pas. Le jeu peut en tenir compte.
    }
suggested-pace = Ces pas étaient très rapides. Des pas plus lents pourraient t’aider.
suggested-room =
    Ratés : { $misses } sur { $presses ->
        [one] { $presses } appui
       *[other] { $presses } appuis
    }. Le jeu peut te laisser plus de marge.

## The page

report-heading = Rapport Beatcrawl
report-title =
    { $count ->
        [0] Rapport Beatcrawl : aucune partie pour l’instant
       *[other] Rapport Beatcrawl : { $names }
    }
report-empty = Jouez un niveau avec « Garder les enregistrements » activé, puis refaites le rapport.
report-left-out = La partie du niveau { $level } ({ $date }) est écartée : { $cause }
report-footer = Produit par Beatcrawl { $version }. Les durées sont celles que le jeu a mesurées : elles incluent toute latence du contacteur ou du casque qui ne lui a pas été signalée. Un appui qui sort d’un graphique est dessiné sur son bord. Ceci est un relevé de jeu, et non un test clinique.
report-unnamed = Profil sans nom
report-logs = Journaux d’appuis
    .aside = Un journal ne contient ni le décalage ni les relâchements. Le retard est ici ce qui restait après déduction du décalage de la personne, et les journaux sont supposés venir d’une seule personne, en jeu chronométré.
    .note = journal : ajouter le décalage utilisé en jeu à lateness_ms et à offset_ms ; garder min_step_ms s’il est plus long
report-counts =
    { $sessions ->
        [one] { $sessions } session
       *[other] { $sessions } sessions
    } · { $runs ->
        [one] { $runs } partie
       *[other] { $runs } parties
    } · { $closings ->
        [one] { $closings } contact détecté
       *[other] { $closings } contacts détectés
    }
report-sections = Sections pour { $name }
report-section-short = En bref
report-section-figures = Sa façon d’appuyer
report-section-notes = Notes
report-section-fittings = Ce que chaque ajustement a mesuré
report-section-slips = Quand le son a sauté
report-section-proposal = Réglages proposés
report-section-errors = Erreur de synchronisation
report-section-change = Évolution entre les sessions
report-section-drift = Dérive au cours d’une session
report-section-ignored = Appuis ignorés
report-section-rooms = Salles qui ont causé des dégâts
report-section-runs = Parties et conditions d’enregistrement

## Figures and dates

report-signed =
    { $sign ->
        [-1] −{ $size }
        [1] +{ $size }
       *[0] { $size }
    }
report-ms = { $ms } ms
report-seconds = { NUMBER($seconds, minimumFractionDigits: 2) } s
report-run-time = { NUMBER($seconds, minimumFractionDigits: 3) } s
report-rough = { $seconds } s
report-range = { $from } à { $to }
report-unknown = inconnu
report-date-day =
    { $day ->
        [1] 1er
       *[any] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
report-date-short =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] Les heures sont locales, dans le fuseau horaire du navigateur qui a produit ce rapport : { $zone }.
       *[system] Les heures sont locales, dans le fuseau horaire de l’ordinateur qui a produit ce rapport : { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Les heures sont locales, d’après l’horloge du navigateur qui a produit ce rapport : UTC{ $offset } le dernier jour.
           *[system] Les heures sont locales, d’après l’horloge de l’ordinateur qui a produit ce rapport : UTC{ $offset } le dernier jour.
        }

## The headings of columns and tiles

report-column-closings = Contacts
report-column-damage = Dégâts
report-column-default = Par défaut
report-column-drift = Dérive
report-column-effect = Effet
report-column-ended = Fin
report-column-error = Erreur
report-column-excused = Ratés non comptés
report-column-habits = Autres observations
report-column-hits = Réussis
report-column-holds = Contenu
report-column-last-played = Dernière partie
report-column-lateness = Retard
report-column-meaning = Ce qui s’est passé
report-column-median = Retard médian
report-column-misses = Ratés
report-column-moments = Minutes et secondes depuis le début de la partie
report-column-platform = Plateforme
report-column-played = Temps de jeu
report-column-press = Durée d’appui
report-column-presses = Appuis
report-column-proposed = Proposé
report-column-reaction = Réaction
report-column-reason = Raison
report-column-repeat = Répétition la plus rapide
report-column-result = Résultat
report-column-room = Salle
report-column-run = Partie
report-column-runs = Parties
report-column-score = Score
report-column-session = Session
report-column-setting = Réglage
report-column-settings = Réglages
report-column-spread = Dispersion
report-column-stamping = Horodatage des appuis
report-column-time = Temps
report-column-timed = Appuis chronométrés
report-column-verdict = Verdict
report-column-version = Version du jeu
report-column-when = Quand
report-column-why = Pourquoi
report-column-window = Marge

## In short

report-point-played =
    A joué { $runs ->
        [one] { $runs } partie
       *[other] { $runs } parties
    } { $minutes ->
        [0] en moins d’une minute
        [one] en une minute environ
       *[other] en { $minutes } minutes environ
    }, et en a terminé { $finished }.
report-point-reaction = Lors de l’ajustement du { $date }, a mis environ { $time } à répondre à un signal.
report-point-repeat = Peut appuyer à nouveau après environ { $time }.
report-point-timing =
    .late = Dans les niveaux, appuie en général environ { $time } après le temps, à { $spread } près.
    .on = Dans les niveaux, appuie en général sur le temps, à { $spread } près.
    .early = Dans les niveaux, appuie en général environ { $time } avant le temps, à { $spread } près.
report-point-hits =
    Sur { $timed ->
        [one] { $timed } appui chronométré
       *[other] { $timed } appuis chronométrés
    }, le taux de réussite est de { $share }. Cela dépend des niveaux et des réglages, qui laissaient en général { $reach } de part et d’autre.
    .of-logs =
        Sur { $timed ->
            [one] { $timed } appui chronométré
           *[other] { $timed } appuis chronométrés
        }, le taux de réussite est de { $share }. Cela dépend des niveaux et des réglages.
report-point-settings =
    { $changes ->
        [0] Les dernières parties ne suggèrent aucun changement de réglage.
        [one] Les dernières parties suggèrent de changer un réglage : voir « Réglages proposés ».
       *[other] Les dernières parties suggèrent de changer { $changes } réglages : voir « Réglages proposés ».
    }
report-point-sound =
    Le son de l’appareil a sauté dans { $runs ->
        [one] { $runs } partie
       *[other] { $runs } parties
    }. Aucun raté survenu juste après n’a été compté.

## How they press

report-tile-reaction = Entre un signal imprévisible et l’appui.
report-tile-repeat = D’un appui au suivant, avec la consigne d’aller vite.
report-tile-lateness = Le délai médian entre le pas et l’appui. Une valeur négative indique une avance.
report-tile-spread = La variabilité de ce délai. Plus elle est faible, plus l’appui est régulier.
report-tile-press = La durée de maintien du contacteur.
report-source =
    .fitting = Ajustement, { $date }
    .play = Dans les niveaux
report-unmeasured = Non mesuré
    .why = Seul l’ajustement mesure la réaction et la répétition la plus rapide. Le retard et la dispersion demandent { $fewest } appuis chronométrés, et le jeu sans chrono n’en fournit aucun.
report-outpaced =
    Dans { $runs ->
        [one] { $runs } partie
       *[other] { $runs } parties
    }, les appuis sont tombés n’importe où entre les pas, et ne donnent donc ni retard ni dispersion. L’ajustement les mesure sur des pas plus lents.
    .note = les appuis sont tombés n’importe où entre les pas, et ne donnent donc ni retard ni dispersion
report-notes =
    .name = Nom et prénom de la personne
    .by = Rédigé par
    .date = Date
    .aside = Ce que vous saisissez ici est imprimé, mais n’est pas conservé dans ce fichier. Pour le conserver, imprimez en PDF.

## Fittings

report-fittings = Ajustements, du plus ancien au plus récent
    .what = L’ajustement a ses propres exercices : ces chiffres ne dépendent donc d’aucun niveau.
report-habit =
    .bounce = Rebonds du contacteur, jusqu’à { $time }.
    .brush = Effleurements, jusqu’à { $time }.
    .tremor = Seconds appuis involontaires, dans un délai de { $time }.

## Slips of the sound

report-slips = Parties avec un appui juste après une saute de son
    .none = Aucun appui n’est venu juste après une saute de son.
    .what = Un appareil surchargé peut couper ou retarder le son, ce qui déplace la pulsation. La faute en revient à l’appareil : un raté dans les deux secondes qui suivent n’est donc pas compté. Une saute qui n’est suivie d’aucun appui n’est pas enregistrée.
    .moments =
        { $more ->
            [0] { $first }
            [one] { $first } et { $more } autre
           *[other] { $first } et { $more } autres
        }

## Proposed settings

report-proposal = Changements proposés par l’ajustement
    .none =
        D’après les { $timed } appuis chronométrés { $runs ->
            [one] de la dernière partie
           *[other] des { $runs } dernières parties
        }, l’ajustement ne changerait rien.
    .some =
        D’après les { $timed } appuis chronométrés { $runs ->
            [one] de la dernière partie
           *[other] des { $runs } dernières parties
        }, l’ajustement ferait ces changements. Il vise au moins 95 % d’appuis réussis.
    .shift = { $time } par rapport à celui utilisé en jeu
    .at-least = au moins { $time }
    .aside = L’ajustement, dans le menu du jeu, évalue la personne avec ses propres exercices, et il est plus fiable. En jeu, un appui en retard de plus d’un demi-pas passe pour un appui en avance, et rien ne teste la rapidité avec laquelle la personne peut appuyer.

## Plots

report-errors = Appuis selon l’erreur de synchronisation
    .what = L’écart entre chaque appui et son pas, après déduction du décalage de la personne.
    .window = La marge était en général de { $reach } de chaque côté.
    .misses =
        { $all ->
            [0] Aucun appui raté.
           *[other] Ratés : { $early } en avance, { $late } en retard.
        }
    .early = en avance
    .axis = erreur de synchronisation, ms
    .late = en retard
    .below = moins de { $time }
    .above = { $time } et plus
    .description =
        Histogramme de l’erreur de synchronisation de { $presses ->
            [one] { $presses } appui
           *[other] { $presses } appuis
        }. La moitié des valeurs se situe entre { $low } et { $high }.
    .table = Tableau de l’erreur de synchronisation
report-change = De la session { $first } à la session { $last }, le retard est passé de { $old_lateness } à { $new_lateness }, la dispersion de { $old_spread } à { $new_spread }, et les appuis réussis de { $old_hits } à { $new_hits }. Les niveaux et les réglages peuvent varier d’une session à l’autre.
    .none = Il faut pour cela deux sessions de jeu chronométré, à au moins une heure d’intervalle.
    .description = Retard et dispersion à chaque session. Les chiffres sont dans le tableau suivant.
    .table = Sessions
report-drift = Retard au cours de la session { $session }
    .what = Des appuis de plus en plus tardifs peuvent être un signe de fatigue.
    .latest = Voici les { $shown } dernières sessions, de la plus récente à la plus ancienne.
    .session = Session { $session } : { $label }
    .unknown = Il y a trop peu d’appuis pour montrer une dérive.
    .earlier = Le dernier tiers des appuis est venu { $time } plus tôt que le premier.
    .later = Le dernier tiers des appuis est venu { $time } plus tard que le premier.
    .axis = Temps de jeu, en minutes et secondes
    .description = Retard au cours de la session { $session }, appui par appui. { $finding }
    .table = Tableau de la session { $session }
report-lateness-axis = Retard, ms
report-key-hit = Réussis
report-key-miss = Ratés
report-key-zero = Le pas
report-key-window = La marge habituelle
report-key-dot = Réussi
report-key-cross = Raté
report-key-trend = Médiane
report-key-run = Une partie sur deux
report-key-lateness = Retard
report-key-range = Une dispersion de chaque côté

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Contacts ignorés, par raison
    .none = Aucun contact n’a été filtré ni ignoré.
    .some =
        Sur { $all ->
            [one] { $all } contact
           *[other] { $all } contacts
        }, le jeu en a ignoré { $ignored }. Un appui ignoré ne coûte rien à la personne.
report-no-reason = aucune raison indiquée
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = Le contact a rebondi au cours d’un même appui.
report-reason-too-short = { filtered-too-short }
    .meaning = Il a cessé avant la fin du temps d’acceptation.
report-reason-cool-down = { filtered-cool-down }
    .meaning = Il est survenu pendant le délai qui suit l’appui précédent.
report-reason-paused = { filtered-paused }
    .meaning = Le jeu s’est mis en pause avant qu’il ne devienne un appui.
report-reason-counting-in = décompte
    .meaning = Il est survenu pendant un décompte.
report-reason-step-already-used = un seul appui par pas
    .meaning = Un appui précédent avait déjà réussi ce pas.
report-reason-stunned = tournis
    .meaning = Le personnage était étourdi après un rebond sur un bouclier.
report-reason-answer-already-missed = réponse déjà ratée
    .meaning = C’était un pas correct de la réponse à un appel, mais un pas précédent avait été manqué.
report-reason-being-carried = personnage porté
    .meaning = Une aide portait le personnage.
report-reason-the-sound-slipped = le son a sauté
    .meaning = Il aurait été raté, mais le son venait de sauter.
report-reason-level-over = niveau terminé
    .meaning = Le niveau était terminé.
report-reason-too-soon-for-the-ball = trop tôt pour la balle
    .meaning = Dans une chambre forte, il est survenu avant la marge de la balle.
report-reason-too-late-for-the-ball = trop tard pour la balle
    .meaning = Dans une chambre forte, il est survenu après la perte de la balle.
report-reason-no-ball-to-hit = aucune balle à renvoyer
    .meaning = Dans une chambre forte, aucune balle n’était près de la raquette.
report-reason-no-relic-lit = aucune relique allumée
    .meaning = À un autel, il est survenu avant que la première relique ne s’allume.

## Rooms that hurt

report-rooms = Salles avec des dégâts ou des ratés
    .worst = Les { $shown } salles les plus difficiles sur { $all }
    .none = Aucune salle n’a causé de dégât ni de raté.
    .unknown = Ces journaux n’indiquent pas où chaque appui a eu lieu.
    .causes = Les dégâts viennent d’un bouclier levé ou d’un piège. Un raté est attribué à la salle où la personne essayait d’entrer.
    .of-logs = Un journal montre les rebonds sur les boucliers, mais pas les dégâts des pièges.
    .room = { $title }, salle{ "\u00A0" }{ $room }
report-holds-enemy = ennemi « { $name } »
report-holds-caller = ennemi « { $name } », dont il faut rejouer l’appel
report-holds-in-dark = { $what }, dans le noir
report-holds-in-hush = { $what }, sans musique
report-holds-trap = piège
report-holds-gem = gemme
report-holds-spring = tremplin
report-holds-sign = panneau
report-holds-vault = chambre forte
report-holds-gate = portail
report-holds-shrine = autel
report-holds-exit = sortie
report-holds-nothing = rien

## Runs and their presses

report-runs = Parties, de la plus ancienne à la plus récente
report-numbered-run = { $run }. { $title }
report-of-run = Partie { $run } : { $text }
report-result =
    .finished =
        { $stars ->
            [one] { $stars } étoile
           *[other] { $stars } étoiles
        } sur 3
    .unfinished = inachevée
    .endless-over = salle { $room } atteinte
    .endless-left = arrêt dans la salle { $room }
report-setting = { $label } : { $value }.
report-settings = Les réglages, et chacun de leurs changements
    .when =
        { $leg ->
            [0] À partir de la partie { $run }
           *[other] Pendant la partie { $run }
        }
report-equipment = Matériel
report-latest-presses = Chaque appui des dernières parties
report-presses = Chaque appui
    .aside = Pour les obtenir tous en CSV, ajoutez --presses à la commande report.
    .all = Les appuis de la partie { $run }
    .first = Les { $shown } premiers appuis sur { $all } de la partie { $run }
report-verdict-hop = saut
report-verdict-strike = frappe
report-verdict-bounce = rebond
report-verdict-early = en avance
report-verdict-late = en retard
report-verdict-return = renvoi
report-verdict-ignored = ignoré
report-why =
    .untimed = sans chrono
    .shielded = dans la marge, mais le bouclier était levé
    .inside = dans la marge
    .outside = hors de la marge

## The browser's start page

page-name = Beatcrawl
page-description = Un donjon rythmique à un seul bouton, pour jouer avec un seul contacteur.
page-title-of-link = { $options } – { page-name }
page-loading = Chargement…
page-starting = Démarrage…
page-start = Appuie sur ton contacteur pour commencer
page-start-with-screen-reader = Commencer avec mon lecteur d’écran
page-screen-reader-hint = Pour entendre le jeu avec ton lecteur d’écran, passe au bouton suivant.
page-open = Ouvrir un morceau, un niveau ou un profil…
page-authors = Créer des niveaux…
page-workshop = Ouvrir l’atelier
page-keys = N’importe quelle touche sert de contacteur, même Tab. Maj+Tab sort du jeu.
page-ready-to-open = Tout est prêt pour ouvrir { $files }.
page-downloading = { $file } est en cours de téléchargement, et s’ouvrira dès son arrivée.

## What keeps the game from running in a browser

page-try-again = Appuie sur ton contacteur pour réessayer
page-needs-javascript = Le jeu a besoin de JavaScript, qui est désactivé dans ce navigateur.
page-needs-newer-browser = Ce navigateur est trop ancien pour le jeu. Mets-le à jour, ou essaies-en un autre.
page-needs-https = Le jeu a besoin d’une adresse qui commence par https, sinon les navigateurs le privent de son.
page-needs-webgl = Le jeu a besoin de WebGL2, qui est absent ou désactivé dans ce navigateur. Active l’accélération graphique dans ses réglages, ou essaie un autre navigateur.
page-not-downloaded = Le jeu n’a pas pu être téléchargé. Vérifie le réseau.
page-not-loaded = Le jeu n’a pas pu être chargé. Si cela se reproduit, essaie un autre navigateur. Celui-ci indique : { $cause }
page-stopped = Le jeu s’est arrêté. Les niveaux terminés et les réglages sont enregistrés.

## Files that the page cannot open

page-file-too-large = Impossible d’ouvrir { $file } : il dépasse { $mib } Mio. Prends un morceau plus court, ou enregistre-le en MP3 ou en Ogg.
page-file-one-too-many = { $file } n’a pas été ouvert : avec les autres fichiers, il dépasse { $mib } Mio. Ouvre-le à part.
page-file-unreadable = Impossible de lire { $file }. Si c’est un dossier, ouvre les fichiers qu’il contient. Sinon, copie-le sur cet appareil et ouvre la copie.
page-link-elsewhere = Impossible d’ouvrir { $file } : un niveau doit être sur le même site que le jeu. Télécharge-le, puis dépose-le sur le jeu.
page-link-refused = Impossible d’ouvrir { $file } : le site a répondu par l’erreur { $status }. Vérifie le lien, ou demandes-en un nouveau.
page-link-unreachable = { $file } n’a pas pu être téléchargé. Vérifie le réseau et recharge la page. Si tu l’as déjà ouvert, il est dans « Tes niveaux ».
page-feed-unreachable = Cette page ne peut pas récupérer { $address }. Télécharge le flux, puis ouvre son fichier.

## The browser's storage

page-storage-full = Le stockage de ce navigateur est plein : tes derniers enregistrements et niveaux ne sont pas encore sauvegardés. Supprime des enregistrements ou des niveaux, ou libère de la place sur cet appareil. Le jeu continue d’essayer.
page-storage-refused = Ce navigateur empêche le jeu de sauvegarder les enregistrements et les niveaux. Autorise ce site à stocker des données, ou quitte la navigation privée. Le jeu continue d’essayer.

## Long lists

list-range = De « { $first } » à « { $last } »
list-half-done = à moitié fait
levels-count =
    { $count ->
        [one] { $count } élément
       *[other] { $count } éléments
    }
levels-challenges = Défis
    .hint = « Sans fin », le dernier boss et le niveau classique.

## Two switches

value-two_switch = deux contacteurs
scan-two-switches = Un contacteur avance. L’autre choisit.
teaching = Définir deux contacteurs
    .hint = Pour jouer à deux, ou pour les menus à deux contacteurs, si les tiens ne sont pas ceux qu’on utilise d’habitude.
    .first = Appuie sur le premier contacteur. Dans les menus, il sert à avancer.
    .second = Maintenant, appuie sur le second contacteur. Dans les menus, il sert à choisir.
    .same = Ça, c’est le premier contacteur. Appuie sur l’autre.
    .lapse = Tes contacteurs restent comme avant.
teaching-menus = Utiliser mes deux contacteurs
    .hint = Appuie sur celui qui doit avancer, puis sur celui qui doit choisir.
teaching-question = Est-ce qu’ils marchent ?
    .text = Avance avec le premier contacteur, et choisis avec le second.
    .no = Annuler
    .yes = Les garder

## Hiding items

hiding = Choisir ce qui s’affiche
    .hint = Pour les aidants : ne laissez que les éléments dont cette personne a besoin.
    .text = Le premier menu permet toujours de tout retrouver.
    .title = Le premier menu
    .shown = affiché
    .hidden = masqué
hiding-all = Tout masquer
    .done = Tout est masqué. Choisissez maintenant ce qu’il faut afficher.
hiding-none = Tout afficher
    .done = Tout est affiché.
title-helpers = Pour les aidants
title-helpers-question = Ouvrir le menu complet ?
    .text = Il contient les éléments masqués.
    .no = Non
    .yes = Oui

## Faces

profiles-face = Changer mon image

## A zone's name, and what it teaches

words-the-cellar-d27f16 = La Cave
words-the-cellar-c4bdcd = Saute en rythme, frappe quand le bouclier est baissé.

## A zone's name, and what it teaches

words-the-grotto-d29efc = La Grotte
words-the-grotto-06d345 = Gemmes et tremplins récompensent la patience.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = La Forge
words-the-forge-3019b7 = Des pièges partout. Prépare ta traversée.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = Le Beffroi
words-the-belfry-d01951 = Les chaînes sont des phrases musicales. Joue-les jusqu’au bout.

## A zone's name, and what it teaches

words-the-throne-f18241 = Le Trône
words-the-throne-973380 = Tout à la fois, sur un tempo qui change.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = La Cave de nuit
words-the-cellar-by-night-dccdb1 = Avance entre les temps, avec du swing.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = La Grotte de nuit
words-the-grotto-by-night-64adf8 = Trois pas par temps, et les lumières s’éteignent.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = La Forge de nuit
words-the-forge-by-night-80fd01 = Des pas rapides, et des silences à compter.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = Le Beffroi de nuit
words-the-belfry-by-night-0a795c = Des motifs qui titubent, se retournent et glissent.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = Le Trône de nuit
words-the-throne-by-night-04dc65 = Les rythmes les plus durs de tous.

## The level Setting Out

words-setting-out-9263cb = En route
words-setting-out-6d0960 = Trouve le rythme. Ici, rien ne peut te faire mal.
words-setting-out-1523b7 = Attrape les gemmes ! Appuie quand le gros point est dans l’anneau.
words-setting-out-ff77e3 = Les gluants sont tout mous. Saute dessus !
words-setting-out-08974d = Frappe le flan quatre fois.
words-setting-out-8abc5a = Certaines gemmes vont et viennent. Attends qu’elles brillent.

## The level Shields Up

words-shields-up-1f96a9 = Levée de boucliers
words-shields-up-0e7f8b = Le monstre jaune se protège un pas sur quatre. Trois sauts, un temps vide.
words-shields-up-896b40 = Appuie quand le bouclier est baissé. Tu as le droit d’attendre.

## The level On the One

words-on-the-one-3d2221 = À la une
words-on-the-one-dd2ae4 = Le monstre violet ne s’ouvre qu’au premier pas sur quatre. Approche, attends, frappe.
words-on-the-one-17d2ce = Ce monstre est long à s’ouvrir. Attends, attends, attends, vas-y !

## The level Left, Right

words-left--right-1176b0 = Gauche, droite
words-left--right-194c31 = Les soldats s’ouvrent sur un et trois, les chauves-souris sur deux et quatre. Change de pied.
words-left--right-dcb7e4 = Ces monstres font ouvert, fermé, ouvert, fermé.

## The level Knock, Knock

words-knock--knock-f0cafc = Toc, toc
words-knock--knock-bd9a81 = Écoute les coups, puis refais les mêmes.
words-knock--knock-eb0e60 = Il toque, puis il écoute. Toque comme lui.

## The level The Cellarer

words-the-cellarer-972f12 = Le Caviste
words-the-cellarer-5f7ea8 = Il connaît toutes les parades de la cave, et en change chaque fois que tu frappes.
words-the-cellarer-39d324 = Certains monstres changent quand tu les frappes.

## The level Glimmer

words-glimmer-4d60af = Tout ce qui brille
words-glimmer-1fedc3 = Chaque gemme a son moment. La plupart valent la peine d’attendre.
words-glimmer-b474e1 = Les gemmes donnent des points. Attends qu’elles brillent.
words-glimmer-03d96c = Si tu frappes le bouclier d’un fantôme, tu as le tournis.

## The level Leapfrog

words-leapfrog-a2ba83 = Saute-mouton
words-leapfrog-9b61d4 = Les tremplins te lancent par-dessus les ennuis, et parfois par-dessus les trésors.
words-leapfrog-284cdb = Saute sur un tremplin quand il est prêt, et envole-toi !
words-leapfrog-81f8ee = Un tremplin peut aussi te faire voler par-dessus des gemmes.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = La Valse des amanites
words-toadstool-waltz-6651fb = Trois temps par mesure. Frappe sur un, et tourne sur deux et trois.
words-toadstool-waltz-2063b1 = Compte un, deux, trois.

## The level Crab Walk

words-crab-walk-9f5300 = En crabe
words-crab-walk-9487bb = Long, long, court. Les crabes comptent trois, trois, deux.
words-crab-walk-d4668b = Les crabes s’ouvrent ainsi : long, long, court.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Dame Nacre
words-mother-of-pearl-585743 = La reine du bassin garde ses perles par trois et par deux.

## The level Hot Plates

words-hot-plates-7f8e52 = Chaud devant
words-hot-plates-e3ca3d = Le sol mord. Traverse tant qu’il est froid, et ne traîne pas.
words-hot-plates-f91f20 = Les pièges peuvent faire mal. Ne t’arrête pas dessus !

## The level Conveyor

words-conveyor-55c50b = Tapis roulant
words-conveyor-191785 = Un coin frais avance sur le tapis. Monte avec lui, et ne t’arrête pas.
words-conveyor-319c0e = Attends le bon moment. Puis ne t’arrête plus !

## The level Run-Up

words-run-up-5d5efb = Prise d’élan
words-run-up-56a18d = Aucun endroit sûr pour attendre près de ces gardes. Prépare ta traversée avant de partir.
words-run-up-3e61ba = Arrive sur le monstre juste quand il s’ouvre.

## The level Five Against Four

words-five-against-four-3ac575 = Cinq contre quatre
words-five-against-four-420879 = Les rouages tournent par cinq, alors leurs ouvertures se décalent dans la mesure.
words-five-against-four-98549b = Devant une roue, compte jusqu’à cinq. Fermée, elle te repousse.

## The level The Smith

words-the-smith-406890 = Le Forgeron
words-the-smith-02ccaa = Marteau, marteau, repos. Ses frappeurs se battent par-dessus les braises, et lui te repousse.

## The level Three Strokes

words-three-strokes-51265c = Les Trois Coups
words-three-strokes-c246b6 = Une cloche se sonne jusqu’au bout. Manque un coup, et elle recommence.
words-three-strokes-b6ae16 = Frappe la cloche chaque fois qu’elle s’ouvre, sinon elle recommence.

## The level Moonlight

words-moonlight-41f756 = Au clair de la lune
words-moonlight-c8c587 = Six temps, en deux fois trois, puis en trois fois deux. La lune joue les deux.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Sonnez les matines
words-ringing-the-changes-6d83ff = Chaque sonneur a son motif. Écoute-le jusqu’au bout, puis rejoue-le.

## The level Seven Stars

words-seven-stars-8d0b59 = Sept étoiles
words-seven-stars-df7037 = Les groupes de sept et de neuf se décalent dans la mesure. Suis l’ennemi, pas le tambour.
words-seven-stars-a74c03 = Les étoiles comptent deux, deux, trois.

## The level The Great Bell

words-the-great-bell-c30c51 = La Grosse Cloche
words-the-great-bell-572f4a = Elle sonne les quarts, puis elle sonne l’heure. Ne manque aucun coup.

## The level Quick March

words-quick-march-a3cb68 = Au pas de charge
words-quick-march-2f83fb = Le tambour de la garde accélère toutes les huit mesures.
words-quick-march-847aa1 = La musique accélère. Suis-la !

## The level Stop Time

words-stop-time-ffc368 = Temps mort
words-stop-time-8eca05 = Les crânes s’ouvrent deux fois, puis retiennent leur souffle. L’orchestre aussi.
words-stop-time-76b5ad = Les crânes restent fermés longtemps. Attends-les.

## The level The Treasury

words-the-treasury-260bda = La Salle du trésor
words-the-treasury-721927 = Chaque tremplin saute un magot, et chaque magot a son garde. Choisis.

## The level The Long Stair

words-the-long-stair-cf2072 = Le Grand Escalier
words-the-long-stair-8d0216 = Une tour à chaque palier. Chaque frappe divise l’attente par deux, et la montée s’accélère.
words-the-long-stair-bda696 = Chaque fois que tu frappes une tour, elle s’ouvre plus souvent.

## The level The Usurper

words-the-usurper-6a2c6c = L’Usurpateur
words-the-usurper-1b055e = Derrière les vieux rois trône celui qui a volé un motif dans chaque lieu.
words-the-usurper-c30352 = Frappe un roi cinq fois. Ne rate aucun tour !

## The level Tiptoe

words-tiptoe-03ac37 = À pas de loup
words-tiptoe-e819e2 = Avance entre les temps, et ne réveille personne.

## The level Soft Shoe

words-soft-shoe-263c7e = Claquettes en chaussons
words-soft-shoe-c4b94d = Un pas chaloupé : long, court, long, court.

## The level The Bandleader

words-the-bandleader-e7fe7f = Le Chef d’orchestre
words-the-bandleader-ef0979 = Le charleston : un coup sur le temps, et un autre en avance.

## The level Three Drips

words-three-drips-5b12d7 = Plic, plac, ploc
words-three-drips-1858c0 = Des triolets : trois pas égaux par temps.

## The level Echo Pool

words-echo-pool-0c34eb = La Mare aux échos
words-echo-pool-e726e0 = Chaque appel grandit d’une note. Renvoie-le en entier.

## The level The Two Tides

words-the-two-tides-be13c1 = Les Deux Marées
words-the-two-tides-a1b730 = Trois contre deux. Joue l’un, puis l’autre, puis les deux.

## The level Iron Horse

words-iron-horse-1bd2f7 = Le Cheval de fer
words-iron-horse-5313cc = Un galop : deux pas rapides filent vers chaque temps.

## The level Cold Furnace

words-cold-furnace-0059c0 = Le Fourneau éteint
words-cold-furnace-2524df = Il manque le premier temps. Garde-le dans ta tête.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = Le Marteau-pilon
words-the-trip-hammer-4c7ee6 = Quatre coups en l’espace de trois temps.

## The level The Limping Clock

words-the-limping-clock-f72f86 = L’Horloge qui cloche
words-the-limping-clock-2121af = Cinq temps par mesure : long, long, court, court.

## The level Looking Glass

words-looking-glass-8890ea = Miroir, miroir
words-looking-glass-04ec55 = Joue chaque motif à l’endroit, puis à l’envers.

## The level The Clockmaker

words-the-clockmaker-f8d028 = L’Horloger
words-the-clockmaker-3905a8 = Un seul motif, qui arrive un pas plus tard à chaque fois.

## The level Masquerade

words-masquerade-172379 = Bal masqué
words-masquerade-f95617 = Un motif de cloche : sept coups sur douze pas.

## The level Third Time

words-third-time-bf259d = Jamais deux sans trois
words-third-time-243215 = Joue-le trois fois, et retombe sur le premier temps.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = La Reine sans sommeil
words-the-sleepless-queen-990b3e = Sa berceuse double de vitesse, puis double encore.

## The level Classic

words-classic-bf65e2 = Classique
words-classic-36802e = Le couloir de To the Beat : neuf ennemis, et rien d’autre sur ta route.

## The level Warm-up

words-warm-up-73dfa2 = Échauffement
words-warm-up-10fea2 = Gagne ta première étoile.
words-warm-up-e234b0 = Appuie pour sauter sur les gluants !

## Kinds of enemy, as the report names them

words-enemy-82ff89 = chef d’orchestre
words-enemy-011086 = chauve-souris
words-enemy-a4d24a = scarabée
words-enemy-f25ae9 = cloche
words-enemy-2f16cf = bleu
words-enemy-9a5bd0 = boss
words-enemy-59368d = caviste
words-enemy-1663d4 = charleston
words-enemy-e944d1 = carillon
words-enemy-a70a60 = palourde
words-enemy-95deb1 = horloger
words-enemy-cdfc0d = rouage
words-enemy-a4e0b0 = comète
words-enemy-dc27f1 = tonnelier
words-enemy-513aa2 = crabe
words-enemy-0df6ca = grillon
words-enemy-54eed4 = écho
words-enemy-788329 = braise
words-enemy-5e7688 = luciole
words-enemy-7bd1fd = fantôme
words-enemy-db6552 = grosse cloche
words-enemy-7e0a0a = habanera
words-enemy-4c4b78 = marteau
words-enemy-00e66e = clochette
words-enemy-0b1343 = heure
words-enemy-489ac9 = bouffon
words-enemy-64a7e8 = roi
words-enemy-148ec9 = soldat
words-enemy-979b6d = imitateur
words-enemy-4cb431 = lune
words-enemy-5547cc = papillon de nuit
words-enemy-0147e9 = dame Nacre
words-enemy-ad8588 = triton
words-enemy-387029 = hibou
words-enemy-a241d3 = perroquet
words-enemy-bf563f = spectre
words-enemy-f1e2d5 = marmiton
words-enemy-8e3ccc = flan
words-enemy-64cc40 = vesse-de-loup
words-enemy-5d4b23 = violet
words-enemy-35c20f = quart d’heure
words-enemy-70ba9e = reine
words-enemy-95bd1c = crâne
words-enemy-4ee63f = forgeron
words-enemy-34cbb9 = araignée
words-enemy-53263f = étoile
words-enemy-73dbba = frappeur
words-enemy-a6fbdd = marée
words-enemy-7f1fd2 = crapaud
words-enemy-bc79de = amanite
words-enemy-7e9cf7 = tour
words-enemy-dff897 = cloche aiguë
words-enemy-acb443 = tsoin-tsoin
words-enemy-f5099b = usurpateur
words-enemy-80631f = feu follet
words-enemy-dfeab6 = jaune

### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = es
language-name = Español
language-direction = ltr
list-comma = { ", " }
languages-auto = Como en este dispositivo
voice-lacks-own = Este dispositivo no tiene voz en español, así que el juego no puede hablar. Puedes añadir una voz en los ajustes del dispositivo.
voice-lacks-other = Algunas palabras no se leen en voz alta: este dispositivo no tiene voz para su idioma.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Volver
ok = Aceptar
cancel = Cancelar
wait = Espera un momento
read-on = Seguir leyendo
    .press = Pulsa para seguir leyendo
scan-step = Pulsa para avanzar. Espera para elegir.
scan-resting = En reposo. Pulsa para seguir.
stars =
    { $all ->
        [one] { $won } de { $all } estrella
       *[other] { $won } de { $all } estrellas
    }
medal-par = Pasos justos
medal-gems = Todas las gemas
medal-perfect = Todo perfecto
medal-unguided = Sin guía
spoken-medal = Medalla: { $medal }
spoken-figure = { $name }: { $value }

## The title and quitting

title = Beatcrawl
title-play = Jugar
quit = Salir del juego
quit-question = ¿Salir del juego?
    .text =
        { $unsaved ->
            [0] { "" }
           *[other] Parte de lo que hiciste aún no está guardado. El juego lo intentará una vez más.
        }
    .no = Quedarme
    .yes = Salir

## Choosing a level

levels = Niveles
levels-night = Noche
    .hint = Niveles más difíciles, cada uno con su propio ritmo.
levels-reading = Buscando tus niveles
levels-own = Tus niveles
    .about = Los niveles que hay en { $place } y los que arrastres a la ventana.
    .readme = Los niveles (.ron) y paquetes (.zip) de esta carpeta aparecen en Tus niveles.
levels-endless = Sin fin
    .hint = Tres corazones, reliquias para elegir, y cada vez más difícil.
levels-best = récord { $score }
levels-broken = dañado
level-refused = No se puede abrir este nivel. Para quien lo creó: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Quitar un nivel
levels-remove-question = ¿Quitar { $name }?
    .text =
        { $browser ->
            [0] Conservas tus estrellas, y su archivo se aparta, no se destruye.
           *[other] Conservas tus estrellas. Para recuperarlo, abre otra vez su archivo o su enlace.
        }
    .no = Conservarlo
    .yes = Quitarlo
set-kept = La serie { $name } ya está en Tus niveles.

## Making a level by playing

make = Crear un nivel
    .hint = Pulsa con la música y tu ritmo se convierte en enemigos.
    .text = Elige la música.
make-how = Pulsa con el ritmo que quieras y deja algunos silencios. Cuando termines, deja de pulsar.
make-done = ¿Es este tu nivel?
    .text =
        { $count ->
            [one] Tu pulsación será { $count } enemigo.
           *[other] Tus pulsaciones serán { $count } enemigos.
        }
    .yes = Sí, guardarlo
make-nothing = Ninguna pulsación fue al ritmo
    .text = Cada pulsación al ritmo se convierte en un enemigo. Pulsa cuando el indicador llegue a su meta, a tiempo con la música.
make-naming = Elige su nombre
make-name-blue = El meneo del slime
make-name-bat = El mambo del murciélago
make-name-ghost = El vals del fantasma
make-name-crab = La conga del cangrejo
make-name-star = El salto de la estrella
make-name-toadstool = El chachachá del hongo
make-share = Compartirlo
    .hint =
        { $song ->
            [0] Guarda un archivo para dárselo a quien quieras. Lleva tu nombre.
           *[other] Guarda un archivo para dárselo a quien quieras. Lleva tu nombre y la canción.
        }

## In a level

level-opening = Abriendo { $name }
level-by = De { $author }
level-start = Pulsa para empezar
level-watch = Pulsa para ver
level-carry-on = Continuar
level-room = sala { $room }
level-again = Empezar de nuevo
level-again-question = ¿Empezar de nuevo?
    .text = Perderías tu avance hasta la sala { $room }.
    .no = Conservar mi avance
level-leave = Salir del nivel
level-pausing = Entrando en pausa
level-reloaded = Nivel recargado.
level-no-bot = El robot no puede jugar esto: { $why }
level-hearts =
    { $left ->
        [one] Último corazón
       *[other] Quedan { $left } corazones
    }
news-vault = Bóveda. { vault-aim }. Pulsa para sacar
news-vault-untimed = Bóveda. Pulsa para sacar
news-ball-lost = Pelota perdida
news-ball-lost-serve = Pelota perdida. Pulsa para sacar
news-vault-cleared = El camino está abierto. Puntos extra: { $points }
news-vault-skipped = Bóveda omitida
pause = En pausa
pause-score = Tu puntuación por ahora es { $score }. Se guarda si sales.
pause-skip-vault = Omitir la bóveda
    .hint = Solo pierdes sus puntos extra.

## Results

results-cleared = { $name }: nivel superado
results-no-hearts = Sin corazones
results-replay-over = Fin de la grabación
results-solving = Contando tus medallas
results-stop = Deja de pulsar para seguir.
results-new-best = ¡Nuevo récord con estos ajustes!
results-best = Tu récord con estos ajustes es { $score }.
results-earlier-settings = Así jugaste la mayor parte.
results-next = Siguiente nivel
results-play = Jugar otra vez
results-watch = Ver otra vez
results-practise = Practicar
    .hint = El tramo que más daño te hizo. No cambia tus estrellas ni tus puntuaciones.
results-practice = Práctica
results-suggestion = Ver una sugerencia

## Help

help = Ayuda
topic-playing = Cómo se juega
    .text = Pulsa al ritmo para saltar a la sala siguiente. Los enemigos suben y bajan el escudo siguiendo un patrón. Golpea cuando el escudo esté abajo. Esperar quita unos puntos, pero nunca una estrella, y nadie muere.
topic-hazards = Trampas, gemas y trampolines
    .text = Una trampa hace daño si estás encima cuando se activa, así que planea cómo cruzar. Para aprovechar una gema o un trampolín, entra durante uno de sus pasos abiertos.
topic-guide = La guía
    .text = La guía es el punto grande y la campanita. Cuando deje de ayudarte, fíjate en los patrones: enemigos, trampas, gemas y trampolines muestran y cantan sus pasos abiertos. En Ajustes, Ritmo, Guía puedes dejarla siempre activa.
topic-memory = Llamadas, oscuridad y silencio
    .text = Algunos enemigos cantan una llamada. Cuando baje el escudo, repítela. Antes de la oscuridad, aprende los patrones y luego llévalos en la cabeza. En el silencio la música se detiene, así que lleva tú el pulso.
topic-vaults = Bóvedas
    .text = Rompe el muro para seguir. Pulsa cuando caiga la pelota: si pulsas pronto, va a la izquierda, y si pulsas tarde, a la derecha. Perder una pelota solo cuesta un punto extra. En el menú de pausa puedes omitir una bóveda.
topic-ear = Jugar de oído
    .text = Justo antes de cada paso, una campanita clara quiere decir «pulsa» y un toc sordo quiere decir «espera». Un pitido suave indica que el camino está libre, y se hace más agudo cuando algo se acerca.
topic-pausing = Hacer una pausa
    .text = Deja de pulsar. Tras una cuenta regresiva se abre el menú de pausa, y la espera no cuesta nada. La tecla Escape pausa al instante.
topic-helpers = Para ayudantes
    .text = { help-helpers-key }
sounds = Los sonidos
    .entry = Oír los sonidos
    .text = Elige uno para oírlo.
sound-opening = Pulsa en el próximo paso
sound-shut = Espera
sound-path = El camino está libre
sound-facing = Hay algo en el camino
sound-open-trap = Ahora la trampa no hace daño
sound-open-gem = Una gema brilla
sound-open-spring = Un trampolín está listo
sound-dark-ahead = Viene la oscuridad
sound-hop = Salto
sound-strike = Golpe
sound-bounce = Rebote
sound-early = Muy pronto
sound-late = Muy tarde
sound-trap = Trampa
sound-gem = Gema
sound-brick = Se rompe un ladrillo, a la izquierda
sound-lost = Pelota perdida

## Fitting and the switch test

fit = Calibrar el juego para mí
    .hint = Pulsa durante uno o dos minutos para encontrar los ajustes que te van bien.
    .start = Empezar
    .stop = Dejar de calibrar
    .done =
        { $presses ->
            [0] Ya se terminó.
           *[other] ¡Muy bien! Ya puedes parar.
        }
fit-no-press = No llegó ninguna pulsación
    .text = Por eso no se pudo medir nada. Inténtalo otra vez y pulsa cuando lo pida la luz o el indicador. «Probar mi pulsador», en Ajustes, muestra si llegan tus pulsaciones.
proposal = ¡Qué bien pulsas!
    .nothing = El juego te va bien tal como está.
    .yes = Sí, por favor
    .no = No, gracias
proposal-change = { $setting } (de { $old } a { $new })
switch-test = Prueba del pulsador
    .entry = Probar mi pulsador
    .hint = Muestra qué envía tu pulsador y qué se filtra.
    .text = Pulsa como quieras. Para ir al menú, deja de pulsar.
    .countdown = Menú en { $seconds } s
    .again = Seguir probando
    .line = { $name }, { $ms } ms: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = en espera
    .counted = aceptado
    .ignored = ignorado, { $why }

## Profiles

who = ¿Quién juega?
    .new = Otra persona
profiles = Perfiles
    .text = Este perfil es { $name }.
    .new = Nuevo perfil
    .choose-name = Elige un nombre
    .remove = Quitar este perfil
    .bring-back = Recuperar un perfil
    .brought-back = { $name } está de vuelta.
profiles-remove-question = ¿Quitar el perfil { $name }?
    .text = Se aparta y se puede recuperar.
    .no = Conservarlo
    .yes = Quitarlo
profiles-are-you = ¿Eres { $name }?
    .text = Este perfil maneja los menús a su manera. Solo se abre si dices que sí.
    .no = No
    .yes = Sí
    .lapse = No se abrió el perfil { $name }.
profile-first-name = Protagonista
profile-names = Zorro, Nutria, Panda, Tigre, Petirrojo, Delfín, Koala, Tejón, Pingüino, Cebra, Erizo, Llama
profile-unreadable = No se pudo leer tu perfil: { $why }. Se deja como está.
profile-from-copy = Tu perfil estaba dañado, así que se cargó su última copia en buen estado.
profile-lost = Tu perfil estaba dañado y no hay ninguna copia en buen estado, así que empieza de cero.
profile-damage-kept = Lo que estaba dañado se conserva en la carpeta «{ $folder }».
profile-newer = Tu perfil es de un Beatcrawl más reciente. Se deja como está, y lo que hagas aquí se guarda a su lado.
profile-bad-setting = Un ajuste guardado volvió a su valor predeterminado: { $why }.
carry-file = Guardar como archivo
    .hint = Para restaurarlo, arrastra el archivo al juego.
    .title = Perfil
carry-bookmark = Guardar como marcador
    .hint = El marcador recupera tus ajustes y tus estrellas.
    .title = Añade ahora esta página a tus marcadores
    .text = Hasta que pulses, la dirección de la página contiene tus ajustes y tus estrellas tal como están hoy. Cualquier persona a la que des esa dirección podrá leerlos.
    .page-title = Beatcrawl: { $name }
restore-done = Se restauró el perfil { $name }.
restore-renamed = Se restauró como { $name }. El perfil { $other } que ya estaba aquí no cambia.
restore-same = { $name } ya está aquí, con los mismos ajustes.
restore-question = ¿Restaurar los ajustes de { $name }?
    .text = Han cambiado desde que se hizo esta copia. Al restaurarlos, cambia lo siguiente: { $changes }. Las estrellas se conservan.
    .no = Dejarlos como están
    .yes = Restaurarlos

## Replays, reports and files

records-kept = Partidas guardadas de { $name }: { $count }. Nunca salen de este dispositivo.
records-report = Guardar un informe
    .hint = Una página sobre cómo sigues el ritmo, para imprimir o compartir.
    .title = Informe
records-last = Guardar mi última grabación
    .title = Grabación
records-all = Guardar todas mis grabaciones
    .hint = En un solo archivo zip.
    .title = Grabaciones
records-none = Aún no hay datos para un informe. Primero juega un nivel.
records-delete = Borrar mis grabaciones
records-delete-question = ¿Borrar tus grabaciones?
    .text = Las estrellas y los récords se conservan.
    .no = Conservarlas
    .yes = Borrarlas
saved-as = Se guardó como { $place }
place-browser = este navegador
place-downloads = { $name }, en tus descargas
save-failed = El juego no puede guardar en { $place }: { $why }.
save-no-room = no queda espacio
save-blocked = hay un archivo donde debería haber una carpeta
save-forbidden = no tiene permiso para escribir ahí
save-later = { $error } Puedes continuar jugando, y lo seguirá intentando.
save-caught-up = Ya está todo guardado.
arrival-kept = { $name } ya está en Tus niveles.
arrival-revised = { $name } sustituyó a su versión anterior en Tus niveles.
arrival-refused = No se puede abrir { $file }: { $why }
file-newer = es de un Beatcrawl más reciente (formato { $version }); actualiza el juego para abrirlo
arrival-bad-bookmark = El perfil de este enlace está incompleto o dañado.
link-bad-preset = no existe el modo «{ $name }»; prueba con classic, standard, relaxed, unhurried o untimed
link-bad-settings = No se usan los ajustes del enlace: { $why }.

## The sound device

device-none = No hay dispositivo de sonido: el juego sigue sin sonar.
device-lost = El dispositivo de sonido se desconectó. Puedes esperar a que vuelva o seguir jugando sin sonido.
device-back = Ya hay sonido otra vez.
device-stalled = El dispositivo dejó de responder, así que el juego se puso en pausa.

## Settings

settings = Ajustes
settings-group-timing = Ritmo
settings-group-switch = Pulsador
settings-group-menus = Menús
settings-group-sound = Sonido
settings-group-picture = Imagen
settings-group-records = Grabaciones e informes
settings-clash = { $setting } queda en { $value } por ahora, porque un valor menor no funcionaría con los ajustes de tu pulsador.
settings-no-value = `{ $name }` no tiene valor; escribe NOMBRE=VALOR
settings-unknown = no existe el ajuste `{ $name }`; el más parecido es `{ $nearest }`
settings-bad-value = `{ $name }` no puede ser `{ $value }`; admite { $allowed }
settings-takes-toggle = true o false
settings-takes-number = de { $least } a { $most }
settings-takes-whole = un número entero, de { $least } a { $most }
trial-question = ¿Te va bien así?
    .text = Si no eliges Conservarlo, el ajuste anterior vuelve solo.
    .no = Deshacer
    .yes = Conservarlo
    .lapse = Volvió el ajuste anterior.
trial-countdown = Se cancela en { $seconds } s
presets = Modo
    .hint = Qué rapidez y qué precisión deben tener tus pulsaciones.
    .own = personal
    .keep = Conservar el mío
preset-classic = clásico
    .help = Pulsas en cada pulso, con poco margen.
preset-standard = estándar
    .help = Pulsas en cada pulso de la música.
preset-relaxed = relajado
    .help = Cerca de un segundo entre pulsaciones, y un margen amplio.
preset-unhurried = sin prisa
    .help = Unos dos segundos entre pulsaciones, y sin fallos.
preset-untimed = sin reloj
    .help = Pulsa cuando quieras.
values-lower = Valores más bajos
values-higher = Valores más altos
values-as-now = actual
value-on = activado
value-off = desactivado
value-auto = auto
value-step = por pasos
value-direct = directo
value-plain = básica
value-full = completa
value-simple = simple
value-fading = decreciente
value-yellow = amarillo
value-red = rojo
value-green = verde
value-blue = azul
value-pink = rosa
value-white = blanco
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }{ "\u00A0" }%
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } fps
setting-window = Margen
    .help = Cuánto puede alejarse una pulsación del paso y seguir siendo un acierto.
setting-min_step_ms = Paso más corto
    .help = El tiempo mínimo entre pasos. La música mantiene su tempo.
setting-speed = Velocidad
    .help = A qué porcentaje del tempo del nivel se juega.
setting-auto_walk = Avance automático
    .help = Te lleva por las salas vacías.
setting-untimed = Sin reloj
    .help = Una pulsación en cualquier momento te lleva sin peligro al siguiente lugar de descanso.
setting-guide = Guía
    .help = Completa: el carril y la campanita dicen cuándo pulsar. Decreciente: solo con el primero de cada tipo, y cuando te equivocas o esperas. Desactivada: fíjate en los patrones.
setting-offset_ms = Tu desfase
    .help = Con cuánto retraso llegan tus pulsaciones. La calibración lo mide.
setting-bounce_ms = Filtro antirrebote
    .help = Un contacto dentro de este tiempo tras el último movimiento del pulsador es parte de la misma pulsación.
setting-acceptance_ms = Tiempo de aceptación
    .help = Un contacto más corto se ignora. La pulsación se sigue midiendo desde su primer contacto.
setting-cooldown_ms = Ignorar repetición
    .help = Se ignoran las pulsaciones que llegan dentro de este tiempo tras la anterior.
setting-act_on_release = Activar al soltar
    .help = La pulsación cuenta al soltar el pulsador.
setting-pause_after_s = Pausar tras
    .help = Deja de pulsar durante este tiempo para pausar. Antes de la pausa, el patrón que tienes delante siempre suena dos veces.
setting-hold_to_pause_ms = Mantener para pausar
    .help = Mantener el pulsador durante este tiempo pausa el juego. Cero lo desactiva.
setting-system_keys = Teclas del sistema
    .help = Control, Alt, Super, las teclas multimedia y las del lector de pantalla también sirven de pulsador.
setting-menus = Control de menús
    .help = Auto: una pulsación elige. Por pasos: una pulsación avanza y esperar elige. Directo: flechas, puntero o mando. Dos pulsadores: uno avanza y el otro elige.
setting-scan_ms = Tiempo de barrido
    .help = Cuánto tiempo queda resaltada cada opción del menú.
setting-first_item_ms = Espera en la primera opción
    .help = Cuánto tiempo más dura la primera opción de un menú.
setting-scan_loops = Ciclos de barrido
    .help = Tras estos ciclos, el barrido queda en reposo hasta que pulses. Con cero, nunca se detiene.
setting-language = Idioma
    .help = El idioma de los textos y de la voz. Auto usa el del dispositivo.
setting-music_volume = Volumen de la música
    .help = El pulso y la música.
setting-cue_volume = Volumen de las señales
    .help = Los enemigos, la cuenta de entrada y el barrido de los menús.
setting-effects_volume = Volumen de los efectos
    .help = Las respuestas a una pulsación.
setting-speech = Voz
    .help = Lee en voz alta los menús, los carteles y los resultados.
setting-speech_rate = Velocidad de la voz
    .help = Con qué rapidez habla la voz.
setting-speech_volume = Volumen de la voz
    .help = Si la voz suena más alta o más baja.
setting-mono = Sonido mono
    .help = Reproduce el mismo sonido en los dos oídos.
setting-device_delay_ms = Retraso de auriculares
    .help = Un retraso que el dispositivo de sonido no comunica, como el de los auriculares inalámbricos.
setting-view = Vista
    .help = La vista simple es negra, solo con tu personaje, lo siguiente que viene y el indicador.
setting-focus_colour = Color destacado
    .help = El único color de lo importante en la vista simple.
setting-text_size = Tamaño del texto
    .help = El tamaño de todos los textos.
setting-marker_size = Tamaño del indicador
    .help = El tamaño del indicador que viaja hacia cada paso.
setting-high_contrast = Alto contraste
    .help = Formas y textos brillantes sobre negro.
setting-reduced_motion = Menos movimiento
    .help = Quita las sacudidas, el paralaje y las partículas.
setting-fullscreen = Pantalla completa
    .help = Ocupa toda la pantalla.
setting-graphics = Calidad gráfica
    .help = La básica se dibuja más rápido. Auto la elige si no hay tarjeta gráfica.
setting-max_fps = Límite de fotogramas
    .help = El máximo de fotogramas que se dibujan por segundo.
setting-keep_replays = Conservar grabaciones
    .help = Guarda cada partida en este dispositivo, para los informes y para continuar un nivel sin terminar.

## Your music

music = Tu música
    .hint = Cualquier canción tuya se convierte en un nivel.
    .text =
        { $browser ->
            [0] Arrastra una canción a la ventana para añadirla.
           *[other] Para añadir una canción, arrástrala aquí o ábrela desde la página de inicio.
        }
music-browse = Explorar la carpeta de música
    .hint = Las canciones que hay en { $place }.
    .title = La carpeta de música
music-finding = Buscando tus canciones
music-none = No hay canciones en { $place }.
music-by-artist = Por artista
music-by-folder = Por carpeta
music-no-artist = Artista desconocido
music-count =
    { $count ->
        [one] { $count } canción
       *[other] { $count } canciones
    }
music-listening = Creando un nivel con { $name }
music-gone = El archivo de la canción se movió o se borró. Búscalo en la carpeta de música o arrástralo a la ventana, y sus estrellas volverán.
music-unreadable = No se puede leer el archivo de la canción: { $why }.
music-kept =
    { $count ->
        [one] { $name } ya está en Tu música.
       *[other] { $count } canciones ya están en Tu música.
    }
music-remove = Quitarla de la lista
music-remove-question = ¿Quitar { $name } de la lista?
    .text = Conservas tus estrellas y también tu archivo.
    .no = Conservarla
    .yes = Quitarla
difficulty-easy = Fácil
    .hint = Enemigos sencillos, con espacio entre ellos.
difficulty-medium = Medio
    .hint = Más enemigos y algunas trampas.
difficulty-hard = Difícil
    .hint = Patrones largos y muy seguidos.

## Fitting in rounds

fit-round = Un juego de pulsar
    .hint = Es corto y ayuda a que el juego se adapte a ti.
    .later = Ahora no

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Puedes tener 1 segundo para cada pulsación.
       *[other] Puedes tener { $seconds } segundos para cada pulsación.
    }
proposal-room = Un poco antes o después también sirve.
proposal-timing = El juego seguirá tu propio ritmo.
proposal-filters = Los toques de más no contarán.
proposal-menus = Los menús esperarán más.
proposal-exact = Ajustes exactos
    .hint = Para quien ayuda: qué se midió y qué cambiaría.
    .text = Propuesta: { $changes }.
    .paces = Los pasos caen en los pulsos de la música, así que en los niveles incluidos hay de { $least } a { $most } s entre uno y otro.

## Demonstrations

demonstration = Mira
    .spoken = Mira y escucha.
    .skip = Pulsa para omitir
demonstrations = Muéstrame cómo
idea-lane = Cuándo pulsar
    .words = Pulsa cuando el punto grande esté en el aro.
idea-walking = Caminar sin pulsar
    .words = Caminas sin pulsar. Pulsa para golpear.
idea-patterns = Cuándo esperar
    .words = Con una cruz o un toc, espera. Con un punto o una campanita, avanza.
idea-alone = Sin la guía
    .words = ¿No hay punto ni campanita? Pulsa cuando el enemigo cante y baje el escudo.
idea-calls = Llamada y respuesta
    .words = Primero canta el enemigo. Luego pulsa tú con el mismo ritmo.
idea-dark = En la oscuridad
    .words = Aprende el patrón con luz. En la oscuridad sigue igual.
idea-hush = Cuando la música se detiene
    .words = El pulso sigue. Llévalo en la cabeza.
idea-offbeats = Entre pulso y pulso
    .words = Algunos pasos caen entre dos pulsos.
idea-aiming = Apuntar con la pelota
    .words = Si pulsas pronto, va a la izquierda. Si pulsas tarde, va a la derecha.

## The figures behind a result

figures = Mis números
score-steps = El nivel da { $budget } puntos y cada paso de la música quita uno. En total, { $steps } menos.
score-bonus = Las gemas y las bóvedas sumaron { $points }.
score-damage = El daño restó { $points }.
score-share = Conservas los puntos en proporción a tus aciertos: { $hits } de { $presses }.
score-stars = Esperar nunca cuesta una estrella.
score-endless = Tu puntuación es la sala a la que llegaste.
score-unfinished = Solo los niveles terminados tienen puntuación.
score-preset = Esta puntuación cuenta para tu récord en el modo { $preset }.
score-settings = Esta puntuación cuenta para tu récord con { $settings }.
score-setting = { $setting }: { $value }

## The first launch

welcome = ¡Hola! ¿Por dónde empezamos?
    .text = Cualquier tecla, botón o toque es tu pulsador. Púlsalo cuando se ilumine la respuesta que describe a quien va a jugar.
welcome-menus = Sabe elegir en un menú
    .hint = Niveles que te esperan, sin tener que seguir el ritmo.
welcome-rhythm = Ya puede seguir un ritmo
    .hint = Tres pulsaciones para adaptar el juego a ti, y luego un nivel corto.
welcome-direct = Usa flechas, puntero o mando
    .hint = Para quienes no necesitan barrido.
welcome-new = Aún no conoce el pulsador
    .hint = Primeros pasos: al pulsar suena música. Nada puede salir mal.

## The activities

first-steps = Primeros pasos
    .hint = Para quien empieza a usar un pulsador.
activity-music = Haz música
    .hint = Mi pulsador hace algo.
    .start = Pulsa y suena la música.
activity-build = Forma la banda
    .hint = Otra vez, y más.
    .start = Pulsa para romper el muro.
activity-wait = Espera, que viene
    .hint = Ahora sí, ahora no.
    .start = Espera. Pulsa cuando llegue alguien.
activity-choose = Elige
    .hint = Esto sí, eso no.
    .start = Elige tu música.
activity-piece-cellar = Slime azul
activity-piece-grotto = Hongo rosa
activity-piece-forge = Fuego naranja
activity-piece-belfry = Fantasma verde
activity-piece-throne = Corona de oro
activity-blank = Nada
activity-prompt = Pulsa cuando quieras.
activity-more = ¿Más?
activity-again = Otra vez
activity-else = Otra cosa
activity-no-song = No se puede reproducir { $name }, así que aquí va nuestra música. { $why }

## A sitting

sitting = Sesión
    .hint = Lo que preparó quien te ayuda, una cosa tras otra.
sitting-next = A continuación: { $name }
sitting-over = ¡Terminamos!
sitting-level-gone = Este nivel ya no está aquí.
lineup = Plan de la sesión
    .text =
        { $count ->
            [0] Aún no hay nada en el plan.
           *[other] En este orden: { $names }.
        }
lineup-add = Añadir
lineup-remove = Quitar «{ $name }»

## For helpers

helpers = Para ayudantes
    .hint = La canción y la imagen de quien juega, la duración de la recompensa y el bloqueo.
favourite-song = Canción
    .text = Cualquier canción de «Tu música» puede ser la recompensa.
    .none = Nuestra música
picture = Imagen
    .own = La suya
    .hint =
        { $browser ->
            [0] Arrastra una imagen PNG o JPEG a esta ventana.
           *[other] Arrastra una imagen PNG o JPEG a esta página, o abre una.
        }
picture-unreadable = No se puede leer esta imagen. Guárdala como archivo PNG o JPEG. ({ $why })
picture-question = ¿Usar esta imagen en Primeros pasos?
    .text = Será la recompensa de { $name }. Se guarda una copia en este dispositivo.
    .no = No
    .yes = Usarla
picture-remove = ¿Dejar de usar esta imagen?
    .text = Se borra nuestra copia. Tu archivo no se toca.
    .no = Conservarla
    .yes = Borrarla
lock-check = Para activar el bloqueo, demuestra que puedes salir de él. Pulsa Escape ahora, o mantén pulsadas dos esquinas opuestas de la pantalla durante dos segundos.
    .no = No activarlo
    .done = El bloqueo está activado. Sal de una actividad de la misma forma.
lock-untried = El bloqueo de ayudante está activado. Para salir, pulsa Escape, mantén pulsadas dos esquinas opuestas de la pantalla o no pulses nada durante { $minutes } minutos.
    .lifted = El bloqueo de ayudante se desactivó, porque nadie ha demostrado que puede salir de él aquí.
settings-group-firststeps = Primeros pasos
setting-reward_s = Tiempo de recompensa
    .help = Cuánto dura la música de una actividad. Termina en el pulso más cercano.
setting-choices = Imágenes para elegir
    .help = Cuántas imágenes ofrece la actividad «Elige».
setting-blank_choice = Imagen en blanco
    .help = Deja una imagen de «Elige» en blanco y sin sonido, para ver si la elección es intencionada.
setting-sitting_min = Duración de la sesión
    .help = Los minutos que se reparten entre las actividades de la sesión.
setting-opens_with = Se abre con
    .help = Dónde empieza este perfil.
setting-helper_lock = Bloqueo de ayudante
    .help = La actividad sigue sin menú. Solo se sale con Escape o manteniendo pulsadas dos esquinas opuestas.
unit-minutes = { $number } min
value-menus = los menús
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = una sesión

## The report

report-section-activities = Primeros pasos
report-activities = Cada fila es una sesión. La latencia de respuesta es la mediana del tiempo desde el final de una recompensa, o desde la llegada de la criatura, hasta la siguiente pulsación. Quien pulsara al azar haría durante una recompensa o una espera aproximadamente la proporción de pulsaciones que indica «Por azar».
report-choices = Elecciones realizadas
report-column-lasted = Minutos
report-column-a-minute = Pulsaciones por minuto
report-column-answer = Latencia de respuesta
report-column-idle = Pulsaciones durante una recompensa o espera
report-column-chance = Por azar
report-column-prompts = Indicaciones
report-column-chosen = Elección
report-column-chosen-times = Veces
report-column-lit-first = De ellas, cuando se iluminó primero
report-stay = { $activity }: los datos aún no apuntan al siguiente escalón. Para ello deben verse los indicios en { $sittings } sesiones seguidas; la observación directa de la persona puede decir más.
report-rung-music = { activity-music }: en las últimas { $sittings } sesiones, las pulsaciones llegaron poco después de detenerse la música y rara vez mientras sonaba. Es el indicio habitual de que se comprende la relación causa-efecto, aunque no una prueba. Se sugiere probar «{ activity-build }».
report-rung-build = { activity-build }: en las últimas { $sittings } sesiones, las pulsaciones llegaron poco después de terminar cada parte, con pocas indicaciones. Se sugiere probar «{ activity-wait }».
report-rung-wait = { activity-wait }: en las últimas { $sittings } sesiones, las pulsaciones llegaron poco después de la criatura y, en otros momentos, mucho menos de lo esperable por azar. Se sugiere probar «{ activity-choose }».
report-rung-choose = { activity-choose }: en las últimas { $sittings } sesiones, la imagen en blanco se eligió mucho menos de lo esperable por azar, así que las elecciones parecen intencionadas. Se sugiere probar niveles con el modo Sin reloj.

## Play together

together = Jugar en equipo
    .hint = Dos personas, cada una con su pulsador, en un mismo nivel.
together-who = ¿Quién va a jugar contigo?
together-side =
    { $right ->
        [1] { $name } está a la derecha.
       *[other] { $name } está a la izquierda.
    }
together-claim = { $name }, usa tu pulsador
    .taken = Ese es de { $name }. Pulsa otro, o toca la otra mitad de la pantalla.
    .lapse = Para jugar en equipo hacen falta dos pulsadores, y no oí los dos.
together-lobby = { $left } y { $right }
    .leave = Dejar de jugar en equipo
together-again = Se perdería el avance de las dos personas.
together-cheers = ¡{ $name } te anima!
together-finished = { $name } ya terminó. ¡Pulsa para animar!
together-finale = ¡Lo logramos en equipo!
together-stars = { $name }: { $stars }
together-another = Otro nivel
together-figures = Números de { $name }
together-settings = ¿Ajustes de quién?
    .text = Si cambia la velocidad, el paso o el margen, el nivel empieza de nuevo para las dos personas.

## Figures on pages

figure-star-finish = Meta
figure-star-unhurt = Sin daño
figure-star-hits = 90{ "\u00A0" }% de aciertos
figure-soon = pronto
figure-late = tarde
figure-counted = aceptado
figure-filtered = filtrado
figure-progress = { $percent }{ "\u00A0" }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = racha
gauge-room = sala { $room }
gauge-bonus = Extra { $points }
gauge-wide = Raqueta ancha { $count }
gauge-slow = Pelota lenta { $count }
gauge-multi = Multipelota { $count }

## Words during play

vault-aim = Si pulsas pronto, va a la izquierda; si tarde, a la derecha
banner-pausing = Pausa en { $seconds }
banner-serve = pulsa para sacar
banner-perfect = perfecto
banner-good = bien
banner-too-soon = muy pronto
banner-too-late = muy tarde
banner-blocked = golpe parado
banner-ouch = ay
banner-chain-broken = cadena rota
banner-ball-lost = pelota perdida
banner-vault = bóveda +{ $points }
banner-gem = gema +{ $points }
banner-counting-in = cuenta de entrada
banner-window-used = paso ya usado
banner-stunned = qué mareo
banner-carried = te están llevando
banner-excused = falló el sonido
banner-answer-missed = espera otra llamada
call-theirs = Escucha
call-yours = Te toca
dark-remember = Recuerda

## Keys and buttons, as the switch test names them

control-character = Tecla { $character }
control-named = { $name }
control-unknown = Una tecla
control-space = Espacio
control-enter = Enter
control-tab = Tabulador
control-backspace = Retroceso
control-delete = Suprimir
control-shift = Mayús
control-control = Ctrl
control-home = Inicio
control-end = Fin
control-page-up = Re Pág
control-page-down = Av Pág
control-up = Flecha arriba
control-down = Flecha abajo
control-left = Flecha izquierda
control-right = Flecha derecha
control-left-button = Botón izquierdo
control-right-button = Botón derecho
control-middle-button = Botón central
control-other-button = Botón del ratón
control-touch = Toque
control-pad = Botón del mando

## The desktop

help-helpers-key =
    Mantén pulsada la tecla { $system ->
        [macos] Opción
       *[other] Control
    } para manejar cualquier menú con las flechas y Enter, o con el puntero. Escape vuelve atrás.
device-unreadable =
    Esta cuenta no tiene permiso para leer la interfaz de pulsadores «{ $name }». Para dárselo, ejecuta "sudo usermod -aG input $USER" en una terminal, cierra la sesión y vuelve a iniciarla.
device-awake = Alguien está jugando

## The lane

lane-soon = pronto
lane-late = tarde

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Raqueta ancha
power-slow = Pelota lenta
power-multi = Multipelota

## Calendars

calendar-level = Tu semana
    .description = Cada ladrillo es un evento. ¡Rómpelos todos!
calendar-untitled = Sin título
calendar-day =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    } { $day }
calendar-when = { $day }, { $time }
decline = Rechazar reuniones
    .hint = Guarda respuestas para las reuniones que rompiste.
decline-owner = ¿Cuál es tu dirección?
decline-question = ¿Rechazar estas reuniones?
    .text = El juego guarda una respuesta para cada una, para que la envíes tú. No envía nada.
    .no = No, mantenerlas
    .yes =
        { $count ->
            [one] Sí, guardar la respuesta
           *[other] Sí, guardar { $count } respuestas
        }
decline-meeting = { $when }: { $title }, de { $organiser }
decline-pick = Elegir cuáles
    .meeting = { $when }: { $title }
    .declined = Rechazar
    .kept = Mantener
decline-saved = Se guardó en { $place }. Cada archivo lleva el nombre de quien organiza la reunión: envíaselo a esa persona.

## Headlines

feed-level = Las noticias
    .description = Atrapa la pelota para oír un titular. Luego pulsa para lanzarla otra vez.
feed-read = Titulares leídos
    .save = Guardar la lista

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = ocupa más de { $mib } MiB; exporta una parte más pequeña
calendar-not-text = no es texto UTF-8; vuelve a exportar el calendario
calendar-damaged = no es un calendario completo; vuelve a exportarlo como archivo .ics
calendar-no-events = no tiene eventos; exporta otro calendario
calendar-unknown-zone = su zona horaria «{ $zone }» es desconocida; vuelve a exportar el calendario
calendar-crowded = tiene demasiados eventos para un solo muro; exporta un calendario más pequeño
feed-damaged = no es un canal RSS o Atom completo; vuelve a descargar el canal
feed-no-headlines = no tiene titulares; prueba con otro canal

## The secret

secret = ¡Encontraste el secreto!
secret-smash = Rompe el nombre
secret-firework = Fuegos artificiales

## The level that Endless makes

level-endless = Sin fin
    .description = Tres corazones. ¿Hasta dónde llegarás?
levels-random = Mazmorra al azar
    .hint = Salas nuevas cada vez.
level-daily = Mazmorra del día
    .description = Sin fin, con las mismas salas hoy para todo el mundo.
level-first-endless = Sin fin original
    .description = Tres corazones y ninguna reliquia.
score-crawl = Tu puntuación es la sala a la que llegaste, { $room }, más { $points } por gemas, rachas y reliquias.
gauge-score = Puntos { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Reliquias
    .hint = Qué hace cada una y cómo suena.
relics-count =
    { $count ->
        [one] { $count } reliquia
       *[other] { $count } reliquias
    }
shrine-reached = Elige una reliquia
    .full = Elige una reliquia a cambio de { $relic }
shrine-press = Pulsa cuando se ilumine la reliquia que quieres.
    .full = Pulsa cuando se ilumine la reliquia que quieres. Sustituirá a { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = Te llevas: { $relic }
relic-shield = Escudo
    .description = Frena un golpe y se recarga al avanzar.
relic-chalice = Cáliz
    .description = Las gemas devuelven corazones.
relic-fang = Colmillo
    .description = Las rachas largas devuelven corazones.
relic-phoenix = Fénix
    .description = Renaces una vez, con todos tus corazones.
relic-boots = Botas
    .description = Saltos largos que dan puntos, pero menos margen.
relic-feather = Pluma
    .description = Más margen, y las rachas dan más puntos.
relic-hammer = Martillo
    .description = Armaduras y jefes caen antes y dan puntos.
relic-key = Llave
    .description = Los enemigos siguen abiertos un paso más.
relic-bomb = Bomba
    .description = A veces el siguiente enemigo explota y da puntos.
relic-wand = Varita
    .description = Las trampas se vuelven gemas.
relic-magnet = Imán
    .description = Tomas gemas en cualquier paso, y valen más.
relic-fork = Diapasón
    .description = Vencer con golpes perfectos da puntos.
relic-crown = Corona
    .description = Muchos más puntos, pero un corazón menos.
relic-lantern = Farol
    .description = Oscuridad y silencio no ocultan nada, y puntúan.

## Levels made from songs

chart-untitled = Una canción
chart-our-pulse = Esta música no tiene un pulso claro, así que suena uno nuestro por encima. Pulsa a su ritmo.
chart-no-beats = El pulso de esta canción es demasiado irregular para jugar; prueba con otra canción

## Gates

gate-wait = espera a que se abra
gate-flown = vuelas al portón
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [one] El portón se abre en { $seconds } segundo
       *[other] El portón se abre en { $seconds } segundos
    }

## In the report

report-reason-gate-shut = portón cerrado
    .meaning = La persona esperaba ante un portón a que llegara su momento en la música.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = está dañado, o no es un tipo de canción que el juego reproduzca; vuelve a copiarlo, o usa AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV o FLAC
song-unknown-encoding = el sonido de este archivo está guardado de una forma que el juego no puede reproducir; guárdalo como MP3 o FLAC
song-protected = la canción está protegida contra copia y solo suena en el reproductor de su tienda; usa una copia sin protección, por ejemplo de un CD
song-channels = la canción tiene { $count } canales; guárdala en mono o estéreo
song-too-long = la canción supera el límite de { $minutes } minutos; elige una más corta, o recórtala
song-empty = la canción no contiene sonido; vuelve a copiarla o guardarla
song-ends-before-first-beat = la canción termina a los { $ms } ms, antes de su primer pulso; reduce `first_beat_ms`
song-damaged = la canción está dañada o incompleta; vuelve a copiarla o guardarla

## Finding a song's beat

tempo-silent = la canción es solo silencio; comprueba que sea el archivo correcto
tempo-too-short =
    la canción tiene menos de { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } de sonido, muy poco para encontrar el pulso; usa una pieza más larga

## Why the switch's filters ignored a closing

filtered-switch-bounce = rebote del pulsador
filtered-too-short = demasiado breve
filtered-cool-down = repetición
filtered-paused = en pausa

## A run's result

summary-finished = Nivel terminado, con { $stars } de 3 estrellas
summary-unfinished = Sin terminar
summary-endless-over = Llegaste a la sala { $room }
summary-endless-left = Saliste en la sala { $room }
summary-score = Puntos
summary-steps = Pasos
summary-hits = Aciertos
summary-misses = Fallos
summary-accuracy = Precisión
summary-damage = Daño
summary-number = { $number }
summary-percent = { $percent }{ "\u00A0" }%
log-unwritten = No se pudo escribir el registro { $path }: { $cause }
replay-disagrees = el resultado no es el que grabó Beatcrawl { $version } (sala { $room }, aciertos { $hits }, fallos { $misses }, daño { $damage }, puntos { $score })

## Fitting's tasks

task-reaction = Atrapa la luz
    .instruction = Espera la luz y el sonido. Entonces pulsa.
task-repeat = Una y otra vez
    .instruction = Pulsa una y otra vez, tan rápido como te resulte cómodo.
task-slow-steps = Pasos lentos
    .instruction = Las notas suben y el punto grande se acerca al aro. Pulsa cuando llegue.
task-own-pace = A tu velocidad
    .instruction = Ahora a tu velocidad. Pulsa cada vez que el punto grande llegue al aro.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = Reaccionas en { $time }.
measured-lateness =
    { $side ->
        [before] Pulsas { $time } antes del paso.
        [after] Pulsas { $time } después del paso.
       *[on] Pulsas justo en el paso.
    }
measured-spread = El momento en que pulsas varía en aproximadamente { $time }.
measured-press = Una pulsación dura { $time }.
measured-repeat = Puedes volver a pulsar después de { $time }.
measured-quickest = Entre tus pulsaciones más rápidas hubo { $time }.
measured-bounce = Tu pulsador tiene rebotes.
measured-brush = Algunos toques son demasiado leves para ser pulsaciones.
measured-tremor = A veces, tras una pulsación vienen otras.
measured-no-timing = No hubo suficientes pulsaciones cerca de los pasos para medir tu ritmo.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Pulsas aproximadamente { $time } antes del paso. El juego puede tenerlo en cuenta.
        [after] Pulsas aproximadamente { $time } después del paso. El juego puede tenerlo en cuenta.
       *[on] Pulsas casi justo en el paso. El juego puede tenerlo en cuenta.
    }
suggested-pace = Estos pasos eran muy rápidos. Unos más lentos pueden ayudar.
suggested-room =
    { $presses ->
        [one] De { $presses } pulsación,
       *[other] De { $presses } pulsaciones,
    } { $misses ->
        [one] { $misses } no llegó
       *[other] { $misses } no llegaron
    } a tiempo. El juego puede darte más margen.

## The page

report-heading = Informe de Beatcrawl
report-title =
    { $count ->
        [0] Informe de Beatcrawl: aún no hay partidas
       *[other] Informe de Beatcrawl: { $names }
    }
report-empty = Juega un nivel con «Conservar grabaciones» activado y vuelve a generar el informe.
report-left-out = Se omite la partida de { $level } del { $date }: { $cause }
report-footer = Generado por Beatcrawl { $version }. Los tiempos son los que midió el juego: incluyen cualquier retraso del pulsador o de los auriculares que no se le haya indicado. Una pulsación que queda fuera de un gráfico se dibuja en su borde. Esto es un registro de juego, no una prueba clínica.
report-unnamed = Persona sin nombre
report-logs = Registros de pulsaciones
    .aside = Un registro no contiene el desfase ni cuándo se suelta el pulsador. El retraso es aquí lo que quedó tras aplicar el desfase de la persona, y se supone que los registros son del juego cronometrado de una sola persona.
    .note = un registro: sumar a lateness_ms y a offset_ms el desfase con el que se jugó; conservar min_step_ms si era mayor
report-counts =
    { $sessions ->
        [one] { $sessions } sesión
       *[other] { $sessions } sesiones
    } · { $runs ->
        [one] { $runs } partida
       *[other] { $runs } partidas
    } · { $closings ->
        [one] { $closings } contacto del pulsador
       *[other] { $closings } contactos del pulsador
    }
report-sections = Secciones de { $name }
report-section-short = En resumen
report-section-figures = Cómo pulsa
report-section-notes = Notas
report-section-fittings = Qué midió cada calibración
report-section-slips = Cuándo falló el sonido
report-section-proposal = Ajustes propuestos
report-section-errors = Error de sincronización
report-section-change = Cambio entre sesiones
report-section-drift = Deriva durante una sesión
report-section-ignored = Pulsaciones ignoradas
report-section-rooms = Salas que causaron daño
report-section-runs = Partidas y cómo se registraron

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
report-range = { $from } a { $to }
report-unknown = se desconoce
report-date-day =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
report-date-short =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] Las horas son locales, en la zona horaria del navegador que generó este informe: { $zone }.
       *[system] Las horas son locales, en la zona horaria del equipo que generó este informe: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Las horas son locales, según el reloj del navegador que generó este informe: UTC{ $offset } el último día.
           *[system] Las horas son locales, según el reloj del equipo que generó este informe: UTC{ $offset } el último día.
        }

## The headings of columns and tiles

report-column-closings = Contactos
report-column-damage = Daño
report-column-default = Predeterminado
report-column-drift = Deriva
report-column-effect = Qué hace
report-column-ended = Fin
report-column-error = Error
report-column-excused = Fallos no contados
report-column-habits = También se observó
report-column-hits = Aciertos
report-column-holds = Contiene
report-column-last-played = Última partida
report-column-lateness = Retraso
report-column-meaning = Qué ocurrió
report-column-median = Mediana del retraso
report-column-misses = Fallos
report-column-moments = Minutos y segundos desde el inicio de la partida
report-column-platform = Plataforma
report-column-played = Tiempo de juego
report-column-press = Duración de la pulsación
report-column-presses = Pulsaciones
report-column-proposed = Propuesto
report-column-reaction = Reacción
report-column-reason = Motivo
report-column-repeat = Repetición más rápida
report-column-result = Resultado
report-column-room = Sala
report-column-run = Partida
report-column-runs = Partidas
report-column-score = Puntuación
report-column-session = Sesión
report-column-setting = Ajuste
report-column-settings = Ajustes
report-column-spread = Dispersión
report-column-stamping = Cómo se tomó el tiempo de las pulsaciones
report-column-time = Tiempo
report-column-timed = Pulsaciones cronometradas
report-column-verdict = Valoración
report-column-version = Versión del juego
report-column-when = Cuándo
report-column-why = Por qué
report-column-window = Margen

## In short

report-point-played =
    { $runs ->
        [one] Jugó { $runs } partida
       *[other] Jugó { $runs } partidas
    } { $minutes ->
        [0] en menos de un minuto
        [one] en cerca de un minuto
       *[other] en unos { $minutes } minutos
    }, y { $finished ->
        [0] no terminó ninguna
       *[any] terminó { $finished }
    }.
report-point-reaction = En la calibración del { $date }, tardó cerca de { $time } en responder a una señal.
report-point-repeat = Puede volver a pulsar después de aproximadamente { $time }.
report-point-timing =
    .late = En los niveles, suele pulsar aproximadamente { $time } después del pulso de la música, con una variación de { $spread }.
    .on = En los niveles, suele pulsar justo en el pulso de la música, con una variación de { $spread }.
    .early = En los niveles, suele pulsar aproximadamente { $time } antes del pulso de la música, con una variación de { $spread }.
report-point-hits =
    { $timed ->
        [one] De { $timed } pulsación cronometrada, el { $share } llegó a tiempo.
       *[other] De { $timed } pulsaciones cronometradas, el { $share } llegó a tiempo.
    } Eso depende de los niveles y los ajustes, que solían permitir { $reach } antes o después.
    .of-logs =
        { $timed ->
            [one] De { $timed } pulsación cronometrada, el { $share } llegó a tiempo.
           *[other] De { $timed } pulsaciones cronometradas, el { $share } llegó a tiempo.
        } Eso depende de los niveles y los ajustes.
report-point-settings =
    { $changes ->
        [0] Las últimas partidas no sugieren ningún cambio en los ajustes.
        [one] Las últimas partidas sugieren cambiar un ajuste: véase Ajustes propuestos.
       *[other] Las últimas partidas sugieren cambiar { $changes } ajustes: véase Ajustes propuestos.
    }
report-point-sound =
    { $runs ->
        [one] El sonido del dispositivo falló en { $runs } partida.
       *[other] El sonido del dispositivo falló en { $runs } partidas.
    } No se contó ninguna pulsación fallida justo después.

## How they press

report-tile-reaction = Desde una señal imprevisible hasta la pulsación.
report-tile-repeat = De una pulsación a la siguiente, cuando se pide rapidez.
report-tile-lateness = La mediana del tiempo entre el paso y la pulsación. Un valor negativo indica anticipación.
report-tile-spread = Cuánto varía ese tiempo. Cuanto menor, más regular.
report-tile-press = Cuánto tiempo se mantiene accionado el pulsador.
report-source =
    .fitting = Calibración, { $date }
    .play = En los niveles
report-unmeasured = Sin medir
    .why = Solo la calibración mide la reacción y la repetición más rápida. El retraso y la dispersión requieren { $fewest } pulsaciones cronometradas, y el juego sin reloj no aporta ninguna.
report-outpaced =
    { $runs ->
        [one] En { $runs } partida las pulsaciones se repartieron por todo el intervalo entre pasos, así que no aporta retraso ni dispersión.
       *[other] En { $runs } partidas las pulsaciones se repartieron por todo el intervalo entre pasos, así que no aportan retraso ni dispersión.
    } La calibración los mide con pasos más lentos.
    .note = las pulsaciones se repartieron por todo el intervalo entre pasos, así que no aportan retraso ni dispersión
report-notes =
    .name = Nombre completo de quien juega
    .by = Redactado por
    .date = Fecha
    .aside = Lo que se escriba aquí se imprime, pero no se guarda en este archivo. Para conservarlo, hay que imprimir en PDF.

## Fittings

report-fittings = Calibraciones, empezando por la más antigua
    .what = La calibración usa sus propias tareas, así que estos datos no dependen de ningún nivel.
report-habit =
    .bounce = Rebotes del pulsador, de hasta { $time }.
    .brush = Roces leves, de hasta { $time }.
    .tremor = Segundas pulsaciones involuntarias, hasta { $time } después.

## Slips of the sound

report-slips = Partidas con una pulsación justo después de fallar el sonido
    .none = Ninguna pulsación llegó justo después de fallar el sonido.
    .what = Un dispositivo sobrecargado puede cortar o retrasar el sonido, lo que desplaza el pulso. La culpa es del dispositivo, así que no se cuentan las pulsaciones fallidas de los dos segundos siguientes. Si el sonido falla y no sigue ninguna pulsación, no se registra.
    .moments =
        { $more ->
            [0] { $first }
           *[other] { $first } y { $more } más
        }

## Proposed settings

report-proposal = Cambios que propone la calibración
    .none =
        { $runs ->
            [one] Según las { $timed } pulsaciones cronometradas de la última partida, la calibración no cambiaría nada.
           *[other] Según las { $timed } pulsaciones cronometradas de las últimas { $runs } partidas, la calibración no cambiaría nada.
        }
    .some =
        { $runs ->
            [one] Según las { $timed } pulsaciones cronometradas de la última partida, la calibración haría estos cambios.
           *[other] Según las { $timed } pulsaciones cronometradas de las últimas { $runs } partidas, la calibración haría estos cambios.
        } Su objetivo es un 95{ "\u00A0" }% de aciertos o más.
    .shift = { $time } respecto al usado
    .at-least = al menos { $time }
    .aside = La calibración, en el menú del juego, mide a la persona con tareas propias y es más fiable. Durante el juego, una pulsación con más de medio paso de retraso pasa por anticipada, y nada comprueba con qué rapidez puede pulsar la persona.

## Plots

report-errors = Pulsaciones según su error de sincronización
    .what = A qué distancia de su paso quedó cada pulsación, tras aplicar el desfase de la persona.
    .window = El margen solía abarcar { $reach } a cada lado.
    .misses =
        { $all ->
            [0] Ninguna pulsación falló.
           *[other] Fallos: { $early } por anticipación, { $late } por retraso.
        }
    .early = pronto
    .axis = error de sincronización, ms
    .late = tarde
    .below = menos de { $time }
    .above = { $time } o más
    .description =
        { $presses ->
            [one] Histograma del error de sincronización de { $presses } pulsación.
           *[other] Histograma del error de sincronización de { $presses } pulsaciones.
        } La mitad está entre { $low } y { $high }.
    .table = Tabla del error de sincronización
report-change = De la sesión { $first } a la sesión { $last }, el retraso pasó de { $old_lateness } a { $new_lateness }; la dispersión, de { $old_spread } a { $new_spread }, y los aciertos, de { $old_hits } a { $new_hits }. Los niveles y los ajustes pueden variar entre sesiones.
    .none = Hacen falta dos sesiones de juego cronometrado, separadas por una hora o más.
    .description = Retraso y dispersión en cada sesión. Los datos están en la tabla siguiente.
    .table = Sesiones
report-drift = Retraso durante la sesión { $session }
    .what = Las pulsaciones cada vez más tardías pueden ser un signo de fatiga.
    .latest = Estas son las últimas { $shown } sesiones, empezando por la más reciente.
    .session = Sesión { $session }: { $label }
    .unknown = No hay suficientes pulsaciones para mostrar una deriva.
    .earlier = El último tercio de las pulsaciones llegó { $time } antes que el primero.
    .later = El último tercio de las pulsaciones llegó { $time } más tarde que el primero.
    .axis = Tiempo de juego, minutos y segundos
    .description = Retraso durante la sesión { $session }, pulsación a pulsación. { $finding }
    .table = Tabla de la sesión { $session }
report-lateness-axis = Retraso, ms
report-key-hit = Aciertos
report-key-miss = Fallos
report-key-zero = El paso
report-key-window = El margen habitual
report-key-dot = Acierto
report-key-cross = Fallo
report-key-trend = Mediana
report-key-run = Partidas alternas
report-key-lateness = Retraso
report-key-range = La dispersión, a cada lado

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Contactos ignorados, por motivo
    .none = No se filtró ni se ignoró ningún contacto del pulsador.
    .some =
        { $all ->
            [one] El juego ignoró { $ignored } de { $all } contacto.
           *[other] El juego ignoró { $ignored } de { $all } contactos.
        } Una pulsación ignorada no penaliza a quien juega.
report-no-reason = sin motivo indicado
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = El contacto rebotó dentro de una misma pulsación.
report-reason-too-short = { filtered-too-short }
    .meaning = Terminó antes del tiempo de aceptación.
report-reason-cool-down = { filtered-cool-down }
    .meaning = Llegó dentro del tiempo de «Ignorar repetición» de la pulsación anterior.
report-reason-paused = { filtered-paused }
    .meaning = El juego se puso en pausa antes de que llegara a ser una pulsación.
report-reason-counting-in = cuenta de entrada
    .meaning = Llegó durante una cuenta de entrada.
report-reason-step-already-used = paso ya usado
    .meaning = Una pulsación anterior ya había acertado ese paso.
report-reason-stunned = mareo
    .meaning = El personaje estaba mareado tras rebotar en un escudo.
report-reason-answer-already-missed = respuesta ya fallada
    .meaning = Era un paso correcto de la respuesta a una llamada, pero ya se había fallado uno anterior.
report-reason-being-carried = en traslado
    .meaning = Una ayuda del juego estaba llevando al personaje.
report-reason-the-sound-slipped = falló el sonido
    .meaning = Habría sido un fallo, pero el sonido acababa de desajustarse.
report-reason-level-over = nivel terminado
    .meaning = El nivel ya había terminado.
report-reason-too-soon-for-the-ball = muy pronto para la pelota
    .meaning = En una bóveda, llegó antes del margen de la pelota.
report-reason-too-late-for-the-ball = muy tarde para la pelota
    .meaning = En una bóveda, llegó cuando ya se había perdido la pelota.
report-reason-no-ball-to-hit = sin pelota que golpear
    .meaning = En una bóveda, no había ninguna pelota cerca de la raqueta.
report-reason-no-relic-lit = ninguna reliquia iluminada
    .meaning = En un santuario, llegó antes de iluminarse la primera reliquia.

## Rooms that hurt

report-rooms = Salas con daño o fallos
    .worst = Las { $shown } peores de { $all } salas
    .none = Ninguna sala causó daño ni fallos.
    .unknown = Estos registros no indican dónde se hizo cada pulsación.
    .causes = El daño viene de un escudo levantado o de una trampa. Un fallo se atribuye a la sala en la que se intentaba entrar.
    .of-logs = Un registro muestra los rebotes en escudos, pero no el daño de las trampas.
    .room = { $title }, sala{ "\u00A0" }{ $room }
report-holds-enemy = enemigo «{ $name }»
report-holds-caller = enemigo «{ $name }», cuya llamada hay que repetir
report-holds-in-dark = { $what }, en la oscuridad
report-holds-in-hush = { $what }, sin música
report-holds-trap = trampa
report-holds-gem = gema
report-holds-spring = trampolín
report-holds-sign = cartel
report-holds-vault = bóveda
report-holds-gate = portón
report-holds-shrine = santuario
report-holds-exit = salida
report-holds-nothing = nada

## Runs and their presses

report-runs = Partidas, empezando por la más antigua
report-numbered-run = { $run }. { $title }
report-of-run = Partida { $run }: { $text }
report-result =
    .finished = { $stars } de 3 estrellas
    .unfinished = sin terminar
    .endless-over = llegó a la sala { $room }
    .endless-left = salió en la sala { $room }
report-setting = { $label }: { $value }.
report-settings = Ajustes y cada uno de sus cambios
    .when =
        { $leg ->
            [0] Desde la partida { $run }
           *[other] Durante la partida { $run }
        }
report-equipment = Equipamiento
report-latest-presses = Cada pulsación de las últimas partidas
report-presses = Cada pulsación
    .aside = Para obtenerlas todas en CSV, se añade --presses al comando report.
    .all = Las pulsaciones de la partida { $run }
    .first = Las primeras { $shown } de las { $all } pulsaciones de la partida { $run }
report-verdict-hop = salto
report-verdict-strike = golpe
report-verdict-bounce = rebote
report-verdict-early = pronto
report-verdict-late = tarde
report-verdict-return = devolución
report-verdict-ignored = ignorada
report-why =
    .untimed = sin reloj
    .shielded = dentro del margen, pero con el escudo levantado
    .inside = dentro del margen
    .outside = fuera del margen

## The browser's start page

page-name = Beatcrawl
page-description = Una mazmorra rítmica de un solo botón, para quienes juegan con un único pulsador.
page-title-of-link = { $options } – { page-name }
page-loading = Cargando…
page-starting = Iniciando…
page-start = Usa tu pulsador para empezar
page-start-with-screen-reader = Empezar con mi lector de pantalla
page-screen-reader-hint = Para oír el juego con tu lector de pantalla, pasa al siguiente botón.
page-open = Abrir una canción, un nivel o un perfil…
page-authors = Crear niveles…
page-workshop = Abrir el taller
page-keys = Cualquier tecla es tu pulsador, incluso Tab. Mayús+Tab sale del juego.
page-ready-to-open = Todo listo para abrir { $files }.
page-downloading = { $file } aún se está descargando y se abrirá cuando llegue.

## What keeps the game from running in a browser

page-try-again = Usa tu pulsador para intentarlo otra vez
page-needs-javascript = El juego necesita JavaScript, que está desactivado en este navegador.
page-needs-newer-browser = Este navegador es demasiado antiguo para el juego. Actualízalo o prueba con otro.
page-needs-https = El juego necesita una dirección que empiece por https; si no, los navegadores no le dan sonido.
page-needs-webgl = El juego necesita WebGL2, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración gráfica en sus ajustes o prueba con otro navegador.
page-not-downloaded = No se pudo descargar el juego. Revisa la conexión.
page-not-loaded = No se pudo cargar el juego. Si vuelve a pasar, prueba con otro navegador. Este dice: { $cause }
page-stopped = El juego se detuvo. Los niveles terminados y los ajustes están guardados.

## Files that the page cannot open

page-file-too-large = No se puede abrir { $file }: ocupa más de { $mib } MiB. Usa una canción más corta, o guárdala como MP3 u Ogg.
page-file-one-too-many = No se abrió { $file }: junto con los demás archivos ocupa más de { $mib } MiB. Ábrelo por separado.
page-file-unreadable = No se puede leer { $file }. Si es una carpeta, abre los archivos que contiene. Si no, cópialo a este dispositivo y abre la copia.
page-link-elsewhere = No se puede abrir { $file }: el nivel debe estar en el mismo sitio web que el juego. Descárgalo y arrástralo al juego.
page-link-refused = No se puede abrir { $file }: el sitio respondió con el error { $status }. Revisa el enlace o pide uno nuevo.
page-link-unreachable = No se pudo descargar { $file }. Revisa la conexión y vuelve a cargar la página. Si ya lo habías abierto, está en Tus niveles.
page-feed-unreachable = Esta página no puede obtener { $address }. Descarga el canal y abre su archivo.

## The browser's storage

page-storage-full = El almacenamiento de este navegador está lleno, así que tus grabaciones y niveles más recientes aún no están guardados. Borra grabaciones o niveles, o libera espacio en este dispositivo. El juego lo sigue intentando.
page-storage-refused = Este navegador no deja que el juego guarde grabaciones ni niveles. Permite que este sitio guarde datos, o sal de la navegación privada. El juego lo sigue intentando.

## Long lists

list-range = De { $first } a { $last }
list-half-done = a medias
levels-count =
    { $count ->
        [one] { $count } elemento
       *[other] { $count } elementos
    }
levels-challenges = Desafíos
    .hint = Sin fin, el jefe final y el nivel clásico.

## Two switches

value-two_switch = dos pulsadores
scan-two-switches = Un pulsador avanza. El otro elige.
teaching = Asignar dos pulsadores
    .hint = Para dos personas o menús con dos pulsadores, cuando los tuyos no son los habituales.
    .first = Usa el primer pulsador. En los menús sirve para avanzar.
    .second = Ahora usa el segundo pulsador. En los menús sirve para elegir.
    .same = Ese es el primer pulsador. Pulsa el otro.
    .lapse = Tus pulsadores quedan como estaban.
teaching-menus = Usar mis dos pulsadores
    .hint = Pulsa el que servirá para avanzar y luego el que servirá para elegir.
teaching-question = ¿Funcionan?
    .text = Avanza con el primer pulsador y elige con el segundo.
    .no = Deshacer
    .yes = Conservarlos

## Hiding items

hiding = Elegir qué se muestra
    .hint = Para ayudantes: deja solo las opciones que necesita esta persona.
    .text = Desde el primer menú siempre se puede volver a ver todas las opciones.
    .title = El primer menú
    .shown = se muestra
    .hidden = se oculta
hiding-all = Ocultar todo
    .done = Todo está oculto. Ahora elige qué mostrar.
hiding-none = Mostrar todo
    .done = Se muestra todo.
title-helpers = Para ayudantes
title-helpers-question = ¿Abrir el menú completo?
    .text = Incluye las opciones ocultas.
    .no = No
    .yes = Sí

## Faces

profiles-face = Cambiar mi imagen

## A zone's name, and what it teaches

words-the-cellar-d27f16 = La bodega
words-the-cellar-c4bdcd = Salta al ritmo y golpea cuando el escudo esté abajo.

## A zone's name, and what it teaches

words-the-grotto-d29efc = La gruta
words-the-grotto-06d345 = Las gemas y los trampolines premian a quien espera.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = La forja
words-the-forge-3019b7 = En las trampas no se puede parar. Piensa cómo cruzar.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = El campanario
words-the-belfry-d01951 = Las cadenas son frases. Tócalas de principio a fin.

## A zone's name, and what it teaches

words-the-throne-f18241 = El trono
words-the-throne-973380 = Todo a la vez, con un tempo que cambia.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = La bodega de noche
words-the-cellar-by-night-dccdb1 = Da pasos entre pulso y pulso, y con swing.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = La gruta de noche
words-the-grotto-by-night-64adf8 = Tres pasos por pulso, y se apagan las luces.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = La forja de noche
words-the-forge-by-night-80fd01 = Pasos rápidos, y silencios en los que hay que seguir contando.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = El campanario de noche
words-the-belfry-by-night-0a795c = Ritmos que cojean, se dan la vuelta y resbalan.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = El trono de noche
words-the-throne-by-night-04dc65 = Los ritmos más difíciles de todos.

## The level Setting Out

words-setting-out-9263cb = ¡En marcha!
words-setting-out-6d0960 = Encuentra el pulso. Aquí nada puede hacerte daño.
words-setting-out-1523b7 = ¡Atrapa las gemas! Pulsa cuando el punto grande esté en el aro.
words-setting-out-ff77e3 = Los slimes son blanditos. ¡Salta encima!
words-setting-out-08974d = Golpea el flan cuatro veces.
words-setting-out-8abc5a = Algunas gemas van y vienen. Espera a que brillen.

## The level Shields Up

words-shields-up-1f96a9 = ¡Escudos arriba!
words-shields-up-0e7f8b = El amarillo se cubre un paso de cada cuatro. Tres saltos y un descanso.
words-shields-up-896b40 = Pulsa cuando el escudo esté abajo. No pasa nada por esperar.

## The level On the One

words-on-the-one-3d2221 = ¡A la una!
words-on-the-one-dd2ae4 = El morado solo se abre en el primer paso de cada cuatro. Llega, espera, golpea.
words-on-the-one-17d2ce = Este tarda en abrirse. Espera, espera, espera, ¡ya!

## The level Left, Right

words-left--right-1176b0 = Izquierda, derecha
words-left--right-194c31 = Los soldaditos se abren en el uno y el tres; los murciélagos, en el dos y el cuatro. Cambia de pie.
words-left--right-dcb7e4 = Estos monstruos se abren, se cierran, se abren, se cierran.

## The level Knock, Knock

words-knock--knock-f0cafc = Toc, toc
words-knock--knock-bd9a81 = Escucha cómo llaman a la puerta y contesta igual.
words-knock--knock-eb0e60 = El monstruo hace toc, toc y luego escucha. Contéstale igual.

## The level The Cellarer

words-the-cellarer-972f12 = El bodeguero
words-the-cellarer-5f7ea8 = Se sabe todas las defensas de la bodega, y cambia a otra cada vez que lo golpeas.
words-the-cellarer-39d324 = Algunos monstruos cambian cuando los golpeas.

## The level Glimmer

words-glimmer-4d60af = Destellos
words-glimmer-1fedc3 = Cada gema tiene su momento. Casi todas merecen la espera.
words-glimmer-b474e1 = Las gemas te dan puntos. Espera a que brillen.
words-glimmer-03d96c = Si golpeas el escudo de un fantasma, te mareas.

## The level Leapfrog

words-leapfrog-a2ba83 = Salto de rana
words-leapfrog-9b61d4 = Los trampolines te lanzan por encima del peligro, y a veces por encima del tesoro.
words-leapfrog-284cdb = Salta a un trampolín cuando esté listo, ¡y a volar!
words-leapfrog-81f8ee = Un trampolín también puede hacer que dejes gemas atrás.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = El vals de los hongos
words-toadstool-waltz-6651fb = Tres pulsos por compás. Golpea en el uno y gira en el dos y el tres.
words-toadstool-waltz-2063b1 = Cuenta: un, dos, tres.

## The level Crab Walk

words-crab-walk-9f5300 = A paso de cangrejo
words-crab-walk-9487bb = Largo, largo, corto. Los cangrejos cuentan tres, tres, dos.
words-crab-walk-d4668b = Los cangrejos se abren así: largo, largo, corto.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Madreperla
words-mother-of-pearl-585743 = La reina del estanque guarda sus perlas de tres en tres y de dos en dos.

## The level Hot Plates

words-hot-plates-7f8e52 = ¡Que quema!
words-hot-plates-e3ca3d = El suelo muerde. Cruza mientras esté frío, y no te entretengas.
words-hot-plates-f91f20 = Las trampas pueden hacer daño. ¡No te quedes encima!

## The level Conveyor

words-conveyor-55c50b = Cinta viajera
words-conveyor-191785 = Una zona fría viaja por la cinta. Súbete cuando pase y no te detengas.
words-conveyor-319c0e = Espera el momento justo. ¡Luego sigue sin parar!

## The level Run-Up

words-run-up-5d5efb = Con impulso
words-run-up-56a18d = Junto a estos guardias no hay dónde esperar a salvo. Planea la carrera antes de empezar.
words-run-up-3e61ba = Llega al monstruo justo cuando se abre.

## The level Five Against Four

words-five-against-four-3ac575 = Cinco contra cuatro
words-five-against-four-420879 = Los engranajes giran de cinco en cinco, así que se abren cada vez en otro punto del compás.
words-five-against-four-98549b = Con las ruedas, cuenta hasta cinco. Una rueda cerrada te lanza hacia atrás.

## The level The Smith

words-the-smith-406890 = El herrero
words-the-smith-02ccaa = Martillo, martillo, descanso. Sus martilladores luchan sobre las brasas, y él te lanza hacia atrás.

## The level Three Strokes

words-three-strokes-51265c = Tres campanadas
words-three-strokes-c246b6 = Una campana se toca de principio a fin. Si fallas una campanada, vuelve a empezar.
words-three-strokes-b6ae16 = Golpea la campana cada vez que se abra. Si no, hay que empezar otra vez.

## The level Moonlight

words-moonlight-41f756 = Claro de luna
words-moonlight-c8c587 = Seis pulsos: dos grupos de tres y luego tres de dos. La luna toca de las dos formas.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Repica que repica
words-ringing-the-changes-6d83ff = Cada campanero tiene su propio ritmo. Escúchalo entero y luego repítelo.

## The level Seven Stars

words-seven-stars-8d0b59 = Siete estrellas
words-seven-stars-df7037 = Los sietes y los nueves se deslizan por el compás. Sigue al enemigo, no al tambor.
words-seven-stars-a74c03 = Las estrellas cuentan dos, dos, tres.

## The level The Great Bell

words-the-great-bell-c30c51 = La gran campana
words-the-great-bell-572f4a = Toca los cuartos y luego da la hora. No pierdas ni una campanada.

## The level Quick March

words-quick-march-a3cb68 = ¡Paso ligero!
words-quick-march-2f83fb = El tambor de la guardia se acelera cada ocho compases.
words-quick-march-847aa1 = La música va cada vez más rápido. ¡Síguela!

## The level Stop Time

words-stop-time-ffc368 = ¡Alto ahí!
words-stop-time-8eca05 = Las calaveras se abren dos veces y luego aguantan la respiración. La banda también.
words-stop-time-76b5ad = Las calaveras pasan mucho rato cerradas. Espéralas.

## The level The Treasury

words-the-treasury-260bda = La sala del tesoro
words-the-treasury-721927 = Cada trampolín se salta un tesoro, y cada tesoro tiene un guardia. Elige.

## The level The Long Stair

words-the-long-stair-cf2072 = La larga escalera
words-the-long-stair-8d0216 = Una torre en cada rellano. Cada golpe reduce la espera a la mitad, y la subida se acelera.
words-the-long-stair-bda696 = Cada vez que golpeas una torre, se abre más a menudo.

## The level The Usurper

words-the-usurper-6a2c6c = El usurpador
words-the-usurper-1b055e = Más allá de los viejos reyes se sienta uno que robó un ritmo de cada salón.
words-the-usurper-c30352 = Golpea al rey cinco veces. ¡No pierdas ni un turno!

## The level Tiptoe

words-tiptoe-03ac37 = De puntillas
words-tiptoe-e819e2 = Da pasos entre pulso y pulso, y no despiertes a nadie.

## The level Soft Shoe

words-soft-shoe-263c7e = Claqué en pantuflas
words-soft-shoe-c4b94d = Un vaivén: largo, corto, largo, corto.

## The level The Bandleader

words-the-bandleader-e7fe7f = El director de la banda
words-the-bandleader-ef0979 = El charlestón: un golpe en el pulso y otro que se adelanta.

## The level Three Drips

words-three-drips-5b12d7 = Tres gotitas
words-three-drips-1858c0 = Tresillos: tres pasos iguales en cada pulso.

## The level Echo Pool

words-echo-pool-0c34eb = El estanque del eco
words-echo-pool-e726e0 = Cada llamada tiene una nota más. Repítela entera.

## The level The Two Tides

words-the-two-tides-be13c1 = Las dos mareas
words-the-two-tides-a1b730 = Tres contra dos. Toca un ritmo, luego el otro y luego los dos.

## The level Iron Horse

words-iron-horse-1bd2f7 = Caballo de hierro
words-iron-horse-5313cc = Un galope: dos pasos rápidos antes de cada pulso.

## The level Cold Furnace

words-cold-furnace-0059c0 = Horno frío
words-cold-furnace-2524df = Falta el primer pulso. Llévalo en la cabeza.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = El martinete
words-the-trip-hammer-4c7ee6 = Cuatro golpes en lo que duran tres pulsos.

## The level The Limping Clock

words-the-limping-clock-f72f86 = El reloj que cojea
words-the-limping-clock-2121af = Cinco pulsos por compás: largo, largo, corto, corto.

## The level Looking Glass

words-looking-glass-8890ea = Espejito, espejito
words-looking-glass-04ec55 = Toca cada ritmo al derecho y luego al revés.

## The level The Clockmaker

words-the-clockmaker-f8d028 = El relojero
words-the-clockmaker-3905a8 = Un solo ritmo, que llega un paso más tarde cada vez.

## The level Masquerade

words-masquerade-172379 = Baile de máscaras
words-masquerade-f95617 = Un patrón de siete campanadas en doce pasos.

## The level Third Time

words-third-time-bf259d = A la tercera
words-third-time-243215 = Tócalo tres veces y cae en el primer pulso.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = La reina desvelada
words-the-sleepless-queen-990b3e = Su canción de cuna dobla la velocidad, y luego la vuelve a doblar.

## The level Classic

words-classic-bf65e2 = Clásico
words-classic-36802e = El pasillo de To the Beat: nueve enemigos y nada más en tu camino.

## The level Warm-up

words-warm-up-73dfa2 = Calentamiento
words-warm-up-10fea2 = Gana tu primera estrella.
words-warm-up-e234b0 = ¡Pulsa para saltar sobre los slimes!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = director de la banda
words-enemy-011086 = murciélago
words-enemy-a4d24a = escarabajo
words-enemy-f25ae9 = campana
words-enemy-2f16cf = azul
words-enemy-9a5bd0 = jefe
words-enemy-59368d = bodeguero
words-enemy-1663d4 = charlestón
words-enemy-e944d1 = carillón
words-enemy-a70a60 = almeja
words-enemy-95deb1 = relojero
words-enemy-cdfc0d = engranaje
words-enemy-a4e0b0 = cometa
words-enemy-dc27f1 = tonelero
words-enemy-513aa2 = cangrejo
words-enemy-0df6ca = grillo
words-enemy-54eed4 = eco
words-enemy-788329 = brasa
words-enemy-5e7688 = luciérnaga
words-enemy-7bd1fd = fantasma
words-enemy-db6552 = gran campana
words-enemy-7e0a0a = habanera
words-enemy-4c4b78 = martillo
words-enemy-00e66e = campana de mano
words-enemy-0b1343 = hora
words-enemy-489ac9 = bufón
words-enemy-64a7e8 = rey
words-enemy-148ec9 = soldadito
words-enemy-979b6d = imitador
words-enemy-4cb431 = luna
words-enemy-5547cc = polilla
words-enemy-0147e9 = madreperla
words-enemy-ad8588 = tritón
words-enemy-387029 = búho
words-enemy-a241d3 = loro
words-enemy-bf563f = espectro
words-enemy-f1e2d5 = mozo de taberna
words-enemy-8e3ccc = flan
words-enemy-64cc40 = bejín
words-enemy-5d4b23 = morado
words-enemy-35c20f = cuarto de hora
words-enemy-70ba9e = reina
words-enemy-95bd1c = calavera
words-enemy-4ee63f = herrero
words-enemy-34cbb9 = araña
words-enemy-53263f = estrella
words-enemy-73dbba = martillador
words-enemy-a6fbdd = marea
words-enemy-7f1fd2 = sapo
words-enemy-bc79de = hongo
words-enemy-7e9cf7 = torre
words-enemy-dff897 = campana tiple
words-enemy-acb443 = dos toques
words-enemy-f5099b = usurpador
words-enemy-80631f = fuego fatuo
words-enemy-dfeab6 = amarillo

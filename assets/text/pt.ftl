### Machine-translated, and not yet read by a native speaker.

## This language. docs/contributors/translating.md says how to add another.

language-code = pt
language-name = Português
language-direction = ltr
list-comma = { ", " }
languages-auto = Como neste dispositivo
voice-lacks-own = Este dispositivo não tem voz em português, por isso o jogo não pode falar. Você pode adicionar uma voz nas configurações do dispositivo.
voice-lacks-other = Algumas palavras não são faladas: este dispositivo não tem voz para o idioma delas.
draft-checked = { $file }: mistakes: { $flaws }. Messages not yet translated: { $missing }.
draft-unreadable = { $file } is not UTF-8 text of up to { $mib } MiB. Save it as plain text, in UTF-8.

## Words that many screens use

back = Voltar
ok = OK
cancel = Cancelar
wait = Espere um pouco
read-on = Ler mais
    .press = Aperte para ler mais
scan-step = Aperte para avançar. Espere para escolher.
scan-resting = Em repouso. Aperte para continuar.
stars =
    { $all ->
        [1] { $won } de { $all } estrela
       *[any] { $won } de { $all } estrelas
    }
medal-par = Mínimo de passos
medal-gems = Todas as joias
medal-perfect = Tudo perfeito
medal-unguided = Sem guia
spoken-medal = Medalha: { $medal }
spoken-figure = { $name }: { $value }

## The title and quitting

title = Beatcrawl
title-play = Jogar
quit = Sair do jogo
quit-question = Sair do jogo?
    .text =
        { $unsaved ->
            [0] { "" }
           *[any] Parte do que você fez ainda não foi salva. O jogo vai tentar mais uma vez.
        }
    .no = Ficar
    .yes = Sair

## Choosing a level

levels = Níveis
levels-night = Noite
    .hint = Níveis mais difíceis, cada um com seu próprio ritmo.
levels-reading = Procurando seus níveis
levels-own = Seus níveis
    .about = Os níveis que estão em { $place } e os que você arrastar para a janela.
    .readme = Os níveis (.ron) e pacotes (.zip) desta pasta aparecem em Seus níveis.
levels-endless = Sem fim
    .hint = Três corações, relíquias para escolher, e fica cada vez mais difícil.
levels-best = recorde { $score }
levels-broken = danificado
level-refused = Não é possível abrir este nível. Para quem o criou: { $why }
levels-namesake = { $name } ({ $mark })
levels-remove = Remover um nível
levels-remove-question = Remover { $name }?
    .text =
        { $browser ->
            [0] Suas estrelas ficam, e o arquivo é guardado à parte, não destruído.
           *[any] Suas estrelas ficam. Para recuperar o nível, abra de novo o arquivo ou o link.
        }
    .no = Manter
    .yes = Remover
set-kept = A série { $name } já está em Seus níveis.

## Making a level by playing

make = Criar um nível
    .hint = Aperte junto com a música, e seu ritmo se transforma em inimigos.
    .text = Escolha a música.
make-how = Aperte no ritmo que quiser, com algumas pausas. Quando terminar, pare de apertar.
make-done = É este o seu nível?
    .text =
        { $count ->
            [1] Seu toque vai ser { $count } inimigo.
           *[any] Seus toques vão ser { $count } inimigos.
        }
    .yes = Sim, guardar
make-nothing = Nenhum toque caiu na batida
    .text = Cada toque na batida se transforma em um inimigo. Aperte quando o marcador chegar ao alvo, no tempo da música.
make-naming = Escolha o nome
make-name-blue = Gingado da gosma
make-name-bat = Maxixe do morcego
make-name-ghost = Forró do fantasma
make-name-crab = Ciranda do caranguejo
make-name-star = Samba da estrela
make-name-toadstool = Marchinha do cogumelo
make-share = Compartilhar
    .hint =
        { $song ->
            [0] Salva um arquivo para você dar a alguém. Ele leva seu nome.
           *[any] Salva um arquivo para você dar a alguém. Ele leva seu nome e a música.
        }

## In a level

level-opening = Abrindo { $name }
level-by = De { $author }
level-start = Aperte para começar
level-watch = Aperte para assistir
level-carry-on = Continuar
level-room = sala { $room }
level-again = Recomeçar
level-again-question = Recomeçar?
    .text = Você perderia seu avanço até a sala { $room }.
    .no = Manter meu avanço
level-leave = Sair do nível
level-pausing = Entrando em pausa
level-reloaded = Nível recarregado.
level-no-bot = O robô não consegue jogar isto: { $why }
level-hearts =
    { $left ->
        [1] Último coração
       *[any] Restam { $left } corações
    }
news-vault = Cofre. { vault-aim }. Aperte para lançar
news-vault-untimed = Cofre. Aperte para lançar
news-ball-lost = Bola perdida
news-ball-lost-serve = Bola perdida. Aperte para lançar
news-vault-cleared = O caminho está aberto. Bônus: { $points }
news-vault-skipped = Você pulou o cofre
pause = Em pausa
pause-score = Sua pontuação até agora é { $score }. Ela fica guardada se você sair.
pause-skip-vault = Pular o cofre
    .hint = Você só perde o bônus dele.

## Results

results-cleared = { $name }: nível concluído
results-no-hearts = Acabaram os corações
results-replay-over = Fim da gravação
results-solving = Contando suas medalhas
results-stop = Pare de apertar para continuar.
results-new-best = Novo recorde com estes ajustes!
results-best = Seu recorde com estes ajustes é { $score }.
results-earlier-settings = Foi assim que você jogou a maior parte.
results-next = Próximo nível
results-play = Jogar de novo
results-watch = Assistir de novo
results-practise = Treinar
    .hint = O trecho que causou mais dano. Não muda suas estrelas nem suas pontuações.
results-practice = Treino
results-suggestion = Ver uma sugestão

## Help

help = Ajuda
topic-playing = Como jogar
    .text = Aperte na batida para saltar para a próxima sala. Os inimigos levantam e abaixam o escudo seguindo um padrão. Golpeie quando o escudo estiver abaixado. Esperar tira alguns pontos, mas nunca uma estrela, e ninguém morre.
topic-hazards = Armadilhas, joias e molas
    .text = Uma armadilha machuca se você estiver em cima quando ela dispara, por isso planeje a travessia. Para aproveitar uma joia ou uma mola, entre durante um dos passos abertos dela.
topic-guide = A guia
    .text = A guia é o ponto grande e o sininho. Quando ela parar de ajudar, siga os padrões: inimigos, armadilhas, joias e molas mostram e cantam seus passos abertos. Em Ajustes, Ritmo, Guia, ela pode ficar sempre ligada.
topic-memory = Chamadas, escuro e silêncio
    .text = Alguns inimigos cantam uma chamada. Quando o escudo abaixar, repita a chamada. Antes do escuro, aprenda os padrões e guarde-os na cabeça. No silêncio a música para, e é você quem mantém a batida.
topic-vaults = Cofres
    .text = Quebre o muro para seguir. Aperte quando a bola cair: se você apertar cedo, ela vai para a esquerda; se apertar tarde, para a direita. Perder uma bola custa só um ponto de bônus. No menu de pausa você pode pular um cofre.
topic-ear = Jogar de ouvido
    .text = Logo antes de cada passo, um sininho claro quer dizer “aperte” e um toc abafado quer dizer “espere”. Um bipe suave indica que o caminho está livre, e fica mais agudo quando algo se aproxima.
topic-pausing = Fazer uma pausa
    .text = Pare de apertar. Depois de uma contagem regressiva, o menu de pausa se abre, e a espera não custa nada. A tecla Esc pausa na hora.
topic-helpers = Para quem ajuda
    .text = { help-helpers-key }
sounds = Os sons
    .entry = Ouvir os sons
    .text = Escolha um para ouvir.
sound-opening = Aperte no próximo passo
sound-shut = Espere
sound-path = O caminho está livre
sound-facing = Há algo no caminho
sound-open-trap = Agora a armadilha não machuca
sound-open-gem = Uma joia brilha
sound-open-spring = Uma mola está pronta
sound-dark-ahead = Escuro à frente
sound-hop = Salto
sound-strike = Golpe
sound-bounce = Rebote
sound-early = Cedo demais
sound-late = Tarde demais
sound-trap = Armadilha
sound-gem = Joia
sound-brick = Um tijolo se quebra, à esquerda
sound-lost = Bola perdida

## Fitting and the switch test

fit = Calibrar o jogo para mim
    .hint = Aperte por um ou dois minutos para encontrar os ajustes certos para você.
    .start = Começar
    .stop = Parar de calibrar
    .done =
        { $presses ->
            [0] Chegamos ao fim.
           *[any] Muito bem! Já pode parar.
        }
fit-no-press = Nenhum toque chegou
    .text = Por isso, não foi possível medir nada. Tente de novo e aperte quando a luz ou o marcador pedir. “Testar meu acionador”, em Ajustes, mostra se seus toques chegam.
proposal = Mandou bem!
    .nothing = O jogo já está bom para você assim.
    .yes = Sim, por favor
    .no = Não precisa
proposal-change = { $setting } (de { $old } para { $new })
switch-test = Teste do acionador
    .entry = Testar meu acionador
    .hint = Mostra o que seu acionador envia e o que é filtrado.
    .text = Aperte como quiser. Para ir ao menu, pare de apertar.
    .countdown = Menu em { $seconds } s
    .again = Continuar testando
    .line = { $name }, { $ms } ms: { $fate }
    .spoken = { $name }: { $fate }
    .waiting = em espera
    .counted = aceito
    .ignored = ignorado, { $why }

## Profiles

who = Quem vai jogar?
    .new = Outra pessoa
profiles = Perfis
    .text = Este perfil é { $name }.
    .new = Novo perfil
    .choose-name = Escolha um nome
    .remove = Remover este perfil
    .bring-back = Recuperar um perfil
    .brought-back = { $name } está de volta.
profiles-remove-question = Remover o perfil { $name }?
    .text = Ele fica guardado à parte e pode ser recuperado.
    .no = Manter
    .yes = Remover
profiles-are-you = Você é { $name }?
    .text = Este perfil controla os menus de um modo próprio. Ele só abre se você disser que sim.
    .no = Não
    .yes = Sim
    .lapse = O perfil { $name } não foi aberto.
profile-first-name = Protagonista
profile-names = Raposa, Lontra, Panda, Tigre, Sabiá, Golfinho, Coala, Texugo, Pinguim, Zebra, Ouriço, Lhama
profile-unreadable = Não foi possível ler seu perfil: { $why }. Ele fica como está.
profile-from-copy = Seu perfil estava danificado, por isso foi carregada a última cópia em bom estado.
profile-lost = Seu perfil estava danificado e não tem cópia em bom estado, por isso começa do zero.
profile-damage-kept = O que estava danificado fica guardado na pasta “{ $folder }”.
profile-newer = Seu perfil é de um Beatcrawl mais recente. Ele fica como está, e o que você fizer aqui é salvo ao lado dele.
profile-bad-setting = Um ajuste salvo voltou ao valor padrão: { $why }.
carry-file = Salvar como arquivo
    .hint = Para restaurar, arraste o arquivo para o jogo.
    .title = Perfil
carry-bookmark = Salvar como favorito
    .hint = O favorito traz de volta seus ajustes e suas estrelas.
    .title = Adicione agora esta página aos favoritos
    .text = Até você apertar, o endereço da página contém seus ajustes e suas estrelas como estão hoje. Quem receber esse endereço poderá ler esses dados.
    .page-title = Beatcrawl: { $name }
restore-done = O perfil { $name } foi restaurado.
restore-renamed = Restaurado como { $name }. O perfil { $other } que já estava aqui não mudou.
restore-same = { $name } já está aqui, com os mesmos ajustes.
restore-question = Restaurar os ajustes de { $name }?
    .text = Eles mudaram desde que esta cópia foi feita. Restaurar muda o seguinte: { $changes }. As estrelas ficam.
    .no = Deixar como estão
    .yes = Restaurar

## Replays, reports and files

records-kept = Partidas guardadas de { $name }: { $count }. Elas nunca saem deste dispositivo.
records-report = Salvar um relatório
    .hint = Uma página sobre como você segue o ritmo, para imprimir ou compartilhar.
    .title = Relatório
records-last = Salvar minha última gravação
    .title = Gravação
records-all = Salvar todas as minhas gravações
    .hint = Em um só arquivo zip.
    .title = Gravações
records-none = Ainda não há dados para um relatório. Jogue um nível primeiro.
records-delete = Apagar minhas gravações
records-delete-question = Apagar suas gravações?
    .text = As estrelas e os recordes ficam.
    .no = Manter
    .yes = Apagar
saved-as = Salvo como { $place }
place-browser = seu navegador
place-downloads = { $name }, nos seus downloads
save-failed = O jogo não consegue salvar em { $place }: { $why }.
save-no-room = não há mais espaço
save-blocked = há um arquivo onde deveria haver uma pasta
save-forbidden = ele não tem permissão para gravar ali
save-later = { $error } Você pode seguir jogando, e ele vai continuar tentando.
save-caught-up = Agora está tudo salvo.
arrival-kept = { $name } já está em Seus níveis.
arrival-revised = { $name } substituiu a versão anterior em Seus níveis.
arrival-refused = Não é possível abrir { $file }: { $why }
file-newer = é de um Beatcrawl mais recente (formato { $version }); atualize o jogo para abri-lo
arrival-bad-bookmark = O perfil deste link está incompleto ou danificado.
link-bad-preset = não existe o modo “{ $name }”; tente classic, standard, relaxed, unhurried ou untimed
link-bad-settings = Os ajustes do link não foram usados: { $why }.

## The sound device

device-none = Nenhum dispositivo de som: o jogo continua sem som.
device-lost = O dispositivo de som foi desconectado. Você pode esperar por ele ou continuar jogando sem som.
device-back = O som voltou.
device-stalled = O computador travou, por isso o jogo entrou em pausa.

## Settings

settings = Ajustes
settings-group-timing = Ritmo
settings-group-switch = Acionador
settings-group-menus = Menus
settings-group-sound = Som
settings-group-picture = Imagem
settings-group-records = Gravações e relatórios
settings-clash = { $setting } fica em { $value } por enquanto, pois um valor menor não funcionaria com os ajustes do seu acionador.
settings-no-value = `{ $name }` não tem valor; escreva NOME=VALOR
settings-unknown = não existe o ajuste `{ $name }`; o mais parecido é `{ $nearest }`
settings-bad-value = `{ $name }` não pode ser `{ $value }`; aceita { $allowed }
settings-takes-toggle = true ou false
settings-takes-number = de { $least } a { $most }
settings-takes-whole = um número inteiro, de { $least } a { $most }
trial-question = Assim funciona para você?
    .text = Se você não escolher Manter, o ajuste anterior volta sozinho.
    .no = Desfazer
    .yes = Manter
    .lapse = O ajuste anterior voltou.
trial-countdown = Voltando em { $seconds } s
presets = Modo
    .hint = A rapidez e a precisão que seus toques precisam ter.
    .own = pessoal
    .keep = Manter o meu
preset-classic = clássico
    .help = Um toque em cada batida, com pouca margem.
preset-standard = normal
    .help = Um toque em cada batida.
preset-relaxed = tranquilo
    .help = Cerca de um segundo entre os toques, e uma margem larga.
preset-unhurried = sem pressa
    .help = Cerca de dois segundos entre os toques, e sem erros.
preset-untimed = sem relógio
    .help = Aperte quando quiser.
values-lower = Valores menores
values-higher = Valores maiores
values-as-now = atual
value-on = ligado
value-off = desligado
value-auto = auto
value-step = passo a passo
value-direct = direto
value-plain = básica
value-full = completa
value-simple = simples
value-fading = decrescente
value-yellow = amarelo
value-red = vermelho
value-green = verde
value-blue = azul
value-pink = rosa
value-white = branco
unit-count = { $number }
unit-times = { $number }×
unit-percent = { $number }%
unit-ms = { $number } ms
unit-seconds = { $number } s
unit-fps = { $number } fps
setting-window = Margem
    .help = Quanto um toque pode se afastar do passo e ainda ser um acerto.
setting-min_step_ms = Passo mais curto
    .help = O tempo mínimo entre os passos. A música mantém o andamento.
setting-speed = Velocidade
    .help = Em que porcentagem do andamento original o nível é tocado.
setting-auto_walk = Avanço automático
    .help = Leva você pelas salas vazias.
setting-untimed = Sem relógio
    .help = Um toque a qualquer momento leva você em segurança ao próximo lugar de descanso.
setting-guide = Guia
    .help = Completa: a pista e o sininho dizem quando apertar. Decrescente: só no primeiro de cada tipo, e quando você erra ou espera. Desligada: siga os padrões.
setting-offset_ms = Compensação de atraso
    .help = Com quanto atraso seus toques chegam. A calibração mede isso.
setting-bounce_ms = Filtro de repique
    .help = Um contato dentro deste tempo após o último movimento do acionador faz parte do mesmo toque.
setting-acceptance_ms = Tempo de aceitação
    .help = Um contato mais curto é ignorado. O toque continua sendo medido a partir do primeiro contato.
setting-cooldown_ms = Ignorar repetição
    .help = Os toques que chegam dentro deste tempo após o anterior são ignorados.
setting-act_on_release = Acionar ao soltar
    .help = O toque conta quando o acionador é solto.
setting-pause_after_s = Pausar após
    .help = Pare de apertar por este tempo para pausar. Antes da pausa, o padrão à frente sempre toca duas vezes.
setting-hold_to_pause_ms = Segurar para pausar
    .help = Manter o acionador apertado por este tempo pausa o jogo. Zero desliga a função.
setting-system_keys = Teclas do sistema
    .help = Control, Alt, Super e as teclas de mídia e do leitor de tela também valem como acionador.
setting-menus = Controle dos menus
    .help = Auto: um toque escolhe. Passo a passo: um toque avança e esperar escolhe. Direto: setas, ponteiro ou controle. Dois acionadores: um avança e o outro escolhe.
setting-scan_ms = Tempo de varredura
    .help = Quanto tempo cada item do menu fica destacado.
setting-first_item_ms = Espera no primeiro item
    .help = Quanto tempo a mais dura o primeiro item de um menu.
setting-scan_loops = Ciclos de varredura
    .help = Após estes ciclos, a varredura fica em repouso até um toque. Com zero, nunca para.
setting-language = Idioma
    .help = O idioma dos textos e da voz. Auto segue o dispositivo.
setting-music_volume = Volume da música
    .help = A batida e a música.
setting-cue_volume = Volume dos sinais
    .help = Os inimigos, a contagem inicial e a varredura dos menus.
setting-effects_volume = Volume dos efeitos
    .help = As respostas a um toque.
setting-speech = Voz
    .help = Lê em voz alta os menus, as placas e os resultados.
setting-speech_rate = Velocidade da voz
    .help = Com que rapidez a voz fala.
setting-speech_volume = Volume da voz
    .help = Se a voz fala mais alto ou mais baixo.
setting-mono = Mono
    .help = Reproduz o mesmo som nos dois ouvidos.
setting-device_delay_ms = Atraso dos fones
    .help = Um atraso que o dispositivo de som não informa, como o dos fones sem fio.
setting-view = Vista
    .help = A vista simples é preta, só com seu personagem, a próxima coisa e o marcador.
setting-focus_colour = Cor de destaque
    .help = A única cor do que importa na vista simples.
setting-text_size = Tamanho do texto
    .help = O tamanho de todos os textos.
setting-marker_size = Tamanho do marcador
    .help = O tamanho do marcador que viaja até cada passo.
setting-high_contrast = Alto contraste
    .help = Formas e textos claros sobre fundo preto.
setting-reduced_motion = Menos movimento
    .help = Remove os tremores da imagem, a paralaxe e as partículas.
setting-fullscreen = Tela cheia
    .help = Ocupa a tela toda.
setting-graphics = Qualidade gráfica
    .help = A básica é mais rápida de desenhar. Auto a escolhe quando não há placa gráfica.
setting-max_fps = Limite de quadros
    .help = O máximo de quadros desenhados por segundo.
setting-keep_replays = Guardar gravações
    .help = Guarda cada partida neste dispositivo, para os relatórios e para continuar um nível inacabado.

## Your music

music = Suas músicas
    .hint = Qualquer música sua se transforma em um nível.
    .text =
        { $browser ->
            [0] Arraste uma música para a janela para adicioná-la.
           *[any] Para adicionar uma música, arraste-a para cá ou abra-a na página inicial.
        }
music-browse = Explorar a pasta de músicas
    .hint = As músicas que estão em { $place }.
    .title = A pasta de músicas
music-finding = Procurando suas músicas
music-none = Não há músicas em { $place }.
music-by-artist = Por artista
music-by-folder = Por pasta
music-no-artist = Artista desconhecido
music-count =
    { $count ->
        [1] { $count } música
       *[any] { $count } músicas
    }
music-listening = Criando um nível com { $name }
music-gone = O arquivo da música foi movido ou apagado. Procure-o na pasta de músicas ou arraste-o para a janela, e as estrelas voltam.
music-unreadable = Não é possível ler o arquivo da música: { $why }.
music-kept =
    { $count ->
        [1] { $name } já está em Suas músicas.
       *[any] { $count } músicas já estão em Suas músicas.
    }
music-remove = Tirar da lista
music-remove-question = Tirar { $name } da lista?
    .text = Suas estrelas ficam, e seu arquivo também.
    .no = Manter
    .yes = Tirar
difficulty-easy = Fácil
    .hint = Inimigos simples, com espaço entre eles.
difficulty-medium = Médio
    .hint = Mais inimigos e algumas armadilhas.
difficulty-hard = Difícil
    .hint = Padrões longos, um logo atrás do outro.

## Fitting in rounds

fit-round = Um jogo de apertar
    .hint = É curto e ajuda o jogo a se adaptar a você.
    .later = Agora não

## What a proposal will be like, in a child's words

proposal-pace =
    { $seconds ->
        [1] Você pode ter 1 segundo para cada toque.
        [one] Você pode ter { $seconds } segundo para cada toque.
       *[other] Você pode ter { $seconds } segundos para cada toque.
    }
proposal-room = Um pouco antes ou depois também vale.
proposal-timing = O jogo vai seguir a sua batida.
proposal-filters = Toques sem querer não vão contar.
proposal-menus = Os menus vão esperar mais.
proposal-exact = Ajustes exatos
    .hint = Para quem ajuda: o que foi medido e o que mudaria.
    .text = Proposta: { $changes }.
    .paces = Os passos caem nas batidas da música, por isso, nos níveis incluídos, há de { $least } a { $most } s entre um e outro.

## Demonstrations

demonstration = Veja
    .spoken = Veja e ouça.
    .skip = Aperte para pular esta parte
demonstrations = Mostre como se faz
idea-lane = Quando apertar
    .words = Aperte quando o ponto grande estiver no anel.
idea-walking = Andar sem apertar
    .words = Você anda sem apertar. Aperte para golpear.
idea-patterns = Quando esperar
    .words = Com um xis ou um toc, espere. Com um ponto ou um sininho, vá.
idea-alone = Sem a guia
    .words = Sem ponto e sem sininho? Aperte quando o inimigo cantar e abaixar o escudo.
idea-calls = Chamada e resposta
    .words = Primeiro o inimigo canta. Depois, aperte no mesmo ritmo.
idea-dark = No escuro
    .words = Aprenda o padrão na luz. Ele continua no escuro.
idea-hush = Quando a música para
    .words = A batida continua. Guarde-a na cabeça.
idea-offbeats = Entre as batidas
    .words = Alguns passos caem entre as batidas.
idea-aiming = Mirar a bola
    .words = Se você apertar cedo, a bola vai para a esquerda. Se apertar tarde, vai para a direita.

## The figures behind a result

figures = Meus números
score-steps = O nível dá { $budget } pontos, e cada passo da música tira um. No total, { $steps } a menos.
score-bonus = As joias e os cofres somaram { $points }.
score-damage = O dano tirou { $points }.
score-share = Você fica com os pontos na proporção dos seus acertos: { $hits } de { $presses }.
score-stars = Esperar nunca custa uma estrela.
score-endless = Sua pontuação é a sala a que você chegou.
score-unfinished = Só um nível concluído tem pontuação.
score-preset = Esta pontuação conta para seu recorde no modo { $preset }.
score-settings = Esta pontuação conta para seu recorde com { $settings }.
score-setting = { $setting }: { $value }

## The first launch

welcome = Boas-vindas! Por onde começamos?
    .text = Qualquer tecla, botão ou toque na tela é seu acionador. Aperte quando acender a resposta que descreve quem vai jogar.
welcome-menus = Sabe escolher em um menu
    .hint = Níveis que esperam por você, sem precisar seguir o ritmo.
welcome-rhythm = Já pode seguir um ritmo
    .hint = Três toques para adaptar o jogo a você, e depois um nível curto.
welcome-direct = Usa setas, ponteiro ou controle
    .hint = Para quem não precisa de varredura.
welcome-new = Iniciante no acionador
    .hint = Primeiros passos: um toque faz música. Nada pode dar errado.

## The activities

first-steps = Primeiros passos
    .hint = Para quem está começando a usar um acionador.
activity-music = Faça música
    .hint = Meu acionador faz alguma coisa.
    .start = Aperte para ouvir música.
activity-build = Monte a banda
    .hint = De novo, e mais.
    .start = Aperte para quebrar o muro.
activity-wait = Espere chegar
    .hint = Agora sim, agora não.
    .start = Espere. Aperte quando alguém chegar.
activity-choose = Escolha
    .hint = Este sim, aquele não.
    .start = Escolha sua música.
activity-piece-cellar = Gosma azul
activity-piece-grotto = Cogumelo rosa
activity-piece-forge = Chama laranja
activity-piece-belfry = Fantasma verde
activity-piece-throne = Coroa de ouro
activity-blank = Nada
activity-prompt = Aperte quando quiser.
activity-more = Mais?
activity-again = De novo
activity-else = Outra coisa
activity-no-song = Não é possível tocar { $name }, então aqui vai a nossa música. { $why }

## A sitting

sitting = Sessão
    .hint = O que prepararam para você, uma coisa depois da outra.
sitting-next = A seguir: { $name }
sitting-over = Terminamos!
sitting-level-gone = Este nível não está mais aqui.
lineup = Roteiro da sessão
    .text =
        { $count ->
            [0] Ainda não há nada no roteiro.
           *[any] Nesta ordem: { $names }.
        }
lineup-add = Adicionar
lineup-remove = Tirar “{ $name }”

## For helpers

helpers = Para quem ajuda
    .hint = A música e a imagem de quem joga, a duração da recompensa e o bloqueio.
favourite-song = Música
    .text = Qualquer item de “Suas músicas” pode ser a recompensa.
    .none = Nossa música
picture = Imagem
    .own = Pessoal
    .hint =
        { $browser ->
            [0] Arraste uma imagem PNG ou JPEG para esta janela.
           *[any] Arraste uma imagem PNG ou JPEG para esta página, ou abra uma.
        }
picture-unreadable = Não é possível ler esta imagem. Salve-a como arquivo PNG ou JPEG. ({ $why })
picture-question = Usar esta imagem em Primeiros passos?
    .text = Ela será a recompensa de { $name }. Uma cópia fica guardada neste dispositivo.
    .no = Não
    .yes = Usar
picture-remove = Deixar de usar esta imagem?
    .text = Nossa cópia é apagada. Seu arquivo fica como está.
    .no = Manter
    .yes = Apagar
lock-check = Para ligar o bloqueio, mostre que você consegue sair dele. Aperte Esc agora, ou segure dois cantos opostos da tela por dois segundos.
    .no = Deixar desligado
    .done = O bloqueio está ligado. Saia de uma atividade da mesma forma.
lock-untried = O bloqueio de ajudante está ligado. Para sair, aperte Esc, segure dois cantos opostos da tela ou não aperte nada por { $minutes } minutos.
    .lifted = O bloqueio de ajudante foi desligado, pois ninguém mostrou que consegue sair dele aqui.
settings-group-firststeps = Primeiros passos
setting-reward_s = Tempo de recompensa
    .help = Por quanto tempo toca a música de uma atividade. Ela termina na batida mais próxima.
setting-choices = Imagens para escolher
    .help = Quantas imagens a atividade “Escolha” oferece.
setting-blank_choice = Imagem em branco
    .help = Deixa uma imagem da atividade “Escolha” em branco e sem som, para ver se a escolha é intencional.
setting-sitting_min = Duração da sessão
    .help = Os minutos que são divididos entre os itens do roteiro da sessão.
setting-opens_with = Abre com
    .help = Onde este perfil começa.
setting-helper_lock = Bloqueio de ajudante
    .help = A atividade continua sem menu. Só se sai dela com Esc ou segurando dois cantos opostos.
unit-minutes = { $number } min
value-menus = os menus
value-music = { activity-music }
value-build = { activity-build }
value-wait = { activity-wait }
value-choose = { activity-choose }
value-sitting = uma sessão

## The report

report-section-activities = Primeiros passos
report-activities = Cada linha é uma sessão. A latência de resposta é a mediana do tempo entre o fim de uma recompensa, ou a chegada da criatura, e o acionamento seguinte. Quem acionasse ao acaso faria durante uma recompensa ou uma espera aproximadamente a proporção de acionamentos indicada em “Ao acaso”.
report-choices = Escolhas feitas
report-column-lasted = Minutos
report-column-a-minute = Acionamentos por minuto
report-column-answer = Latência de resposta
report-column-idle = Acionamentos durante recompensa ou espera
report-column-chance = Ao acaso
report-column-prompts = Dicas
report-column-chosen = Escolha
report-column-chosen-times = Vezes
report-column-lit-first = Dessas, quando acendeu primeiro
report-stay = { $activity }: os dados ainda não apontam para o próximo degrau. Para isso, os indícios devem aparecer em { $sittings } sessões seguidas; a observação direta da pessoa pode dizer mais.
report-rung-music = { activity-music }: nas últimas { $sittings } sessões, os acionamentos vieram logo depois de a música parar e raramente enquanto ela tocava. É o indício habitual de que a relação de causa e efeito foi compreendida, embora não seja uma prova. Experimente “{ activity-build }”.
report-rung-build = { activity-build }: nas últimas { $sittings } sessões, os acionamentos vieram logo após o fim de cada parte, com poucas dicas. Experimente “{ activity-wait }”.
report-rung-wait = { activity-wait }: nas últimas { $sittings } sessões, os acionamentos vieram logo após a criatura e, nos outros momentos, muito menos do que o esperado ao acaso. Experimente “{ activity-choose }”.
report-rung-choose = { activity-choose }: nas últimas { $sittings } sessões, a imagem em branco foi escolhida muito menos do que o esperado ao acaso, por isso as escolhas parecem intencionais. Experimente níveis no modo Sem relógio.

## Play together

together = Jogar em dupla
    .hint = Duas pessoas, cada uma com seu acionador, no mesmo nível.
together-who = Quem vai jogar com você?
together-side =
    { $right ->
        [1] { $name } fica à direita.
       *[any] { $name } fica à esquerda.
    }
together-claim = { $name }, aperte seu acionador
    .taken = Esse é de { $name }. Aperte outro, ou toque na outra metade da tela.
    .lapse = Para jogar em dupla são necessários dois acionadores, e eu não ouvi os dois.
together-lobby = { $left } e { $right }
    .leave = Parar de jogar em dupla
together-again = Vocês perderiam o que já avançaram.
together-cheers = { $name } está torcendo!
together-finished = { $name } terminou. Aperte para torcer!
together-finale = Que dupla! Vocês conseguiram!
together-stars = { $name }: { $stars }
together-another = Outro nível
together-figures = Números de { $name }
together-settings = Ajustes de quem?
    .text = Mudar a velocidade, o passo ou a margem recomeça o nível para a dupla.

## Figures on pages

figure-star-finish = Chegada
figure-star-unhurt = Sem dano
figure-star-hits = 90% de acertos
figure-soon = cedo
figure-late = tarde
figure-counted = aceito
figure-filtered = filtrado
figure-progress = { $percent }%

## Gauges at the top of a level

gauge-count = { $count }
gauge-streak = combo
gauge-room = sala { $room }
gauge-bonus = Bônus { $points }
gauge-wide = Raquete larga { $count }
gauge-slow = Bola lenta { $count }
gauge-multi = Multibola { $count }

## Words during play

vault-aim = Apertar cedo manda para a esquerda; tarde, para a direita
banner-pausing = Pausa em { $seconds }
banner-serve = aperte para lançar
banner-perfect = perfeito
banner-good = boa
banner-too-soon = cedo demais
banner-too-late = tarde demais
banner-blocked = golpe defendido
banner-ouch = ai
banner-chain-broken = sequência quebrada
banner-ball-lost = bola perdida
banner-vault = cofre +{ $points }
banner-gem = joia +{ $points }
banner-counting-in = contagem inicial
banner-window-used = passo já usado
banner-stunned = que tontura
banner-carried = levando você
banner-excused = o som falhou
banner-answer-missed = espere outra chamada
call-theirs = Ouça
call-yours = Sua vez
dark-remember = Memorize

## Keys and buttons, as the switch test names them

control-character = Tecla { $character }
control-named = { $name }
control-unknown = Uma tecla
control-space = Espaço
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
control-up = Seta para cima
control-down = Seta para baixo
control-left = Seta para a esquerda
control-right = Seta para a direita
control-left-button = Botão esquerdo
control-right-button = Botão direito
control-middle-button = Botão do meio
control-other-button = Botão do mouse
control-touch = Toque na tela
control-pad = Botão do controle

## The desktop

help-helpers-key =
    Segure a tecla { $system ->
        [macos] Option
       *[other] Control
    } para usar qualquer menu com as setas e Enter, ou com o ponteiro. Esc volta.
device-unreadable =
    Esta conta não tem permissão para ler a interface de acionadores “{ $name }”. Para permitir, execute "sudo usermod -aG input $USER" em um terminal, depois saia da conta e entre de novo.
device-awake = Alguém está jogando

## The lane

lane-soon = cedo
lane-late = tarde

## Rooms

room-spring-leap = +{ $rooms }

## Power-ups in a vault

power-wide = Raquete larga
power-slow = Bola lenta
power-multi = Multibola

## Calendars

calendar-level = Sua semana
    .description = Cada tijolo é um evento. Quebre todos!
calendar-untitled = Sem título
calendar-day =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    } { $day }
calendar-when = { $day }, { $time }
decline = Recusar reuniões
    .hint = Salva respostas para as reuniões que você quebrou.
decline-owner = Qual é o seu endereço?
decline-question = Recusar estas reuniões?
    .text = O jogo salva uma resposta para cada uma, para você enviar. Ele não envia nada.
    .no = Não, manter
    .yes =
        { $count ->
            [1] Sim, salvar a resposta
           *[any] Sim, salvar { $count } respostas
        }
decline-meeting = { $when }: { $title }, de { $organiser }
decline-pick = Escolher quais
    .meeting = { $when }: { $title }
    .declined = Recusar
    .kept = Manter
decline-saved = Salvo em { $place }. Cada arquivo leva o nome de quem organiza a reunião: envie-o a essa pessoa.

## Headlines

feed-level = As notícias
    .description = Pegue a bola para ouvir uma manchete. Depois, aperte para lançá-la de novo.
feed-read = Manchetes lidas
    .save = Salvar a lista

## Why a calendar or a news feed cannot be played. Each gives the cause, a semicolon, and the mend.

world-too-large = tem mais de { $mib } MiB; exporte uma parte menor
calendar-not-text = não é texto UTF-8; exporte o calendário de novo
calendar-damaged = não é um calendário completo; exporte-o de novo como arquivo .ics
calendar-no-events = não tem eventos; exporte outro calendário
calendar-unknown-zone = o fuso horário “{ $zone }” é desconhecido; exporte o calendário de novo
calendar-crowded = tem eventos demais para um só muro; exporte um calendário menor
feed-damaged = não é um feed RSS ou Atom completo; baixe o feed de novo
feed-no-headlines = não tem manchetes; tente outro feed

## The secret

secret = Você achou o segredo!
secret-smash = Quebre o nome
secret-firework = Fogo de artifício

## The level that Endless makes

level-endless = Sem fim
    .description = Três corações. Até onde você chega?
levels-random = Masmorra surpresa
    .hint = Salas novas a cada vez.
level-daily = Masmorra do dia
    .description = Sem fim, com as mesmas salas hoje para todas as pessoas.
level-first-endless = Sem fim original
    .description = Três corações e nenhuma relíquia.
score-crawl = Sua pontuação é a sala a que você chegou, { $room }, mais { $points } por joias, acertos seguidos e relíquias.
gauge-score = Pontos { $score }

## Relics, which the player chooses at Endless's shrines. A description is spoken in three seconds.

relics = Relíquias
    .hint = O que cada uma faz e que som tem.
relics-count =
    { $count ->
        [1] { $count } relíquia
       *[any] { $count } relíquias
    }
shrine-reached = Escolha uma relíquia
    .full = Escolha uma relíquia para substituir { $relic }
shrine-press = Aperte quando acender a relíquia que você quer.
    .full = Aperte quando acender a relíquia que você quer. Ela substitui { $relic }.
shrine-lit = { $relic }. { $description }
shrine-taken = Você ganhou: { $relic }
relic-shield = Escudo
    .description = Bloqueia um golpe e recarrega no caminho.
relic-chalice = Cálice
    .description = As joias devolvem corações perdidos.
relic-fang = Dente de fera
    .description = Muitos acertos seguidos devolvem corações.
relic-phoenix = Fênix
    .description = Você renasce uma vez, com todos os corações.
relic-boots = Botas
    .description = Saltos maiores que dão pontos, mas menos margem.
relic-feather = Pena
    .description = Mais margem, e acertos seguidos valem mais.
relic-hammer = Martelo
    .description = Armaduras e chefes caem antes e dão pontos.
relic-key = Chave
    .description = Os inimigos ficam abertos mais um passo.
relic-bomb = Bomba
    .description = Alguns golpes explodem o próximo inimigo e pontuam.
relic-wand = Varinha
    .description = As armadilhas viram joias.
relic-magnet = Ímã
    .description = Pega joias em qualquer passo, e elas valem mais.
relic-fork = Diapasão
    .description = Vencer com golpes perfeitos dá pontos.
relic-crown = Coroa
    .description = Muito mais pontos, mas um coração a menos.
relic-lantern = Lanterna
    .description = Escuro e silêncio não escondem nada, e pontuam.

## Levels made from songs

chart-untitled = Uma música
chart-our-pulse = Esta música não tem uma batida clara, por isso uma batida nossa toca por cima. Aperte junto com ela.
chart-no-beats = As batidas desta música são irregulares demais para jogar; tente outra música

## Gates

gate-wait = espere o portão abrir
gate-flown = voando até o portão
gate-seconds = { $seconds }
gate-reached =
    { $seconds ->
        [1] O portão abre em { $seconds } segundo
       *[any] O portão abre em { $seconds } segundos
    }

## In the report

report-reason-gate-shut = portão fechado
    .meaning = A pessoa esperava, diante de um portão, o momento dele na música.

## Why a file cannot be played as a song. Each gives the cause, a semicolon, and the mend.

song-unknown-format = está danificado, ou não é um tipo de música que o jogo toca; copie-o de novo, ou use AAC, ALAC, Opus, Ogg Vorbis, MP3, WAV ou FLAC
song-unknown-encoding = o som deste arquivo está gravado de uma forma que o jogo não consegue tocar; salve-o como MP3 ou FLAC
song-protected = a música é protegida contra cópia e só toca no reprodutor da própria loja; use uma cópia sem proteção, como a de um CD
song-channels = a música tem { $count } canais; salve-a em mono ou estéreo
song-too-long = a música passa do limite de { $minutes } minutos; escolha uma mais curta, ou corte-a
song-empty = a música não contém som; copie-a ou salve-a de novo
song-ends-before-first-beat = a música termina aos { $ms } ms, antes da primeira batida; diminua `first_beat_ms`
song-damaged = a música está danificada ou incompleta; copie-a ou salve-a de novo

## Finding a song's beat

tempo-silent = a música é só silêncio; verifique se é o arquivo certo
tempo-too-short =
    a música tem menos de { $seconds ->
        [1] { $seconds } segundo
       *[any] { $seconds } segundos
    } de som, muito pouco para encontrar a batida; use um trecho mais longo

## Why the switch's filters ignored a closing

filtered-switch-bounce = repique do acionador
filtered-too-short = curto demais
filtered-cool-down = repetição
filtered-paused = em pausa

## A run's result

summary-finished = Nível concluído, com { $stars } de 3 estrelas
summary-unfinished = Não concluído
summary-endless-over = Você chegou à sala { $room }
summary-endless-left = Você saiu na sala { $room }
summary-score = Pontos
summary-steps = Passos
summary-hits = Acertos
summary-misses = Erros
summary-accuracy = Precisão
summary-damage = Dano
summary-number = { $number }
summary-percent = { $percent }%
log-unwritten = Não foi possível gravar o registro { $path }: { $cause }
replay-disagrees = o resultado não é o que o Beatcrawl { $version } gravou (sala { $room }, acertos { $hits }, erros { $misses }, dano { $damage }, pontos { $score })

## Fitting's tasks

task-reaction = Pegue a luz
    .instruction = Espere a luz e o som. Depois, aperte.
task-repeat = Muitas vezes
    .instruction = Aperte muitas vezes, o mais rápido que puder sem se cansar.
task-slow-steps = Passos lentos
    .instruction = As notas sobem e o ponto grande vai até o anel. Aperte quando ele chegar.
task-own-pace = Na sua velocidade
    .instruction = Agora na sua velocidade. Aperte sempre que o ponto grande chegar ao anel.

## What fitting found. A $time is one of the first two messages.

measured-ms = { $ms } ms
measured-seconds = { NUMBER($seconds, minimumFractionDigits: 1) } s
measured-reaction = Você reage em { $time }.
measured-lateness =
    { $side ->
        [before] Você aperta { $time } antes do passo.
        [after] Você aperta { $time } depois do passo.
       *[on] Você aperta bem na hora do passo.
    }
measured-spread = O momento em que você aperta varia cerca de { $time }.
measured-press = Um toque dura { $time }.
measured-repeat = Você consegue apertar de novo depois de { $time }.
measured-quickest = Seus toques mais rápidos tiveram { $time } de intervalo.
measured-bounce = O contato do seu acionador repica.
measured-brush = Alguns contatos são leves demais para serem toques.
measured-tremor = Às vezes, um toque é seguido de outros.
measured-no-timing = Poucos toques seguiram os passos, e não foi possível medir seu ritmo.

## The suggestion after a level

suggested-offset =
    { $side ->
        [before] Você aperta cerca de { $time } antes do passo. O jogo pode compensar isso.
        [after] Você aperta cerca de { $time } depois do passo. O jogo pode compensar isso.
       *[on] Você aperta quase na hora do passo. O jogo pode levar isso em conta.
    }
suggested-pace = Estes passos foram muito rápidos. Passos mais lentos podem ajudar.
suggested-room =
    { $presses ->
        [1] De { $presses } toque,
       *[any] De { $presses } toques,
    } { $misses ->
        [1] { $misses } saiu
       *[any] { $misses } saíram
    } do tempo. O jogo pode dar mais margem.

## The page

report-heading = Relatório do Beatcrawl
report-title =
    { $count ->
        [0] Relatório do Beatcrawl: ainda sem partidas
       *[any] Relatório do Beatcrawl: { $names }
    }
report-empty = Jogue um nível com “Guardar gravações” ligado e gere o relatório de novo.
report-left-out = A partida de { $level } em { $date } ficou de fora: { $cause }
report-footer = Gerado pelo Beatcrawl { $version }. Os tempos são os que o jogo mediu: incluem qualquer atraso do acionador ou dos fones que não lhe tenha sido informado. Um acionamento além do limite de um gráfico é desenhado na borda. Este é um registro de jogo, não um teste clínico.
report-unnamed = Pessoa sem nome
report-logs = Registros de acionamentos
    .aside = Um registro não contém a compensação nem os momentos em que o acionador é solto. O atraso, aqui, é o que restou após a compensação da pessoa, e supõe-se que os registros sejam do jogo cronometrado de uma só pessoa.
    .note = um registro: some a lateness_ms e a offset_ms a compensação usada no jogo; mantenha min_step_ms se era maior
report-counts =
    { $sessions ->
        [1] { $sessions } sessão
       *[any] { $sessions } sessões
    } · { $runs ->
        [1] { $runs } partida
       *[any] { $runs } partidas
    } · { $closings ->
        [1] { $closings } contato do acionador
       *[any] { $closings } contatos do acionador
    }
report-sections = Seções de { $name }
report-section-short = Em resumo
report-section-figures = Como aciona
report-section-notes = Observações
report-section-fittings = O que cada calibração mediu
report-section-slips = Quando o som falhou
report-section-proposal = Ajustes propostos
report-section-errors = Desvio de tempo
report-section-change = Mudança entre sessões
report-section-drift = Deriva ao longo de uma sessão
report-section-ignored = Acionamentos ignorados
report-section-rooms = Salas que causaram dano
report-section-runs = Partidas e como foram registradas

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
report-unknown = sem informação
report-date-day =
    { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
report-date-short =
    { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    }
report-date-brief = { report-date-short }, { $time }
report-date-whole = { report-date-short } { $year }, { $time }
report-zone =
    { $source ->
        [browser] Os horários são locais, no fuso do navegador que gerou este relatório: { $zone }.
       *[system] Os horários são locais, no fuso do computador que gerou este relatório: { $zone }.
    }
    .unnamed =
        { $source ->
            [browser] Os horários são locais, pelo relógio do navegador que gerou este relatório: UTC{ $offset } no último dia.
           *[system] Os horários são locais, pelo relógio do computador que gerou este relatório: UTC{ $offset } no último dia.
        }

## The headings of columns and tiles

report-column-closings = Contatos
report-column-damage = Dano
report-column-default = Padrão
report-column-drift = Deriva
report-column-effect = O que faz
report-column-ended = Término
report-column-error = Desvio
report-column-excused = Erros não contados
report-column-habits = Também observado
report-column-hits = Acertos
report-column-holds = Contém
report-column-last-played = Última partida
report-column-lateness = Atraso
report-column-meaning = O que aconteceu
report-column-median = Mediana do atraso
report-column-misses = Erros
report-column-moments = Minutos e segundos desde o início da partida
report-column-platform = Plataforma
report-column-played = Tempo de jogo
report-column-press = Duração do acionamento
report-column-presses = Acionamentos
report-column-proposed = Proposto
report-column-reaction = Reação
report-column-reason = Motivo
report-column-repeat = Repetição mais rápida
report-column-result = Resultado
report-column-room = Sala
report-column-run = Partida
report-column-runs = Partidas
report-column-score = Pontuação
report-column-session = Sessão
report-column-setting = Ajuste
report-column-settings = Ajustes
report-column-spread = Dispersão
report-column-stamping = Como o instante dos acionamentos foi lido
report-column-time = Tempo
report-column-timed = Acionamentos cronometrados
report-column-verdict = Avaliação
report-column-version = Versão do jogo
report-column-when = Quando
report-column-why = Por quê
report-column-window = Margem

## In short

report-point-played =
    { $runs ->
        [1] Jogou { $runs } partida
       *[any] Jogou { $runs } partidas
    } { $minutes ->
        [0] em menos de um minuto
        [1] em cerca de um minuto
       *[any] em cerca de { $minutes } minutos
    } e { $finished ->
        [0] não concluiu nenhuma
       *[any] concluiu { $finished }
    }.
report-point-reaction = Na calibração de { $date }, levou cerca de { $time } para responder a um sinal.
report-point-repeat = Consegue acionar de novo após cerca de { $time }.
report-point-timing =
    .late = Nos níveis, costuma acionar cerca de { $time } depois da batida, com variação de { $spread }.
    .on = Nos níveis, costuma acionar na batida, com variação de { $spread }.
    .early = Nos níveis, costuma acionar cerca de { $time } antes da batida, com variação de { $spread }.
report-point-hits =
    { $timed ->
        [1] Em { $timed } acionamento cronometrado, a taxa de acerto foi de { $share }.
       *[any] Em { $timed } acionamentos cronometrados, a taxa de acerto foi de { $share }.
    } Isso depende dos níveis e dos ajustes, que em geral permitiam { $reach } antes ou depois.
    .of-logs =
        { $timed ->
            [1] Em { $timed } acionamento cronometrado, a taxa de acerto foi de { $share }.
           *[any] Em { $timed } acionamentos cronometrados, a taxa de acerto foi de { $share }.
        } Isso depende dos níveis e dos ajustes.
report-point-settings =
    { $changes ->
        [0] As últimas partidas não sugerem nenhuma mudança nos ajustes.
        [1] As últimas partidas sugerem mudar um ajuste: veja Ajustes propostos.
       *[any] As últimas partidas sugerem mudar { $changes } ajustes: veja Ajustes propostos.
    }
report-point-sound =
    { $runs ->
        [1] O som do dispositivo falhou em { $runs } partida.
       *[any] O som do dispositivo falhou em { $runs } partidas.
    } Nenhum erro logo após uma falha foi contado.

## How they press

report-tile-reaction = De um sinal imprevisível até o acionamento.
report-tile-repeat = De um acionamento ao seguinte, quando se pede rapidez.
report-tile-lateness = A mediana do tempo entre o passo e o acionamento. Um valor negativo indica antecipação.
report-tile-spread = Quanto esse tempo varia. Quanto menor, mais regular.
report-tile-press = Por quanto tempo o acionador fica pressionado.
report-source =
    .fitting = Calibração, { $date }
    .play = Nos níveis
report-unmeasured = Sem medição
    .why = Só a calibração mede a reação e a repetição mais rápida. O atraso e a dispersão exigem { $fewest } acionamentos cronometrados, e o jogo sem relógio não fornece nenhum.
report-outpaced =
    { $runs ->
        [1] Em { $runs } partida, os acionamentos se espalharam por todo o intervalo entre os passos, por isso ela não fornece atraso nem dispersão.
       *[any] Em { $runs } partidas, os acionamentos se espalharam por todo o intervalo entre os passos, por isso elas não fornecem atraso nem dispersão.
    } A calibração mede os dois com passos mais lentos.
    .note = os acionamentos se espalharam por todo o intervalo entre os passos, por isso não fornecem atraso nem dispersão
report-notes =
    .name = Nome completo de quem joga
    .by = Escrito por
    .date = Data
    .aside = O que você escrever aqui é impresso, mas não fica guardado neste arquivo. Para guardar, imprima em PDF.

## Fittings

report-fittings = Calibrações, a partir da mais antiga
    .what = A calibração usa tarefas próprias, por isso estes dados não dependem de nenhum nível.
report-habit =
    .bounce = Repique do acionador, de até { $time }.
    .brush = Contatos leves, de até { $time }.
    .tremor = Acionamentos repetidos sem intenção, até { $time } depois.

## Slips of the sound

report-slips = Partidas com um acionamento logo após uma falha do som
    .none = Nenhum acionamento veio logo após uma falha do som.
    .what = Um dispositivo sobrecarregado pode cortar ou atrasar o som, o que desloca a batida. A culpa é do dispositivo, por isso um erro nos dois segundos seguintes não é contado. Uma falha sem nenhum acionamento a seguir não é registrada.
    .moments =
        { $more ->
            [0] { $first }
           *[any] { $first } e mais { $more }
        }

## Proposed settings

report-proposal = Mudanças que a calibração propõe
    .none =
        { $runs ->
            [1] Com base nos { $timed } acionamentos cronometrados da última partida, a calibração não mudaria nada.
           *[any] Com base nos { $timed } acionamentos cronometrados das últimas { $runs } partidas, a calibração não mudaria nada.
        }
    .some =
        { $runs ->
            [1] Com base nos { $timed } acionamentos cronometrados da última partida, a calibração faria estas mudanças.
           *[any] Com base nos { $timed } acionamentos cronometrados das últimas { $runs } partidas, a calibração faria estas mudanças.
        } A meta é 95% de acertos ou mais.
    .shift = { $time } em relação ao valor usado
    .at-least = pelo menos { $time }
    .aside = A calibração, no menu do jogo, avalia a pessoa com tarefas próprias e é mais confiável. Durante o jogo, um acionamento com mais de meio passo de atraso passa por antecipado, e nada testa com que rapidez a pessoa consegue acionar.

## Plots

report-errors = Acionamentos por desvio de tempo
    .what = A que distância do seu passo ficou cada acionamento, após a compensação da pessoa.
    .window = A margem em geral alcançava { $reach } para cada lado.
    .misses =
        { $all ->
            [0] Não houve erros.
           *[any] Erros: { $early } por antecipação, { $late } por atraso.
        }
    .early = cedo
    .axis = desvio de tempo, ms
    .late = tarde
    .below = abaixo de { $time }
    .above = { $time } ou mais
    .description =
        { $presses ->
            [1] Histograma do desvio de tempo de { $presses } acionamento.
           *[any] Histograma do desvio de tempo de { $presses } acionamentos.
        } Metade fica entre { $low } e { $high }.
    .table = Tabela do desvio de tempo
report-change = Da sessão { $first } à sessão { $last }, o atraso passou de { $old_lateness } para { $new_lateness }; a dispersão, de { $old_spread } para { $new_spread }; e os acertos, de { $old_hits } para { $new_hits }. Os níveis e os ajustes podem variar entre as sessões.
    .none = São necessárias duas sessões de jogo cronometrado, com uma hora ou mais de intervalo.
    .description = Atraso e dispersão em cada sessão. Os dados estão na tabela seguinte.
    .table = Sessões
report-drift = Atraso ao longo da sessão { $session }
    .what = Acionamentos cada vez mais tardios podem ser sinal de fadiga.
    .latest = Estas são as últimas { $shown } sessões, a partir da mais recente.
    .session = Sessão { $session }: { $label }
    .unknown = Não há acionamentos suficientes para mostrar uma deriva.
    .earlier = O último terço dos acionamentos veio { $time } mais cedo que o primeiro.
    .later = O último terço dos acionamentos veio { $time } mais tarde que o primeiro.
    .axis = Tempo de jogo, minutos e segundos
    .description = Atraso ao longo da sessão { $session }, acionamento a acionamento. { $finding }
    .table = Tabela da sessão { $session }
report-lateness-axis = Atraso, ms
report-key-hit = Acertos
report-key-miss = Erros
report-key-zero = O passo
report-key-window = A margem habitual
report-key-dot = Acerto
report-key-cross = Erro
report-key-trend = Mediana
report-key-run = Partidas alternadas
report-key-lateness = Atraso
report-key-range = A dispersão, para cada lado

## Ignored presses. A reason's id follows the words that a log has for it.

report-ignored = Contatos ignorados, por motivo
    .none = Nenhum contato do acionador foi filtrado ou ignorado.
    .some =
        { $all ->
            [1] O jogo ignorou { $ignored } de { $all } contato.
           *[any] O jogo ignorou { $ignored } de { $all } contatos.
        } Um acionamento ignorado não prejudica quem joga.
report-no-reason = sem motivo indicado
report-reason-switch-bounce = { filtered-switch-bounce }
    .meaning = O contato repicou dentro de um mesmo acionamento.
report-reason-too-short = { filtered-too-short }
    .meaning = Terminou antes do tempo de aceitação.
report-reason-cool-down = { filtered-cool-down }
    .meaning = Veio dentro do tempo de “Ignorar repetição” do acionamento anterior.
report-reason-paused = { filtered-paused }
    .meaning = O jogo entrou em pausa antes de o contato se tornar um acionamento.
report-reason-counting-in = contagem inicial
    .meaning = Veio durante uma contagem inicial.
report-reason-step-already-used = passo já usado
    .meaning = Um acionamento anterior já tinha acertado esse passo.
report-reason-stunned = tontura
    .meaning = O personagem estava tonto após um rebote em um escudo.
report-reason-answer-already-missed = resposta já perdida
    .meaning = Era um passo certo da resposta a uma chamada, mas um passo anterior já tinha sido perdido.
report-reason-being-carried = em transporte
    .meaning = Um recurso de auxílio estava levando o personagem.
report-reason-the-sound-slipped = o som falhou
    .meaning = Teria sido um erro, mas o som tinha acabado de falhar.
report-reason-level-over = nível encerrado
    .meaning = O nível já tinha terminado.
report-reason-too-soon-for-the-ball = cedo demais para a bola
    .meaning = Em um cofre, veio antes da margem da bola.
report-reason-too-late-for-the-ball = tarde demais para a bola
    .meaning = Em um cofre, veio quando a bola já estava perdida.
report-reason-no-ball-to-hit = sem bola para rebater
    .meaning = Em um cofre, não havia nenhuma bola perto da raquete.
report-reason-no-relic-lit = nenhuma relíquia acesa
    .meaning = Em um santuário, veio antes de a primeira relíquia acender.

## Rooms that hurt

report-rooms = Salas com dano ou erros
    .worst = As { $shown } piores de { $all } salas
    .none = Nenhuma sala causou dano ou erro.
    .unknown = Estes registros não dizem onde foi feito cada acionamento.
    .causes = O dano vem de um escudo levantado ou de uma armadilha. Um erro é atribuído à sala em que a pessoa tentava entrar.
    .of-logs = Um registro mostra os rebotes em escudos, mas não o dano das armadilhas.
    .room = { $title }, sala{ "\u00A0" }{ $room }
report-holds-enemy = inimigo “{ $name }”
report-holds-caller = inimigo “{ $name }”, cuja chamada deve ser repetida
report-holds-in-dark = { $what }, no escuro
report-holds-in-hush = { $what }, sem música
report-holds-trap = armadilha
report-holds-gem = joia
report-holds-spring = mola
report-holds-sign = placa
report-holds-vault = cofre
report-holds-gate = portão
report-holds-shrine = santuário
report-holds-exit = saída
report-holds-nothing = nada

## Runs and their presses

report-runs = Partidas, a partir da mais antiga
report-numbered-run = { $run }. { $title }
report-of-run = Partida { $run }: { $text }
report-result =
    .finished = { $stars } de 3 estrelas
    .unfinished = não concluída
    .endless-over = chegou à sala { $room }
    .endless-left = saiu na sala { $room }
report-setting = { $label }: { $value }.
report-settings = Ajustes e cada mudança feita neles
    .when =
        { $leg ->
            [0] Desde a partida { $run }
           *[any] Durante a partida { $run }
        }
report-equipment = Equipamento
report-latest-presses = Cada acionamento das últimas partidas
report-presses = Cada acionamento
    .aside = Para obter todos em CSV, acrescente --presses ao comando report.
    .all = Os acionamentos da partida { $run }
    .first = Os primeiros { $shown } dos { $all } acionamentos da partida { $run }
report-verdict-hop = salto
report-verdict-strike = golpe
report-verdict-bounce = rebote
report-verdict-early = cedo
report-verdict-late = tarde
report-verdict-return = rebatida
report-verdict-ignored = ignorado
report-why =
    .untimed = sem relógio
    .shielded = dentro da margem, mas com o escudo levantado
    .inside = dentro da margem
    .outside = fora da margem

## The browser's start page

page-name = Beatcrawl
page-description = Uma masmorra rítmica de um só botão, para quem joga com um único acionador.
page-title-of-link = { $options } – { page-name }
page-loading = Carregando…
page-starting = Iniciando…
page-start = Aperte seu acionador para começar
page-start-with-screen-reader = Começar com meu leitor de tela
page-screen-reader-hint = Para ouvir o jogo com seu leitor de tela, vá para o próximo botão.
page-open = Abrir música, nível ou perfil…
page-authors = Criar níveis…
page-workshop = Abrir a oficina
page-keys = Qualquer tecla é seu acionador, até Tab. Shift+Tab sai do jogo.
page-ready-to-open = Tudo pronto para abrir { $files }.
page-downloading = O download de { $file } ainda não terminou. O arquivo abre assim que chegar.

## What keeps the game from running in a browser

page-try-again = Aperte seu acionador para tentar de novo
page-needs-javascript = O jogo precisa de JavaScript, que está desativado neste navegador.
page-needs-newer-browser = Este navegador é antigo demais para o jogo. Atualize-o ou tente outro.
page-needs-https = O jogo precisa de um endereço que comece com https; caso contrário, os navegadores o deixam sem som.
page-needs-webgl = O jogo precisa de WebGL2, que este navegador não tem ou desativou. Ative a aceleração gráfica nas configurações dele, ou tente outro navegador.
page-not-downloaded = Não foi possível baixar o jogo. Verifique a rede.
page-not-loaded = Não foi possível carregar o jogo. Se acontecer de novo, tente outro navegador. Este diz: { $cause }
page-stopped = O jogo parou. Os níveis concluídos e os ajustes estão salvos.

## Files that the page cannot open

page-file-too-large = Não é possível abrir { $file }: tem mais de { $mib } MiB. Use uma música mais curta, ou salve-a como MP3 ou Ogg.
page-file-one-too-many = { $file } não foi aberto: com os outros arquivos, passa de { $mib } MiB. Abra-o separadamente.
page-file-unreadable = Não é possível ler { $file }. Se for uma pasta, abra os arquivos que estão nela. Se não for, copie-o para este dispositivo e abra a cópia.
page-link-elsewhere = Não é possível abrir { $file }: o nível precisa estar no mesmo site que o jogo. Baixe-o e arraste-o para o jogo.
page-link-refused = Não é possível abrir { $file }: o site respondeu com o erro { $status }. Verifique o link ou peça um novo.
page-link-unreachable = Não foi possível baixar { $file }. Verifique a rede e carregue a página de novo. Se você já o abriu antes, ele está em Seus níveis.
page-feed-unreachable = Esta página não consegue obter { $address }. Baixe o feed e abra o arquivo.

## The browser's storage

page-storage-full = O armazenamento deste navegador está cheio, por isso suas gravações e seus níveis mais recentes ainda não foram salvos. Apague gravações ou níveis, ou libere espaço neste dispositivo. O jogo continua tentando.
page-storage-refused = Este navegador não deixa o jogo salvar gravações e níveis. Permita que este site guarde dados, ou saia da navegação privada. O jogo continua tentando.

## Long lists

list-range = De { $first } a { $last }
list-half-done = pela metade
levels-count =
    { $count ->
        [1] { $count } item
       *[any] { $count } itens
    }
levels-challenges = Desafios
    .hint = Sem fim, o chefe final e o nível clássico.

## Two switches

value-two_switch = dois acionadores
scan-two-switches = Um acionador avança. O outro escolhe.
teaching = Definir dois acionadores
    .hint = Para duas pessoas ou menus com dois acionadores, quando os seus não são os habituais.
    .first = Aperte o primeiro acionador. Nos menus, ele avança.
    .second = Agora aperte o segundo acionador. Nos menus, ele escolhe.
    .same = Esse é o primeiro acionador. Aperte o outro.
    .lapse = Seus acionadores ficam como estavam.
teaching-menus = Usar meus dois acionadores
    .hint = Aperte o que vai avançar e depois o que vai escolher.
teaching-question = Eles funcionam?
    .text = Avance com o primeiro acionador e escolha com o segundo.
    .no = Desfazer
    .yes = Manter

## Hiding items

hiding = Escolher o que aparece
    .hint = Para quem ajuda: deixe só os itens de que esta pessoa precisa.
    .text = O primeiro menu sempre dá acesso a todos os itens.
    .title = O primeiro menu
    .shown = visível
    .hidden = oculto
hiding-all = Ocultar tudo
    .done = Tudo está oculto. Agora escolha o que mostrar.
hiding-none = Mostrar tudo
    .done = Tudo está visível.
title-helpers = Para quem ajuda
title-helpers-question = Abrir o menu completo?
    .text = Ele inclui os itens ocultos.
    .no = Não
    .yes = Sim

## Faces

profiles-face = Mudar minha imagem

## A zone's name, and what it teaches

words-the-cellar-d27f16 = A Adega
words-the-cellar-c4bdcd = Salte no ritmo e golpeie quando o escudo abaixar.

## A zone's name, and what it teaches

words-the-grotto-d29efc = A Gruta
words-the-grotto-06d345 = As joias e as molas recompensam quem espera.

## A zone's name, and what it teaches

words-the-forge-c44ef3 = A Forja
words-the-forge-3019b7 = Nas armadilhas não dá para parar. Planeje a travessia.

## A zone's name, and what it teaches

words-the-belfry-274cf9 = O Campanário
words-the-belfry-d01951 = As sequências são frases. Toque cada uma até o fim.

## A zone's name, and what it teaches

words-the-throne-f18241 = O Trono
words-the-throne-973380 = Tudo de uma vez, e o andamento muda.

## A zone's name, and what it teaches

words-the-cellar-by-night-28774f = A Adega à Noite
words-the-cellar-by-night-dccdb1 = Dê passos entre as batidas, com balanço.

## A zone's name, and what it teaches

words-the-grotto-by-night-fc8991 = A Gruta à Noite
words-the-grotto-by-night-64adf8 = Três passos por batida, e as luzes se apagam.

## A zone's name, and what it teaches

words-the-forge-by-night-c8520f = A Forja à Noite
words-the-forge-by-night-80fd01 = Passos rápidos, e silêncios em que é preciso seguir contando.

## A zone's name, and what it teaches

words-the-belfry-by-night-46cf6f = O Campanário à Noite
words-the-belfry-by-night-0a795c = Ritmos que mancam, dão meia-volta e escorregam.

## A zone's name, and what it teaches

words-the-throne-by-night-4f3ccf = O Trono à Noite
words-the-throne-by-night-04dc65 = Os ritmos mais difíceis de todos.

## The level Setting Out

words-setting-out-9263cb = Pé na estrada
words-setting-out-6d0960 = Encontre a batida. Aqui nada machuca você.
words-setting-out-1523b7 = Pegue as joias! Aperte quando o ponto grande estiver no anel.
words-setting-out-ff77e3 = As gosmas são molinhas. Salte em cima delas!
words-setting-out-08974d = Golpeie o pudim quatro vezes.
words-setting-out-8abc5a = Algumas joias vão e voltam. Espere até brilharem.

## The level Shields Up

words-shields-up-1f96a9 = Escudos ao alto!
words-shields-up-0e7f8b = O amarelo se defende em um de cada quatro passos. Três saltos e uma pausa.
words-shields-up-896b40 = Aperte quando o escudo abaixar. Não faz mal esperar.

## The level On the One

words-on-the-one-3d2221 = É no um!
words-on-the-one-dd2ae4 = O roxo só abre no primeiro de cada quatro passos. Chegue, espere, golpeie.
words-on-the-one-17d2ce = Este demora para abrir. Espere, espere, espere, já!

## The level Left, Right

words-left--right-1176b0 = Esquerda, direita
words-left--right-194c31 = Os soldadinhos abrem no um e no três; os morcegos, no dois e no quatro. Troque de pé.
words-left--right-dcb7e4 = Estes monstros abrem, fecham, abrem, fecham.

## The level Knock, Knock

words-knock--knock-f0cafc = Toc, toc
words-knock--knock-bd9a81 = Ouça como batem na porta e responda igual.
words-knock--knock-eb0e60 = O monstro faz toc, toc e depois escuta. Responda igual.

## The level The Cellarer

words-the-cellarer-972f12 = O Mestre da Adega
words-the-cellarer-5f7ea8 = Ele conhece todas as defesas da adega, e muda para outra a cada golpe seu.
words-the-cellarer-39d324 = Alguns monstros mudam quando levam um golpe.

## The level Glimmer

words-glimmer-4d60af = Brilha, brilha
words-glimmer-1fedc3 = Cada joia tem seu momento. Quase todas valem a espera.
words-glimmer-b474e1 = As joias dão pontos. Espere até brilharem.
words-glimmer-03d96c = Bater no escudo de um fantasma dá tontura.

## The level Leapfrog

words-leapfrog-a2ba83 = Pulo do sapo
words-leapfrog-9b61d4 = As molas lançam você por cima do perigo, e às vezes por cima do tesouro.
words-leapfrog-284cdb = Salte na mola quando ela estiver pronta, e voe!
words-leapfrog-81f8ee = Uma mola também pode fazer você deixar joias para trás.

## The level Toadstool Waltz

words-toadstool-waltz-87b770 = Valsa dos cogumelos
words-toadstool-waltz-6651fb = Três batidas por compasso. Golpeie no um e gire no dois e no três.
words-toadstool-waltz-2063b1 = Conte: um, dois, três.

## The level Crab Walk

words-crab-walk-9f5300 = Passo de caranguejo
words-crab-walk-9487bb = Longo, longo, curto. Os caranguejos contam três, três, dois.
words-crab-walk-d4668b = Os caranguejos abrem assim: longo, longo, curto.

## The level Mother of Pearl

words-mother-of-pearl-e1e3ea = Madrepérola
words-mother-of-pearl-585743 = A rainha do lago guarda suas pérolas de três em três e de duas em duas.

## The level Hot Plates

words-hot-plates-7f8e52 = Chapa quente
words-hot-plates-e3ca3d = O chão morde. Atravesse enquanto está frio, e não demore.
words-hot-plates-f91f20 = As armadilhas podem machucar. Não pare em cima delas!

## The level Conveyor

words-conveyor-55c50b = Esteira rolante
words-conveyor-191785 = Um trecho frio corre pela esteira. Suba quando ele passar e não pare.
words-conveyor-319c0e = Espere a hora certa. Depois, siga sem parar!

## The level Run-Up

words-run-up-5d5efb = No embalo
words-run-up-56a18d = Perto destes guardas não há onde esperar em segurança. Planeje a corrida antes de começar.
words-run-up-3e61ba = Chegue ao monstro bem na hora em que ele abre.

## The level Five Against Four

words-five-against-four-3ac575 = Cinco contra quatro
words-five-against-four-420879 = As engrenagens giram de cinco em cinco, por isso abrem cada vez em outro ponto do compasso.
words-five-against-four-98549b = Com as rodas, conte até cinco. Uma roda fechada joga você para trás.

## The level The Smith

words-the-smith-406890 = O Ferreiro
words-the-smith-02ccaa = Martelo, martelo, pausa. Os marteladores dele lutam sobre as brasas, e ele joga você para trás.

## The level Three Strokes

words-three-strokes-51265c = Três badaladas
words-three-strokes-c246b6 = Um sino se toca até o fim. Se faltar uma badalada, ele recomeça.
words-three-strokes-b6ae16 = Golpeie o sino sempre que ele abrir, ou ele recomeça.

## The level Moonlight

words-moonlight-41f756 = Luar
words-moonlight-c8c587 = Seis batidas: dois grupos de três e depois três de dois. A lua toca das duas formas.

## The level Ringing the Changes

words-ringing-the-changes-e01b56 = Blém, blém, blom
words-ringing-the-changes-6d83ff = Cada sineiro tem seu próprio ritmo. Ouça até o fim e depois repita.

## The level Seven Stars

words-seven-stars-8d0b59 = Sete estrelas
words-seven-stars-df7037 = Setes e noves deslizam pelo compasso. Siga o inimigo, não o tambor.
words-seven-stars-a74c03 = As estrelas contam dois, dois, três.

## The level The Great Bell

words-the-great-bell-c30c51 = O Grande Sino
words-the-great-bell-572f4a = Ele toca os quartos de hora e depois bate as horas. Não perca nenhuma badalada.

## The level Quick March

words-quick-march-a3cb68 = Marcha, soldado!
words-quick-march-2f83fb = O tambor da guarda acelera a cada oito compassos.
words-quick-march-847aa1 = A música fica mais rápida. Acompanhe!

## The level Stop Time

words-stop-time-ffc368 = Estátua!
words-stop-time-8eca05 = As caveiras abrem duas vezes e depois prendem a respiração. A banda também.
words-stop-time-76b5ad = As caveiras ficam muito tempo fechadas. Espere por elas.

## The level The Treasury

words-the-treasury-260bda = A Sala do Tesouro
words-the-treasury-721927 = Cada mola pula um tesouro, e cada tesouro tem um guarda. Escolha.

## The level The Long Stair

words-the-long-stair-cf2072 = A Longa Escadaria
words-the-long-stair-8d0216 = Uma torre em cada patamar. Cada golpe corta a espera pela metade, e a subida acelera.
words-the-long-stair-bda696 = Cada vez que você golpeia uma torre, ela passa a abrir mais vezes.

## The level The Usurper

words-the-usurper-6a2c6c = O Usurpador
words-the-usurper-1b055e = Depois dos velhos reis, senta-se um que roubou um ritmo de cada salão.
words-the-usurper-c30352 = Golpeie o rei cinco vezes. Não perca a vez!

## The level Tiptoe

words-tiptoe-03ac37 = Na ponta dos pés
words-tiptoe-e819e2 = Dê passos entre as batidas, e não acorde ninguém.

## The level Soft Shoe

words-soft-shoe-263c7e = Arrasta-pé
words-soft-shoe-c4b94d = Um gingado: longo, curto, longo, curto.

## The level The Bandleader

words-the-bandleader-e7fe7f = O Maestro
words-the-bandleader-ef0979 = O charleston: um golpe na batida e outro que chega adiantado.

## The level Three Drips

words-three-drips-5b12d7 = Três pingos
words-three-drips-1858c0 = Tercinas: três passos iguais em cada batida.

## The level Echo Pool

words-echo-pool-0c34eb = Lago do eco
words-echo-pool-e726e0 = Cada chamada ganha mais uma nota. Repita tudo.

## The level The Two Tides

words-the-two-tides-be13c1 = As Duas Marés
words-the-two-tides-a1b730 = Três contra dois. Toque um ritmo, depois o outro, depois os dois.

## The level Iron Horse

words-iron-horse-1bd2f7 = Cavalo de ferro
words-iron-horse-5313cc = Um galope: dois passos rápidos antes de cada batida.

## The level Cold Furnace

words-cold-furnace-0059c0 = Fornalha fria
words-cold-furnace-2524df = Falta a primeira batida. Guarde-a na cabeça.

## The level The Trip Hammer

words-the-trip-hammer-1bd477 = O Martelão
words-the-trip-hammer-4c7ee6 = Quatro golpes no tempo de três batidas.

## The level The Limping Clock

words-the-limping-clock-f72f86 = O Relógio que Manca
words-the-limping-clock-2121af = Cinco batidas por compasso: longo, longo, curto, curto.

## The level Looking Glass

words-looking-glass-8890ea = Espelho, espelho meu
words-looking-glass-04ec55 = Toque cada ritmo do começo ao fim, e depois de trás para a frente.

## The level The Clockmaker

words-the-clockmaker-f8d028 = O Relojoeiro
words-the-clockmaker-3905a8 = Um só ritmo, que chega um passo mais tarde a cada vez.

## The level Masquerade

words-masquerade-172379 = Baile de máscaras
words-masquerade-f95617 = Um padrão de sete badaladas em doze passos.

## The level Third Time

words-third-time-bf259d = Na terceira vai!
words-third-time-243215 = Toque três vezes e caia na primeira batida.

## The level The Sleepless Queen

words-the-sleepless-queen-8bd156 = A Rainha sem Sono
words-the-sleepless-queen-990b3e = A canção de ninar dela dobra de velocidade, e depois dobra de novo.

## The level Classic

words-classic-bf65e2 = Clássico
words-classic-36802e = O corredor de To the Beat: nove inimigos e mais nada no caminho.

## The level Warm-up

words-warm-up-73dfa2 = Aquecimento
words-warm-up-10fea2 = Ganhe sua primeira estrela.
words-warm-up-e234b0 = Aperte para saltar nas gosmas!

## Kinds of enemy, as the report names them

words-enemy-82ff89 = maestro
words-enemy-011086 = morcego
words-enemy-a4d24a = besouro
words-enemy-f25ae9 = sino
words-enemy-2f16cf = azul
words-enemy-9a5bd0 = chefe
words-enemy-59368d = mestre da adega
words-enemy-1663d4 = charleston
words-enemy-e944d1 = carrilhão
words-enemy-a70a60 = marisco
words-enemy-95deb1 = relojoeiro
words-enemy-cdfc0d = engrenagem
words-enemy-a4e0b0 = cometa
words-enemy-dc27f1 = tanoeiro
words-enemy-513aa2 = caranguejo
words-enemy-0df6ca = grilo
words-enemy-54eed4 = eco
words-enemy-788329 = brasa
words-enemy-5e7688 = vaga-lume
words-enemy-7bd1fd = fantasma
words-enemy-db6552 = grande sino
words-enemy-7e0a0a = habanera
words-enemy-4c4b78 = martelo
words-enemy-00e66e = sineta
words-enemy-0b1343 = hora
words-enemy-489ac9 = bobo da corte
words-enemy-64a7e8 = rei
words-enemy-148ec9 = soldadinho
words-enemy-979b6d = imitador
words-enemy-4cb431 = lua
words-enemy-5547cc = mariposa
words-enemy-0147e9 = madrepérola
words-enemy-ad8588 = tritão
words-enemy-387029 = coruja
words-enemy-a241d3 = papagaio
words-enemy-bf563f = espectro
words-enemy-f1e2d5 = ajudante de taberna
words-enemy-8e3ccc = pudim
words-enemy-64cc40 = cogumelo-bola
words-enemy-5d4b23 = roxo
words-enemy-35c20f = quarto de hora
words-enemy-70ba9e = rainha
words-enemy-95bd1c = caveira
words-enemy-4ee63f = ferreiro
words-enemy-34cbb9 = aranha
words-enemy-53263f = estrela
words-enemy-73dbba = martelador
words-enemy-a6fbdd = maré
words-enemy-7f1fd2 = sapo
words-enemy-bc79de = cogumelo
words-enemy-7e9cf7 = torre
words-enemy-dff897 = sino agudo
words-enemy-acb443 = tam-tam
words-enemy-f5099b = usurpador
words-enemy-80631f = fogo-fátuo
words-enemy-dfeab6 = amarelo

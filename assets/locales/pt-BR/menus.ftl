home-best = recorde { $score }
home-games = { $games } ao todo
home-versus = 2 a 8 cobras
home-daily-new = Novo hoje
home-daily-streak = Manter sequência de { $days }
home-daily-played = Recorde { $score }, seq. { $days }
home-next-unfinished = Próximo jogo em andamento
home-continue-one-of = Continuar · { $part } de { $whole }
home-paste = Colar código
home-paste-hint = Abrir código de amigo

games-surprise = Surpresa
    .detail = Clássico, Arcade ou Portátil, com uma ou duas variantes.
games-mix = Jogo livre
    .detail = Você define cada regra e variante.
games-best-at = Recorde: { $score } na velocidade { $speed }
games-mazes = Labirintos
games-maze = Portátil com paredes: { $terms }.
games-speed = { $mode }: um passo a cada { $milliseconds } ms. Cada velocidade tem seu placar.

custom-sides = De { $least } a { $most }.
custom-length = O tamanho da cobra. O que não couber na largada se desenrola no caminho.
custom-speed = Um passo a cada { $milliseconds } ms.
custom-speed-up = Aceleração
    .detail = Quanto cada maçã acelera o jogo, até a velocidade 9.
custom-scoring = Pontuação
custom-bonus = Uma estrela que surge a cada tantas maçãs e não espera muito.
custom-clash = As duas, não: { $cause }.

campaign-level = Fase { $number }: { $name }
campaign-marks = Três estrelas em { $three ->
        [one] { $three } passo
       *[other] { $three } passos
    }, duas em { $two }.
campaign-best = Seu recorde é { $steps }.
campaign-locked = Bloqueada
    .detail = Conclua uma fase anterior para liberar esta.

levels-title = Suas fases
levels-paste = Colar código
levels-none = Nenhuma ainda. Crie uma no editor ou cole o código de um amigo.
levels-more = Mostrar mais
levels-folder = Arraste um arquivo .level, .nsnake ou .gnl para a janela ou coloque-o em { $path }
levels-unplayable = Não dá para jogar
levels-edit = Editar
levels-edit-named = Editar { $name }
levels-menu = Mais
levels-menu-named = Mais ações para { $name }
levels-rename = Renomear
levels-duplicate = Duplicar
levels-duplicated = A cópia se chama { $name }.
levels-delete = Excluir
levels-was-deleted = A fase { $name } foi excluída. Você pode restaurá-la no fim desta lista.
levels-deleted = Excluídas
levels-deleted-folder = Elas ficam em { $path } até você tirá-las de lá.
levels-bring-back = Restaurar
levels-bring-back-named = Restaurar { $name }
levels-brought-back = A fase { $name } está de volta.
levels-cannot-move = Não foi possível mover { $path }: { $cause }

scores-none = Nenhum jogo ainda
    .detail = Cada conjunto de regras tem seu próprio top 10.
scores-turn = Outros placares
scores-finished = { $name }, fase concluída
scores-recent = Últimos jogos
scores-daily = Jogos diários
scores-game = Jogo
scores-name = Nome
scores-date = Data
scores-row = { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }, tamanho { $length }, tempo { $time }

stats-in-all = No total
stats-games = Jogos
stats-time = Tempo de jogo
stats-streak = Sequência diária
stats-endings = Como os jogos acabaram
stats-edge = Batida na borda
stats-obstacle = Batida em obstáculo
stats-snake = Batida em qualquer cobra
stats-timed-out = Fim do tempo
stats-given-up = Desistência
stats-won = Vitória
stats-plot = Pontuações recentes, da mais antiga à mais nova, até { $highest }. { $game }
stats-no-plot = Depois de três jogos com as mesmas regras, o gráfico dos pontos aparece aqui.
stats-clear = Apagar placares
stats-clear-question = Apagar todos os placares?
    .warning = Os placares, seus replays, a sequência diária e as estatísticas somem para sempre. Medalhas, conquistas e visuais ficam.
    .no = Manter
    .yes = Apagar

settings-language = Idioma (Language)
    .detail = Muda na hora.
settings-theme = Tema
    .detail = “Por modo” usa LCD no Portátil e Cobre nos demais.
settings-theme-by-mode = Por modo
settings-volume = Volume
    .detail = No teclado, { $key } silencia em qualquer tela.
settings-muted = Mudo
settings-scale = Escala da interface
    .detail = O tamanho dos textos e menus.
settings-fullscreen = Tela cheia
    .detail = F11 alterna em qualquer tela.
settings-reduced-motion = Reduzir movimento
    .detail = Sem tremores, clarões nem partículas, e nada se mexe nos menus.
settings-crash-grace = Tolerância a batidas
    .detail = Mais 80 ms para desviar logo antes de bater.
settings-two-keys = Guiar com duas teclas
    .detail = Esquerda e direita viram a cobra do ponto de vista dela.
settings-reverse-swipe = Inverter gesto de dois dedos
    .detail = Para touchpads em que a cobra vira ao contrário dos dedos.
settings-splits = Parciais
    .detail = Seu tempo até 25, 50 e 100 maçãs, comparado ao recorde.
settings-keys = Mudar teclas
    .detail = Quatro grupos de teclas de direção, mais as de pausar, reiniciar e silenciar.
settings-unsigned = Suas pontuações ainda não têm nome.
settings-signed = Suas pontuações levam o nome { $name }.

languages = Idioma
languages-system = Do sistema: { $name }
languages-no-font = Este computador não tem fonte para: { $languages }. Instale uma, como a Noto Sans CJK.
languages-unchecked = As traduções foram escritas por um modelo de linguagem e ainda não foram revisadas por falantes nativos.

keys = Teclas
    .detail = As teclas de direção valem pela posição no teclado; P, R e M, pela letra.
keys-set = Grupo { $number }
keys-others = Outras teclas
keys-steering = { $direction } (grupo { $set })
keys-waiting = Aperte a tecla
keys-press = Aperte a tecla para “{ $name }”, ou Esc para deixar como está.
keys-reserved = A tecla { $key } comanda os menus e não pode ser usada.
keys-swapped = A tecla { $key } era de “{ $other }”, então as duas foram trocadas: “{ $other }” agora é { $given }.
keys-reset = Redefinir teclas
keys-were-reset = Todas as teclas voltaram ao padrão.

name-yours = Seu nome
name-how = Digite ou escolha as letras.
name-how-number = Digite ou escolha os dígitos. Para não usar, deixe em branco.
name-done = Pronto
name-delete = Apagar

help-title = Como jogar
help-eating = Coma
    .about = Maçãs dão pontos e fazem você crescer. Encha o tabuleiro para vencer.
help-turning = Aperte antes
    .about = Até duas curvas ficam na fila, então a meia-volta rápida é segura.
help-crashing = Não bata
    .about = Paredes, bordas sólidas e seu próprio corpo encerram o jogo.
help-wrapping = Bordas abertas
    .about = Uma borda pontilhada leva ao outro lado.
help-bonus = Estrelas bônus
    .about = Pontos extras sem crescer, até o anel acabar.
help-portals = Portais
    .about = Entre em um portal e saia pelo par dele.
help-controls = Comandos
help-mouse = Mouse ou touchpad

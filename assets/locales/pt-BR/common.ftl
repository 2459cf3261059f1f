separator-list = ,{" "}
separator-sentences = {" "}
separator-items = ,{" "}
separator-and = {" "}e{" "}
separator-or = {" "}ou{" "}

apples = Maçãs
autopilot = Autopiloto
back = Voltar
bonus = Bônus
campaign = Campanha
cancel = Cancelar
change-name = Mudar nome
columns = Colunas
continue = Continuar
custom = Livre
daily = Diário
editor = Editor
games = Jogos
help = Ajuda
home = Início
length = Tamanho
mute = Silenciar
unmute = Ativar som
next = Próximo valor
previous = Valor anterior
none = Sem
off = Não
pause = Pausar
play = Jogar
play-again = Jogar de novo
quit = Sair
race = Desafiar
restart = Reiniciar
rows = Linhas
score = Pontos
scores = Placares
settings = Opções
share = Enviar
speed = Velocidade
statistics = Estatísticas
steer = Guiar
time = Tempo
turn = Virar
twists = Variantes
versus = Versus
watch = Assistir
you = Você

best = Recorde: { $score }
new-best = Novo recorde!
not-played = Ainda não jogou
nothing = –
part-of = { $part } de { $whole }
percent = { $percent }%
by-author = Por { $name }
unnamed-level = Fase
game-and-score = { $game }, { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
stars = { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
stars-earned = { $stars } de { $most ->
        [one] { $most } estrela
       *[other] { $most } estrelas
    }

no-folder = Não há uma pasta onde salvar.
no-home-folder = Não há pasta pessoal, então nada é salvo. Indique uma pasta em COPPERHEAD_HOME.
cannot-start = Não foi possível iniciar este jogo: { $cause }.
cannot-play = Não foi possível abrir { $name }: { $cause }.
this-replay = este replay

hint-choose = Escolher
hint-back = Voltar
hint-change = Mudar
hint-scroll = Rolar
hint-tip = { $name }. { $about }

key-enter = Enter
key-escape = Esc
key-space = Espaço
key-tab = Tab
key-page = PgUp/PgDn
key-left-right = Esq./Dir.
key-delete = Del
key-backspace = Backspace
key-insert = Ins
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-caps-lock = Caps Lock
key-left-shift = Shift esq.
key-right-shift = Shift dir.
key-left-ctrl = Ctrl esq.
key-right-ctrl = Ctrl dir.
key-left-alt = Alt
key-right-alt = Alt Gr
key-pair = { $one }/{ $other }
key-hold = Segure { $key }
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Setas
keyset-numpad = Numérico

direction-up = Cima
direction-down = Baixo
direction-left = Esquerda
direction-right = Direita

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = Direcional
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = Clique
mouse-right-click = Clique dir.
mouse-middle-click = Clique do meio
mouse-drag = Arrastar
mouse-right-drag = Arrastar (dir.)
mouse-wheel = Roda

device-keyboard = Teclado
device-pad = Controle
device-mouse = Mouse

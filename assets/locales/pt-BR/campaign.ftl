world-garden = O Jardim
    .story = Os caracóis falam de uma coroa de cobre, muito longe daqui.
    .finished = Há uma brecha na última cerca viva e, do outro lado, areia quente.
    .homeward = E aqui está a cerca viva, com sua brecha, e o cheiro de grama cortada.
world-dunes = As Dunas
    .story = Algo pesado foi arrastado por esta areia.
    .onward = Rumo às Dunas
    .finished = A areia vai ficando úmida. Mais adiante, os sapos coaxam.
    .homeward = O vento apagou todas as curvas erradas que você já fez.
world-marsh = O Pântano
    .story = O rastro afunda, mas os vaga-lumes sabem o caminho.
    .onward = Rumo ao Pântano
    .finished = A névoa se desfaz e revela uma montanha branca.
    .homeward = Os vaga-lumes iluminam toda a travessia. Eles sempre disseram que você ia conseguir.
world-glacier = A Geleira
    .story = Não é lugar para sangue frio. Há pó de cobre sobre a neve.
    .onward = Rumo à Geleira
    .finished = Está saindo fumaça de baixo do gelo.
    .homeward = Seu velho rastro continua na neve. Quem o deixou foi uma cobra bem menor.
world-foundry = A Fundição
    .story = A coroa foi feita aqui, e o fogo ainda arde.
    .onward = Rumo à Fundição
    .finished = Atrás da última fornalha, uma escada leva para baixo.
    .homeward = Um a um, os martelos param para ver passar sua obra-prima.
world-caverns = As Cavernas
    .story = Lá no fundo de tudo, o Rei de Cobre espera.
    .onward = Descer às Cavernas
    .finished = O Rei se desenrola. A coroa rola pelo chão e para bem no seu nariz.
    .homeward = A coroa pesa mais do que parecia. Sem ela, o Rei parece até aliviado.

campaign-standing = Fase { $level } de { $levels }
campaign-worlds = Outros mundos
campaign-previous = Mundo anterior
campaign-next = Próximo mundo
campaign-boss = chefe
campaign-how-to-open = Conclua a fase { $levels } para liberar esta.

campaign-world-finished = Mundo concluído!
campaign-finished = O Rei foi derrotado!
campaign-take-crown = Pegar a coroa
campaign-new-best = Novo recorde, com { $steps } a menos.
campaign-skip = Pular fase
campaign-short-of-exit = Só faltou a saída
campaign-short-of-steps = { $steps ->
        [one] Faltou resistir { $steps } passo
       *[other] Faltou resistir { $steps } passos
    }
campaign-wrong-length = Seu tamanho era { $length }, e a meta é { $needed }
campaign-short-of-boss = { $done } de { $needed ->
        [one] { $needed } mordida
       *[other] { $needed } mordidas
    }

ending = O final
ending-next = Avançar
ending-skip = Pular
ending-title = De volta ao lar
ending-leave = Ir ao mapa
ending-last-line = Você deixa a coroa no gramado. Tem uma maçã ali, e ela não vai se comer sozinha.
ending-totals = { $levels } de { $count } fases em { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passos
    }, com { $stars }.
ending-levels-left = { $levels ->
        [one] Ainda falta concluir { $levels } fase. O mapa mostra qual.
       *[other] Ainda falta concluir { $levels } fases. O mapa mostra quais.
    }
ending-stars-left = { $stars ->
        [one] Falta { $stars } estrela: conclua uma fase em menos passos.
       *[other] Faltam { $stars } estrelas: conclua as fases em menos passos.
    }
ending-nothing-left = Todas as estrelas são suas. Só resta bater seus próprios recordes e encarar os enigmas.

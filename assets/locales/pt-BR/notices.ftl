notice-file-error = { $error }.

notice-unsaved = Ainda falta salvar { $things }
notice-retrying = { $error }. O Copperhead vai continuar tentando salvar { $things }.
notice-closed-unsaved = O Copperhead fechou sem salvar { $things }. { $error }.
notice-all-saved = Agora está tudo salvo.
notice-thing-campaign = as estrelas da campanha
notice-thing-progress = a coleção
notice-thing-draft = a fase no editor
notice-thing-scores = os placares
notice-thing-settings = as opções
notice-thing-unfinished = o jogo em andamento

notice-scores-newer = { $error }. Ele fica como está, e as novas pontuações não serão salvas.
notice-scores-rescued = Os placares estavam danificados. O Copperhead recuperou { $games ->
        [0] { $games } jogos
        [one] { $games } jogo
       *[other] { $games } jogos
    } e guardou o arquivo como { $kept }.
notice-progress-unreadable = { $error }. O arquivo fica como está, e as novas medalhas e conquistas não serão salvas.
notice-progress-rescued = O arquivo de medalhas e conquistas estava danificado. O Copperhead recuperou o que pôde e guardou o arquivo como { $kept }.
notice-campaign-unreadable = { $error }. O progresso da campanha não será salvo.
notice-campaign-rescued = O arquivo da campanha estava danificado. O Copperhead recuperou { $levels ->
        [0] { $levels } fases
        [one] { $levels } fase
       *[other] { $levels } fases
    } e guardou o arquivo como { $kept }.
notice-draft-unreadable = Não foi possível ler o rascunho do editor ({ $cause }). Ele foi guardado como { $kept }.

notice-unfinished-taken = Esse jogo foi retomado em outra janela.
notice-unfinished-kept = Não foi possível continuar um jogo em andamento, porque { $cause }. Ele foi guardado como { $kept }.
notice-unfinished-not-kept = Não foi possível continuar um jogo em andamento, porque { $cause }. { $error }.
notice-unfinished-left = { $path } fica como está, porque { $cause }.

notice-settings-unreadable = { $error }. As opções padrão estão em uso.
notice-settings-newer = { $path } é de um Copperhead mais novo, então fica como está e as mudanças não serão salvas.
notice-settings-set-aside = Não foi possível ler as opções (linha { $line }: { $cause }). O arquivo foi guardado como { $kept }.
notice-settings-skipped = { $count ->
        [1] settings.toml: a linha { $line } foi ignorada ({ $cause }).
       *[other] settings.toml: as linhas { $lines } foram ignoradas (linha { $line }: { $cause }).
    }
notice-settings-not-key-value = não está no formato chave = valor
notice-settings-set-again = a linha { $line } define a mesma opção
notice-settings-unknown = settings.toml: { $name } não é uma opção.
notice-settings-misplaced = settings.toml: { $name } não é uma opção. Mova a linha para antes da primeira [tabela].
notice-settings-same-key = settings.toml: { $one } e { $other } usam a mesma tecla.
notice-settings-bad-value = settings.toml: { $name } não pode ser { $text }. Aceita { $choices }.

notice-choices-range = de { $least } a { $most }
notice-choices-switch = true ou false
notice-choices-name = até { $letters } letras
notice-choices-monitor = o último monitor em que a janela esteve
notice-choices-key = uma tecla como W, Up ou Num8, exceto Esc, Enter, Space, Tab e F11
notice-choices-twists = none ou nomes como feast:5 dark, mas não portal junto com mirror
notice-choices-edges = solid ou wrap
notice-choices-scoring = count, flat:N, decay, level ou rush
notice-choices-size = colunas por linhas, de 5x5 a 128x128
notice-choices-snake = uma cobra da Coleção, como copperhead ou garter
notice-choices-food = uma comida da Coleção, como apple ou cherries
notice-choices-theme = auto, copper, meadow, lcd ou high-contrast
notice-choices-mode = classic, arcade, pocket, rush ou custom
notice-choices-bonus = none, arcade ou pocket

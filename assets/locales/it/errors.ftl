error-file-read = Impossibile leggere { $path }: { $cause }
error-file-save = Impossibile salvare { $path }: { $cause }
error-file-save-in = Impossibile salvare in { $path }: { $cause }
error-file-move = Impossibile spostare il file danneggiato { $path }: { $cause }
error-file-newer = proviene da una versione più recente di Copperhead
error-file-too-large = supera il limite di { $megabytes } MB

error-not-boss = { $text } non è un boss ({ $names })
error-not-cell = { $text } non è una casella come 2,0 (riga,colonna)
error-not-direction = { $text } non è una direzione (U, D, L o R)
error-not-edges = { $text } non è un tipo di bordo (solid o wrap)
error-not-goal = { $text } non è un obiettivo (N per il numero di mele, all, exit, puzzle, survive N, length N, outscore N o boss NOME, con N da 1 a { $most })
error-not-mode = { $text } non è una modalità (classic, arcade, pocket o rush)
error-not-revision = { $text } non è una revisione nota delle regole
error-not-scoring = { $text } non è un sistema di punteggio (count, decay, level, rush, oppure flat:N con N da 1 a 1000000)
error-not-size = { $text } non è una misura del campo come 17x15 (colonne per righe, al massimo 10000)
error-not-speed = { $text } non è una velocità da 1 a 9
error-not-strategy = { $text } non è una strategia (perfect, cycle o general)
error-not-theme = { $text } non è un tema (copper, meadow, lcd o high-contrast)
error-not-twist = { $text } non è una variante ({ $names })
error-not-world = { $text } non è un mondo ({ $names })

error-setup-size = il campo è { $size }, ma ogni lato deve misurare da { $least } a { $most }
error-setup-off-board = in { $cell } c’è un muro, una partenza, un portale o un elemento fuori dal campo
error-setup-crowded = in { $cell } si sovrappongono muri, partenze, portali o elementi
error-setup-too-many-snakes = il livello ha { $starts } partenze, ma una partita ha al massimo { $most } serpenti
error-setup-too-many-pieces = il livello ha { $pieces } tra cibi, casse e segni, e il limite è { $most }
error-setup-zero = { $rule } deve essere almeno 1
error-setup-zero-length = la lunghezza del serpente
error-setup-zero-bonus = il numero di cibi e di passi di un bonus
error-setup-scoring = il sistema di punteggio è { $scoring }, ma un cibo deve valere da 1 a 1000000
error-setup-twists-in-match = le varianti sono per un solo serpente

error-clash = le varianti { $one } e { $other } non si possono combinare, perché { $reason }
error-clash-crates-portal = la cassa si apre troppo vicino alla testa per vedere dove porta la sua mela
error-clash-order-feast = solo una delle mele numerate può essere la prossima
error-clash-portal-mirror = un salto potrebbe finire dentro il serpente riflesso, senza via di scampo
error-one-snake = la variante { $twist } è per un solo serpente, perché { $reason }
error-one-snake-mirror = il serpente riflesso si troverebbe dove parte un rivale

error-replay-other-file = non è un replay di Copperhead
error-replay-newer = proviene da una versione più recente di Copperhead (formato { $version }), quindi aggiorna il gioco
error-replay-unknown = sembra provenire da una versione più recente di Copperhead, quindi aggiorna il gioco ({ $detail })
error-replay-too-long = ha { $moves } mosse, e il limite è { $most }
error-replay-diverged = le sue mosse non portano al risultato registrato (registrato: { $recorded }; ottenuto: { $found })
error-replay-cancelled = l’operazione è stata annullata
error-replay-damaged = è danneggiato: { $damage }
error-replay-cut-short = è incompleto
error-replay-no-header = manca l’intestazione
error-replay-header-cut-short = l’intestazione è incompleta o supera 1 MB
error-replay-snake-count = il risultato non ha una voce per ogni serpente
error-replay-garbled-moves = le mosse sono illeggibili
error-replay-step-count = le mosse non corrispondono al numero di passi
error-replay-checksum = il checksum non corrisponde

error-level-in-file = { $file }: { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column }: { $cause }
error-level-at = { $line }:{ $column }: { $cause }

error-level-too-large = il file supera il limite di 1 MB
error-level-newer = il livello proviene da una versione più recente di Copperhead, quindi aggiorna il gioco
error-level-late-header = le righe di intestazione devono precedere il disegno
error-level-key-twice = { $key } compare due volte
error-level-unknown-key = { $text } non è una chiave dell’intestazione. Le chiavi sono { $keys }
error-level-number = { $key } deve essere un numero da { $least } a { $most }
error-level-stars = stars richiede il massimo di passi per tre stelle e poi per due, ad esempio 90 130
error-level-no-guards = per il cibo spinoso (%) vanno indicati i lati nell’intestazione, ad esempio «guards: up left»
error-level-guards = guards richiede da uno a tre valori tra up, down, left e right, con una virgola tra un cibo e l’altro
error-level-guards-count =
    { $given ->
        [one] guards indica i lati di { $given } cibo, ma il disegno ne ha { $drawn } (%)
       *[other] guards indica i lati di { $given } cibi, ma il disegno ne ha { $drawn } (%)
    }

error-level-no-picture = manca il disegno del campo
error-level-too-wide = il disegno è largo più di { $most } colonne
error-level-too-high = il disegno è alto più di { $most } righe
error-level-tab = una tabulazione può valere un numero qualsiasi di caselle, quindi usa spazi o punti
error-level-control = { $character } è un carattere di controllo, mentre un livello è testo semplice
error-level-character = { $character } non è terreno (.), un muro (#), una partenza (^ > v <), un portale (da 1 a 9), cibo (*) né la lettera di un altro elemento
error-level-needs-latest = { $character } è un elemento solo con «version: { $version }» in cima. Il terreno è . e un muro è #
error-level-character-version-1 = { $character } non è terreno (.), un muro (#), una partenza (^ > v <) né un portale (da 1 a 9)
error-level-needs-version = { $character } richiede «version: { $version }» in cima: così * è cibo, % cibo spinoso, $ una cassa e + un segno. Un muro è #

error-level-portal-one-end = al portale { $portal } manca l’altro capo
error-level-portal-third-end = il portale { $portal } ha un terzo capo
error-level-capital-portal = { $cause }. Una maiuscola è un portale, un muro è #
error-level-no-start = manca la partenza del serpente
error-level-start-faces-edge = la partenza è rivolta verso il bordo
error-level-start-faces-wall = la partenza è rivolta verso un muro
error-level-start-faces-spikes = la partenza è rivolta verso le spine
error-level-start-faces-crate = la partenza è rivolta verso una cassa che non può muoversi
error-level-too-many-pieces = ci sono più di { $most } elementi
error-level-too-many-crates = ci sono più casse ($) che segni (+)
error-level-no-crate = manca una cassa ($) per questo segno
error-level-unreachable-food = il serpente non può raggiungere questo cibo
error-level-unreachable-side = il serpente non può raggiungere un lato libero di questo cibo
error-level-unreachable-crate = il serpente non può raggiungere questa cassa
error-level-second-enemy = c’è più di un serpente nemico (&)
error-level-idle-enemy = un serpente nemico (&) richiede l’obiettivo outscore o boss
error-level-no-enemy = questo obiettivo richiede un serpente nemico (&)
error-level-no-exit = questo obiettivo richiede un’uscita (@)
error-level-no-food = questo obiettivo richiede del cibo (*) in campo
error-level-length-at-start = il serpente parte già con la lunghezza dell’obiettivo
error-level-no-key = manca una chiave per questa porta
error-level-no-door = manca una porta per questa chiave
error-level-no-switch = manca una leva (s) o una pedana (o) per questo cancello
error-level-no-gate = manca un cancello (| o _) da azionare
error-level-unreachable-key = il serpente non può raggiungere questa chiave
error-level-unreachable-exit = il serpente non può raggiungere questa uscita
error-level-unreachable-mark = il serpente non può raggiungere questo segno

error-nsnake-no-line = manca una riga con scritto { $word }
error-nibbles-character = { $character } non significa nulla in un livello di Nibbles
error-nibbles-too-many-warps = ci sono più di { $most } teletrasporti
error-nibbles-warp-one-end = al teletrasporto { $warp } manca l’altro capo
error-nibbles-warp-third-end = il teletrasporto { $warp } ha più di due capi
error-nibbles-warp-no-room = il teletrasporto { $warp } deve avere terreno sopra e a sinistra

-warning-keep-as-drawn = Per lasciare il disegno com’è, inizia il file con «version: 1»

warning-level-text-skipped = questa riga viene ignorata, come ogni altro testo intorno al disegno. Il titolo va dopo «name:», un commento dopo «;»
warning-level-quoted = il «>» davanti a ogni riga viene letto come simbolo di citazione
warning-level-blank-lines = le righe vuote nel disegno vengono ignorate. { -warning-keep-as-drawn }
warning-level-blank-row = questa riga vuota viene letta come una riga di terreno
warning-level-indent = il rientro davanti a ogni riga viene ignorato. { -warning-keep-as-drawn }
warning-level-row-indent = il rientro di questa riga viene letto come terreno
warning-level-spaces = gli spazi tra le caselle vengono ignorati. { -warning-keep-as-drawn }
warning-level-portal-like-wall = { $portal } è un portale. Un muro è #
warning-level-stuck-crate = non si è trovato un modo per spingere questa cassa su un segno, quindi verrà spostata altrove

startup-no-display = errore: impossibile aprire una finestra, perché manca un display. Avvia il gioco da un desktop, oppure imposta DISPLAY o WAYLAND_DISPLAY. copperhead-cli funziona anche senza.
startup-no-gpu = errore: nessun driver grafico funzionante con DirectX 12, Metal, Vulkan o OpenGL. Installa o aggiorna il driver della GPU. Su Linux bastano libvulkan1 e mesa-vulkan-drivers, anche senza GPU.
startup-no-surface = errore: il driver grafico non riesce a disegnare in questa finestra. Aggiornalo, oppure scegline un altro impostando WGPU_BACKEND su vulkan, dx12 o gl.
startup-no-library = errore: manca una libreria del sistema a finestre. Installa libxkbcommon-x11, libXcursor e libXi (su Debian: libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = errore: su questo computer non c’è nessun font. Installane uno qualsiasi (su Debian: fonts-dejavu-core).
startup-panic = errore: Copperhead non può continuare. { $message }
startup-driver-fails = errore: il driver grafico continua a dare problemi ({ $cause }), quindi Copperhead si è chiuso.

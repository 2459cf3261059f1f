desktop-generic-name = Snake
desktop-comment = Guida un serpente affamato e cerca di non morderti la coda
desktop-keywords = serpente;serpentone;arcade;gioco;snake;
desktop-description = Uno Snake dal movimento fluido, con comandi che tengono il tuo ritmo. Offre Rush e altre tre modalità, varianti, medaglie e serpenti da conquistare, una sfida giornaliera, una campagna, enigmi, un editor di livelli, replay, incontri fino a otto giocatori e un autopilota che vince sempre.
desktop-replay = Replay di Copperhead

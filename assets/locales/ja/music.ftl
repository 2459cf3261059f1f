settings-music = 音楽
    .detail = ワールドごとの曲が、ヘビが伸びるほど盛り上がります。0%でオフ。
settings-effects = 効果音
    .detail = 食べる、曲がる、衝突するときの音と、メニューの音。

settings-music = 音乐
    .detail = 每个世界一首曲子，蛇越长，旋律越丰富。调到 0% 即关闭。
settings-effects = 音效
    .detail = 进食、转向、碰撞和菜单的声音。
